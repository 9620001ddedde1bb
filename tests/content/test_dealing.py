"""The seed deals a Journey's foes and treasure (rules J12 and J13)."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.checks.campaign import faults_of
from game.content.dealing import dealt
from game.engine.campaign.camps import camp_at
from game.engine.campaign.sites import Camp, Find
from tests.campaign_arena import Journey
from tests.shipped import CONTENT

RULES = CONTENT.campaign.overworld


def deal(seed, cycle=1):
    return dealt(CONTENT.campaign, CONTENT.expedition, CONTENT.dealing, str(seed), cycle)


def foes(region):
    return {thing for thing in region.map.things if RULES.creatures[thing.kind].fights}


def coffers(region):
    cells = {thing.cell for thing in region.map.things if thing.kind == "coffer"}
    return [site for site in region.sites.values() if isinstance(site, Find) and site.cell in cells]


@settings(max_examples=8, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), st.integers(1, 9))
def test_j12_any_deal_is_a_sound_campaign_on_the_same_terrain_with_the_same_goods(seed, cycle):
    campaign = deal(seed, cycle)
    assert faults_of(campaign) == []
    for region, drawn in zip(
        campaign.regions.values(), CONTENT.campaign.regions.values(), strict=True
    ):
        assert region.map.grounds == drawn.map.grounds
        assert Counter(one.goods for one in coffers(region)) == Counter(
            one.goods for one in coffers(drawn)
        )


@pytest.mark.parametrize("other", [deal(1, cycle=2), *map(deal, range(2, 12))])
def test_j12_two_deals_share_under_half_of_their_foes_and_differ_in_treasure(other):
    for name, region in deal(1).regions.items():
        assert len(foes(region) & foes(other.regions[name])) < len(foes(region)) / 2
        assert coffers(region) != coffers(other.regions[name])


def test_j12_a_seed_always_deals_the_same_and_leaves_the_first_lessons_alone():
    region, drawn = deal(7).regions["limgrave"], CONTENT.campaign.regions["limgrave"]

    def members(land, camps):
        return {one for one in foes(land) if (at := camp_at(land, one.cell)) and at.id in camps}

    def kinds(land, camp):
        return Counter(one.kind for one in members(land, [camp]))

    assert deal(7) == deal(7)
    assert members(region, CONTENT.dealing.unmoved) == members(drawn, CONTENT.dealing.unmoved)
    assert kinds(region, "dry_meadow").total() == 3
    assert all(kinds(region, camp) == kinds(drawn, camp) for camp in CONTENT.dealing.lessons)


def test_j12_each_new_cycle_adds_a_rule_of_the_ranks():
    camps = [
        site for site in deal(1, 2).regions["limgrave"].sites.values() if isinstance(site, Camp)
    ]
    assert all(camp.champions for camp in camps if camp.reward)
    assert [deal(1, cycle).tuning.builds.offered for cycle in (4, 5)] == [3, 2]


@pytest.mark.parametrize("region", deal(3).regions.values(), ids=lambda region: region.id)
def test_j13_every_coffer_holds_something_that_lasts(region):
    lasting = {*CONTENT.campaign.keepsakes, *CONTENT.campaign.tower_weapons}
    for coffer in coffers(region):
        assert coffer.reward if coffer.guarded else lasting.intersection(coffer.goods)


def test_j13_every_fifth_level_offers_a_choice():
    game = Journey().game
    game.gain_exp(game.exp_for(14))
    assert game.state.rewards_owed == 2
