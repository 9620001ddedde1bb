"""The only source of chance in the rules."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Dice whose whole state, between turns, is a seed and a count.

    Each turn starts with `advance`, which derives fresh rolls from those two. Rolls come from
    `Random.random` alone, the one method that Python promises to keep the same in every version.
    """

    def __init__(self, seed: str, rng_step: int = 0) -> None:
        self.seed = seed
        self.rng_step = rng_step
        self._derive_rolls()

    def advance(self) -> None:
        self.rng_step += 1
        self._derive_rolls()

    def _derive_rolls(self) -> None:
        self._roll = Random(f"{self.rng_step}/{self.seed}").random

    def chance(self, percent: int) -> bool:
        """Return True `percent` times in 100."""
        return self._roll() * 100.0 < percent

    def lucky(self, chances: Iterable[tuple[T, int]]) -> list[T]:
        """Roll `chance` for each of many things in turn, and list those that succeed."""
        roll = self._roll
        return [thing for thing, percent in chances if roll() * 100.0 < percent]

    def below(self, limit: int) -> int:
        return int(self._roll() * limit)

    def between(self, low: int, high: int) -> int:
        """Roll a whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._roll() * len(options))]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self._roll())


class BranchingDice(Dice):
    """Dice that follow a given path through the tree of rolls, and then take every first branch.

    Only `chance` and `pick` branch. An amount, such as a kill's runes, is always the least.
    """

    def __init__(self, path: tuple[int, ...]) -> None:
        self.seed, self.path = "", path
        self.taken: tuple[int, ...] = ()
        self.passed_by: list[tuple[int, ...]] = []
        self.likelihood = Fraction(1)

    def advance(self) -> None:
        """The path alone decides the rolls."""

    def chance(self, percent: int) -> bool:
        return self._branch((percent, 100 - percent)) == 0

    def lucky(self, chances: Iterable[tuple[T, int]]) -> list[T]:
        return [thing for thing, percent in chances if self.chance(percent)]

    def below(self, limit: int) -> int:
        return 0

    def pick(self, options: Sequence[T]) -> T:
        return options[self._branch((1,) * len(options))]

    def _branch(self, weights: tuple[int, ...]) -> int:
        if len(self.taken) < len(self.path):
            choice = self.path[len(self.taken)]
        else:
            choice, *others = (index for index, weight in enumerate(weights) if weight)
            self.passed_by += [(*self.taken, other) for other in others]
        self.taken += (choice,)
        if weights[choice] != sum(weights):  # Most rolls are certain, and fractions are slow.
            self.likelihood *= Fraction(weights[choice], sum(weights))
        return choice


def every_outcome(play: Callable[[Dice], T]) -> Iterator[tuple[Fraction, T]]:
    """Call `play` once for every way that its dice can fall, and yield each result's chance."""
    paths: list[tuple[int, ...]] = [()]
    while paths:
        dice = BranchingDice(paths.pop())
        result = play(dice)
        paths += dice.passed_by
        yield dice.likelihood, result
