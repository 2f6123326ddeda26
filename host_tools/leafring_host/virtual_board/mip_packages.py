"""Makes an exported site a package for `mpremote mip install`, for each build."""

import hashlib
import json
import zlib
from collections.abc import Mapping

from leafring import VERSION, settings
from leafring.storage import settings_file
from leafring.words import VOICE_FILE
from leafring.words.language import ENGLISH
from leafring_host.builds import BUILDS
from leafring_host.firmware import MAIN
from leafring_host.own_folder import OwnFolder
from leafring_host.own_folder.contents import Contents
from leafring_host.ownership import DRAFT
from leafring_host.packing import board_files, finisher
from leafring_host.virtual_board import MIP_FOLDER, ROOT_PACKAGE, Site, Wishes
from leafring_host.virtual_board.offer import Offer

_MACHINE = "Pico"


def files(wishes: Wishes, offered: Offer) -> Site:
    """In the language that the page opens in.

    The package at the root always has the voice, so that it will do to update any board.
    """
    if not wishes.root_package:
        return {}
    code = offered.opening or ENGLISH.code
    own = OwnFolder(wishes.folder) if wishes.folder else None
    contents = Contents(own, offered.translations.get(code))
    firmware, familys, pack = board_files.build(), contents.files(), offered.packs.get(code)
    site: Site = {}
    for build in BUILDS:
        text = contents.first_settings(build, offered.opening, _MACHINE)
        drafts = familys | ({settings.FILE: text} if text else {})
        speaks = settings_file.read(text, _MACHINE)[0].voice_pin is not None
        sent = _in_order(firmware, drafts, pack if speaks else None)
        site |= _package(f"{MIP_FOLDER}/{build}.json", sent)
        if build == wishes.root_package:
            site |= _package(ROOT_PACKAGE, _in_order(firmware, drafts, pack))
    return site


def _in_order(
    firmware: Mapping[str, bytes], familys: Mapping[str, bytes], pack: bytes | None
) -> dict[str, bytes]:
    """What mip writes, by its path on the board. `on_board/finishing.py` takes it from there.

    leafring's own files are replaced where they lie, since a Pico has no room for two of them
    beside two voices. The voice comes after main.py, so that a board with no room for it plays.
    """
    voice = {VOICE_FILE: pack} if pack else {}
    crcs = {path: zlib.crc32(content) for path, content in {**familys, **voice}.items()}
    return {
        **_as_drafts({**familys, finisher.RECEIPT: json.dumps(crcs).encode()}),
        **{path: firmware[path] for path in firmware if path != MAIN},
        MAIN: finisher.script(),
        **_as_drafts(voice),
    }


def _as_drafts(contents: Mapping[str, bytes]) -> dict[str, bytes]:
    return {path + DRAFT: content for path, content in contents.items()}


def _package(name: str, sent: Mapping[str, bytes]) -> Site:
    """Each file is named by its content, so that no host's cache can mix two exports."""
    site, urls = {}, []
    for path, content in sent.items():
        stored = f"{MIP_FOLDER}/{hashlib.sha256(content).hexdigest()[:16]}.bin"
        site[stored] = content
        # mip installs into /lib, where MicroPython starts no main.py.
        urls.append([f"../{path}", stored.removeprefix(name[: name.rfind("/") + 1])])
    return site | {name: json.dumps({"version": VERSION, "urls": urls}, indent=1).encode()}
