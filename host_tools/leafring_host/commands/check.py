"""`leafring check`."""

from itertools import chain
from pathlib import Path

import click

from leafring_host.commands.options import PATH
from leafring_host.terminal.quoting import amount, printable


@click.command(short_help="Test your own folder, and play its games.")
@click.argument("folder", metavar="DIR", type=PATH)
def check(folder: Path) -> None:
    """Test the folder DIR, which the command `new` has made.

    Each game must compile for the board, use nothing that MicroPython lacks, start, survive minutes
    of random presses, and resume from its saves. This runs the games' code on your computer. The
    exit status is 1 if anything is to be mended.
    """
    from leafring_host.own_folder import OwnFolder, checking, portability
    from leafring_host.own_folder.strays import strays

    own, faults = OwnFolder.at(folder), 0
    unread = [checking.Report("the files' places", found)] if (found := list(strays(own))) else []
    for report in chain(unread, checking.reports(own)):
        verdict = click.style("FAULT", fg="red") if report.faults else click.style("ok", fg="green")
        click.echo(f"{verdict} {printable(report.subject)}")
        for line in "\n".join(report.faults).splitlines():
            click.echo(f"  {printable(line)}")
        faults += len(report.faults)
    if own.game_sources():
        click.echo(f"\n{portability.UNTOLD}")
    if faults:
        click.echo(f"\n{amount(faults, 'thing')} to mend.")
        raise SystemExit(1)
    click.echo("\nNothing to mend.")
