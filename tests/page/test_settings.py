"""The grown-ups' settings: the build, the board's own menu and the leaf order."""

from playwright.sync_api import expect

from leafring.api import ORCHARD
from leafring.apps.controls import GAME_TILES, GEAR_TILE, PLUS_TILE
from leafring.board import GO
from leafring.settings import Settings
from leafring.storage import settings_file
from leafring_dev.visitor import BUTTONS, PATH
from page.fingers import start, touch
from support.serving import leafring_play

USUAL = Settings.leaf_order
SHOWN = "What this page shows"
IN_PAIRS = sorted(USUAL)

# By the drawing that each leaf shows, which the legend names.
LEAVES = """() => [...document.querySelectorAll("#board [href*=picture]:not([hidden] *)")].map(
    (leaf) => document.querySelector(`.legend svg:has([href="${leaf.href.baseVal}"])`).ariaLabel
)"""


def option(visitor, setting, value):
    visitor.open_settings()
    return visitor.page.get_by_role("group", name=setting).get_by_role("radio", name=value)


def choose(visitor, setting, value):
    option(visitor, setting, value).check()
    visitor.wait(200)


def open_the_leaves(visitor):
    visitor.open_settings()
    visitor.page.get_by_text("The order of the leaves").click()


def type_in(visitor, label, text):
    field = visitor.page.get_by_label(label)
    field.fill(text[:-1])
    field.press(text[-1])
    field.press("Enter")
    visitor.wait(200)


def lay(visitor, order):
    type_in(visitor, "picture on each leaf", " ".join(map(str, order)))


def leaves(visitor):
    names = [picture.name for picture in ORCHARD]
    return [names.index(name) for name in visitor.page.evaluate(LEAVES)]


def stored(visitor):
    data = bytes.fromhex(visitor.page.evaluate("localStorage['leafring.settings.txt'] ?? ''"))
    settings, problems = settings_file.read(data)
    assert problems == []
    return settings


def has_all_bands(visitor):
    path, buttons = (bool(visitor.lit(band, at_least=0.01)) for band in (PATH, BUTTONS))
    assert path == buttons
    return path


def test_a_game_goes_on_from_build_to_build_with_the_lights_and_screen_of_each(visitor, site_url):
    visitor.start_game()
    visitor.tap(4)
    turn = visitor.wait_for("find")
    visitor.wait(600)
    assert has_all_bands(visitor)

    choose(visitor, SHOWN, "Ring build")
    assert visitor.wait_for("find") == turn
    visitor.wait(600)
    assert visitor.lit()
    assert not has_all_bands(visitor)

    visitor.open(site_url)
    assert option(visitor, SHOWN, "Ring build").is_checked()
    expect(visitor.page.locator("#screen")).to_be_visible()
    choose(visitor, SHOWN, "Plug build")
    assert visitor.wait_for("find") == turn
    visitor.wait(600)
    assert has_all_bands(visitor)
    expect(visitor.page.locator("#screen")).to_be_hidden()


def test_play_with_a_board_overrules_the_visitors_choice_once(new_visitor, serve):
    visitor = new_visitor()
    play = serve(leafring_play("--no-browser", "--port", "0", "--board", "table"))
    visitor.open(play.url.partition("?")[0], "ring")
    assert not visitor.lit(BUTTONS, at_least=0.01)
    visitor.open(play.url)
    expect(option(visitor, SHOWN, "Table build")).to_be_checked()
    choose(visitor, SHOWN, "Ring build")
    visitor.open(visitor.page.url)
    assert option(visitor, SHOWN, "Ring build").is_checked()


def test_an_unknown_build_in_the_address_is_named_and_changes_nothing(visitor, site_url):
    visitor.open(site_url, "tabel")
    expect(visitor.page.get_by_role("alert")).to_contain_text("Choose plug, ring, table or tablet")
    assert option(visitor, SHOWN, "Table build").is_checked()


def test_the_panel_and_the_boards_own_menu_keep_in_step(visitor):
    choose(visitor, "Brightness", "1")
    assert not visitor.lit(BUTTONS, at_least=0.6)
    choose(visitor, "Volume", "Off")
    visitor.page.evaluate("heard.length = 0")
    choose(visitor, "How fast", "Quick")
    assert vars(stored(visitor)) == {"brightness": 1, "volume": 0, "pace": "quick"}

    visitor.open_menu()
    while not visitor.says("entry brightness"):
        visitor.choose(GEAR_TILE)
    visitor.choose(PLUS_TILE)
    assert option(visitor, "Brightness", "2").is_checked()
    visitor.tap(GO)
    visitor.wait(600)
    assert vars(stored(visitor)) == {"brightness": 2, "volume": 0, "pace": "quick"}
    assert not any(visitor.page.evaluate("heard"))


def test_what_the_first_page_stored_still_counts(visitor, site_url):
    old = {"settings.txt": b"brightness = 2\n".hex(), "muted": "true", "screen-off": "true"}
    visitor.page.evaluate(
        "old => Object.keys(old).forEach(name => localStorage['leafring.' + name] = old[name])", old
    )
    visitor.open(site_url)
    assert option(visitor, "Brightness", "2").is_checked()
    assert option(visitor, SHOWN, "Table build").is_checked()
    assert visitor.page.get_by_role("button", pressed=False).count() >= 2
    assert visitor.page.locator("#screen").is_hidden()


def test_the_ring_alone_as_an_earlier_release_stored_it_takes_no_light_from_the_tablet_game(
    family, site_url
):
    old = b"button_lights_pin = none\npath_lights_pin = none\n"
    family.page.evaluate("text => localStorage['leafring.settings.txt'] = text", old.hex())
    family.open(site_url)
    family.start_game()
    family.tap(4)
    family.wait_for("find")
    family.wait(600)
    assert has_all_bands(family)


def test_house_rules_are_chosen_for_the_game_on_the_board_and_kept(family, site_url):
    touch(family, "[data-choice=pairs]")
    choose(family, "House rules", "Three pairs")
    family.open(site_url)
    start(family, "pairs")
    family.wait(2000)
    assert option(family, "House rules", "Three pairs").is_checked()
    assert family.page.locator(".tile:not(.gone)").count() == 6


def test_the_board_sleeps_after_the_minutes_that_are_typed(visitor):
    visitor.open_settings()
    type_in(visitor, "Minutes", "soon")
    expect(visitor.page.get_by_role("alert")).to_have_text("Type a whole number from 0 to 600.")
    type_in(visitor, "Minutes", "1 min")
    assert visitor.page.get_by_label("Minutes").input_value() == "1"
    visitor.wait(60_000)
    assert visitor.says("asleep")


def test_a_race_is_played_on_mixed_leaves(visitor):
    open_the_leaves(visitor)
    visitor.page.get_by_role("button", name="Mix").click()
    visitor.wait(200)
    mixed = leaves(visitor)
    assert USUAL != mixed == stored(visitor).leaf_order

    visitor.start_game()
    assert visitor.said[2] == ORCHARD[mixed[1]].name
    visitor.tap(4)
    assert [ORCHARD[mixed[leaf]].name for leaf in visitor.lit(at_least=0.7)] == [
        visitor.said[1]
    ] * 2


def test_a_race_keeps_its_own_leaves_until_a_new_one_begins(visitor, site_url):
    notice = visitor.page.get_by_text("keeps its own leaves")
    visitor.start_game()
    open_the_leaves(visitor)
    lay(visitor, IN_PAIRS)
    assert visitor.says("find Raspberry")  # The digits that were typed pressed no tile.
    assert (leaves(visitor), notice.is_visible()) == (USUAL, True)
    visitor.open(site_url)
    assert leaves(visitor) == USUAL

    race, _, lap = GAME_TILES[:3]
    visitor.leave_game()
    visitor.choose(lap, GO, GO)
    visitor.wait_for("find")
    assert leaves(visitor) == IN_PAIRS
    visitor.leave_game()
    visitor.choose(race)
    assert leaves(visitor) == USUAL

    visitor.page.on("dialog", lambda dialog: dialog.accept())
    visitor.open_settings()
    visitor.page.get_by_role("button", name="New game", exact=True).click()
    visitor.wait(4000)
    visitor.choose(GO)
    visitor.wait_for("find")
    assert leaves(visitor) == IN_PAIRS


def test_a_faulty_leaf_order_is_explained_and_changes_nothing(visitor):
    open_the_leaves(visitor)
    field, alert = (
        visitor.page.get_by_label("picture on each leaf"),
        visitor.page.get_by_role("alert"),
    )
    for order, words in (
        ([], "24 leaves, and you gave 0"),
        (USUAL[1:], "24 leaves, and you gave 23"),
        ([12, *USUAL[1:]], '"12" is no picture'),
        (["<b>frög</b>"], '"<b>frög</b>" is no picture'),
        ([3, *USUAL[1:]], "Too often: 3. Too seldom: 0."),
    ):
        field.fill(", ".join(map(str, order)))
        field.press("Enter")
        visitor.wait(200)
        assert words in alert.inner_text()
        assert leaves(visitor) == stored(visitor).leaf_order == USUAL

    visitor.page.get_by_role("button", name="Usual").click()
    visitor.wait(200)
    assert alert.count() == 0
    assert field.input_value().split() == list(map(str, USUAL))
