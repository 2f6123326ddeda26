"""What played games put on the screen."""

import pytest

from leafring.api.backstage import NOTHING, Backstage
from leafring.api.seats import EASY_COMPUTER, HARD_COMPUTER, HELPED, PERSON
from leafring.display.picture_file import SIZES, PictureFile
from leafring.games import GAME_IDS
from leafring.words.language import ENGLISH
from leafring_dev.table import Table
from leafring_host import games, languages, screen_pictures
from support.builder import through_every_line
from support.games import start
from support.mashing import mash
from support.screens import HEADING, UNDER_THE_RULE, as_image, drawn_from, has_every_dot, read


@pytest.fixture(scope="module")
def pictures(tmp_path_factory):
    path = tmp_path_factory.mktemp("pictures") / "pictures.bin"
    path.write_bytes(screen_pictures.picture_file())
    return PictureFile(str(path))


@pytest.fixture
def shown(monkeypatch):
    """Every screen by its English heading and pictures, even one replaced within a frame."""
    screens = {}

    def note(stage, name, value):
        vars(stage)[name] = value
        if name == "screen" and value is not NOTHING:
            screens[(ENGLISH.heading(value), *value.pictures)] = value

    monkeypatch.setattr(Backstage, "__setattr__", note, raising=False)
    return screens


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_screen_of_a_played_game_fits_in_both_languages_and_has_its_pictures(
    game_id, shown, pictures
):
    table = Table(start=("lobby", game_id, True), lit=False)
    start(table, game_id, (PERSON, HELPED, EASY_COMPUTER, HARD_COMPUTER))
    while not any("trophy" in screen for screen in shown):
        mash(table, seconds=10, leaves=False)
    table.wait(10_000)
    table.leave()

    names = {name for _, *names in shown for name in names}
    assert {"trophy", games.load(game_id).mascot} < names
    assert [name for name in names if not all(read(pictures, name, size) for size in SIZES)] == []
    assert [screen for screen in shown if len(screen[0]) > 16 or len(screen[1:]) > 5] == []
    assert ("",) not in shown
    check_in_german(shown.values())


def test_every_screen_of_the_menu_and_the_self_test_fits_in_german(shown):
    table = through_every_line(Table)
    table.wait(5000)
    table.open_menu()
    table.choose(5, 2, *[9, 3, 3, 11] * 6)

    assert {"test-ring", "test-passed", "new-sheet", "entry-shown"} < {
        s.line._key for s in shown.values()
    }
    check_in_german(shown.values())


def check_in_german(screens):
    """As a plain copy draws them: each has its German heading and names, with every dot."""
    german = languages.load("de")
    headings = {german.language.heading(screen): screen for screen in screens}
    names = {german.language.name(name): name for screen in screens for name in screen.pictures}
    alone = [*headings.values(), *(("", name) for name in names.values())]
    images = map(as_image, drawn_from(None, *alone, words=german.path.read_bytes()))

    for heading in headings:
        assert has_every_dot(next(images).crop(HEADING), heading), heading
    for name in names:
        assert has_every_dot(next(images).crop(UNDER_THE_RULE), name), name


@pytest.mark.parametrize("size", SIZES)
def test_every_named_picture_has_a_bitmap_of_its_own_that_is_neither_blank_nor_a_blot(
    pictures, size
):
    bitmaps = {name: read(pictures, name, size) for name in screen_pictures.names()}

    for name, bitmap in bitmaps.items():
        assert bitmap, name
        assert 0.1 < int.from_bytes(bitmap, "little").bit_count() / size**2 < 0.85, name
    assert len(set(map(bytes, bitmaps.values()))) == len(bitmaps)
