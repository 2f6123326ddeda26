"""What the firmware is told of each click, tap and key."""

import pytest

from leafring.apps.controls import GAME_TILES
from leafring.board import GO

# Stands between the page and the real firmware, and notes down every step.
LISTENER = """
import { loadFirmware as loadReal } from "./firmware.js?real";
export * from "./firmware.js?real";
window.steps = [];
export async function loadFirmware() {
    const powerOn = await loadReal();
    return () => {
        const board = powerOn();
        return { ...board, step: (...input) => (steps.push(input[0]), board.step(...input)) };
    };
}
"""
BRIEF_PRESSES = {
    "mouse": lambda visitor: visitor.page.mouse.click(*visitor.centre(6)),
    "touch": lambda visitor: visitor.page.touchscreen.tap(*visitor.centre(6)),
    "key": lambda visitor: visitor.page.keyboard.press("Digit6"),
    "space": lambda visitor: visitor.button(6).press("Space"),
    "screen reader": lambda visitor: visitor.button(6).evaluate("button => button.click()"),
}


@pytest.fixture
def visitor(new_visitor, site_url):
    visitor = new_visitor(size=(640, 360))
    visitor.page.route(
        "**/firmware.js", lambda route: route.fulfill(body=LISTENER, content_type="text/javascript")
    )
    visitor.open(site_url)
    return visitor


def contacts(visitor):
    """Each contact that has opened since the last call: its button, and how long it was held."""
    closed_ms, found = {}, []
    for elapsed_ms, pressed, held in visitor.page.evaluate("steps.splice(0)"):
        for button in range(GO + 1):
            if pressed >> button & 1:
                assert held >> button & 1
                closed_ms[button] = 0
            elif held >> button & 1:
                closed_ms[button] += elapsed_ms
            elif button in closed_ms:
                found.append((button, closed_ms.pop(button)))
    return found


def test_the_briefest_press_is_held_for_40_ms_however_far_apart_the_frames_are(visitor):
    visitor.choose(GAME_TILES[2], GO)  # To a lap's seats, where each fruit takes the other's place.
    for name, press in BRIEF_PRESSES.items():
        for frame_ms, frames in ((16, 20), (200, 2), (5000, 1)):
            visitor.choose(0)
            contacts(visitor)
            assert visitor.says("seated person Raspberry")
            press(visitor)
            visitor.wait(frames * frame_ms, frame_ms)
            assert contacts(visitor) == [(6, 40)], (name, frame_ms)
            visitor.wait(1000)
            assert visitor.says("seated person Gooseberry"), (name, frame_ms)
        assert visitor.page.locator("button.down").count() == 0


def test_a_longer_press_lasts_as_long_as_its_last_finger_and_no_time_is_lost(visitor):
    keyboard = visitor.page.keyboard
    keyboard.down("Digit6")
    visitor.wait(70)
    keyboard.down("Numpad6")
    keyboard.up("Digit6")
    visitor.wait(30)
    keyboard.up("Numpad6")
    keyboard.press("Digit3")
    visitor.wait(200)
    assert sum(step[0] for step in visitor.page.evaluate("steps")) == 300
    assert contacts(visitor) == [(6, 100), (3, 40)]


def test_a_second_click_cuts_no_press_short_and_a_lost_focus_leaves_no_key_stuck(visitor):
    keyboard = visitor.page.keyboard
    keyboard.press("Digit6")
    visitor.wait(20)
    keyboard.down("Digit6")
    visitor.page.evaluate("dispatchEvent(new Event('blur'))")
    visitor.wait(200)
    assert contacts(visitor) == [(6, 60)]


def test_a_held_key_does_not_repeat_and_the_browsers_own_shortcuts_press_nothing(visitor):
    keyboard = visitor.page.keyboard
    for _ in range(4):
        keyboard.down("6")  # All but the first are repeats.
        visitor.wait(100)
    keyboard.up("6")
    keyboard.press("Alt+g")
    visitor.page.mouse.click(*visitor.centre(GO), button="right")
    visitor.wait(200)
    assert contacts(visitor) == [(6, 400)]


def test_the_number_pad_is_the_clock_and_go_even_with_the_focus_on_a_tile(visitor):
    names = ["Add", *"1234567890", "Subtract", "Enter"]
    visitor.button(3).focus()
    for name in names:  # Playwright has Num Lock off, so that 2, 4, 6 and 8 are also arrows.
        visitor.page.keyboard.press(f"Numpad{name}")
        visitor.wait(200)
    assert [button for button, _ in contacts(visitor)] == list(range(GO + 1))


def test_other_keyboards(visitor):
    for name, key, code, buttons in (
        ("Num Lock", "6", "Numpad6", [6]),
        ("Russian", "п", "KeyG", [GO]),
        ("Dvorak's G", "g", "KeyU", [GO]),
        ("Dvorak's I", "i", "KeyG", []),
        ("German equals", "=", "Digit0", [0]),
        ("German minus", "-", "Slash", [11]),
    ):
        for event in ("keydown", "keyup"):
            visitor.page.dispatch_event("body", event, {"key": key, "code": code})
        visitor.wait(200)
        assert [button for button, _ in contacts(visitor)] == buttons, name
