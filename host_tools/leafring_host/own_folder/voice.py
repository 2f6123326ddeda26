"""A folder's voice: its recordings, and leafring's own clips for all that it has not recorded."""

import io
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import click

from leafring.api.lines import Saying
from leafring.api.stage import SPEAK
from leafring.words.language import ENGLISH
from leafring.words.voice import BRIEF
from leafring_host import games, languages, voices
from leafring_host.languages import templates
from leafring_host.languages.translation import Translation
from leafring_host.own_folder import VOICE, OwnFolder, cached, words
from leafring_host.packing import voice_file
from leafring_host.terminal.programs import LEAFRING
from leafring_host.terminal.quoting import printable, shown
from leafring_host.voices import making, pack_file, pack_parts, phrases, script
from leafring_host.whole_pack import Pack


class Flaws(NamedTuple):
    """A caller that gives one of these has it filled, and nothing is printed."""

    unrecorded: list[script.Clip]
    unusable: list[str]  # A sentence for each such file.


def packs(
    own: OwnFolder,
    translations: dict[str, Translation],
    code: str,
    earlier: pack_parts.PackParts = pack_parts.NONE,
    flaws: Flaws | None = None,
) -> dict[str, bytes]:
    """By language, where they differ from leafring's. The recordings are in the language `code`.

    So are the `earlier` clips, which count as recordings where the folder has none. The games
    that `earlier` has keep their lines.
    """
    if own.files(VOICE) or games_speak():  # In a language that nobody has, they are strays.
        translations = {code: words.shipped(code) or Translation(code, {})} | translations
    made = {
        each: _pack(own, translation, earlier if each == code else None, flaws)
        for each, translation in translations.items()
    }
    return {each: pack for each, pack in made.items() if pack}


def for_board(
    own: OwnFolder, translations: dict[str, Translation], code: str, flaws: Flaws | None = None
) -> bytes | None:
    """None where leafring's own will do. As there, English stands in for a language with none."""
    made = packs(own, translations, code, flaws=flaws)
    return made.get(code) or (None if voices.shipped(code) else made.get(ENGLISH.code))


def unspoken(
    own: OwnFolder, translations: dict[str, Translation], code: str, spoken: dict[str, list[Saying]]
) -> list[str]:
    """What the voice leaves out: recordings, games' lines, and what they have `spoken` in play."""
    lacking, faults = flaws = Flaws([], [])
    content = for_board(own, translations, code, flaws) or voice_file.named(ENGLISH.code)
    pack, translation = Pack(io.BytesIO(content)), translations.get(code, languages.ENGLISH)
    if pack.language != code:  # The board has no voice in its language.
        return faults
    sounds = pack_parts.of(content, translation).sounds
    for known in games.added.values():
        keys = {f"intro-{known.id}", *(line._key for line in known.lines)}
        lines = [line for line in script.lines(translation) if line.key in keys]
        sayings = spoken.get(known.path.name, [])
        names = [str(name) for each in sayings if each.line is SPEAK for name in each.values[0]]
        names = sorted({*names, *script.names_spoken(known)})
        names = [name for name in names if not pack.speech(BRIEF, SPEAK([name]))]
        clips = [clip for line in lines for clip in script.line_clips(line, translation)]
        clips += script.name_clips(names, translation)
        missing = {clip.name: clip for clip in reversed(clips) if clip.name not in sounds}
        lacking = [clip for clip in lacking if clip.name not in missing]
        faults += [
            f"{shown(known.path)} speaks {_in_its_sentence(clip)}, which has no clip. Record it as "
            f"{shown((own.part(VOICE) or own.path / VOICE) / f'{name}.wav')}."
            for name, clip in sorted(missing.items())
        ]
        faults += [
            f"{shown(known.path)} speaks {name!r}. Write that name out in full in the game, in "
            "plain words, or the voice will lack it."
            for name in names
            if name not in script.names_in(known) or not script.name_clips([name], translation)
        ]
        faults += [f"{shown(known.path)} {it}" for it in _unlisted(lines, sayings, pack)]
    _tell_of(lacking, own)
    return faults


def _in_its_sentence(clip: script.Clip) -> str:
    is_part = any(map(str.isalnum, clip.before + clip.after))
    return printable(f'"{clip.words}"' + (f' in "{clip.sentence}"' if is_part else ""))


def _unlisted(lines: list[script.VoiceLine], sayings: list[Saying], pack: Pack) -> Iterator[str]:
    """A value that a line's `fields` lack gets no clip, and its whole sentence stays unsaid."""
    for line in lines:
        said = [each for each in sayings if each.line._key == line.key]
        unsaid = [each for each in said if not pack.speech(line.style, each)]
        for place in {each.place for each in templates.fields(line.template) if not each.choice}:
            values = [each.values[place] for each in unsaid if place < len(each.values)]
            given = [it for value in values for it in (value if type(value) is list else [value])]
            names = {str(it) for it in given if type(it) is not Saying}
            if unlisted := sorted(names - set(map(str, line.groups[place]))):
                yield printable(
                    f'cannot speak "{line.template}" with {unlisted[0]!r} as {{{place}}}. In the '
                    "Line's fields, give each value a list of all that it can be, as in "
                    'fields=["player", ["frog", "fish"]].'
                )


def _pack(
    own: OwnFolder,
    translation: Translation,
    earlier: pack_parts.PackParts | None,
    flaws: Flaws | None,
) -> bytes | None:
    """`earlier` is None for a language that the recordings are not in."""
    clips, wanted = script.clips(translation), script.wanted(translation)
    recorded = earlier.sounds | _recorded(own, wanted, flaws) if earlier else {}
    path = voices.shipped(translation.code)
    if not recorded and (path is None or (_says_the_same(translation) and not games_speak())):
        return None
    usual = pack_parts.of(pack_file.load(path), translation).sounds if path else {}
    sounds = usual | recorded
    names = [name for each in games.added.values() for name in (each.title, *each.game._options)]
    optional = {phrases.clip_name(translation.language.name(name)) for name in names}
    missing = [clip for clip in clips if clip.name not in sounds.keys() | optional]
    if not path and len(missing) > len(recorded):  # It could hardly finish a sentence.
        click.echo(
            f"leafring has no voice in {translation.code}, and {len(recorded)} recordings of "
            f"{len(clips)} are too few for one. `{LEAFRING} voice --lines` lists them all.",
            err=True,
        )
        return None
    if earlier and flaws:
        flaws.unrecorded.extend(missing)
    elif earlier:
        _tell_of(missing, own)
    carried = earlier.games if earlier else {}
    spare = [clip.name for clip in script.spare_clips(translation)]
    idle = {name for name in spare if sounds.get(name) == usual.get(name)}  # The room is scarce.
    names = [clip.name for clip in wanted if clip.name in sounds.keys() - idle]
    names += [name for game in carried.values() for each in game.values() for name in each[1::2]]
    return pack_file.build(translation, {name: sounds[name] for name in names}, carried=carried)


def games_speak() -> bool:
    """Whether a maker's game has more to say than the names that leafring's own games speak."""
    known = games.added.values()
    lines = [line for each in known for line in each.lines]
    if any(each.game._intro for each in known) or any(any(it._speech.values()) for it in lines):
        return True
    names = {name for each in known for name in script.names_spoken(each)}
    return bool(names and names - script.forms(languages.ENGLISH).keys())


def _tell_of(missing: list[script.Clip], own: OwnFolder) -> None:
    folder = shown(own.part(VOICE) or own.path / VOICE)
    heading = f"A sentence with these words stays unsaid, until {folder} has a recording:"
    if missing:
        click.echo("\n".join([heading, *map(making.listed, missing)]), err=True)


def _says_the_same(translation: Translation) -> bool:
    def said(each: Translation) -> list[str]:
        return [
            "".join(each.language.pieces(line.template, saying.values))
            for line in script.lines(each)
            for saying in line.sayings()
        ]

    return said(translation) == said(languages.load(translation.code))


def _recorded(own: OwnFolder, clips: list[script.Clip], flaws: Flaws | None) -> dict[str, bytes]:
    if not (folder := own.files(VOICE) and own.part(VOICE)):
        return {}
    tell = partial(click.echo, err=True)

    def make() -> tuple[dict[str, bytes], list[str]]:
        unusable: list[str] = []
        return making.encoded(making.recorded(folder, clips, tell, unusable.append)), unusable

    sounds, unusable = cached.clips(own.files(VOICE), clips, make)
    if flaws:
        flaws.unusable.extend(unusable)
    elif unusable:
        tell("\n".join(unusable))
    return sounds
