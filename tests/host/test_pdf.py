"""A PDF shows what its pages' SVG shows, and holds each piece of them once."""

import re
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import ImageChops, ImageFilter

from leafring.settings import Settings
from leafring.words.language import ENGLISH
from leafring_host import games
from leafring_host.drawing import noto
from leafring_host.drawing.layout import TABLE
from leafring_host.drawing.palette import DAY
from leafring_host.drawing.plug import Top
from leafring_host.drawing.svg import disc, document, placed, tag
from leafring_host.drawing.table import Point
from leafring_host.own_folder import OwnFolder
from leafring_host.own_folder.use import in_use
from leafring_host.printing import PAPERS, Paper
from leafring_host.printing.builds import printed
from leafring_host.printing.lobby_picture import lobby_picture
from leafring_host.printing.pdf import pdf
from support.own_folders import folder_with, phone_photo
from support.rendering import rasterised

PX = 4  # In a millimetre.
A4 = PAPERS["a4"]


def sheets(game_id, build, title="Title"):
    plate = games.load(game_id).faceplate(Settings())
    return printed(plate, build, DAY, ENGLISH).sheets(A4, ENGLISH, title)


def worst_difference(svg, paper):
    """Of 255, in any patch of a millimetre."""
    [page] = pypdfium2.PdfDocument(pdf([svg], paper, "Title"))
    wanted = rasterised(svg, PX, "#fff").convert("RGB")
    shown = page.render(scale=PX * 25.4 / 72).to_pil().convert("RGB").resize(wanted.size)
    blurred = (each.filter(ImageFilter.BoxBlur(PX)) for each in (wanted, shown))
    return ImageChops.difference(*blurred).convert("L").getextrema()[1]


@pytest.mark.parametrize(("game_id", "build"), [("eggs", TABLE), ("hedgehogs", Top())])
def test_a_sheet_looks_as_another_program_draws_its_svg(game_id, build):
    assert worst_difference(sheets(game_id, build)[-1], A4) < 64


def test_a_placed_part_finds_a_gradient_that_its_neighbour_defines():
    stops = [tag("stop", offset=at, stop_color=ink) for at, ink in ((0.3, "#f00"), (0.6, "#0f0"))]
    ball = placed(Point(3, 0), disc(12, "url(#dye)"), degrees=30)
    svg = document(40, 40, tag("linearGradient", *stops, id="dye"), ball)

    assert worst_difference(svg, Paper(40, 40)) < 16


def test_the_four_sheets_of_a_large_faceplate_take_little_more_room_than_one():
    pages = sheets("eggs", Top())

    assert len(pages) == 4
    assert len(pdf(pages, A4, "Title")) < 1.2 * len(pdf(pages[:1], A4, "Title"))


def test_a_file_is_the_same_whatever_was_bound_before_it_and_its_index_is_right():
    first = pdf(sheets("pairs", TABLE), A4, "Title")
    pdf(sheets("eggs", TABLE), A4, "Other")

    assert pdf(sheets("pairs", TABLE), A4, "Title") == first
    index = first[int(first.split()[-2]) :]
    starts = re.findall(rb"(\d{10}) 00000 n \n", index)
    assert index.startswith(b"xref\n0 %d\n" % (len(starts) + 1))
    for number, start in enumerate(starts, 1):
        assert first.startswith(b"%d 0 obj" % number, int(start))


@pytest.mark.parametrize("title", ["Bär (1) {0} \\ <&>", "Ring \x07 the bell 🔔"])
def test_a_makers_title_stays_text(title):
    file = pypdfium2.PdfDocument(pdf(sheets("pairs", TABLE, title), A4, title))

    assert (len(file), file.get_metadata_value("Title")) == (1, title)


def test_a_familys_photo_is_on_no_card_but_their_own(tmp_path):
    usual = lobby_picture("hedgehogs")
    with in_use(OwnFolder.at(folder_with(tmp_path, {"pictures/snail.jpg": phone_photo()}))):
        assert "data:image/png" in lobby_picture("hedgehogs")

    assert lobby_picture("hedgehogs") == usual
    assert "data:image/png" not in usual


def test_each_of_notos_pictures_is_xml_that_a_page_can_hold():
    for name in noto.names():
        ElementTree.fromstring(document(1, 1, noto.drawing(name)))
