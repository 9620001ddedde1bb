from game.engine.grid import steps_between
from game.engine.overworld.commands import Attack
from game.engine.overworld.travel import Errand, Stop, WildTravel, route, ways_to
from tests.campaign_arena import glyph, wilds


def walk(game, errand):
    travel = WildTravel(game.world, errand)
    while not isinstance(step := travel.next(), Stop):
        travel.observe(game.session.apply(step))
    return step


def test_a_route_goes_round_mire_and_fire():
    game = wilds("@.,,*.. ..,,*.. .......")
    assert not any(map(game.world.hazard_at, route(game.world, Errand((6, 0)))))


def test_a_walk_stops_before_mire_that_it_cannot_go_round_and_crosses_when_asked_again():
    game = wilds("@..,,..")
    assert walk(game, Errand((6, 0))) == Stop("ground", "mire")
    assert game.hero.cell == (2, 0)
    assert walk(game, Errand((6, 0))) == Stop("done")


def test_a_walk_passes_one_that_has_not_noticed():
    game = wilds(f'@""""""" ........ ...{glyph("spore_cap")}....', hunting=False)
    game.hero.cell = (1, 0)
    assert walk(game, Errand((7, 0))) == Stop("done")


def test_j3_in_a_fight_a_walk_is_one_step():
    game = wilds(f"@.....{glyph('giant_crab')}")
    assert walk(game, Errand((3, 0))) == Stop("fight", "giant_crab")
    assert game.hero.cell == (1, 0)


def test_a_route_to_strike_ends_at_the_weapons_reach_and_in_sight():
    game = wilds(f"@....#..{glyph('spore_cap')} .....#... .........")
    (cap,) = game.world.creatures.values()
    end = route(game.world, Errand(cap.cell, cap.id, Attack(cap.id, "hunting_bow")))[-1]
    assert game.world.in_sight(end, cap.cell)
    assert steps_between(end, cap.cell) > 1


def test_the_ways_to_a_place_keep_out_of_mire_and_sealed_rooms():
    game = wilds("@,.#. ...##")
    ways = ways_to(game.world, (2, 0))
    assert ways[0, 0] == (1, 1)
    assert (4, 0) not in ways
