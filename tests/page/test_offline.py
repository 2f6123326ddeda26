"""An exported site on a tablet: installed, with no network, and exported again."""

import io
import json
import shutil

import pytest
from PIL import Image

from leafring_host.virtual_board import Wishes, offline
from leafring_host.virtual_board.build import build_site
from leafring_host.virtual_board.export import export
from support.own_folders import folder_with, phone_photo
from support.serving import static_host

IS_KEPT = """() => navigator.serviceWorker.controller || new Promise(
    (done) => navigator.serviceWorker.addEventListener("controllerchange", done)
)"""
# As the page does whenever it comes back into view. Resolves to how the new worker has fared.
LOOK_FOR_AN_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    if (worker.state === "installing") await new Promise((done) => worker.onstatechange = done);
    return worker.state;
}"""
KEPT_PHOTOS = """async () => {
    let photos = 0;
    for (const name of await caches.keys()) {
        for (const file of await (await caches.open(name)).matchAll()) {
            photos += (await file.text()).includes("image/png;base64");
        }
    }
    return photos;
}"""


@pytest.fixture(scope="module")
def plain():
    return build_site(Wishes(offline=True))


def test_after_one_visit_it_opens_and_plays_on_with_its_server_gone(new_visitor, plain, tmp_path):
    export(plain, tmp_path / "our games" / "board")
    family = new_visitor(twin=None)
    with static_host(tmp_path) as host:
        family.open(url := f"{host}our%20games/board/")
        family.page.evaluate(IS_KEPT)
        family.start_game()
        turn = family.said
    shutil.rmtree(tmp_path / "our games")

    family.open(url)
    assert family.wait_for("find") == turn
    assert family.wait_for_voice() == "pack"
    family.open(url + "index.html", "ring")
    assert family.page.locator("#board img").evaluate_all("all => all.every(i => i.naturalWidth)")


def test_a_later_export_waits_for_the_lobby_keeps_the_game_and_takes_a_photo_away(
    new_visitor, serve, plain, tmp_path
):
    own, site = folder_with(tmp_path / "own", {"pictures/snail.jpg": phone_photo()}), tmp_path / "s"
    export(build_site(Wishes(folder=own, offline=True)), site)
    family = new_visitor(twin=None)
    page = family.page
    url = serve(static_host(site))
    family.open(url)
    page.evaluate(IS_KEPT)
    family.start_game()

    (site / offline.WORKER).write_bytes(plain[offline.WORKER])  # An upload has only begun.
    assert page.evaluate(LOOK_FOR_AN_UPDATE) == "redundant"
    shutil.rmtree(site)
    export(plain, site)
    assert page.evaluate(LOOK_FOR_AN_UPDATE) == "installed"

    family.tap(4)
    turn = family.wait_for("find")
    assert page.locator("image").count()
    assert page.evaluate("fetch('views.json').then(file => file.text())").count("image/png")

    with page.expect_navigation():
        page.get_by_role("button", name="Back to the games").click()
    page.locator("#caption[data-said]").wait_for()
    assert family.wait_for("find") == turn
    assert page.locator("image").count() == 0
    assert page.evaluate(KEPT_PHOTOS) == 0


def test_it_can_be_installed_from_any_folder(plain):
    manifest = json.loads(plain[offline.MANIFEST])
    assert (manifest["start_url"], manifest["display"]) == ("./", "standalone")
    for icon in manifest["icons"]:
        assert "{}x{}".format(*Image.open(io.BytesIO(plain[icon["src"]])).size) == icon["sizes"]
