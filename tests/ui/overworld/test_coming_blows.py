"""The list of intents tells what will really happen if the hero stays."""

from msgspec.structs import replace

from game.engine.overworld.commands import Wait
from game.engine.overworld.state import PendingReaction
from game.ui.overworld.coming_blows import coming_blows
from tests.engine.overworld.fight_arena import duel


def aimed_at(picture, *pieces):
    game = duel(picture, *pieces)
    while not any(one.left == 1 for _, one in game.world.warnings()):
        game.wait()
    return game


def wound_of_waiting(game):
    before = game.hero.hp
    game.session.apply(Wait())
    return before - game.hero.hp


def test_a_guard_that_ends_before_a_blow_does_not_turn_it_aside():
    for turns in (1, 2):
        game = aimed_at("@G..")
        game.hero.statuses["walled"] = turns
        (blow,) = coming_blows(game.world)
        assert (blow.damage > 0) == (turns == 1)
        assert blow.damage == wound_of_waiting(game)


def test_ground_that_is_about_to_burst_is_listed():
    game = duel("@,....")
    game.world.state.reactions = (PendingReaction((1, 0), "mire_bursts"),)
    (blow,) = coming_blows(game.world)
    assert (blow.attack, blow.damage) == ("mire_bursts", wound_of_waiting(game))


def test_an_attack_that_is_under_way_twice_is_listed_twice():
    game = aimed_at("@G..")
    golem = game.the("G")
    far = replace(golem.windup, cells=((3, 0),))
    golem.delayed, golem.windup = (far, replace(golem.windup, left=3, altered=True)), None
    listed = [(one.left, one.hits_hero) for one in coming_blows(game.world)]
    assert listed == [(1, False), (3, True)]
