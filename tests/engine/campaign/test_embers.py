"""What a death costs in an Expedition."""

from game.engine.campaign import events as ev
from game.engine.campaign.embers import SPARE_TURNS, creature_of, haunt_after
from game.engine.overworld.collapse import stands_for
from tests.arena import only
from tests.engine.campaign.expedition_helpers import Expedition


def killed_by_a_wolf(embers=2):
    run, _ = Expedition.at("camp")
    run.clear().add_beside("lone_wolf")
    run.hero.hp, run.hero.runes, run.state.embers = 1, 300, embers
    told = []
    while not run.state.world.death:
        told += run.wait(1)
    return run, told


def test_n4_a_death_costs_an_ember_and_the_killer_becomes_a_champion_with_the_runes():
    run, told = killed_by_a_wolf()
    assert only(ev.EmberSpent, told) == [ev.EmberSpent(1)]
    run.do("continue")
    (nemesis,) = run.state.nemeses
    wolf = creature_of(run.game, nemesis)
    assert (wolf.kind, wolf.champion, run.hero.runes) == ("lone_wolf", nemesis.champion, 0)
    run.fell(wolf)
    assert run.hero.runes >= 300
    assert run.state.nemeses == ()


def test_n4_the_collapse_makes_no_champion_and_leaves_all_on_standing_ground():
    run = Expedition().clear()
    run.hero.runes = 300
    while not run.state.world.death:
        run.wait(1)
    run.do("continue")
    heap = run.state.world.lost_runes
    assert (run.state.nemeses, heap.value) == ((), 300)
    assert stands_for(run.world, run.hero.cell, SPARE_TURNS)
    assert stands_for(run.world, heap.cell, SPARE_TURNS)


def test_n4_a_death_with_no_ember_ends_the_run_and_its_killer_haunts_the_next():
    run, _ = killed_by_a_wolf(embers=0)
    assert (run.session.scene, list(run.game.commands())) == ("defeat", [])
    assert haunt_after(run.game).kind == "lone_wolf"
