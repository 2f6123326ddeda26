"""What every game needs, and no more. Each failure is a sentence that says what to change."""

import codecs
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from leafring.api.lines import Saying
from leafring.api.stage import SPEAK
from leafring_host import games
from leafring_host.drawing import catalogue
from leafring_host.drawing.pictures import exists, near_names
from leafring_host.errors import UserError
from leafring_host.languages import lines
from leafring_host.own_folder import (
    GAMES,
    PICTURES,
    OwnFolder,
    loading,
    pictures,
    portability,
    room,
    trial,
    voice,
)
from leafring_host.own_folder.contents import Contents
from leafring_host.own_folder.use import in_use
from leafring_host.packing import compiler
from leafring_host.user_files import input_file

Spoken = dict[str, list[Saying]]  # What each game has given the voice to say, by its file.


class Report(NamedTuple):
    subject: str
    faults: list[str]


def reports(own: OwnFolder) -> Iterator[Report]:
    """The rest of the folder can be judged only when its games are known."""
    of_games: list[str] = []
    spoken: Spoken = {}
    for report in _game_reports(own, spoken):
        of_games += report.faults
        yield report
    if not of_games:
        yield Report("settings, pictures, words and voice", _other_faults(own, spoken))


def _other_faults(own: OwnFolder, spoken: Spoken) -> list[str]:
    try:
        with in_use(own):
            contents = Contents(own, None)
            code = contents.settings.language
            unspoken = voice.unspoken(own, contents.translations, code, spoken)
            return [*room.faults(contents.game_sources(), room.room_bytes()), *unspoken]
    except UserError as error:
        return [error.message]


def _game_reports(own: OwnFolder, spoken: Spoken) -> Iterator[Report]:
    if folder := own.part(GAMES):
        read = _source_faults(list(own.game_sources().values()))
        with loading.loaded(folder) as unloaded:
            for name in sorted({path.relative_to(folder).parts[0] for path in read} | {*unloaded}):
                parts = [path for path in read if path.is_relative_to(folder / name)]
                faults = [fault for path in parts for fault in read[path]]
                yield Report(f"{GAMES}/{name}", faults or _play_faults(own, name, unloaded, spoken))


def _play_faults(own: OwnFolder, name: str, unloaded: dict[str, str], spoken: Spoken) -> list[str]:
    if name in unloaded:
        return [f"The board cannot load it. {unloaded[name]}"]
    game = games.added.get(name.removesuffix(".py"))
    outcome = trial.trial(game) if game else trial.Outcome()
    if outcome.fault or not game:
        return [outcome.fault] if outcome.fault else []
    faults = list(_unsent(own, outcome.pictures))
    spoken[name] = list(outcome.spoken.values())
    if {each.line._key for each in spoken[name]} - {line._key for line in [SPEAK, *lines.every()]}:
        faults.append("It makes a spoken Line within a function. Move that to the top of the file.")
    return faults


def _unsent(own: OwnFolder, shown: set[str]) -> Iterator[str]:
    """Those pictures that a game has shown, and that would not reach the board."""
    in_folder = set(map(pictures.name_of, own.files(PICTURES)))
    written = {literal.text: f"{literal.place}: " for literal in pictures.literals(own)}
    for name in sorted(shown - catalogue.shipped()):
        if not (exists(name) or pictures.plain(name) in in_folder):
            fault = f"It shows {name!r}, and there is no such picture. {near_names(name)}"
            yield written.get(name, "") + fault.strip()
        elif name not in written:
            yield f"It shows {name!r}. Write that name out in full, or the board will lack it."


def _source_faults(paths: list[Path]) -> dict[Path, list[str]]:
    """What reading each file finds, with no need to run it."""
    faults: dict[Path, list[str]] = {path: [] for path in paths}
    sources, own_names = {}, set()
    for path in paths:
        try:
            sources[path] = _compiling_source(path)
            own_names |= portability.defined_in(sources[path])
        except (SyntaxError, UserError) as error:
            faults[path].append(_sentence(path, error))
    for path, source in sources.items():
        faults[path] += _encoding_faults(path, source)
        remarks = portability.remarks(source, own_names)
        faults[path] += [f"{path}, line {line}: {remark}" for line, remark in remarks]
    return faults


def _compiling_source(path: Path) -> str:
    source = input_file.decoded(path.read_bytes(), path)
    compile(source, path, "exec")
    compiler.compiled(str(path), source.encode(), path.name)
    return source


def _sentence(path: Path, error: SyntaxError | UserError) -> str:
    if isinstance(error, UserError):
        return error.message
    return f"{path}, line {error.lineno}: Python cannot read this line: {error.msg}."


def _encoding_faults(path: Path, source: str) -> Iterator[str]:
    if path.read_bytes().startswith(codecs.BOM_UTF8):
        yield f'{path} begins with a byte-order mark, which a board refuses. Save it as "UTF-8".'
    elif path.read_bytes().splitlines() != source.encode().splitlines():
        yield f"{path} is not UTF-8. Save it with that encoding."
