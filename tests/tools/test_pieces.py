"""The tool that measures how often a piece changes the planner's action."""

from collections import Counter
from random import Random

import pytest

from game.engine.overworld.commands import Act
from tests.engine.overworld.fight_arena import RULES, duel
from tools.balance.pieces import compare, draw_build, measure, planned, without


@pytest.mark.parametrize("name", ["deflect", "resolve", "reed_anklet", "vault", "knell"])
def test_any_kind_of_piece_is_taken_off_alone_and_only_in_the_copy(name):
    def names(world):
        return {piece.id for piece in world.worn()} | {art for _, art in world.hero.arts}

    world = duel("@.G", "reed_anklet", "vault", "knell", "red_rag").world
    worn = names(world)
    assert names(without(world, name)) == worn - {name}
    assert names(world) == worn


def test_only_the_piece_that_decides_a_position_is_counted():
    world = duel("@^^G", "thrown_blade", "masons_wedge").world
    world.creature_at((3, 0)).hp = 1
    chosen, blade, wedge = planned(world), Counter(), Counter()
    assert chosen == Act("thrown_blade", 3, 0)
    compare(world, chosen, "thrown_blade", blade)
    compare(world, chosen, "masons_wedge", wedge)
    assert (blade, wedge) == ({"positions": 1, "used": 1, "changed": 1}, {"positions": 1})


def test_a_build_holds_the_pieces_that_lack_positions():
    hero_class, worn = draw_build(RULES, Counter(hush=5, vault=1, red_rag=9), Random(0))
    assert hero_class == "ringer"
    assert {"vault", "red_rag"} < set(worn)
    assert len(worn) == 6


@pytest.mark.slow
def test_a_measure_reaches_the_count_that_was_asked_for():
    assert measure(RULES, ["vault"], positions=2, seed=0)["vault"]["positions"] >= 2
