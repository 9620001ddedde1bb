"""The protocol describes every scene of the Journey that the bot passes through."""

import json

import pytest

from game.bots.campaign.player import Bot
from game.bots.running import play
from game.cli.protocol.lines import parse_action, state_line
from game.engine.records import Refusal
from game.engine.session import Session
from tests.campaign_arena import Journey
from tests.shipped import CONTENT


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
    journey, scenes = Journey(campaign=CONTENT.campaign), set()
    for _ in play(journey.session, Bot("greedy"), 600):
        if journey.session.scene not in scenes:
            scenes.add(check(journey.session))
        if journey.game.has("seal_of_dusk") and journey.session.scene == "overworld":
            break
    journey.go_to("hob").do("use hob")
    scenes.add(check(journey.session))
    journey.do("say 2")
    journey.go_to("first_step").die()
    scenes.add(check(journey.session))
    journey.do("continue")
    journey.state.marks += journey.game.tuning.seals.values()
    journey.go_to("tower").do("use tower")
    scenes.add(check(journey.session))
    assert line_of(journey.session)["odds"] == {}
    journey.do("hold 20000")
    assert check(journey.session) == "death"
    assert scenes - {"ambush"} == {
        "overworld",
        "reward",
        "catacomb",
        "duel",
        "chest",
        "seal",
        "death",
        "tower",
        "talk",
    }


def test_an_announced_attack_is_on_its_actor_with_the_odds_of_staying_under_it():
    journey = Journey().go_to("wayside_chest")
    world, crab = journey.game.world, journey.the("giant_crab")
    world.move(crab, world.room_for(world.species(crab), journey.hero.cell, 1)[0])
    journey.do(*["wait"] * world.rules.attacks["crab_slam"].warning)
    journey.hero.hp = 1
    line = line_of(journey.session)
    announced = next(actor for actor in line["actors"] if actor["id"] == crab.id)["announced"]
    assert (announced["attack"], announced["turns"]) == ("crab_slam", 1)
    assert list(journey.hero.cell) in announced["cells"]
    assert line["odds"]["wait"] == {"death": 1.0}


def test_j8_the_line_names_the_goal_and_where_to_go():
    journey = Journey()
    goal = line_of(journey.session)["goals"][0]
    assert (goal["x"], goal["y"]) == journey.fixture("lamplighter_limgrave").cell
