"""The tool that measures how often a piece changes the planner's action."""

from collections import Counter
from random import Random

import pytest

from game.bots.campaign.navigation import steps_to_foes
from game.bots.campaign.rehearsal import foes_in
from game.bots.campaign.styles import Search
from game.engine.campaign.commands import Choose
from game.engine.overworld.commands import Act
from tests.campaign_arena import Journey
from tests.engine.overworld.fight_arena import duel
from tools.balance.pieces import Surveyor, compare, without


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
    search = Search(world, foes_in(world), steps_to_foes(world, foes_in(world)))
    chosen, blade, wedge = search.choose("planner"), Counter(), Counter()
    assert chosen == Act("thrown_blade", 3, 0)
    compare(search, chosen, "thrown_blade", blade)
    compare(search, chosen, "masons_wedge", wedge)
    assert (blade, wedge) == ({"positions": 1, "used": 1, "changed": 1}, {"positions": 1})


def test_a_run_is_offered_the_piece_that_lacks_the_most_positions():
    game = Journey().game
    game.state.offers = ("knell", "smoke", "shade")
    surveyor = Surveyor(Counter(hush=50, vault=1, red_rag=9), {}, Random(0))
    assert surveyor.choose(game) == Choose("red_rag")
