"""The protocol describes every scene of the Journey that the bot passes through."""

import json

import pytest

from game.bots.campaign.player import Bot
from game.bots.running import play
from game.cli.protocol.lines import parse_action, state_line
from game.engine.records import Refusal
from game.engine.session import Session
from tests.campaign_arena import Trek


def line_of(session):
    return json.loads(state_line(session))


def check(session):
    """The hero has a level, and every listed action is accepted."""
    line = line_of(session)
    assert line["hero"]["level"] == session.game.progress.level
    for action in line["actions"]:
        twin = Session.restore(session.snapshot())
        outcome = twin.apply(parse_action(twin, "hold 1" if action == "hold" else action))
        assert not isinstance(outcome, Refusal), action
    return line["scene"]


@pytest.mark.slow
def test_the_hero_has_a_level_in_every_scene_and_every_listed_action_works():
    trek, scenes = Trek(), set()
    for _ in play(trek.session, Bot(), 150):
        if trek.session.scene not in scenes:
            scenes.add(check(trek.session))
    trek.go_to("first_step").die()
    scenes.add(check(trek.session))
    trek.do("continue")
    trek.state.marks += trek.game.tuning.seals.values()
    trek.go_to("tower").do("use tower")
    scenes.add(check(trek.session))
    assert line_of(trek.session)["odds"] == {}
    trek.do("hold 20000")
    assert check(trek.session) == "death"
    assert scenes - {"ambush"} == {
        "overworld",
        "catacomb",
        "duel",
        "chest",
        "seal",
        "death",
        "tower",
    }


def test_an_announced_attack_is_on_its_actor_with_the_odds_of_staying_under_it():
    trek = Trek().go_to("wayside_chest")
    world, crab = trek.game.world, trek.the("giant_crab")
    world.move(crab, world.room_for(world.species(crab), trek.hero.cell, 1)[0])
    trek.do("wait")
    trek.hero.hp = 1
    line = line_of(trek.session)
    announced = next(actor for actor in line["actors"] if actor["id"] == crab.id)["announced"]
    assert (announced["attack"], announced["turns"]) == ("crab_slam", 1)
    assert list(trek.hero.cell) in announced["cells"]
    assert line["odds"]["wait"] == {"death": 1.0}


def test_j8_the_line_names_the_goal_and_where_to_go():
    trek = Trek()
    goal = line_of(trek.session)["goals"][0]
    assert (goal["x"], goal["y"]) == trek.fixture("lamplighter_limgrave").cell
