import json
from functools import cache

import pytest

from game.bots.campaign.navigation import VIEW, Navigator
from game.bots.campaign.player import Bot
from game.engine.grid import around
from tests.campaign_arena import Journey
from tests.shell import lost_grace
from tools.balance.runs import WARDEN, opening, run
from tools.balance.trials import attempt, beaten

BOSSES = ["toll_knight", "mire_mother", "kiln_colossus", "winter_hart", WARDEN]


@cache
def careful(hero_class):
    return run(opening(hero_class, seed=1), Bot())


@pytest.mark.slow
@pytest.mark.parametrize("hero_class", ["bandit", "wretch"])
def test_the_bot_lights_the_beacon_taking_the_middle_regions_in_either_order(hero_class):
    ledger = careful(hero_class)
    assert ledger.won
    assert (ledger.level["cinderfell"] < ledger.level["sallowmere"]) == (hero_class == "bandit")


@pytest.mark.slow
@pytest.mark.parametrize("hero_class", ["samurai", "bandit", "wretch"])
@pytest.mark.parametrize("boss", BOSSES)
def test_j3_a_bot_that_ignores_warnings_loses_where_the_careful_one_wins(boss, hero_class):
    snapshot = careful(hero_class).snapshots[boss]
    assert attempt(snapshot, Bot(), beaten(boss)).won
    assert not attempt(snapshot, Bot(overlooks=100), beaten(boss)).won


@pytest.mark.slow
def test_the_command_wins_as_a_samurai_and_its_recording_verifies(tmp_path):
    replay = tmp_path / "journey.lgreplay"
    played = lost_grace("bot", "--mode", "journey", "--seed", "1", "--record", replay)
    assert json.loads(played.stdout)["won"]
    last = json.loads(lost_grace("replay", replay, "--verify").stdout)
    assert (last["scene"], last["actions"]) == ("victory", [])
    assert last["hero"]["level"] > 20


def test_the_bot_sees_neither_lurkers_nor_past_the_windows_edge():
    journey = Journey().go_to("ferry_landing")
    journey.hero.cell = around(journey.the("reed_stalker").cell)[0]
    seen, (x, y) = Navigator().look(journey.game), journey.hero.cell
    near = [
        other
        for other in journey.game.world.creatures.values()
        if abs(other.cell[0] - x) <= VIEW[0] and abs(other.cell[1] - y) <= VIEW[1]
    ]
    assert any(other.lurking for other in near)
    assert seen
    assert all(other in near and not other.lurking for other in seen)
