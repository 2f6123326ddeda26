"""Text to and from a computer, if there is one. Nothing here ever waits for it."""

import select
import sys

_input, _output = select.poll(), select.poll()
_input.register(sys.stdin, select.POLLIN)
_output.register(sys.stdout, select.POLLOUT)
_input.ipoll(0)  # Only the first allocates.


def tell(text: str) -> None:
    """Drops what the computer is not ready for. `print` would wait half a second for each line."""
    out = sys.stdout.buffer
    for byte in (text.rstrip("\n") + "\n").replace("\n", "\r\n").encode():
        if not _is_ready(_output):  # That promises room for only one byte.
            return
        out.write(bytes((byte,)))


def has_typed(key: str) -> bool:
    """Drops what was typed before it, and leaves what follows for the REPL."""
    while _is_ready(_input):
        if sys.stdin.buffer.read(1) == key.encode():
            return True
    return False


def _is_ready(poller: "select.poll") -> bool:
    for _ in poller.ipoll(0):  # Unlike `poll` and `any`, this allocates nothing.
        return True
    return False
