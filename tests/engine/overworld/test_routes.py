"""A route is short, and keeps away from danger and harmful ground."""

from game.engine.grid import steps_between
from game.engine.overworld.commands import Attack
from game.engine.overworld.routes import Trip, route, ways_to
from tests.arena import arena
from tests.campaign_arena import fight, glyph


def test_a_route_over_open_ground_is_as_short_as_can_be():
    game = arena("@..... ...... ......")
    assert len(route(game.world, Trip((5, 2)))) == 5


def test_a_route_keeps_out_of_a_creatures_reach():
    game = arena("......... ......... ......... @...h.... .........")
    steps = route(game.world, Trip((8, 3)))
    assert steps[-1] == (8, 3)
    assert all(steps_between(cell, (4, 3)) > 1 for cell in steps)


def test_a_route_goes_round_a_graveyard():
    game = arena("....... @.nnn.. ..nnn..")
    assert all(game.world.spawn_at(cell) is None for cell in route(game.world, Trip((6, 1))))


def test_a_route_goes_round_mire_and_fire():
    game = fight("@.,,*.. ..,,*.. .......")
    assert not any(map(game.world.hazard_at, route(game.world, Trip((6, 0)))))


def test_a_route_to_strike_ends_at_the_weapons_reach_and_in_sight():
    game = fight(f"@....#..{glyph('spore_cap')} .....#... .........")
    (cap,) = game.world.creatures.values()
    end = route(game.world, Trip(cap.cell, cap.id, Attack(cap.id, "hunting_bow")))[-1]
    assert game.world.in_sight(end, cap.cell)
    assert steps_between(end, cap.cell) > 1


def test_the_ways_to_a_place_keep_out_of_mire_and_sealed_rooms():
    game = fight("@,.#. ...##")
    ways = ways_to(game.world, (2, 0))
    assert ways[0, 0] == (1, 1)
    assert (4, 0) not in ways
