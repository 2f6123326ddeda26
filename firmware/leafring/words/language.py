"""Turns a saying into the words of one language, with its own articles and word order.

In a template, `{0}` stands for the first value. After a colon, `and` or `or` lists several, any
other word picks that form of a name, `egg|eggs` picks by number, and `find the/find` picks the
second before a person. docs/languages.md has more.
"""

from leafring.api.lines import Saying
from leafring.compat import Callable, Iterator, Sequence, TypeAlias

Translate: TypeAlias = "Callable[[str, str], str | None]"  # From a kind of text and its English.

# The kinds of text, which are the contexts of a language file.
CAPTION = "caption"
HEADING = "heading"
NAME = "name"
SPOKEN = "spoken"
TEXT = "text"  # On the page and the card.
PEOPLE = "people"  # The names that take no article.
PLURALS = "plurals"  # Its one entry, for "", is a table from `plurals.table_of`.

CONJUNCTIONS = ("and", "or")


class Language:
    """Whatever `translate` lacks stays in English."""

    def __init__(self, code: str, translate: "Translate") -> None:
        self.code = code
        self._translate = translate

    def caption(self, saying: Saying) -> str:
        return self._fill(CAPTION, saying.line._caption, saying.values)

    def heading(self, saying: Saying) -> str:
        return self._fill(HEADING, saying.line._heading, saying.values)

    def text(self, english: str, *values: object) -> str:
        return self._fill(TEXT, english, values)

    def name(self, english: str, form: str = "") -> str:
        """A translation reads "Frosch | acc: den Frosch". The form "Acc" begins with a capital."""
        translation = self._translate(NAME, english) or ""
        if not (translation or form):
            return english
        name, _, forms = translation.partition("|")
        for each in forms.split("|") if form else ():
            label, _, words = each.partition(":")
            if label.strip() == form.lower():
                name = words
        name = name.strip() or english
        return name if form == form.lower() else name[:1].upper() + name[1:]

    def translated(self, kind: str, english: str, values: Sequence[object]) -> Iterator[str]:
        template = self._translate(kind, english)
        return self.pieces(template or english, values, is_english=not template)

    def pieces(
        self, template: str, values: Sequence[object], is_english: bool = False
    ) -> Iterator[str]:
        """The phrases and the names of a sentence, in order. The voice has a clip for each."""
        at = 0  # One new string to a piece, since each takes the Pico 0.2 ms.
        while (start := template.find("{", at)) >= 0:
            yield template[at:start]
            at = template.index("}", start) + 1
            place, _, style = template[start + 1 : at - 1].partition(":")
            value = values[int(place)]
            if "|" in style:
                plurals = None if is_english else self._translate(PLURALS, "")
                count = len(value) if isinstance(value, list) else value
                yield _by_number(style.split("|"), count, plurals or "0")
            elif "/" in style:
                first = value[0] if value and isinstance(value, list) else value
                yield style.split("/")[bool(self._translate(PEOPLE, str(first)))]
            else:
                yield from self._pieces_of(value, style)
        yield template[at:]

    def _fill(self, kind: str, english: str, values: Sequence[object]) -> str:
        return "".join(self.translated(kind, english, values))

    def _pieces_of(self, value: object, style: str) -> Iterator[str]:
        if isinstance(value, list):
            yield from self._pieces_of_list(value, style.split())
        elif isinstance(value, Saying):
            yield self.caption(value)
        else:
            yield self.name(str(value), style)

    def _pieces_of_list(self, values: list[object], styles: list[str]) -> Iterator[str]:
        conjunction = styles.pop() if styles and styles[-1] in CONJUNCTIONS else ""
        form = "".join(styles)
        for place, value in enumerate(values):
            if place and not conjunction:
                yield " "
            elif place:
                yield ", " if place < len(values) - 1 else f" {self.name(conjunction)} "
            yield from self._pieces_of(value, form.lower() if place else form)


def _by_number(words: list[str], number: object, plurals: str) -> str:
    """By the language's rule, where the words are as many as its forms.

    Otherwise the first word is for one, the second for two, and the last for any other number.
    """
    if not isinstance(number, int):
        return words[-1]
    if int(plurals[0]) == len(words):
        size = abs(number)
        return words[int(plurals[1 + (size if size < 200 else 100 + size % 100)])]
    return words[number - 1] if 0 < number < len(words) else words[-1]


ENGLISH = Language("en", lambda _kind, _english: None)
