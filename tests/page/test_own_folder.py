"""`leafring play --from`, in a browser."""

import base64
import re

import pytest
from playwright.sync_api import Error

from leafring.apps.controls import GAME_TILES
from leafring.board import GO
from leafring_host.virtual_board import Wishes
from leafring_host.virtual_board.build import build_site
from support.own_folders import GAME, RENAMING, SECRET, folder_with, has_magenta, phone_photo
from support.serving import get, leafring_play, static_host


def screen(visitor):
    return visitor.page.locator("#screen canvas").evaluate("canvas => canvas.toDataURL()")


def play_from(folder):
    return leafring_play("--no-browser", "--port", "0", "--from", str(folder))


def test_a_photo_with_its_name_and_an_edit_to_a_game_show_on_reload(new_visitor, serve, tmp_path):
    first_leaves = " ".join(map(str, 2 * [1, 0, *range(2, 12)]))
    files = {"games/my game.py": GAME, "settings.txt": f"leaf_order = {first_leaves}"}
    visitor = new_visitor(painted=True)
    server = serve(play_from(folder_with(tmp_path, files)))
    visitor.open(server.url)
    visitor.start_game()
    assert visitor.caption == "Raspberry's turn: find the snail"
    assert not has_magenta(visitor.photograph())
    snail = screen(visitor)

    edits = {"pictures/Snail.JPG": phone_photo(), "words/en.po": RENAMING}
    folder_with(tmp_path, edits | {"games/my game.py": GAME.replace("who it is", "at that")})
    visitor.open(server.url)

    visitor.wait_for("find")
    assert visitor.caption == "Raspberry's turn: find the teddy"
    assert has_magenta(visitor.photograph())
    assert screen(visitor) != snail
    visitor.leave_game()
    visitor.choose(GAME_TILES[4], GO, GO)
    visitor.wait_for("own-words")
    assert visitor.caption == "Look at that"
    visitor.open_rules()
    assert "Press GO for a <b>surprise</b>." in visitor.page.locator("#rules").inner_text()
    assert visitor.page.locator("[data-light]:not([hidden] *)").count() == 61
    assert visitor.page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_a_mistake_is_told_with_its_file_and_line_in_the_page_and_the_terminal(
    new_visitor, serve, tmp_path
):
    game = tmp_path / "games" / "wow.py"
    folder_with(tmp_path, {"games/wow.py": GAME.replace("return Score(1,", "return Score(lots,")})
    server = serve(play_from(tmp_path))
    status, page = get(server.url)
    assert status == 500
    assert f"{game}, line 10: NameError" in page.decode()
    assert "mending" in server.stderr.readline()
    assert f"{game}, line 10: NameError" in server.stderr.readline()

    game.write_text(GAME + "import decimal\n")  # Only MicroPython minds it.
    visitor = new_visitor()
    visitor.open(server.url)
    visitor.wait_for("faulty")
    assert "games/wow.py, line 11: ImportError" in visitor.caption
    assert server.stderr.readline().startswith(f"{game}, line 11: ImportError")


def test_another_sites_page_cannot_show_its_pictures(browser, tmp_path):
    loads = "url => { const image = new Image(); image.src = url; return image.decode(); }"
    with play_from(tmp_path) as server, static_host(tmp_path) as other, browser.new_page() as page:
        page.goto(server.url)
        page.evaluate(loads, server.url + "icon.svg")

        page.goto(other)
        with pytest.raises(Error, match="cannot be decoded"):
            page.evaluate(loads, server.url + "icon.svg")


def test_a_site_carries_neither_a_photos_notes_nor_the_folders_path(tmp_path):
    files = {"games/wow.py": GAME, "pictures/snail.jpg": phone_photo()}

    site = b"".join(build_site(Wishes(folder=folder_with(tmp_path, files))).values())

    [photo] = set(map(base64.b64decode, re.findall(rb"image/png;base64,([^\"]+)", site)))
    assert SECRET not in site + photo
    assert tmp_path.name.encode() not in site
