"""What follows from a floor's walls: ways, walking distances and lines of sight."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.engine.records import Cell
from game.engine.tower.floor import PANELS, Floor
from game.engine.tower.geometry import CELL, Point, cell_of, middle_of


class Muzzle(NamedTuple):
    """The holes in a wall that a panel's darts come from."""

    cell: Cell
    direction: Cell  # in which the darts fly: the holes are in the wall behind


def walk(
    start: Cell, ways: Callable[[Cell], Iterable[Cell]], limit: int | None = None
) -> dict[Cell, int]:
    """The steps from `start` to every cell that can be reached, nearest first."""
    steps = {start: 0}
    queue = [start]
    for cell in queue:
        if steps[cell] == limit:
            break
        for way in ways(cell):
            if way not in steps:
                steps[way] = steps[cell] + 1
                queue.append(way)
    return steps


class Layout:
    def __init__(self, floor: Floor) -> None:
        self.floor = floor
        self.ways = {cell: floor.ways_from(cell) for cell in floor.cells()}
        self.grounds = {cell: floor.ground(cell) for cell in self.ways}
        self.steps = walk(floor.start, self.ways.__getitem__)  # walled-off cells have none
        self._run_ends: dict[tuple[Cell, Cell], Muzzle] = {}
        self.muzzles = {
            cell: self._muzzle(cell) for cell in self.steps if self.grounds[cell] in PANELS
        }

    def sees(self, start: Point, end: Point, shut: Callable[[Cell], bool] | None = None) -> bool:
        """Whether a straight line meets no wall, and no cell that is `shut`."""
        cell, goal = cell_of(start), cell_of(end)
        run, rise = abs(end[0] - start[0]), abs(end[1] - start[1])
        east, south = end[0] > start[0], end[1] > start[1]
        while cell != goal:
            x, y = cell
            to_side = abs((x + east) * CELL - start[0])
            to_end = abs((y + south) * CELL - start[1])
            if y == goal[1] or (x != goal[0] and to_side * rise < to_end * run):
                following = (x + 1 if east else x - 1), y
            else:
                following = x, (y + 1 if south else y - 1)
            if following not in self.ways[cell] or (shut and shut(following)):
                return False
            cell = following
        return True

    def view_from(self, cell: Cell, depth: int) -> Iterable[Cell]:
        """The cells whose middles can be seen from the middle of one."""
        eye = middle_of(cell)

        def in_sight(seen: Cell) -> list[Cell]:
            return [way for way in self.ways[seen] if self.sees(eye, middle_of(way))]

        return walk(cell, in_sight, depth)

    def _muzzle(self, panel: Cell) -> Muzzle:
        """At the end, away from the start, of the longer straight run through the panel."""
        runs = [
            (self._run_end(panel, (dx, dy)), self._run_end(panel, (-dx, -dy)))
            for dx, dy in ((1, 0), (0, 1))
        ]
        ends = max(runs, key=lambda run: sum(run[0].cell) - sum(run[1].cell))
        return max(ends, key=lambda end: self.steps[end.cell])

    def _run_end(self, cell: Cell, direction: Cell) -> Muzzle:
        if (cell, direction) not in self._run_ends:
            (dx, dy), run = direction, [cell]
            while (ahead := (run[-1][0] + dx, run[-1][1] + dy)) in self.ways[run[-1]]:
                if (run[-1], direction) in self._run_ends:
                    break
                run.append(ahead)
            end = self._run_ends.get((run[-1], direction), Muzzle(run[-1], (-dx, -dy)))
            self._run_ends.update({(each, direction): end for each in run})
        return self._run_ends[cell, direction]
