"""Each ground lets only some actors enter, and no two actors share a cell (rule G1)."""

import pytest

from game.engine.grid import OFFSETS
from tests.arena import always_hit, arena, rows, rules_with


@pytest.mark.parametrize(
    ("direction", "cell"),
    {
        "n": (1, 0),
        "ne": (2, 0),
        "e": (2, 1),
        "se": (2, 2),
        "s": (1, 2),
        "sw": (0, 2),
        "w": (0, 1),
        "nw": (0, 0),
    }.items(),
)
def test_g1_hero_steps_to_each_of_eight_neighbours(direction, cell):
    game = arena("... .@. ...")
    game.do(f"move {direction}")
    assert game.hero.cell == cell


@pytest.mark.parametrize("ground", "._Un&~")
def test_hero_enters_every_ground_but_wall(ground):
    game = arena(f"@{ground}#", dice=always_hit)
    game.do("move e")
    assert game.picture() == ".@#"
    assert game.refusal("move e") == "wall"


@pytest.mark.parametrize("direction", OFFSETS)
def test_hero_cannot_leave_the_map(direction):
    assert arena("@").refusal(f"move {direction}") == "edge"


@pytest.mark.parametrize("ground", ".n&~")
def test_creatures_enter_open_ground(ground):
    game = arena(f"@#h{ground}", dice=always_hit)
    game.wait()
    assert game.picture() == "@#.h"


@pytest.mark.parametrize("ground", "#_U")
def test_creatures_keep_off_wall_floor_and_grace(ground):
    game = arena(f"@#h{ground}", dice=always_hit)
    game.wait()
    assert game.picture() == f"@#h{ground}"


@pytest.mark.parametrize("actor", "hXK")
def test_g1_hero_cannot_share_a_cell(actor):
    assert arena(f"@{actor}").refusal("move e") == "occupied"


@pytest.mark.parametrize("picture", ["@#hh", "@#qX", "@#hK"])
def test_g1_creatures_cannot_share_a_cell(picture):
    game = arena(picture, dice=always_hit)
    game.wait()
    assert game.picture() == picture


def test_g1_a_harmless_creature_does_not_wander_onto_the_hero():
    assert arena("@h", rules=rules_with("lone_wolf", behaviours=("wander",))).wait() == []


def test_g1_weapons_block_nobody():
    game = arena("@!#h!", dice=always_hit)
    game.do("move e")
    assert game.picture() == ".@#.h"


def test_g1_diagonal_steps_pass_between_two_walls():
    game = arena("@##h# #.##.", dice=always_hit)
    game.do("move se")
    assert game.picture() == rows(".##.# #@##h")
