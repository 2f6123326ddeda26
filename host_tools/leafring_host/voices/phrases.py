"""Cuts text into the phrases that have a clip each, and the pauses between them."""

import re
import unicodedata
from functools import cache

COMMA, FULL_STOP = ",", "."  # The pauses, as a pack spells them.

_ENDS = ".!?…\N{IDEOGRAPHIC FULL STOP}\N{FULLWIDTH EXCLAMATION MARK}\N{FULLWIDTH QUESTION MARK}"
_BREAKS = ",;:\N{EN DASH}\N{EM DASH}\N{IDEOGRAPHIC COMMA}\N{FULLWIDTH COMMA}"
_AFTER_A_SENTENCE = re.compile(rf"(?<=[{_ENDS}])(?![{_ENDS}0-9])")
_APOSTROPHES = re.compile("['`\N{RIGHT SINGLE QUOTATION MARK}\N{ACUTE ACCENT}]")


def cut(text: str) -> list[str]:
    """At the ends of sentences. Nothing is lost: the parts add up to the text."""
    return [part for part in _AFTER_A_SENTENCE.split(text) if part]


def ends_sentence(text: str) -> bool:
    return text.endswith(tuple(_ENDS))


@cache  # A script has a few hundred phrases, in thousands of sentences.
def split(phrase: str) -> tuple[str, str, str]:
    """The punctuation before the words, the words, and the punctuation after them."""
    places = [place for place, letter in enumerate(phrase) if _is_spoken(letter)]
    start, end = (places[0], places[-1] + 1) if places else (0, 0)
    return phrase[:start], phrase[start:end], phrase[end:]


def pause(punctuation: str) -> str:
    if set(punctuation) & set(_ENDS):
        return FULL_STOP
    return COMMA if set(punctuation) & set(_BREAKS) else ""


@cache
def clip_name(words: str) -> str:
    """Such as find-the. A recording goes by this, so it depends on nothing else."""
    plain = unicodedata.normalize("NFC", _APOSTROPHES.sub("", words).casefold())
    return "-".join("".join(each if _is_spoken(each) else " " for each in plain).split())


def _is_spoken(letter: str) -> bool:
    return unicodedata.category(letter)[0] in "LMN"  # Letters, their marks, and digits.
