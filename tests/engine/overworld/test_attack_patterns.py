"""Creatures announce their attacks, follow patterns and have second phases (rule J3)."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.grid import flood, square, steps_between
from game.engine.overworld import events as ev
from game.engine.overworld.shapes import covered
from game.engine.overworld.state import HERO_ID
from tests.arena import only, rows
from tests.campaign_arena import fight, rules

ATTACKS = rules().attacks
AT_ONCE = [attack for attack in ATTACKS.values() if not attack.rolls]
BOSSES = [kind for kind in rules().creatures.values() if kind.boss]
MEADOW = " ".join("." * 19 if y != 9 else "." * 9 + "@" + "." * 9 for y in range(19))


def taken(events):
    return sum(e.damage for e in only(ev.Attacked, events) if e.target == HERO_ID)


def test_j3_an_attack_is_announced_a_turn_ahead_and_falls_on_those_cells():
    game = fight("..@C")
    (warning,) = only(ev.Announced, events := game.wait())
    assert (warning.attack, warning.cells, taken(events)) == ("crab_slam", ((2, 0),), 0)
    assert taken(game.wait()) == ATTACKS["crab_slam"].damage


def test_j3_stepping_out_avoids_it_and_leaves_its_user_open():
    game = fight("..@C")
    game.wait()
    assert taken(game.do("move w")) == 0
    assert game.the("C").dazed_for == ATTACKS["crab_slam"].recover


def test_j3_another_family_lured_in_is_struck_and_turns_on_the_striker():
    game = fight("..... C@..a .....")
    game.the("C").statuses["dazed"] = 1
    game.wait()
    events = game.do("move n")
    assert [e.target for e in only(ev.Attacked, events)] == [game.the("C").id]
    assert game.the("C").grudge == game.the("a").id


def test_j3_a_lured_kill_pays_the_hero():
    game = fight("..... j@..a .....")
    game.the("j").statuses["dazed"] = 9
    events = game.do("wait", "move n")
    assert only(ev.ExpWon, events) == [ev.ExpWon(rules().creatures["slimelet"].exp)]


def test_j3_it_spares_its_own_family():
    game = fight("..... d@..a .....")
    game.the("d").statuses["dazed"] = 9
    assert not only(ev.Attacked, game.do("wait", "move n"))


def test_j3_a_wall_stops_a_line_and_hides_the_hero_from_it():
    game = fight("a.@#.")
    assert only(ev.Announced, game.wait())[0].cells == ((1, 0), (2, 0))
    assert not only(ev.Announced, fight("a.#@.").wait())


def test_j3_a_daze_breaks_off_a_wind_up_but_not_a_bosss():
    for glyph, goes_on in (("O", False), ("Q", True)):
        game = fight(f"@{glyph}", weapons=["club"])
        game.wait()
        assert bool(only(ev.AttackFell, game.do(f"skill {glyph} club"))) == goes_on


@pytest.mark.slow
@pytest.mark.parametrize("attack", AT_ONCE, ids=lambda attack: attack.id)
def test_j3_on_open_ground_every_announced_attack_can_be_escaped_from_anywhere(attack):
    world, (least, most) = fight(MEADOW).world, attack.effects.reach
    for hero in square((9, 9), min(most, 7)):
        if steps_between(hero, (9, 9)) >= least:
            cells = covered(world, attack.effects, (9, 9), hero)
            ways = flood(hero, lambda c, at=hero: steps_between(c, at) <= attack.warning)
            assert ways.keys() - {*cells, (9, 9)}, hero


@pytest.mark.parametrize("boss", BOSSES, ids=lambda boss: boss.id)
def test_j3_a_boss_keeps_to_its_pattern_and_takes_up_another_at_half_health(boss):
    game = fight(MEADOW.replace("@.", f"@{boss.glyph}"))

    def moves(turns):
        game.hero.hp = game.hero.max_hp = 10**6
        own = game.the(boss.glyph).id
        return {e.attack for e in only(ev.Announced, game.wait(turns)) if e.actor == own}

    def known(pattern):
        return {attack.id for attack in rules().chain_of(*pattern)}

    first = moves(30)
    game.the(boss.glyph).hp = boss.hp // 2
    assert only(ev.Enraged, game.wait(max(game.the(boss.glyph).statuses.get("bared", 0), 1)))
    second = moves(30)
    assert first <= known(boss.pattern)
    assert second <= known(boss.second_pattern)
    assert second - first


def test_j3_a_charge_carries_its_user_past_the_hero_who_stepped_aside():
    game = fight("....... .@..G.. .......")
    game.do("wait", "move n")
    assert game.picture() == rows(".@..... G...... .......")


def test_j3_a_shove_moves_the_hero_only_once_every_blow_has_fallen():
    game = fight("...@d ....j")
    game.wait()
    game.the("j").statuses.clear()
    events = game.wait()
    assert [e.weapon for e in only(ev.Attacked, events)] == ["shield_bash", "slap"]
    assert game.hero.cell == (2, 0)


@given(st.sets(st.tuples(st.integers(0, 8), st.integers(0, 8)), max_size=12))
def test_j3_a_line_covers_any_target_that_its_user_can_see(walls):
    picture = [["#" if (x, y) in walls else "." for x in range(9)] for y in range(9)]
    picture[4][4] = "@"
    world = fight(" ".join(map("".join, picture))).world
    seen = [cell for cell in square((4, 4), 4) if cell != (4, 4) and world.in_sight(cell, (4, 4))]
    for origin in seen:
        assert (4, 4) in covered(world, ATTACKS["aimed_shot"].effects, origin, (4, 4))


def test_j3_a_charge_does_not_cross_a_drop():
    assert not only(ev.Announced, fight("@^^G").wait(3))
    assert only(ev.Announced, fight(".^@.G").wait())[0].cells == ((3, 0), (2, 0))
