"""A built-in game's guide, as a contributor writes it."""

import pytest
from PIL import ImageChops

from leafring.api.bands import WHITE
from leafring.api.seats import SEATS
from leafring.board import GO
from leafring_host import guides
from leafring_host.drawing import catalogue
from leafring_host.drawing.illustration import illustration
from leafring_host.drawing.sheet import CARD, STONE
from leafring_host.errors import UserError
from leafring_host.guides.every_game import LOBBY
from leafring_host.guides.steps import Arrow, Button, Fruit, LonePicture
from leafring_host.virtual_board.build import build_site
from support.program import leafring
from support.rendering import rasterised


@pytest.fixture
def guide(tmp_path, monkeypatch):
    """Where Egg Hunt's guide is looked for. No game has one yet."""
    monkeypatch.setattr(guides, "__file__", str(tmp_path / "__init__.py"))
    return tmp_path / "eggs.ini"


def shown(guide, row):
    guide.write_text(f"[Look]\ntext = Here.\nshows = {row}\n")
    return guides.own_steps("eggs")[0].things


def print_card(folder):
    return leafring("faceplate", "eggs", "-o", folder / "eggs.pdf")


def test_a_place_has_the_faceplates_shape_and_colour_and_is_dark_or_lit(guide):
    dark, own, white, yours = shown(
        guide, "place tiger, place palm tree lit, place owl lit white, place start lit blueberry"
    )
    assert [dark.shape, own.shape, white.shape, yours.shape] == [CARD, STONE, CARD, STONE]
    assert (own.mark.picture, own.mark.colour) == ("palm tree", dark.mark.colour)
    lights = [place.light for place in (dark, own, white, yours)]
    assert lights == [None, own.mark.colour, WHITE, SEATS[1].colour]


def test_a_button_goes_by_its_number_or_its_picture(guide):
    things = shown(guide, "button GO,button 11, arrow,\n  button striped egg, picture fir tree")
    assert things == (Button(GO), Button(11), Arrow(), Button(4), LonePicture("fir tree"))


def test_a_light_has_a_seats_colour_or_a_pictures(guide):
    jungle = shown(guide, "place palm tree")[0].mark.colour
    row = "button 0 lit blueberry, button GO lit, button palm tree lit, button 4 lit palm tree"
    assert shown(guide, row + ", fruit raspberry") == (
        Button(0, SEATS[1].colour),
        Button(GO, WHITE),
        Button(3, jungle),
        Button(4, jungle),
        Fruit(SEATS[0].colour),
    )


@pytest.mark.parametrize("thing", ["button GO", "button palm tree", "button 0", "place heart"])
def test_what_is_lit_is_drawn_in_its_lights_colour(guide, thing):
    def blue_pixels(row):
        shown(guide, row)
        drawing = illustration("eggs", guides.own_steps("eggs")[0])
        red, _, blue, _ = rasterised(drawing, 2).split()
        return sum(ImageChops.subtract(blue, red).histogram()[150:])

    assert blue_pixels(thing) == 0
    assert blue_pixels(f"{thing} lit blueberry") > 400


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_words_come_out_as_they_were_typed(guide, encoding):
    text = "[DEFAULT]\r\ntext = Zoë: 100% sure;\r\n  #\r\n  a = b\r\nshows = arrow\r\n"
    guide.write_bytes(text.encode(encoding))
    [step] = guides.own_steps("eggs")
    assert (step.title, step.text) == ("DEFAULT", "Zoë: 100% sure; a = b")


@pytest.mark.usefixtures("guide")
def test_a_game_with_no_guide_still_has_a_page_and_a_card(tmp_path):
    assert guides.steps("eggs") == LOBBY
    assert b"How to play Egg Hunt" in build_site()["index.html"]
    assert print_card(tmp_path).exit_code == 0


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        ("text = Here.\nshows = place tigre", "no place 'tigre'. Choose from: cow, pig"),
        ("text = Here.\nshows = place tiger lit pink", "Choose from: white, raspberry"),
        ("text = Here.\nshows = button 12", "no button '12'. Choose from: GO, 0"),
        ("text = Here.\nshows = button lit", "no button ''. Choose from: GO, 0"),
        ("text = Here.\nshows = fruit plum", "no light 'plum'. Choose from: white"),
        ("text = Here.\nshows = tiger", "Cannot show 'tiger'"),
        ("text = Here.\nshows = picture", "Cannot show 'picture'"),
        ("text = Here.\nshows = arrow,", "Cannot show ''"),
        ("text = Here.\nshows = picture tigre", "Did you mean 'tiger'"),
        ("text = Here.\nWrong: again.\nshows = arrow", "Indent"),
        ("text = Here.", "Add a line shows ="),
        ("text =\nshows = arrow", "Add a line text ="),
    ],
)
def test_a_mistake_is_named_with_its_file_and_step(guide, lines, advice):
    guide.write_text(f"[Fine]\ntext = Yes.\nshows = arrow\n[Look]\n{lines}\n")
    with pytest.raises(UserError) as caught:
        build_site()
    assert caught.value.message.startswith(f"{guide}, step [Look]: ")
    assert advice in caught.value.message


@pytest.mark.parametrize(
    ("text", "line"),
    [("text = No title.", "line: 1"), ("[A]\n[A]", "line  2"), ("[A]\ntext = a\nb", "line  3")],
)
def test_what_is_no_step_is_named_with_its_line_and_stops_only_the_guide(
    guide, tmp_path, text, line
):
    guide.write_text(text)
    done = print_card(tmp_path)
    assert done.exit_code == 1
    assert str(guide) in done.stderr
    assert line in done.stderr
    assert "tiger" in catalogue.shipped()
