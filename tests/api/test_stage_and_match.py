"""What the reference says of lights, time, questions and memory, in small games of a maker's."""

import pytest

from leafring.api import RED, ramp
from leafring.settings import Settings
from leafring_dev.table import Table, table_build
from support import light_checks
from support.disks import MemoryDisk
from support.games import settings_with
from support.own_games import await_caption, begun, caption, game

FOR_EVER = "yield from stage.wait(600_000)"


@pytest.fixture
def playing(add):
    def start(*lines, arguments="", **options):
        add({"try.py": game(*lines, FOR_EVER, arguments=arguments)})
        table = begun("try", **options)
        table.wait(1500)
        return table

    return start


def test_a_light_stays_or_pulses_while_the_game_waits(playing):
    lines = ("stage.ring.set(0, RED)", "stage.ring.set(1, RED, pulse=True)")
    film = playing(*lines, "stage.ring.set(2, RED, 100, pulse=20)").wait(3000)
    steady, soft, deep = ([moment.leds[led][0] for moment in film] for led in range(3))
    assert min(steady) == max(steady) == max(soft) == max(deep)
    assert min(steady) > 2 * min(soft) > 8 * min(deep)


def test_brighten_leaves_a_brighter_light_and_a_comet_trails_behind_its_head(playing):
    lines = ("stage.ring.fill(RED, 40)", "stage.ring.brighten(9, WHITE, 20)")
    now = playing(*lines, "stage.ring.comet(0, 1, WHITE)").now
    assert light_checks.whites(now) == {0, 23}
    assert light_checks.brightest(now, 1) == {0}
    assert light_checks.hue_gap(now.leds[9], RED) < 1


def test_a_copy_brings_the_lights_back_as_they_were(playing):
    lines = ("stage.ring.set(4, RED)", "kept = stage.ring.copy()", "stage.ring.fill(BLUE)")
    assert light_checks.lit(playing(*lines, "stage.ring.show(kept)").now) == {4}


@pytest.mark.parametrize(("build", "fitted", "lit"), [(Settings, False, 7), (table_build, True, 4)])
def test_a_leading_path_borrows_the_ring_only_where_there_is_no_path(playing, build, fitted, lit):
    lines = ("stage.ring.set(4, RED)", "stage.path.set(7, RED)", "stage.lead = stage.path")
    table = playing(*lines, "stage.say(str(stage.path.fitted))", settings=build())
    assert (caption(table), light_checks.lit(table.now)) == (str(fitted), {lit})


@pytest.mark.parametrize(("keep", "lit"), [(True, {0, 5}), (False, {0})])
def test_a_question_can_keep_the_other_buttons_lights(playing, keep, lit):
    lines = ("stage.buttons.set(5, RED)", f"yield from stage.ask([0], keep={keep})")
    assert light_checks.shining(playing(*lines, settings=table_build()).now.buttons) == lit


def test_what_runs_meanwhile_ends_with_its_question(playing):
    table = playing(
        "def count():",
        "    for second in range(99):",
        "        stage.say(str(second))",
        "        yield from stage.wait(1000)",
        "yield from stage.ask([0], meanwhile=count())",
    )
    await_caption(table, "3")
    table.tap(0)
    table.wait(5000)
    assert caption(table) == "3"


@pytest.mark.parametrize(("exact", "tenths"), [(True, 10), (False, 15)])
def test_an_exact_wait_ignores_the_pace(playing, exact, tenths):
    settings = settings_with(pace="slow")
    lines = (f"yield from stage.wait(1000, exact={exact})", "stage.say(str(stage.ms // 100))")
    table = playing(*lines, settings=settings)
    table.wait(1000)
    assert caption(table) == str(tenths)


def test_a_ramp_goes_evenly_and_rests_at_its_ends():
    assert [ramp(ms, 400, 100, 20) for ms in (-5, 0, 100, 400, 900)] == [100, 100, 80, 20, 20]


def test_a_line_shows_a_picture_under_another_name_and_gives_a_score_its_unit(playing):
    table = playing(
        "stage.say(Line('Go to the {0}', 'Go', 0), Picture('pond', BLUE, 'duck'))",
        "yield from stage.ask([0])",
        "return Score(3, Line('{0} {0:lap|laps} swum'))",
    )
    assert (caption(table), table.console.screen.pictures) == ("Go to the pond", ["duck"])
    table.tap(0)
    await_caption(table, "3 stars for 3 laps swum")


def test_a_win_bursts_from_the_light_that_the_game_names(playing):
    table = playing("yield from stage.ask([0])", "return Win(match.mover, at=9)")
    table.tap(0)
    table.wait_for("wins")
    assert light_checks.lit(table.wait(40)[-1], at_least=40) == {9}


def test_the_last_places_are_remembered_each_once(playing):
    lines = ("for place in (1, 2, 3, 4, 2): match.see(place)",)
    assert caption(playing(*lines, "stage.say(str(match.remembered(3)))")) == "[3, 4, 2]"


def test_a_hint_is_the_same_after_a_power_cut_and_another_after_a_move(playing):
    disk = MemoryDisk()
    table = playing(
        "while True:",
        "    stage.say(f'{match.moves} {match.hint_chance().below(9999)}')",
        "    yield from stage.ask([0])",
        "    match.save()",
        disk=disk,
    )
    before = caption(table).split()
    table.choose(0)
    again = Table(seed=2, disk=disk)
    again.wait(500)
    moves, hint = caption(again).split()
    assert caption(again) == caption(table)
    assert (before[0], moves, hint != before[1]) == ("0", "1", True)


def test_after_a_turn_has_passed_the_first_press_on_what_glows_counts(playing):
    lines = ("yield from stage.wait(1500)", "yield from match.next_turn()")
    lines += ("yield from stage.ask([0])", "stage.say('Got it')")
    table = playing(*lines, arguments="players=(2, 2)", settings=table_build())
    table.wait_until(lambda: light_checks.shining(table.now.buttons) == {0})
    table.tap(0)
    assert caption(table) == "Got it"


def test_a_question_still_waits_after_a_week_on_a_board_that_never_sleeps(playing):
    settings = settings_with(sleep_minutes=0)
    table = playing("stage.say(f'Got {(yield from stage.ask([3]))}')", settings=settings)
    table.console.back.stage._ms += 7 * 24 * 3_600_000  # Too many frames to step through.
    table.wait(1000)
    table.tap(3)
    assert caption(table) == "Got 3"
