"""Several tabs and windows of one browser, and what the browser keeps for them."""

import pytest
from playwright.sync_api import TimeoutError as NoAnswerError
from playwright.sync_api import expect

from leafring.apps.controls import GAME_TILES
from leafring.board import GO
from leafring_dev.visitor import STRIDE_MS, Visitor
from leafring_host.virtual_board import Wishes
from leafring_host.virtual_board.build import build_site
from leafring_host.virtual_board.export import export
from support.own_folders import folder_with
from support.serving import static_host

TWO_COMPUTERS = (1, 1, 4, 4)
THIRD_PLAYER = 6  # With two, a miss in a stale tab could leave the very same save.

NOTE_WRITES = """
window.written = [];
const { setItem } = Storage.prototype;
Storage.prototype.setItem = function (name, text) {
    if (name !== "leafring.owner") written.push(name);
    setItem.call(this, name, text);
};
"""
FILL_STORAGE = """() => {
    for (let size = 1 << 23, name = 0; size; size >>= 1) {
        try { localStorage.setItem(name++, "x".repeat(size)); } catch {}
    }
}"""


class Tab(Visitor):
    """Time passes in every tab of its browser. All are in view, unless a test hides them."""

    def wait(self, ms, stride_ms=STRIDE_MS):
        for page in self.page.context.pages:
            page.evaluate(f"window.passTime?.({ms}, {stride_ms})")


@pytest.fixture
def new_tab(new_visitor, site_url):
    def open_one(beside=None, url=site_url):
        tab = new_visitor(size=(640, 360), kind=Tab)
        tab.page.add_init_script(NOTE_WRITES)
        tab.open(beside.page.url if beside else url)
        agree(tab, beside or tab)
        return tab

    return open_one


@pytest.fixture
def first(new_tab):
    return new_tab()


def stored(tab):
    return tab.page.evaluate("({...localStorage})")


def saved(tab):
    return {name: text for name, text in stored(tab).items() if name != "leafring.owner"}


def agree(*tabs):
    """Each tab has a process of its own, which hears of another's writes a moment later."""
    assert any(all(stored(tab) == stored(tabs[0]) for tab in tabs) for _ in range(500))


def writes(tab):
    return tab.page.evaluate("written.splice(0)")


def waits(tab):
    return tab.page.get_by_text("The game is in another window").is_visible()


def pass_the_turn(tab):
    """Flips until the next hedgehog is to move, and returns the caption that says so."""
    before = tab.caption
    for _ in range(5):
        tab.tap(4)
        tab.wait(4400)
        if tab.caption != before:
            return tab.caption
    pytest.fail("The turn did not pass.")


@pytest.mark.parametrize("closed", [True, False], ids=["closed", "side by side"])
def test_a_press_in_a_stale_tab_catches_it_up_and_makes_no_move(first, new_tab, closed):
    first.start_game(THIRD_PLAYER)
    second = new_tab(beside=first)
    second.wait(4400)
    pass_the_turn(second)
    turn = pass_the_turn(second)
    progress = saved(second)
    agree(second, first)
    assert waits(first)
    if closed:
        second.page.close()

    first.tap(7)
    first.wait(4400)
    assert (first.caption, saved(first), waits(first)) == (turn, progress, False)
    first.tap(7)
    first.wait(200)
    assert saved(first) != progress


def test_of_two_windows_full_of_computers_only_one_plays(first, new_tab):
    for button in (GO, *TWO_COMPUTERS, GO):
        first.tap(button)
        first.wait(600)
    second = new_tab(beside=first)
    for playing, waiting in ((second, first), (first, second)):
        writes(playing), writes(waiting)
        playing.wait(6000)
        assert (waits(playing), waits(waiting)) == (False, True)
        assert writes(playing)
        assert not writes(waiting)
        agree(playing, waiting)
        waiting.tap(GO)
        agree(waiting, playing)


def test_a_tab_that_comes_to_the_front_catches_up_unasked(first, new_tab):
    first.start_game()
    first.set_hidden(True)
    second = new_tab(beside=first)
    second.wait(4400)
    turn = pass_the_turn(second)
    agree(second, first)

    first.set_hidden(False)
    agree(first, second)
    first.wait(4400)
    assert (first.caption, waits(first), waits(second)) == (turn, False, True)

    first.set_hidden(True)
    agree(first, second)
    second.wait(200)
    assert not waits(second)


def test_a_page_that_slept_through_every_event_still_catches_up(first):
    """As in the back-forward cache, or beside an older page that claims no board."""
    first.start_game(THIRD_PLAYER)
    earlier, turn = saved(first), first.caption
    pass_the_turn(first)
    # A page gets no event for its own writes.
    first.page.evaluate(
        "files => { localStorage.clear(); Object.assign(localStorage, files) }", earlier
    )
    first.tap(7)
    first.wait(4400)
    assert (first.caption, saved(first)) == (turn, earlier)


def test_a_change_to_any_of_the_boards_files_is_noticed(first):
    first.tap(GO)
    first.wait(600)
    seats = first.caption
    first.page.evaluate("import('./storage.js').then(({load}) => load('saves/new-kind'))")
    first.page.evaluate("localStorage.setItem('leafring.muted', 'true')")
    first.wait(200)
    assert first.caption == seats
    first.page.evaluate("localStorage.setItem('leafring.saves/new-kind', '00')")
    first.wait(200)
    assert first.caption != seats


def test_a_switch_is_kept_and_is_the_same_in_every_tab(first, new_tab):
    first.open_settings()
    for name in ("Screen", "Sound"):
        first.page.get_by_role("button", name=name, pressed=True).click()
    second = new_tab(beside=first)
    assert second.page.locator("#screen").is_hidden()
    second.open_settings()
    for name in ("Screen", "Sound"):
        second.page.get_by_role("button", name=name, pressed=False).click()
        expect(first.page.get_by_role("button", name=name, pressed=True)).to_be_visible()
    assert first.page.locator("#screen").is_visible()


def test_a_setting_changed_in_a_stale_tab_costs_neither_the_game_nor_a_setting(first, new_tab):
    first.start_game(THIRD_PLAYER)
    second = new_tab(beside=first)
    second.wait(4400)
    for tab in (first, second):
        tab.open_settings()
    second.page.get_by_role("radio", name="Off").check()
    turn = pass_the_turn(second)
    agree(second, first)

    first.page.get_by_role("radio", name="Ring build").click()
    first.wait(4400)
    assert (first.caption, waits(first)) == (turn, False)
    for name in ("Off", "Ring build"):
        assert first.page.get_by_role("radio", name=name).is_checked()


def test_with_storage_full_the_page_says_so_and_play_goes_on(first):
    warning = first.page.get_by_text("not being saved")
    assert warning.is_hidden()
    first.page.evaluate(FILL_STORAGE)
    first.start_game()
    pass_the_turn(first)
    assert warning.is_visible()

    first.page.evaluate("localStorage.removeItem(1)")
    pass_the_turn(first)
    assert warning.is_hidden()


# It counts its starts, and the trial on the computer does not come upon its endless loop.
OWN_GAME = """import sys
from leafring.api import GO, Game

GAME = Game("Counting")
starts = []


def play(stage, match):
    state = match.state(presses=0)
    starts.append(1)
    while True:
        stage.say(f"Start {len(starts)}, press {state.presses}")
        yield from stage.wait(400)
        while state.presses == 2 and sys.implementation.name == "micropython":
            pass
        yield from stage.ask([GO])
        state.presses += 1
        match.save()
"""
TO_THE_OWN_GAME = [GAME_TILES[4]]
# Later, or the test would freeze with the tab.
PRESS_GO_AND_PLAY_ON = """void setTimeout(() => {
    document.querySelector("[data-button='12']").click();
    passTime(2000, 200);
})"""


@pytest.fixture(scope="module")
def makers_url(tmp_path_factory):
    folder = folder_with(tmp_path_factory.mktemp("mine"), {"games/counting.py": OWN_GAME})
    site = tmp_path_factory.mktemp("host") / "board"
    export(build_site(Wishes(folder=folder, faceplates=())), site)
    with static_host(site) as url:
        yield url


def test_a_makers_game_stays_when_the_page_catches_up_with_another_tab(new_tab, makers_url):
    first = new_tab(url=makers_url)
    first.start_game()
    first.leave_game()
    first.choose(*TO_THE_OWN_GAME, GO, GO)
    first.wait(2000)
    second = new_tab(beside=first)
    second.wait(1600)
    second.choose(GO)
    assert second.caption == "Start 1, press 1"

    agree(first, second)
    first.choose(0)
    first.wait(1000)

    assert first.caption == "Start 1, press 1"
    first.leave_game()
    assert first.says("waiting Counting")


def test_after_a_makers_game_has_frozen_a_tab_the_next_starts_in_the_lobby(new_tab, makers_url):
    first = new_tab(url=makers_url)
    first.choose(*TO_THE_OWN_GAME, GO, GO)
    first.wait(3000)
    first.choose(GO)
    first.wait(1000)
    first.page.evaluate(PRESS_GO_AND_PLAY_ON)
    with pytest.raises(NoAnswerError):  # noqa: PT012
        for _ in range(100):
            first.page.locator("#caption").inner_text(timeout=1500)
    first.page.close()

    first.page.context.route("**/mistake", lambda route: route.fulfill(), times=1)  # As `play`.
    second = new_tab(url=makers_url)

    assert second.says("faulty waiting Counting")
    assert "games/counting.py: it runs on and on" in second.caption
