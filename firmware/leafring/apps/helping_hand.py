"""How each seat's level of help follows the games' endings. What the help is, each game says."""

from leafring.api import Player
from leafring.api.seats import MOST_HELP, PERSON
from leafring.compat import Sequence, TypeAlias, const

Party: TypeAlias = "Sequence[Player]"

# Alone, the help moves so as to keep a child between these.
_FEW_STARS = const(6)
_MANY_STARS = const(9)


def newly_helped(players: Party, winners: Party, behind: Party) -> list[Player]:
    """The people who have lost clearly, and had no help."""
    return [it for it in players if it._role == PERSON and it in behind and it not in winners]


def adjust(levels: list[int], players: Party, winners: Party, newly: Party = ()) -> None:
    """Helped winners get less help next time. Where none has won, the helped get more."""
    won = [player for player in winners if player.helped]
    if won and newly:  # A little help for the losers is step enough, or the balance would tip.
        for player in newly:
            levels[player._seat.number] = 1
        return
    losers = [player for player in players if player.helped and player not in won]
    for winner in won:
        levels[winner._seat.number] = max(winner._help - 1, 0)
    if won:
        if len(won) + len(losers) < len(players):
            return
        # Where all are helped, the level goes to whoever had least. Otherwise the help would only
        # ever shrink, and their games would grow endless again.
        least = min([loser._help for loser in losers] + [MOST_HELP])
        losers = [loser for loser in losers if loser._help == least][:1]
    for loser in losers:
        levels[loser._seat.number] = min(loser._help + 1, MOST_HELP)


def adjust_alone(levels: list[int], player: Player, stars: int) -> None:
    if player.helped:
        level = player._help + (stars <= _FEW_STARS) - (stars >= _MANY_STARS)
        levels[player._seat.number] = min(max(level, 0), MOST_HELP)
