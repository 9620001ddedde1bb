"""Smooth random fields, from which woods, lakes and meadows take their shapes."""

from game.engine.dice import Dice
from game.engine.records import Cell

Field = dict[Cell, int]
GRAIN = 1000


def noise(dice: Dice, width: int, height: int, scale: int) -> Field:
    """Give each cell a number from 0 to 99, each as common as any other.

    Cells fewer than `scale` steps apart have like numbers. Whole numbers are used throughout, so
    that a seed gives the same field on every machine.
    """
    coarse = _smooth(dice, width, height, scale)
    fine = _smooth(dice, width, height, max(scale // 3, 2))
    order = sorted(range(width * height), key=lambda at: 3 * coarse[at] + fine[at])
    return {(at % width, at // width): 100 * rank // len(order) for rank, at in enumerate(order)}


def _smooth(dice: Dice, width: int, height: int, scale: int) -> list[int]:
    """Roll a number every `scale` cells, and blend between them. The result is in reading order."""
    rolls = [
        [dice.below(GRAIN) for _ in range(width // scale + 2)] for _ in range(height // scale + 2)
    ]
    steps = [divmod(x, scale) for x in range(width)]
    rows = [[row[i] * (scale - part) + row[i + 1] * part for i, part in steps] for row in rolls]
    return [
        (above * (scale - part) + below * part) // scale**2
        for i, part in (divmod(y, scale) for y in range(height))
        for above, below in zip(rows[i], rows[i + 1], strict=True)
    ]
