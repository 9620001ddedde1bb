"""Quests, people who move on, and the Warden's parley (rules J11, J14 and J15)."""

from itertools import product

import pytest

from game.engine.campaign import talking
from game.engine.campaign.events import Spoke
from game.engine.campaign.sites import Barrier, Fog
from game.engine.campaign.state import OpenTalk
from game.engine.session import Session
from tests.campaign_arena import Journey
from tests.shipped import CONTENT

CAMPAIGN = CONTENT.campaign
# Each quest has a giver, what must be done, and whoever is told of it.
QUESTS = {
    "back_pay": ("hob", "tithe_chest", "hob"),
    "last_ferry": ("wren", "old_gullet", "wren"),
    "the_word": ("tamm", "den_chest", "tamm"),
    "second_coat": ("maud", "second_coat.accept", "pell"),
}


def offered(journey):
    return [reply.id for reply in talking.replies(journey.game, journey.state.talk)]


def say(journey, *replies):
    for reply in replies:
        journey.do(f"say {offered(journey).index(reply) + 1}")


def talk_to(journey, site, *replies):
    journey.go_to(site).do(f"use {site}")
    say(journey, *replies)


def at_the_parley(*marks):
    journey = Journey().go_to("tower")
    journey.state.marks += marks
    journey.state.talk = OpenTalk("tower", "greeting")
    return journey


@pytest.mark.parametrize("region", CAMPAIGN.regions.values(), ids=lambda region: region.id)
def test_j11_every_region_has_an_optional_boss_and_a_secret(region):
    goals = {goal.done_by for goal in CAMPAIGN.goals.values()}
    bosses = {site.boss for site in region.sites.values() if isinstance(site, Fog)}
    kinds = {thing.cell: thing.kind for thing in region.map.things}
    ways = [kinds[site.cell] for site in region.sites.values() if isinstance(site, Barrier)]
    assert len(bosses - goals) == 1
    assert "cracked_wall" in ways


@pytest.mark.parametrize(("quest", "outcome"), list(product(QUESTS, ("home", "road"))))
def test_j11_a_quest_ends_once_in_either_of_two_ways(quest, outcome):
    journey, (giver, deed, teller) = Journey(), QUESTS[quest]
    talk_to(journey, giver, "accept", "leave")
    journey.game.mark(deed)
    journey.hero.runes = 1500  # One outcome has a price.
    talk_to(journey, teller, outcome)
    assert offered(journey) == ["leave"]
    held = [mark for mark in CAMPAIGN.quests[quest].outcomes if journey.game.has(mark)]
    assert [mark.partition(".")[2] for mark in held] == [outcome]


@pytest.mark.parametrize(("outcome", "at_the_tollhouse"), [("home", False), ("road", True)])
def test_j14_a_person_moves_on_when_the_region_is_next_filled(outcome, at_the_tollhouse):
    journey = Journey()
    journey.game.mark("tithe_chest")
    assert journey.fixture("hob_on_watch") is None
    talk_to(journey, "hob", outcome, "leave")
    journey.go_to("shorewatch")
    assert journey.fixture("hob") is None
    assert (journey.fixture("hob_on_watch") is not None) == at_the_tollhouse


@pytest.mark.parametrize("way", ["e", "ne", "w"])
def test_j14_the_lamplighter_stops_a_hero_who_walks_past_but_only_once(way):
    journey, events = Journey(campaign=CAMPAIGN), []
    while not journey.state.talk:
        assert journey.state.turn < 6
        events = journey.do(f"move {way}")
    assert Spoke("lamplighter_limgrave", "greeting") in events
    say(journey, "why", "leave")
    journey.do("wait")
    assert journey.state.talk is None
    restored = Session.restore(journey.session.snapshot()).game.state
    assert [one.topic for one in restored.exchanges] == ["greeting", "why"]


def test_j15_the_warden_listens_only_to_a_hero_who_knows_two_things():
    assert "known" not in offered(at_the_parley("vestry_chest"))
    assert "known" in offered(at_the_parley("vestry_chest", "lamplighter_pale_reach.promise"))


def test_j15_the_lamplighters_message_can_be_given_once_by_a_hero_who_promised_to():
    assert "message" not in offered(at_the_parley("vestry_chest"))
    journey = at_the_parley("lamplighter_pale_reach.promise")
    say(journey, "message")
    say(journey, "scarf")
    say(journey, "why")
    assert offered(journey) == ["fight", "go_down"]


@pytest.mark.parametrize("first", [["why"], ["known"], ["known", "terms"]])
def test_j15_no_other_reply_takes_away_the_message(first):
    journey = at_the_parley("vestry_chest", "lamplighter_pale_reach.promise")
    for reply in first:
        say(journey, reply)
    assert "message" in offered(journey)


def test_j15_the_player_is_told_how_near_each_of_the_wardens_terms_is():
    journey = at_the_parley("vestry_chest", "den_chest", "back_pay.home")
    say(journey, "known")
    game = journey.session.game
    unearned = talking.unearned_replies(game, game.state.talk)
    assert {one.id: talking.marks_held(game, one) for one in unearned} == {"lamps": 0, "dawn": 1}


def test_j15_after_the_message_a_hero_need_not_tell_him_the_count_again():
    journey = at_the_parley("vestry_chest", "lamplighter_pale_reach.promise")
    for reply in ("why", "known", "message", "scarf"):
        say(journey, reply)
    assert offered(journey) == ["terms", "fight"]


def test_j14_the_warden_remembers_a_hero_who_has_fought_him():
    journey = at_the_parley()
    say(journey, "fight")
    game = journey.session.game
    assert talking.begin(game, game.region.sites["tower"]).topic == "returned"


def test_j15_a_hero_who_meets_the_wardens_terms_can_say_so_on_hearing_them():
    journey = at_the_parley("vestry_chest", "den_chest", "back_pay.home", "last_ferry.home")
    say(journey, "known")
    say(journey, "terms")
    assert "dawn" in offered(journey)


@pytest.mark.parametrize("choices", list(product((0, 1), repeat=4)))
def test_j15_any_four_outcomes_open_exactly_one_peaceful_ending(choices):
    quests = CAMPAIGN.quests.values()
    outcomes = [quest.outcomes[choice] for quest, choice in zip(quests, choices, strict=True)]
    journey = at_the_parley("vestry_chest", "den_chest", *outcomes)
    say(journey, "known")
    (ending,) = {"dawn", "lamps"}.intersection(offered(journey))
    assert ending == ("lamps" if sum(choices) >= 3 else "dawn")
    say(journey, ending)
    say(journey, *offered(journey))  # He has answered, and only one reply is left.
    assert (journey.session.scene, journey.state.ending) == ("victory", ending)
