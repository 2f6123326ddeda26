"""`python run.py test`, `lint` and `dev`."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

import click

from leafring_dev import ROOT

TOOLS = {
    "hardware": "Make the tables, drawings, circuit board and case in hardware/.",
    "filmstrip": "Draw the lights through a whole game, into build/.",
    "reference": "Write the table of settings into docs/settings.md.",
    "mip": "List the firmware's files in package.json, for `mpremote mip install`.",
    "released": "Note this version's files, so that later updates know them as leafring's.",
    "wear": "Count the flash erases of many games, and work out the flash's life.",
    "benchmark": "Measure the firmware's speed on the emulated chip, and the computer's tools.",
    "benchmark.computer": "Only time the commands and the page.",
    "simulate": "Measure fairness and game length with simulated people.",
    "blind_test": "Photograph every question with no words, or mark a reviewer's answers.",
    "recogniser": "Let a speech recogniser hear the English voice pack, and count what it gets.",
    "manual": "Write the players' manual and its pictures, into docs/.",
    "pythons": "Install the wheel on the oldest and the newest Python, and try it there.",
    "animation": "Record the README's animation from the virtual board.",
}


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
def main() -> None:
    """The maintainers' tools."""


@main.command(context_settings={"ignore_unknown_options": True})
@click.option("--chip", is_flag=True, help="Run the tests on the emulated chip instead.")
@click.argument("pytest_arguments", nargs=-1, type=click.UNPROCESSED)
def test(chip: bool, pytest_arguments: tuple[str, ...]) -> None:
    """Run the tests. Other arguments go to pytest."""
    suite = ["-o", "testpaths=tests/chip"] if chip else ["--ignore=tests/chip"]
    pytest = [sys.executable, "-m", "pytest", "-n", "auto", "--maxprocesses=4", "--dist=worksteal"]
    sys.exit(subprocess.call([*pytest, *suite, *pytest_arguments], cwd=ROOT))


@main.command()
def lint() -> None:
    """Check the style and the types of all the code."""
    from leafring_dev.lint import failures

    if failed := failures():
        raise click.ClickException(f"These checks failed: {', '.join(failed)}.")


@main.command()
@click.argument("tag")
@click.option("-o", "--output", type=click.Path(path_type=Path), default="dist", show_default=True)
def release(tag: str, output: Path) -> None:
    """Make a tag's wheel, UF2 files and site, and publish nothing."""
    from leafring_dev.release import make

    make(tag, output)


for _name, _help in TOOLS.items():
    main.add_command(
        click.Command(
            _name,
            help=_help,
            callback=lambda name=_name: import_module(f"leafring_dev.{name}").main(),
        )
    )

if __name__ == "__main__":
    main(prog_name="python run.py dev")
