"""The screen in the middle of the virtual board."""

import io

from PIL import Image, ImageChops

from leafring.board import GO
from page.proofreading import GERMAN
from support.screens import as_image, drawn


def seen(visitor):
    """From a screenshot, in which each of the screen's pixels has to be one hard-edged dot."""
    shot = visitor.page.screenshot(clip=visitor.page.locator("#screen canvas").bounding_box())
    grey = Image.open(io.BytesIO(shot)).convert("L")
    assert not any(grey.histogram()[40:220]), "it is blurred"
    dots = grey.point(lambda level: 255 * (level > 128)).convert("1")
    return dots.crop(dots.getbbox())


def expected(*screen):
    image = as_image(*drawn(screen))
    return image.crop(image.getbbox())


def same(first, second):
    return first.size == second.size and not ImageChops.logical_xor(first, second).getbbox()


def test_the_screen_is_the_firmwares_dot_for_dot_in_the_pages_language(new_visitor, site_url):
    visitor = new_visitor(size=(1440, 860), painted=True)
    visitor.open(site_url)
    assert same(seen(visitor), expected("Hedgehog Race", "hedgehog"))

    visitor.open_settings()
    visitor.page.get_by_role("radio", name="Deutsch").check()
    visitor.wait(200)
    assert same(seen(visitor), expected(GERMAN.language.name("Hedgehog Race"), "hedgehog"))

    visitor.page.get_by_role("radio", name="English").check()
    visitor.start_game()
    assert same(seen(visitor), expected("Raspberry, find", "raspberry", "butterfly"))


def test_play_goes_on_with_the_screen_off_and_it_comes_back_up_to_date(new_visitor, site_url):
    visitor = new_visitor(size=(1440, 860), painted=True)
    visitor.open(site_url)
    visitor.open_settings()
    switch = visitor.page.get_by_role("button", name="Screen")

    switch.click()
    visitor.tap(GO)
    assert switch.get_attribute("aria-pressed") == "false"
    assert visitor.page.locator("#screen").is_hidden()
    visitor.page.screenshot()  # The browser has drawn a frame without it.

    width = switch.evaluate("""switch_ => {
        switch_.click();
        return document.querySelector("#screen canvas").clientWidth;
    }""")
    assert width > 0, "It is missing until the browser next measures its room."
    assert same(seen(visitor), expected("Who plays?", "raspberry", "blueberry"))
