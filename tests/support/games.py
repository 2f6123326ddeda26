"""Ways into a game, and through one."""

from leafring.api.seats import EMPTY, PERSON, SEATS
from leafring.board import GO
from leafring.settings import Settings
from leafring_dev.race_bot import RaceBot
from leafring_dev.table import Table
from leafring_host import games, saved


def settings_with(build=Settings, **values):
    settings = build()
    vars(settings).update(values)
    return settings


def seated(game_id, roles, seed=1, settings=None, disk=None, lit=True):
    return start(Table(seed, settings, disk, lit=lit), game_id, roles)


def under(rules, game_id, roles, **more):
    """A game that has just begun, on a board where these house rules were chosen."""
    table = Table(**more)
    table.console.progress.options[game_id] = rules
    return start(table, game_id, roles)


def start(table, game_id, roles):
    """From the lobby to a game that has just begun, with a role for each seat."""
    table.pick(game_id)
    table.choose(GO)
    game = games.load(game_id)
    seated_as = table.console.progress.roles_in(game.game)
    wanted = [*roles[: game.most_players], *[EMPTY] * len(SEATS)]
    for seat in sorted(SEATS, key=lambda seat: wanted[seat.number] != EMPTY):
        if wanted[seat.number] != EMPTY:
            table.choose(seat.tile)
        while seated_as[seat.number] != wanted[seat.number]:
            table.choose(seat.tile if seated_as[seat.number] == EMPTY else seat.role_tile)
    table.tap(GO)
    table.wait_for("ready")
    return table


def change(table, entry, *tiles):
    """From the lobby into the menu, with these presses at one entry, and back."""
    table.open_menu()
    table.turn(entry, *tiles, GO)


def race_table(seed=1, settings=None, joining=()):
    """A race at its first turn, for raspberry, blueberry and whoever's tile joins."""
    table = Table(seed, settings)
    table.choose(GO, *([0] if joining else []), *joining, GO)  # Raspberry joins first.
    table.wait_for("find")
    table.wait(1000)
    return table


def won_race(seed=1, settings=None, joining=()):
    """A table in the first frame of the celebration."""
    table = race_table(seed, settings, joining)
    RaceBot(table).play_to_the_win()
    return table


def position(table):
    """A look under the tiles, which no player gets."""
    return table.match.position


def right_tile(table):
    race = position(table)
    return race.tiles.index(race.wanted())


def wrong_tile(table):
    return (right_tile(table) + 1) % 12


def waiting_match(table, game_id):
    """As it is stored, or None."""
    return saved.match_in(table.console.progress, game_id)


def left_race(roles=(PERSON, PERSON), disk=None):
    """In the lobby, where a race waits in which Raspberry has hopped once."""
    table = seated("hedgehogs", roles, disk=disk)
    table.wait(2500)
    table.choose(right_tile(table))
    table.leave()
    return table
