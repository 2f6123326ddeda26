"""`leafring voice`: makes a voice pack from recordings, or with a speech model."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from leafring_host.commands.options import OUTPUT_FILE, PATH, from_option, language_option
from leafring_host.errors import UserError
from leafring_host.own_folder import OwnFolder
from leafring_host.terminal.programs import LEAFRING, examples
from leafring_host.terminal.quoting import shown
from leafring_host.user_files.output import check_folder, write

if TYPE_CHECKING:
    from leafring_host.languages.translation import Translation
    from leafring_host.voices.speech_model import SpeechModel


def _spellings(_context: click.Context, _option: object, pairs: Sequence[str]) -> dict[str, str]:
    halves = [[half.strip() for half in pair.split("=", 1)] for pair in pairs]
    if not all(len(pair) == 2 and all(pair) for pair in halves):
        raise click.BadParameter("Give a word and its spelling, as in --say gnu=new.")
    return {word: spelling for word, spelling in halves}  # noqa: C416


@click.command(
    epilog=examples(
        "voice --lines", "voice --recordings grandma -o grandma.voice", "play --voice grandma.voice"
    )
)
@click.option("--lines", "lists", is_flag=True, help="List the lines to record.")
@click.option("--recordings", metavar="DIR", type=PATH, help="A folder with a file for each line.")
@click.option(
    "--model",
    metavar="FILE",
    type=PATH,
    help="A Piper model's .onnx file. It speaks every line that has no recording.",
)
@click.option(
    "--keep",
    "earlier",
    metavar="PACK",
    help="An earlier pack, or en for leafring's. Only what it lacks is listed, needed or spoken.",
)
@click.option(
    "--redo",
    metavar="NAME",
    multiple=True,
    help="A clip of that pack that is not kept, such as find-the.",
)
@click.option("-o", "--output", type=OUTPUT_FILE, help="The pack to write, such as grandma.voice.")
@from_option
@language_option("The language of the lines, by default the folder's, the model's or English")
@click.option(
    "--skip-missing",
    is_flag=True,
    help="Make the pack even so. A sentence that lacks a recording is not spoken.",
)
@click.option(
    "--slowness",
    type=click.FloatRange(0.5, 2),
    default=1.25,
    show_default=True,
    help="How much the model draws its words out.",
)
@click.option(
    "--say",
    "spellings",
    metavar="WORD=SPELLING",
    multiple=True,
    callback=_spellings,
    help="What the model should read for a word that it gets wrong. Phonemes go in [[ ]].",
)
@click.option("--to-ship", is_flag=True, hidden=True)  # Marks it as one that updates may replace.
def voice(
    lists: bool,
    recordings: Path | None,
    model: Path | None,
    earlier: str | None,
    redo: tuple[str, ...],
    output: Path | None,
    own: OwnFolder | None,
    translation: "Translation | None",
    skip_missing: bool,
    slowness: float,
    spellings: dict[str, str],
    to_ship: bool,
) -> None:
    """Make a voice pack from recordings, or with a speech model."""
    from leafring_host import languages, voices
    from leafring_host.own_folder import words
    from leafring_host.own_folder.use import in_use
    from leafring_host.voices import making, script

    _check_flags(lists, bool(recordings or model), output)
    speaker = _speaker(model, slowness, spellings) if model else None
    click.get_current_context().with_resource(in_use(own))
    if speaker and not (translation or own):
        translation = languages.load(speaker.language)
    translation = words.in_force(own, translation)
    if english := script.untranslated(translation):
        click.echo(
            f"Spoken lines that are not translated stay in English. `{LEAFRING} words check` "
            f"names {f'all {len(english)}' if len(english) > 1 else 'the only one'}.",
            err=True,
        )
    kept = _kept(earlier, redo, translation)
    if not output:
        _list(translation, kept)
        return
    if speaker:
        sounds = _spoken(speaker, recordings, translation, kept)
        content = making.packed(sounds, translation, voices.MAKER if to_ship else "")
    elif recordings:
        content = making.from_recordings(recordings, translation, click.echo, skip_missing, kept)
    write(output, content, "-o")
    _sum_up(output, len(content), translation, own)


def _check_flags(lists: bool, has_source: bool, output: Path | None) -> None:
    if lists and (has_source or output):
        raise click.UsageError("--lines only prints the list. Give it no -o, recordings or model.")
    if not lists and not has_source:
        raise click.UsageError("Give --recordings or --model. --lines lists what to record.")
    if not lists and (not output or str(output) == "-"):
        raise click.UsageError("Give -o a name for the pack, such as grandma.voice.")
    if output:
        check_folder(output)


def _speaker(model: Path, slowness: float, spellings: dict[str, str]) -> "SpeechModel":
    from leafring_host import extras

    extras.need(extras.VOICE)
    from leafring_host.voices.speech_model import SpeechModel

    return SpeechModel(model, slowness, spellings)


def _kept(earlier: str | None, redo: Sequence[str], translation: "Translation") -> dict[str, bytes]:
    from leafring_host.packing import voice_file
    from leafring_host.voices import pack_parts

    sounds = {}
    if earlier:
        content = voice_file.named(earlier)
        if (spoken := voice_file.language_of(content)) != translation.code:
            raise UserError(
                f"The pack to keep speaks {spoken}, and the lines are {translation.code}. "
                "Give --language, or keep another pack."
            )
        sounds = pack_parts.of(content, translation).sounds
    if unknown := [name for name in redo if name not in sounds]:
        raise UserError(
            f"No pack given to --keep has a clip {unknown[0]!r}. --lines has the names."
        )
    return {name: sound for name, sound in sounds.items() if name not in redo}


def _list(translation: "Translation", kept: dict[str, bytes]) -> None:
    from leafring_host.voices import making, script

    clips = [clip for clip in script.clips(translation) if clip.name not in kept]
    if not clips:
        click.echo("The pack has every line, so there is nothing to record.")
        return
    several = f"these {len(clips)} lines, one to a file, and name each"
    click.echo(
        f"Record {several if clips[1:] else 'this line, and name its'} file as on the left.\n"
        "Say only what is in [brackets], as you would say it in its sentence.\n"
    )
    click.echo("\n".join(map(making.listed, clips)))


def _spoken(
    speaker: "SpeechModel",
    recordings: Path | None,
    translation: "Translation",
    kept: dict[str, bytes],
) -> dict[str, bytes]:
    from leafring_host.terminal.progress import shown_progress
    from leafring_host.voices import making, script

    if speaker.language != translation.code.partition("-")[0]:
        warning = f"The model speaks {speaker.language}, and the lines are {translation.code}."
        click.echo(warning, err=True)
    sounds = {}
    if recordings:
        sounds = making.recorded(recordings, script.wanted(translation), click.echo, click.echo)
    clips = script.clips(translation) + script.spare_clips(translation)
    clips = [clip for clip in clips if clip.name not in sounds.keys() | kept.keys()]
    with shown_progress() as report:
        for done, clip in enumerate(clips):
            report("Speaking", done, len(clips))
            sounds[clip.name] = speaker.speak(clip)
        report("Packing", 0, 0)
        return kept | making.encoded(sounds)


def _sum_up(output: Path, size: int, translation: "Translation", own: OwnFolder | None) -> None:
    from leafring_host.packing.voice_file import ROOM_BYTES

    click.echo(f"Wrote {shown(output)} ({size // 1000} kB).")
    if size > ROOM_BYTES:
        over_kb = math.ceil((size - ROOM_BYTES) / 1000)
        click.echo(f"It does not fit a Pico, by {over_kb} kB. Speak a little faster.")
    else:
        click.echo("It fits a Pico.")
    language = f" --language {shown(translation.path)}" if translation.path else ""
    words = f" --from {shown(own.path)}" if own else language
    click.echo(f"Hear it with: {LEAFRING} play{words} --voice {shown(output)}")
