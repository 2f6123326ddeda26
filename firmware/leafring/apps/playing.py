"""Plays one match of a game, leafring's or a maker's, and guards the board against its faults."""

from leafring import games, loader
from leafring.api import Game, Line, Loss, Match, Player, Score, Script, Stage, Win, arguments
from leafring.api.backstage import TURN_GAP_MS, Backstage
from leafring.api.match import PlainPosition
from leafring.api.seats import HELPED, taken_seats
from leafring.api.tunes import CALLS
from leafring.apps import guard, signs
from leafring.compat import Any, App, const
from leafring.storage.saves import Progress, match_file

_READY = Line("Ready, steady...", "Ready, steady...", 0, key="ready")
_TITLE = Line("{0}", "{0}", 1, key="title")
_START = ((784, 140), (0, 160)) * 3 + ((1047, 300),)
_START_MS = const(1200)
_MOVE_SHOWN_MS = const(400)  # The countdown leaves a computer's move this long to be seen.
_GENERATOR = type(each for each in "")
_LEFT = object()  # In place of an ending.


class _UnreadableError(Exception):
    """The match that waits is at fault, and not its game."""


def run(
    back: Backstage,
    progress: Progress,
    game_id: str,
    roles: list[int] | None,
    at_once: bool = False,
) -> App:
    """With `roles` it deals a new match. After a power cut, one goes on `at_once`."""
    name = games.own_name(game_id)
    if not (name or game_id in games.GAME_IDS):  # A maker's game may be gone.
        return "lobby", game_id, True
    back.game_id, back.place = game_id, "match"
    began_at = None  # The count of moves, once the game's file is this match's.
    try:
        with guard:
            module = games.imported(game_id, bool(name))
            game = module.GAME
            stage = Stage(back, game._title)
            if roles:
                match, record = _dealt(stage, progress, game_id, game, roles), None
            else:
                match, record = _read(stage, progress, game_id, game)
                began_at = match._moves
            script = _set_up(module, match, record)
        began_at = match._moves
        if game_id in games.RECORDED_IDS:
            match._implied = game._options[0]
        progress.take_up(game_id, match, is_new=bool(roles))
        ending = yield from _play(back, progress, game, match, script, at_once)
        if ending is _LEFT:
            return "lobby", game_id, False
        rules = "" if match.option in game._options[:1] else match.option
        seats = progress.roles_in(game) if HELPED in game._roles else None
        return "celebration", game_id, match.players, _checked(ending, match), rules, seats
    except _UnreadableError as error:
        progress.faults[match_file(game_id)] = str(error)
        return "lobby", game_id, at_once
    except BaseException as error:
        if not guard.is_fault(error):
            raise
        return "faults", game_id, name, error, began_at is not None and began_at == match._moves


def _read(stage: Stage, progress: Progress, game_id: str, game: Game) -> tuple[Match, object]:
    with loader.Loan():
        from leafring.storage import reading

        try:
            return reading.match(stage, progress, game_id, game)
        except (OSError, ValueError) as error:
            raise _UnreadableError(str(error))  # noqa: B904 - MicroPython warns of a `from`.


def _set_up(module: Any, match: Match, record: Any) -> Any:
    """Gives the match its position, which is a new one for no `record`, and returns its script."""
    stage, own_position = match._stage, module.GAME._position
    match.position = PlainPosition(None if own_position else record)
    script = module.play(stage, match)  # Before the loan below, so that its imports stay.
    if not isinstance(script, _GENERATOR):
        raise ValueError("play() never waits. It needs a `yield from stage.ask(...)` or the like")
    if own_position:
        try:
            with loader.Loan():  # What checks a record is of no more use in play.
                match.position = own_position(stage, match, record)
        except ValueError as error:
            raise error if record is None else _UnreadableError(str(error))  # noqa: B904
    if record is None:
        match._take_record()
    return script


def _dealt(stage: Stage, progress: Progress, game_id: str, game: Game, roles: list[int]) -> Match:
    progress.roles_in(game)[:] = roles
    levels, seats = progress.help_in(game_id), taken_seats(roles, progress.first_seat)
    players = [Player(n, s, roles[s.number], levels[s.number]) for n, s in enumerate(seats)]
    # With no seed a save is shorter. A race's late hints are too far in to be learnt by heart.
    seed = 0 if game_id in games.RECORDED_IDS and HELPED not in roles else stage._back.ms
    return Match(stage, players, seed, game._rules(progress.options.get(game_id)))


def _play(
    back: Backstage, progress: Progress, game: Game, match: Match, script: Any, at_once: bool
) -> Script[object]:
    """The seats of a new match, "Ready, steady" or the mover's call, and then the game."""
    stage = match._stage
    if not match._moves:
        for player in match.players:
            signs.paint_seat(stage, player)
    if not at_once:
        back.begin_lull()
    yield None
    back.contacts.forget_press()  # The GO that began this game does not also end it.
    if at_once or _is_over(match):
        back.play(CALLS[match.mover._seat.number])
        back.settled = back.quiet_ms >= TURN_GAP_MS  # No press can be meant for a question before.
    else:
        stage.say(_READY, game._mascot)
        if game._intro:
            stage.say(Line(key="intro-" + back.game_id))
        back.play(_START)
        if (yield from _watched(back, progress, match, stage.wait(_START_MS, exact=True))):
            return _LEFT
    stage.clear()
    stage._ms = 0
    back.said = back.screen = _TITLE(game._title, game._mascot)
    if not game._position:
        match._announce()
    return (yield from _watched(back, progress, match, script))


def _watched(back: Backstage, progress: Progress, match: Match, script: Any) -> Script[object]:
    """Runs a script to its ending, or until GO is held to leave it."""
    stage, moved_ms = match._stage, -_MOVE_SHOWN_MS
    while True:
        with guard:
            try:
                rest_ms = next(script)
            except StopIteration as end:
                return end.value
        if not (rest_ms is None or type(rest_ms) is int):
            raise ValueError("a `yield` has something after it. Write `yield from` there")
        if back.lull:
            moved_ms, rest_ms = stage._ms, None
        yield rest_ms
        if progress.cannot_save:
            progress.cannot_save = False
            yield from signs.cannot_save(back)
        # Nothing takes the first seconds of a win from the winner.
        may_leave = back.down and stage._ms - moved_ms >= _MOVE_SHOWN_MS and not _is_over(match)
        if may_leave and (yield from signs.held_to_leave(back)):
            return _LEFT


def _is_over(match: Match) -> bool:
    with guard:
        return bool(getattr(match.position, "finished", False))


def _checked(ending: object, match: Match) -> object:
    if isinstance(ending, Win):
        if not ending._players or any(player not in match.players for player in ending._players):
            arguments.refuse("what Win() gets", "one or more of match.players", ending._players)
    elif not isinstance(ending, (Loss, Score)):
        arguments.refuse("what play() returns", "a Win(...), a Loss() or a Score(...)", ending)
    return ending
