"""Somebody at the virtual board, on a made-up clock, who knows only what the page shows."""

import contextlib
import io
import json
import threading
from collections.abc import Iterator

from PIL import Image
from playwright.sync_api import Locator, Page

from leafring.api.backstage import LEAVE_MS
from leafring.board import FIRST_BUTTON_LIGHT, FIRST_PATH_LIGHT, GO, LIGHT_COUNT
from leafring_dev.listener import Listener, Said, is_cued
from leafring_dev.table import TAP_MS
from leafring_host.virtual_board.server import listen

STRIDE_MS = 200  # Far fewer frames than a real browser draws, but the firmware loses no time.
_PATIENCE_MS = 20_000
_MENU_KEYS = ("Minus", "g")  # The gear's tile, and GO.

# Stands in for the browser's chance, so that a seed gives one deal.
_SEED_SCRIPT = "crypto.getRandomValues = (words) => words.fill({seed} << 2)"
# The page knows no time but these two. Playwright's own clock takes a round trip for each frame.
_CLOCK_SCRIPT = """{
    let nowMs = 0;
    const asked = [];
    performance.now = () => nowMs;
    window.requestAnimationFrame = (draw) => asked.push(draw);
    window.saidNow = () => document.getElementById("caption").dataset.said ?? "[]";
    window.passTime = async (ms, strideMs, whileSaid) => {
        const endMs = nowMs + ms;
        while (nowMs < endMs && (!whileSaid || saidNow() === whileSaid)) {
            nowMs = Math.min(nowMs + strideMs, endMs);
            for (const draw of asked.splice(0)) await draw(nowMs);
        }
        return endMs - nowMs;
    };
}"""
_LIGHTS_SCRIPT = """lamps => lamps.map(lamp => {
    const style = getComputedStyle(lamp);
    const seen = Number(style.getPropertyValue("--seen"));
    return [Number(lamp.dataset.light), style.color.match(/\\d+/g).map(Number), seen];
})"""
_BOX_SCRIPT = """selector => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return [x, y, width, height];
}"""
_SHEETS_SCRIPT = """board => Promise.all(
    [...board.querySelectorAll("img")].map((image) => image.decode().catch(() => 0))
)"""
_HIDING_SCRIPT = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
_BARE_STYLE = ":root, body { background: none } #board { box-shadow: none !important }"

# Each band's part of a frame.
RING = range(FIRST_PATH_LIGHT)
PATH = range(FIRST_PATH_LIGHT, FIRST_BUTTON_LIGHT)
BUTTONS = range(FIRST_BUTTON_LIGHT, LIGHT_COUNT)


@contextlib.contextmanager
def served_board() -> Iterator[str]:
    """The address of a virtual board of our own."""
    with listen(0) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


class Visitor(Listener):
    """Has `Table`'s `said`, `tap`, `wait` and `wait_for`, so the same players can use it."""

    def __init__(self, page: Page, seed: int | None = 1) -> None:
        self.page = page
        if seed is not None:
            page.add_init_script(_SEED_SCRIPT.format(seed=seed))
        page.add_init_script(_CLOCK_SCRIPT)

    def open(self, url: str, build: str | None = None) -> None:
        """`build` is a twin's, or "tablet". With none, the page keeps to its own choice."""
        self.page.goto(f"{url}?board={build}" if build else url)
        self.page.locator("#caption[data-said]").wait_for()
        self.wait_for_voice()
        self.wait_for_sheets()

    def wait_for_sheets(self) -> None:
        self.page.locator("#board").evaluate(_SHEETS_SCRIPT)

    def open_settings(self) -> None:
        self._open_drawer("#settings-handle")

    def open_rules(self) -> None:
        self._open_drawer("#rules-handle")

    def _open_drawer(self, selector: str) -> None:
        if (handle := self.page.locator(selector)).get_attribute("aria-expanded") == "false":
            handle.click()

    def set_hidden(self, hidden: bool) -> None:
        """A headless browser never hides a tab, so this tells the page what a real one would."""
        self.page.evaluate(_HIDING_SCRIPT, hidden)

    def wait_for_voice(self) -> str:
        """It loads in real time, behind the first frame. Returns "pack", "browser" or "none"."""
        settled = self.page.locator("[data-voice]:not([data-voice=sought])")
        return settled.get_attribute("data-voice") or ""

    @property
    def caption(self) -> str:
        return self.page.locator("#caption").inner_text()

    @property
    def said(self) -> Said:
        said: Said = json.loads(self.page.evaluate("saidNow()"))
        return said

    def lit(self, band: range = RING, at_least: float = 0.39) -> dict[int, tuple[int, ...]]:
        """The hue of each light of a band that looks at least so bright, from 0 to 1."""
        lamps = self.page.locator("[data-light]:not([hidden] *)").evaluate_all(_LIGHTS_SCRIPT)
        return {
            band.index(light): tuple(hue)
            for light, hue, seen in lamps
            if light in band and seen >= at_least
        }

    def photograph(self, screen: bool = False) -> Image.Image:
        """The board alone, on a clear ground. Without `screen`, one that has none."""
        self.page.mouse.move(0, 0)
        style = _BARE_STYLE + ("" if screen else "#screen { display: none }")
        box = self.page.locator("#board").bounding_box()
        shot = self.page.screenshot(clip=box, omit_background=True, style=style)
        return Image.open(io.BytesIO(shot))

    def button(self, button: int) -> Locator:
        return self.page.locator(f"[data-button='{button}']")

    def centre(self, button: int) -> tuple[float, float]:
        return self.centre_of(f"[data-button='{button}']")

    def centre_of(self, selector: str) -> tuple[float, float]:
        x, y, width, height = self.page.evaluate(_BOX_SCRIPT, selector)
        assert width, f"{selector} does not show."
        return x + width / 2, y + height / 2

    def tap(self, button: int) -> None:
        self.page.mouse.click(*self.centre(button))
        self.wait(TAP_MS)

    def choose(self, *buttons: int) -> None:
        """Taps each, as unhurried as the lobby wants."""
        for button in buttons:
            self.tap(button)
            self.wait(600)

    def hold(self, button: int, ms: int) -> None:
        self.page.mouse.move(*self.centre(button))
        self.page.mouse.down()
        self.wait(ms)
        self.page.mouse.up()
        self.wait(TAP_MS)

    def wait(self, ms: int, stride_ms: int = STRIDE_MS) -> None:
        self.page.evaluate(f"passTime({ms}, {stride_ms})")

    def wait_for(self, *cues: str) -> Said:
        left_ms = _PATIENCE_MS
        while not is_cued(said := self.said, *cues):
            if not left_ms:
                raise TimeoutError(f"The board keeps saying {said}, and none of {cues}.")
            left_ms = self.wait_for_news(left_ms)
        return said

    def wait_for_news(self, limit_ms: int = _PATIENCE_MS) -> int:
        """Until the board says something else. Returns what is left of the limit."""
        return int(self.page.evaluate(f"passTime({limit_ms}, {STRIDE_MS}, saidNow())"))

    def start_game(self, *joining_tiles: int) -> None:
        """From a new board's lobby to the first turn of the game that it offers."""
        self.choose(GO, *joining_tiles, GO)
        self.wait_for("find", "roll")
        self.wait(1600)

    def open_menu(self) -> None:
        """A twin's own. It takes two fingers, or these two keys."""
        for key in _MENU_KEYS:
            self.page.keyboard.down(key)
        self.wait_for("entry")
        for key in _MENU_KEYS:
            self.page.keyboard.up(key)
        self.wait(600)

    def leave_game(self) -> None:
        self.hold(GO, LEAVE_MS + 2 * STRIDE_MS)
        self.wait(1000)
