import pytest
from msgspec.structs import replace

from game.engine.tower.commands import Hold, Raise
from game.engine.tower.events import (
    Enraged,
    GaveUp,
    GuardBroke,
    Hit,
    LevelGained,
    Noticed,
    Slain,
    StoneLanded,
    Swung,
    WoundUp,
)
from game.engine.tower.geometry import cell_of
from game.engine.tower.rules import TRAITS, Pace
from tests.engine.tower.staging import EAST, FIGURES, RULES, SOUTH, WEST, Climb

ARENA = "......... ......... ......... ...@.{}... ......... ......... ........X"


def by_foe(event):
    return event.actor != 0


def facing(glyph):
    """A monster that has just begun to wind up, east of the hero."""
    climb = Climb(ARENA.format(glyph))
    climb.until(WoundUp, face=EAST, where=by_foe)
    return climb


def test_f1_strength_is_the_damage_dealt():
    climb = facing("K")
    assert climb.until(Hit, "attack").damage == climb.hero.traits.strength == 60 - climb.foe.hp
    assert climb.wound().damage == climb.foe.traits.strength == 100 - climb.hero.hp


def test_f1_rank_makes_a_monster_stronger():
    plain, veteran = Climb("0,1|0,6|0,9").foe, Climb("0,1|0,10|0,9").foe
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
    climb = facing("K")
    climb.hero.traits = replace(climb.hero.traits, defence=defence)
    hit = climb.wound("block")
    assert (hit.damage, hit.blocked, hit.parried) == (damage, True, False)


def test_f3_a_block_does_less_against_a_blow_from_behind():
    assert 5 < facing("K").wound("block", WEST).damage < 20


def test_f3_a_block_raised_at_the_last_moment_parries():
    climb = facing("K")
    climb.hold(RULES.moves["cut"].windup - 5)
    hit = climb.wound("block")
    assert (hit.parried, hit.damage, climb.foe.phase) == (True, 5, "stagger")


def ticks_of_guard(climb):
    start = climb.session.turn
    climb.until(GuardBroke, "block")
    return climb.session.turn - start


def test_f4_an_empty_meter_disables_blocking_for_a_while():
    climb = Climb("@.X")
    ticks_of_guard(climb)
    climb.hold(FIGURES.guard.broken_for, "block")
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


def test_f5_monsters_notice_by_sight_alone():
    climb = Climb("2,1|0,6; 0,0|0,0; 0,9|1,0")
    assert climb.hold(120) == []
    assert climb.until(Noticed, "forward", SOUTH).actor == 1


def test_f5_monsters_chase_round_corners():
    climb = Climb("0,1|0,0|0,6; 0,0|1,0|1,9")
    climb.until(Noticed)
    climb.hold(40, "forward", SOUTH)
    climb.hold(45, "forward", EAST)
    assert climb.wound().cause == "skeleton_guard"
    assert cell_of(climb.foe.at)[1] == 1


@pytest.mark.parametrize("glyph", "KIR")
def test_f5_monsters_give_up_when_outrun(glyph):
    climb = Climb(f"{glyph}..@{'.' * 40}X")
    climb.until(GaveUp, "forward", EAST)
    stood = climb.foe.at
    climb.hold(120)
    assert climb.foe.at == stood
    assert not climb.seen(Hit)


@pytest.mark.parametrize("glyph", "KIRW")
def test_f5_every_blow_is_wound_up_for_four_tenths_of_a_second(glyph):
    climb = Climb(ARENA.format(glyph))
    climb.hero.hp = 10**6
    climb.foe.hp //= 2
    for _ in range(8):
        climb.until(WoundUp)
        began, hits = climb.session.turn, len(climb.seen(Hit))
        climb.until(Swung)
        assert climb.session.turn - began >= 24
        assert all(hit.actor is None for hit in climb.seen(Hit)[hits:])
    assert climb.hero.hp < 10**6


def test_f5_a_guard_blocks_and_throws_the_hero_off():
    climb = Climb("@K.X")
    hit = climb.until(Hit, "forward attack", EAST)
    assert (hit.target, hit.blocked, hit.damage, climb.hero.phase) == (1, True, 3, "stagger")


@pytest.mark.parametrize(
    ("glyph", "answer", "is_hurt"),
    [("I", "back", False), ("I", "", True), ("R", "back", False), ("R", "", True)],
)
def test_f5_leaps_and_sweeps_can_be_escaped(glyph, answer, is_hurt):
    climb = facing(glyph)
    climb.hold(15)
    climb.hold(45, "right" if glyph == "I" and answer else answer)
    assert bool(climb.seen(Hit)) == is_hurt


def test_f5_a_blow_breaks_off_an_imps_wind_up_but_not_a_guards():
    for glyph, phase in (("I", "stagger"), ("K", "windup")):
        climb = facing(glyph)
        climb.hero.at = climb.foe.at[0] - 6000, climb.foe.at[1]
        climb.until(Hit, "attack")
        assert climb.foe.phase == phase


def test_f5_a_reapers_two_sweeps_break_a_guard():
    climb = facing("R")
    climb.until(GuardBroke, "block")
    assert [hit.blocked for hit in climb.seen(Hit)] == [True, True]


def test_a_blow_has_weight():
    climb = facing("K")
    climb.wound()
    at, clock = climb.hero.at, climb.game.world.attempt.clock
    climb.hold(FIGURES.impact.pause, "forward")
    assert (climb.hero.at, climb.game.world.attempt.clock) == (at, clock)
    assert (climb.hero.phase, climb.hero.flash) == ("stagger", FIGURES.impact.flash)
    climb.hold(20)
    assert climb.hero.at[0] < at[0] - 1500


@pytest.mark.parametrize("trait", TRAITS)
def test_f6_kills_give_levels_and_each_level_one_trait(trait):
    climb = facing("R")
    climb.foe.hp = 1
    assert climb.until(Slain, "forward attack").exp == climb.hero.exp == 45
    assert climb.seen(LevelGained) == [LevelGained(2)]
    assert climb.session.commands() == [Hold(), *map(Raise, TRAITS)]
    climb.hold(5)
    before = climb.hero.traits
    climb.do(Raise(trait))
    gained = getattr(before, trait) + getattr(FIGURES.hero.gains, trait)
    assert climb.hero.traits == replace(before, **{trait: gained})
    assert climb.session.commands() == [Hold()]


def test_f6_a_monster_that_a_trap_kills_gives_nothing():
    climb = Climb("@^^K.X")
    climb.foe.hp = 1
    assert climb.until(Slain).exp == climb.hero.exp == climb.game.state.kills == 0


def test_a_woken_boss_seals_the_exit_and_holds_the_roof():
    climb = Climb("X@..W", pace=Pace(60, 10**4))
    climb.until(Noticed)
    climb.hero.hp = 10**6
    climb.hold(300, "forward", WEST)
    assert (climb.session.scene, cell_of(climb.hero.at), climb.fallen) == ("tower", (0, 0), [])
    climb.foe.hp = 1
    climb.until(Slain, "attack", EAST)
    assert climb.session.scene == "victory"


def test_at_half_health_the_boss_brings_down_stones():
    climb = facing("W")
    climb.foe.hp = climb.foe.traits.health // 2
    climb.hero.hp = 10**6
    climb.until(Enraged)
    assert climb.foe.phase == "roar"
    climb.until(StoneLanded)
    assert climb.seen(Hit)[-1].cause == "stone"
