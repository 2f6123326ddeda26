"""Touch, mouse and keyboard."""

import contextlib

import pytest
from playwright.sync_api import expect

from leafring.board import FRAME_MS, GO, TILE_COUNT

OUTLINE = "cap => getComputedStyle(cap).outline"
JOINED = "seated person Gooseberry person Raspberry person Blueberry"


@contextlib.contextmanager
def by_mouse(visitor, button):
    visitor.page.mouse.move(*visitor.centre(button))
    visitor.page.mouse.down()
    yield
    visitor.page.mouse.move(1, 1)  # A hand slips off before it lets go.
    visitor.page.mouse.up()


@contextlib.contextmanager
def by_touch(visitor, button):
    screen = visitor.page.context.new_cdp_session(visitor.page)
    x, y = visitor.centre(button)
    for kind, drift in (("touchStart", 0), ("touchMove", 20), ("touchMove", 40)):
        finger = {"x": x, "y": y - drift}
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    yield
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@contextlib.contextmanager
def by_keyboard(visitor, button):
    visitor.button(button).focus()
    visitor.page.keyboard.down("Space")
    yield
    visitor.page.keyboard.up("Space")


def wait_for_the_seats(visitor):
    """They take a few frames to tell of a change."""
    visitor.wait(6 * FRAME_MS, FRAME_MS)


def sunk(visitor):
    return visitor.page.locator("button.down").count()


@pytest.mark.parametrize("hold", [by_mouse, by_touch, by_keyboard])
def test_a_long_press_is_one_press_and_holding_go_leaves_the_game(visitor, hold):
    visitor.choose(GO)
    with hold(visitor, 6):
        wait_for_the_seats(visitor)
        assert visitor.says(JOINED)
        assert sunk(visitor) == 1
        visitor.wait(600)
    visitor.wait(600)
    assert visitor.says(JOINED)
    assert sunk(visitor) == 0

    visitor.tap(GO)
    visitor.wait_for("find")
    with hold(visitor, GO):
        visitor.wait(3200)
    assert visitor.says("waiting")


def test_the_keyboard_alone_reaches_every_button_with_the_focus_in_sight(visitor):
    page = visitor.page
    page.get_by_role("button", name="For grown-ups").focus()  # The last button before the board.
    for button in range(GO + 1):
        page.keyboard.press("Tab")
        outline = visitor.button(button).locator(".cap").evaluate(OUTLINE)
        assert "dashed" in outline
    page.keyboard.press("Enter")
    visitor.wait(600)

    for _ in range(1 + TILE_COUNT // 2):
        page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    wait_for_the_seats(visitor)
    assert visitor.says(JOINED)
    visitor.wait(400)
    page.keyboard.press("Digit1")
    wait_for_the_seats(visitor)
    assert visitor.says("seated person Gooseberry helped Raspberry person Blueberry")


def test_quick_taps_and_slips_neither_zoom_nor_scroll_a_phone(new_visitor, site_url):
    visitor = new_visitor(size=(360, 640), is_mobile=True)
    visitor.open(site_url)
    screen = visitor.page.context.new_cdp_session(visitor.page)
    x, y = visitor.centre(4)
    touch = {"x": x, "y": y, "gestureSourceType": "touch"}
    screen.send("Input.synthesizeTapGesture", {**touch, "tapCount": 2})
    with by_touch(visitor, 6):
        pass
    visitor.page.screenshot()  # Waits for the browser to draw what came of it.
    assert visitor.page.evaluate("[visualViewport.scale, visualViewport.pageTop]") == [1, 0]
    expect(visitor.button(4)).to_have_css("touch-action", "none")

    visitor.wait(600)
    visitor.page.touchscreen.tap(*visitor.centre(GO))
    visitor.wait(600)
    visitor.page.touchscreen.tap(*visitor.centre(6))
    wait_for_the_seats(visitor)
    assert visitor.says(JOINED)
