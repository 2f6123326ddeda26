"""Counts an ending, and shows it: a burst and fireworks, and then a lap of honour or stars."""

from leafring.api import GO, LED_COUNT, MISS, RAINBOW, WHITE, YES, Line, Player, Script, Stage, ramp
from leafring.api.backstage import TURN_GAP_MS, Backstage
from leafring.api.game import MOST_STARS, Score, Win
from leafring.api.seats import HELPED
from leafring.api.stage import LONGEST_MS, glow
from leafring.apps import helping_hand, signs
from leafring.compat import App, Sequence, const
from leafring.storage.saves import Progress, roles_of

_GOLD = const(0xFFC000)
_BURST_MS = const(1200)
_FIREWORK_MS = const(700)
_RAINBOW_MS = const(3000)
_HOP_MS = const(125)
_STAR_MS = const(400)  # Slow enough to count along.
_HELP_MS = const(2500)
_CALM_MS = const(10_000)  # So long after a win, any GO means a rematch.
_HALF = LED_COUNT // 2

_FIREWORKS = ((8, WHITE), (16, 0xFF40FF), (0, 0xFFB000))  # Each one's place, and its colour.

# fmt: off
_FANFARE = (
    (784, 120), (1047, 120), (1319, 120), (1568, 280), (1319, 120), (1568, 440), (0, 120),
    (880, 120), (1047, 120), (1397, 120), (1760, 280), (1397, 120), (1760, 440), (0, 120),
    (988, 120), (1175, 120), (1568, 120), (0, 40), (1568, 120), (1760, 160), (1568, 160),
    (1397, 160), (1319, 160), (1568, 160), (2093, 700),
)

_NEXT = "Press GO to play again, or hold it for the lobby"
_AGAIN = "Play again? Press the middle button."
_STARS, _STARS_SPOKEN = "{0} {0:star|stars} for {1}. ", "{0} {0:star|stars}! "
_SCORED = (range(1, MOST_STARS + 1), "the score with its unit", "the best score as a number")
_WINS = Line("{0:and} {0:wins|win}!", "{1}", 0, "trophy", key="wins", fields=("player", "player"))
_WON = Line(
    "{0:and} {0:wins|win}! " + _NEXT, key="won", fields=("player",),
    spoken="{0:and}, you win! Well done!", again=_AGAIN,
)
_COMPUTER_WON = Line(
    "{0:and} {0:wins|win}! " + _NEXT, key="computer-won", fields=("player",),
    spoken="{0:and} {0:wins|win}!", again=_AGAIN,
)
_HELP_NEXT = Line(
    "{0:and} {0:wins|win}! {1:and} will get the helping hand. " + _NEXT, "Help next time",
    1, "helping hand", key="help-next", fields=("player", "player"),
    spoken="{1:and}, I'll help you next time.", again=_AGAIN,
)
_TOGETHER = Line("Well done!", key="together")
_LOST = Line(
    "That is the end. " + _NEXT, "The end", key="lost", spoken="That's the end.", again=_AGAIN,
)
_SCORE = Line(
    _STARS + _NEXT, "{1}", "star", key="score", fields=_SCORED,
    spoken=_STARS_SPOKEN + "Well done!", again=_AGAIN,
)
_BEST_SCORE = Line(
    _STARS + "The best yet! " + _NEXT, "{1}", "star", "trophy", key="best-score", fields=_SCORED,
    spoken=_STARS_SPOKEN + "The best yet!", again=_AGAIN,
)
_LESSER_SCORE = Line(
    _STARS + "The best is {2}. " + _NEXT, "{1}", "star", key="lesser-score", fields=_SCORED,
    spoken=_STARS_SPOKEN + "Well done!", again=_AGAIN,
)
# fmt: on


def run(
    back: Backstage, progress: Progress, game_id: str, players: Sequence[Player], ending: object,
    rules: str, seats: list[int] | None,
) -> App:  # fmt: skip
    """Counting a match again after a power cut changes nothing. A game that helps gives `seats`."""
    winners, newly, stage, roles = [], [], Stage(back), roles_of(players)
    if isinstance(ending, Score) and (ending._amount or ending._low_is_best):
        winners = list(players)
        helping_hand.adjust_alone(progress.help_in(game_id), players[0], ending._stars)
        league = f"{game_id}/{rules}" if rules else game_id
        afterglow = _stars(stage, ending, *_best(progress, league, players, ending))
    else:
        winners = [each for each in players if isinstance(ending, Win) and each in ending._players]
        if seats and isinstance(ending, Win):
            newly = helping_hand.newly_helped(players, winners, ending._behind)
            for player in newly:
                roles[player._seat.number] = seats[player._seat.number] = HELPED
        helping_hand.adjust(progress.help_in(game_id), players, winners, newly)
        afterglow = _lap(stage, winners, newly) if winners else _never_mind(stage)
    progress.end_match(game_id)
    back.begin_lull()
    yield None
    if winners:
        yield from _cheer(stage, winners, ending._at if isinstance(ending, Win) else 0)
    if (yield from _wants_a_rematch(back, afterglow)):
        progress.first_seat = players[0]._seat.number if players[1:] else progress.first_seat
        if newly and back.said.line is not _HELP_NEXT:  # GO has come before the news.
            stage.say(_HELP_NEXT, winners, newly)
            yield from stage.wait(_HELP_MS, lambda _ms: next(afterglow), exact=True)
        return "playing", game_id, roles
    return "lobby", game_id, False


def _best(
    progress: Progress, league: str, players: Sequence[Player], score: Score
) -> tuple[list[int] | None, bool]:
    """The best score with its stars, and whether it is this one."""
    league += "+" if score._helped or any(each.helped for each in players) else ""
    best, amount = progress.bests.get(league), score._amount
    beats = best is None or (amount < best[0] if score._low_is_best else amount > best[0])
    if is_best := beats and not any(each.computer for each in players):
        best = progress.bests[league] = [amount, score._stars]
    return best, is_best


def _wants_a_rematch(back: Backstage, afterglow: Script[None]) -> Script[bool]:
    stage = back.stage
    began = stage.ms
    stage.clear()
    glow(stage.buttons, GO, WHITE)
    for rest_ms in afterglow:
        back.listening = True
        yield rest_ms
        if stage.pressed() == GO and (back.pause_ms >= TURN_GAP_MS or stage.ms - began >= _CALM_MS):
            break
        if back.down and (yield from signs.held_to_leave(back)):
            return False
    stage.sound(YES)
    stage.clear()
    while back.contacts.holding == 1 << GO:  # A tap is a rematch, but this may become a hold.
        if (yield from signs.held_to_leave(back)):
            return False
        yield None
    return True


def _cheer(stage: Stage, winners: list[Player], led: int) -> Script[None]:
    """The first three seconds, which no press can skip."""
    ring, colour, lit = stage.ring, _colour_of(winners), stage.buttons.fitted
    stage.say(_WINS, winners, _TOGETHER() if winners[1:] else winners[0])
    stage.sound(_FANFARE)
    for step in range(_HALF + 1):
        for side in (-1, 1):
            ring.set(led + side * (step - 1), colour, 60 * bool(step))
            ring.set(led + side * step, colour)
            stage.buttons.set((led + side * step) % LED_COUNT // 2, colour, 60 if lit else 0)
        stage.path.show(ring)
        yield from stage.wait(80 if step < _HALF else _BURST_MS - 80 * _HALF, exact=True)
    ring.fill(colour, 40)
    ground = ring.copy()

    def paint(ms: int) -> None:
        place, shade = _FIREWORKS[ms // _FIREWORK_MS]
        reach = ramp(ms % _FIREWORK_MS, _FIREWORK_MS, 0, _HALF)
        ring.show(ground)
        stage.buttons.clear()
        for side in (1, -1):
            head = (led + place + side * reach) % LED_COUNT
            ring.comet(head, side, shade)
            stage.buttons.set(head // 2, shade, 100 if lit else 0)
        stage.path.show(ring)

    yield from stage.wait(len(_FIREWORKS) * _FIREWORK_MS, paint, exact=True)


def _lap(stage: Stage, winners: list[Player], newly: list[Player]) -> Script[None]:
    """A rainbow, and then a lap of honour that never ends."""
    ring, colour, began = stage.ring, _colour_of(winners), stage.ms
    stage.say(_COMPUTER_WON if any(each.computer for each in winners) else _WON, winners)
    ring.fill(colour, 20)
    ground = ring.copy()
    while True:
        ms = stage.ms - began
        if ms < _RAINBOW_MS:
            level = ramp(_RAINBOW_MS - ms, 600, 20, 65)
            for led in range(LED_COUNT):
                ring.set(led + ms // _HOP_MS * 2, RAINBOW[led // 3], level)
        else:
            if newly and stage._back.said.line is not _HELP_NEXT:
                stage.say(_HELP_NEXT, winners, newly)
            ring.show(ground)
            ring.comet(ms // _HOP_MS, 1, colour)
        stage.path.show(ring)
        for winner in winners:
            signs.paint_seat(stage, winner, 100, 70)
        for player in newly:  # The lobby's sign for a helped seat.
            signs.paint_seat(stage, player, 60)
            ring.set(2 * player._seat.role_tile, WHITE)
        yield _HOP_MS - ms % _HOP_MS


def _stars(stage: Stage, score: Score, best: list[int] | None, is_best: bool) -> Script[None]:
    """Gold stars count up beside the tiles. A white light marks where the best ended."""
    (best_amount, best_stars), stars = best or (0, 0), score._stars
    line = _BEST_SCORE if is_best else _LESSER_SCORE if best else _SCORE
    stage.say(line, stars, score._words, best_amount)
    stage.sound([(523 + 90 * star, _STAR_MS) for star in range(stars)])
    for star in range(stars):
        stage.ring.set(2 * star, _GOLD, 100, pulse=70)
        yield from stage.wait(_STAR_MS, exact=True)
    stage.ring.set(2 * best_stars - 1, WHITE, 35 if best_stars > stars else 0)
    while True:  # The stars of a best score sparkle, with nothing between them to miscount.
        for star in range(stars if is_best else 0):
            shade = RAINBOW[stage.ms // 500 % len(RAINBOW)]
            stage.ring.set(2 * star, _GOLD if (star + stage.ms // 500) % 3 else shade, 100, 70)
        yield 500 - stage.ms % 500


def _never_mind(stage: Stage) -> Script[None]:
    """After a loss, the ring pulses softly."""
    stage.say(_LOST)
    stage.sound(MISS)
    stage.ring.fill(WHITE, 10, pulse=25)
    while True:
        yield LONGEST_MS


def _colour_of(winners: list[Player]) -> int:
    return _GOLD if winners[1:] else winners[0].colour
