"""The only source of chance in the rules."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Dice whose whole state, between turns, is a seed and a count.

    Each turn starts with `shake`, which derives fresh rolls from those two. Rolls come from
    `Random.random` alone, the one method that Python promises to keep the same in every version.
    """

    def __init__(self, seed: str, shakes: int = 0) -> None:
        self.seed = seed
        self.shakes = shakes
        self._derive_rolls()

    def shake(self) -> None:
        self.shakes += 1
        self._derive_rolls()

    def _derive_rolls(self) -> None:
        self._roll = Random(f"{self.shakes}/{self.seed}").random

    def chance(self, percent: int) -> bool:
        """True `percent` times in 100."""
        return self._roll() * 100.0 < percent

    def below(self, limit: int) -> int:
        return int(self._roll() * limit)

    def between(self, low: int, high: int) -> int:
        """A uniform whole number, ends included."""
        return low + self.below(high - low + 1)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]
