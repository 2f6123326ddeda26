"""Each sentence of the rules, as a piece of a game."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from leafring.api.chance import seeded
from leafring.games.eggs import path
from leafring.games.eggs.record import from_record
from leafring.games.eggs.rules import FLIP, FLY, ROLL, WALK, deal
from leafring.records import IllegalMoveError
from leafring_dev.hunt_bot import home_of
from support.records import sample


def hunt_at(space, **changes):
    """Player 0 holds 1, 5, 9, 14 and 22, and player 1 holds 2, 4, 10, 17 and 20."""
    record = sample("eggs-stop-early-and-hatch", moves=[], positions=[space, 0], **changes)
    return from_record(record)


def walked(space, die, steps=None, **changes):
    hunt = hunt_at(space, **changes)
    hunt.roll(die)
    hunt.walk(steps or die)
    return hunt


def flip_animal(hunt, animal):
    nest = home_of(animal)
    return hunt.flip(nest, hunt.tree[nest].index(animal))


def test_the_path_has_its_spaces_in_their_places():
    places = {kind: [s for s in range(24) if path.PATH[s] == kind] for kind in set(path.PATH)}
    assert places == {
        "start": [0],
        "nest": [2, 4, 6, 10, 12, 14, 18, 20, 22],
        "eggshell": [3, 11, 19],
        "heart": [1, 5, 9, 13, 17, 21],
        "wing": [7, 15, 23],
        "cloud": [8, 16],
    }
    assert path.EGG_TILES == [0, 4, 8]


def test_each_player_is_dealt_five_cards_and_each_nests_eggs_are_mixed():
    deals = [deal(4, seeded(seed)) for seed in range(30)]
    for hunt in deals:
        assert [len(hand) for hand in hunt.hands] == [5] * 4
        assert len({card for hand in hunt.hands for card in hand}) == 20
        assert [animal for nest in hunt.tree for animal in sorted(nest)] == list(range(1, 24))
        assert (hunt.positions, hunt.turn, hunt.expects) == ([0] * 4, 0, ROLL)
    assert len({tuple(hunt.tree[0]) for hunt in deals}) == 6


def test_a_piece_may_stop_early_on_any_nest_on_the_way():
    assert [walked(0, 6, steps).positions[0] for steps in (2, 4, 6)] == [2, 4, 6]


@pytest.mark.parametrize("steps", [1, 3, 5])
def test_a_piece_stops_early_only_on_a_nest(steps):
    with pytest.raises(IllegalMoveError, match="only on a nest"):
        walked(0, 6, steps)


def test_a_piece_never_walks_further_than_the_roll():
    with pytest.raises(IllegalMoveError, match="a roll of 3 does not walk 4"):
        walked(0, 3, 4)


def test_spaces_that_are_only_passed_do_nothing():
    hunt = walked(6, 4)
    assert (hunt.positions[0], hunt.expects, hunt.turn) == (10, FLIP, 0)


def test_the_start_counts_as_a_step():
    assert walked(22, 4).positions[0] == 2


def test_landing_on_the_start_passes_the_turn_and_pieces_share_it():
    hunt = walked(22, 2)
    assert (hunt.positions, hunt.turn, hunt.expects) == ([0, 0], 1, ROLL)


def test_a_heart_rolls_again():
    hunt = walked(0, 5)
    assert (hunt.positions[0], hunt.turn, hunt.expects) == (5, 0, ROLL)


def test_a_cloud_goes_back_to_the_start_and_passes_the_turn():
    hunt = walked(14, 2)
    assert (hunt.positions[0], hunt.turn) == (0, 1)


def test_a_wing_flies_to_any_nest_and_flips_there():
    hunt = walked(6, 1)
    assert hunt.expects == FLY
    hunt.fly(8)
    assert (hunt.positions[0], hunt.expects) == (22, FLIP)
    with pytest.raises(IllegalMoveError, match="on nest 8, not nest 0"):
        hunt.flip(0, 0)


def test_an_eggshell_flips_in_any_nest_and_the_piece_stays():
    hunt = walked(0, 3)
    assert flip_animal(hunt, 22).hatched
    assert hunt.positions[0] == 3


def test_an_animal_on_ones_own_card_hatches_and_the_turn_passes():
    hunt = walked(0, 2)
    assert flip_animal(hunt, 1).hatched
    assert (hunt.tree[0], hunt.hatched, hunt.turn) == ([2, None, 3], [[1], []], 1)


@pytest.mark.parametrize("animal", [2, 3], ids=["a rival's", "nobody's"])
def test_any_other_animal_is_hidden_again_in_its_place(animal):
    hunt = walked(0, 2)
    assert flip_animal(hunt, animal).animal == animal
    assert (hunt.tree[0], hunt.hatched, hunt.turn) == ([2, 1, 3], [[], []], 1)


def test_an_empty_nest_wastes_the_turn_on_foot_or_on_the_wing():
    empty = {key: sample("eggs-empty-nest-ends-the-turn")[key] for key in ("tree", "hatched")}
    flown = walked(6, 1, **empty)
    flown.fly(1)
    for hunt in (walked(0, 5, 4, **empty), flown):
        assert (hunt.positions[0], hunt.turn, hunt.expects) == (4, 1, ROLL)


def test_the_first_to_hatch_all_five_wins_at_once():
    hunt = hunt_at(3)
    for animal in hunt.hands[0]:
        assert hunt.winner is None
        hunt.turn, hunt.expects = 0, FLIP
        flip_animal(hunt, animal)
    assert (hunt.winner, hunt.turn, hunt.expects) == (0, 0, None)
    with pytest.raises(IllegalMoveError, match="player 0 has won"):
        hunt.roll(1)


def legal_moves(hunt):
    if hunt.expects == ROLL:
        return [[ROLL, die] for die in range(1, 7)]
    if hunt.expects == WALK:
        stops = [s for s in range(1, hunt.die) if path.nest_at(hunt.space + s) is not None]
        return [[WALK, steps] for steps in [*stops, hunt.die]]
    if hunt.expects == FLY:
        return [[FLY, nest] for nest in range(9)]
    nests = [nest for nest in range(9) if path.nest_at(hunt.space) in (nest, None)]
    return [[FLIP, nest, egg] for nest in nests for egg in hunt.eggs(nest)]


@given(st.integers(2, 4), st.integers(0, 2**29 - 1), st.integers(0, 300))
def test_no_animal_is_lost_there_is_always_a_move_and_records_round_trip(players, seed, length):
    chance = seeded(seed)
    hunt = deal(players, chance)
    record = hunt.record() | {"players": players, "moves": []}
    while hunt.winner is None and len(record["moves"]) < length:
        move = chance.pick(legal_moves(hunt))
        getattr(hunt, move[0])(*move[1:])
        record["moves"].append(move)
        animals = [animal for place in hunt.tree + hunt.hatched for animal in place if animal]
        assert sorted(animals) == list(range(1, 24))
    assert from_record(record).record() == hunt.record()
    assert from_record(hunt.record() | {"players": players, "moves": []}).record() == hunt.record()
