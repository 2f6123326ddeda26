"""The optional OLED, an SSD1306 or an SH1106, drawn and sent in slices between frames.

Each round sends everything: the set-up, the pixels, and the command to light up. Rounds repeat,
so a screen that lost its power or a few bits mends itself, even where nothing failed visibly.
"""

import gc
from time import ticks_add, ticks_diff, ticks_ms

from leafring.api.lines import Saying
from leafring.compat import TYPE_CHECKING, Iterator, const
from leafring.pico.chip import OLED_ADDRESSES
from leafring.pico.drivers.i2c import Bus
from leafring.settings import Settings
from leafring.storage.disk import Disk

if TYPE_CHECKING:
    from leafring.display.canvas import Canvas

_REPEAT_MS = const(2000)
_RETRY_MS = const(250)

# A round has two writes of set-up, and then for each page its address and its pixels.
_WIDTH = const(128)
_STRIDE = const(15)  # With its first byte, a write fills the controller's queue.
_PAGE_WRITES = const(1 + (_WIDTH + _STRIDE - 1) // _STRIDE)
_LAST_WRITE = const(2 + 8 * _PAGE_WRITES)

# A write's first byte says what the others are.
_COMMANDS = const(0x00)
_PIXELS = const(0x40)

_SET_UP = (
    b"\xa8\x3f"  # 64 rows,
    b"\xd3\x00\x40"  # not shifted or scrolled,
    b"\xda\x12"  # wired to alternate sides,
    b"\xa1\xc8"  # and upright with the pins at the top.
    b"\xa4\xa6"  # Show the memory, not inverted,
    b"\x81\xcf"  # and brightly.
)
# For each controller: its own set-up, and the column of its memory at which the glass begins.
_CONTROLLERS = {
    # Address by pages, as the SH1106 always does; charge pump on; precharge to suit the pump.
    "ssd1306": (b"\x20\x02\x8d\x14\xd9\xf1", 0),
    # Its pump is on from the start, and its memory is 132 wide. Precharge as it is at power-on.
    "sh1106": (b"\xd9\x22", 2),
}
_SET_PAGE = const(0xB0)
_SET_COLUMN_HIGH = const(0x10)  # The low four bits are a command by themselves.
_LIGHT_UP = b"\xaf"
_GO_DARK = b"\xae"


class Oled:
    """Call `show` after each frame, and `work` for as long as it is `busy` and there is time."""

    def __init__(self, settings: Settings, disk: Disk) -> None:
        self.busy = False
        self._bus = Bus(settings.oled_sda_pin, settings.oled_scl_pin)
        self._settings, self._disk = settings, disk
        self._set_up, column = _CONTROLLERS[settings.oled]
        self._page_address = bytearray((_SET_PAGE, column, _SET_COLUMN_HIGH))
        self._canvas: Canvas | None = None  # A board with no screen never spends the memory.
        self._sent = 0  # The writes of this round that have gone out.
        self._due_ms = ticks_ms()
        self._screen: Saying | None = None
        self._drawing: Iterator[None] | None = None
        self._is_lit = False
        for self._address in OLED_ADDRESSES:
            self._bus.connect(self._address)
            if self._bus.write_and_wait(_COMMANDS, _GO_DARK):
                self._load_canvas()
                break

    def show(self, screen: Saying) -> None:
        if screen is not self._screen:
            if self._canvas and self._code != self._settings.language:  # The menu has changed it.
                self._load_canvas()
            self._screen, self._is_lit = screen, bool(self._canvas and screen.line._heading)
            self._drawing = self._canvas.draw(screen) if self._canvas and self._is_lit else None
        elif self.busy or ticks_diff(self._due_ms, ticks_ms()) > 0:
            return
        self._sent = 0
        self.busy = True

    def work(self) -> bool:
        """Does one short slice. True where the next can follow at once."""
        arrived = self._bus.outcome()
        if arrived is None:
            return False
        if not arrived:
            self._address = OLED_ADDRESSES[self._address == OLED_ADDRESSES[0]]
            self._bus.connect(self._address)
            self._rest(_RETRY_MS)
        elif self._sent and not self._canvas:  # One has been plugged in since the start.
            self._load_canvas()
            gc.collect()
            self._rest(0)
        elif self._sent and self._drawing:  # Nothing is drawn for a screen that has gone.
            for _ in self._drawing:
                return True
            self._drawing = None
            return True
        elif self._sent <= _LAST_WRITE * self._is_lit:
            self._send(self._sent)
            self._sent += 1
        else:
            self._rest(_REPEAT_MS)
        return False

    def close(self) -> None:
        """Leaves the screen dark, since a picture that stands for days burns in."""
        self._bus.write_and_wait(_COMMANDS, _GO_DARK)

    def _send(self, number: int) -> None:
        page, part = (number - 2) // _PAGE_WRITES, (number - 2) % _PAGE_WRITES
        if not (self._canvas and self._is_lit):
            self._bus.write(_COMMANDS, _GO_DARK)
        elif number < 2:
            self._bus.write(_COMMANDS, self._set_up if number else _SET_UP)
        elif number == _LAST_WRITE:
            self._bus.write(_COMMANDS, _LIGHT_UP)
        elif part == 0:
            self._page_address[0] = _SET_PAGE + page
            self._bus.write(_COMMANDS, self._page_address)
        else:
            start, end = page * _WIDTH + (part - 1) * _STRIDE, (page + 1) * _WIDTH
            self._bus.write(_PIXELS, self._canvas.pixels, start, min(start + _STRIDE, end))

    def _load_canvas(self) -> None:
        from leafring.display.canvas import Canvas
        from leafring.display.picture_file import OWN_PATH, PictureFile
        from leafring.words import language, table

        code = self._code = self._settings.language
        words = table.of_language(code, self._disk)
        spoken = language.Language(code, words.entry) if words else language.ENGLISH
        self._canvas = Canvas(PictureFile("/" + OWN_PATH, PictureFile()), spoken)
        self._screen = None  # So that the next `show` draws.

    def _rest(self, ms: int) -> None:
        self.busy = False
        self._due_ms = ticks_add(ticks_ms(), ms)
