"""Whatever is painted, no LED flashes more than three times a second."""

import random
from unittest.mock import patch

import pytest

from leafring.api.backstage import NOTHING
from leafring.api.bands import FULL, RAINBOW, WHITE
from leafring.board import LED_COUNT
from leafring.settings import BRIGHTEST
from leafring_dev.table import Moment
from support import light_checks
from support.bare_lights import ring_and_lights
from support.games import settings_with


def filmed(paint, seconds=4, step_ms=10):
    settings = settings_with(brightness=BRIGHTEST)
    (ring, lights), film = ring_and_lights(settings), []
    for ms in range(0, 1000 * seconds, step_ms):
        if ms:  # The ring is dark at power-on.
            paint(ring, ms)
        lights.show(step_ms)
        film.append(Moment(ms, (0, 0, 0), bytes(lights.pixels), 0, NOTHING))
    return film


def unfiltered(paint):
    def pass_on(wanted, shown, *_):
        shown[:] = wanted
        return sum(shown)

    with patch("leafring.console.lights.limit_flashes", pass_on):
        return filmed(paint)


def blinking(period_ms, colour=WHITE, level=FULL):
    return lambda ring, ms: ring.set(5, colour, level * (2 * ms // period_ms % 2))


def three_quick_flashes_each_second(ring, ms):
    ring.fill(WHITE, FULL * (500 <= ms % 1000 < 620 and ms % 40 >= 20))


@pytest.mark.parametrize(
    "paint", [blinking(340), three_quick_flashes_each_second, blinking(40, level=30)]
)
def test_nothing_within_the_limit_is_delayed(paint):
    film = filmed(paint)
    assert film == unfiltered(paint)
    assert len({moment.pixels for moment in film}) == 2


@pytest.mark.parametrize("colour", [0xFF0000, 0x00FF00, 0x0000FF, WHITE])
@pytest.mark.parametrize("period_ms", [20, 100, 300])
def test_a_blink_over_the_limit_is_held_to_three_flashes_a_second(period_ms, colour):
    assert light_checks.most_flashes_of_an_led(filmed(blinking(period_ms, colour)))[0] == 3


def test_red_and_green_in_turn_count_as_one_lights_flashes():
    def paint(ring, ms):
        ring.set(5, (0xFF0000, 0, 0x00FF00, 0)[ms // 90 % 4], FULL)

    assert light_checks.most_flashes_of_an_led(unfiltered(paint))[0] > 5
    assert light_checks.most_flashes_of_an_led(filmed(paint))[0] == 3


def test_a_held_led_holds_no_other_and_catches_up_within_a_second():
    def paint(ring, ms):
        blinking(40)(ring, min(ms, 510))
        ring.set(9, WHITE, FULL * (ms >= 400))

    film, plain = filmed(paint), unfiltered(paint)
    assert [moment.leds[9] for moment in film] == [moment.leds[9] for moment in plain]
    assert film[151:] == plain[151:] != plain[:-151]


@pytest.mark.parametrize("seed", range(6))
def test_noise_keeps_both_the_flashes_and_the_current_within_their_limits(seed):
    rng = random.Random(seed)

    def paint(ring, _ms):
        if rng.random() < 0.03:
            ring.clear()
        for led in rng.sample(range(LED_COUNT), rng.choice([0, 0, 1, 3, LED_COUNT])):
            ring.set(
                led, rng.choice([WHITE, *RAINBOW]), rng.choice([0, rng.randint(0, FULL), FULL])
            )

    film = filmed(paint, seconds=8)
    assert light_checks.most_flashes_of_an_led(film)[0] == 3
    assert max(map(light_checks.milliamps, film)) <= 400
    assert len({moment.pixels for moment in film}) > 40
