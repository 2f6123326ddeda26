"""The board with no eyes for its lights: by captions, labels and keys."""

import pytest

from leafring.apps.controls import GAME_TILES, GEAR_TILE, PLUS_TILE
from leafring.board import GO
from page.fingers import SHORT_HUNT, SHORT_LAP, SHORT_RACE
from page.reader import Reader


class ByEar:
    """All that a `Reader` gets of the page."""

    def __init__(self, visitor):
        self._page = visitor.page
        self.press = visitor.page.keyboard.press
        self.wait = visitor.wait
        self.wait_for_news = visitor.wait_for_news

    def caption(self):
        return self._page.evaluate("document.querySelector('[role=status]').textContent")

    def labels(self):
        return self._page.evaluate(
            "[...document.querySelectorAll('[data-button]')].map(button => button.ariaLabel)"
        )


@pytest.mark.parametrize(
    ("title", "seed"),
    [
        ("Hedgehog Race", SHORT_RACE),
        ("Egg Hunt", SHORT_HUNT),
        ("Memory Lap", SHORT_LAP),
        ("Pairs", 1),
    ],
)
def test_a_game_is_won_from_the_captions_and_the_labels_by_keyboard(
    new_visitor, site_url, title, seed
):
    visitor = new_visitor(seed=seed, size=(360, 600), twin=None)
    visitor.open(site_url)
    visitor.page.get_by_role("button", name=title, exact=True).press("Enter")
    Reader(ByEar(visitor)).win()
    assert visitor.says("wins")


def test_each_label_says_what_its_button_is_just_now(visitor):
    labels = ByEar(visitor).labels
    assert labels()[GAME_TILES[1]] == "Egg Hunt, 5 o'clock, key 5"
    assert labels()[GEAR_TILE] == "Menu (hold with GO), 11 o'clock, key minus"
    assert labels()[1] == "Unused, 1 o'clock, key 1"

    visitor.open_menu()
    assert labels()[PLUS_TILE] == "Up, 3 o'clock, key 3"
    visitor.choose(GO)
    visitor.wait(600)

    visitor.choose(GAME_TILES[1], GO)
    assert labels()[0] == "Raspberry joins, 12 o'clock, key equals"
    assert labels()[1].startswith("Help, a computer or nobody for Raspberry")
    visitor.choose(GO)
    assert labels()[:2] == ["Spotted egg, 12 o'clock, key equals", "Farm nest, 1 o'clock, key 1"]

    visitor.leave_game()
    assert labels()[10] == "Pairs, 10 o'clock, key 0"


def test_one_key_leaves_a_game_at_once_and_one_starts_anew_where_that_is_meant(family):
    page = family.page
    family.start_game()
    family.hold(GO, 4000)
    assert family.says("find"), "A finger that rests on GO is not to leave the game."
    page.get_by_role("button", name="Back to the games").press("Enter")
    family.wait(200)
    assert family.says("waiting")

    new_game = page.get_by_role("button", name="New game", exact=True)
    for answer, cue in (("dismiss", "waiting"), ("accept", "seated")):
        page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        family.open_settings()
        new_game.press("Space")
        family.wait(400)
        assert family.says(cue)

    page.get_by_role("button", name="Back to the games").click()
    family.wait(200)
    assert family.says("game")


def test_the_arrow_keys_work_from_the_start(family):
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        family.page.keyboard.press(key)
    family.wait(800)
    family.page.keyboard.press("g")
    family.wait_for("roll")
