"""Divides a land into the bands in which it collapses (rule N3).

A band holds the cells that lie about equally far from the gate, by the way that the hero would
walk. The farthest falls first. So the collapse never cuts anyone off, and from any cell the next
band is only a few steps away.
"""

from collections.abc import Collection, Mapping
from heapq import heappop, heappush

from game.engine.dice import Dice
from game.engine.grid import SLANTS, around, beside
from game.engine.overworld.map import STANDS, STOPS_CLOCK, band_letter
from game.engine.overworld.rules import Ground
from game.engine.records import Cell
from game.maps.generate.land_layout import HEIGHT, WIDTH
from game.maps.generate.noise import noise

STEP, SLANT, HAZARD = 10, 3, 30
LAST_GROUND = 45  # What is this near to the last grace never falls.


def bands_of(
    land: Mapping[Cell, Ground],
    last_grace: Cell,
    arena: Collection[Cell],
    fixtures: Collection[Cell],
    count: int,
    dice: Dice,
) -> tuple[str, ...]:
    distance = _distances(land, last_grace, {*arena, *fixtures}, dice)
    span = max(distance.values()) - LAST_GROUND
    letters = {
        cell: STANDS
        if far <= LAST_GROUND
        else band_letter((span + LAST_GROUND - far) * count // span)
        for cell, far in distance.items()
    }
    letters |= dict.fromkeys(arena, STOPS_CLOCK)
    reached = list(letters)
    for cell in reached:  # Woods and water fall with the nearest open ground.
        for other in beside(cell):
            if other in land and other not in letters:
                letters[other] = STANDS if letters[cell] == STOPS_CLOCK else letters[cell]
                reached.append(other)
    return tuple("".join(letters[x, y] for x in range(WIDTH)) for y in range(HEIGHT))


def _distances(
    land: Mapping[Cell, Ground], start: Cell, barred: Collection[Cell], dice: Dice
) -> dict[Cell, int]:
    """Some steps count for more than others, so that the edge of each band is ragged."""
    rough = noise(dice, WIDTH, HEIGHT, 4)
    costs = {
        cell: STEP + rough[cell] // 20 + (HAZARD if ground.triggers else 0)
        for cell, ground in land.items()
        if ground.open_to != "nobody" and cell not in barred
    }
    distance, frontier = {start: 0}, [(0, start)]
    while frontier:
        so_far, cell = heappop(frontier)
        for other, slant in zip(around(cell), SLANTS, strict=True):
            if other in costs:
                far = so_far + costs[other] + SLANT * slant
                if other not in distance or far < distance[other]:
                    distance[other] = far
                    heappush(frontier, (far, other))
    return distance
