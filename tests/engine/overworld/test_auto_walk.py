"""A walk follows its route, and stops before any trouble."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.overworld.auto_walk import AutoWalk, Stop
from game.engine.overworld.commands import Attack, Rest
from game.engine.overworld.odds import odds_of
from game.engine.overworld.routes import Trip, route
from game.engine.records import Refusal
from tests.arena import always_hit, arena
from tests.campaign_arena import fight, glyph
from tests.storage.games import played


def walk(session, trip):
    """Run a trip to its end. Return why it ended, and each command with its chance of death."""
    world, given_commands = session.game.world, []
    travel = AutoWalk(world, trip)
    while not isinstance(step := travel.next(), Stop):
        given_commands.append((step, odds_of(world, step).death))
        events = session.apply(step)
        assert not isinstance(events, Refusal)
        travel.observe(events)
        assert len(given_commands) < 500
    return step, given_commands


def stop_of(game, trip):
    """Run a trip to its end, and return why it ended."""
    return walk(game.session, trip)[0]


def test_a_step_planned_early_is_planned_again_if_a_turn_passes_first():
    game = arena("@..... ...... ......")
    travel = AutoWalk(game.world, Trip((5, 0)))
    travel.plan()
    assert travel.ahead[0] == (1, 0)
    game.world.add("lone_wolf", (1, 0))
    game.world.state.turn += 1
    travel.plan()
    assert (1, 0) not in travel.ahead


def test_a_walk_goes_on_from_wherever_the_hero_has_been_thrown():
    game = arena("@....... ........ ........ ........")
    travel = AutoWalk(game.world, Trip((7, 0)))
    game.session.apply(travel.next())
    game.world.hero.cell = (0, 3)
    while not isinstance(step := travel.next(), Stop):
        assert not isinstance(game.session.apply(step), Refusal)
    assert (step, game.world.hero.cell) == (Stop("done"), (7, 0))


def test_travel_ends_with_the_trips_last_command():
    game = arena("@..U")
    stop, commands = walk(game.session, Trip((3, 0), then=Rest()))
    assert stop == Stop("done")
    assert [command for command, _ in commands][3:] == [Rest()]


def test_travel_stops_for_a_creature_that_could_step_next_to_the_hero():
    # The wolf can only shuffle between its two cells of dirt, both far from the start.
    game = arena("#####h#### #####.#### @_________", dice=always_hit)
    stop, _ = walk(game.session, Trip((9, 2)))
    assert stop == Stop("threat", "lone_wolf")
    assert game.hero.hp == game.hero.max_hp


def test_travel_passes_a_creature_that_is_walled_off():
    game = arena("#####h#### ########## @_________", dice=always_hit)
    assert walk(game.session, Trip((9, 2)))[0] == Stop("done")


def test_travel_stops_after_a_blow():
    game = arena("#h### @____", dice=always_hit)
    stop, commands = walk(game.session, Trip((4, 1)))
    assert (stop, len(commands)) == (Stop("struck"), 1)


def test_walking_up_to_a_creature_takes_its_blow_and_strikes_once():
    game = arena("@___q", dice=always_hit)
    strike = Attack(game.the("q").id, "uchigatana")
    stop, commands = walk(game.session, Trip((4, 0), strike.target, strike))
    assert (stop, commands[-1][0], len(commands)) == (Stop("done"), strike, 4)


def test_travel_never_walks_into_a_chance_of_death():
    game = arena("@___R", dice=always_hit)
    strike = Attack(game.the("R").id, "uchigatana")
    assert walk(game.session, Trip((4, 0), strike.target, strike))[0] == Stop("risk")
    assert game.hero.cell == (2, 0)


@pytest.mark.slow
@settings(max_examples=20)
@given(seed=st.integers(0, 30), x=st.integers(0, 74), y=st.integers(0, 23))
def test_on_limgrave_only_the_first_step_may_be_deadly_and_none_is_refused(seed, x, y):
    session = played(12, seed=str(seed)).session
    stop, commands = walk(session, Trip((x, y)))
    assert not any(chance for _, chance in commands[1:])
    assert stop.reason != "done" or session.game.world.hero.cell == (x, y)


def test_a_walk_stops_before_mire_that_it_cannot_go_round_and_crosses_when_asked_again():
    game = fight("@..,,..")
    assert stop_of(game, Trip((6, 0))) == Stop("ground", "mire")
    assert game.hero.cell == (2, 0)
    assert stop_of(game, Trip((6, 0))) == Stop("done")


def test_a_walk_passes_one_that_has_not_noticed():
    game = fight(f'@""""""" ........ ...{glyph("spore_cap")}....', hunting=False)
    game.hero.cell = (1, 0)
    assert stop_of(game, Trip((7, 0))) == Stop("done")


def test_j3_in_a_fight_a_walk_is_one_step():
    game = fight(f"@.....{glyph('giant_crab')}")
    assert stop_of(game, Trip((3, 0))) == Stop("fight", "giant_crab")
    assert game.hero.cell == (1, 0)


def test_there_is_no_route_into_or_through_a_wall():
    game = arena("@#. .#.")
    assert route(game.world, Trip((1, 0))) is None
    assert walk(game.session, Trip((2, 0))) == (Stop("no_way"), [])
