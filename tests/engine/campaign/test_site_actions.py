"""Treasure, gates, roads and fogs each do their part when the hero uses them (rule J2)."""

from collections import Counter

import pytest

from game.engine.campaign import events as ev
from game.engine.grid import steps_between
from game.engine.overworld.awareness import provoke, sight_of
from game.engine.overworld.turn import Turn
from tests.arena import only
from tests.campaign_arena import Journey


def enter_fog(journey, site):
    """Enter a boss's fog from the south, as a player does."""
    journey.go_to(site)
    x, y = journey.game.sites[site][1].cell
    journey.hero.cell = (x, y + 1)
    return journey.do(f"use {site}")


def test_j2_treasure_is_taken_once_and_stays_taken():
    journey = Journey().go_to("wayside_chest")
    (found,) = only(ev.Found, journey.do("use wayside_chest"))
    assert [*journey.progress.keepsakes, *Counter(journey.hero.supplies).elements()] == [
        *found.goods
    ]
    assert found.goods
    journey.go_to("wayside_chest")
    assert journey.fixture("wayside_chest").kind == "coffer_open"
    assert only(ev.Found, journey.do("use wayside_chest"))[0].goods == ()


def test_j2_a_shortcut_opens_from_one_side_and_stays_open():
    journey = Journey().go_to("toll_postern")
    x, y = journey.game.sites["toll_postern"][1].cell
    journey.hero.cell = (x, y + 1)
    assert journey.refusal("use toll_postern") == "journey.other_side"
    journey.hero.cell = (x, y - 1)
    journey.do("use toll_postern", "travel first_step")
    assert journey.fixture("toll_postern") is None


def test_j2_the_fog_holds_until_its_boss_falls_and_then_both_are_gone_for_good():
    journey = Journey()
    assert only(ev.BossWoke, enter_fog(journey, "toll_fog_south"))
    assert journey.refusal("use toll_fog_south") == "journey.fog_holds"
    assert journey.refusal("travel first_step") == "journey.hunted"
    assert only(ev.BossBeaten, journey.fell(journey.the("toll_knight")))
    journey.do("decline", "travel first_step")
    assert journey.the("toll_knight") is None
    assert (journey.fixture("toll_fog_south"), journey.fixture("toll_fog_north")) == (None, None)


def test_j2_a_boss_that_wins_is_whole_again():
    journey = Journey()
    enter_fog(journey, "toll_fog_south")
    journey.the("toll_knight").hp = 5
    journey.die()
    journey.do("continue")
    boss = journey.the("toll_knight")
    assert (boss.hp, boss.following) == (journey.game.world.species(boss).hp, False)


def test_a_road_leads_to_its_other_end_and_the_north_road_waits_for_two_bosses():
    journey = Journey().go_to("north_road")
    assert journey.refusal("use north_road") == "journey.barred"
    journey.go_to("west_road").do("use west_road")
    assert journey.state.region == "sallowmere"
    journey.do("use sallowmere_east_road")
    assert journey.state.region == "limgrave"


def test_three_seals_open_the_tower():
    journey = Journey().go_to("tower")
    for seal in journey.game.tuning.seals.values():
        assert journey.refusal("use tower") == "journey.sealed"
        journey.game.mark(seal)
    journey.do("use tower")
    assert journey.session.scene == "tower"


@pytest.mark.parametrize("site", ["parish_gate", "ford_chest"])
def test_what_is_guarded_stays_shut_while_its_own_guards_hunt_but_not_for_others(site):
    journey = Journey().go_to(site)
    foes = [
        one for one in journey.game.world.creatures.values() if journey.game.world.is_threat(one)
    ]
    foes.sort(key=lambda one: steps_between(one.cell, journey.hero.cell))
    foes[0].following = foes[-1].following = True
    assert journey.refusal(f"use {site}") == "journey.guarded"
    foes[0].following = False
    journey.do(f"use {site}")
    assert journey.game.has(site)


def test_j1_a_boss_leaves_its_spoils():
    journey = Journey()
    enter_fog(journey, "toll_fog_south")
    (found,) = only(ev.Found, journey.fell(journey.the("toll_knight")))
    assert found.goods == ("bell_maul",)
    assert "bell_maul" in journey.hero.weapons


def test_j9_a_creature_just_inside_the_fog_does_not_shut_it():
    journey = Journey().go_to("hart_fog_south")
    x, y = journey.game.sites["hart_fog_south"][1].cell
    journey.hero.cell = (x, y + 1)
    journey.game.world.move(journey.the("rime_wraith"), (x, y - 1))
    assert only(ev.BossWoke, journey.do("use hart_fog_south"))
    assert journey.hero.cell[1] == y - 1


def test_j5_a_boss_sleeps_while_the_hero_is_outside_its_arena_even_if_seen_or_struck():
    journey = Journey().go_to("pool_fog")
    world, gullet = journey.game.world, journey.the("old_gullet")
    journey.hero.cell = (58, 48)
    assert world.in_sight(gullet.face(journey.hero.cell), journey.hero.cell)
    journey.do("wait", "wait")
    provoke(Turn(world, journey.session.dice), gullet)
    assert (journey.game.boss, sight_of(world, gullet)) == (None, [])
    journey.hero.cell = (54, 48)
    journey.do("use pool_fog")
    assert journey.game.boss is gullet
