"""Browsers and web hosts that lack something, or have ways of their own."""

import pytest
from playwright.sync_api import expect

from leafring.board import GO


def advice(visitor, url):
    """The one message that takes the caption's place."""
    visitor.page.goto(url)
    alert = visitor.page.get_by_role("alert")
    expect(alert).to_be_visible()
    assert visitor.page.get_by_role("status").is_hidden()
    return alert.inner_text()


def test_a_browser_without_webassembly_is_told_so_and_not_to_reload(new_visitor, site_url):
    visitor = new_visitor()
    visitor.page.add_init_script("delete window.WebAssembly")
    words = advice(visitor, site_url)
    assert "needs WebAssembly" in words
    assert "another browser" in words
    assert "reload" not in words.lower()


def test_a_host_that_forbids_webassembly_is_named_as_a_cause(new_visitor, site_url, exported):
    visitor = new_visitor()
    policy = {"Content-Security-Policy": "script-src 'self'"}
    visitor.page.route(
        site_url, lambda route: route.fulfill(path=exported / "index.html", headers=policy)
    )
    assert "wasm-unsafe-eval" in advice(visitor, site_url)
    visitor.errors[:] = [error for error in visitor.errors if "WebAssembly" not in error]


@pytest.mark.parametrize("name", ["micropython.wasm", "firmware.json", "buttons.js"])
def test_a_file_that_is_missing_is_not_blamed_on_the_board(new_visitor, site_url, name):
    visitor = new_visitor()
    visitor.page.route(f"**/{name}", lambda route: route.fulfill(status=404))
    assert "every exported file" in advice(visitor, site_url)
    visitor.errors.clear()  # The browser reports the missing file too.


def test_a_browser_that_cannot_read_the_scripts_is_told_to_update(new_visitor, site_url):
    visitor = new_visitor()
    visitor.page.route(
        "**/buttons.js", lambda route: route.fulfill(body="a |> b", content_type="text/javascript")
    )
    assert "Update it" in advice(visitor, site_url)
    assert "SyntaxError" in visitor.errors.pop()


def test_an_ipad_is_asked_to_play_despite_its_silent_switch_unless_muted(new_visitor, site_url):
    """Chromium has no audio session, so this sees only what Safari would be asked."""
    visitor = new_visitor()
    page = visitor.page
    page.add_init_script("navigator.audioSession = { type: 'auto' }")
    visitor.open(site_url)
    visitor.tap(GO)
    assert page.evaluate("navigator.audioSession.type") == "playback"
    page.get_by_role("button", name="Sound").click()
    assert page.evaluate("navigator.audioSession.type") == "ambient"


def test_a_hidden_tab_lets_go_of_the_loudspeaker_and_takes_it_back(visitor):
    visitor.tap(GO)
    for hidden, state in ((False, "running"), (True, "suspended"), (False, "running")):
        visitor.set_hidden(hidden)
        assert any(visitor.page.evaluate("audio.state") == state for _ in range(2000))
