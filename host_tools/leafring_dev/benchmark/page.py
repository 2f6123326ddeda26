"""The figures of the page, in a real browser. Each time is the best of several."""

import contextlib
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from leafring_dev.benchmark.meter import LEAFRING
from leafring_dev.browser import launch

_TRIES = 5
_WATCH_MS = 2000
_SETTLE_MS = 2000  # Chromium draws a new window's own toolbar for about a second.

# Notes when the page asks for each frame, which it does once it has drawn the one before.
_FRAME_SCRIPT = """
window.askedMs = [];
const ask = requestAnimationFrame;
window.requestAnimationFrame = (draw) => (askedMs.push(performance.now()), ask(draw));
"""
# A frame counts once the page has been painted, and the firmware has drawn on it.
_FIRST_FRAME_SCRIPT = """() => {
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    return askedMs.length && paint ? Math.max(askedMs[0], paint.startTime) : 0;
}"""


class Visit(NamedTuple):
    building_ms: float  # To the first frame, from the moment that `play` prints its address.
    built_ms: float  # The same, once it has built the site.
    frame_ms: float


def best_visit(env: dict[str, str], folder: Path | None) -> Visit:
    """To the page of a family's folder, if one is given."""
    command = [*LEAFRING, "play", "--no-browser", "--port", "0"]
    command += ["--from", str(folder)] if folder else []
    with sync_playwright() as playwright:
        browser = launch(playwright)
        visits = [_visit(browser, command, env) for _ in range(_TRIES)]
    return Visit(*map(min, *visits))


def _visit(browser: Browser, command: list[str], env: dict[str, str]) -> Visit:
    with contextlib.ExitStack() as server:
        with _new_window(browser) as page:
            url = server.enter_context(_playing(command, env))
            building_ms = _first_frame_ms(page, url)
        with _new_window(browser) as page:
            built_ms = _first_frame_ms(page, url)
            return Visit(building_ms, built_ms, _frame_ms(page))


@contextlib.contextmanager
def _playing(command: list[str], env: dict[str, str]) -> Iterator[str]:
    """The address of a new `leafring play`, as soon as that prints it."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as play:
        try:
            assert play.stdout
            [url] = re.findall(r"http://\S+", play.stdout.readline())
            yield url.partition("?")[0]  # As the tablet game, whichever build the folder names.
        finally:
            play.terminate()


@contextlib.contextmanager
def _new_window(browser: Browser) -> Iterator[Page]:
    """With an empty cache."""
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(_FRAME_SCRIPT)
        page.wait_for_timeout(_SETTLE_MS)
        yield page


def _first_frame_ms(page: Page, url: str) -> float:
    page.goto(url)
    return float(page.wait_for_function(_FIRST_FRAME_SCRIPT, polling=100).json_value())


def _frame_ms(page: Page) -> float:
    """The main thread's time for a frame, while a race waits with all its tiles aglow."""
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def reading() -> tuple[float, int]:
        metrics = tools.send("Performance.getMetrics")["metrics"]
        [seconds] = [each["value"] for each in metrics if each["name"] == "TaskDuration"]
        return 1000 * seconds, page.evaluate("askedMs.length")

    for _ in range(2):  # Into the seats, and into the race.
        page.keyboard.press("g")
        page.wait_for_timeout(_SETTLE_MS)
    page.locator(".tile.answer").first.wait_for(state="attached")
    ms_before, frames_before = reading()
    page.wait_for_timeout(_WATCH_MS)
    ms, frames = reading()
    return (ms - ms_before) / (frames - frames_before)
