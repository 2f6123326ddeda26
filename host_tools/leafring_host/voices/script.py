"""All that the voice says in one language, and the clips that it takes."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from leafring import api
from leafring.api.lines import Saying
from leafring.api.seats import SEATS
from leafring.words.language import ENGLISH, NAME, SPOKEN
from leafring_host import games
from leafring_host.languages import extraction, people, templates
from leafring_host.languages.lines import Group, spoken
from leafring_host.languages.translation import Translation
from leafring_host.voices import phrases
from leafring_host.whole_pack import Pack

_NAME = re.compile(r"[^{}|#\t\r\n]{1,100}")


class Clip(NamedTuple):
    """Some words, within a sentence that they stand in."""

    before: str
    words: str
    after: str

    @property
    def name(self) -> str:
        return phrases.clip_name(self.words)

    @property
    def sentence(self) -> str:
        return "".join(self).strip()


class VoiceLine(NamedTuple):
    style: str
    key: str
    template: str
    groups: tuple[Group, ...]  # What may stand in each place.
    lists: frozenset[int]  # The places that take one or more.

    def saying(self, members: Mapping[int, Sequence[str | int]]) -> Saying:
        """With these members in their places, and in any other place the first of its group."""
        chosen = [members.get(place, group[:1]) for place, group in enumerate(self.groups)]
        values = [
            list(each) if place in self.lists else each[0] for place, each in enumerate(chosen)
        ]
        return api.Line(key=self.key)(*values)

    def sayings(self) -> Iterator[Saying]:
        """Enough of them for every member to stand in every field, and for lists of each kind."""
        yield self.saying({})
        for place in sorted({field.place for field in templates.fields(self.template)}):
            group = self.groups[place]
            yield from (self.saying({place: [member]}) for member in group)
            if place in self.lists:
                yield from (self.saying({place: group[:length]}) for length in (2, 3, 4))


def lines(translation: Translation) -> list[VoiceLine]:
    """A field that could hold anything is tried with a player."""
    found = []
    for line in spoken():
        groups = {place: field.group for place, field in enumerate(line.fields) if field.group}
        places = range(max([*groups, *templates.places(line.english)], default=-1) + 1)
        with_people = [at for at, group in groups.items() if translation.people.keys() & set(group)]
        found.append(
            VoiceLine(
                line.style,
                line.key,
                people.allowed_for(translation.look_up(SPOKEN, line.english), with_people),
                tuple(groups.get(place, (SEATS[0].name,)) for place in places),
                frozenset(
                    each.place for each in templates.fields(line.english) if each.conjunction
                ),
            )
        )
    return found


def forms(translation: Translation) -> dict[str, set[str]]:
    """Each name that the lines can speak, with the forms that they ask for."""
    found: dict[str, set[str]] = {}
    for line in lines(translation):
        for field in templates.fields(line.template):
            if field.conjunction:
                found.setdefault(field.conjunction, set())
            for member in () if field.choice else line.groups[field.place]:
                found.setdefault(str(member), set()).add(field.form)
    return found


def names_in(known: games.Known) -> list[str]:
    """What a maker's game may speak: it can keep a name in a list, so any short text counts."""
    texts = [text for path in known.sources for text in extraction.quoted(path.read_bytes())]
    return [text for text in dict.fromkeys([known.title, *texts]) if _NAME.fullmatch(text)]


def own_names() -> list[str]:
    return list(dict.fromkeys(name for known in games.added.values() for name in names_in(known)))


def names_spoken(known: games.Known) -> list[str]:
    """Those that it gives to `stage.speak` in quotes."""
    sources = [path.read_bytes() for path in known.sources]
    return [name for each in sources for name in extraction.arguments(each, "speak", slice(None))]


def name_clips(names: Iterable[str], translation: Translation) -> list[Clip]:
    """By the family's words for them."""
    return _clips_of(map(translation.language.name, filter(_NAME.fullmatch, names)))


def line_clips(line: VoiceLine, translation: Translation) -> Iterator[Clip]:
    for saying in line.sayings():
        for sentence in _sentences(translation.language.pieces(line.template, saying.values)):
            yield from _clips_in(sentence)


def clips(translation: Translation) -> list[Clip]:
    """Each once, in the first sentence that has it."""
    names = [name for known in games.added.values() for name in names_spoken(known)]
    in_lines = [clip for line in lines(translation) for clip in line_clips(line, translation)]
    return _once(in_lines + name_clips(names, translation))


def spare_clips(translation: Translation) -> list[Clip]:
    """What a family needs once it names a picture after a person, such as "find" with no "the"."""

    def with_names(names: dict[str, str]) -> list[Clip]:
        return clips(replace(translation, texts=translation.texts | {NAME: names}))

    if translation.code != ENGLISH.code:
        return []
    unnamed = with_names({}) if translation.texts.get(NAME) else []
    usual = {clip.name for clip in clips(translation) + unnamed}
    with_people = with_names({name: name.capitalize() for name in forms(translation)})
    return [clip for clip in with_people if clip.name not in usual]


def wanted(translation: Translation) -> list[Clip]:
    """The clips that are needed, and then those that a pack has if somebody records them."""
    own = _clips_of(
        translation.language.name(name, form)
        for name in own_names()
        for form in ["", *templates.forms(translation.look_up(NAME, name))]
    )
    return _once(clips(translation) + spare_clips(translation) + own)


def untranslated(translation: Translation) -> set[str]:
    """The lines that stay in English, in a file for another language."""
    english = {line.english for line in spoken() if translation.code != ENGLISH.code}
    return english - translation.texts.get(SPOKEN, {}).keys()


def lacking(pack: Pack) -> list[str]:
    """In English, a sentence for each line that the pack cannot say, or not with every name."""
    found = []
    for line in lines(Translation(pack.language, {})):
        unsaid = (saying for saying in line.sayings() if not pack.speech(line.style, saying))
        if saying := next(unsaid, None):
            found.append("".join(ENGLISH.pieces(line.template, saying.values)))
    return list(dict.fromkeys(found))


def _once(some: list[Clip]) -> list[Clip]:
    found: dict[str, Clip] = {}
    for clip in some:
        found.setdefault(clip.name, clip)
    return list(found.values())


def _clips_of(names: Iterable[str]) -> list[Clip]:
    parts = [phrases.split(phrase) for name in names for phrase in phrases.cut(name)]
    return [Clip(*each) for each in parts if each[1]]


def _sentences(pieces: Iterator[str]) -> Iterator[list[str]]:
    sentence = []
    for phrase in (phrase for piece in pieces for phrase in phrases.cut(piece)):
        sentence.append(phrase)
        if phrases.ends_sentence(phrase):
            yield sentence
            sentence = []
    yield sentence


def _clips_in(sentence: list[str]) -> Iterator[Clip]:
    for place, phrase in enumerate(sentence):
        opening, words, closing = phrases.split(phrase)
        if words:
            before, after = "".join(sentence[:place]), "".join(sentence[place + 1 :])
            yield Clip((before + opening).lstrip(), words, closing + after)
