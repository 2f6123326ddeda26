"""A player who has the captions, the buttons' labels and a keyboard, and knows nothing else."""

import re

_KEYS = {"minus": "-", "equals": "="}
_PAUSE_MS = 600  # Before a press, since the board ignores one that comes too soon.


class Reader:
    """`page` has `caption()`, `labels()`, `press(key)`, `wait(ms)` and `wait_for_news()`."""

    def __init__(self, page):
        self._page = page
        self._seen = {}  # What was under each tile or in each egg.

    def win(self):
        """Plays for every seat, from the taking of seats. Returns the caption of the win."""
        self._page.wait(_PAUSE_MS)
        assert "GO starts" in self._page.caption()
        self._press(self._label("GO"))
        for _ in range(3000):
            caption = self._page.caption()
            if re.match(r"[\w ]+ wins?!", caption):
                return caption
            self._answer(caption)
        raise AssertionError(f"Nobody has won, and the board says: {caption}")

    def _answer(self, caption):
        if "turn: press a tile" in caption:
            self._find_a_pair()
        elif asked := re.search(r"turn: find the (\w+)", caption):
            tiles = [label for label in self._page.labels() if label.startswith("Tile")]
            self._turn_over("the table", tiles, [asked[1]])
        elif asked := re.search(r"in the (\w+), press the (.+?)(?: to find the (.+))?$", caption):
            eggs = [self._label(egg) for egg in _listed(asked[2])]
            self._turn_over(asked[1], eggs, _listed(asked[3] or ""))
        elif asked := re.search(r"the (\w+) has none of yours. Press .*?the (.+)", caption):
            self._turn_over(asked[1], [self._label(egg) for egg in _listed(asked[2])], [])
        elif asked := re.search(r"press (.+) to stop there.*Your nests: (.+)", caption):
            stops = [nest for nest in _listed(asked[2]) if f"the {nest}" in asked[1]]
            self._press(self._label(f"{stops[0]} nest" if stops else "GO"))
        elif asked := re.search(r"press any nest.*Yours: (?:the )?(\w+)", caption):
            self._press(self._label(f"{asked[1]} nest"))
        elif re.search("press GO|is looking for", caption):  # GO need not wait for the cards.
            self._press(self._label("GO"))
        else:
            self._page.wait_for_news()

    def _find_a_pair(self):
        tiles = [label for label in self._page.labels() if label.startswith("Tile")]
        down = {tile: self._seen.get(tile) for tile in tiles if self._seen.get(tile) != "gone"}
        known = [tile for tile in down if down[tile] and [*down.values()].count(down[tile]) == 2]
        first = (known or [tile for tile in down if not down[tile]])[0]
        self._press(first)
        wanted = self._seen[first] = re.search(r"the other (\w+)", self._page.caption())[1]
        others = [tile for tile in down if tile != first and down[tile] in (wanted, None)]
        self._press(second := max(others, key=lambda tile: down[tile] == wanted))
        if other := re.match(r"That is the (\w+)", self._page.caption()):
            self._seen[second] = other[1]
        else:
            self._seen[first] = self._seen[second] = "gone"

    def _turn_over(self, where, labels, wanted):
        right = [label for label in labels if self._seen.get((where, label)) in wanted]
        unseen = [label for label in labels if (where, label) not in self._seen]
        label = (right or unseen or labels)[0]
        self._press(label)
        shown = re.match(r"(?:The|That is the) (\w+)", self._page.caption())
        assert shown, f"{label} showed nothing: {self._page.caption()}"
        self._seen[where, label] = shown[1]

    def _label(self, name):
        labels = self._page.labels()
        [label] = [label for label in labels if label.lower().startswith(f"{name.lower()},")]
        return label

    def _press(self, label):
        key = label.rpartition(", key ")[2]
        self._page.wait(_PAUSE_MS)
        self._page.press(_KEYS.get(key, key.lower()))
        self._page.wait(200)


def _listed(words):
    return re.split(r", | or | and ", words)
