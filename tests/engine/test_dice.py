from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.dice import Dice


def rolls(dice):
    return [dice.below(1000) for _ in range(5)]


def showing(roll):
    dice = Dice("")
    dice._roll = lambda: roll
    return dice


def test_the_rolls_of_a_seed_never_change():
    # Every stored replay depends on these.
    assert rolls(Dice("grace", rng_step=3)) == [93, 354, 950, 705, 62]


@given(st.text(), st.integers(0, 20), st.integers(0, 20))
def test_a_seed_and_a_count_are_the_whole_state_between_turns(seed, rng_step, rolled):
    dice = Dice(seed, rng_step)
    for _ in range(rolled):
        dice.chance(50)
    dice.advance()
    assert rolls(dice) == rolls(Dice(seed, rng_step + 1))


def test_each_seed_and_each_shake_has_rolls_of_its_own():
    starts = [(seed, rng_step) for seed in ("", "1", "11", "1/1", "é") for rng_step in (0, 1, 11)]
    assert len({tuple(rolls(Dice(*start))) for start in starts}) == len(starts)


@pytest.mark.parametrize("percent", [0, 1, 27, 80, 99, 100])
def test_c7_a_chance_of_p_comes_up_p_times_in_100(percent):
    assert sum(showing((face + 0.5) / 100).chance(percent) for face in range(100)) == percent


def test_the_lowest_and_highest_rolls_stay_in_bounds():
    lowest, highest = showing(0.0), showing(1 - 2**-53)
    assert (lowest.chance(0), highest.chance(100)) == (False, True)
    assert (lowest.between(35, 892), highest.between(35, 892)) == (35, 892)
    assert (lowest.pick("abc"), highest.pick("abc")) == ("a", "c")


def test_the_first_rolls_of_successive_turns_are_fair_and_unrelated():
    dice, firsts = Dice("fair"), []
    for _ in range(9001):
        dice.advance()
        firsts.append(dice.below(3))
    pairs = Counter(pairwise(firsts))
    assert sorted(pairs.values()) == pytest.approx([1000] * 9, abs=120)
