"""The Journey's bots. Whole runs use the greedy one, which is several times quicker."""

import json
from functools import cache

import pytest

from game.bots.campaign.navigation import IN_THE_WAY, VIEW, Navigator, steps_to_foes
from game.bots.campaign.player import Bot
from game.bots.campaign.styles import Search
from game.bots.running import play
from game.engine.overworld.commands import Act, Attack, Move
from game.engine.overworld.state import FULL_STRIDE
from game.engine.session import Session
from game.engine.tower.events import Hit
from game.engine.tower.state import HERO_ID
from tests.campaign_arena import Journey
from tests.engine.overworld.fight_arena import duel
from tests.shell import lost_grace
from tools.balance.runs import WARDEN, opening, run
from tools.balance.trials import LONGEST_CLIMB, attempt

BOSSES = ["toll_knight", "mire_mother", "kiln_colossus", "winter_hart"]


@cache
def bandits_run():
    return run(opening("bandit", seed=1), Bot("greedy"))


def choice_in(game, style):
    world = game.world
    seen = list(world.creatures.values())
    foes = list(filter(world.is_threat, seen))
    return Search(world, seen, steps_to_foes(world, foes)).choose(style)


@pytest.mark.slow
def test_the_bandit_lights_the_beacon_and_takes_cinderfell_before_sallowmere():
    ledger = bandits_run()
    assert ledger.won
    assert ledger.level["cinderfell"] < ledger.level["sallowmere"]
    assert 4 <= ledger.rewards["limgrave"] <= 7
    assert 23 <= ledger.rewards["tower"] <= 31


@pytest.mark.slow
@pytest.mark.parametrize("boss", BOSSES)
def test_j3_ignoring_a_bosss_warnings_costs_the_heros_whole_health(boss):
    # The Knight teaches the kegs, and whoever shoves each one breaks off all of his attacks.
    style = "reflex" if boss == "toll_knight" else "greedy"
    heedless = attempt(bandits_run().snapshots[boss], Bot(style, overlooks=100))
    assert heedless["wounds"] >= 100 > bandits_run().fights[boss]["wounds"]


@pytest.mark.slow
def test_ignoring_the_wardens_warnings_costs_twice_the_heros_whole_health():
    def wounds(overlooks):
        session, lost = Session.restore(bandits_run().snapshots[WARDEN]), 0
        for events in play(session, Bot("greedy", overlooks), LONGEST_CLIMB):
            hits = (one for one in events if isinstance(one, Hit) and one.target == HERO_ID)
            lost += sum(hit.damage for hit in hits)
            if session.game.has(WARDEN) or session.scene == "death":
                break
        return lost / session.game.hero.max_hp

    assert wounds(overlooks=100) > 2 > 4 * wounds(overlooks=0)


@pytest.mark.slow
def test_a4_the_planner_beats_the_first_boss():
    assert attempt(bandits_run().snapshots["toll_knight"], Bot("planner"))["won"]


@pytest.mark.slow
def test_the_command_plays_the_first_camps_and_its_recording_verifies(tmp_path):
    replay = tmp_path / "journey.lgreplay"
    flags = ("--style", "greedy", "--seed", "1", "--turns", "200", "--record", replay)
    played = json.loads(lost_grace("bot", "--mode", "journey", *flags).stdout)
    last = json.loads(lost_grace("replay", replay, "--verify").stdout)
    assert played["build"]
    assert last["hero"]["build"] == played["build"]


def test_the_greedy_bot_finishes_a_slime_although_it_will_split():
    game = duel("..... .@S.. .....")
    game.the("S").hp = 1
    assert isinstance(choice_in(game, "greedy"), Attack)


@pytest.mark.parametrize("style", ["greedy", "planner"])
def test_a_thinking_bot_opens_a_boss_with_a_keg(style):
    game = duel("......... ......... .@ð.Q.... ......... .........")
    keg = game.the("ð").id
    for _ in range(4):
        game.session.apply(choice_in(game, style))
    assert "bared" in game.the("Q").statuses
    assert keg not in game.world.creatures


def test_a_walking_bot_spends_its_free_step():
    journey = Journey("bandit")
    journey.hero.stride = FULL_STRIDE
    assert isinstance(Bot().choose(journey.game), Move)


def test_a_walking_bot_shoves_a_boulder_that_blocks_the_only_way():
    world = duel("####### @ø..... #######").world
    search = Search(world, list(world.creatures.values()), lambda later: 6 - later.hero.cell[0])
    assert search.walk() == Act("shove", 1, 1)


def test_a_bot_aims_at_no_cell_that_holds_something_it_leaves_out():
    world = duel("....... @...a.. .......", "gilded_lure").world
    world.hero.runes, foes = 500, list(world.creatures.values())
    aimed = Search(world, foes, steps_to_foes(world, foes)).choose("greedy")
    assert isinstance(aimed, Act)
    world.add("loose_boulder", (aimed.x, aimed.y))
    assert Search(world, foes, steps_to_foes(world, foes)).choose("greedy") != aimed


def test_the_bot_sees_neither_lurkers_nor_past_the_windows_edge():
    journey = Journey().go_to("ferry_landing")
    lurker = journey.the("reed_stalker")
    x, y = journey.hero.cell = lurker.cell[0], lurker.cell[1] + IN_THE_WAY + 3
    seen = Navigator().look(journey.game)
    assert seen
    assert lurker not in seen
    assert all(abs(one.cell[0] - x) <= VIEW[0] and abs(one.cell[1] - y) <= VIEW[1] for one in seen)
