"""`leafring doctor`."""

import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from leafring_host.commands.options import device_option
from leafring_host.errors import UserError
from leafring_host.terminal.quoting import amount, printable

if TYPE_CHECKING:
    from leafring_host.device.verdicts import Finding

_COLOURS = {"ok": "green", "note": "yellow", "FAULT": "red"}
_INDENT = " " * 17
_NARROWEST = 40


@click.command(short_help="Find what is wrong with a board, and how to mend it.")
@device_option
def doctor(device: str | None) -> None:
    """Find what is wrong with a board, and say how to mend it.

    Checks the port, MicroPython, the files, the settings, your own games, the save, the language,
    the voice, the lights' wires, the buttons, the OLED and the last crash, and changes nothing. The
    exit status is 1 if there is a fault.
    """
    from leafring_host.device.verdicts import Verdict

    faults = 0
    for finding in list(_examined(device)):  # The board plays again before anything is printed.
        _show(finding)
        faults += finding.verdict is Verdict.FAULT
    if faults:
        click.echo(f"\n{amount(faults, 'fault')} found.")
        raise SystemExit(1)
    click.echo(
        "\nNo fault found. A light or a button may still have a loose or swapped wire.\n"
        "The self-test finds a loose one, and learns any order of the buttons and the lights.\n"
        "To start it, hold any button while you plug the board in, and let go."
    )


def _examined(device: str | None) -> Iterator["Finding"]:
    from leafring_host.device import discovery
    from leafring_host.device.checkup import examine
    from leafring_host.device.link import connected
    from leafring_host.device.verdicts import Finding, Verdict
    from leafring_host.packing import board_files

    try:
        port, compiled = discovery.port(device), board_files.build()
        with connected(port) as link:
            yield Finding(Verdict.FINE, "Port", link.port)
            yield from examine(link, compiled)
    except UserError as error:
        yield Finding(Verdict.FAULT, "Board", error.message)


def _show(finding: "Finding") -> None:
    verdict = finding.verdict.value
    words = "\n  ".join([finding.text, *finding.details])
    words += f"\nRemedy: {finding.remedy}" if finding.remedy else ""
    rows = [row for line in words.split("\n") for row in _wrapped(printable(line))]
    text = textwrap.indent("\n".join(rows), _INDENT).lstrip()
    click.echo(f"{click.style(f'{verdict:7}', fg=_COLOURS[verdict])}{finding.topic:10}{text}")


def _wrapped(line: str) -> list[str]:
    """A line that is set in stays whole: it is a command to copy, or part of a traceback."""
    from rich.console import Console

    terminal = Console()
    if not terminal.is_terminal or line.startswith(" "):
        return [line]
    width = max(terminal.width - len(_INDENT) - 1, _NARROWEST)
    return textwrap.wrap(line, width, break_long_words=False, break_on_hyphens=False)
