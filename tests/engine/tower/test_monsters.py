"""How monsters and the boss notice, chase and attack (rule F5)."""

import pytest

from game.engine.tower.events import (
    Enraged,
    GaveUp,
    GuardBroke,
    Hit,
    Noticed,
    Slain,
    StoneLanded,
    Swung,
    WoundUp,
)
from game.engine.tower.geometry import cell_of
from game.engine.tower.rules import Pace
from tests.engine.tower.helpers import (
    ARENA,
    EAST,
    SOUTH,
    WEST,
    Climb,
    against_windup,
)


def test_f5_monsters_notice_by_sight_alone():
    climb = Climb("2,1|0,6; 0,0|0,0; 0,9|1,0")
    assert climb.hold(120) == []
    assert climb.until(Noticed, "forward", SOUTH).actor == 1


def test_f5_monsters_chase_round_corners():
    climb = Climb("0,1|0,0|0,6; 0,0|1,0|1,9")
    climb.until(Noticed)
    climb.hold(40, "forward", SOUTH)
    climb.hold(45, "forward", EAST)
    assert climb.until_hurt().cause == "skeleton_guard"
    assert cell_of(climb.monster.at)[1] == 1


@pytest.mark.parametrize("glyph", "KIR")
def test_f5_monsters_give_up_when_outrun(glyph):
    climb = Climb(f"{glyph}..@{'.' * 40}X")
    climb.until(GaveUp, "forward", EAST)
    stood = climb.monster.at
    climb.hold(120)
    assert climb.monster.at == stood
    assert not climb.seen(Hit)


@pytest.mark.parametrize("glyph", "KIRW")
def test_f5_every_blow_is_wound_up_for_four_tenths_of_a_second(glyph):
    climb = Climb(ARENA.format(glyph))
    climb.hero.hp = 10**6
    climb.monster.hp //= 2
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
    climb = against_windup(glyph)
    climb.hold(15)
    climb.hold(45, "right" if glyph == "I" and answer else answer)
    assert bool(climb.seen(Hit)) == is_hurt


def test_f5_a_blow_breaks_off_an_imps_wind_up_but_not_a_guards():
    for glyph, phase in (("I", "stagger"), ("K", "windup")):
        climb = against_windup(glyph)
        climb.hero.at = climb.monster.at[0] - 6000, climb.monster.at[1]
        climb.until(Hit, "attack")
        assert climb.monster.phase == phase


def test_f5_a_reapers_two_sweeps_break_a_guard():
    climb = against_windup("R")
    climb.until(GuardBroke, "block")
    assert [hit.blocked for hit in climb.seen(Hit)] == [True, True]


def test_a_woken_boss_seals_the_exit_and_stops_the_collapse():
    climb = Climb("X@..W", pace=Pace(60, 10**4))
    climb.until(Noticed)
    climb.hero.hp = 10**6
    climb.hold(300, "forward", WEST)
    assert (climb.session.scene, cell_of(climb.hero.at), climb.fallen) == ("tower", (0, 0), [])
    climb.monster.hp = 1
    climb.until(Slain, "attack", EAST)
    assert climb.session.scene == "victory"


def test_at_half_health_the_boss_brings_down_stones():
    climb = against_windup("W")
    climb.monster.hp = climb.monster.traits.health // 2
    climb.hero.hp = 10**6
    climb.until(Enraged)
    assert climb.monster.phase == "roar"
    climb.until(StoneLanded)
    assert climb.seen(Hit)[-1].cause == "stone"
