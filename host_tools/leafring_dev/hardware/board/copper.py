"""The tracks, pours and vias.

Ground fills the back. On the front, each circle of LEDs runs along the border between a pour of
ground and one of 5 V, so that no LED needs a via. The routes suit the pins of `--board table`:
after a change to those, KiCad's design-rule check says which to redraw.
"""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from leafring.board import BUTTON_COUNT, GO, LED_COUNT, TILE_COUNT
from leafring_dev.hardware.board.circuit import CAPS, PATH, RING
from leafring_dev.hardware.board.footprints import Route
from leafring_dev.hardware.board.placing import Placed, bearing
from leafring_dev.hardware.circuit import (
    FIVE_VOLTS,
    GROUND,
    THREE_VOLTS,
    UNFUSED,
    Circuit,
    button_net,
    led_net,
)
from leafring_dev.hardware.dimensions import BUTTON_LED_OFFSET, PITCH, pico_pin
from leafring_host.drawing import table
from leafring_host.drawing.table import Point, polar

FRONT = "F.Cu"
BACK = "B.Cu"

_SIGNAL = 0.25
_CAPS_RADIUS = table.TILE_RADIUS - BUTTON_LED_OFFSET
_BUS_RADIUS = 48.6  # The tiles' tracks run round just outside the switches.
_BUS_PITCH = 0.6

Pins = dict[str, Point]  # The Pico's, by net.
PlacedParts = dict[str, Placed]


class Track(NamedTuple):
    net: str
    layer: str
    route: Route
    width: float = _SIGNAL


class Via(NamedTuple):
    net: str
    centre: tuple[float, float]


class Pour(NamedTuple):
    net: str
    layer: str
    radius: float  # A smaller pour lies on top of a larger one.


Copper = Iterator[Track | Via]

POURS = [
    Pour(GROUND, BACK, table.RADIUS),
    Pour(GROUND, FRONT, table.RADIUS),
    Pour(FIVE_VOLTS, FRONT, table.LED_RADIUS),
    Pour(GROUND, FRONT, table.PATH_LED_RADIUS),
    Pour(FIVE_VOLTS, FRONT, _CAPS_RADIUS),
]


def routed(circuit: Circuit, placed: PlacedParts) -> list[Track | Via]:
    pico = {net: pico_pin(pin) for pin, net in circuit.part("A1").nets.items()}
    groups = [_power, _shifter, _buttons, _screen, _sound_in]
    chains = [_ring, _path, _caps, _amplifier, _ground]
    return [
        *(item for group in groups for item in group(pico, placed)),
        *(item for group in chains for item in group(placed)),
    ]


def _power(pico: Pins, placed: PlacedParts) -> Copper:
    """The tracks to the LEDs, the shifter and the amplifier part close to the fuse."""
    pin, fused = pico[UNFUSED], placed["F1"].pad(2)
    yield Track(UNFUSED, FRONT, [pin, (-11.35, pin.y), placed["F1"].pad(1)], 1.2)

    upper, lower = [(-11.3, -62.3), (-11.3, -61.3)], [(-12.5, -28.0), (-12.5, -27.0)]
    yield Track(FIVE_VOLTS, FRONT, [fused, (fused.x, -80), (-11.3, -77.3), *upper], 1.2)
    yield Track(FIVE_VOLTS, BACK, [*upper, (-12.5, -60.1), *lower], 0.8)  # To the middle's pour.
    yield from (Via(FIVE_VOLTS, centre) for centre in upper + lower)

    gap, supply = pico_pin(39).y + PITCH / 2, placed["U1"].pad("VCC")
    across = [(-12, fused.y), (-10.4, gap), (-6, gap), (-5.4, -88.3), (supply.x, -88.3)]
    yield Track(FIVE_VOLTS, FRONT, [fused, *across], 0.4)
    yield Track(FIVE_VOLTS, FRONT, [supply, placed["C1"].pad(1)], 0.4)

    at = placed["U2"].at
    round_the_rim = [
        (fused.x, -80),
        *_arc(77.5, 343, bearing(at(-1, -4.5))),
        at(0, -3.5),
        at(0, 0.635),
    ]
    yield Track(FIVE_VOLTS, FRONT, round_the_rim, 1)


def _ground(placed: PlacedParts) -> Copper:
    """What ties the pours together."""
    ties = [polar(73.5, table.led_angle(led) + 4) for led in range(LED_COUNT)]
    ties += [polar(90, angle) for angle in range(15, 360, 30)]
    ties += [polar(44, table.tile_angle(tile) + 15) for tile in range(1, TILE_COUNT - 1)]
    ties += [Point(0, -83), Point(-2, -91), Point(0.7, -52)]
    ties += [placed["U2"].at(x, 5.8) for x in (-18.4, -10.9, -6.5)]
    yield from (Via(GROUND, tie) for tie in ties)
    pin = pico_pin(28)  # Tracks box it in on the back.
    yield Track(GROUND, FRONT, [pin, (-7, pin.y + 1.89), (-7, -55)], 0.5)


def _shifter(pico: Pins, placed: PlacedParts) -> Copper:
    """Up between the Pico's rows on the back, and down again through the resistors."""
    shifter = placed["U1"]
    starts: dict[str, Route] = {
        RING.source: [(-7.6, -42), (-4.6, -42), (-3.6, -43)],
        CAPS.source: [(7.6, -42), (4.6, -42), (3.6, -43)],
        PATH.source: [(-6.8, -50.91), (-5.8, -51.91)],
    }
    for chain in (RING, PATH, CAPS):
        net, pad = chain.source, shifter.pad(f"{chain.gate}A")
        via, lane = Point(math.copysign(4.7, pad.x), pad.y), starts[net][-1][0]
        yield Track(net, BACK, [pico[net], *starts[net], (lane, via.y + 1.1), via])
        yield Via(net, via)
        yield Track(net, FRONT, [via, pad])
    bends: dict[str, Route] = {
        RING.name: [(-3.9, -80.46), (-4.4, -79.96), (-4.4, -78.9), (-2.2, -76.7)],
        PATH.name: [(-5.3, -84.27), (-6, -83.57), (-6, -78), (-4.7, -76.7)],
        CAPS.name: [],
    }
    for chain in (RING, PATH, CAPS):
        out, resistor = shifter.pad(f"{chain.gate}Y"), placed[chain.resistor].pad(1)
        yield Track(f"{chain.name}_5V", FRONT, [out, *bends[chain.name], resistor])


def _ring(placed: PlacedParts) -> Copper:
    leds = [placed[f"D{led}"] for led in RING.leds]
    down = [(-2.2, -73), (-4.2, -71), (-4.2, -67.3), (-3.25, -66.35)]
    yield _into(leds[0], [placed[RING.resistor].pad(2), *down])
    for sender, receiver in pairwise(leds):
        leave = [sender.pad("DOUT"), *_along(sender, (-2.45, 0.7), (-3.15, 0), (-6.5, 0))]
        arrive = _along(receiver, (6.5, 0), (4.1, 0))
        yield _into(receiver, [*leave, _midway(sender, receiver), *arrive])


def _path(placed: PlacedParts) -> Copper:
    """These face the ring across one pour of 5 V, so the data doubles back beneath each."""
    leds = [placed[f"D{led}"] for led in PATH.leds]
    beneath = [(-3.6, 0), (-3.2, -0.4), (0.4, -0.4), (1.65, -1.65)]
    down = [(-4.7, -73), (-5.2, -72.5), (-5.2, -59.4), (-4.4, -58.6)]
    yield _into(leds[0], [placed[PATH.resistor].pad(2), *down, *_along(leds[0], *beneath)])
    gap = pico_pin(14).y + PITCH / 2
    for sender, receiver in pairwise(leds):
        leave = _along(sender, *((-x, -y) for x, y in reversed(beneath)), (6, 0))
        between: Route = [_midway(sender, receiver), receiver.at(-6, 0)]
        if sender is leds[0]:
            between = [(7.3, gap), (10.3, gap)]
        yield _into(receiver, [sender.pad("DOUT"), *leave, *between, *_along(receiver, *beneath)])


def _caps(placed: PlacedParts) -> Copper:
    *tiles, go = leds = [placed[f"D{led}"] for led in CAPS.leds]
    arrive, leave = [(4.6, 0), (2.1, 0), (1.55, 0.55)], [(-1.55, -0.55), (-2.1, 0)]
    net, start = led_net(CAPS.leds[0]), placed[CAPS.resistor].pad(2)
    upper, lower = Point(start.x, -72.4), tiles[0].at(5.6, 0)
    yield Track(net, FRONT, [start, upper])
    yield Track(net, BACK, [upper, (-2.2, -67.7), (-2.2, lower.y - 3.4), lower])
    yield from (Via(net, upper), Via(net, lower))
    yield _into(tiles[0], [lower, *_along(tiles[0], *arrive)])
    for sender, receiver in pairwise(leds):
        between: Route = [sender.at(-4.6, 0), _midway(sender, receiver)]
        if receiver is go:
            between = [(-14.2, -30.2), (-14.2, go.centre.y - 7), (-7.2, go.centre.y)]
        route = [sender.pad("DOUT"), *_along(sender, *leave), *between]
        yield _into(receiver, [*route, *_along(receiver, *arrive)])
    # GO's light has 5 V all round it.
    for pad, across in [(go.pad("VSS"), 1.7), (placed[f"C{100 + CAPS.leds[GO]}"].pad(2), -1.7)]:
        via = Point(pad.x + across, pad.y)
        yield from (Track(GROUND, FRONT, [pad, via], 0.4), Via(GROUND, via))


def _buttons(pico: Pins, placed: PlacedParts) -> Copper:
    for button in range(BUTTON_COUNT):
        yield Track(button_net(button), FRONT, [*placed[f"SW{button}"].pads(1)])
    # Clockwise, the outermost track is always the next to end. It crosses the rest on the front.
    for tile in range(1, TILE_COUNT):
        net, pad = button_net(tile), placed[f"SW{tile}"].pad(1)
        pin, out = pico[net], (TILE_COUNT - 1 - tile) * _BUS_PITCH
        x, radius = 10.8 + out, _BUS_RADIUS + out
        arc = _arc(radius, math.degrees(math.asin(x / radius)), bearing(pad) - 1)
        via = polar(radius + 0.3, bearing(pad))
        yield Track(net, BACK, [pin, (x - 0.8, pin.y), (x, pin.y + 0.8), *arc, via])
        yield from (Via(net, via), Track(net, FRONT, [via, pad]))
    for button, x in [(0, 6.25), (GO, 10.5)]:
        net, pad = button_net(button), placed[f"SW{button}"].pads(1)[1]
        pin = pico[net]
        bends = [(x, pin.y + abs(x - pin.x)), (x, pad.y - 1.5 - abs(x - pad.x))]
        yield Track(net, BACK, [pin, *bends, pad])


def _screen(pico: Pins, placed: PlacedParts) -> Copper:
    header = placed["DS2"]
    for net, x, y in [("SDA", -10.3, -27.2), ("SCL", -10.9, -26.6)]:
        pin, pad = pico[net], header.pad(net)
        down = [(x, pin.y + pin.x - x), (x, y - 2), (x + 2, y), (pad.x - 1, y), (pad.x, y + 1)]
        yield Track(net, BACK, [pin, *down, pad])

    pin, gap = pico[THREE_VOLTS], pico_pin(28).y + PITCH / 2
    left, right = placed["JP1"].pad(3), placed["JP2"].pad(3)
    inside = [(-7.3, pin.y + 1.59), (-7.3, gap - 0.5), (-7.8, gap), (-10.7, gap)]
    outside = [(-11.55, gap + 0.85), (-11.55, -21), (-7.55, -17), (-2.8, -17), (-1.8, -18)]
    yield Track(THREE_VOLTS, BACK, [pin, *inside, *outside, (-1.8, left.y)], 0.4)
    yield Track(THREE_VOLTS, BACK, [left, right], 0.4)
    for number in (1, 2):
        common, pad = placed[f"JP{number}"].pad(2), header.pad(number)
        route = [(common.x, -21), (pad.x, -21 - abs(pad.x - common.x))]
        yield Track(f"OLED_P{number}", BACK, [common, *route, pad], 0.4)


def _sound_in(pico: Pins, placed: PlacedParts) -> Copper:
    hop = Point(-14.5, pico["TONE"].y)
    yield from (Track("TONE", FRONT, [pico["TONE"], hop]), Via("TONE", hop))
    for net, start, radius, resistor in [
        ("VOICE", [pico["VOICE"], Point(-13.4, pico["VOICE"].y)], 65, placed["R4"]),
        ("TONE", [hop, Point(hop.x, -59.6)], 63.8, placed["R6"]),
    ]:
        via = resistor.at(-2.7, 0)
        yield Track(net, BACK, [*start, *_arc(radius, 345, bearing(via)), via])
        yield from (Via(net, via), Track(net, FRONT, [via, resistor.pad(1)]))


def _amplifier(placed: PlacedParts) -> Copper:
    chip, header = placed["U2"], placed["J3"]

    def join(net: str, *route: Point, width: float = _SIGNAL) -> Track:
        return Track(net, FRONT, [*route], width)

    yield join("SMOOTHED", placed["R4"].pad(2), placed["R5"].pad(1))
    yield join("MIX", placed["R6"].pad(2), placed["R5"].pad(2), placed["C5"].pad(1))
    for shunt in (placed["C3"], placed["C4"], placed["R7"]):
        yield join(shunt.nets[1], shunt.pad(1), shunt.at(-2.565, 0))
    yield join("IN_P", placed["C5"].pad(2), chip.pad("IN+"))
    yield join("IN_N", placed["C6"].pad(1), chip.at(-4.5, 1.905), chip.pad("IN-"))
    yield join(FIVE_VOLTS, chip.pad("SD"), chip.at(0, -1.905))
    yield join(FIVE_VOLTS, *_along(chip, (0, 0.635), (4.9, 0.635)), placed["C2"].pad(1), width=0.6)
    via = chip.at(7, -0.635)
    yield from (join(GROUND, chip.pad("GND"), via, width=0.6), Via(GROUND, via))
    for net, pin, side in [("OUT_P", "+", 1), ("OUT_N", "-", -1)]:
        past = _along(chip, (3.6, 1.905 * side), (4.1, 2.4 * side), (8, 2.4 * side))
        last = header.at(-0.625 * side, 4)
        yield join(net, chip.pad(f"VO{pin}"), *past, last, header.pad(pin), width=0.5)


def _into(led: Placed, route: Route) -> Track:
    return Track(led.nets[led.kind.pin("DIN")], FRONT, [*route, led.pad("DIN")])


def _along(part: Placed, *points: tuple[float, float]) -> list[Point]:
    return [part.at(x, y) for x, y in points]


def _midway(first: Placed, second: Placed) -> Point:
    """On the circle of two neighbours."""
    middle = Point(first.centre.x + second.centre.x, first.centre.y + second.centre.y)
    return polar(math.hypot(*first.centre), bearing(middle))


def _arc(radius: float, first: float, last: float) -> list[Point]:
    """Points about three degrees apart, with both ends."""
    count = math.ceil(abs(last - first) / 3.03)
    return [polar(radius, first + (last - first) * step / count) for step in range(count + 1)]
