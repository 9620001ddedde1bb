"""G1 to G3, and who may enter what."""

import pytest

from game.engine.grid import OFFSETS
from game.engine.overworld.events import Spawned
from tests.arena import Script, always_hit, always_lucky, arena, only, rows, rules_with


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


def test_g2_each_cell_rolls_by_itself_every_turn():
    game = arena("n#n#n#@#####")
    dice = game.use(Script(False, False, False, True, False, True))
    assert game.wait() == []
    assert [event.x for event in game.wait()] == [0, 4]
    assert dice.asked == [27] * 6


@pytest.mark.parametrize("picture", ["@##", "K#@", "X#@"])
def test_g2_a_cell_with_an_actor_on_it_does_not_roll(picture):
    game = arena(picture, grounds="n#.")
    dice = game.use(always_lucky)
    assert game.wait() == []
    assert dice.asked == []


def test_g2_a_weapon_does_not_stop_a_spawn():
    game = arena("!#@", grounds="n#.", dice=always_lucky)
    game.wait()
    assert game.picture() == "q#@"


def test_g2_a_cell_left_in_this_turn_rolls():
    game = arena("@..", grounds="&..", dice=always_lucky)
    game.do("move e")
    assert game.picture() == "h@."


@pytest.mark.parametrize(("ground", "west", "east"), ["nqb", "&hG", "~CR"])
@pytest.mark.parametrize(("width", "in_west"), [(1, 1), (4, 2), (5, 3)])
def test_g3_west_is_where_twice_x_is_under_the_width(ground, west, east, width, in_west):
    game = arena(f"{ground * width} {'@':#<{width}}", dice=always_lucky)
    spawns = only(Spawned, game.wait())
    assert game.picture().split()[0] == west * in_west + east * (width - in_west)
    assert all(game.world.creatures[new.actor].cell == (new.x, new.y) for new in spawns)


def test_g2_spawning_stops_at_the_most_creatures_that_a_save_can_hold(monkeypatch):
    monkeypatch.setattr("game.engine.overworld.spawning.MOST_CREATURES", 3)
    game = arena("@..nnnnnn", dice=always_lucky)
    game.wait()
    assert len(game.world.creatures) == 3
