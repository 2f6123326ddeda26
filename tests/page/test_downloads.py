"""The files that the page offers for a real board."""

import pypdfium2
import pytest

from leafring.storage import settings_file
from leafring.words import VOICE_FILE
from leafring_host.builds import BOARDS
from leafring_host.packing import runtime, uf2
from leafring_host.packing.storage import mounted, read_files
from leafring_host.virtual_board import Wishes
from leafring_host.virtual_board.build import build_site
from leafring_host.virtual_board.export import export
from support.own_folders import GAME, SECRET, folder_with, has_magenta, phone_photo
from support.program import leafring
from support.runtimes import PICO_STORAGE, fake_runtime
from support.serving import get, leafring_play, static_host

FACEPLATES = ("leafring-hedgehogs-ring-en.pdf", "leafring-my #1-table-de.pdf")
FILES = {"games/my #1.py": GAME, "pictures/snail.jpg": phone_photo(), "settings.txt": "volume = 1"}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """With a family's folder, a runtime, and their site. Of its faceplates, only two are drawn."""
    home = folder_with(tmp_path_factory.mktemp("home"), {"runtime.uf2": fake_runtime()})
    own, micropython = folder_with(home / "own", FILES), runtime.find(home / "runtime.uf2")
    export(
        build_site(Wishes(folder=own, faceplates=FACEPLATES, runtime=micropython)), home / "site"
    )
    return home


def files_in(image):
    pages = uf2.decode(image.read_bytes())
    blank = uf2.ERASED * uf2.PAGE_SIZE
    flash = b"".join(pages.get(at, blank) for at in PICO_STORAGE[:: uf2.PAGE_SIZE])
    return read_files(mounted(bytearray(flash)))


def download(page, link):
    with page.expect_download(timeout=120_000) as started:
        link.click()
    return started.value.suggested_filename, started.value.path().read_bytes()


def test_a_friend_on_a_phone_gets_each_file_in_the_pages_language(new_visitor, serve, home):
    visitor = new_visitor(size=(320, 640))
    page = visitor.page
    address = serve(static_host(home / "site"))
    visitor.open(address)
    visitor.open_settings()
    page.get_by_text("Files for a real board").click()
    assert page.get_by_text("including its settings and saved games").is_visible()
    taken = [download(page, page.get_by_role("link", name="Ring build").first)]
    page.get_by_role("radio", name="Deutsch").check()
    *_, own_faceplate, image = page.get_by_role("link", name="Tischmodell").all()
    taken += [download(page, own_faceplate), download(page, image)]

    names = [*FACEPLATES, "leafring-table-de.uf2"]
    assert taken == [(name, (home / "site" / name).read_bytes()) for name in names]
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_each_build_has_an_image_in_each_language_with_the_familys_folder(home):
    for build, own_keys in ({"ring": {}} | BOARDS).items():
        for code in ("en", "de"):
            files = files_in(home / "site" / f"leafring-{build}-{code}.uf2")
            chosen, wanted = (
                settings_file.read(files["settings.txt"])[0],
                {"volume": 1, "language": code} | own_keys,
            )
            assert {key: getattr(chosen, key) for key in wanted} == wanted
            assert files["games/my #1.py"] == GAME.encode()
            assert (VOICE_FILE in files) == (code == "en" and "voice_pin" in own_keys)


def test_such_an_image_is_the_one_that_the_command_writes(home):
    flags = ["--board", "table", "--language", "en", "--from", home / "own"]
    flags += ["--runtime", home / "runtime.uf2", "-o", home / "table.uf2"]
    assert leafring("image", *flags).exit_code == 0

    assert files_in(home / "site" / "leafring-table-en.uf2") == files_in(home / "table.uf2")


def test_a_faceplate_fits_a4_and_letter_and_has_the_photo_without_its_secrets(home):
    content = (home / "site" / FACEPLATES[0]).read_bytes()
    [sheet] = pypdfium2.PdfDocument(content)

    assert [round(points * 25.4 / 72, 1) for points in sheet.get_size()] == [210, 279.4]
    assert has_magenta(sheet.render(scale=2).to_pil())
    assert SECRET not in content


def test_the_served_page_draws_a_faceplate_when_asked_and_offers_no_image(new_visitor, serve):
    visitor = new_visitor()
    page = visitor.page
    server = serve(leafring_play("--no-browser", "--port", "0"))
    visitor.open(server.url)
    visitor.open_settings()
    page.get_by_text("Files for a real board").click()
    name, content = download(page, page.get_by_role("link", name="Table build").last)
    assert get(server.url, "/nothing.pdf")[0] == 404

    assert name == "leafring-pairs-table-en.pdf"
    assert pypdfium2.PdfDocument(content).get_metadata_value("Title") == "leafring: Pairs"
    assert not page.get_by_text("BOOTSEL").is_visible()
