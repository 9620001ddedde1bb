"""Where the places of a generated land lie, and which of them roads join (rule N2).

A land is three plots by three. The hero arrives in the south, and the gate is opposite in the
north. The plots round the edge make a loop, and a short cut crosses the middle one.
"""

from itertools import pairwise
from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.records import Cell

PLOT = (20, 15)
LARGEST_SITE, LARGEST_ARENA = (15, 11), (17, 13)
BORDER = 4
HEADROOM = 5  # The arena is taller than a plot, so the north has this much more room.
WIDTH, HEIGHT = 3 * PLOT[0] + 2 * BORDER, 3 * PLOT[1] + 2 * BORDER + HEADROOM
FORECOURT = 3  # The last grace lies this many cells south of the fog gate.

LOOP = ((0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1))
MIDDLE = (1, 1)
SITES = len(LOOP) - 1  # The arrival and the gate take two plots, and the middle adds one.


class Layout(NamedTuple):
    """Each place is given by a cell near the centre of its plot."""

    arrival: Cell
    gate: Cell
    sites: list[Cell]  # Those nearest to the arrival come first.
    roads: list[tuple[Cell, Cell]]


def lay_out(dice: Dice) -> Layout:
    gate = dice.below(3)
    loop = [*LOOP[gate:], *LOOP[:gate]]
    one_arm, arrival, other_arm = loop[3:0:-1], loop[4], loop[5:]
    centres = {plot: _centre(plot, dice) for plot in (*loop, MIDDLE)}
    centres[loop[0]] = BORDER + PLOT[0] * gate + PLOT[0] // 2, BORDER + LARGEST_ARENA[1] - 1
    cut = [
        dice.pick([plot for plot in arm if _touches_middle(plot)]) for arm in (one_arm, other_arm)
    ]
    sites = [plot for pair in zip(one_arm, other_arm, strict=True) for plot in pair]
    sites.insert(len(sites) // 2, MIDDLE)
    roads = [*pairwise([*loop, loop[0]]), *((MIDDLE, end) for end in cut)]
    return Layout(
        arrival=centres[arrival],
        gate=centres[loop[0]],
        sites=[centres[plot] for plot in sites],
        roads=[(centres[one], centres[other]) for one, other in roads],
    )


def _touches_middle(plot: Cell) -> bool:
    return MIDDLE[0] == plot[0] or MIDDLE[1] == plot[1]


def _centre(plot: Cell, dice: Dice) -> Cell:
    x = BORDER + PLOT[0] * plot[0] + PLOT[0] // 2
    y = BORDER + HEADROOM + PLOT[1] * plot[1] + PLOT[1] // 2
    return x + dice.between(-1, 1), y + dice.between(-1, 1)
