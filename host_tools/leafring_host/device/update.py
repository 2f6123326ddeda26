"""Replaces the firmware on a board, so that a power cut leaves the old version or the new.

Each file is written as a draft, verified, and renamed into place. All the code is in one of them,
so its rename is the switch. Over a plain copy, the switch is the removal of its `__init__.py`.
Only where there is no room for both, as on a Pico W, does a plain copy go first.
The voice pack comes last, since a board plays without one.

A draft's name sorts next to that of its file. If the power goes in a rename between two blocks of
names, littlefs 2.11 hides the entry after the old name until the next write. With these names,
that is never one that the board needs in order to start.
"""

import contextlib
import itertools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from leafring.settings import FILE as SETTINGS_FILE
from leafring.words import OWN_FOLDER, VOICE_FILE
from leafring_host.device import family_files, room
from leafring_host.device.board_voice import Change
from leafring_host.device.calls import CHUNK_BYTES, Call, Fingerprint, call, fingerprint, putting
from leafring_host.device.inventory import KEPT_MAIN_DRAFT, SOURCE_ROOT, Inventory, free_blocks
from leafring_host.device.link import FlashFullError, InTheWayError, Link
from leafring_host.errors import UserError
from leafring_host.firmware import MAIN, folders_of
from leafring_host.ownership import DRAFT, is_familys
from leafring_host.terminal.progress import Report

Drafts = dict[str, tuple[str, Fingerprint]]  # What each becomes, and what it must hold.


@dataclass(frozen=True)
class Outcome:
    sent: int  # Files.
    removed: int
    kept: list[str]  # Somebody's own files among leafring's.
    kept_main_as: str  # The copy of somebody's own main.py, if there was one.
    sent_voice: bool
    removed_voice: bool  # To make room, from a board that has no use for it.
    is_full: bool  # It was so already, and there was nothing to send.
    had_older_icons: bool  # Its sheets were printed for another lobby.


def install(
    link: Link, files: Mapping[str, bytes], settings: bytes | None, voice: Change, report: Report
) -> Outcome:
    """Leaves the board with these files, and with no others of leafring's.

    `settings` is the new settings file, if it changes. Whatever of the family's this replaces is
    first copied to the computer.
    """
    if settings is not None:
        # It follows the language that it may name, and comes before the code, so that nothing
        # starts with another's wiring.
        languages = {path: files[path] for path in files if path.startswith(f"{OWN_FOLDER}/")}
        files = {**languages, SETTINGS_FILE: settings, **files}
    board = Inventory(link, files)
    _check_nothing_is_in_the_way(board, files)
    kept_as = _name_for_own_main(link, board.present.get(MAIN), files)
    free = free_blocks(link)
    going = room.to_remove_first(board, files, free)
    pack_goes = room.old_pack_must_go(board, files, voice, going, free)
    pack = voice.wanted if voice.is_needed or pack_goes else None

    at_risk = {path: mark for path, mark in board.familys_that_go().items() if path != MAIN}
    old = family_files.fetched(link, at_risk, report)
    if pack:
        old[VOICE_FILE] = family_files.read(link, report, VOICE_FILE)
    family_files.keep(old, files)

    if going or pack_goes:
        _run(link, _removing([*going, VOICE_FILE] if pack_goes else going), "Making room", report)
        free = free_blocks(link)
    if board.outdated:
        _replace_firmware(link, board, files, kept_as, free, report)
    rest = sorted((p for p in board.stale if p not in going), key=lambda path: path != SOURCE_ROOT)
    _run(link, _removing(rest), "Clearing up", report)
    if pack:
        drafts = {VOICE_FILE + DRAFT: (VOICE_FILE, fingerprint(pack))}
        _put(link, putting(f"/{VOICE_FILE}{DRAFT}", pack), drafts, "Uploading the voice", report)
    removed = sum(bool(board.present[path]) for path in board.stale)
    return Outcome(
        sent=sum(path != SETTINGS_FILE for path in board.outdated),
        removed=removed,
        kept=board.somebodys,
        kept_main_as=kept_as,
        sent_voice=bool(pack),
        removed_voice=pack_goes and not pack,
        had_older_icons=board.has_older_icons(),
        is_full=not board.outdated and free_blocks(link) < room.LEAST_FREE_BLOCKS,
    )


def _replace_firmware(
    link: Link,
    board: Inventory,
    files: Mapping[str, bytes],
    kept_as: str,
    free: int,
    report: Report,
) -> None:
    writing = [call("writing.make", f"/{folder}") for folder in board.missing_folders]
    drafts: Drafts = {}
    if kept_as and (own_main := board.present[MAIN]):
        writing.append(call("writing.copy", f"/{MAIN}", f"/{KEPT_MAIN_DRAFT}"))
        drafts[KEPT_MAIN_DRAFT] = kept_as, own_main
    for path in sorted(board.outdated, key=lambda path: path == MAIN):  # It needs all the others.
        writing += putting(f"/{path}{DRAFT}", files[path])
        drafts[path + DRAFT] = path, fingerprint(files[path])

    needed = room.to_write((size for _, (size, _) in drafts.values()), len(board.missing_folders))
    if free < needed:
        raise FlashFullError(f" ({free} blocks of 4 kB are free, and the update needs {needed})")
    _put(link, writing, drafts, "Uploading", report)


def _put(link: Link, writing: list[Call], drafts: Drafts, step: str, report: Report) -> None:
    """Writes the drafts, verifies them, and renames them into place."""
    marks = [mark for _, mark in drafts.values()]
    try:
        _run(link, writing, step, report)
        report("Verifying", 0, 0)
        if link.run(*(call("surveying.fingerprint", f"/{draft}") for draft in drafts)) != marks:
            raise UserError(
                "The files did not arrive intact, so the board keeps what it had. "
                "Try again, with another cable if it happens twice."
            )
        link.run(
            *(call("writing.rename", f"/{old}", f"/{new}") for old, (new, _) in drafts.items())
        )
    except UserError:
        with contextlib.suppress(UserError):  # The saves need the room.
            link.run(*_removing(drafts))
        raise


def _check_nothing_is_in_the_way(board: Inventory, files: Mapping[str, bytes]) -> None:
    """A file where leafring needs a folder, or a folder where it needs a file."""
    folders = {folder for path in files for folder in folders_of(path)}
    for path, mark in board.present.items():
        if path in (folders if mark else files):
            raise InTheWayError(path)


def _name_for_own_main(link: Link, mark: Fingerprint | None, files: Mapping[str, bytes]) -> str:
    """Empty where there is nothing to keep. Never that of an earlier copy of another file."""
    ours = files[MAIN]
    usual = map(fingerprint, (ours, ours.replace(b"\n", b"\r\n")))
    if mark is None or mark in usual or not is_familys(MAIN, *mark):
        return ""
    copies = [name for name in link.names if name.startswith("main-kept")]
    [earlier] = link.run(call("surveying.survey", "", copies))
    names = (f"main-kept-{n}.py" if n > 1 else "main-kept.py" for n in itertools.count(1))
    return next(name for name in names if name not in files and earlier.get(name, mark) == mark)


def _removing(paths: Iterable[str]) -> list[Call]:
    return [call("writing.remove", f"/{path}") for path in paths]


def _run(link: Link, calls: list[Call], step: str, report: Report) -> None:
    """In batches that the board has the memory for."""
    total, done = sum(len(each.code) for each in calls), 0
    batch: list[Call] = []
    for each in calls:
        batch.append(each)
        size = sum(len(each.code) for each in batch)
        if size >= CHUNK_BYTES or done + size == total:
            report(step, done, total)
            link.run(*batch)
            batch, done = [], done + size
