"""The page on small screens, and in large text."""

from itertools import product

import pytest

from leafring.board import BUTTON_COUNT, GO, LED_COUNT
from leafring_host.drawing import table
from page.fingers import start

PHONES = [(360, 740), (320, 568), (640, 360), (568, 320)]
TEXT_PERCENTS = (100, 200)

BUTTON_AT = """const buttons = [...document.querySelectorAll("#board button")];
const buttonAt = (x, y) => buttons.indexOf(document.elementFromPoint(x, y));"""
# Whether a circle of 44 px, somewhere on the line from a cap outwards, presses that button alone.
HOLDS_A_FINGERTIP = (
    "([button, [x, y], [dx, dy]]) => {"
    + BUTTON_AT
    + """
    const upTo = (count) => [...Array(count).keys()];
    return upTo(40).some((out) => [0, 8, 16, 22].every((radius) => upTo(24).every((turn) => {
        const [cos, sin] = [Math.cos(turn * Math.PI / 12), Math.sin(turn * Math.PI / 12)];
        return buttonAt(x + out * dx + radius * cos, y + out * dy + radius * sin) === button;
    })));
}"""
)
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("main *")]
    .filter((part) => part.checkVisibility() && [...part.childNodes].some((n) => n.data?.trim()))
    .map((part) => parseFloat(getComputedStyle(part).fontSize)))"""
STICKING_OUT = """() => [...document.querySelectorAll("header, .voice, .drawer")]
    .flatMap((part) => [part, ...part.querySelectorAll("*")])
    .filter((part) => part.getBoundingClientRect().right > innerWidth
        || part.scrollWidth > part.clientWidth + 1)
    .map((part) => part.outerHTML.slice(0, 60))"""


def lay_out(visitor, size, text_percent):
    """The text size is set as in the browser's settings, which media queries also go by."""
    page = visitor.page
    page.set_viewport_size({"width": size[0], "height": size[1]})
    if not hasattr(visitor, "tools"):
        visitor.tools = page.context.new_cdp_session(page)
    visitor.tools.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * text_percent // 100}})
    page.evaluate("scrollTo(0, 0)")
    font_size = page.evaluate("getComputedStyle(document.documentElement).fontSize")
    assert font_size == f"{16 * text_percent // 100}px"


def test_play_fills_every_screen_and_neither_drawer_moves_or_covers_the_caption(family):
    page = family.page
    start(family, "eggs", 6, 9)
    family.wait_for("roll")
    for size in (*PHONES, (768, 1024), (1024, 768), (1920, 1080)):
        lay_out(family, size, 100)
        board, caption = (page.locator(part).bounding_box() for part in ("#board", "#caption"))
        assert board["width"] >= 0.84 * min(size), size
        assert page.evaluate("document.documentElement.scrollHeight") <= size[1], size
        for open_drawer in (family.open_rules, family.open_settings):
            open_drawer()
            assert page.locator("#caption").bounding_box() == caption
            assert page.locator(".drawer:visible").bounding_box()["y"] > caption["y"] + 40
            assert page.evaluate(SMALLEST_TEXT) >= 14
        page.keyboard.press("Escape")
        assert page.evaluate(SMALLEST_TEXT) >= 14


def test_each_button_holds_a_fingertip_and_pointing_at_a_light_presses_none(visitor):
    page = visitor.page
    for text_percent, size in product(TEXT_PERCENTS, PHONES):
        lay_out(visitor, size, text_percent)
        page.locator("#board").scroll_into_view_if_needed()
        for button in range(BUTTON_COUNT):
            outwards = (0, 0) if button == GO else table.polar(1, table.tile_angle(button))
            where = [button, list(visitor.centre(button)), list(outwards)]
            assert page.evaluate(HOLDS_A_FINGERTIP, where), (size, button)
        for name in ("How to play", "Sound", "For grown-ups"):
            box = page.get_by_role("button", name=name).bounding_box()
            assert min(box["width"], box["height"]) >= 44

    lay_out(visitor, PHONES[0], 100)
    plate = page.locator(".plate").bounding_box()
    scale = plate["width"] / (2 * table.RADIUS)
    lights = [
        [plate["x"] + (x + table.RADIUS) * scale, plate["y"] + (y + table.RADIUS) * scale]
        for x, y in map(table.led_centre, range(LED_COUNT))
    ]
    pressed = page.evaluate(f"at => {{ {BUTTON_AT} return at.map(p => buttonAt(...p)) }}", lights)
    assert set(pressed) == {-1}


@pytest.mark.parametrize("language", ["en", "de"])
def test_nothing_overflows_in_any_guide_or_message(new_visitor, site_url, language):
    visitor = new_visitor(languages=[language])
    visitor.open(site_url)
    page = visitor.page
    page.locator("[role=alert], .drawer, .help > *").evaluate_all(
        "parts => parts.forEach(part => part.hidden = false)"
    )
    page.locator("#downloads").evaluate("details => details.open = true")
    for text_percent, size in product(TEXT_PERCENTS, (*PHONES, (1024, 768))):
        lay_out(visitor, size, text_percent)
        assert page.evaluate("document.documentElement.scrollWidth") <= size[0], size
        assert page.evaluate(STICKING_OUT) == [], (size, text_percent)
        assert page.locator("#elsewhere").evaluate("box => box.scrollHeight <= box.clientHeight")


def test_the_warning_that_nothing_is_saved_is_in_view_on_a_phone(visitor):
    visitor.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error(); }; }")
    visitor.start_game()
    for size in PHONES:
        lay_out(visitor, size, 100)
        box = visitor.page.locator("#unsaved").bounding_box()
        assert 0 <= box["y"] <= size[1] - box["height"], size
