"""Shoves, collisions, poise, size, and what is to be protected."""

import pytest

from game.engine.overworld import events as ev
from game.engine.overworld.state import HERO_ID
from game.engine.overworld.targets import aim_of
from tests.arena import only
from tests.engine.overworld.fight_arena import RULES, duel

TUNING = RULES.tuning


def hurt(events):
    return {one.actor: one.damage for one in only(ev.Suffered, events)}


def test_a1_no_blow_in_the_journey_can_miss():
    assert not RULES.have_misses()


def test_a3_every_class_has_the_shove_a_move_and_a_passive():
    for hero_class in RULES.classes.values():
        slots = [RULES.pieces[name].slot for name in hero_class.pieces]
        assert slots == ["basic", "move", "passive"]


def test_a3_a_shove_carries_the_announced_cells_onto_another_foe():
    game = duel(".h... @d... .....")
    game.the("h").statuses["dazed"] = 9
    game.wait()
    assert (0, 1) in game.the("d").windup.cells
    events = game.do("act shove 1 1")
    assert only(ev.AttackFell, events)[0].cells == ((1, 2), (1, 1), (1, 0))
    assert [blow.target for blow in only(ev.Attacked, events)] == [1]


def test_a3_a_collision_hurts_both_parties_and_gives_focus():
    game = duel("@qd", focus=0)
    events = game.do("act shove 1 0")
    assert hurt(events) == dict.fromkeys((1, 2), TUNING.collision_damage)
    assert only(ev.FocusGained, events)[0] == ev.FocusGained(1, "collision")


def test_a3_a_foe_that_is_shoved_over_a_drop_dies_and_leaves_no_bones():
    game = duel("@q^")
    assert only(ev.Killed, game.do("act shove 1 0"))[0].remains is None
    assert game.hero.runes > 0


def test_a3_only_a_daze_breaks_off_a_wind_up():
    game = duel("@C..", weapons=["club"])
    game.wait()
    game.do("act shove 1 0")
    assert game.the("C").windup
    game.do("move e", "skill C club")
    assert not game.the("C").windup


def test_a4_a_champion_is_not_moved_and_lies_open_once_its_poise_is_gone():
    game = duel("@GC", champions={"C": "echoing"})
    game.the("G").statuses["dazed"] = 9
    assert only(ev.Staggered, game.do("act shove 1 0")) == [ev.Staggered(2, 1)]
    assert game.the("C").windup
    assert only(ev.Staggered, game.do("act shove 1 0")) == [ev.Staggered(2, 0)]
    assert game.the("C").cell == (2, 0)
    assert not game.the("C").windup
    assert "bared" in game.the("C").statuses


def test_a4_a_champion_cannot_be_aimed_at_with_the_shove():
    assert duel("@d.", champions={"d": "echoing"}).refusal("act shove 1 0") == "bad_aim"


@pytest.mark.parametrize("boss", "QZ")
def test_a4_one_keg_breaks_the_poise_of_a_boss_that_brings_them(boss):
    game = duel(f"....... @ð..{boss}.. ....... .......")
    game.do("act shove 1 1")
    assert "bared" in game.the(boss).statuses


def test_a4_an_open_boss_rises_at_half_health_so_that_no_phase_is_skipped():
    game = duel("....... @ð..Q.. ....... .......")
    game.do("act shove 1 1")
    knight = game.the("Q")
    knight.hp = game.world.max_hp(knight) // 2
    assert only(ev.Enraged, game.wait()) == [ev.Enraged(knight.id)]
    assert not {"bared", "dazed"} & set(knight.statuses)


def test_a4_a_candle_breaks_the_mothers_poise_only_if_it_is_shoved_into_her():
    shoved, struck = (duel("...... @<M... ...... ......") for _ in range(2))
    assert ev.Laid("fire", ((1, 1),)) in shoved.do("act shove 1 1")
    assert not only(ev.Laid, struck.do("attack < uchigatana"))
    assert (struck.the("M").poise_lost, "bared" in shoved.the("M").statuses) == (1, True)


def test_a6_a_raider_aims_at_the_ward_which_the_hero_can_shove_but_not_strike():
    game = duel(".@... .£..a .....")
    game.wait()
    assert game.the("a").windup.target == (1, 1)
    assert game.world.hero_targets() == []
    assert only(ev.Attacked, game.do("act shove 1 1")) == []


@pytest.mark.parametrize(("gap", "is_raided"), [(6, True), (7, False)])
def test_a6_a_ward_is_raided_only_while_the_hero_is_near_it(gap, is_raided):
    game = duel(f"@{'.' * gap}£..a")
    assert (aim_of(game.world, game.the("a")) == game.the("£").cell) == is_raided


def test_a8_staying_where_a_blow_is_about_to_fall_gives_focus():
    game = duel("@d.", focus=0)
    game.wait()
    assert only(ev.FocusGained, game.wait()) == [ev.FocusGained(1, "stand")]


def test_a9_a_foe_cannot_be_kept_dazed():
    game = duel("@G#", "masons_wedge")
    game.hero.hp = game.hero.max_hp = game.the("G").hp = 10_000
    events = game.do(*["act shove 1 0"] * 5)
    assert only(ev.Announced, events)


def test_a9_waiting_with_no_foe_near_sets_nothing_off():
    waiters = [one.id for one in RULES.pieces.values() if any(t.on == "wait" for t in one.triggers)]
    game = duel("@...", *waiters, focus=1)
    assert game.wait(5) == []
    assert game.hero.focus == 1


def test_a9_triggers_fire_once_each_in_slot_order():
    game = duel("@G", "turncoats_coin", "stray_tooth")
    fired = [one.source for one in only(ev.Triggered, game.do("attack G uchigatana"))]
    assert fired == ["turncoats_coin", "stray_tooth"]


def test_a_slow_weapon_falls_after_the_next_action_and_before_the_creatures():
    game = duel("@G ..", weapons=["grossmesser"])
    assert only(ev.Attacked, game.do("attack G grossmesser")) == []
    assert only(ev.Attacked, game.do("move s"))[0].actor == HERO_ID


def test_an_object_takes_no_status():
    game = duel("@ø", weapons=["venom_fang"])
    assert only(ev.Afflicted, game.do("attack ø venom_fang")) == []
