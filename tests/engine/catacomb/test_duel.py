"""A round of a duel, and its odds (rules D1 and D3 to D5)."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.catacomb.commands import Attack, Defend, Drink, Move, Rest
from game.engine.catacomb.duel import Odds, fight_round, odds_of
from game.engine.catacomb.events import Killed
from game.engine.catacomb.state import Bars
from game.engine.dice import Dice
from game.engine.session import Session
from tests.engine.catacomb.helpers import RULES, do, in_duel, refused


def round_of(choice, foe_choice, foe=None, **hero):
    state = in_duel(foe, **hero).game.state
    return fight_round(RULES.tuning, state.hero, choice, state.current_foe(), foe_choice)


def test_d1_with_50_against_67_only_the_larger_lands_and_both_spend():
    fought = round_of(Attack(50), Attack(67))
    assert (fought.hero_took, fought.foe_took) == (67, 0)
    assert (fought.hero_spent, fought.foe_spent) == (50, 67)
    assert (fought.hero_before, fought.hero_after) == (Bars(*[100] * 4), Bars(33, 100, 50, 100))
    assert (fought.foe_before, fought.foe_after) == (Bars(*[80] * 4), Bars(80, 80, 13, 80))


def test_d1_the_heros_larger_attack_lands_in_full():
    fought = round_of(Attack(31), Attack(30))
    assert (fought.hero_after.hp, fought.foe_after.hp) == (100, 49)


def test_d1_a_tie_harms_nobody():
    fought = round_of(Attack(40), Attack(40))
    assert (fought.hero_after, fought.foe_after) == (Bars(100, 100, 60, 100), Bars(80, 80, 40, 80))


def test_defending_takes_a_quarter_and_regains_a_quarter_rounded_down():
    fought = round_of(Defend(), Attack(67), stamina=10, max_stamina=103)
    assert (fought.hero_took, fought.hero_regained, fought.hero_after.stamina) == (16, 25, 35)
    fought = round_of(Attack(39), Defend(), {"stamina": 70})
    assert (fought.foe_took, fought.foe_regained, fought.foe_after.stamina) == (9, 10, 80)


def test_resting_regains_all_and_takes_damage_in_full():
    assert round_of(Rest(), Attack(67), stamina=0).hero_after == Bars(33, 100, 100, 100)
    assert round_of(Attack(5), Rest(), {"stamina": 3}).foe_after == Bars(75, 80, 80, 80)


@pytest.mark.parametrize(("hp", "healed", "left"), [(20, 40, 10), (90, 10, 50)])
def test_a_potion_heals_before_the_blow(hp, healed, left):
    fought = round_of(Drink(), Attack(50), hp=hp)
    assert (fought.hero_healed, fought.hero_took, fought.hero_after.hp) == (healed, 50, left)


def test_a_potion_in_a_duel_uses_no_move():
    session = in_duel()
    do(session, Drink())
    assert (session.game.state.hero.potions, session.game.state.hero.moves) == (2, 3)


def test_d3_the_last_round_stays_until_the_player_acts_again():
    session = in_duel({"hp": 10})
    fought = do(session, Attack(100))[0]
    refused(session, Move("n"))
    assert session.game.state.last_round == fought
    assert (fought.foe_kind, fought.foe_took, fought.foe_after.hp) == ("tomb_rat", 100, 0)
    do(session, Move("s"))
    assert session.game.state.last_round is None


def test_d4_there_is_no_fleeing_and_a_win_returns_to_the_board():
    session = in_duel()
    assert refused(session, Move("w")) == "catacomb.no_fleeing"
    assert do(session, Attack(81))[1:] == [Killed(1, "tomb_rat")]
    state = session.game.state
    assert (session.scene, state.hero.cell, list(state.enemies)) == ("catacomb", (1, 0), [2])
    assert [(enemy.id, enemy.cell) for enemy in state.felled] == [(1, (1, 0))]


@pytest.mark.parametrize("amount", [-1, 0, 4, 10**30])
def test_an_attack_spends_from_one_to_what_is_left(amount):
    session = in_duel(stamina=3)
    assert refused(session, Attack(amount)) == "catacomb.bad_amount"
    assert session.commands() == [Attack(1), Attack(2), Attack(3), Defend(), Rest(), Drink()]


def test_a_hero_with_nothing_left_can_still_defend_or_rest():
    session = in_duel(stamina=0, potions=0)
    assert refused(session, Attack(1)) == "catacomb.exhausted"
    assert session.commands() == [Defend(), Rest()]


class LoadedDice(Dice):
    """These dice always pick one place in a list, and note how long the list was."""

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
    session = in_duel({"hp": foe_hp, "stamina": foe_stamina}, hp=hp)
    assert odds_in(session, choice) == by_playing_every_roll(session, choice)


@pytest.mark.parametrize(
    ("choice", "hits", "kills", "deaths"),
    [  # The counts are out of the 65 attacks from 16 to 80.
        (Attack(50), 34, 34, 30),
        (Attack(45), 29, 0, 35),
        (Attack(81), 65, 65, 0),
        (Defend(), 0, 0, 9),
        (Rest(), 0, 0, 63),
        (Drink(), 0, 0, 23),
    ],
)
def test_d5_odds_counted_by_hand(choice, hits, kills, deaths):
    odds = odds_in(in_duel({"hp": 46}, hp=18), choice)
    assert (odds.hit * 65, odds.kill * 65, odds.death * 65) == (hits, kills, deaths)


def test_d5_a_foe_that_defends_takes_four_times_the_stamina_to_kill():
    session = in_duel({"hp": 10, "stamina": 10}, hp=1)
    assert odds_in(session, Attack(39)) == Odds(1, 0, 0)
    assert odds_in(session, Attack(40)) == Odds(1, 1, 0)
