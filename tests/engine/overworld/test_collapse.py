"""The collapse, on generated lands."""

from game.engine.grid import around
from game.engine.overworld import events as ev
from game.engine.overworld.collapse import steps_to_safety, turns_left
from game.engine.overworld.commands import Wait
from game.engine.overworld.preview import preview
from tests.arena import only
from tests.engine.campaign.expedition_helpers import Expedition


def on_band(band, turns):
    """Stand alone on a band that has so many turns left."""
    run = Expedition().clear()
    cells = set(filter(run.is_plain, run.collapse.cells_of(band)))
    run.hero.cell = min(cell for cell in cells if cells.issuperset(around(cell)))
    run.world.set_fallen_bands(band)
    run.state.world.clock = run.collapse.falls_on[band] - turns
    return run


def at_grace(name):
    run = Expedition().clear()
    run.hero.cell = run.game.region.sites[f"{run.state.region}_{name}"].cell
    return run


def test_n3_a_band_is_announced_a_full_warning_before_it_falls():
    run = at_grace("gate")
    first, warning = run.collapse.falls_on[0], run.collapse.warning
    assert only(ev.BandAnnounced, run.wait(first - warning - 1)) == []
    assert only(ev.BandAnnounced, run.wait(1)) == [ev.BandAnnounced(0, warning)]
    assert only(ev.BandFell, run.wait(warning - 1)) == []
    assert only(ev.BandFell, run.wait(1)) == [ev.BandFell(0)]
    assert not any(map(run.world.hero_may_enter, run.collapse.cells_of(0)))


def test_n3_a_full_warning_is_enough_to_leave_any_band():
    run = Expedition()
    for band, falls_on in enumerate(run.collapse.falls_on):
        run.world.set_fallen_bands(band)
        run.state.world.clock = falls_on - run.collapse.warning
        for cell in filter(run.is_plain, run.collapse.cells_of(band)):
            assert (steps_to_safety(run.world, cell) or 0) <= run.collapse.warning


def test_n3_a2_the_fall_kills_the_hero_and_the_preview_says_so():
    run = on_band(4, turns=1)
    assert preview(run.world, Wait()).world.hero.hp == 0
    run.wait(1)
    assert run.state.world.death.killer == "collapse"


def test_n3_foes_fall_too_and_one_that_was_not_fighting_only_vanishes():
    run = on_band(4, turns=1)
    hunter, idler = run.add_beside("lone_wolf"), run.add_beside("lone_wolf")
    run.hero.cell = run.game.region.sites[f"{run.state.region}_gate"].cell
    idler.following = False
    hunter.statuses = idler.statuses = {"dazed": 5}
    told = run.wait(1)
    assert not any(map(run.world.holds, (hunter, idler)))
    assert ev.Vanished(idler.id) in told


def test_n3_a_rest_costs_turns_unless_there_is_nothing_to_regain():
    run = at_grace("arrival")
    run.do("rest")
    assert run.state.world.clock == 0
    run.hero.hp -= 1
    run.do("rest")
    assert run.state.world.clock == run.collapse.rest_turns


def test_n3_no_rest_may_eat_into_the_heros_warning():
    run = at_grace("arrival")
    run.hero.hp -= 1
    needed = run.collapse.rest_turns + run.collapse.warning
    run.state.world.clock = turns_left(run.world, run.hero.cell) - needed + 1
    assert run.refusal("rest") == "no_time"
    run.state.world.clock -= 1
    run.do("rest")
    assert turns_left(run.world, run.hero.cell) == run.collapse.warning


def test_n3_the_clock_stops_in_the_arena():
    run = Expedition()
    boss = next(one for one in run.world.creatures.values() if run.world.species(one).boss)
    run.clear().stand_near(boss.cell)
    run.wait(3)
    assert run.state.world.clock == 0
