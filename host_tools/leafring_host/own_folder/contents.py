"""What a board gets from a maker's folder, in the forms that it reads."""

from pathlib import Path

from leafring.display.picture_file import OWN_PATH
from leafring.settings import Settings
from leafring_host import games, screen_pictures, voices
from leafring_host.builds import BOARDS
from leafring_host.drawing.pictures import own_pictures
from leafring_host.languages.translation import Translation
from leafring_host.own_folder import VOICE, OwnFolder, added_voice, pictures, room, settings, words
from leafring_host.own_folder.use import refuse
from leafring_host.packing import language_files, merging
from leafring_host.terminal.quoting import printable, shown
from leafring_host.user_files import input_file, settings_text
from leafring_host.voices import pack_file


class Contents:
    """Of a folder that is in use. With none, there is only the language that a flag gave."""

    def __init__(self, own: OwnFolder | None, given: Translation | None) -> None:
        self._own = own
        self.settings = settings.read(own)
        self.translations = words.translations(own, given)
        self._leaves_recordings_out = False

    def files(self) -> dict[str, bytes]:
        """By their paths on the board."""
        files = self.game_sources() | self.picture_file()
        for translation in self.translations.values():
            files |= language_files.own(translation)
        return files

    def added_to(self, earlier: merging.Reader) -> dict[str, bytes]:
        """The `files` for a board that may have pictures and words already."""
        return merging.merged(self.files(), earlier, self._stand_ins())

    def game_sources(self) -> dict[str, bytes]:
        sources = self._own.game_sources() if self._own else {}
        return {path: _plain_source(sources[path]) for path in sources}

    def check_room(self, chosen: Settings, machine: str) -> None:
        room_bytes = room.room_bytes(chosen.voice_pin is not None, machine)
        refuse(list(room.faults(self.game_sources(), room_bytes)))

    def picture_file(self) -> dict[str, bytes]:
        """Nothing for a folder that has no pictures, and no game that needs one."""
        stand_ins = self._stand_ins()
        if not (stand_ins or own_pictures):
            return {}
        return {OWN_PATH: screen_pictures.own_picture_file(stand_ins)}

    def with_settings(self, data: bytes, machine: str, flagged_build: str | None) -> bytes:
        """A board's settings file, with just those keys changed that the folder gives."""
        return settings.applied(self._own, data, machine, flagged_build)

    def first_settings(self, build: str, code: str | None, machine: str) -> bytes:
        """The settings file for a blank board of this build, in the language `code`."""
        usual = self.with_settings(b"", machine, build)
        return settings_text.with_flags(usual, build if build in BOARDS else None, code, machine)

    def pack(self, chosen: Settings, named: bytes | None, earlier: merging.Reader) -> bytes | None:
        """The folder's, unless the board has no voice or `--voice` has named a family's own."""
        maker = named and pack_file.opened(named, "The pack").entry("pack", "maker")
        if self._own is None or (named and maker != voices.MAKER):
            return named
        if chosen.voice_pin is None:
            self._leaves_recordings_out = bool(self._own.files(VOICE))
            return named
        code, afresh = chosen.language, bool(named)
        return added_voice.pack(self._own, self.translations, code, earlier, afresh) or named

    def summary(self) -> str:
        assert self._own
        own_languages = [
            each.code for each in self.translations.values() if language_files.own(each)
        ]
        parts = {
            "games": sorted(games.added),
            "pictures": sorted(set(map(pictures.plain, own_pictures))),
            "words": own_languages,
            "settings": [*(["board"] if settings.build(self._own) else []), *vars(self.settings)],
        }
        lines = [f"  {part}: {printable(', '.join(parts[part]))}" for part in parts if parts[part]]
        if self._leaves_recordings_out:
            lines.append("  Its recordings are left out, since the settings have no voice_pin.")
        return "\n".join([f"From {shown(self._own.path)}:", *(lines or ["  nothing"])])

    def _stand_ins(self) -> set[str]:
        """The pictures that leafring draws for the folder's games."""
        shown_by_games = pictures.shown_by_games(self._own) if self._own else set()
        return shown_by_games.difference(screen_pictures.names(), own_pictures)


def _plain_source(path: Path) -> bytes:
    """MicroPython refuses the byte-order mark with which Notepad may begin a file."""
    return input_file.decoded(path.read_bytes(), path).encode()
