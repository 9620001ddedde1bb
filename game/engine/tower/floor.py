"""A floor as it is stored, and its layout: walking distances and lines of sight."""

from collections.abc import Callable, Iterable
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta

from game.engine.records import Amount, Cell, Record, Small
from game.engine.tower.geometry import CELL, Point, cell_of, middle_of
from game.engine.tower.rules import Item, MonsterId, Pace

Ground = Literal["plain", "rubble", "hall", "spikes", "panel", "hidden_panel"]
GROUNDS: tuple[Ground, ...] = get_args(Ground)
PANELS: tuple[Ground, ...] = ("panel", "hidden_panel")
NORTH_WALL, EAST_WALL = 1, 2


class Pickup(Record, frozen=True):
    item: Item
    cell: Cell


class MonsterSpawn(Record, frozen=True):
    """Where a monster begins. Each rank makes it stronger."""

    kind: MonsterId
    cell: Cell
    rank: Amount = 0


class Weight(Record, frozen=True):
    """A trap that swings across one cell, or rolls from it to another and back (rule X3)."""

    kind: Literal["swing", "roll"]
    cell: Cell
    along: Literal["x", "y"]
    period: Annotated[int, Meta(ge=30, le=10**6)]  # It takes this long to go there and back.
    cells: Small = 0  # It rolls this far to the east or the south.
    ahead: Amount = 0  # It is this far into its period when the floor begins.


class Floor(Record, frozen=True):
    """All that the engine knows of a .maze file.

    `walls` and `grounds` have one digit for each cell. A digit of `walls` is the sum of NORTH_WALL
    and EAST_WALL, for the walls that are there. A digit of `grounds` is an index into GROUNDS.
    """

    name: Annotated[str, Meta(max_length=200)]  # The wording may have a title for this name.
    walls: tuple[str, ...]
    grounds: tuple[str, ...]
    start: Cell
    exit: Cell
    pace: Pace
    pickups: tuple[Pickup, ...] = ()
    spawns: tuple[MonsterSpawn, ...] = ()
    weights: tuple[Weight, ...] = ()
    needs: tuple[Item, ...] = ()  # The way without a fight or a wound needs these (rule P6).

    @property
    def width(self) -> int:
        return len(self.walls[0])

    @property
    def height(self) -> int:
        return len(self.walls)

    def cells(self) -> list[Cell]:
        return [(x, y) for y in range(self.height) for x in range(self.width)]

    def ground(self, cell: Cell) -> Ground:
        return GROUNDS[int(self.grounds[cell[1]][cell[0]])]

    def neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        """Return the next cells that no wall cuts off, clockwise from north."""
        (x, y), rows = cell, self.walls
        found = []
        if y > 0 and not int(rows[y][x]) & NORTH_WALL:
            found.append((x, y - 1))
        if x + 1 < len(rows[0]) and not int(rows[y][x]) & EAST_WALL:
            found.append((x + 1, y))
        if y + 1 < len(rows) and not int(rows[y + 1][x]) & NORTH_WALL:
            found.append((x, y + 1))
        if x > 0 and not int(rows[y][x - 1]) & EAST_WALL:
            found.append((x - 1, y))
        return tuple(found)


class DartHoles(NamedTuple):
    """The cell in which a panel's darts leave the wall, and the direction in which they fly."""

    cell: Cell
    direction: Cell


def steps_from(
    start: Cell, neighbours: Callable[[Cell], Iterable[Cell]], limit: int | None = None
) -> dict[Cell, int]:
    """Count the steps to every cell that can be reached. The nearest cells come first."""
    steps, queue = {start: 0}, [start]
    for cell in queue:
        if steps[cell] == limit:
            break
        for other in neighbours(cell):
            if other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


class Layout:
    """What follows from a floor's walls. It is worked out once, because every tick needs it."""

    def __init__(self, floor: Floor) -> None:
        self.floor = floor
        self.neighbours = {cell: floor.neighbours(cell) for cell in floor.cells()}
        self.grounds = {cell: floor.ground(cell) for cell in self.neighbours}
        self.steps = steps_from(floor.start, self.neighbours.__getitem__)
        self._corridor_ends: dict[tuple[Cell, Cell], DartHoles] = {}
        self.dart_holes = {
            cell: self._dart_holes(cell) for cell in self.steps if self.grounds[cell] in PANELS
        }

    def sees(self, start: Point, end: Point, shut: Callable[[Cell], bool] | None = None) -> bool:
        """Follow a straight line cell by cell, and say whether it meets no wall or shut cell."""
        cell, goal = cell_of(start), cell_of(end)
        run, rise = abs(end[0] - start[0]), abs(end[1] - start[1])
        while cell != goal:
            x, y = cell
            next_x, edge_x = (x + 1, x + 1) if end[0] > start[0] else (x - 1, x)
            next_y, edge_y = (y + 1, y + 1) if end[1] > start[1] else (y - 1, y)
            # The line leaves the cell by the edge that it reaches first.
            is_x_first = abs(edge_x * CELL - start[0]) * rise < abs(edge_y * CELL - start[1]) * run
            entered = (next_x, y) if y == goal[1] or (x != goal[0] and is_x_first) else (x, next_y)
            if entered not in self.neighbours[cell] or (shut and shut(entered)):
                return False
            cell = entered
        return True

    def view_from(self, cell: Cell, depth: int) -> Iterable[Cell]:
        """Return the cells whose middles can be seen from the middle of this one."""
        eye = middle_of(cell)

        def in_sight(seen: Cell) -> list[Cell]:
            return [other for other in self.neighbours[seen] if self.sees(eye, middle_of(other))]

        return steps_from(cell, in_sight, depth)

    def _dart_holes(self, panel: Cell) -> DartHoles:
        """Take the longer corridor through the panel, and its end farther from the start."""
        corridors = [
            (self._corridor_end(panel, (dx, dy)), self._corridor_end(panel, (-dx, -dy)))
            for dx, dy in ((1, 0), (0, 1))
        ]
        longer = max(corridors, key=lambda ends: sum(ends[0].cell) - sum(ends[1].cell))
        return max(longer, key=lambda end: self.steps[end.cell])

    def _corridor_end(self, cell: Cell, direction: Cell) -> DartHoles:
        """Remember the end for every cell passed, or a long row of panels would be slow to load."""
        known, (dx, dy), passed = self._corridor_ends, direction, [cell]
        while (cell, direction) not in known:
            ahead = cell[0] + dx, cell[1] + dy
            if ahead in self.neighbours[cell]:
                cell = ahead
                passed.append(cell)
            else:
                known[cell, direction] = DartHoles(cell, (-dx, -dy))
        known.update({(other, direction): known[cell, direction] for other in passed})
        return known[cell, direction]
