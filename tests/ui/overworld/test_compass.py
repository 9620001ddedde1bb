"""The way to the goal, and the keys that walk it (rule J8)."""

import pytest

from game.engine.campaign import regions
from game.engine.grid import steps_between
from game.engine.overworld.state import ChangedGround
from tests.ui.overworld.helpers import PAST_THE_KNIGHT, finish_walk, marked, start_journey, the


def dismiss(player):
    while player.screen != "Overworld":
        player.wait(0.3)
        player.press("ENTER")


@pytest.mark.parametrize(
    ("start", "marks", "grace"),
    [
        ("mourners_rest", PAST_THE_KNIGHT[:2], "shorewatch"),
        ("tollhouse_yard", PAST_THE_KNIGHT, "three_ways"),
        ("ferry_landing", PAST_THE_KNIGHT, "drowned_chapel"),
        ("brann_forge", PAST_THE_KNIGHT, "chasm_ledge"),
    ],
)
@pytest.mark.slow
def test_j8_the_walk_follows_the_arrow_by_way_of_unfound_graces(player, start, marks, grace):
    journey = start_journey(player, site=start, prepare=marked(*marks))
    control = player.view.control
    for _ in range(20):
        for one in list(filter(journey.world.is_threat, journey.world.creatures.values())):
            journey.world.remove(one)  # It has spawned on the way.
        way = list(control.compass.way)
        player.press("J")
        if control.walk:
            assert [journey.hero.cell, *control.walk.ahead] == way
        finish_walk(player)
        if "Lift the bar" in player.reads():
            player.press("F")
        if journey.has(grace):
            break
    assert journey.has(grace)


@pytest.mark.parametrize("by", ["mouse", "key", "rebound key", "pad"])
def test_j8_either_of_two_goals_is_followed_by_any_device(player, pad, by):
    player.window.settings.keys = {"other_goal": ["P"]} if by == "rebound key" else {}
    journey = start_journey(player, site="three_ways", prepare=marked(*PAST_THE_KNIGHT))
    compass = player.view.presenter.compass
    first = compass.cell
    if by == "mouse":
        player.click("Or: ")
    elif by == "pad":
        pad.press("LT+RS")
    else:
        player.press("T" if by == "key" else "P")
    roads = {journey.sites[road][1].cell for road in ("west_road", "east_road")}
    assert {first, compass.cell} == roads


def test_j8_a_lone_goal_stays_when_another_is_asked_for(player):
    start_journey(player)
    player.press("T")
    assert all(part in player.reads() for part in ("no other goal", "Speak to the Lamplighter"))


def test_j8_the_first_minute_says_what_to_do_and_one_key_does_it(player):
    player.start("journey")
    assert player.screen == "Opening"
    dismiss(player)
    player.wait(1)
    assert "Speak to the Lamplighter" in player.reads()
    assert "Click the ground" in player.reads()
    player.press("J")
    finish_walk(player)
    assert player.screen == "Talk"
    player.press("ESCAPE")
    assert "Mourners' Rest" in player.reads()


def test_j10_a_goal_with_no_known_way_gives_a_direction_and_no_walk(player):
    player.start("journey", seed="1")
    dismiss(player)
    journey = player.session.game
    journey.mark("lamplighter_limgrave")
    player.press("4")
    player.wait(1)
    before = journey.hero.cell
    player.press("J")
    player.wait(1)
    assert journey.hero.cell == before
    assert "Your goal lies west" in player.reads()


def test_j10_a_boss_is_not_on_the_board_until_its_fog_is_passed(player):
    journey = start_journey(player, site="toll_fog_south", alone=False)
    knight = the(journey, "toll_knight")
    assert knight.id not in player.view.scene.board.figures
    player.press("F")
    player.wait(1)
    assert knight.id in player.view.scene.board.figures


def test_j8_the_compass_leads_round_the_land_to_each_goal(player):
    journey = start_journey(
        player, prepare=lambda j: j.state.marks.extend(["lamplighter_limgrave"])
    )
    compass = player.view.presenter.compass
    for mark in ("first_step", "seal_of_dusk"):
        journey.mark(mark)
        compass.refresh()
        for _ in range(100):
            if not compass.way:
                break
            journey.hero.cell = compass.way[:3][-1]
            regions.find_graces(journey)
            compass.refresh()
        assert steps_between(journey.hero.cell, compass.cell) <= 1
        journey.hero.cell = journey.hero.home


def test_j8_walking_to_the_goal_stops_short_of_the_fog(player):
    marks = ["lamplighter_limgrave", "seal_of_dusk", "outer_bar"]
    journey = start_journey(
        player, site="tollhouse_yard", prepare=lambda j: j.state.marks.extend(marks)
    )
    player.press("J")
    finish_walk(player)
    assert not journey.has("toll_fog_south")
    assert "Enter the fog" in player.reads()


def test_j8_the_way_goes_round_ground_that_has_given_way(player):
    journey = start_journey(player, site="mourners_rest", prepare=marked(*PAST_THE_KNIGHT[:2]))
    compass = player.view.control.compass
    fallen = compass.way[0]
    journey.world.set_changed_grounds((ChangedGround(fallen, "cliff"),))
    compass.refresh()
    assert compass.way
    assert fallen not in compass.way
