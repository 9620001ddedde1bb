"""The generator of Expeditions."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.content.expedition.generate import deal_lands, generate
from game.content.expedition.guarantees import broken_guarantees
from game.content.new_game import Choices, opening_for
from game.engine.campaign.builds import runes_for_declining
from game.engine.campaign.sites import Camp, Fog, Grace, Shop
from game.engine.campaign.state import Haunt
from game.engine.grid import around
from game.engine.overworld.map import Placed
from game.engine.session import Session
from tests.shipped import CONTENT
from tests.staged_runs import opening
from tools.check_lands import faults_of

LIBRARY = CONTENT.expedition


def campaign(seed="1", **choices):
    return opening(seed, **choices).setup.campaign


def first_land(seed="1", **choices):
    return next(iter(campaign(seed, **choices).regions.values()))


def sites(region, kind):
    return [site for site in region.sites.values() if isinstance(site, kind)]


@given(st.text(max_size=12))
def test_n1_n5_a_run_has_three_lands_and_no_site_or_tower_twice(seed):
    plans = deal_lands(seed, LIBRARY)
    dealt = [site for plan in plans for site in plan.sites]
    assert len({plan.land.id for plan in plans}) == 3
    assert all(plan.boss in plan.land.bosses for plan in plans)
    assert len({site.id for site in dealt}) == len(dealt) == 21
    assert sum(site.purpose == "tower" for site in dealt) <= 1


def test_n5_there_are_48_sites_of_ten_purposes_and_every_one_is_dealt():
    plans = (plan for seed in range(300) for plan in deal_lands(str(seed), LIBRARY))
    assert {site.id for plan in plans for site in plan.sites} == set(LIBRARY.sites)
    assert len(LIBRARY.sites) >= 48
    assert len({site.purpose for site in LIBRARY.sites.values()}) >= 10


@pytest.mark.slow
@settings(max_examples=6)
@given(st.text(min_size=1, max_size=12), st.integers(0, 10))
def test_n6_any_seed_keeps_every_guarantee_at_any_rank(seed, rank):
    dealt = opening_for(Choices("expedition", seed=seed, rank=rank), CONTENT)
    assert list(faults_of(dealt, CONTENT)) == []


def test_n6_a_land_without_a_smith_is_refused():
    land = first_land()
    no_smith = {shop.id: replace(shop, smith=False) for shop in sites(land, Shop)}
    faults = broken_guarantees(LIBRARY, replace(land, sites=land.sites | no_smith))
    assert list(faults) == ["it needs a smith."]


def test_n6_a_land_that_falls_too_soon_is_refused():
    land = first_land()
    hasty = replace(land.map.collapse, falls_on=tuple(range(1, 11)))
    faults = broken_guarantees(LIBRARY, replace(land, map=replace(land.map, collapse=hasty)))
    assert "cannot be reached in time" in next(faults)


def test_n6_a_foe_by_a_grace_is_refused():
    land = first_land()
    wolf = Placed("lone_wolf", around(sites(land, Grace)[0].cell)[0])
    crowded = replace(land, map=replace(land.map, things=(*land.map.things, wolf)))
    assert "no foe may live near a grace." in broken_guarantees(LIBRARY, crowded)


def test_n7_a_seed_gives_the_same_run_every_time_and_another_seed_does_not():
    assert generate("1", LIBRARY) == campaign("1") != campaign("2")


def test_n7_a_rank_changes_neither_the_ground_nor_the_sites():
    plain, ranked = first_land(), first_land(rank=10)
    assert plain.map.grounds == ranked.map.grounds
    assert list(plain.landmarks) == list(ranked.landmarks)
    assert set(plain.map.things) < set(ranked.map.things)


@pytest.mark.slow
def test_n9_each_rank_changes_the_run():
    runs = [campaign("3", rank=rank) for rank in range(11)]
    assert all(easier != harder for easier, harder in pairwise(runs))


def test_n9_the_last_rank_has_the_rules_of_those_before_it():
    run, land = campaign(rank=10), first_land(rank=10)
    assert (run.tuning.embers, run.tuning.builds.offered, run.tuning.builds.talismans) == (1, 2, 3)
    assert all(camp.champions for camp in sites(land, Camp) if camp.reward)
    assert all(fog.champion for fog in sites(land, Fog))


def test_n4_the_last_runs_champion_leads_a_camp_that_gives_back_its_talisman():
    land = first_land(haunt=Haunt("lone_wolf", "echoing", "red_rag"))
    (camp,) = [one for one in sites(land, Camp) if one.gift and one.gift.pieces]
    assert (camp.champions, camp.gift.pieces) == ({"lone_wolf": "echoing"}, ("red_rag",))


def test_no_shrine_sells_a_reward_for_less_than_declining_it_pays():
    prices = [
        reply.price.runes
        for talk in LIBRARY.conversations.values()
        for topic in talk.topics.values()
        for reply in topic.replies
        if reply.price and reply.price.runes and reply.gift and reply.gift.reward
    ]
    for stage, level in zip(LIBRARY.tuning.stages, (7, 11, 15), strict=True):
        game = Session(opening()).game
        game.progress.level = level
        assert runes_for_declining(game) < min(prices) * stage.foes.reward // 100
