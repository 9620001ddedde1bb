"""J2, J8 and J9: sites, resets, travel, death and goals, on the Journey's own maps."""

import pytest

from game.engine.campaign import events as ev
from game.engine.campaign.goals import open_goals, waypoint
from game.engine.grid import around, steps_between
from game.engine.overworld.state import Death
from tests.arena import only
from tests.campaign_arena import Journey


def enter_fog(journey, site):
    """From the south, as a player comes."""
    journey.go_to(site)
    x, y = journey.game.sites[site][1].cell
    journey.hero.cell = (x, y + 1)
    return journey.do(f"use {site}")


def test_the_hero_wakes_whole_at_the_first_step_in_limgrave():
    journey = Journey()
    assert (journey.state.region, journey.game.graces) == ("limgrave", ["first_step"])
    assert (journey.hero.hp, journey.hero.focus, journey.hero.flasks) == (455, 8, 3)


def test_j2_a_rest_refills_and_brings_the_creatures_back():
    journey = Journey().go_to("shorewatch")
    cast = sorted(c.kind for c in journey.game.world.creatures.values())
    journey.fell(journey.the("giant_dog"))
    journey.hero.hp, journey.hero.flasks, journey.hero.focus = 1, 0, 0
    journey.do("rest")
    assert (journey.hero.hp, journey.hero.focus, journey.hero.flasks) == (journey.hero.max_hp, 8, 3)
    assert sorted(c.kind for c in journey.game.world.creatures.values()) == cast


def test_j2_treasure_is_taken_once_and_stays_taken():
    journey = Journey().go_to("wayside_chest")
    (found,) = only(ev.Found, journey.do("use wayside_chest"))
    assert sum(journey.hero.supplies.values()) == len(found.goods) > 0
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
    assert (journey.the("toll_knight"), journey.the("fog_gate")) == (None, None)


def test_j2_a_boss_that_wins_is_whole_again():
    journey = Journey()
    enter_fog(journey, "toll_fog_south")
    journey.the("toll_knight").hp = 5
    journey.die()
    journey.do("continue")
    boss = journey.the("toll_knight")
    assert (boss.hp, boss.following) == (journey.game.world.species(boss).hp, False)


def test_j2_the_hero_travels_only_to_graces_found_and_finds_one_by_passing_it():
    journey = Journey()
    assert journey.refusal("travel shorewatch") == "journey.unknown_grace"
    journey.hero.cell = around(journey.game.sites["shorewatch"][1].cell)[0]
    assert only(ev.GraceFound, journey.do("wait")) == [ev.GraceFound("shorewatch")]
    journey.go_to("ferry_landing").do("travel shorewatch")
    assert (journey.state.region, journey.state.grace) == ("limgrave", "shorewatch")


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


def test_runes_stay_where_the_hero_fell_though_the_grace_is_in_another_region():
    journey = Journey(runes=500).go_to("willow_chest")
    fell_at = journey.hero.cell
    journey.die()
    journey.do("continue")
    assert (journey.state.region, journey.hero.runes, journey.state.world.lost_runes) == (
        "limgrave",
        0,
        None,
    )
    journey.go_to("ferry_landing")
    assert journey.game.world.runes_at(fell_at) == 500


def test_r6_a_second_death_forfeits_a_heap_in_another_region():
    journey = Journey(runes=500).go_to("willow_chest")
    journey.die()
    journey.do("continue")
    assert only(Death, journey.die())[0].forfeited == 500
    journey.do("continue")
    assert journey.go_to("ferry_landing").state.world.lost_runes is None


@pytest.mark.parametrize(
    ("beaten", "region", "kind"),
    [("kiln_colossus", "ferry_landing", "mire_toad"), ("mire_mother", "brann_forge", "slag_golem")],
)
def test_the_second_of_the_two_middle_regions_is_the_harder(beaten, region, kind):
    journey = Journey()
    first = journey.go_to(region).the(kind).hp
    journey.game.mark(beaten)
    assert journey.go_to(region).the(kind).hp > first


def test_j8_there_is_a_goal_and_a_way_to_it_from_every_region_until_the_last_is_done():
    journey, done = Journey(), []
    while goals := open_goals(journey.game):
        for region in journey.game.campaign.regions.values():
            journey.go_to(next(iter(region.sites)))
            assert waypoint(journey.game, goals[0].site).id in region.sites
        journey.game.mark(goals[0].done_by)
        done.append(goals[0].id)
    assert sorted(done) == sorted(journey.game.campaign.goals)


def test_j8_the_way_to_a_goal_leads_first_to_the_gate_on_its_road():
    journey = Journey().go_to("outer_bar")
    assert open_goals(journey.game)[-1].site == "outer_bar"
    journey.do("use outer_bar")
    assert open_goals(journey.game)[-1].site == "toll_fog_south"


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


def test_j9_the_last_weapon_cannot_be_sold_or_dropped():
    journey = Journey(runes=9999).go_to("kale")
    assert journey.refusal("sell uchigatana") == "journey.last_weapon"
    assert journey.refusal("drop uchigatana") == "not_now"
    journey.do("buy club", "sell uchigatana")
    assert journey.progress.wielded == "club"


def test_j8_a_hero_who_walks_past_the_lamplighter_is_not_sent_back_to_her():
    assert open_goals(Journey().go_to("shorewatch").game)[0].id == "first_seal"


def test_continue_takes_no_turn_and_a_command_that_changes_nothing_is_refused():
    journey = Journey()
    journey.die()
    journey.do("continue")
    assert journey.session.turn == 1
    assert journey.refusal("wield uchigatana") == journey.refusal("difficulty standard")


def test_j2_there_is_no_rest_with_a_hunter_near():
    journey = Journey().go_to("shorewatch")
    world, wolf = journey.game.world, journey.the("lone_wolf")
    world.move(wolf, world.room_for(world.species(wolf), journey.hero.cell, 1)[0])
    wolf.following = True
    assert journey.refusal("rest") == "journey.beset"


def test_j1_lost_runes_are_taken_up_by_stepping_on_them():
    journey = Journey(runes=90).go_to("first_step")
    journey.do("move w")
    journey.die()
    journey.do("continue", "move w")
    assert (journey.hero.runes, journey.state.world.lost_runes) == (90, None)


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
