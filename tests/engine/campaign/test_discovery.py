"""Maps are dark until seen, and bosses unknown until met (rule J10)."""

from game.engine.campaign import discovery
from game.engine.overworld.routes import Trip, route
from game.engine.session import Session
from tests.campaign_arena import Journey, first_campaign


def sees(journey, site):
    region, site = journey.game.sites[site]
    return discovery.has_seen(journey.game, region, site.cell)


def test_j10_only_what_is_near_is_seen_and_it_stays_seen_in_another_region_and_a_save():
    journey = Journey()
    assert (sees(journey, "kale"), sees(journey, "shorewatch")) == (True, False)
    journey.go_to("shorewatch").go_to("ferry_landing")
    journey.game = Session.restore(journey.session.snapshot()).game
    assert (sees(journey, "kale"), sees(journey, "shorewatch")) == (True, True)
    assert (sees(journey, "odda"), sees(journey, "drowned_chapel")) == (True, False)


def test_j10_a_walk_uses_only_ground_that_has_been_seen():
    journey = Journey()
    world, far = journey.game.world, journey.game.sites["shorewatch"][1].cell
    assert route(world, Trip(far)) is None
    world.state.seen = bytes([1]) * len(world.state.seen)
    assert route(world, Trip(far))[-1] == far


def test_j10_a_boss_is_met_at_its_fog_and_advised_on_after_a_death_there():
    journey = Journey().go_to("toll_fog_south")
    game = journey.game
    assert not discovery.has_met(game, "toll_knight")
    journey.do("use toll_fog_south")
    assert discovery.has_met(game, "toll_knight")
    assert not discovery.may_advise_on(game, "toll_knight")
    journey.die()
    assert discovery.may_advise_on(game, "toll_knight")
    assert not discovery.may_advise_on(game, "mire_mother")
    game.state.difficulty = "gentle"
    assert discovery.may_advise_on(game, "mire_mother")


def test_j10_a_campaign_without_discovery_hides_nothing():
    journey = Journey(campaign=first_campaign())
    assert sees(journey, "tower")
    assert discovery.may_advise_on(journey.game, "winter_hart")
