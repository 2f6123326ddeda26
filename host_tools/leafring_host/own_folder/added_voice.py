"""The voice of a board that may have names and recordings already, with a folder's added."""

from contextlib import suppress

from leafring.words import OWN_FOLDER, VOICE_FILE
from leafring.words import path as path_on_board
from leafring_host import games
from leafring_host.errors import UserError
from leafring_host.languages.translation import Translation, is_finished, words_of
from leafring_host.own_folder import VOICE, OwnFolder, voice, words
from leafring_host.packing import language_files, merging
from leafring_host.voices import pack_file, pack_parts


def pack(
    own: OwnFolder,
    translations: dict[str, Translation],
    code: str,
    earlier: merging.Reader,
    afresh: bool,
) -> bytes | None:
    """None where the board's will do. `afresh` leaves out the recordings that the board has."""
    if not (translations or own.files(VOICE) or afresh or voice.games_speak()):
        return None
    given, path = translations.get(code), path_on_board(OWN_FOLDER, code)
    held = b"" if afresh else earlier(VOICE_FILE)
    usual, new_words = words.shipped(code) or given, language_files.own(given)
    if usual is None:  # A board has only the screen's part of a language.
        return None if held else voice.for_board(own, translations, code)
    if all_words := merging.merged(new_words, earlier).get(path) or earlier(path):
        translations = translations | {code: _with_words(given or usual, all_words)}
    if not held:
        return voice.for_board(own, translations, code)
    if not (new_words or own.files(VOICE) or voice.games_speak()):
        return None
    before, now = _with_words(usual, earlier(path)), translations.get(code, usual)
    return voice.packs(own, {code: now}, code, _staying(held, before, now, earlier)).get(code)


def _with_words(translation: Translation, file: bytes) -> Translation:
    texts = {kind: dict(each) for kind, each in translation.texts.items()}
    for entry in filter(is_finished, merging.words_in(file)):
        texts.setdefault(entry.msgctxt or "", {})[entry.msgid] = words_of(entry)
    return Translation(translation.code, texts, translation.path)


def _staying(
    content: bytes, before: Translation, now: Translation, earlier: merging.Reader
) -> pack_parts.PackParts:
    """Its clips, and its entries for the games that only the board has, bar any renamed since.

    Nothing stays of a pack that is damaged, or in another language.
    """
    with suppress(UserError):
        if pack_file.opened(content, VOICE_FILE).language == now.code:
            sounds, held = pack_parts.of(content, before)
            carried = {
                game: {
                    entry: spelling
                    for entry, spelling in entries.items()
                    if before.look_up(*entry) == now.look_up(*entry)
                }
                for game, entries in held.items()
                if game not in games.added and _is_on_board(game, earlier)
            }
            return pack_parts.PackParts(sounds, carried)
    return pack_parts.NONE


def _is_on_board(game: str, earlier: merging.Reader) -> bool:
    endings = (".py", "/__init__.py", ".mpy", "/__init__.mpy")
    paths = (f"{games.OWN_FOLDER}/{game}{ending}" for ending in endings)
    return game == pack_parts.SOME_GAME or any(map(earlier, paths))
