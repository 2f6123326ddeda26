"""Makes all that a release publishes, so that the workflow has only to upload it."""

import hashlib
import os
import re
import shutil
import tempfile
from pathlib import Path

import click

from leafring import VERSION
from leafring_dev import ROOT, wheel
from leafring_host import cli, ownership
from leafring_host.packing import runtime

CHANGELOG = ROOT / "CHANGELOG.md"

_LICENCES = ("LICENSE", "NOTICE.md")  # A UF2 holds MicroPython, whose notice must go with it.


def make(tag: str, folder: Path) -> None:
    """`folder` gets files/ and notes.md for the release's page, and site/ for a web host."""
    if tag != f"v{VERSION}":
        raise click.ClickException(
            f"This is version {VERSION}, so its tag is v{VERSION} and not {tag}. Change the tag, "
            "or VERSION in firmware/leafring/__init__.py."
        )
    if folder.exists():
        raise click.ClickException(f"{folder} exists already. Delete it, or give -o another name.")
    notes = _notes()
    if ownership.released() != ownership.with_this_release():
        raise click.ClickException(
            "Later updates would take this version's files for a family's. "
            "Run `python run.py dev released`, and commit the result."
        )
    if os.environ.get(runtime.VARIABLE):
        raise click.ClickException(
            f"A release holds only the official MicroPython. Unset {runtime.VARIABLE}."
        )
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:  # No half release is left.
        draft = Path(scratch, "release")
        _fill(draft / "files", draft / "site")
        (draft / "notes.md").write_text(notes, encoding="utf-8")
        draft.rename(folder)
    click.echo(f"leafring {VERSION} is in {folder}.")


def _notes() -> str:
    """This version's part of the changelog. On the release's page, its links need their tag."""
    section = rf"^## {re.escape(VERSION)}\n(.*?)(?=^## |\Z)"
    found = re.search(section, CHANGELOG.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    if not (found and found[1].strip()):
        raise click.ClickException(f'Say what is new in CHANGELOG.md, under "## {VERSION}".')
    tree = f"../../blob/v{VERSION}/"
    return re.sub(r"\]\((?!https?:|#)", f"]({tree}", found[1].strip()) + "\n"


def _fill(files: Path, site: Path) -> None:
    cli.main(["play", "--export", str(site), "--uf2"], standalone_mode=False)
    wheel.build(files)
    for path in [*site.glob("*.uf2"), *(ROOT / name for name in _LICENCES)]:
        shutil.copy(path, files)
    sums = [
        f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n"
        for path in sorted(files.iterdir())
    ]
    (files / "SHA256SUMS").write_text("".join(sums), encoding="utf-8", newline="\n")
