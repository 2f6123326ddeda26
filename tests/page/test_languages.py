"""The page in a family's own language. The whole games in German are with each game's tests."""

import pytest
from playwright.sync_api import expect

from leafring.board import GO
from leafring_host.virtual_board.texts import page_texts
from page.proofreading import GERMAN, GERMAN_WORDS, NOTE_TEXTS, foreign_words, words_in
from support.serving import leafring_play

MARKUP = "</script><b>Hrát</b> &amp; $version"
CZECH = f"""
msgid ""
msgstr "Language: cs\\nContent-Type: text/plain; charset=UTF-8\\n"

msgctxt "text"
msgid "The name of this language"
msgstr "Čeština <i>"

msgctxt "text"
msgid "For grown-ups"
msgstr "{MARKUP}"

msgctxt "text"
msgid "{{0}} is GO."
msgstr "GO je klávesa {{0}}."

msgctxt "name"
msgid "Hedgehog Race"
msgstr "Závod <u>ježků"
"""

# What shows at the moment when the page's last words have been parsed, and at each frame after.
NOTE_WHAT_SHOWS = """
window.shown = new Set();
const look = () => document.querySelector("footer") && shown.add(document.body.innerText.trim());
new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
"""


def language_of(visitor):
    return visitor.page.locator("html").get_attribute("lang")


def switch_to(visitor, own_name):
    visitor.open_settings()
    visitor.page.get_by_role("radio", name=own_name).check()
    visitor.wait(200)


def all_its_words(visitor):
    visitor.open_settings()
    return visitor.page.evaluate(
        """[document.body.innerText, ...[...document.querySelectorAll("[title], [aria-label]")]
            .map((part) => [part.title, part.ariaLabel])]"""
    )


@pytest.mark.parametrize(
    ("asked", "given"), [(["fr-CH", "de-CH", "en"], "de"), (["en-US", "de"], "en"), (["ja"], "en")]
)
def test_the_page_takes_the_first_of_the_browsers_languages_that_it_has(
    new_visitor, site_url, asked, given
):
    visitor = new_visitor(languages=asked)
    visitor.page.goto(site_url)
    assert language_of(visitor) == given


def test_a_race_goes_on_through_a_switch_which_is_remembered_and_can_be_undone(visitor, site_url):
    visitor.start_game()
    turn, english = visitor.said, all_its_words(visitor)

    switch_to(visitor, "Deutsch")
    assert (language_of(visitor), visitor.said) == ("de", turn)
    assert GERMAN.language.name(turn[2]) in visitor.caption
    german = all_its_words(visitor)
    switch_to(visitor, "English")
    assert all_its_words(visitor) == english

    switch_to(visitor, "Deutsch")
    visitor.open(site_url)
    assert visitor.wait_for("find") == turn
    assert all_its_words(visitor) == german


def test_the_settings_their_faults_and_the_buttons_are_in_german(new_german, site_url):
    visitor = new_german()
    page = visitor.page
    visitor.open(site_url, "1")
    visitor.open_menu()
    visitor.choose(GO)
    visitor.wait(600)

    visitor.open_settings()
    page.locator("#settings summary").click()
    page.locator("#sleep_minutes").fill("-1")
    page.keyboard.press("Enter")
    for order in ("12", "1", "1 " * 24):
        page.locator("#leaf_order").fill(order)
        page.keyboard.press("Enter")
    assert page.locator(".fault:visible").count() == 3

    visitor.start_game()
    for button, cue in (("#leave", "waiting"), ("#new-game", "seated")):
        visitor.open_settings()
        page.locator(button).click()
        visitor.wait_for(cue)
        visitor.wait(1000)

    # The builds' names are what is typed in the address, in any language.
    builds = "Dieses Modell gibt es nicht. Wähle plug, ring, table oder tablet."
    assert page.evaluate("text => texts.delete(text)", builds)


def test_english_that_is_left_is_noticed(new_visitor, site_url):
    visitor = new_visitor(languages=["de"])
    visitor.page.add_init_script(NOTE_TEXTS)
    visitor.open(site_url)
    visitor.button(GO).evaluate("button => button.title = 'Press'")
    assert foreign_words(visitor) == {"press"}


def test_a_german_sees_no_english_first_and_is_told_of_trouble_in_german(new_german, site_url):
    page = new_german().page
    page.add_init_script(NOTE_WHAT_SHOWS + "delete window.WebAssembly")
    page.goto(site_url)
    expect(page.get_by_role("alert")).to_contain_text("WebAssembly")
    shown = list(filter(None, page.evaluate("[...shown]")))
    assert words_in(shown) <= GERMAN_WORDS | {"leafring"}
    assert shown


def test_a_browser_without_javascript_is_told_so_in_every_language(browser, site_url):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(site_url)
        for code in ("en", "de"):
            assert page.locator(f"noscript [lang={code}]").is_visible()


def test_a_translators_file_shows_as_text_with_english_for_the_rest_and_again_once_edited(
    new_visitor, serve, tmp_path
):
    path = tmp_path / "česky.po"
    path.write_text(CZECH, encoding="utf-8")
    visitor = new_visitor()
    page = visitor.page
    play = serve(leafring_play("--no-browser", "--port", "0", "--language", path))
    visitor.open(play.url.partition("?")[0])
    assert language_of(visitor) == "cs"
    visitor.open_settings()
    assert page.locator("#settings-heading").inner_text() == MARKUP
    assert page.locator(".keys span").first.inner_html() == "GO je klávesa <kbd>G</kbd>."
    assert page.get_by_role("radio", name="Čeština <i>").is_checked()
    visitor.open_rules()
    assert page.get_by_role("heading", name="How to play Závod <u>ježků").is_visible()
    assert visitor.caption.startswith("Press GO to play Závod <u>ježků")
    fonts = "document.fonts.ready.then(all => [...all].map(font => font.status))"
    assert page.evaluate(fonts) == ["loaded", "loaded"]

    switch_to(visitor, "Deutsch")
    visitor.open(page.url)
    assert language_of(visitor) == "de"

    path.write_text(CZECH.replace(MARKUP, "Nastavení"), encoding="utf-8")
    visitor.open(play.url)
    assert page.locator("#settings-heading").text_content() == "Nastavení"
    assert "language" not in page.url


def test_a_translator_is_given_whole_sentences_with_fields_in_place_of_markup():
    assert ("{0} is GO.", "{0} is the key G.") in page_texts()
    assert not any(sign in text.english for text in page_texts() for sign in "<$\n")
