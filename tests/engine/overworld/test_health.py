"""Skeletons leave piles that rise again, and the hero's kills pay (rules C5 to C7)."""

import pytest

from game.engine.overworld.events import Attacked, Killed, Revived, RunesWon
from tests.arena import Script, always_area, always_hit, always_lucky, arena, only
from tests.campaign_arena import fight


@pytest.mark.parametrize(("glyph", "hp"), [("q", 153), ("b", 184)])
def test_c5_pile_rises_after_three_turns_with_its_id_and_full_health(glyph, hp):
    game = arena(f"@{glyph}", dice=always_hit)
    game.fell(glyph)
    assert (game.the("X").id, game.the("X").hp) == (1, 1)
    assert game.wait(2) == []
    assert game.picture() == "@X"
    assert game.wait() == [Revived(1, game.the(glyph).kind)]
    assert game.the(glyph).hp == hp
    assert [blow.actor for blow in only(Attacked, game.wait())] == [1]


@pytest.mark.parametrize("picture", ["@#Rq", "@#qR"])
def test_c5_a_skeleton_felled_by_a_creature_rises_on_time_whoever_came_first(picture):
    game = arena(picture, dice=always_hit)
    assert only(Killed, game.wait())[0].remains == "pile_of_bones"
    game.world.remove(game.the("R"))
    assert game.wait(2) == []
    assert [type(event) for event in game.wait()] == [Revived]


@pytest.mark.parametrize("turns_later", [1, 2, 3])
def test_c5_any_hit_on_the_next_three_turns_destroys_a_pile(turns_later):
    game = arena("@q", dice=always_hit)
    game.fell("q")
    game.wait(turns_later - 1)
    game.do("attack X fist")
    assert game.world.creatures == {}


def test_c5_a_miss_does_not_delay_the_rising():
    game = arena("@q", dice=always_hit)
    game.fell("q")
    game.use(Script(False, False, False))
    game.do(*["attack X uchigatana"] * 3)
    assert game.picture() == "@q"


def test_c5_a_pile_neither_acts_nor_vanishes():
    game = arena("@X.#X.")
    dice = game.use(always_lucky)
    assert game.wait(2) == []
    assert dice.asked == []


def test_c5_a_pile_is_no_target_in_the_turn_it_fell():
    game = arena("@qh", dice=always_hit)
    game.fell("q")
    assert game.picture() == "@Xh"
    game.wait()
    assert game.picture() == "@.h"


def test_c5_nor_does_an_area_attack_reach_it_in_that_turn():
    game = arena("@q C.", dice=always_area)
    events = game.fell("q")
    assert [(blow.skill, blow.target) for blow in only(Attacked, events)[1:]] == [("slam", 0)]


def test_c5_a_skeleton_can_fall_and_rise_again_and_again():
    game = arena("@b", dice=always_hit)
    for _ in range(3):
        game.fell("b")
        game.wait(3)
        assert game.picture() == "@b"


def test_c5_a_follower_still_follows_when_it_has_risen():
    game = arena("q@...", dice=always_hit)
    game.wait()
    game.fell("q")
    game.do("move e", "move e", "move e")
    game.use(always_lucky)
    game.wait()
    assert game.picture() == ".q..@"


def test_c5_a_pile_placed_by_the_map_is_a_swordsman_felled_on_turn_0():
    game = arena("X@X", dice=always_hit)
    game.do("attack 1 fist", "wait")
    assert game.picture() == "?@X"
    game.wait()
    assert game.picture() == "?@q"


@pytest.mark.parametrize(("glyph", "least"), [("h", 55), ("G", 313), ("C", 318), ("R", 500)])
def test_c6_the_heros_killing_blow_pays_and_says_how_much(glyph, least):
    game = arena(f"@{glyph}", dice=always_hit, runes=7)
    assert only(RunesWon, game.fell(glyph)) == [RunesWon(least)]
    assert game.hero.runes == 7 + least
    assert game.picture() == "@."


@pytest.mark.parametrize(("glyph", "weapon"), ["q?", "bs"])
def test_c6_a_skeleton_pays_and_leaves_its_weapon_only_for_the_blow_on_its_pile(glyph, weapon):
    game = arena(f"@{glyph}", dice=always_hit)
    assert only(RunesWon, game.fell(glyph)) == []
    assert (game.hero.runes, game.state.loose_weapons) == (0, ())
    assert only(RunesWon, game.do("attack X fist")) == [RunesWon(35)]
    assert game.picture() == f"@{weapon}"


def test_c6_the_hero_is_paid_for_a_pile_that_another_felled():
    game = arena("@_q. ...R", dice=always_hit)
    game.wait()
    game.world.remove(game.the("R"))
    assert only(RunesWon, game.do("move e", "attack X fist")) == [RunesWon(35)]


@pytest.mark.parametrize("victim", "hX")
def test_c6_a_kill_by_a_creature_pays_nothing_and_leaves_nothing(victim):
    game = arena(f"@#C{victim}", dice=always_hit)
    assert only(RunesWon, game.wait()) == []
    assert (game.picture(), game.hero.runes) == ("@#C.", 0)


def test_c6_a_wound_pays_nothing():
    game = arena("@h", dice=always_hit)
    game.the("h").hp = 12
    game.do("attack h fist")
    assert (game.the("h").hp, game.hero.runes) == (1, 0)


def test_c6_each_kill_of_a_spin_pays():
    game = arena("h@h", dice=always_hit, weapons=["scimitar"])
    assert only(RunesWon, game.do("spin scimitar")) == [RunesWon(55)] * 2
    assert game.hero.runes == 110


def test_c7_an_accuracy_of_80_hits_on_80_of_100_rolls():
    hits = 0
    for face in range(100):
        game = arena("@X")
        game.session.dice.advance = lambda: None
        game.session.dice._roll = lambda face=face: face / 100
        hits += game.do("attack X uchigatana")[0].hit
    assert hits == 80


def test_j1_runes_won_by_the_blow_that_kills_the_hero_are_left_with_the_rest():
    game = fight("j@..a", hp=1, runes=100)
    game.the("j").statuses["dazed"] = 9
    (won,) = only(RunesWon, game.wait(2))
    assert game.state.lost_runes.value == 100 + won.amount
