"""Rest, travel and death reset a region, and keep what the hero has done (rule J2)."""

import pytest

from game.engine.campaign import events as ev
from game.engine.grid import around
from game.engine.overworld.state import Death
from tests.arena import only
from tests.campaign_arena import Journey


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


def test_j2_the_hero_travels_only_to_graces_found_and_finds_one_by_passing_it():
    journey = Journey()
    assert journey.refusal("travel shorewatch") == "journey.unknown_grace"
    journey.hero.cell = around(journey.game.sites["shorewatch"][1].cell)[0]
    assert only(ev.GraceFound, journey.do("wait")) == [ev.GraceFound("shorewatch")]
    journey.go_to("ferry_landing").do("travel shorewatch")
    assert (journey.state.region, journey.state.grace) == ("limgrave", "shorewatch")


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


def test_j1_lost_runes_are_taken_up_by_stepping_on_them():
    journey = Journey(runes=90).go_to("first_step")
    journey.do("move w")
    journey.die()
    journey.do("continue", "move w")
    assert (journey.hero.runes, journey.state.world.lost_runes) == (90, None)
