"""The balance of the Journey's tower. EVERY_WEAPON=1 climbs it with each class and weapon."""

import os
from itertools import product

import pytest

from game.bots.campaign.rewards import answer_talk
from game.bots.tower.player import CampaignBot
from game.engine.tower.ceiling import crack_times
from game.engine.tower.commands import Drink, Hold
from tests.shipped import CONTENT
from tools.balance.careless_bots import BlockingCampaignBot, ChargingCampaignBot
from tools.balance.tower_trials import Arrival, climb, enter

WEAPONS, CLASSES = CONTENT.campaign.tower_weapons, CONTENT.campaign.overworld.classes
CLIMBERS = list(product(CLASSES, WEAPONS)) if os.environ.get("EVERY_WEAPON") else [("bandit", None)]


@pytest.mark.slow
@pytest.mark.parametrize(("hero_class", "weapon"), CLIMBERS)
def test_a_careful_bot_climbs_the_tower_and_gains_about_four_levels(hero_class, weapon):
    outcome = climb(Arrival(hero_class, weapon))
    assert outcome.won
    assert 3 <= outcome.levels <= 5


@pytest.mark.slow
@pytest.mark.parametrize("weapon", WEAPONS)
def test_the_warden_falls_to_care_and_not_to_a_bot_that_ignores_wind_ups(weapon):
    arrival = Arrival(weapon=weapon, level=31, upgrade=8, keepsakes=4, floor=10)
    assert climb(arrival, CampaignBot(), lives=3).won
    heedless = climb(arrival, ChargingCampaignBot(), lives=1)
    assert not heedless.won
    assert max(heedless.wounds, key=heedless.wounds.get) == "hollow_warden"


@pytest.mark.slow
@pytest.mark.parametrize("hero_class", CLASSES)
def test_the_warden_falls_to_one_who_dodges_and_not_to_one_who_only_blocks_and_parries(hero_class):
    arrival = Arrival(hero_class, level=31, upgrade=8, keepsakes=4, floor=10)
    assert climb(arrival, CampaignBot(), lives=2).won
    assert not climb(arrival, BlockingCampaignBot(), lives=1).won


def test_tries_from_the_wardens_door_are_no_help_to_the_heedless():
    arrival = Arrival(level=31, upgrade=8, keepsakes=4, floor=10)
    assert not climb(arrival, ChargingCampaignBot(), lives=4).won


def test_the_bot_wins_from_the_wardens_door():
    session, bot = enter(Arrival(level=31, upgrade=8, keepsakes=4, floor=10)), CampaignBot()
    tower = session.part
    while not tower.world.boss:
        session.apply(bot.choose(tower))
    session.apply(answer_talk(session.game, session.game.state.talk))
    session.apply(Hold(10_000))
    assert session.scene == "death"
    while not tower.state.won and tower.state.deaths < 3 and tower.state.turn < bot.turn_limit:
        session.apply(bot.choose(tower))
    assert tower.state.won


def test_the_bot_drinks_and_takes_up_its_runes():
    session, bot = enter(Arrival(floor=2)), CampaignBot()
    journey, tower = session.game, session.part
    journey.hero.runes, tower.world.hero.hp = 500, 50
    assert bot.choose(tower) == Drink()
    session.apply(Hold(10_000))
    assert (session.scene, journey.hero.runes) == ("death", 0)
    for _ in range(20):
        session.apply(bot.choose(tower))
    assert journey.hero.runes == 500


def test_the_ceiling_follows_more_closely_on_the_low_floors_than_in_tower_mode():
    campaign = CONTENT.campaign
    floors = zip(enter(Arrival()).part.setup.floors[1:5], campaign.floors[1:5], strict=True)
    for own, base in floors:
        assert crack_times(own.pace, 70)[-1] < crack_times(base.pace, 70)[-1], own.name
