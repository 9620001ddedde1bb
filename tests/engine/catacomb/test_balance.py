"""A player who reads tells wins the duels that a player who ignores them loses (rule J7)."""

from functools import cache
from itertools import product
from statistics import mean
from typing import NamedTuple

import pytest

from game.bots.catacomb import Bot
from game.engine.campaign.catacomb_rules import Visitor, rules_for
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.rules import percent_of
from game.engine.catacomb.state import CatacombSetup
from game.engine.dice import Dice
from tests.engine.catacomb.duel_strategies import (
    BLIND_STRATEGIES,
    follow_the_advice,
    wait_until_winded,
    with_flask,
)
from tests.shipped import CONTENT

CATACOMBS = CONTENT.campaign.catacomb
# These are the samurai, bandit and wretch of the Journey's bot, at each keeper in turn.
HEROES = (
    ((1, 2, 2, 0, 112, 3, 46), (1, 1, 0, 3, 90, 3, 45), (2, 3, 0, 0, 112, 3, 44)),
    ((5, 7, 5, 0, 156, 3, 43), (4, 5, 2, 4, 126, 4, 47), (7, 8, 2, 0, 156, 3, 41)),
    ((7, 9, 6, 0, 179, 4, 41), (6, 8, 3, 5, 144, 4, 44), (9, 9, 4, 0, 179, 4, 39)),
)
ARRIVALS = [("mourners_rest", 0), *product(("drowned_vault", "kiln_ossuary"), (1, 2))]


class Outcome(NamedTuple):
    won: float
    rounds: float
    wounds: float  # This is a share of maximum health.
    quiet_rounds: float  # In this share of the rounds, neither side attacks.


@cache
def rules_at(place, seals, hero, looted):
    """For a keeper, the hero wears the gear of every catacomb so far, this one included."""
    places = [*dict.fromkeys(["mourners_rest", place, *CATACOMBS.places])][: seals + 1]
    places = [name for name in places if looted or name != place]
    gear = tuple(piece for name in places for piece in CATACOMBS.places[name].gear)
    visitor = Visitor(*HEROES[seals][hero], gear=gear, seals=("other",) * seals)
    return rules_for(CATACOMBS, place, "seal", visitor)


def fight_duel(place, seals, kind, choose, seed):
    """Fight to the end. A keeper is first made as weak as it can be."""
    dice = Dice(str(seed))
    rules = rules_at(place, seals, seed % 3, looted=kind == CATACOMBS.places[place].keeper)
    game = Catacomb(CatacombSetup(rules, "samurai"), dice)
    state, keeper, rounds = game.state, game.keeper, []
    for _ in range(len(state.enemies) - 1 + len(CATACOMBS.places[place].gear)):
        keeper.hp = keeper.max_hp = keeper.hp - percent_of(keeper.hp, game.tuning.keeper.weakens)
    state.hero.stamina = percent_of(state.hero.max_stamina, 60 + seed % 5 * 10)
    state.foe = next(foe.id for foe in state.enemies.values() if foe.kind == kind)
    while game.scene == "duel" and state.turn < 100:
        rounds.append(game.apply(choose(game), dice)[0])
    wounds = sum(fought.hero_took for fought in rounds)
    quiet_rounds = mean(not fought.hero_spent and not fought.foe_spent for fought in rounds)
    return Outcome(bool(state.felled), state.turn, wounds / state.hero.max_hp, quiet_rounds)


def against_keeper(place, seals, choose, duels):
    keeper = CATACOMBS.places[place].keeper
    outcomes = [fight_duel(place, seals, keeper, choose, seed) for seed in range(duels)]
    return Outcome(*map(mean, zip(*outcomes, strict=True)))


@pytest.mark.slow
@pytest.mark.parametrize(("place", "seals"), ARRIVALS)
def test_j7_no_blind_strategy_beats_a_keeper_more_than_rarely_even_with_the_flask(place, seals):
    wins = {
        name: against_keeper(place, seals, with_flask(strategy), 30).won
        for name, strategy in BLIND_STRATEGIES.items()
    }
    assert not {name: share for name, share in wins.items() if share > 0.2}
    assert mean(wins.values()) < 0.05


@pytest.mark.slow
@pytest.mark.parametrize(("place", "seals"), ARRIVALS)
@pytest.mark.parametrize(("reader", "duels"), [(follow_the_advice, 30), (Bot().choose, 6)])
def test_j7_a_reader_beats_a_keeper_soon_and_with_few_wounds(place, seals, reader, duels):
    outcome = against_keeper(place, seals, reader, duels)
    assert outcome.won == 1
    assert 8 <= outcome.rounds <= 14
    assert outcome.wounds < 1 / 2
    assert outcome.quiet_rounds <= 1 / 4


@pytest.mark.parametrize("beat", [0, 1])
@pytest.mark.parametrize(("place", "seals"), ARRIVALS)
def test_j7_a_blind_strategy_is_wounded_by_most_kinds(place, seals, beat):
    strategy, wounds = BLIND_STRATEGIES[f"rest on beat {beat}, spend 100"], []
    for kind in CATACOMBS.places[place].kinds:
        wounds.append(
            mean(fight_duel(place, seals, kind, strategy, seed).wounds for seed in range(10))
        )
    assert sum(share > 0.1 for share in wounds) >= 3


@pytest.mark.parametrize(("place", "seals"), ARRIVALS)
def test_j7_waiting_for_winded_takes_twice_the_rounds_or_the_wounds_against_most_kinds(
    place, seals
):
    def mean_of(kind, choose):
        outcomes = [fight_duel(place, seals, kind, choose, seed) for seed in range(6)]
        return Outcome(*map(mean, zip(*outcomes, strict=True)))

    poor = []
    for kind in CATACOMBS.places[place].all_kinds:
        waiter, reader = mean_of(kind, wait_until_winded), mean_of(kind, follow_the_advice)
        poor.append(waiter.rounds > 2 * reader.rounds or waiter.wounds > reader.wounds + 0.25)
    assert mean(poor) > 0.6
