"""Draws a saved game in the terminal. The game's own scene paints the ring and says the caption."""

import math
from dataclasses import dataclass

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from leafring import loader
from leafring.api import Match, Player
from leafring.api.bands import FULL
from leafring.api.seats import PERSON
from leafring.board import FRAME_MS, LED_COUNT
from leafring.console import Console
from leafring.games import RECORDED_IDS
from leafring.settings import Settings
from leafring.storage import saves
from leafring.words.language import ENGLISH
from leafring_host import games, saved
from leafring_host.terminal.quoting import amount, listed

_SETTLE_MS = 10_000  # By now a scene has shown all that it shows unasked, and waits for a press.
_BRIGHT = FULL // 2
_RADIUS = 14  # In columns, which are half as wide as rows are high.
_STRENGTHS = ("easy", "fair", "hard")


@dataclass(frozen=True)
class _Light:
    level: int = 0
    colour: int = 0


def drawn(game_id: str, match: Match, settings: Settings, ascii_only: bool) -> RenderableType:
    game = games.load(game_id)
    moves = amount(match.moves, "move")
    lights, caption = _as_it_waits(game_id, match, settings)
    initials = {seat.colour: seat.name[0] for seat in match.players}
    circles = game.faceplate(settings).circles
    labels = [
        ", ".join(mark.picture for circle in reversed(circles) if (mark := circle.marks[led]))
        for led in range(LED_COUNT)
    ]
    dots = [_dot(light, initials, ascii_only) for light in lights]
    names = [
        Text(label, "bold" if light.level >= _BRIGHT else "dim")
        for label, light in zip(labels, lights, strict=True)
    ]
    heading = Text.assemble((game.title, "bold"), f", after {moves}")
    return Group(
        heading, "", *_ring(dots, names), "", Text(caption, "bold"), "", _players(game_id, match)
    )


def _as_it_waits(game_id: str, match: Match, settings: Settings) -> tuple[list[_Light], str]:
    """Each light at its brightest, and the caption. People take all seats, so nobody moves."""
    twin = saved.dealt(game_id, [PERSON] * len(match.players))
    twin._players = tuple(Player(each.number, each._seat, PERSON) for each in match.players)
    twin.position, twin._option = match.position, match.option
    console = Console(settings, 1, saves.Progress(saved.written({game_id: twin})))
    for _ in range(_SETTLE_MS // FRAME_MS):
        console.step(FRAME_MS, 0, 0)
        if console.said.line._key == "wins":
            return _as_it_ended(
                [each for each in match.players if each.name in map(str, console.said.values[0])]
            )
    ring = console.back.stage.ring
    levels = [max(divmod(both, 256)) for both in ring._levels]  # A byte each for pulse and level.
    return list(map(_Light, levels, ring._colours)), ENGLISH.caption(console.said)


def _as_it_ended(winners: list[Player]) -> tuple[list[_Light], str]:
    names = listed([player.name for player in winners])
    verb = "has" if len(winners) == 1 else "have"
    return [_Light(FULL, winners[0].colour)] * LED_COUNT, f"{names} {verb} won"


def _dot(light: _Light, initials: dict[int, str], ascii_only: bool) -> Text:
    """Its shape says as much as its colour, for a terminal that has none."""
    faint, bright = ".O" if ascii_only else "•●"
    if not light.level:
        return Text("." if ascii_only else "·", "dim")
    if light.colour in initials and light.level >= _BRIGHT:
        return Text(initials[light.colour], f"bold reverse #{light.colour:06x}")
    # White is drawn in the terminal's own ink, which shows on a light ground too.
    ink = "default" if light.colour == 0xFFFFFF else f"#{light.colour:06x}"
    return Text(bright, ink) if light.level >= _BRIGHT else Text(faint, f"dim {ink}")


def _ring(dots: list[Text], names: list[Text]) -> list[Text]:
    """LED 0 at the top, and two LEDs in each row, with their pictures' names outside."""
    half = LED_COUNT // 2
    centre = _RADIUS + 1 + max(map(len, names[half:]))

    def centred(text: Text) -> Text:
        return Text(" " * (centre - len(text) // 2)) + text

    rows = []
    for right in range(1, half):
        left = LED_COUNT - right
        reach = round(_RADIUS * math.sqrt(1 - (2 * right / half - 1) ** 2))
        indent, gap = " " * (centre - reach - 1 - len(names[left])), " " * (2 * reach - 1)
        parts = indent, names[left], " ", dots[left], gap, dots[right], " ", names[right]
        rows.append(Text.assemble(*parts))
    return [*map(centred, (names[0], dots[0])), *rows, *map(centred, (dots[half], names[half]))]


def _players(game_id: str, match: Match) -> Table:
    """With a column for whatever the game's result says about each player."""
    players = match.players
    result = {}
    if game_id in RECORDED_IDS:
        result = loader.bring(f"leafring.games.{game_id}.record").result(match.position)
    if len(players) == 1:  # Then every count is that player's.
        result = {
            key: [value] if isinstance(value, int) else value for key, value in result.items()
        }
    columns = {
        key.capitalize(): [str(len(each) if isinstance(each, list) else each) for each in values]
        for key, values in result.items()
        if isinstance(values, list) and len(values) == len(players)
    }
    table = Table("Seat", "Played by", *columns, box=None, pad_edge=False)
    for number, player in enumerate(players):
        name = Text.assemble(
            (player.name[0], f"bold reverse #{player.colour:06x}"), " ", player.name
        )
        table.add_row(name, _role(player), *(values[number] for values in columns.values()))
    return table


def _role(player: Player) -> str:
    if player.computer:
        return f"the computer, {_STRENGTHS[player.computer - 1]}"
    return "a person, helped" if player.helped else "a person"
