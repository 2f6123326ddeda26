"""A scene that waits costs nothing: it is not resumed, and its lights pulse without it."""

import pytest

from leafring.api.seats import PERSON
from leafring.board import FRAME_MS, GO
from leafring.games import GAME_IDS
from support import own_games
from support.games import seated
from support.games_folder import games_folder


@pytest.fixture
def resting(tmp_path):
    """Starts a game that notes the time of each of its steps, and then yields this."""

    def started(rest_ms):
        lines = ["state = match.state(steps=[])", "stage.ring.set(0, WHITE, pulse=True)"]
        lines += ["while True:", "    state.steps.append(stage.ms)", f"    yield {rest_ms}"]
        folder.write("rest.py", own_games.game(*lines))
        table = folder.switch_on()
        table.pick("rest")
        table.choose(GO, GO)
        table.wait_until(lambda: hasattr(table.match.state(), "steps"))
        return table, table.match.state().steps

    with games_folder(tmp_path) as folder:
        yield started


def test_a_scene_is_resumed_only_when_its_rest_is_over_and_its_light_pulses_meanwhile(resting):
    table, steps = resting(2000)
    film = table.wait(5000)
    assert steps == [0, 2000, 4000]
    assert len({moment.leds[0] for moment in film}) > 20


def test_a_scene_that_asks_for_no_rest_has_every_frame(resting):
    table, steps = resting(None)
    table.wait(1000)
    assert steps == list(range(0, 1001, FRAME_MS))


def test_a_press_ends_the_rest_and_noise_does_not(resting):
    table, steps = resting(60_000)
    table.wait(1000)
    table.step(1, 1 << 4)
    table.wait(1000)
    assert steps == [0]
    table.press(4)
    assert steps[-1] == table.console.back.stage.ms > 2000


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_built_in_game_wakes_at_most_twice_a_second_at_its_first_question(game_id):
    """So often, things that share a light take turns."""
    table = seated(game_id, [PERSON, PERSON])
    table.wait(15_000)
    calm = []
    for _ in range(5000 // FRAME_MS):
        table.step(FRAME_MS)
        calm.append(table.console.calm)
    assert calm.count(False) <= 10
