"""A floor being built, cell by cell."""

from collections.abc import Iterable
from itertools import pairwise

from game.engine.dice import Dice
from game.engine.grid import beside
from game.engine.records import Cell
from game.engine.tower.floor import (
    EAST_WALL,
    GROUNDS,
    NORTH_WALL,
    Floor,
    Ground,
    Lair,
    Pickup,
    Weight,
)
from game.engine.tower.rules import Item, Pace

STRAIGHT_ON_PERCENT = 55


class Draft:
    def __init__(self, width: int, height: int, start: Cell) -> None:
        self.width, self.height = width, height
        self.start = self.exit = start
        self.ways: dict[Cell, list[Cell]] = {start: []}  # only the cells dug so far
        self.grounds: dict[Cell, Ground] = {}
        self.pickups: list[Pickup] = []
        self.lairs: list[Lair] = []
        self.weights: list[Weight] = []

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def join(self, cell: Cell, neighbour: Cell) -> None:
        for near, far in ((cell, neighbour), (neighbour, cell)):
            if far not in self.ways.setdefault(near, []):
                self.ways[near].append(far)

    def open_passage(self, cells: Iterable[Cell]) -> None:
        for cell, following in pairwise(cells):
            self.join(cell, following)

    def open_room(self, cells: Iterable[Cell]) -> None:
        room = list(cells)
        for cell in room:
            for neighbour in beside(cell):
                if neighbour in room:
                    self.join(cell, neighbour)

    def dig(self, dice: Dice, faces: Iterable[Cell], winding: int) -> None:
        """Grow branching passages from some cells into all the solid rock that they can reach.

        `winding` is the percentage of steps that go on from the last one: more makes longer ways.
        """
        active = list(faces)
        while active:
            cell = active[-1] if dice.chance(winding) else dice.pick(active)
            solid = [each for each in beside(cell) if self.holds(each) and each not in self.ways]
            if not solid:
                active.remove(cell)
                continue
            behind = self.ways[cell][0] if self.ways[cell] else cell
            ahead = 2 * cell[0] - behind[0], 2 * cell[1] - behind[1]
            straight = ahead in solid and dice.chance(STRAIGHT_ON_PERCENT)
            active.append(ahead if straight else dice.pick(solid))
            self.join(cell, active[-1])

    def floor(self, name: str, pace: Pace, needs: tuple[Item, ...] = ()) -> Floor:
        rows = [[(x, y) for x in range(self.width)] for y in range(self.height)]
        return Floor(
            name=name,
            walls=tuple("".join(str(self._walls(cell)) for cell in row) for row in rows),
            grounds=tuple("".join(str(self._ground(cell)) for cell in row) for row in rows),
            start=self.start,
            exit=self.exit,
            pace=pace,
            pickups=tuple(self.pickups),
            lairs=tuple(self.lairs),
            weights=tuple(self.weights),
            needs=needs,
        )

    def _walls(self, cell: Cell) -> int:
        (x, y), ways = cell, self.ways.get(cell, [])
        return NORTH_WALL * ((x, y - 1) not in ways) + EAST_WALL * ((x + 1, y) not in ways)

    def _ground(self, cell: Cell) -> int:
        return GROUNDS.index(self.grounds.get(cell, "plain"))
