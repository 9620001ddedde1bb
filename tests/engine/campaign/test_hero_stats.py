"""Levels, traits, upgrades and the difficulty set the hero's numbers (rule J1)."""

import pytest

from game.engine.campaign import events as ev
from tests.arena import only
from tests.campaign_arena import Journey, first_campaign


def damage(journey, weapon="uchigatana"):
    return journey.game.world.rules.weapons[weapon].damage


def test_j1_a_kill_gives_exp_and_each_level_one_trait():
    journey = Journey().go_to("shorewatch")
    assert journey.refusal("raise health") == "no_level_to_spend"
    journey.progress.exp = journey.game.exp_for(2) - 1
    assert only(ev.LevelGained, journey.fell(journey.the("lone_wolf"))) == [ev.LevelGained(2)]
    journey.do("raise health")
    assert journey.refusal("raise health") == "no_level_to_spend"


@pytest.mark.parametrize(
    ("trait", "figure"),
    [
        ("health", lambda journey: journey.hero.max_hp),
        ("strength", damage),
        ("defence", lambda journey: -journey.hero.damage_taken),
        ("speed", lambda journey: journey.hero.speed),
    ],
)
def test_each_trait_does_its_part_in_the_overworld(trait, figure):
    journey = Journey()
    before, journey.progress.unspent = figure(journey), 1
    journey.do(f"raise {trait}")
    assert figure(journey) > before


def test_j1_runes_buy_upgrades_as_far_as_the_seals_held_allow():
    journey = Journey(runes=10**5)
    assert journey.refusal("upgrade uchigatana") == "no_merchant"
    smithing, before = journey.go_to("kale").game.tuning.smithing, damage(journey)
    most = smithing.most_by_seals[0]
    journey.do(*["upgrade uchigatana"] * most)
    assert journey.hero.runes == 10**5 - sum(smithing.prices[:most])
    assert damage(journey) > before
    assert journey.refusal("upgrade uchigatana") == "journey.fully_upgraded"
    journey.game.mark("seal_of_dusk")
    journey.do("upgrade uchigatana")


def test_the_difficulty_changes_only_at_a_grace_and_sets_the_damage_taken():
    journey = Journey()
    assert journey.refusal("difficulty harsh") == "journey.only_at_grace"
    standard = journey.go_to("first_step").hero.damage_taken
    journey.do("difficulty harsh")
    harsh = journey.hero.damage_taken
    journey.do("difficulty gentle")
    assert journey.hero.damage_taken < standard < harsh


def test_j1_a_weapon_that_lags_behind_the_best_catches_up_cheaply():
    journey = Journey(runes=10**5, campaign=first_campaign()).go_to("kale")
    first, second = only(ev.Upgraded, journey.do("upgrade uchigatana", "buy club", "upgrade club"))
    (level,) = only(ev.Upgraded, journey.do("upgrade club"))
    assert second.price < first.price
    assert level.price == journey.game.tuning.smithing.prices[1]
