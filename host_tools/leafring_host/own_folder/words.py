"""A folder's languages. A file needs only what differs from leafring's own in its language."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import polib

from leafring.words.language import NAME, TEXT
from leafring_host import languages, screen_text
from leafring_host.drawing.pictures import did_you_mean, own_pictures
from leafring_host.languages import po_file
from leafring_host.languages.originals import Original, is_number, originals
from leafring_host.languages.po_file import Key
from leafring_host.languages.translation import OWN_NAME, Translation, judged
from leafring_host.own_folder import WORDS, OwnFolder, pictures, settings
from leafring_host.own_folder.use import in_use, refuse
from leafring_host.terminal.quoting import printable, shown


def translations(own: OwnFolder | None, given: Translation | None = None) -> dict[str, Translation]:
    """By their codes, with the one that `--language` gave. The folder must be in use."""
    found = {given.code: given} if given else {}
    if own is None:
        return found
    paths: dict[str, Path] = {}
    for path in _files(own):
        file = po_file.read(path)
        code = po_file.code_of(file, path)
        if (other := paths.setdefault(code, path)) != path:
            refuse([f"{shown(other)} and {shown(path)} are both in {code}. Keep one."])
        found[code] = _over(found.get(code) or shipped(code), file, path, _names(own))
    return found


def in_force(own: OwnFolder | None, given: Translation | None) -> Translation:
    """The language that `--language` gave, or else the settings', with the folder's words."""
    code = given.code if given else settings.read(own).language
    return translations(own, given).get(code) or languages.load(code)


def shipped(code: str) -> Translation | None:
    return languages.load(code) if code in languages.shipped() else None


def file_for(own: OwnFolder, code: str) -> Path:
    """The folder's file in that language, or where one belongs."""
    paths = (path for path in _files(own) if po_file.code_of(po_file.read(path), path) == code)
    return next(paths, (own.part(WORDS) or own.path / WORDS) / f"{code}.po")


def wanted(own: OwnFolder | None, code: str, held: Iterable[Key] = ()) -> dict[Key, Original]:
    """The texts for a file that has those of `held`. A folder's needs none that leafring has."""
    usual = originals()
    if own is None:
        return usual
    with in_use(own):
        every, names = originals(), set(map(pictures.plain, _names(own)))
    found = {key: every[key] for key in every if not (key in usual and code in languages.shipped())}
    for key in held:
        if key in every or (key[0] == NAME and pictures.plain(key[1]) in names):
            found[key] = every.get(key) or Original(*key)
    return found


def _files(own: OwnFolder) -> list[Path]:
    return [path for path in own.files(WORDS) if ".po" in map(str.lower, path.suffixes)]


def _over(base: Translation | None, file: polib.POFile, path: Path, names: set[str]) -> Translation:
    """The file's words, laid over those of `base`. Refuses a file that has a mistake."""
    texts = {kind: dict(words) for kind, words in base.texts.items()} if base else {}
    if base:
        texts.setdefault(TEXT, {})[OWN_NAME] = base.own_name
    own = Translation.of(file, path, base)
    renamed = {pictures.plain(name): words for name, words in own.texts.get(NAME, {}).items()}
    # The picture "raspberry" is also the seat "Raspberry".
    texts.setdefault(NAME, {}).update(
        {
            name: renamed[plain]
            for name in sorted(names)
            if (plain := pictures.plain(name)) in renamed
        }
    )
    for kind, words in own.texts.items():
        texts.setdefault(kind, {}).update(words)
    refuse(
        [printable(f"{shown(path)}, {mistake}") for mistake in _mistakes(file, base, own, names)]
    )
    return Translation(
        own.code, texts, path, own.plural_forms or (base.plural_forms if base else "")
    )


def _mistakes(
    file: polib.POFile, base: Translation | None, own: Translation, names: set[str]
) -> Iterator[str]:
    """In the names. `leafring words check` judges a whole language."""
    known, replaced = set(map(pictures.plain, names)), set(map(pictures.plain, own_pictures))
    for entry, mistake in judged(file, base):
        line, english = f"line {entry.linenum}:", entry.msgid
        name = own.language.name(english)
        if not entry.msgctxt:
            yield f'{line} Put a line msgctxt "name" above msgid "{english}".'
        elif mistake:
            yield f"{line} {mistake}"
        elif entry.msgctxt != NAME or is_number(po_file.key_of(entry)):
            continue
        elif pictures.plain(english) not in known:
            near = did_you_mean(english, sorted(names))
            yield f"{line} Nothing is called {english!r}. {near}The msgid is the English name."
        elif pictures.plain(english) in replaced and not screen_text.fits(name, heading=False):
            yield f'{line} "{name}" is too wide for the screen. Shorten it.'


def _names(own: OwnFolder) -> set[str]:
    """A maker's game has all its words looked up as names."""
    leafrings = {english for kind, english in originals() if kind == NAME}
    return leafrings | {literal.text for literal in pictures.literals(own)}
