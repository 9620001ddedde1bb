"""The allies and the fog of an Expedition's boss."""

from game.engine.campaign.arenas import fog_of, turns_until_choking
from game.engine.overworld import events as ev
from tests.arena import only
from tests.campaign_arena import Journey
from tests.engine.campaign.expedition_helpers import Expedition


def facing_a_dazed_boss():
    run = Expedition()
    boss = next(one for one in run.world.creatures.values() if run.world.species(one).boss)
    run.clear([boss]).stand_near(boss.cell)
    boss.following, boss.statuses = True, {"dazed": 900}
    return run, boss, fog_of(run.game, boss.kind)


def wait_unharmed(run, turns):
    """Keep every ally dazed, so that only the arena acts."""
    told = []
    for _ in range(turns):
        for foe in run.game.hunters:
            foe.statuses["dazed"] = 900
        run.hero.hp = run.hero.max_hp
        told += run.wait(1)
    return told


def test_allies_come_one_by_one_up_to_a_limit_and_pay_nothing():
    run, _, fog = facing_a_dazed_boss()
    assert only(ev.Spawned, wait_unharmed(run, fog.allies.every - 1)) == []
    (first,) = only(ev.Spawned, wait_unharmed(run, 1))
    assert first.kind in fog.allies.kinds
    wait_unharmed(run, fog.allies.every * (fog.allies.most + 2))
    assert len(run.game.hunters) == 1 + fog.allies.most
    assert only(ev.RunesWon, run.fell(run.world.creatures[first.actor])) == []


def test_the_fog_chokes_from_the_turn_that_its_count_shows_and_is_told_of_once():
    run, _, fog = facing_a_dazed_boss()
    told = wait_unharmed(run, fog.choking.after)
    assert (turns_until_choking(run.game), only(ev.Suffered, told)) == (0, [])
    told += wait_unharmed(run, 3)
    assert [one.cause for one in only(ev.Suffered, told)] == ["fog"] * 3
    assert [one.ailment for one in only(ev.Afflicted, told)] == ["choked"]


def test_the_fog_draws_back_when_the_boss_lies_open():
    run, boss, fog = facing_a_dazed_boss()
    wait_unharmed(run, fog.choking.after + 1)
    boss.statuses["bared"] = 3
    wait_unharmed(run, 1)
    assert turns_until_choking(run.game) == fog.choking.after
    assert only(ev.Suffered, wait_unharmed(run, 1)) == []


def test_the_fog_goes_with_the_boss():
    run, boss, fog = facing_a_dazed_boss()
    wait_unharmed(run, fog.choking.after + 1)
    run.fell(boss)
    assert (turns_until_choking(run.game), run.hero.statuses) == (None, {})


def test_the_journeys_bosses_have_no_fog():
    run = Journey().go_to("toll_fog_south")
    run.the("toll_knight").following = True
    assert turns_until_choking(run.game) is None
