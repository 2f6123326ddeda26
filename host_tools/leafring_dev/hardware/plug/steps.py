"""The pictures of the steps that are no wiring."""

from leafring.board import BUTTON_COUNT, GO, LED_COUNT, LIGHT_COUNT, hour
from leafring_dev.hardware.circuit import Circuit
from leafring_dev.hardware.plug import inside, parts
from leafring_dev.hardware.plug.inside import BOX_SIZE, TOP, WALL
from leafring_dev.hardware.plug.sketches import (
    BLUE,
    CIRCUIT,
    CLEAR,
    EDGE,
    GREEN,
    METAL,
    ORANGE,
    PANEL,
    RED,
    WOOD,
    arrow,
    badge,
    button_from_the_side,
    centred,
    lines,
    note,
    path,
    pebble,
    scissors,
    top_from_the_side,
)
from leafring_dev.hardware.sheet import INK, PALE, box, label, sheet
from leafring_host.drawing.plug import SOUND_HOLE
from leafring_host.drawing.svg import disc, line, placed
from leafring_host.drawing.table import Point, polar

_PX = 2.2  # For a millimetre of the box.
_MIDDLE = Point(360, 390)
_TAPE, _COVER, _FOIL, _LIT = "#f6f3ea", "#7fc4e8", "#c3cad0", "#ffe98a"


def drilling() -> str:
    colours = {TOP.button_hole: BLUE, TOP.light_hole: GREEN, SOUND_HOLE: RED}
    holes, legend = TOP.holes(), []
    for row, (diameter, colour) in enumerate(colours.items()):
        count = sum(hole.diameter == diameter for hole in holes)
        legend.append(disc(_PX * diameter / 2, colour, 760, 110 + 70 * row))
        legend.append(lines(f"{count} holes of {diameter:g} mm", 800, 110 + 70 * row, "start"))
    half, notch_y = BOX_SIZE / 2, inside.NOTCH.y
    top = [
        centred(BOX_SIZE, BOX_SIZE, "#fbfaf6", stroke=EDGE),
        line(f"M{-half} {-half}L{half} {half}M{-half} {half}L{half} {-half}", PALE, 0.3),
        *(disc(hole.diameter / 2, colours[hole.diameter], *hole.centre) for hole in holes),
        *(label(_name(b), *TOP.button_centre(b), 10, colour="#fff") for b in range(BUTTON_COUNT)),
        arrow(Point(-half + 26, notch_y), Point(-half + 2, notch_y), width=2.2),
    ]
    wall = [
        box(0, 0, 240, 70, WOOD, stroke=EDGE),
        box(0, -6, 240, 6, "#fbfaf6", stroke=EDGE),
        box(95, 60, 12, 12, "#fff", rx=5),
        arrow(Point(101, 120), Point(101, 80)),
        lines("The left wall, from outside", 120, -30),
        lines("File a notch in its lower\nedge, as wide and deep\nas the USB cable", 120, 146),
    ]
    return sheet(
        1000,
        750,
        lines("From above", _MIDDLE.x, 30),
        placed(_MIDDLE, *top, scale=_PX),
        *legend,
        placed(Point(730, 420), *wall),
    )


def fitting_a_button() -> str:
    leads = [
        line(f"M{x} 160V215Q{x} 250 {x + 50} {254 - x / 2}H{end}", colour, 5)
        + box(x - 9, 126, 18, 50, "#eef3f6", rx=4, stroke=INK)
        for x, end, colour in ((-14, 330, INK), (14, 330, GREEN))
    ]
    plug = box(330, 238, 34, 32, "#f4f1e8", stroke=INK) + scissors(Point(316, 244))
    cover = line("M-200-2H-60M60-2H200", _COVER, 4)
    top = top_from_the_side(400, 120)
    return sheet(
        900,
        430,
        placed(Point(330, 80), top, cover, button_from_the_side(), *leads, plug),
        note("The clear cover, held\nby the button's rim", Point(570, 34), Point(470, 77)),
        note("The box's top", Point(570, 92), Point(510, 89)),
        note("Screw the nut tight", Point(570, 130), Point(395, 112)),
        note("The tabs marked + and -\nstay empty", Point(240, 230), Point(288, 214)),
        note("Push a pair of leads\nonto the switch's tabs", Point(570, 195), Point(346, 232)),
        lines("Cut the plug off,\nand strip the ends", 690, 380),
    )


def tracing_a_strand() -> str:
    wires = (("5 V", RED, -24), ("data", GREEN, 0), ("ground", INK, 24))
    drawn = []
    for name, colour, y in wires:
        drawn.append(line(f"M150 {y}H340", "#3a4046", 9) + line(f"M128 {y}h20", "#d08a4a", 4))
        drawn.append(line(f"M470 {y}C520 {y} 520 {y / 2} 560 {y / 2}H880", METAL, 9))
        drawn.append(lines(name, 116, y, "end", colour))
    drawn += [
        line("M470-24C520-24 520-12 560-12H880", "#b3541e", 4, stroke_dasharray="1 9"),
        *(pebble(Point(x, 0), scale=2.6) for x in (660, 820)),
        box(330, -42, 68, 84, CIRCUIT, rx=6) + box(402, -42, 72, 84, CIRCUIT, rx=6),
        arrow(Point(480, -24), Point(270, -24), RED, 3),
        box(200, -62, 40, 44, RED, rx=3),
        badge("1", Point(590, -128))
        + lines("Find the wire with\ndots or a stripe", 610, -128, "start"),
        arrow(Point(590, -100), Point(590, -26), RED, 3),
        badge("2", Point(330, -128))
        + lines("Follow it straight\nthrough the plugs", 350, -128, "start"),
        badge("3", Point(110, -128)) + lines("Flag that wire\nof the lead", 130, -128, "start"),
        lines("The lead", 240, 70) + lines("The strand", 740, 70),
    ]
    return sheet(900, 270, placed(Point(0, 165), *drawn))


def trying_a_button() -> str:
    """Before any drilling."""
    strand = [
        line("M30 0H420", METAL, 7),
        box(0, -16, 36, 32, CIRCUIT, rx=4),
        *(pebble(Point(30 + 30 * n, 0), scale=0.8) for n in range(1, BUTTON_COUNT)),
        pebble(Point(30 + 30 * BUTTON_COUNT, 0), _LIT, 1.2),
        *(label(str(n), 30 + 30 * n, 26, 14) for n in range(1, BUTTON_COUNT + 1)),
    ]
    leads = line("M-14 148V190H-90", INK, 5) + line("M14 148V214H-90", GREEN, 5)
    ends = lines("GND", -100, 190, "end") + lines("14", -100, 214, "end")
    paper = [
        pebble(Point(0, 16), _LIT, 1.6),
        disc(34, _LIT, 0, 0, fill_opacity=0.4),
        line("M-80 0H80", PALE, 3),
    ]
    return sheet(
        1000,
        370,
        badge("1", Point(40, 36)) + lines("Count to GO's light, the 13th", 62, 36, "start"),
        placed(Point(30, 96), *strand),
        badge("2", Point(560, 36))
        + lines("Wrap it against the barrel, and press", 582, 36, "start"),
        placed(Point(730, 116), leads, ends, _wrapped_button(_LIT)),
        note("Foil", Point(630, 188), Point(690, 188)),
        badge("3", Point(40, 200)) + lines("Look at it through your paper", 62, 200, "start"),
        placed(Point(200, 280), *paper),
    )


def _wrapped_button(glow: str | None = None) -> str:
    """Its light is seen through the foil."""
    return "".join(
        [
            button_from_the_side(),
            box(-48, -34, 96, 22, glow, rx=11, fill_opacity=0.8) if glow else "",
            line("M70 78Q110 90 110 150M70 78Q84 110 84 150", BLUE, 4),
            box(-61, 50, 144, 44, _FOIL, rx=4, stroke=PALE),
            pebble(Point(68, 72), _LIT, 1.3, 90),
        ]
    )


def placing_the_lights() -> str:
    lights = [_from_below(light) for light in inside.strand()]
    bands = (
        (range(BUTTON_COUNT), BLUE, 0.74, "the tiles, then GO"),
        (range(BUTTON_COUNT, BUTTON_COUNT + LED_COUNT), GREEN, 1.2, "the ring"),
        (range(BUTTON_COUNT + LED_COUNT, LIGHT_COUNT), RED, 1.13, "the path"),
    )
    wire, beads, legend = [], [], []
    for row, (places, colour, slack, name) in enumerate(bands):
        for place in places:
            at, before = lights[place], lights[max(place - 1, 0)]
            bulge = 1 if place in (places[0], GO) else slack
            bend = Point(bulge * (at.x + before.x) / 2, bulge * (at.y + before.y) / 2)
            if place == BUTTON_COUNT:  # Between two barrels.
                bend = _from_below(polar(80, 160))
            curve = "Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*bend, *at)
            wire.append(line(path(before) + curve, colour, 1.4))
            beads.append(badge(str(place + 1), at, colour, 5.2))
        words = f"{places[0] + 1} to {places[-1] + 1}: {name}"
        legend.append(
            disc(9, colour, 730, 66 + 28 * row) + lines(words, 748, 66 + 28 * row, "start")
        )
    under_a_hole = [
        top_from_the_side(250, 50),
        line("M-120 34H-44L-20 14H20L44 34H120", GREEN, 4),
        pebble(Point(0, 12), _LIT, 1.4),
        line("M-60 20H-46L-24 30H24L46 20H60", PALE, 7)
        + line("M-60 20H-46L-24 30H24L46 20H60", _TAPE, 5),
        line("M-125-2H125", _COVER, 4),
        lines("Cloth tape under each light", 0, 62),
    ]
    on_a_button = [
        top_from_the_side(250, 120),
        _wrapped_button(),
        lines("Bright side to the barrel,\nwith foil round both", 0, 178),
    ]
    return sheet(
        1000,
        750,
        lines("From below. Each circle may run either way round", _MIDDLE.x, 30),
        placed(_MIDDLE, _underside(), *wire, *beads, scale=_PX),
        *legend,
        placed(Point(850, 180), *under_a_hole),
        placed(Point(850, 330), *on_a_button),
        line("M740 640H950", METAL, 9) + pebble(Point(790, 640), scale=1.8),
        label(str(LIGHT_COUNT), 790, 640, 15),
        scissors(Point(880, 632)),
        lines("Cut after the last light, and\ntape the three ends apart", 850, 682),
    )


def fixing_the_boards(circuit: Circuit) -> str:
    board, notch = _from_below(inside.TERMINAL_BOARD), _from_below(inside.NOTCH)
    length, width = inside.TERMINAL_BOARD_SIZE
    wall = BOX_SIZE / 2 - WALL
    clamp = Point(wall - 2.5, notch.y - 26)
    plug = board.x + length / 2
    cable = (
        f"M{plug} {board.y}h20L{plug + 32} {notch.y}H{wall - 26}q10 0 10-12"
        f"V{clamp.y - 16}a6.7 6.7 0 0 1 13.5 0V{notch.y - 5}q0 5 5 5H{notch.x + 16}"
    )
    drawn = [
        _underside(),
        *(
            disc(TOP.light_hole / 2 + 2, _TAPE, *_from_below(light))
            for light in inside.strand()[BUTTON_COUNT:]
        ),
        *(disc(parts.POST_MM / 2, WOOD, *post, stroke=EDGE) for post in inside.POSTS),
        line(cable, INK, 3.6),
        placed(
            board,
            centred(length, width, CIRCUIT, rx=3),
            centred(length, inside.TERMINALS_APART, "#3fae6a"),
            centred(length, 20, "#1c7a45"),
        ),
        box(plug, board.y - 5, 20, 10, INK, rx=2),
        label("Pico", *board, 8, colour="#fff"),
        placed(clamp, centred(7, 10, ORANGE, rx=2)),
        box(clamp.x - 4, clamp.y - 9.4, 8, 2.4, RED),
        *(disc(1.6, EDGE, *screw) for screw in inside.FLOOR_SCREWS),
    ]
    for reference, (centre, *size) in inside.MOUNTINGS.items():
        part = circuit.part(reference)
        is_connector = part.kind == parts.CONNECTOR
        name, colour = (part.role[-1], ORANGE) if is_connector else (part.role, CIRCUIT)
        words = label(name, 0, 0, min(9, 1.55 * size[0] / len(name)), colour="#fff")
        drawn.append(placed(_from_below(centre), centred(size[0], size[1], colour, rx=3), words))

    def on_sheet(at: Point) -> Point:
        return Point(_MIDDLE.x + _PX * at.x, _MIDDLE.y + _PX * at.y)

    return sheet(
        1000,
        750,
        lines("From below. The wires are not shown", _MIDDLE.x, 30),
        placed(_MIDDLE, *drawn, scale=_PX),
        note("Out through the notch", Point(750, 370), on_sheet(notch)),
        note("The clamp, screwed\nto the wall", Point(750, 296), on_sheet(clamp)),
        note(
            "A tight cable tie, which\ncannot pass the clamp",
            Point(750, 222),
            on_sheet(Point(clamp.x + 3, clamp.y - 8)),
        ),
        note(
            "Slack, so that no pull\nreaches the Pico",
            Point(750, 148),
            on_sheet(Point(wall - 9, clamp.y - 23)),
        ),
        note(
            "Two posts, as high as\nthe walls, glued on",
            Point(750, 470),
            on_sheet(max(inside.POSTS)),
        ),
        note(
            "A 2 mm hole for each\nof the floor's screws",
            Point(750, 620),
            on_sheet(max(inside.FLOOR_SCREWS)),
        ),
    )


def self_test() -> str:
    """What the builder does."""
    white, green, held = "#fff", "#3ddc6b", TOP.button_centre(4)
    asked = TOP.button_centre(3)
    moments = [
        (
            _lit({}, {}) + arrow(Point(held.x + 56, held.y + 56), Point(held.x + 14, held.y + 14)),
            "Hold any button, plug\nthe board in, and let go",
        ),
        (
            _lit({0: white}, {}) + arrow(polar(134, -32), polar(134, -6)),
            "Any tile changes a circle,\nand GO says it is right",
        ),
        (
            _lit({0: green, 2: green, 4: green, 6: white}, dict(enumerate([green] * 3 + [white])))
            + arrow(Point(asked.x + 66, asked.y + 50), Point(asked.x + 15, asked.y + 12)),
            "Press each tile\nas it lights",
        ),
    ]
    return sheet(
        1000,
        400,
        *(
            placed(
                Point(170 + 330 * number, 170),
                drawing,
                badge(str(number + 1), Point(-130, -130), ORANGE),
                lines(words, 0, 180),
            )
            for number, (drawing, words) in enumerate(moments)
        ),
    )


def _lit(ring: dict[int, str], buttons: dict[int, str]) -> str:
    dark = "#3c454b"
    return "".join(
        [
            centred(BOX_SIZE, BOX_SIZE, CIRCUIT, rx=6),
            *(disc(7, ring.get(led, dark), *TOP.light_centre(led)) for led in range(LED_COUNT)),
            *(disc(6, dark, *TOP.path_centre(led)) for led in range(LED_COUNT)),
            *(disc(13, buttons.get(b, dark), *TOP.button_centre(b)) for b in range(BUTTON_COUNT)),
            label("GO", *TOP.button_centre(GO), 11, colour="#fff"),
        ]
    )


def _underside() -> str:
    nut = disc(inside.NUT_DIAMETER / 2, "#f4f7f8", stroke=INK, stroke_width=0.5) + disc(12, CLEAR)
    return "".join(
        [
            centred(BOX_SIZE, BOX_SIZE, WOOD, stroke=EDGE),
            centred(BOX_SIZE - 2 * WALL, BOX_SIZE - 2 * WALL, "#d9c3a3", stroke=EDGE),
            box(BOX_SIZE / 2 - WALL, inside.NOTCH.y - 2.5, WALL, 5, PANEL),
            *(disc(hole.diameter / 2, "#fff", *_from_below(hole.centre)) for hole in TOP.holes()),
            *(
                placed(
                    _from_below(TOP.button_centre(b)), nut, label(_name(b), 0, 0, 9, colour=PALE)
                )
                for b in range(BUTTON_COUNT)
            ),
        ]
    )


def _from_below(point: Point) -> Point:
    """The box is turned over from left to right."""
    return Point(-point.x, point.y)


def _name(button: int) -> str:
    return "GO" if button == GO else str(hour(button))
