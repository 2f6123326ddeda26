"""The page's side of the console. It runs in the browser's MicroPython, beside the firmware."""

import json

from leafring import apps, games
from leafring.api.backstage import SETTLE_MS
from leafring.api.lines import Saying, as_data
from leafring.apps import catalogue, faults
from leafring.board import LED_COUNT, TILE_COUNT
from leafring.compat import TYPE_CHECKING
from leafring.console import Console
from leafring.display.canvas import Canvas
from leafring.display.picture_file import PictureFile
from leafring.records import as_object, numbers
from leafring.settings import LOUDEST
from leafring.storage import reading, saves
from leafring.words import pack
from leafring.words.language import ENGLISH, Language
from leafring_host.page import labels, page_settings
from leafring_host.page.scene import Scene
from leafring_host.page.speaking import BrowserVoice, Speaking
from leafring_host.whole_pack import Pack

if TYPE_CHECKING:
    from collections.abc import Callable


class BrowserDisk:
    """Files cross to JavaScript as hexadecimal text."""

    def __init__(self, load: "Callable[[str], str]", store: "Callable[[str, str], None]") -> None:
        self._load = load
        self._store = store

    def read(self, name: str, limit_bytes: int) -> bytes:
        text = self._load(name)[: 2 * limit_bytes]
        try:
            return bytes.fromhex(text)
        except ValueError:
            return text.encode()  # Damaged, which its reader will find.

    def write(self, name: str, data: bytes) -> None:
        self._store(name, data.hex())


class Board:
    """Its methods answer in one string, which crosses to JavaScript without leaving a proxy."""

    def __init__(
        self,
        entropy: "Callable[[], int]",
        load: "Callable[[str], str]",
        store: "Callable[[str, str], None]",
        note_running: "Callable[[str], None]",
        hung_game: str,
    ) -> None:
        """`hung_game` is what `note_running` was last told in a tab that froze, or ""."""
        self._disk = disk = BrowserDisk(load, store)
        self._entropy = entropy
        self._settings = page_settings.load(disk)
        progress = saves.Progress(disk, print)
        self._note_running = note_running
        # A game that has been edited since it hung is another, and gets a new try.
        self._own = {
            games.id_of(name): f"{faults.checksum(name)} {name}"
            for name in games.own_names()
            if games.own_name(games.id_of(name)) == name
        }
        start: tuple[object, ...] = apps.PLAY
        if self._own.get(progress.game_id) == hung_game:
            start = apps.LOBBY
            faults.note(progress, games.own_name(progress.game_id), faults.HANGS)
        # Or the lobby would store these, and take no press in its first moment.
        self._games = catalogue.offered(progress)
        progress.keep()
        self._scene = Scene(self._games)
        self._build = page_settings.twin(disk)
        self._console = self._start(progress, start)
        self._language = ENGLISH
        self._pictures = PictureFile("/pictures.bin")
        self._canvas = Canvas(self._pictures)
        self._speaking = Speaking()
        self._drawn: Saying | None = None
        self._viewed: object = None
        self._leaves = self._settings.leaf_order

    def step(self, elapsed_ms: int, pressed: int, held: int, heard: bool, is_reading: bool) -> str:
        """Speech can be `heard` or not, and the browser may still be reading a sentence out."""
        console = self._console
        own = self._own.get(console.back.game_id) if console.back.place == "match" else None
        if own:
            self._note_running(own)
        console.step(elapsed_ms, pressed, held)
        if own:
            self._note_running("")
        if console.lull:
            console.progress.keep()
        speech = self._speaking.follow(console, 0 if is_reading else elapsed_ms, heard)
        sound = self._speaking.tone_hz, self._settings.volume / LOUDEST, speech
        if self._build == page_settings.TABLET:
            screen, scene = None, self._scene.follow(console, elapsed_ms, self._language)
        else:
            screen, scene = self._new_screen(), None
        return json.dumps((console.pixels.hex(), screen, sound, self._new_view(), scene))

    def leave(self) -> None:
        """For the lobby, where an unfinished match waits."""
        self._restart(("lobby", self._console.back.game_id, False))

    def offer(self, game_id: str, is_new: bool) -> None:
        """Has the lobby offer this game, ready for GO. If it `is_new`, its match is given up."""
        self._console.close()
        if is_new:
            self._console.progress.end_match(game_id)
        self._restart(("lobby", game_id, None))
        for _ in range(SETTLE_MS // 100 + 2):  # At first, the lobby takes no press.
            self._console.step(100, 0, 0)
        self._console.progress.keep()

    def change(self, key: str, text: str) -> str:
        """Changes a setting as it was typed. Returns what is wrong with it, if anything."""
        try:
            takes_a_start = self._change(key, text)
        except ValueError as error:
            return str(error)
        if takes_a_start:
            back = self._console.back
            self._settings, self._build = (
                page_settings.load(self._disk),
                page_settings.twin(self._disk),
            )
            self._restart(apps.PLAY if back.place == "match" else ("lobby", back.game_id, None))
        self._console.stir()
        self._viewed = None
        return ""

    def _change(self, key: str, text: str) -> bool:
        """True where the console reads it only as it starts."""
        if key == "build":
            page_settings.show(text, self._disk, self._language)
            return text != self._build
        if key.startswith(page_settings.RULES):
            game_id = labels.all_games()[int(key[len(page_settings.RULES) :])][0]
            self._console.progress.options[game_id] = self._games[game_id]._options[int(text)]
            self._console.progress.keep()
            return False
        values = page_settings.read(key, text, self._language)
        return not page_settings.put(self._settings, values, self._disk).issubset(
            page_settings.LIVE
        )

    def close(self) -> None:
        """Forgets a maker's code, so that the next board starts it afresh."""
        self._console.close()

    def use_language(self, code: str, texts_json: str) -> None:
        texts = json.loads(texts_json)
        self._language = Language(code, lambda kind, english: texts.get(kind, {}).get(english))
        self._canvas = Canvas(self._pictures, self._language)
        self._drawn = self._viewed = None
        self._scene.refresh()

    def use_pack(self, path: str) -> str:
        """Returns what is wrong with it, if anything."""
        try:
            with open(path, "rb") as file:
                self._speaking.use(Pack(file))
        except pack.PackError as error:
            return f"The voice pack {error}."
        return ""

    def use_browser_voice(self, lines_json: str) -> None:
        self._speaking.use(BrowserVoice(self._language, json.loads(lines_json)))

    def _start(self, progress: saves.Progress, start: tuple[object, ...]) -> Console:
        console = Console(self._settings, self._entropy(), progress, start)
        console.back.changes_sheets, console.back.depict = True, self._scene.depict
        return console

    def _restart(self, start: tuple[object, ...]) -> None:
        progress = self._console.progress
        self._console.close()
        progress.keep()
        self._console = self._start(progress, start)
        self._drawn = self._viewed = None
        self._scene.refresh()

    def _new_screen(self) -> str | None:
        if self._console.screen is self._drawn:
            return None
        self._drawn = self._console.screen
        for _ in self._canvas.draw(self._drawn):
            pass
        return self._canvas.pixels.hex()

    def _new_view(self) -> dict[str, object] | None:
        """All that changes only now and then."""
        console = self._console
        viewed = console.said, console.back.game_id, console.back.place, console.progress.match
        if viewed == self._viewed:
            return None
        self._viewed = viewed
        self._leaves = self._leaves_on_show()
        language = self._language
        if self._build == page_settings.TABLET:
            caption = labels.tablet_caption(console, language)
        else:
            caption = language.caption(console.said)
        return {
            "caption": caption,
            "said": as_data(console.said),
            "gameId": console.back.game_id,
            "leaves": list(self._leaves),
            "settings": self._written_settings(),
            "labels": labels.of_buttons(console, language),
            "mistakes": [text for text, _ in console.progress.game_faults.values()],
            "place": console.back.place,
            "hasMatch": console.progress.has_match(console.back.game_id),
            "titles": {each: language.name(game._title) for each, game in self._games.items()},
        }

    def _written_settings(self) -> dict[str, str]:
        """With the build and the house rules, as the panel's fields have them."""
        texts = page_settings.written(self._settings) | {"build": self._build}
        if self._build == page_settings.TABLET:
            del texts["brightness"], texts["sleep_minutes"]
        for place, (game_id, _, _) in enumerate(labels.all_games()):
            if (game := self._games.get(game_id)) and game._options:
                option = game._rules(self._console.progress.options.get(game_id))
                texts[page_settings.RULES + str(place)] = str(game._options.index(option))
        return texts

    def _leaves_on_show(self) -> list[int]:
        """Those of the match, which may have begun before the leaf order was changed."""
        progress, game_id = self._console.progress, self._console.back.game_id
        is_recorded = game_id in games.RECORDED_IDS  # A maker's "leaves" may mean anything.
        if match := progress.match:
            usual = match._stage.leaf_order
            return list(getattr(match.position, "leaves", usual) if is_recorded else usual)
        if self._console.back.place == "match":  # They stay while a winner is cheered.
            return self._leaves
        if not is_recorded:
            return self._settings.leaf_order
        try:
            part = reading.unsealed(reading.split(progress.read(saves.match_file(game_id)))[1][0])
            return numbers(as_object(part["position"])["leaves"], "", 0, TILE_COUNT - 1, LED_COUNT)
        except (ValueError, LookupError):
            return self._settings.leaf_order
