"""The virtual board in a real browser."""

from leafring.api.seats import SEATS
from leafring.apps.controls import GAME_TILES
from leafring.board import GO, LED_COUNT
from leafring.games.eggs.art import ANIMALS
from leafring.settings import Settings
from leafring_dev.listener import in_a_line
from leafring_dev.race_bot import RaceBot
from leafring_host.drawing import table
from leafring_host.games import load
from page.fingers import SHORT_RACE
from page.sight import look

PHONE = (360, 740)
WIDTHS = """images => Promise.all(images.map(async (image) => {
    image.scrollIntoView();
    await image.decode();
    return image.naturalWidth;
}))"""
WHITE = (255, 255, 255)


def test_a_whole_race_is_played_to_a_win_by_clicking_in_german(new_german, site_url):
    visitor = new_german(seed=SHORT_RACE)
    bot = RaceBot(visitor)
    printed = [mark.picture for mark in load("hedgehogs").faceplate(Settings()).circles[0].marks]
    visitor.open(site_url)
    visitor.start_game()
    while visitor.wait_for("find", "wins")[0] != "wins":
        tile = bot.best_tile()
        bot.flip(tile)
        assert [printed[leaf] for leaf in visitor.lit(at_least=0.7)] == [bot.seen[tile]] * 2


def leaves_that_stand_out(visitor):
    """From a screenshot: those whose dot is far brighter than most."""
    colour_at = look(visitor)
    brightness = [max(colour_at(table.led_centre(led))) for led in range(LED_COUNT)]
    usual = sorted(brightness)[LED_COUNT // 2]
    return {led for led in range(LED_COUNT) if brightness[led] > 1.8 * usual}


def test_on_a_phone_the_hedgehogs_the_target_and_a_flip_stand_out(new_visitor, site_url):
    visitor = new_visitor(size=PHONE, painted=True)
    visitor.open(site_url)
    visitor.start_game()
    assert leaves_that_stand_out(visitor) == {0, 1, 12}
    raspberry, target, blueberry = (visitor.lit()[led] for led in (0, 1, 12))
    assert raspberry[0] > 2 * max(raspberry[1:])
    assert target == WHITE
    assert blueberry[2] > 2 * max(blueberry[:2])

    visitor.tap(4)
    first, second = visitor.lit(at_least=0.7)
    assert {first, second} <= leaves_that_stand_out(visitor) <= {first, second, 0, 1, 12}
    assert Settings().leaf_order[first] == Settings().leaf_order[second]


def test_on_a_phone_the_cards_light_their_animals_and_not_the_path(new_visitor, site_url):
    visitor = new_visitor(size=PHONE, painted=True)
    visitor.open(site_url)
    visitor.choose(GAME_TILES[1], GO, GO)
    cards = set(map(ANIMALS.index, visitor.wait_for("cards")[2]))
    visitor.wait(1400)
    assert visitor.lit() == dict.fromkeys(cards, WHITE)

    colour_at = look(visitor)
    for centre, white in ((table.led_centre, cards), (table.path_led_centre, set())):
        assert {led for led in range(LED_COUNT) if min(colour_at(centre(led))) > 200} == white


def test_the_board_and_the_longest_caption_fit_every_screen_in_each_language(visitor):
    page = visitor.page
    visitor.choose(GO, 6, 9)
    for seat in SEATS:
        visitor.choose(seat.role_tile, seat.role_tile)
    assert in_a_line(visitor.said).split().count("easy") == len(SEATS)
    for width, height in (PHONE, (320, 568), (740, 360), (820, 1180), (1024, 768), (1920, 1080)):
        page.set_viewport_size({"width": width, "height": height})
        for code in ("de", "en"):
            page.locator(f"[name=language][value={code}]").dispatch_event("click")
            visitor.wait(200)
            assert page.evaluate("document.documentElement.lang") == code
            assert page.locator("#caption").evaluate("box => box.scrollHeight <= box.clientHeight")
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        for part in ("#board", "#caption"):
            box = page.locator(part).bounding_box()
            assert 0 <= box["x"] <= width - box["width"], (part, width)
            assert 0 <= box["y"] <= height - box["height"], (part, width)


def test_each_twin_has_its_own_illustrated_guide_and_the_licences_are_a_click_away(visitor):
    page = visitor.page
    visitor.open_rules()
    assert page.get_by_role("heading", name="How to play Hedgehog Race").is_visible()
    steps = page.get_by_role("listitem")
    widths = steps.locator("img").evaluate_all(WIDTHS)
    assert len(widths) == steps.count() > 1
    assert all(widths)

    assert "glow" in page.locator("#rules").inner_text()

    visitor.open_settings()
    page.get_by_role("radio", name="Ring build").check()
    visitor.wait(200)
    link = page.get_by_role("link", name="Licences").evaluate("link => link.href")
    licences = page.request.get(link).text()
    for notice in ("Damien P. George", "Apache License", "SIL OPEN FONT LICENSE"):
        assert notice in licences

    visitor.open_rules()
    guide = page.locator("#rules").inner_text()
    assert ("glow" in guide, "inner ring" in guide, "three lights" in guide) == (False, False, True)


def test_a_screen_reader_hears_each_caption_once(visitor):
    visitor.page.get_by_role("status").evaluate("""caption => {
        window.spoken = [];
        const observer = new MutationObserver(() => spoken.push(caption.textContent));
        observer.observe(caption, { childList: true, characterData: true, subtree: true });
    }""")
    visitor.tap(GO)
    visitor.wait(1000)
    assert visitor.page.evaluate("spoken") == [visitor.caption]


def test_each_visit_deals_differently(new_visitor, site_url):
    visitor = new_visitor(seed=None)

    def first_flip():
        visitor.open(site_url)
        visitor.start_game()
        visitor.tap(0)
        visitor.page.evaluate("localStorage.clear()")  # Or the next visit resumes this game.
        return visitor.caption

    first = first_flip()
    assert any(first_flip() != first for _ in range(10))  # By chance, fails once in 12 ** 10.
