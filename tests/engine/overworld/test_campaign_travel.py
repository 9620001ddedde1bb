from game.engine.grid import steps_between
from game.engine.overworld.auto_walk import AutoWalk, Stop
from game.engine.overworld.commands import Attack
from game.engine.overworld.routes import Trip, route, ways_to
from tests.campaign_arena import fight, glyph


def walk(game, trip):
    travel = AutoWalk(game.world, trip)
    while not isinstance(step := travel.next(), Stop):
        travel.observe(game.session.apply(step))
    return step


def test_a_route_goes_round_mire_and_fire():
    game = fight("@.,,*.. ..,,*.. .......")
    assert not any(map(game.world.hazard_at, route(game.world, Trip((6, 0)))))


def test_a_walk_stops_before_mire_that_it_cannot_go_round_and_crosses_when_asked_again():
    game = fight("@..,,..")
    assert walk(game, Trip((6, 0))) == Stop("ground", "mire")
    assert game.hero.cell == (2, 0)
    assert walk(game, Trip((6, 0))) == Stop("done")


def test_a_walk_passes_one_that_has_not_noticed():
    game = fight(f'@""""""" ........ ...{glyph("spore_cap")}....', hunting=False)
    game.hero.cell = (1, 0)
    assert walk(game, Trip((7, 0))) == Stop("done")


def test_j3_in_a_fight_a_walk_is_one_step():
    game = fight(f"@.....{glyph('giant_crab')}")
    assert walk(game, Trip((3, 0))) == Stop("fight", "giant_crab")
    assert game.hero.cell == (1, 0)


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
