"""A random generator that gives the same numbers on every Python."""

from leafring.api import arguments
from leafring.compat import Item, Iterable, const

_WORD = const(0xFFFF)
_WARM_UP_ROUNDS = const(12)  # After these, neighbouring seeds have nothing in common.


def seeded(seed: int) -> "Chance":
    chance = Chance([seed & _WORD, seed >> 16 & _WORD, 0x1EAF, 1])
    for _ in range(_WARM_UP_ROUNDS):
        chance._next_word()
    return chance


class Chance:
    """Chris Doty-Humphrey's SFC16, whose 16-bit words never allocate on the Pico."""

    def __init__(self, words: list[int]) -> None:
        self._words = words  # Each stage has a `Chance` of its own, and all share these.

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1, each as likely."""
        unbiased = _WORD + 1 - (_WORD + 1) % arguments.whole(limit, "the limit", 1, _WORD + 1)
        word = self._next_word()
        while word >= unbiased:
            word = self._next_word()
        return word % limit

    def pick(self, items: Iterable[Item]) -> Item:
        if not (pile := list(items)):
            arguments.refuse("what pick() gets", "one item or more", items)
        return pile[self.below(len(pile))]

    def mixed(self, items: Iterable[Item]) -> list[Item]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return pile

    def _next_word(self) -> int:
        words = self._words
        a, b, c, counter = words
        word = (a + b + counter) & _WORD
        words[0], words[1] = b ^ b >> 5, (c + (c << 3)) & _WORD
        words[2], words[3] = ((c << 6 | c >> 10) + word) & _WORD, (counter + 1) & _WORD
        return word
