"""Creatures come from the ground, by a summons or by splitting (rules G2, G3, J5 and J6)."""

import pytest
from msgspec.structs import replace

from game.engine.overworld import spawning
from game.engine.overworld.events import Spawned
from tests.arena import FixedDice, Script, always_lucky, arena, only
from tests.campaign_arena import fight, rules

KINDS, TUNING = rules().creatures, rules().tuning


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


def test_j5_a_patch_spawns_up_to_its_cap_and_no_further():
    game = fight("@#......eee.e ##......eee..", dice=FixedDice(0), hunting=False)
    game.wait(30)
    assert len(game.all("l")) == 2 * rules().grounds["nest"].west.most


def test_j5_a_patch_fills_at_once_but_never_near_the_hero():
    game = fight("@.ee.....ee", hunting=False)
    spawning.fill_patches(game.world, game.session.dice)
    assert [leech.cell for leech in game.all("l")] == [(9, 0), (10, 0)]


def test_j6_a_slime_splits_and_what_is_left_alone_grows_back():
    game = fight("... @S. ...")
    game.hero.hp = game.hero.max_hp = 10**6
    game.fell("S")
    assert len(game.all("j")) == 2
    game.wait(KINDS["slimelet"].grows.turns)
    assert len(game.all("S")) == 2


def test_j6_a_priest_summons_only_so_many():
    game = fight("...^. .@.^p ...^.")
    game.world.rules = replace(
        rules(),
        attacks=rules().attacks | {"blow_up": replace(rules().attacks["blow_up"], ends="in_place")},
    )
    game.hero.hp = game.hero.max_hp = 10**6
    game.wait(60)
    assert len(game.all("c")) == TUNING.most_summoned
