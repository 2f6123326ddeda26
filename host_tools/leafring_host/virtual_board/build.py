"""Builds the site from the page's files, the firmware and the drawings."""

import json
from pathlib import Path

from leafring.settings import Settings
from leafring_host import firmware, games, vendored
from leafring_host.drawing.emblem import emblem
from leafring_host.own_folder import OwnFolder
from leafring_host.own_folder.contents import Contents
from leafring_host.own_folder.pictures import shown_by_games
from leafring_host.own_folder.trial import quick_faults
from leafring_host.own_folder.use import in_use, refuse
from leafring_host.page import labels, page_settings
from leafring_host.screen_pictures import joined
from leafring_host.screen_pictures.cached import cached_picture_file
from leafring_host.user_files import input_file
from leafring_host.virtual_board import INDEX, NO_WISHES, Site, Wishes, board_html, offline
from leafring_host.virtual_board.leaves import LooseLeaves
from leafring_host.virtual_board.offer import offer, pack_name
from leafring_host.virtual_board.tablet import tablet
from leafring_host.virtual_board.texts import PAGE
from leafring_host.virtual_board.twins import twins

_SHARED = ("builds.py", "whole_pack.py")  # Modules that the page's Python imports too.


def build_site(wishes: Wishes = NO_WISHES) -> Site:
    own = OwnFolder.at(wishes.folder) if wishes.folder else None
    with in_use(own):
        refuse(quick_faults())
        return _site(wishes, Contents(own, None), shown_by_games(own) if own else set())


def _site(wishes: Wishes, contents: Contents, own_pictures: set[str]) -> Site:
    site = {path.name: path.read_bytes() for path in _page_files()}
    site["micropython.js"] = vendored.read("micropython/micropython.mjs")  # Hosts know .js best.
    site["micropython.wasm"] = vendored.read("micropython/micropython.wasm")
    site |= {font: vendored.read(font) for font in ("fredoka.woff2", "nunito.woff2")}
    site["licences.txt"] = b"\n".join(map(vendored.read, ("LICENSE", "NOTICE.md")))
    site["firmware.json"] = _text_files(contents)
    site["pictures.bin"] = joined([cached_picture_file(), *contents.picture_file().values()])
    site["icon.svg"] = emblem().encode()
    offered = offer(wishes)
    site |= {pack_name(code): pack for code, pack in offered.packs.items()}
    leaves = LooseLeaves()
    views = {"tablet": tablet(own_pictures), "twins": twins(site, leaves)}
    site["views.json"] = json.dumps(views).encode()
    site[INDEX] = board_html.index(site, offered, leaves, wishes).encode()
    if wishes.offline:  # Before the downloads, which are large and no part of play.
        site |= offline.additions(site)
    if wishes.faceplates != () or wishes.runtime or wishes.root_package:
        # A reload is quicker without these.
        from leafring_host.virtual_board import download_files, mip_packages

        site |= download_files.faceplates(wishes, offered, contents.settings)
        site |= download_files.images(wishes, offered)
        site |= mip_packages.files(wishes, offered)
    return site


def _page_files() -> list[Path]:
    return sorted({*PAGE.glob("*.css"), *PAGE.glob("*.js")} - {PAGE / offline.WORKER})


def _text_files(contents: Contents) -> bytes:
    """For MicroPython's file system."""
    own = {f"leafring_host/page/{path.name}": path.read_bytes() for path in PAGE.glob("*.py")}
    own |= {f"leafring_host/{name}": (PAGE.parent / name).read_bytes() for name in _SHARED}
    sources = firmware.without_viper() | own | contents.game_sources()
    sources[labels.GAMES_FILE] = json.dumps([_labels(each) for each in games.ids()]).encode()
    sources[page_settings.USUAL_FILE] = page_settings.usual_file(contents.settings)
    texts = {path: input_file.decoded(source, Path(path)) for path, source in sources.items()}
    return json.dumps(texts, sort_keys=True).encode()


def _labels(game_id: str) -> tuple[str, str, list[str | None]]:
    game = games.load(game_id)
    return (
        game_id,
        game.title,
        [mark.name if mark else None for mark in game.faceplate(Settings()).tiles],
    )
