"""Blows, blocks and levels (rules F1 to F4 and F6)."""

import pytest
from msgspec.structs import replace

from game.engine.tower.commands import Hold, Raise
from game.engine.tower.events import (
    GuardBroke,
    Hit,
    LevelGained,
    Slain,
    Swung,
)
from game.engine.tower.rules import TRAITS
from tests.engine.tower.helpers import (
    RULES,
    TUNING,
    WEST,
    Climb,
    against_windup,
)


def test_f1_strength_is_the_damage_dealt():
    climb = against_windup("K")
    assert climb.until(Hit, "attack").damage == climb.hero.traits.strength == 60 - climb.monster.hp
    assert climb.until_hurt().damage == climb.monster.traits.strength == 100 - climb.hero.hp


def test_f1_rank_makes_a_monster_stronger():
    plain, veteran = Climb("0,1|0,6|0,9").monster, Climb("0,1|0,10|0,9").monster
    assert veteran.kind == plain.kind
    assert veteran.traits.health > plain.traits.health
    assert veteran.traits.strength > plain.traits.strength


def test_f2_never_both_at_once():
    climb = Climb("@.X")
    assert climb.hold(100, "attack block") == []
    assert climb.hero.phase == "block"
    climb.until(Swung, "attack")
    climb.hold(2, "block")
    assert climb.hero.phase == "strike"


@pytest.mark.parametrize(("defence", "damage"), [(8, 10), (24, 5), (10**6, 1)])
def test_f3_a_block_lessens_damage_and_never_removes_it(defence, damage):
    climb = against_windup("K")
    climb.hero.traits = replace(climb.hero.traits, defence=defence)
    hit = climb.until_hurt("block")
    assert (hit.damage, hit.blocked, hit.parried) == (damage, True, False)


def test_f3_a_block_does_less_against_a_blow_from_behind():
    assert 5 < against_windup("K").until_hurt("block", WEST).damage < 20


def test_f3_a_block_raised_at_the_last_moment_parries():
    climb = against_windup("K")
    climb.hold(RULES.moves["cut"].windup - 5)
    hit = climb.until_hurt("block")
    assert (hit.parried, hit.damage, climb.monster.phase) == (True, 5, "stagger")


def ticks_of_guard(climb):
    start = climb.session.turn
    climb.until(GuardBroke, "block")
    return climb.session.turn - start


def test_f4_an_empty_meter_disables_blocking_for_a_while():
    climb = Climb("@.X")
    ticks_of_guard(climb)
    climb.hold(TUNING.guard.broken_for, "block")
    assert (climb.hero.phase, climb.hero.meter) == ("ready", 0)
    climb.hold(50)
    climb.hold(1, "block")
    assert (climb.hero.phase, climb.hero.meter) == ("block", 51)


def test_f4_levels_and_defence_make_the_meter_last_longer():
    plain, levelled, armoured = Climb("@.X"), Climb("@.X"), Climb("@.X")
    levelled.hero.level += 1
    armoured.hero.traits = replace(armoured.hero.traits, defence=25)
    for climb in (plain, levelled, armoured):
        climb.hold(60)
    assert [ticks_of_guard(climb) for climb in (plain, levelled, armoured)] == [183, 193, 186]


def test_a_blow_freezes_the_game_and_then_throws_its_target_back():
    climb = against_windup("K")
    climb.until_hurt()
    at, clock = climb.hero.at, climb.game.world.attempt.clock
    climb.hold(TUNING.impact.pause, "forward")
    assert (climb.hero.at, climb.game.world.attempt.clock) == (at, clock)
    assert (climb.hero.phase, climb.hero.flash) == ("stagger", TUNING.impact.flash)
    climb.hold(20)
    assert climb.hero.at[0] < at[0] - 1500


@pytest.mark.parametrize("trait", TRAITS)
def test_f6_kills_give_levels_and_each_level_one_trait(trait):
    climb = against_windup("R")
    climb.monster.hp = 1
    assert climb.until(Slain, "forward attack").exp == climb.hero.exp == 45
    assert climb.seen(LevelGained) == [LevelGained(2)]
    assert climb.session.commands() == [Hold(), *map(Raise, TRAITS)]
    climb.hold(5)
    before = climb.hero.traits
    climb.do(Raise(trait))
    gained = getattr(before, trait) + getattr(TUNING.hero.gains, trait)
    assert climb.hero.traits == replace(before, **{trait: gained})
    assert climb.session.commands() == [Hold()]


def test_f6_a_monster_that_a_trap_kills_gives_nothing():
    climb = Climb("@^^K.X")
    climb.monster.hp = 1
    assert climb.until(Slain).exp == climb.hero.exp == climb.game.state.kills == 0
