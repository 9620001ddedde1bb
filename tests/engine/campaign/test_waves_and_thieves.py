"""The camps of an Expedition that are not won by killing all who stand there."""

from game.engine.campaign import camps
from game.engine.campaign import events as ev
from tests.arena import only
from tests.engine.campaign.expedition_helpers import Expedition


def test_n5_a_stand_sends_every_wave_before_it_gives_its_reward():
    run, camp = Expedition.at("stand")
    told = []
    while foes := camps.foes_of(run.game, camp):
        run.clear(foes)
        run.hero.hp = run.hero.max_hp
        for foe in foes:
            foe.statuses, foe.lurking = {"dazed": 9}, False
        told += run.fell(foes[0])
    assert [one.left for one in only(ev.WaveCame, told)] == list(range(len(camp.waves)))[::-1]
    assert only(ev.CampCleared, told) == [ev.CampCleared(camp.id, saved=True)]


def chasing_a_thief():
    run, camp = Expedition.at("thief")
    (thief,) = camps.foes_of(run.game, camp)
    run.clear([thief])
    thief.following, thief.statuses = True, {"dazed": 99}
    return run, camp, thief


def test_n5_a_thief_is_gone_for_good_when_its_count_ends():
    run, camp, thief = chasing_a_thief()
    assert only(ev.ThiefEscaped, run.wait(camp.thief.turns - 1)) == []
    assert only(ev.ThiefEscaped, run.wait(1)) == [ev.ThiefEscaped(thief.id, thief.kind)]
    assert (run.game.has(camp.id), run.state.offers) == (True, ())


def test_n5_a_thief_that_is_caught_gives_its_runes_and_a_reward():
    run, camp, thief = chasing_a_thief()
    run.wait(1)
    run.fell(thief)
    assert run.hero.runes >= camp.thief.runes
    assert run.session.scene == "reward"
