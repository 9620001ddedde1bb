"""J7: reading tells wins duels that a blind rhythm loses."""

from itertools import product
from statistics import mean

import pytest

from game.bots.catacomb import Bot
from game.content.catacomb import load_tombs
from game.engine.catacomb.commands import Attack, Rest
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.rules import part_of
from game.engine.catacomb.state import CatacombSetup
from game.engine.dice import Dice
from game.engine.journey.tombs import Visitor, rules_for

TOMBS = load_tombs()
# The traits and weapon with which the Journey's bot comes to its first, second and third catacomb.
FIRST = Visitor(0, 2, 2, 0, 112, gear=("broken_shield", "mourners_psalter"))
SECOND = Visitor(5, 6, 4, 0, 156, gear=FIRST.gear, seals=("one",))
THIRD = Visitor(8, 10, 6, 0, 179, gear=(*FIRST.gear, "drowned_salt"), seals=("one", "two"))
ARRIVALS = [("mourners_rest", FIRST), *product(("drowned_vault", "kiln_ossuary"), (SECOND, THIRD))]


def all_then_rest(game):
    return Rest() if game.state.turn % 2 else Attack(game.state.hero.stamina)


def rest_then_all(game):
    return Attack(game.state.hero.stamina) if game.state.turn % 2 else Rest()


def health_left(place, visitor, kind, choose, seed):
    """As a share, after one duel. A keeper is as weak as it can be made."""
    dice = Dice(str(seed))
    game = Catacomb(CatacombSetup(rules_for(TOMBS, place, "seal", visitor), "samurai"), dice)
    state, keeper = game.state, game.keeper
    for _ in range(len(state.enemies) - 1):
        keeper.hp = keeper.max_hp = keeper.hp - part_of(keeper.hp, game.figures.keeper.weakens)
    state.foe = next(foe.id for foe in state.enemies.values() if foe.kind == kind)
    while game.scene == "duel" and state.turn < 100:
        game.apply(choose(game), dice)
    return state.hero.hp / state.hero.max_hp


@pytest.mark.parametrize(("place", "visitor"), ARRIVALS)
def test_j7_a_keeper_kills_a_blind_rhythm_and_falls_to_a_reader(place, visitor):
    keeper, strong = TOMBS.places[place].keeper, visitor._replace(strength=visitor.strength + 6)
    for hero, rhythm, seed in product((visitor, strong), (all_then_rest, rest_then_all), range(10)):
        assert not health_left(place, hero, keeper, rhythm, seed)
    assert all(health_left(place, visitor, keeper, Bot().choose, seed) for seed in range(4))


@pytest.mark.parametrize("rhythm", [all_then_rest, rest_then_all])
@pytest.mark.parametrize(("place", "visitor"), ARRIVALS)
def test_j7_a_blind_rhythm_bleeds_against_most_kinds(place, visitor, rhythm):
    left = [
        mean(health_left(place, visitor, kind, rhythm, seed) for seed in range(10))
        for kind in TOMBS.places[place].kinds
    ]
    assert sum(share < 0.9 for share in left) >= 3
