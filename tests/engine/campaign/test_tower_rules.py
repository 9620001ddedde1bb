"""A campaign changes the tower's floors, so that each is still a puzzle."""

import pytest
from msgspec.structs import replace

from game.content.checks.campaign import faults_of
from game.engine.campaign import tower_visit
from game.engine.campaign.commands import Leave
from game.engine.campaign.tower_rules import FloorChanges
from game.engine.tower.commands import Hold
from game.engine.tower.events import FloorCleared
from game.engine.tower.geometry import DEGREE, SECOND, middle_of
from game.engine.tower.rules import ITEMS
from tests.engine.campaign.tower_helpers import CAMPAIGN, CampaignClimb
from tests.engine.tower.helpers import EAST
from tools.balance.tower_trials import DOOR, Arrival, enter


@pytest.mark.parametrize(("floor", "kept"), [(6, 1), (7, 0)])
def test_extra_items_neither_go_up_the_stairs_nor_come_back_with_the_hero(floor, kept):
    session = enter(Arrival(floor=floor))
    world = session.part.world
    world.hero.items, world.hero.at = dict.fromkeys(ITEMS, 4), middle_of(world.floor.exit)
    session.apply(Hold(1))
    assert session.part.world.hero.items == dict.fromkeys(ITEMS, kept)
    session.apply(Leave())
    tower_visit.begin(session.game, DOOR, session.dice)
    assert session.part.world.hero.items == dict.fromkeys(ITEMS, kept)


@pytest.mark.parametrize("difficulty", ["gentle", "standard", "harsh"])
def test_the_buried_stairs_short_way_is_too_slow_for_the_fastest_hero(difficulty):
    session = enter(Arrival(floor=8, difficulty=difficulty))
    world = session.part.world
    world.hero.traits = replace(world.hero.traits, speed=CAMPAIGN.tower_tuning.growth.most_speed)
    session.apply(Hold(60 * SECOND, forward=True, face=EAST * DEGREE))
    assert world.attempt.death.killer == "ceiling"


@pytest.mark.parametrize("floor", [7, 9, 10])
def test_a_later_start_has_one_way_on_and_the_floors_item_lies_there(floor):
    world = enter(Arrival(floor=floor)).part.world
    assert world.floor.start != CAMPAIGN.floors[floor - 1].start
    (way,) = world.layout.neighbours[world.floor.start]
    assert tuple(one.item for one in world.floor.pickups if one.cell == way) == world.floor.needs


@pytest.mark.parametrize("start", [(99, 0), (3, 4)])
def test_a_start_that_is_in_no_corridor_is_refused(start):
    tuning = replace(CAMPAIGN.tower_tuning, floor_changes={"07-pendulum-hall": FloorChanges(start)})
    ((file, cause),) = faults_of(replace(CAMPAIGN, tower_tuning=tuning))
    assert (file, "first corridor" in cause) == ("tower.toml", True)


def test_x5_traps_grow_stronger_from_floor_to_floor():
    climb, damages = CampaignClimb("@X^", "@X^", "@X^"), []
    for _ in range(3):
        start, climb.hero.at = climb.hero.at, (25_000, 5_000)
        damages.append(climb.until_hurt().damage)
        climb.hero.at = start
        climb.until(FloorCleared, "forward", EAST)
    assert damages == [damages[0] * percent // 100 for percent in (100, 106, 112)]
