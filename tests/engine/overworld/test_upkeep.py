"""Grounds and statuses act as time passes."""

from game.engine.overworld import events as ev
from tests.arena import only
from tests.campaign_arena import POISON_TO_CREATURE, POISON_TO_HERO, fight, rules

KINDS = rules().creatures


def test_fire_burns_to_death_but_poison_never_kills():
    game = fight("@*", hp=10)
    game.do("move e")
    assert game.state.death.killer == "fire"
    game = fight("@,", hp=10)
    game.do("move e", "wait")
    assert game.hero.hp == 1


def test_poison_wears_off_and_moss_wards_against_it():
    turns = rules().grounds["mire"].all_effects()[0].turns
    game = fight("@,.")
    game.do("move e", "move e", *["wait"] * 9)
    assert game.hero.max_hp - game.hero.hp == turns * POISON_TO_HERO
    game.hero.supplies = {"bitter_moss": 1}
    assert not only(ev.Suffered, game.do("consume bitter_moss", "move w", "wait"))


def test_a_snowdrift_saps_focus():
    game = fight("@;", focus=5)
    game.do("move e")
    assert game.hero.focus == 5 - rules().grounds["snowdrift"].all_effects()[0].amount


def test_j6_a_troll_heals_unless_it_is_poisoned():
    game = fight("@#Y")
    troll = game.the("Y")
    troll.hp = 500
    game.wait()
    assert troll.hp == 500 + KINDS["snow_troll"].regenerates
    troll.hp, troll.statuses["poisoned"] = 500, 1
    game.wait()
    assert troll.hp == 500 - POISON_TO_CREATURE
