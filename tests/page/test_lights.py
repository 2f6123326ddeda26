"""How the lights look on a phone, by screenshots of frames that the page's display is given."""

import math

import pytest

from leafring.api.seats import SEATS
from leafring.board import FIRST_BUTTON_LIGHT, FIRST_PATH_LIGHT, LIGHT_COUNT
from leafring.settings import Settings
from leafring_host.drawing import table
from page.sight import look

SHOW = """async ([lights, gameId, leaves]) => {
    const { Twin } = await import("./twin.js");
    const { twins } = await (await fetch("views.json")).json();
    const board = document.getElementById("board");
    new Twin(board, twins.table).show({ lights, view: { leaves } });
    for (const part of board.querySelectorAll("[data-game]")) {
        part.hidden = part.dataset.game !== gameId;
    }
    await Promise.all([...board.querySelectorAll("img")].map((image) => image.decode()));
}"""
FULL = 180  # At the usual brightness.
COLOURS = [0xFFFFFF, *(seat.colour for seat in SEATS)]


def sent(colour, strength):
    shifts = (16, 8, 0)
    return sum(round((colour >> at & 0xFF) ** 2.2 / 255**2.2 * strength) << at for at in shifts)


def shown(visitor, game_id, lights):
    frame = [lights.get(light, 0) for light in range(LIGHT_COUNT)]
    visitor.page.evaluate(SHOW, [frame, game_id, Settings.leaf_order])
    return look(visitor)


def on_the_ring(led):
    return table.polar(table.RING_WINDOW_RADIUS + 3.2, table.led_angle(led))


def on_the_path(led):
    return table.polar(table.PATH_LED_RADIUS - 4.2, table.led_angle(led))


def on_a_stone(led):
    """Clear of its picture."""
    return table.polar(table.PATH_LED_RADIUS - 5, table.led_angle(led))


def nearest(seen):
    return min(COLOURS, key=lambda colour: math.dist(seen, colour.to_bytes(3, "big")))


@pytest.fixture
def phone(new_visitor, site_url):
    visitor = new_visitor(size=(360, 740), painted=True, device_scale_factor=2)
    visitor.open(site_url)
    return visitor


def test_each_band_shows_white_and_every_seats_colour_far_brighter_than_dark(phone):
    for game_id, first, place in (
        ("hedgehogs", 0, on_the_ring),
        ("hedgehogs", FIRST_PATH_LIGHT, on_the_path),
        ("eggs", FIRST_PATH_LIGHT, on_a_stone),
        ("eggs", FIRST_BUTTON_LIGHT, table.button_centre),
    ):
        lights = {first + 2 * n: sent(colour, FULL) for n, colour in enumerate(COLOURS)}
        colour_at = shown(phone, game_id, lights)
        for number, colour in enumerate(COLOURS):
            lit, dark = colour_at(place(2 * number)), colour_at(place(2 * number + 1))
            assert nearest(lit) == colour, (place, lit)
            assert max(lit) > 1.7 * max(dark), (place, lit, dark)


def test_a_button_at_a_third_of_the_light_is_plainly_neither_bright_nor_dark(phone):
    for colour in COLOURS:
        lights = {
            FIRST_BUTTON_LIGHT + n: sent(colour, FULL // part) for n, part in enumerate((1, 3))
        }
        colour_at = shown(phone, "hedgehogs", lights)
        bright, third, dark = (max(colour_at(table.button_centre(tile))) for tile in range(3))
        assert bright - 40 > third > dark + 80, hex(colour)


@pytest.mark.parametrize("game_id", ["hedgehogs", "eggs"])
def test_a_light_fills_its_window_and_leaves_its_picture_and_its_neighbours_dark(phone, game_id):
    dark = shown(phone, game_id, {})
    lit = shown(phone, game_id, {6: 0xFFFFFF})

    def gain(outwards, sideways=0):
        point = table.RING_WINDOW_RADIUS + outwards, sideways
        return min(lit(point)) - min(dark(point))

    assert min(gain(4), gain(-4), gain(0, 6.2), gain(0, -6.2)) > 170
    assert [gain(mm) for mm in (*range(-16, -6), *range(7, 24))] == [0] * 27
    assert [gain(0, mm) for mm in range(9, 26)] == [0] * 17
