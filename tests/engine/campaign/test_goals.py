"""There is always a next goal, and a way to it (rule J8)."""

from game.engine.campaign.goals import open_goals, waypoint
from tests.campaign_arena import Journey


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


def test_j8_a_hero_who_walks_past_the_lamplighter_is_not_sent_back_to_her():
    assert open_goals(Journey().go_to("shorewatch").game)[0].id == "first_seal"
