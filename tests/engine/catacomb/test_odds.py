from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.catacomb.commands import Attack, Defend, Drink, Rest
from game.engine.catacomb.duel import Odds, odds_of
from game.engine.dice import Dice
from game.engine.session import Session
from tests.engine.catacomb.staging import RULES, do, duel


class LoadedDice(Dice):
    """Always picks one place in a list, and notes how long the list was."""

    def __init__(self, place):
        super().__init__("")
        self.place = place

    def pick(self, options):
        self.options = len(options)
        return options[self.place]


def odds_in(session, choice):
    state = session.game.state
    return odds_of(RULES.tuning, state.hero, state.current_foe(), choice)


def by_playing_every_roll(session, choice):
    outcomes, dice = [], None
    while dice is None or len(outcomes) < dice.options:
        trial = Session.restore(session.snapshot())
        trial.dice = dice = LoadedDice(len(outcomes))
        fought = do(trial, choice)[0]
        clash = fought.hero_action == fought.foe_action == "attack"
        hit = fought.foe_took > 0 if clash else fought.hero_action == "attack"
        outcomes.append((hit, trial.scene == "catacomb", trial.scene == "defeat"))
    return Odds(*(Fraction(sum(column), len(column)) for column in zip(*outcomes, strict=True)))


@given(
    hp=st.integers(1, 100),
    foe_hp=st.integers(1, 80),
    foe_stamina=st.integers(0, 80),
    choice=st.builds(Attack, st.integers(1, 100)) | st.sampled_from([Defend(), Rest(), Drink()]),
)
def test_d5_the_odds_are_those_of_playing_every_roll(hp, foe_hp, foe_stamina, choice):
    session = duel({"hp": foe_hp, "stamina": foe_stamina}, hp=hp)
    assert odds_in(session, choice) == by_playing_every_roll(session, choice)


@pytest.mark.parametrize(
    ("choice", "hits", "kills", "deaths"),
    [  # out of the 65 attacks from 16 to 80
        (Attack(50), 34, 34, 30),
        (Attack(45), 29, 0, 35),
        (Attack(81), 65, 65, 0),
        (Defend(), 0, 0, 9),
        (Rest(), 0, 0, 63),
        (Drink(), 0, 0, 23),
    ],
)
def test_d5_odds_counted_by_hand(choice, hits, kills, deaths):
    odds = odds_in(duel({"hp": 46}, hp=18), choice)
    assert (odds.hit * 65, odds.kill * 65, odds.death * 65) == (hits, kills, deaths)


def test_d5_a_guard_must_be_beaten_four_times_over():
    session = duel({"hp": 10, "stamina": 10}, hp=1)
    assert odds_in(session, Attack(39)) == Odds(1, 0, 0)
    assert odds_in(session, Attack(40)) == Odds(1, 1, 0)
