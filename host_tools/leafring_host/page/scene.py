"""What the tablet game shows beside the lights: all that a game depicts, and whose turn it is.

It knows nothing of a match but what the game has said and depicted, so it can give nothing away.
"""

from leafring.api import GO, Loss, Score, Stage, Win
from leafring.api.lines import Named
from leafring.api.seats import EMPTY, HELPED, SEATS, Seat, strength
from leafring.board import BUTTON_COUNT
from leafring.compat import TYPE_CHECKING
from leafring.console import Console
from leafring.storage.saves import roles_of
from leafring.words.language import Language
from leafring_host.page.depiction import Depiction

if TYPE_CHECKING:
    from typing import Any

    from leafring.api import Match

STEADY_MS = 170  # Between two changes. Six in a second make at most three flashes.


class Scene:
    """page/tablet.js describes what `follow` returns."""

    def __init__(self, games: "dict[str, Any]") -> None:
        self._games = games
        self._depicted = Depiction()
        self._match: Match | None = None
        self._mover = 0
        self._ending: object = None
        self._shown: object = None
        self._steady_ms, self._is_due = STEADY_MS, True

    def depict(self, stage: Stage, *things: object) -> None:
        self._turn_to(stage)
        self._depicted.take(stage, *things)

    def refresh(self) -> None:
        """Has the next step tell all of it again."""
        self._shown, self._steady_ms, self._is_due = None, STEADY_MS, True

    def follow(self, console: Console, elapsed_ms: int, language: Language) -> object:
        """Call it after each step. None where the pictures are to stay as they are."""
        self._steady_ms = min(self._steady_ms + elapsed_ms, STEADY_MS)
        if not console.calm:
            self._listen(console)
            self._is_due = True
        if not self._is_due or self._steady_ms < STEADY_MS:
            return None
        self._is_due, scene = False, self._scene(console, language)
        if scene == self._shown:
            return None
        self._shown, self._steady_ms = scene, 0
        return scene

    def _turn_to(self, stage: Stage) -> None:
        if stage is not self._depicted.stage:
            self._depicted = Depiction(stage)

    def _listen(self, console: Console) -> None:
        """The rules are a move ahead of the lights, so the mover is whoever was last named."""
        match = console.progress.match
        if match and match is not self._match:
            self._match, self._mover, self._ending = match, match.mover.number, None
            self._turn_to(match._stage)
        elif console.back.place != "match":
            self._match = self._ending = None
        for each in console._apps._next:
            if isinstance(each, (Win, Loss, Score)):
                self._ending = each
        if match:
            names = [player.name for player in match.players]
            said = [value for saying in console.news for value in saying.values]
            named = [each.name for each in said if type(each) is Named and each.name in names]
            if named or console.back.asked:
                self._mover = names.index(named[0]) if named else match.mover.number

    def _scene(self, console: Console, language: Language) -> "dict[str, Any]":
        back, progress = console.back, console.progress
        scene: dict[str, Any] = {"place": "games", "gameId": back.game_id, "players": []}
        scene.update(buttons={}, answers=[], hinted=[], middle=[], mover=-1, ending=None)
        if back.place == "seats":
            roles = progress.roles_in(self._games[back.game_id])
            players = [_player(seat, roles[seat.number], language) for seat in SEATS]
            scene.update(place="seats", players=players)
        elif back.place == "match" and self._match:
            scene.update(place="match", players=self._players(self._match, language))
            if self._ending:
                scene.update(place="over", ending=_ending(self._ending, self._match))
            else:
                scene.update(self._question(console), mover=self._mover)
        elif back.place == "match":
            scene.update(place="match")
        else:
            scene.update(players=[_player(seat, EMPTY, language) for seat in SEATS])
            scene.update(waiting=[each for each in self._games if progress.has_match(each)])
        return scene

    def _question(self, console: Console) -> "dict[str, Any]":
        glow, buttons = console.back.glow, self._depicted.buttons
        levels = [glow._levels[button] & 0xFF if glow else 0 for button in range(BUTTON_COUNT)]
        # With `keep`, a light that the game had set before shines on, steadily. It is no answer.
        pulses = [glow._levels[button] >> 8 if glow else 0 for button in range(BUTTON_COUNT)]
        answers = [button for button in range(BUTTON_COUNT) if levels[button] != pulses[button]]
        most = max([levels[button] for button in answers] or [0])
        best = [button for button in answers if levels[button] == most]
        return {
            "buttons": {str(button): buttons[button] for button in buttons if button != GO},
            "middle": buttons.get(GO) or console.screen.pictures,
            "answers": answers,
            "hinted": [] if best == answers else best,
        }

    def _players(self, match: "Match", language: Language) -> "list[dict[str, Any]]":
        depicted, roles, players = self._depicted, roles_of(match.players), []
        for each in match.players:
            player = _player(each._seat, roles[each._seat.number], language)
            piece = depicted.pieces[each.number] if depicted.pieces else None
            won: list[str] | int = piece["pictures"][1:] if piece else []
            if isinstance(depicted.won, int):
                won = depicted.won
            elif depicted.won:
                won = depicted.won[each.number]
            cards = depicted.cards[each.number] if depicted.cards else []
            hand = _hand(cards, [] if isinstance(won, int) else won)
            player["cards"] = [(card, language.name(card), is_won) for card, is_won in hand]
            player.update(piece=piece, points=won if isinstance(won, int) else None)
            players.append(player)
        return players


def _player(seat: Seat, role: int, language: Language) -> "dict[str, Any]":
    badge = "robot" if strength(role) else "helping hand" if role == HELPED else "person"
    return {
        "name": language.name(seat.name),
        "picture": seat.picture,
        "colour": f"#{seat.colour:06x}",
        "tile": seat.tile,
        "roleTile": seat.role_tile,
        "role": "" if role == EMPTY else badge,
        "strength": strength(role),
        "cards": [],
        "points": None,
        "piece": None,
    }


def _hand(cards: list[str], won: list[str]) -> list[tuple[str, bool]]:
    """Each card with whether it is won, and then what has been won besides."""
    hand, left = [], list(won)
    for card in cards:
        hand.append((card, card in left))
        if card in left:
            left.remove(card)
    return hand + [(card, True) for card in left]


def _ending(ending: object, match: "Match") -> "dict[str, Any]":
    if isinstance(ending, Score) and (ending._amount or ending._low_is_best):
        return {"winners": [each.number for each in match.players], "stars": ending._stars}
    winners = ending._players if isinstance(ending, Win) else ()
    return {"winners": [each.number for each in winners], "stars": 0}
