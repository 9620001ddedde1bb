"""Creatures that stand on four cells, and the things that bosses bring into their arenas."""

import pytest

from game.engine.grid import flood, square, steps_between
from game.engine.overworld import events
from game.engine.overworld.attack_patterns import cells_of
from game.engine.overworld.charges import place_to_shove_from
from game.engine.overworld.state import Windup
from game.engine.overworld.threats import lures, recoil_on
from tests.arena import only
from tests.engine.overworld.fight_arena import RULES, SIDE, begin_with, field

FIGHTERS = [kind for kind in RULES.creatures.values() if kind.pattern]
BOSSES = [kind for kind in FIGHTERS if kind.boss]
MIDDLE = (13, 13)


@pytest.mark.parametrize("kind", FIGHTERS, ids=lambda kind: kind.id)
def test_a6_on_open_ground_every_single_attack_can_be_escaped_from_anywhere(kind):
    world = field({MIDDLE: kind.glyph, (0, 0): "@"}).world
    creature = world.creature_at(MIDDLE)
    openers = (*kind.pattern, *kind.second_pattern)
    for attack in RULES.chain_of(*openers):
        if attack.rolls:  # It falls one ring at a time, and is crossed by a single step.
            continue
        least, most = attack.effects.reach if attack.id in openers else (1, SIDE)
        for hero in (
            cell for cell in square(MIDDLE, 7) if least <= creature.steps_to(cell) <= most
        ):

            def is_way(cell, start=hero, steps=attack.warning):
                return steps_between(cell, start) <= steps and cell not in creature.cells

            ways = {cell for cell, steps in flood(hero, is_way).items() if steps <= attack.warning}
            assert ways - set(cells_of(world, creature, attack, hero)), (attack.id, hero)


def test_a5_a_charge_is_as_wide_as_the_charger_and_passes_a_hero_who_steps_out_of_it():
    game = field({(3, 5): "V", (8, 5): "@"})
    hart = begin_with(game, "V", "hart_charge")
    assert {y for _, y in hart.windup.cells} == {5, 6}
    game.do("move n")
    assert hart.cell == (15, 5)


def test_a5_a_pillar_that_meets_only_the_flank_of_a_charge_still_stops_it():
    game = field({(3, 5): "V", (8, 5): "@", (11, 6): "$"})
    begin_with(game, "V", "hart_charge")
    assert only(events.Crashed, game.do("move n"))


def test_a_pillar_can_be_shoved_into_a_charge_that_is_already_announced():
    game = field({(3, 5): "V", (8, 5): "@"})
    hart = begin_with(game, "V", "hart_charge")
    game.hero.cell = (10, 3)
    game.world.add("ice_pillar", (10, 4))
    assert only(events.Crashed, game.do("act shove 10 4"))
    assert hart.cell == (8, 5)


def test_every_lure_that_is_shown_leads_a_large_charger_into_a_pillar():
    def ready(hero):
        game = field({(3, 5): "V", hero: "@", (12, 9): "$"})
        game.the("V").pattern_index = 1
        return game

    shown = lures(ready((3, 12)).world)
    assert shown
    for cell in shown:
        game = ready(cell)
        game.do("wait")
        game.hero.cell = (0, 0)
        assert only(events.Crashed, game.do("wait")), cell


def test_a_charge_brings_down_a_weak_wall_in_front_of_either_side():
    game = field({(3, 5): "V", (7, 5): "@", (10, 6): "3"})
    hart = begin_with(game, "V", "hart_charge")
    game.do("move n", "move n")
    assert game.world.ground_at((10, 6)).id == "rubble"
    assert hart.poise_lost == 1


def test_nothing_leaps_through_a_wall_at_a_target_that_was_moved_behind_it():
    game = field({(3, 5): "M", (1, 1): "@"} | {(7, y): "#" for y in range(SIDE)})
    mother = game.the("M")
    mother.windup = Windup("mother_flop", ((9, 5),), (9, 5), 1)
    game.do("wait")
    assert mother.cell == (3, 5)


def test_slag_that_would_fall_on_any_cell_of_its_maker_is_foreseen():
    world = field({(3, 5): "Z", (9, 9): "@"}).world
    slag = Windup("slagfall", ((4, 6),), (4, 6), 2)
    assert recoil_on(world, [slag], (3, 5)).id == "slagfall"


def test_a4_a_keg_that_is_shaken_down_can_be_shoved_straight_into_the_knight():
    game = field({(5, 5): "Q", (10, 5): "@"})
    knight = begin_with(game, "Q", "halberd_chop")
    game.do("move n")
    keg = game.the("ð")
    game.hero.cell = place_to_shove_from(game.world, keg.cell, 3, knight)
    game.do("act shove {} {}".format(*keg.cell))
    assert knight.poise_lost >= 6 or "bared" in knight.statuses


def test_a4_things_and_fighters_do_not_crowd_each_other_out_of_a_summons():
    game = field({(5, 5): "Q", (10, 5): "@"})
    for x in range(RULES.tuning.most_summoned):
        game.world.add("lone_wolf", (x, SIDE - 1)).following = True
    begin_with(game, "Q", "halberd_chop")
    assert [one.kind for one in only(events.Spawned, game.do("move n"))] == ["powder_keg"]


@pytest.mark.parametrize("boss", BOSSES, ids=lambda boss: boss.id)
def test_a4_a_boss_is_large_has_poise_and_renews_things_to_use_in_both_phases(boss):
    assert boss.size == 2
    assert boss.poise
    for pattern in (boss.pattern, boss.second_pattern):
        called = [RULES.creatures[k] for one in RULES.chain_of(*pattern) for k in one.summons]
        assert any(kind.slides or kind.obstacle for kind in called)
        assert any(kind.fights and kind.family != boss.family for kind in called)
