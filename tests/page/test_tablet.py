"""The tablet game: what a family sees, and what a touch does."""

import re
from itertools import pairwise

import pytest

from leafring.board import GO, TILE_COUNT
from leafring.games import pairs
from leafring.games.eggs.art import ANIMALS, DIE, EGGS
from leafring.games.eggs.path import EGG_TILES
from leafring_dev.visitor import BUTTONS
from leafring_host.virtual_board import Wishes
from leafring_host.virtual_board.build import build_site
from leafring_host.virtual_board.export import export
from page.fingers import SHORT_HUNT, SHORT_LAP, SHORT_RACE, moments, start, touch
from page.proofreading import GERMAN
from support.own_folders import folder_with
from support.serving import static_host

SIZES = {"phone": (360, 740), "upright": (768, 1024), "on its side": (1024, 768)}

RESTLESS = """
from leafring.api import GO, Game, Loss

GAME = Game("<b>Restless</b>", mascot="owl")


def play(stage, match):
    stage.depict({5: "parrot"}, pieces=[(stage.ring, 7, "owl")], cards=[["fox"]], won=[12])
    yield from stage.ask([GO])
    end = stage.ms + 2000
    while stage.ms < end:
        stage.depict({5: "parrot" if stage.ms // 40 % 2 else "owl"})
        yield
    return Loss()
"""
NOTE_CHANGES = """face => {
    window.changedMs = [];
    const note = () => changedMs.push(performance.now());
    new MutationObserver(note).observe(face, { childList: true });
}"""
NOTE_HOPS = """() => {
    window.hops = 0;
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
        if (this.closest(".piece")) hops += 1;
        return animate.apply(this, given);
    };
}"""


def pictures(visitor, selector):
    found = visitor.page.locator(f"{selector} [data-picture]")
    return found.evaluate_all("all => all.map((each) => each.dataset.picture)")


def face_up(visitor):
    return pictures(visitor, ":is(.tile, .egg) .face")


@pytest.fixture(params=SIZES)
def new_family(request, new_german, site_url):
    """A test that takes it is played on each of the screens."""

    def make(seed=1):
        family = new_german(seed=seed, size=SIZES[request.param], twin=None)
        family.open(site_url)
        return family

    return make


def test_a_race_is_won_by_touch_and_each_flip_shows_just_its_picture(new_family):
    family = new_family(SHORT_RACE)
    start(family, "hedgehogs")
    for said in moments(family, "hedgehogs"):
        if said[0] in ("match", "miss"):
            assert face_up(family) == [said[1]]
    family.wait(1000)
    [winner] = family.said[1]
    assert pictures(family, ".winner") == [winner.lower(), "crown"]
    assert sorted(pictures(family, ".load")) == ["blueberry", "raspberry"]

    family.wait_for("won")
    assert family.caption.endswith("Drück GO")
    family.wait(1000)
    touch(family, GO)
    family.wait_for("find")
    assert pictures(family, ".cheering") == []


def test_a_hunt_is_won_by_touch_with_a_die_eggs_that_open_and_cards_in_view(new_family):
    family = new_family(SHORT_HUNT)
    start(family, "eggs")
    for said in moments(family, "eggs"):
        if said[0] in ("hatches", "closes"):
            assert face_up(family) == [said[1]]
            assert ANIMALS.index(said[1]) in family.lit()
        elif said[0] == "rolled":
            family.wait(200)
            assert pictures(family, ".go") == [DIE[said[2] - 1]]
        elif said[0] == "cards":
            family.wait(200)
            assert pictures(family, "li[aria-current=true] .card:not(.won)") == said[2]
            assert face_up(family) == []
    assert family.caption == f"{GERMAN.language.name(family.said[1][0])} hat gewonnen!"
    family.wait(400)
    assert len(pictures(family, "li[aria-current=true] .card.won")) == 5


def test_a_lap_is_played_by_touch_to_its_stars(new_family):
    family = new_family(SHORT_LAP)
    start(family, "lap")
    list(moments(family, "lap"))
    _, stars, (_, flips), _ = family.wait_for("best-score")
    assert re.match(rf"{stars} Sterne\D+{flips} ", family.caption)
    assert family.page.locator(".star.earned").count() == stars
    assert family.page.locator(".points").inner_text() == "24"


def test_pairs_is_won_by_touch_and_the_pairs_go_from_the_table_to_the_trays(new_family):
    family = new_family()
    start(family, "pairs")
    for said in moments(family, "pairs"):
        if said[0] == pairs.TWIN._key:
            family.wait(400)
            leaves = pictures(family, ".ring")
            assert [leaves[leaf] for leaf in family.lit(at_least=0.75)] == [said[2]] * 2
            assert face_up(family) == [said[2]]
        gone, won = (family.page.locator(part).count() for part in (".gone", ".card.won"))
        assert gone == 2 * won or family.says("wins")
    family.wait(400)
    assert len(set(pictures(family, ".card.won"))) == 6


def test_the_wanted_leaf_is_marked_and_a_tile_that_lies_face_down_tells_nothing(family):
    start(family, "hedgehogs")
    family.wait_for("find")
    touch(family, 0)
    wanted = family.wait_for("find")[2]
    family.wait(1600)
    assert pictures(family, ".ring.wanted") == pictures(family, ".go") == [wanted]
    assert len(family.lit(BUTTONS)) == TILE_COUNT
    insides = family.page.locator(".tile").evaluate_all("all => all.map((tile) => tile.innerHTML)")
    assert len({re.sub(r'data-light="\d+"', "", inside) for inside in insides}) == 1


def test_a_touch_on_a_piece_an_animal_or_a_footstep_does_what_a_child_expects(family):
    start(family, "eggs")
    touched = set()
    while len(touched) < 3:
        said = family.wait_for("roll", "stop", "fly", "peek", "find-egg", "any-egg")
        family.wait(800)
        if said[0] == "roll":
            touch(family, ".piece.mover")
            assert family.says("rolled")
            touched.add("piece")
        elif said[0] == "stop" and family.page.locator(".stone.wanted").count():
            touch(family, ".stone.wanted")
            assert family.said[::2] == ["walks", said[2]]
            touched.add("footstep")
        elif said[0] in ("fly", "peek"):
            touch(family, ".ring.wanted[data-presses]")
            assert family.said[2] in said[2]
            touched.add("animal")
        else:
            touch(family, GO if said[0] == "stop" else EGG_TILES[EGGS.index(said[3][0])])
    assert set(pictures(family, ".ring")) == set(ANIMALS[1:])


def test_nothing_moves_for_whoever_asks_for_less_motion(family):
    start(family, "eggs")
    family.wait_for("roll")
    touch(family, GO)
    family.wait_for("walks", "stop")
    family.wait(600)
    assert family.page.evaluate("document.getAnimations().length") == 0
    family.page.emulate_media(reduced_motion="no-preference")
    assert family.page.evaluate("document.getAnimations().length") > 0


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_hedgehog_hops_to_its_next_leaf_unless_less_motion_is_asked_for(new_family, motion):
    family = new_family(SHORT_RACE)
    family.page.emulate_media(reduced_motion=motion)
    start(family, "hedgehogs")
    family.page.evaluate(NOTE_HOPS)
    next(said for said in moments(family, "hedgehogs") if said[0] == "match")
    family.wait(1500)
    assert bool(family.page.evaluate("hops")) == (motion != "reduce")


def test_a_makers_game_gets_pictures_that_cannot_flash(new_visitor, serve, tmp_path):
    own = folder_with(tmp_path / "own", {"games/restless.py": RESTLESS})
    export(build_site(Wishes(folder=own)), tmp_path / "site")
    family = new_visitor(twin=None)
    family.open(serve(static_host(tmp_path / "site")))
    assert family.page.locator("[data-choice=restless]").inner_text() == "<b>Restless</b>"
    start(family, "restless")
    family.wait(2000)
    shown = [pictures(family, part) for part in (".tile.up .face", ".piece", ".card")]
    assert shown == [["parrot"], ["owl"], ["fox"]]
    assert family.page.locator(".face svg").count()
    assert family.page.locator(".points").inner_text() == "12"

    touch(family, GO)
    family.button(5).locator(".face").evaluate(NOTE_CHANGES)
    family.wait(1000, 20)
    changed_ms = family.page.evaluate("changedMs")
    assert len(changed_ms) >= 2
    assert min(after - before for before, after in pairwise(changed_ms)) > 1000 / 6

    family.wait(4000)
    assert pictures(family, ".cheering") == ["raspberry", "owl"]  # Nobody has won.
