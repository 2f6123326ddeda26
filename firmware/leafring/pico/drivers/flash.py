"""Writes that Ctrl-C waits for.

MicroPython raises Ctrl-C from inside its flash driver. The file is then closed, and littlefs takes
whatever had been written for its whole new content.
"""

from time import sleep_ms

from micropython import kbd_intr

from leafring.pico.drivers import CTRL_C, NO_KEY, usb
from leafring.storage.disk import Flash


class UninterruptedFlash(Flash):
    def write(self, name: str, data: bytes) -> None:
        try:
            kbd_intr(NO_KEY)
            sleep_ms(0)  # Raises one that has come already.
            super().write(name, data)
        finally:
            kbd_intr(CTRL_C)
            if usb.has_typed(chr(CTRL_C)):
                raise KeyboardInterrupt
