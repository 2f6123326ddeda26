"""Finds what is wrong with a board, and says how to mend it."""

from collections.abc import Iterator

from leafring import VERSION
from leafring.settings import FILE as SETTINGS_FILE
from leafring.storage import crash_log, saves, settings_file
from leafring_host import firmware, games, saved
from leafring_host.device import own_games, saved_games, wiring_checkup, words_checkup
from leafring_host.device.calls import call, fingerprint
from leafring_host.device.inventory import SOURCE_ROOT, Inventory, Survey, free_blocks
from leafring_host.device.link import Link
from leafring_host.device.room import LEAST_FREE_BLOCKS
from leafring_host.device.verdicts import FLASH, Finding, Verdict, some
from leafring_host.packing import bundle
from leafring_host.packing.storage import BLOCK_KB
from leafring_host.terminal.programs import LEAFRING, MPREMOTE
from leafring_host.terminal.quoting import listed
from leafring_host.user_files import settings_text

_CRASH_LIMIT_BYTES = 4096


def examine(link: Link, compiled: dict[str, bytes]) -> Iterator[Finding]:
    """`compiled` is what `flash` would install."""
    yield Finding(Verdict.FINE, "Runtime", f"MicroPython {link.version} on {link.machine}")
    yield from _files(link, compiled)
    settings_data, crash = link.read(
        {
            SETTINGS_FILE: settings_file.LIMIT_BYTES + 1,
            crash_log.FILE: _CRASH_LIMIT_BYTES,
        }
    )
    yield from _settings(settings_data, link)
    own = own_games.checksums(link)
    yield from own_games.findings(link, own)
    with own_games.stood_in_for(list(own)):
        yield from _saves(link)
    settings = settings_file.read(settings_data, link.machine)[0]
    yield words_checkup.language(link, settings)
    yield from words_checkup.voice(link, settings)
    yield from wiring_checkup.examine(link, settings)
    yield _crash(crash)


def _files(link: Link, compiled: dict[str, bytes]) -> Iterator[Finding]:
    board = Inventory(link, compiled)
    if SOURCE_ROOT in board.present:
        yield _plain_copy(board.present)
    elif bundle.PATH in board.present:
        yield _firmware(board.present, compiled, "compiled")
        if unused := [path for path in board.stale if path.endswith(".py")]:
            text = f"The compiled code runs, so nothing reads {some(unused)}."
            remedy = (
                f"Make changes on the computer, and run `{LEAFRING} flash`, which removes these."
            )
            yield Finding(Verdict.NOTE, "Files", text, remedy)
    else:
        yield Finding(Verdict.FAULT, "Files", "leafring is not on the board.", FLASH)
    if board.drafts:
        yield Finding(Verdict.FAULT, "Files", "An update was cut short.", FLASH)
    if board.somebodys:
        text = f"Not leafring's, and kept by every update: {some(board.somebodys)}."
        yield Finding(Verdict.NOTE, "Files", text)
    if link.read({f"firmware/{SOURCE_ROOT}": 1}) != [b""]:
        text = "firmware/ holds a copy that never runs. An mpremote older than 1.24 puts it there."
        remedy = f"Update mpremote, and then remove the copy:\n  {MPREMOTE} rm -r :firmware + reset"
        yield Finding(Verdict.NOTE, "Files", text, remedy)
    if "boot.py" in link.names:
        remedy = "If the board starts slowly or not at all, move it away."
        yield Finding(Verdict.NOTE, "Files", "boot.py is not leafring's, and runs first.", remedy)
    if (free := free_blocks(link)) < LEAST_FREE_BLOCKS:
        text = f"The flash is full ({BLOCK_KB * free} kB are free), so games may not be saved."
        remedy = (
            f"Run `{LEAFRING} flash`, which clears leafring's stale files, "
            f"or remove files of your own with `{MPREMOTE} rm`."
        )
        yield Finding(Verdict.FAULT, "Files", text, remedy)


def _plain_copy(present: Survey) -> Finding:
    if present[SOURCE_ROOT] == fingerprint(b""):
        text = f"{SOURCE_ROOT} is empty, as `{MPREMOTE} edit` leaves it, and hides leafring's code."
        return Finding(Verdict.FAULT, "Files", text, FLASH)
    sources = firmware.sources()
    folders = [path for path, mark in present.items() if not mark]
    if hiding := [folder for folder in folders if f"{folder}.py" in sources]:
        text = f"A folder hides the module of its name: {some(hiding)}."
        return Finding(Verdict.FAULT, "Files", text, FLASH)
    return _firmware(present, sources, "as source")


def _firmware(present: Survey, wanted: dict[str, bytes], form: str) -> Finding:
    missing = [path for path in wanted if path not in present]
    different = [p for p in wanted if p in present and present[p] != fingerprint(wanted[p])]
    faults = [
        f"{what}: {some(paths)}."
        for what, paths in (
            ("Missing", missing),
            (f"Damaged, edited or not of leafring {VERSION}", different),
        )
        if paths
    ]
    if faults:
        return Finding(Verdict.FAULT, "Files", "\n".join(faults), FLASH)
    return Finding(Verdict.FINE, "Files", f"leafring {VERSION}, {form}, all {len(wanted)} intact")


def _settings(data: bytes, link: Link) -> Iterator[Finding]:
    faults = settings_text.faults(data, link.machine, link.names)
    too_long = len(data) > settings_file.LIMIT_BYTES
    if too_long:
        faults += [f"The board reads only the first {settings_file.LIMIT_BYTES:,} bytes."]
    if faults:
        remedy = (
            f"Set a value with `{LEAFRING} config KEY VALUE`. To drop the faulty lines, run "
            f"`{LEAFRING} config --save FILE` and then `{LEAFRING} config --restore FILE`."
        )
        yield Finding(Verdict.FAULT, "Settings", "\n".join(faults), remedy)
    else:
        yield Finding(Verdict.FINE, "Settings", "every line is good" if data else "the defaults")


def _saves(link: Link) -> Iterator[Finding]:
    as_a_file = call("reading.read", f"/{saves.FOLDER}", 1)
    if saves.FOLDER in link.names and link.run(as_a_file) != [None]:
        text = f"The file {saves.FOLDER} is in the way of leafring's folder, so no game is saved."
        yield Finding(Verdict.FAULT, "Save", text, "Move it elsewhere with mpremote or Thonny.")
    _, matches, faults = saved_games.opened(saved_games.read(link, saved.names()))
    for name, fault in faults.items():
        text = f"{name} cannot be read whole: {fault}."
        remedy = (
            "The board plays on with what is still good, and puts the file aside at the next move. "
            "If a later leafring wrote it, flash that version first."
        )
        yield Finding(Verdict.FAULT, "Save", text, remedy)
    if titles := [games.load(game_id).title for game_id in matches]:
        verb = "are" if titles[1:] else "is"
        yield Finding(Verdict.FINE, "Save", f"{listed(titles)} {verb} under way")
    elif not faults:
        yield Finding(Verdict.FINE, "Save", "no game is under way")
    numbers = range(1, saves.MOST_KEPT + 1)
    homes = {saves.kept_name(name, number): name for name in saved.names() for number in numbers}
    present = {*link.names, *link.run(call("surveying.survey", "", [saves.FOLDER]))[0]}
    for kept_name, data in saved_games.read(
        link, [name for name in homes if name in present]
    ).items():
        if reason := saved_games.opened({homes[kept_name]: data}).faults.get(homes[kept_name]):
            text = f"A save could not be read, and was put aside as {kept_name}: {reason}."
            yield Finding(Verdict.FAULT, "Save", text, _keep_and_remove(kept_name))
        else:
            text = f"A save that could not be used at the time was put aside as {kept_name}."
            back = f"To go on with it:\n  {MPREMOTE} cp :{kept_name} :{homes[kept_name]} + reset"
            yield Finding(Verdict.NOTE, "Save", text, f"{back}\n{_keep_and_remove(kept_name)}")


def _crash(log: bytes) -> Finding:
    if not log.strip():
        return Finding(Verdict.FINE, "Crashes", "none is on record")
    lines = log.decode("ascii", "backslashreplace").strip().replace("\r\n", "\n")
    remedy = (
        "Mend the faults above, if any. Otherwise it is a bug in leafring: please report it.\n"
        + _keep_and_remove(crash_log.FILE)
    )
    return Finding(Verdict.FAULT, "Crashes", f"The last crash:\n{lines}", remedy)


def _keep_and_remove(name: str) -> str:
    return f"To keep the file and clear this:\n  {MPREMOTE} cp :{name} . + rm :{name} + reset"
