"""A checked floor: all that the engine knows of a .maze file."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine.records import Amount, Cell, Record, Small
from game.engine.tower.rules import Item, MonsterId, Pace

Ground = Literal["plain", "rubble", "hall", "spikes", "panel", "hidden_panel"]
GROUNDS: tuple[Ground, ...] = ("plain", "rubble", "hall", "spikes", "panel", "hidden_panel")
PANELS: tuple[Ground, ...] = ("panel", "hidden_panel")
NORTH_WALL, EAST_WALL = 1, 2


class Pickup(Record, frozen=True):
    item: Item
    cell: Cell


class Lair(Record, frozen=True):
    """Where a monster waits. Each rank makes it stronger."""

    kind: MonsterId
    cell: Cell
    rank: Amount = 0


class Weight(Record, frozen=True):
    """X3: it swings across one cell, or rolls from that cell to another and back."""

    kind: Literal["swing", "roll"]
    cell: Cell
    along: Literal["x", "y"]
    period: Annotated[int, Meta(ge=30, le=10**6)]  # there and back
    cells: Small = 0  # how far it rolls, east or south
    ahead: Amount = 0  # ticks into its period when the floor begins


class Floor(Record, frozen=True):
    name: Annotated[
        str, Meta(max_length=200)
    ]  # a key under `floor` in the wording, or else a name to show as it is
    walls: tuple[str, ...]  # a digit a cell: NORTH_WALL plus EAST_WALL
    grounds: tuple[str, ...]  # a digit a cell: its place in GROUNDS
    start: Cell
    exit: Cell
    pace: Pace
    pickups: tuple[Pickup, ...] = ()
    lairs: tuple[Lair, ...] = ()
    weights: tuple[Weight, ...] = ()
    needs: tuple[Item, ...] = ()  # P6: what the peaceful way cannot do without

    @property
    def width(self) -> int:
        return len(self.walls[0])

    @property
    def height(self) -> int:
        return len(self.walls)

    def cells(self) -> list[Cell]:
        """In reading order."""
        return [(x, y) for y in range(self.height) for x in range(self.width)]

    def ground(self, cell: Cell) -> Ground:
        return GROUNDS[int(self.grounds[cell[1]][cell[0]])]

    def ways_from(self, cell: Cell) -> tuple[Cell, ...]:
        """The neighbours with no wall between, clockwise from north."""
        x, y = cell
        rows = self.walls
        ways = []
        if y > 0 and not int(rows[y][x]) & NORTH_WALL:
            ways.append((x, y - 1))
        if x + 1 < len(rows[0]) and not int(rows[y][x]) & EAST_WALL:
            ways.append((x + 1, y))
        if y + 1 < len(rows) and not int(rows[y + 1][x]) & NORTH_WALL:
            ways.append((x, y + 1))
        if x > 0 and not int(rows[y][x - 1]) & EAST_WALL:
            ways.append((x - 1, y))
        return tuple(ways)
