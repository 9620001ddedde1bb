"""What the Journey's overworld does on the player's behalf, and what it leaves to the player."""

import pytest

from game.engine.overworld.state import LostRunes
from tests.ui.overworld.campaign_helpers import LAWN, click_cell, rest, set_out, the
from tests.ui.overworld.helpers import on_screen
from tests.ui.overworld.test_campaign_play import hunting, under_a_spin

PAST_THE_KNIGHT = ("lamplighter_limgrave", "seal_of_dusk", "toll_knight")


def marked(*marks):
    def prepare(journey):
        journey.state.marks.extend(marks)
        for one in list(journey.world.creatures.values()):
            if getattr(journey.site_of(one), "boss", None) in marks:
                journey.world.remove(one)

    return prepare


@pytest.mark.parametrize("key", "JGNK")
def test_j3_no_walking_key_takes_a_step_in_a_fight(player, key):
    journey = set_out(player, ("giant_crab", (3, 0)), prepare=hunting)
    player.press(key)
    rest(player)
    assert journey.world.state.turn == 0
    assert "A fight is on" in player.reads()


def test_j3_a_far_click_never_dodges_but_a_near_one_does(player):
    journey, _ = under_a_spin(player)
    (x, y), turn = journey.hero.cell, journey.world.state.turn
    player.point(on_screen(player, (x - 4, y)))
    assert "Pick a cell beside you" in player.reads()
    for _ in range(2):
        click_cell(player, (x - 4, y))
        player.wait(1)
    assert journey.world.state.turn == turn
    click_cell(player, (x - 1, y))
    assert journey.hero.cell == (x - 1, y)


def test_j3_closing_in_takes_no_turn_from_an_announced_cell(player):
    journey, _ = under_a_spin(player)
    journey.world.add_at_home("spore_cap", (LAWN[0] - 4, LAWN[1]))
    turn = journey.world.state.turn
    click_cell(player, the(journey, "spore_cap").cell)
    assert journey.world.state.turn == turn


def test_j3_in_a_fight_a_far_click_is_the_first_step_of_the_plain_way(player):
    journey = set_out(player, ("giant_crab", (2, 1)), prepare=hunting)
    far = LAWN[0] + 4, LAWN[1]
    player.point(on_screen(player, far))
    assert "The first of 4 steps" in player.reads()
    click_cell(player, far)
    assert journey.hero.cell == (LAWN[0] + 1, LAWN[1])


@pytest.mark.parametrize(
    ("start", "marks", "grace"),
    [
        ("mourners_rest", PAST_THE_KNIGHT[:2], "shorewatch"),
        ("tollhouse_yard", PAST_THE_KNIGHT, "three_ways"),
        ("ferry_landing", PAST_THE_KNIGHT, "drowned_chapel"),
        ("brann_forge", PAST_THE_KNIGHT, "chasm_ledge"),
    ],
)
def test_j8_the_walk_follows_the_arrow_by_way_of_unfound_graces(player, start, marks, grace):
    journey = set_out(player, site=start, prepare=marked(*marks))
    play = player.view.play
    for _ in range(20):
        for one in list(filter(journey.world.is_threat, journey.world.creatures.values())):
            journey.world.remove(one)  # bred on the way
        way = list(play.presenter.compass.way)
        player.press("J")
        if play.travel:
            assert [journey.hero.cell, *play.travel.ahead] == way
        rest(player)
        if "Lift the bar" in player.reads():
            player.press("F")
        if journey.has(grace):
            break
    assert journey.has(grace)


@pytest.mark.parametrize("by", ["mouse", "key", "rebound key", "pad"])
def test_j8_either_of_two_goals_is_followed_by_any_device(player, pad, by):
    player.window.settings.keys = {"other_goal": ["P"]} if by == "rebound key" else {}
    journey = set_out(player, site="three_ways", prepare=marked(*PAST_THE_KNIGHT))
    compass = player.view.play.presenter.compass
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
    set_out(player)
    player.press("T")
    assert all(part in player.reads() for part in ("no other goal", "Speak to the Lamplighter"))


def test_the_grace_key_prefers_one_in_view(player):
    x, y = set_out(player).sites["shorewatch"][1].cell
    journey = set_out(player, at=(x, y - 2))
    player.press("G")
    rest(player)
    assert journey.hero.cell == (x, y)


def test_use_beside_a_grace_steps_on_and_rests_and_leaves_no_walk_to_resume(player):
    x, y = set_out(player).sites["shorewatch"][1].cell
    set_out(player, at=(x + 1, y))
    player.reads()
    player.press("F")
    rest(player)
    assert player.screen == "Grace"
    player.press("ESCAPE")
    assert "Walk on" not in player.reads()
    assert "Rest" in player.reads().splitlines()


def test_a_rest_with_a_hunter_near_is_refused_in_words(player):
    from game.content.wording import say

    set_out(player, ("giant_crab", (0, -2)), site="first_step", prepare=hunting)
    player.reads()
    player.press("F")
    assert player.screen == "Field"
    assert say("refusal.journey.beset")[:20] in player.reads()


def test_fetching_runes_ends_with_no_complaint(player):
    def bereft(journey):
        journey.state.world.lost_runes = LostRunes((LAWN[0] + 2, LAWN[1]), 70)

    journey = set_out(player, at=LAWN, prepare=bereft)
    player.press("N")
    rest(player)
    assert journey.state.world.lost_runes is None
    assert "70" in "".join(span.words for span in player.view.play.narrator.latest[-1].line)


def test_a_road_names_its_end_and_a_closed_one_says_why(player):
    set_out(player, site="west_road")
    assert "Take the road to Sallowmere" in player.reads()
    set_out(player, site="north_road")
    assert "Take the road" not in player.reads()
    assert "The road is closed while" in player.reads()


@pytest.mark.parametrize("site", ["toll_fog_south", "mourners_rest"])
def test_a_weak_hero_is_cautioned_at_a_fog_or_a_door(player, site):
    def spent(journey):
        journey.hero.hp, journey.hero.flasks = 20, 0

    set_out(player, site=site)
    assert "Rest first" not in player.reads()
    set_out(player, site=site, prepare=spent)
    assert "Rest first" in player.reads()
