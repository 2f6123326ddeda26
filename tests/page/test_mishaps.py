"""What browsers do to a page, and what makers do to the firmware."""

import shutil

from playwright.sync_api import expect

from leafring.apps.controls import GAME_TILES
from leafring.board import GO
from leafring.storage import saves
from leafring_host import saved
from support.saves import SAMPLES
from support.serving import play_with_firmware

HOUR_MS = 3_600_000
BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}
"""


def heard(visitor):
    """The notes since the last call, with 0 for silence."""
    return visitor.page.evaluate("heard.splice(0)")


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def test_sound_starts_with_the_first_press_and_can_be_muted(visitor, site_url):
    page = visitor.page
    visitor.wait(1000)
    assert page.evaluate("window.audio") is None
    visitor.tap(GO)
    assert heard(visitor)[0] > 0
    page.evaluate("audio.state == 'running' || new Promise(done => audio.onstatechange = done)")
    assert page.evaluate("audio.state") == "running"

    page.get_by_role("button", name="Sound", pressed=True).click()
    visitor.wait(600)
    visitor.tap(6)
    visitor.wait(600)
    assert heard(visitor) == [0]

    visitor.open(site_url)
    page.get_by_role("button", name="Sound", pressed=False).click()
    visitor.tap(GO)
    assert any(heard(visitor))


def test_a_tab_hidden_for_an_hour_goes_on_where_it_was_in_silence(visitor):
    visitor.start_game()
    visitor.tap(4)
    before = visitor.caption, visitor.lit()
    note = heard(visitor)[-1]
    assert note > 0

    visitor.set_hidden(True)
    visitor.wait(1000)
    visitor.wait(HOUR_MS, HOUR_MS)
    assert heard(visitor) == [0]

    visitor.set_hidden(False)
    visitor.wait(200)
    assert (visitor.caption, visitor.lit()) == before
    assert heard(visitor) == [note]
    visitor.wait_for("find")


def test_a_reload_goes_on_with_the_game(visitor):
    visitor.start_game(6)
    while not visitor.says("find Blueberry"):
        visitor.tap(4)
        visitor.wait(3400)
    before = visitor.caption, set(visitor.lit())
    visitor.page.reload()
    visitor.page.get_by_role("status").filter(has_text="Blueberry").wait_for()
    visitor.wait_for("find Blueberry")
    visitor.wait(1600)
    assert (visitor.caption, set(visitor.lit())) == before


def test_a_damaged_save_is_put_aside_and_the_board_starts(visitor, site_url):
    visitor.page.evaluate("localStorage.setItem('leafring.save.txt', 'no save')")
    visitor.open(site_url, "ring")
    assert visitor.caption.startswith("A save was damaged")
    visitor.start_game()
    kept = visitor.page.evaluate("localStorage.getItem('leafring.save-kept.txt')")
    assert bytes.fromhex(kept) == b"no save"


def test_a_save_of_the_first_release_opens_and_is_carried_over(visitor, site_url):
    old = (SAMPLES / "save-1-hunt.txt").read_bytes()
    visitor.page.evaluate("text => localStorage.setItem('leafring.save.txt', text)", old.hex())
    visitor.open(site_url)
    visitor.wait_for("stop")
    visitor.tap(GO)
    visitor.wait_for("walks Raspberry heart")
    stored = visitor.page.evaluate(
        "names => names.map(name => localStorage['leafring.' + name])", saved.names()
    )
    files = {
        name: bytes.fromhex(text or "") for name, text in zip(saved.names(), stored, strict=True)
    }
    progress = saved.read(files)
    assert files[saves.FILE].startswith(b"leafring save 2")
    assert (progress.match.moves, progress.match.position.hatched[0]) == (34, [2, 13])


def test_it_plays_with_storage_blocked(new_visitor, site_url):
    visitor = new_visitor()
    visitor.page.add_init_script(BLOCK_STORAGE)
    visitor.open(site_url)
    visitor.page.get_by_role("button", name="Sound").click()
    visitor.start_game()
    assert visitor.says("find Raspberry")
    assert not any(heard(visitor))


def test_opened_as_a_file_the_page_says_how_to_serve_it(new_visitor, exported):
    visitor = new_visitor()
    page = visitor.page
    page.goto((exported / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("python -m http.server")
    refused_preloads = ("blocked by CORS policy", "net::ERR_FAILED")
    visitor.errors[:] = [
        error for error in visitor.errors if not any(words in error for words in refused_preloads)
    ]


def test_a_makers_edits_show_on_reload_mistakes_included(new_visitor, serve, firmware_copy):
    visitor = new_visitor()
    page = visitor.page
    play = serve(play_with_firmware(firmware_copy))
    visitor.open(play.url)
    second = firmware_copy / "games" / "second"
    shutil.copytree(second.with_name("hedgehogs"), second)
    edit(second / "__init__.py", '"Hedgehog Race"', '"<b>Second</b>"')
    edit(firmware_copy / "games" / "__init__.py", '("hedgehogs",', '("hedgehogs", "second",')
    edit(second / "scene.py", "while not self._race.finished:", "while oops:")
    visitor.open(play.url)

    visitor.tap(GAME_TILES[1])
    assert visitor.says("game <b>Second</b>")
    visitor.open_rules()
    expect(page.get_by_role("heading", name="How to")).to_have_text("How to play <b>Second</b>")
    expect(page.locator("#board [data-game=second] img").first).to_be_visible()
    assert visitor.lit()

    printed = []
    page.on("console", lambda line: printed.append(line.text))
    visitor.wait(600)
    visitor.choose(GO, GO)
    visitor.wait_for("faulty")
    assert "second: NameError" in visitor.caption
    assert any("second/scene.py" in line for line in printed)

    edit(firmware_copy / "apps" / "lobby.py", "self._stuck = 0", "self._stuck = oops")
    page.evaluate("localStorage.clear()")
    page.goto(play.url)
    expect(page.get_by_role("alert")).to_contain_text("lobby.py")
    assert "NameError" in visitor.errors.pop()
