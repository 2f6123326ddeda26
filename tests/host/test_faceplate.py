"""`leafring faceplate`, measured on what a printer would make of its files."""

import html
import itertools
import math
import subprocess
import sys
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from leafring.apps.controls import GAME_TILES
from leafring.board import BUTTON_COUNT, LED_COUNT, TILE_COUNT
from leafring.settings import Settings
from leafring_host import games, guides
from leafring_host.drawing import ring, table
from leafring_host.drawing.faceplate import pictures_and_icons
from leafring_host.drawing.layout import TABLE
from leafring_host.drawing.lobby_icons import icon_centre, tile_icons
from leafring_host.drawing.palette import DAY, WINDOW_TINT
from leafring_host.drawing.sheet import Faceplate, Mark
from leafring_host.drawing.spots import spots
from leafring_host.drawing.svg import disc, document, tag
from leafring_host.drawing.windows import on_the_ring, ring_pane
from leafring_host.guides import every_game
from leafring_host.printing import PAPERS, cuts
from leafring_host.printing.card import card
from leafring_host.printing.lobby_picture import lobby_picture
from support.own_folders import GAME, folder_with
from support.program import leafring
from support.rendering import rasterised

PX = 6  # In a millimetre.
A4, LETTER = (210, 297), (215.9, 279.4)
BELOW_HEADER, ABOVE_FOOTER = 26.5, 43.5


def run(*arguments):
    return leafring("faceplate", *arguments)


def printed(path, *arguments):
    """The pages of the file, as images."""
    result = run(*arguments, "-o", path)
    assert result.exit_code == 0, result.output
    if path.suffix == ".svg":
        return [rendered(path.read_text())]
    pages = pypdfium2.PdfDocument(path.read_bytes())
    return [page.render(scale=PX * 25.4 / 72).to_pil().convert("RGB") for page in pages]


def rendered(svg):
    return rasterised(svg, PX, "#fff").convert("RGB")


def inked(page, top, bottom):
    """The left, top, right and bottom of what is printed between two heights, in mm."""
    strip = page.crop((0, round(top * PX), page.width, round(bottom * PX)))
    box = ImageChops.invert(strip).convert("L").point(lambda ink: ink > 24).getbbox()
    return box[0] / PX, box[1] / PX + top, box[2] / PX, box[3] / PX + top


def disc_on(page):
    """The faceplate's centre and diameter."""
    left, top, right, bottom = inked(page, BELOW_HEADER, page.height / PX - ABOVE_FOOTER)
    assert right - left == pytest.approx(bottom - top, abs=0.4)
    return ((left + right) / 2, (top + bottom) / 2), right - left


def check_bar_mm(page):
    footer = page.height / PX - ABOVE_FOOTER
    top = inked(page, footer, footer + 20)[1]
    left, _, right, _ = inked(page, top, top + 2)
    return right - left


def hole_mm(page, centre, point):
    """The white inside a cutting line, measured on a slant so as to miss its cross."""
    x, y = (PX * (a + b) for a, b in zip(centre, point, strict=True))
    assert min(page.getpixel((x + dx, y))[1] for dx in (-1, 0, 1)) < 160, "It has no cross."
    radii = []
    for dx, dy in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        steps = PX * 0.8
        while min(page.getpixel((x + dx * steps, y + dy * steps))) > 200:
            steps += 0.25
        radii.append(steps * math.sqrt(2) / PX)
    assert max(radii) - min(radii) < 0.8, "It is off its centre."
    return sum(radii) / 2


def patch(page, centre, point, size=15):
    x, y = (a + b - size / 2 for a, b in zip(centre, point, strict=True))
    return page.crop(tuple(round(PX * mm) for mm in (x, y, x + size, y + size)))


def share_that_differs(first, second):
    blurred = [image.filter(ImageFilter.GaussianBlur(2)) for image in (first, second)]
    counts = ImageChops.difference(*blurred).convert("L").histogram()
    return sum(counts[40:]) / sum(counts)


@pytest.mark.parametrize(
    ("name", "arguments", "paper", "layout", "diameter", "holes"),
    [
        ("a.pdf", ["hedgehogs"], A4, TABLE, 190, (19, None)),
        ("a.PDF", ["eggs", "--build=ring", "--paper=Letter"], LETTER, ring.layout(), 196, (18, 5)),
        ("a.svg", ["eggs", "--paper=letter", "--dark"], LETTER, TABLE, 190, (19, None)),
        ("a.svg", ["hedgehogs", "--ring-diameter=79,5 mm"], A4, ring.layout(79.5), 196, (18, 5)),
    ],
)
def test_all_is_true_to_size(tmp_path, name, arguments, paper, layout, diameter, holes):
    page = printed(tmp_path / name, *arguments)[0]
    assert (page.width / PX, page.height / PX) == pytest.approx(paper, abs=0.2)
    assert check_bar_mm(page) == pytest.approx(100, abs=0.35)
    centre, measured = disc_on(page)
    assert measured == pytest.approx(diameter, abs=0.6)
    for button in range(BUTTON_COUNT):
        across = hole_mm(page, centre, layout.button_centre(button))
        assert across == pytest.approx(holes[0], abs=0.6)
    for led in range(0 if layout.windows else LED_COUNT):
        assert hole_mm(page, centre, layout.led_centre(led)) == pytest.approx(holes[1], abs=0.6)


def holes_of(layout):
    """Each one's centre and radius."""
    return [(centre, diameter / 2) for centre, diameter in cuts.holes(layout)]


def covered(layout, *drawn):
    svg = document(2 * layout.radius, 2 * layout.radius, *drawn)
    return rasterised(svg, PX).getchannel("A").point(lambda ink: 255 * (ink > 127))


LAYOUTS = {"table": TABLE, **{f"ring {mm}": ring.layout(mm) for mm in (57, 58.4, 110)}}
PLATES = {game_id: games.load(game_id).faceplate(Settings()) for game_id in games.GAME_IDS}
PLATES["a picture on every tile"] = Faceplate(
    "star", PLATES["hedgehogs"].circles, [Mark("cow", 0xFF7000)] * TILE_COUNT
)


def plates_with_a_picture_on(area, layout):
    drawn = {name: pictures_and_icons(plate, layout) for name, plate in PLATES.items()}
    assert area.getbbox()
    return [
        name for name in drawn if ImageChops.darker(area, covered(layout, drawn[name])).getbbox()
    ]


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS.keys())
def test_no_cut_goes_through_a_picture_or_an_icon(layout):
    slip = 0.5  # Of a knife, on each side of the window.
    width, height = table.SCREEN_WINDOW_WIDTH + 2 * slip, table.SCREEN_WINDOW_HEIGHT + 2 * slip
    middle = layout.screen_centre.y + table.SCREEN_WINDOW_CENTRE.y - table.SCREEN_CENTRE.y
    window = tag("rect", x=-width / 2, y=middle - height / 2, width=width, height=height)
    cut = covered(layout, window, *(disc(radius, "#000", *at) for at, radius in holes_of(layout)))
    assert plates_with_a_picture_on(cut, layout) == []


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS.keys())
def test_a_millimetre_of_card_is_left_round_every_hole(layout):
    holes = holes_of(layout)
    assert all(math.hypot(*at) + radius <= layout.radius - 1 for at, radius in holes)
    for (here, radius), (there, other) in itertools.combinations(holes, 2):
        assert round(math.dist(here, there) - radius - other, 3) >= 1


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS.keys())
@pytest.mark.parametrize("plate", PLATES.values(), ids=PLATES.keys())
def test_every_tile_has_a_lobby_icon_that_is_nearer_to_it_than_to_any_other(plate, layout):
    assert sorted(tile_icons(DAY)) == list(range(TILE_COUNT))
    for tile in range(TILE_COUNT):
        icon = icon_centre(plate, layout, tile)
        distances = [math.dist(icon, layout.button_centre(other)) for other in range(TILE_COUNT)]
        assert distances.index(min(distances)) == tile


def colour_at(page, centre, point):
    return page.getpixel(tuple(PX * (a + b) for a, b in zip(centre, point, strict=True)))


def points_round(centre, radius):
    offsets = (table.polar(radius, degrees) for degrees in range(0, 360, 30))
    return [(centre.x + x, centre.y + y) for x, y in offsets]


@pytest.mark.parametrize("colours", [[], ["--dark"]], ids=["light", "dark"])
@pytest.mark.parametrize("game_id", ["hedgehogs", "eggs"])
def test_each_light_has_a_pale_colourless_window_in_a_dark_surround(tmp_path, game_id, colours):
    [page] = printed(tmp_path / "a.svg", game_id, *colours)
    centre, _ = disc_on(page)
    for led in range(LED_COUNT):
        path, window = table.path_led_centre(led), table.ring_window_centre(led)
        for paper in (patch(page, centre, path, 7.5), patch(page, centre, window, 6.5)):
            assert ImageStat.Stat(paper.convert("L")).mean[0] > 110, led
            red, _, blue = paper.split()
            assert ImageChops.difference(red, blue).getextrema()[1] < 20, led
        sideways = [table.polar(mm, table.led_angle(led) + 90) for mm in (-7.7, 7.7)]
        surround = points_round(path, 5.95) + [(window.x + x, window.y + y) for x, y in sideways]
        assert max(max(colour_at(page, centre, at)) for at in surround) < 70, led


def test_no_picture_lies_over_a_window_of_the_ring():
    windows = covered(TABLE, *(on_the_ring(led, ring_pane("#000")) for led in range(LED_COUNT)))
    assert plates_with_a_picture_on(windows, TABLE) == []


def cut_out(path):
    """What is left of the sheet once a machine has cut along a file's lines, in white."""
    svg = ElementTree.parse(path).getroot()
    for number, cut in enumerate(reversed(svg.findall(".//{*}path"))):
        assert (cut.get("d")[-1], cut.get("fill"), cut.get("stroke")) == ("Z", "none", "#ff0000")
        cut.attrib.update(fill="#000" if number else "#fff", stroke="none")
    [group] = svg
    group[:] = reversed(group)
    return rasterised(ElementTree.tostring(svg, "unicode"), PX, "#000").convert("RGB"), len(group)


@pytest.mark.parametrize(
    ("arguments", "layout", "count"),
    [
        (["--paper=letter"], TABLE, 15),
        (["--build=ring"], ring.layout(), 39),
        (["--ring-diameter=110"], ring.layout(110), 39),
    ],
)
def test_the_cut_file_cuts_the_printed_sheet_at_its_marks(tmp_path, arguments, layout, count):
    [page] = printed(tmp_path / "a.svg", "eggs", *arguments, "--cut-file", tmp_path / "cuts.svg")
    left, cuts_made = cut_out(tmp_path / "cuts.svg")
    assert (left.size, cuts_made) == (page.size, count)
    centre, diameter = disc_on(page)
    cut_centre, cut_diameter = disc_on(ImageChops.invert(left))
    assert (*cut_centre, cut_diameter) == pytest.approx((*centre, diameter), abs=0.45)
    for at, radius in holes_of(layout):
        assert all(colour_at(left, centre, p)[0] < 99 for p in points_round(at, radius - 0.4))
        assert all(colour_at(left, centre, p)[0] > 99 for p in points_round(at, radius + 0.4))


@pytest.mark.parametrize("game_id", ["hedgehogs", "eggs"])
def test_a_plate_still_fits_a_first_revision_board_and_shows_its_lights(tmp_path, game_id):
    """That board's sizes are written out here, since they can never change."""
    arguments = game_id, "--build=table", "--cut-file", tmp_path / "cuts.svg"
    [page] = printed(tmp_path / "a.svg", *arguments)
    left, _ = cut_out(tmp_path / "cuts.svg")
    centre, diameter = disc_on(ImageChops.invert(left))
    assert diameter == pytest.approx(190, abs=0.35)

    caps = [table.polar(42, 30 * tile) for tile in range(12)] + [table.Point(0, 11.3)]
    sticking_up = [point for cap in caps for point in points_round(cap, 9.2)]
    sticking_up += points_round(table.polar(95, 187.5), 3.5)  # The key.
    screen = [(x, -13.7 + y) for x in (-12.2, 12.2) for y in (-6.7, 6.7)]
    assert all(colour_at(left, centre, point) == (0, 0, 0) for point in sticking_up + screen)
    for led in range(24):
        for point in points_round(table.polar(68, 15 * led), 2.6):
            assert colour_at(page, centre, point) == tuple(WINDOW_TINT.to_bytes(3, "big")), led


def test_the_ring_builds_faceplate_lifts_off_over_the_bezels():
    assert ring.layout().button_hole > ring.BUTTON_NUT_DIAMETER


def test_the_table_builds_rim_has_the_notch_for_its_key(tmp_path):
    [page] = printed(tmp_path / "a.svg", "hedgehogs", "--dark")
    centre, _ = disc_on(page)
    places = {angle: table.polar(table.RADIUS - 2, angle) for angle in (7.5, table.KEY_ANGLE)}
    white = [a for a, at in places.items() if patch(page, centre, at, 1).getextrema()[0][0] == 255]
    assert white == [table.KEY_ANGLE]


@pytest.mark.parametrize("game_id", games.GAME_IDS)
def test_the_pdf_spoils_no_picture_and_ends_with_the_card(tmp_path, game_id):
    page, last = printed(tmp_path / "a.pdf", game_id)
    [svg] = printed(tmp_path / "a.svg", game_id)
    centre, _ = disc_on(svg)
    for spot in spots(games.load(game_id).faceplate(Settings())):
        patches = (patch(image, centre, spot.centre) for image in (page, svg))
        assert share_that_differs(*patches) < 0.02, spot.mark.picture
    expected = rendered(card(game_id, PAPERS["a4"]))
    assert share_that_differs(last.resize(expected.size), expected) < 0.01


def test_a_leaf_order_of_the_makers_own_moves_just_those_leaves(tmp_path):
    order = list(Settings().leaf_order)
    order[3], order[20] = order[20], order[3]
    [usual] = printed(tmp_path / "a.svg", "hedgehogs")
    [own] = printed(tmp_path / "b.svg", "hedgehogs", "--leaf-order", str(order))
    centre, _ = disc_on(usual)
    leaves = [spot.centre for spot in spots(games.load("hedgehogs").faceplate(Settings()))]
    for leaf, place in enumerate(leaves):
        twin = leaves[{3: 20, 20: 3}.get(leaf, leaf)]
        assert share_that_differs(patch(own, centre, place, 8), patch(usual, centre, twin, 8)) < 0.1


def test_a_large_ring_is_tiled_over_pages_that_join_up(tmp_path):
    arguments = "hedgehogs", "--ring-diameter", 110
    *tiles, _card = printed(tmp_path / "a.pdf", *arguments)
    [whole] = printed(tmp_path / "a.svg", *arguments)
    centre, diameter = disc_on(whole)
    assert diameter == pytest.approx(2 * ring.layout(110).radius, abs=0.6)
    assert len(tiles) == 4

    left, top, width, height, overlap = 6.5, 27, 197, 224, 10
    glued = Image.new("RGB", (PX * (2 * width - overlap), PX * (2 * height - overlap)))
    for number, tile in enumerate(tiles):
        assert check_bar_mm(tile) == pytest.approx(100, abs=0.35)
        trimmed = tile.crop([round(PX * mm) for mm in (left, top, left + width, top + height)])
        row, column = divmod(number, 2)
        glued.paste(trimmed, (PX * column * (width - overlap), PX * row * (height - overlap)))
    middle = (glued.width / PX / 2, glued.height / PX / 2)
    joined, drawn = (patch(*at, (0, 0), 256) for at in ((glued, middle), (whole, centre)))
    assert share_that_differs(joined, drawn) < 0.01


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS.keys())
@pytest.mark.parametrize("game_id", games.GAME_IDS)
def test_the_card_tells_every_step_within_the_margins(game_id, paper):
    drawing = card(game_id, paper)
    words = " ".join(part.partition('"')[0] for part in drawing.split('aria-label="')[1:])
    for step in (
        *guides.steps(game_id),
        *every_game.GROWN_UPS,
        *every_game.ENTRIES,
        *every_game.SIGNS,
    ):
        assert f"{step.title} {step.text}" in html.unescape(words)
    assert "Pairs Rules: six pairs (1), four pairs (2), three pairs (3)" in words
    check_margins(drawing, paper)


def test_a_long_guide_stays_on_the_card(monkeypatch):
    steps = guides.own_steps("eggs")
    monkeypatch.setattr(guides, "own_steps", lambda _: 2 * steps)
    check_margins(card("eggs", PAPERS["letter"]), PAPERS["letter"])


@pytest.mark.parametrize(
    ("game_id", "own_tile"), list(zip(games.GAME_IDS, GAME_TILES, strict=False))
)
def test_on_the_card_each_games_board_glows_brightest_at_its_own_tile(game_id, own_tile):
    board, centre = rendered(lobby_picture(game_id)), (table.RADIUS, table.RADIUS)
    caps = [patch(board, centre, table.button_centre(tile), 8) for tile in range(TILE_COUNT)]
    light = [max(ImageStat.Stat(cap).mean) for cap in caps]
    assert light[own_tile] > max(light[:own_tile] + light[own_tile + 1 :])


def check_margins(drawing, paper):
    page = rendered(drawing)
    left, top, right, bottom = inked(page, 0, paper.height - 0.5)
    assert min(left, top, paper.width - right, paper.height - bottom) >= 6.5
    assert inked(page, 0, paper.height - 10.5)[3] < paper.height - 12, "It runs into the credit."


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        (["chess"], "'hedgehogs', 'eggs'"),
        (["hedgehogs", "--leaf-order", "0 1 2"], "each of 0 to 11 twice"),
        (["hedgehogs", "--leaf-order", ""], "each of 0 to 11 twice"),
        (["hedgehogs", "--leaf-order", *Settings().leaf_order], "put quotes round"),
        (["eggs", "--leaf-order", str(list(Settings().leaf_order))], "Egg Hunt has no leaves"),
        (["eggs", "--cut-file", "cuts.dxf"], "End --cut-file's name in .svg"),
        (["eggs", "--cut-file", "nowhere/cuts.svg"], "There is no folder"),
        (["eggs", "--build", "table", "--ring-diameter", "80"], "--board ring"),
        *(
            (["eggs", "--ring-diameter", size], "Measure from the middle")
            for size in ("2.3", "580", "nan", "large", "")
        ),
    ],
)
def test_a_mistake_is_explained_and_leaves_the_old_file(tmp_path, arguments, remedy):
    path = tmp_path / "a.pdf"
    path.write_text("earlier")
    result = run(*arguments, "-o", path)
    assert result.exit_code != 0
    assert remedy in result.stderr
    assert path.read_text() == "earlier"


@pytest.mark.parametrize(
    ("name", "remedy"),
    [
        ("a.png", ".pdf or .svg"),
        ("nowhere/a.svg", "There is no folder"),
        ("", "is a directory"),
        pytest.param("a" * 300 + ".svg", "could not be written", id="too long"),
    ],
)
def test_a_file_that_cannot_be_written_is_explained(tmp_path, name, remedy):
    result = run("eggs", "-o", tmp_path / name)
    assert result.exit_code != 0
    assert remedy in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_the_cuts_are_never_written_over_the_faceplate(tmp_path):
    result = run("eggs", "-o", tmp_path / "a.svg", "--cut-file", tmp_path / "." / "a.svg")
    assert "a name of its own" in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_the_other_commands_do_not_wait_for_the_printing_libraries():
    script = "import sys, leafring_host.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"fontTools", "reportlab", "svglib"} & set(loaded)


@pytest.mark.parametrize(("sheet", "game_id"), [("orchard", "hedgehogs"), ("nests", "eggs")])
def test_a_makers_game_on_one_of_leafrings_sheets_prints_that_sheet(tmp_path, sheet, game_id):
    folder_with(
        tmp_path, {"mine/games/wow.py": GAME.replace("mascot=", f"sheet={sheet!r}, mascot=")}
    )
    own, _card = printed(tmp_path / "a.pdf", "wow", "--from", tmp_path / "mine")
    usual, _card = printed(tmp_path / "b.pdf", game_id)
    discs = (patch(page, disc_on(usual)[0], (0, 0), 190) for page in (own, usual))
    assert share_that_differs(*discs) == 0
