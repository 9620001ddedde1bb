"""A campaign always offers a command, plays on from a snapshot, and begins a new cycle."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.engine.campaign.legal_commands import most_upgrades
from game.engine.records import Refusal
from game.engine.session import Session
from tests.campaign_arena import Journey


def test_a_new_cycle_keeps_the_hero_and_hardens_the_world():
    journey = Journey(runes=77)
    journey.game.gain_exp(5000)
    journey.game.mark("toll_knight")
    journey.go_to("wood_pilgrim").do("use wood_pilgrim")
    journey.hero.runes = 77
    journey.game.mark("seal_of_dusk")
    knight = journey.game.world.rules.creatures["toll_knight"]
    again = Session(replace(journey.session.opening, setup=journey.game.next_cycle())).game
    assert (again.progress.level, again.hero.runes) == (journey.progress.level, 77)
    assert again.world.rules.creatures["toll_knight"].hp > 3 * knight.hp
    assert (again.hero.flasks, again.seals) == (4, [])
    assert most_upgrades(again, seals=0) > max(again.tuning.smithing.most_by_seals)
    assert not again.has("toll_knight")
    again.gain_exp(10**5)
    assert again.setup.legacy.progress.level == journey.progress.level


@pytest.mark.slow
@settings(max_examples=12)
@given(st.integers(0, 10**6))
def test_j9_whatever_is_done_something_is_on_offer_and_a_snapshot_plays_on_alike(seed):
    random, journey = Random(seed), Journey(seed=str(seed), runes=5000)
    journey.go_to(random.choice(list(journey.game.sites)))
    twin = Session.restore(journey.session.snapshot())
    for step in range(60):
        offered = journey.session.commands()
        kind = random.choice(list(dict.fromkeys(map(type, offered))))
        command = random.choice([one for one in offered if type(one) is kind])
        outcome = journey.session.apply(command)
        assert not isinstance(outcome, Refusal)
        assert (twin.apply(command), twin.digest()) == (outcome, journey.session.digest())
        assert journey.hero.weapons
        if step % 7 == 0:
            twin = Session.restore(twin.snapshot())


def test_continue_takes_no_turn_and_a_command_that_changes_nothing_is_refused():
    journey = Journey()
    journey.die()
    journey.do("continue")
    assert journey.session.turn == 1
    assert journey.refusal("wield uchigatana") == journey.refusal("difficulty standard")
