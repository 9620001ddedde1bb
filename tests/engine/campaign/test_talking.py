"""Conversations, on the Expedition's shrines."""

import pytest

from game.engine.campaign import events as ev
from game.engine.campaign import talking
from tests.arena import only
from tests.engine.campaign.expedition_helpers import Expedition
from tests.shipped import CONTENT


def talking_at(name):
    run, site = Expedition.at(name)
    run.clear().do(f"use {site.id}")
    return run


def offered(run):
    return [reply.id for reply in talking.replies(run.game, run.state.talk)]


def test_a_talk_takes_only_a_reply_that_is_offered():
    run = talking_at("red_altar")
    assert run.session.scene == "talk"
    assert run.refusal("wait") == "journey.answer_first"
    assert run.refusal("say 0") == run.refusal("say 5") == "journey.not_offered"


def test_a_bargain_takes_its_price_gives_its_gift_and_is_struck_once():
    run = talking_at("red_altar")
    (gift,) = only(ev.Received, run.do("say 1", "say 1"))
    assert run.hero.runes == gift.runes > 0
    assert run.hero.max_hp - run.hero.hp == run.hero.max_hp // 2
    run.do("use red_altar")
    assert offered(run) == ["leave"]


def test_no_bargain_kills_the_hero_or_runs_into_debt():
    run = talking_at("wishing_well")
    run.hero.hp = 1
    assert run.refusal("say 1") == "journey.too_dear"
    assert run.refusal("say 3") == "journey.cannot_pay"


def test_n3_a_price_in_turns_moves_the_clock():
    run = talking_at("hour_stone")
    before = run.state.world.clock
    run.do("say 1")
    assert (run.state.world.clock - before, run.progress.level) == (40, 3)


@pytest.mark.parametrize("talk", CONTENT.expedition.conversations.values(), ids=lambda one: one.id)
def test_j9_every_topic_has_a_reply_that_costs_nothing(talk):
    assert all(any(one.is_always_open for one in topic.replies) for topic in talk.topics.values())
