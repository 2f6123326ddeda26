"""Lets a speech recogniser hear the English pack, as a board joins and decodes its clips.

The recogniser knows only English, and gets no hint of the words.
"""

import math
import re
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from typing import NamedTuple

import click
import numpy as np
from numpy.typing import NDArray

from leafring.api import ORCHARD
from leafring.api.lines import Saying
from leafring.api.seats import SEATS
from leafring.games.eggs.art import ANIMALS
from leafring.words.language import ENGLISH
from leafring.words.voice import RATE_HZ
from leafring_host import languages, voices
from leafring_host.languages import lines, templates
from leafring_host.voices import pack_file, playback, script
from leafring_host.voices.codec import Samples
from leafring_host.whole_pack import Pack

MODEL = "openai/whisper-small.en"  # Tune the pack with other models, so that this one stays fair.
PASS_MARK = 0.9
NAMES = (*(each.name for each in (*SEATS, *ORCHARD)), *ANIMALS[1:])

_MODEL_RATE_HZ = 16_000
_BATCH = 10  # Heard side by side, which is quicker. None gives another any context.
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
# Other spellings of the very same sounds.
_SPELLINGS = {word: str(number) for number, word in enumerate(_NUMBERS.split(), 1)} | {
    "b": "bee",
    "for": "4",
    "pear": "pair",
    "pears": "pairs",
    "too": "2",
    "mirabel": "mirabelle",
}


class Sentence(NamedTuple):
    style: str
    saying: Saying
    text: str


def sentences() -> Iterator[Sentence]:
    """Every line once, and more often where that lets each name stand in two sentences."""
    lines = {
        (line.template, line.groups): line for line in script.lines(languages.ENGLISH)
    }.values()
    dealt = {group: cycle(group) for line in lines for group in line.groups}
    texts = set()
    for line in lines:
        places = sorted({field.place for field in templates.fields(line.template)})
        sharers = sum(_largest(other) == _largest(line) for other in lines)
        fewest = 2 if line.lists else 1  # A list is said with two names, and with one.
        for turn in range(max(math.ceil(2 * len(_largest(line)) / sharers), fewest)):
            counts = {place: 1 + (place in line.lists and turn == 0) for place in places}
            saying = line.saying(
                {place: list(islice(dealt[line.groups[place]], counts[place])) for place in places}
            )
            text = "".join(ENGLISH.pieces(line.template, saying.values))
            if text not in texts:
                texts.add(text)
                yield Sentence(line.style, saying, text)


def _largest(line: script.VoiceLine) -> lines.Group:
    spoken = [line.groups[field.place] for field in templates.fields(line.template)]
    return max(spoken, key=len, default=("",))


def plain(text: str) -> str:
    """Without what cannot be heard: capitals, punctuation, spaces and spelling."""
    words = re.findall(r"[a-z0-9']+", text.lower())
    return "".join(_SPELLINGS.get(word, word) for word in words).replace("'", "")


def names_missed(understood: list[Sentence]) -> list[str]:
    heard = {word for each in understood for word in re.findall(r"\w+", each.text)}
    return [name for name in NAMES if name not in heard]


def whisper(sounds: Iterator[Samples]) -> Iterator[str]:
    try:
        from transformers import logging, pipeline
    except ImportError:
        raise click.ClickException(
            'The recogniser is not installed. Run: .venv/bin/pip install -e ".[recogniser]"'
        ) from None
    logging.set_verbosity_error()
    recognise = pipeline("automatic-speech-recognition", MODEL, device="cpu", dtype="bfloat16")
    options = {"num_beams": 1, "max_new_tokens": 60}
    inputs = (_for_model(sound) for sound in sounds)
    for result in recognise(inputs, batch_size=_BATCH, generate_kwargs=options):
        yield result["text"].strip()


def _for_model(samples: Samples) -> NDArray[np.float32]:
    padded = np.pad(samples / 32768, RATE_HZ // 4)
    sound = np.fft.irfft(np.fft.rfft(padded), len(padded) * _MODEL_RATE_HZ // RATE_HZ)
    return sound.astype(np.float32)


def _sound_of(sentence: Sentence, pack: Pack) -> Samples:
    speech = pack.speech(sentence.style, sentence.saying)
    if not speech:
        raise click.ClickException(f"The pack cannot say {sentence.text!r}. Make it again.")
    return playback.samples(pack, speech)


def judge(pack: Pack, hear: Callable[[Iterator[Samples]], Iterator[str]]) -> bool:
    every, understood = list(sentences()), []
    for sentence, heard in zip(every, hear(_sound_of(each, pack) for each in every), strict=True):
        if plain(heard) == plain(sentence.text):
            understood.append(sentence)
        else:
            click.echo(f"Said:  {sentence.text}\nHeard: {heard}")
    share, missed = len(understood) / len(every), names_missed(understood)
    click.echo(f"Understood word for word: {len(understood)} of {len(every)} ({share:.1%}).")
    click.echo(f"Names in no sentence that was understood: {', '.join(missed) or 'none'}.")
    return share >= PASS_MARK and not missed


def main() -> None:
    path = voices.SHIPPED / "en.voice"
    if not judge(pack_file.opened(path.read_bytes(), path.name), whisper):
        raise click.ClickException(f"It must understand {PASS_MARK:.0%}, and every name.")
