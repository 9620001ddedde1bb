"""J2, J8 and J9: sites, resets, travel, death and goals, on the Journey's own maps."""

import pytest

from game.engine.campaign import events as ev
from game.engine.campaign.goals import open_goals, waypoint
from game.engine.grid import around, steps_between
from game.engine.overworld.state import Death
from tests.arena import only
from tests.campaign_arena import Trek


def enter_fog(trek, site):
    """From the south, as a player comes."""
    trek.go_to(site)
    x, y = trek.game.sites[site][1].cell
    trek.hero.cell = (x, y + 1)
    return trek.do(f"use {site}")


def test_the_hero_wakes_whole_at_the_first_step_in_limgrave():
    trek = Trek()
    assert (trek.state.region, trek.game.graces) == ("limgrave", ["first_step"])
    assert (trek.hero.hp, trek.hero.focus, trek.hero.flasks) == (455, 8, 3)


def test_j2_a_rest_refills_and_brings_the_creatures_back():
    trek = Trek().go_to("shorewatch")
    cast = sorted(c.kind for c in trek.game.world.creatures.values())
    trek.fell(trek.the("giant_dog"))
    trek.hero.hp, trek.hero.flasks, trek.hero.focus = 1, 0, 0
    trek.do("rest")
    assert (trek.hero.hp, trek.hero.focus, trek.hero.flasks) == (trek.hero.max_hp, 8, 3)
    assert sorted(c.kind for c in trek.game.world.creatures.values()) == cast


def test_j2_treasure_is_taken_once_and_stays_taken():
    trek = Trek().go_to("wayside_chest")
    (found,) = only(ev.Found, trek.do("use wayside_chest"))
    assert sum(trek.hero.supplies.values()) == len(found.goods) > 0
    trek.go_to("wayside_chest")
    assert trek.fixture("wayside_chest").kind == "coffer_open"
    assert only(ev.Found, trek.do("use wayside_chest"))[0].goods == ()


def test_j2_a_shortcut_opens_from_one_side_and_stays_open():
    trek = Trek().go_to("toll_postern")
    x, y = trek.game.sites["toll_postern"][1].cell
    trek.hero.cell = (x, y + 1)
    assert trek.refusal("use toll_postern") == "journey.other_side"
    trek.hero.cell = (x, y - 1)
    trek.do("use toll_postern", "travel first_step")
    assert trek.fixture("toll_postern") is None


def test_j2_the_fog_holds_until_its_boss_falls_and_then_both_are_gone_for_good():
    trek = Trek()
    assert only(ev.BossWoke, enter_fog(trek, "toll_fog_south"))
    assert trek.refusal("use toll_fog_south") == "journey.fog_holds"
    assert trek.refusal("travel first_step") == "journey.hunted"
    assert only(ev.BossBeaten, trek.fell(trek.the("toll_knight")))
    trek.do("decline", "travel first_step")
    assert (trek.the("toll_knight"), trek.the("fog_gate")) == (None, None)


def test_j2_a_boss_that_wins_is_whole_again():
    trek = Trek()
    enter_fog(trek, "toll_fog_south")
    trek.the("toll_knight").hp = 5
    trek.die()
    trek.do("continue")
    boss = trek.the("toll_knight")
    assert (boss.hp, boss.following) == (trek.game.world.species(boss).hp, False)


def test_j2_the_hero_travels_only_to_graces_found_and_finds_one_by_passing_it():
    trek = Trek()
    assert trek.refusal("travel shorewatch") == "journey.unknown_grace"
    trek.hero.cell = around(trek.game.sites["shorewatch"][1].cell)[0]
    assert only(ev.GraceFound, trek.do("wait")) == [ev.GraceFound("shorewatch")]
    trek.go_to("ferry_landing").do("travel shorewatch")
    assert (trek.state.region, trek.state.grace) == ("limgrave", "shorewatch")


def test_a_road_leads_to_its_other_end_and_the_north_road_waits_for_two_bosses():
    trek = Trek().go_to("north_road")
    assert trek.refusal("use north_road") == "journey.barred"
    trek.go_to("west_road").do("use west_road")
    assert trek.state.region == "sallowmere"
    trek.do("use sallowmere_east_road")
    assert trek.state.region == "limgrave"


def test_three_seals_open_the_tower():
    trek = Trek().go_to("tower")
    for seal in trek.game.tuning.seals.values():
        assert trek.refusal("use tower") == "journey.sealed"
        trek.game.mark(seal)
    trek.do("use tower")
    assert trek.session.scene == "tower"


def test_runes_stay_where_the_hero_fell_though_the_grace_is_in_another_region():
    trek = Trek(runes=500).go_to("willow_chest")
    fell_at = trek.hero.cell
    trek.die()
    trek.do("continue")
    assert (trek.state.region, trek.hero.runes, trek.state.world.lost_runes) == (
        "limgrave",
        0,
        None,
    )
    trek.go_to("ferry_landing")
    assert trek.game.world.runes_at(fell_at) == 500


def test_r6_a_second_death_forfeits_a_heap_in_another_region():
    trek = Trek(runes=500).go_to("willow_chest")
    trek.die()
    trek.do("continue")
    assert only(Death, trek.die())[0].forfeited == 500
    trek.do("continue")
    assert trek.go_to("ferry_landing").state.world.lost_runes is None


@pytest.mark.parametrize(
    ("beaten", "region", "kind"),
    [("kiln_colossus", "ferry_landing", "mire_toad"), ("mire_mother", "brann_forge", "slag_golem")],
)
def test_the_second_of_the_two_middle_regions_is_the_harder(beaten, region, kind):
    trek = Trek()
    first = trek.go_to(region).the(kind).hp
    trek.game.mark(beaten)
    assert trek.go_to(region).the(kind).hp > first


def test_j8_there_is_a_goal_and_a_way_to_it_from_every_region_until_the_last_is_done():
    trek, done = Trek(), []
    while goals := open_goals(trek.game):
        for region in trek.game.campaign.regions.values():
            trek.go_to(next(iter(region.sites)))
            assert waypoint(trek.game, goals[0].site).id in region.sites
        trek.game.mark(goals[0].done_by)
        done.append(goals[0].id)
    assert sorted(done) == sorted(trek.game.campaign.goals)


def test_j8_the_way_to_a_goal_leads_first_to_the_gate_on_its_road():
    trek = Trek().go_to("outer_bar")
    assert open_goals(trek.game)[-1].site == "outer_bar"
    trek.do("use outer_bar")
    assert open_goals(trek.game)[-1].site == "toll_fog_south"


@pytest.mark.parametrize("site", ["parish_gate", "ford_chest"])
def test_what_is_guarded_stays_shut_while_its_own_guards_hunt_but_not_for_others(site):
    trek = Trek().go_to(site)
    foes = [one for one in trek.game.world.creatures.values() if trek.game.world.is_threat(one)]
    foes.sort(key=lambda one: steps_between(one.cell, trek.hero.cell))
    foes[0].following = foes[-1].following = True
    assert trek.refusal(f"use {site}") == "journey.guarded"
    foes[0].following = False
    trek.do(f"use {site}")
    assert trek.game.has(site)


def test_j9_the_last_weapon_cannot_be_sold_or_dropped():
    trek = Trek(runes=9999).go_to("kale")
    assert trek.refusal("sell uchigatana") == "journey.last_weapon"
    assert trek.refusal("drop uchigatana") == "not_now"
    trek.do("buy club", "sell uchigatana")
    assert trek.progress.wielded == "club"


def test_j8_a_hero_who_walks_past_the_lamplighter_is_not_sent_back_to_her():
    assert open_goals(Trek().go_to("shorewatch").game)[0].id == "first_seal"


def test_continue_takes_no_turn_and_a_command_that_changes_nothing_is_refused():
    trek = Trek()
    trek.die()
    trek.do("continue")
    assert trek.session.turn == 1
    assert trek.refusal("wield uchigatana") == trek.refusal("difficulty standard")


def test_j2_there_is_no_rest_with_a_hunter_near():
    trek = Trek().go_to("shorewatch")
    world, wolf = trek.game.world, trek.the("lone_wolf")
    world.move(wolf, world.room_for(world.species(wolf), trek.hero.cell, 1)[0])
    wolf.following = True
    assert trek.refusal("rest") == "journey.beset"


def test_j1_lost_runes_are_taken_up_by_stepping_on_them():
    trek = Trek(runes=90).go_to("first_step")
    trek.do("move w")
    trek.die()
    trek.do("continue", "move w")
    assert (trek.hero.runes, trek.state.world.lost_runes) == (90, None)


def test_j1_a_boss_leaves_its_spoils():
    trek = Trek()
    enter_fog(trek, "toll_fog_south")
    (found,) = only(ev.Found, trek.fell(trek.the("toll_knight")))
    assert found.goods == ("bell_maul",)
    assert "bell_maul" in trek.hero.weapons


def test_j9_a_creature_just_inside_the_fog_does_not_shut_it():
    trek = Trek().go_to("hart_fog_south")
    x, y = trek.game.sites["hart_fog_south"][1].cell
    trek.hero.cell = (x, y + 1)
    trek.game.world.move(trek.the("rime_wraith"), (x, y - 1))
    assert only(ev.BossWoke, trek.do("use hart_fog_south"))
    assert trek.hero.cell[1] == y - 1
