"""Builds a tower floor step by step: passages, rooms, items, monsters and traps."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Literal

from game.engine.dice import Dice
from game.engine.grid import around, beside, steps_between
from game.engine.records import Cell
from game.engine.tower.floor import (
    EAST_WALL,
    GROUNDS,
    NORTH_WALL,
    Floor,
    Ground,
    MonsterSpawn,
    Pickup,
    Weight,
    steps_from,
)
from game.engine.tower.rules import ITEMS, Item, Pace

Trap = Literal["rubble", "spikes", "panel", "hidden_panel", "swing", "roll"]

CONTINUE_PERCENT = 60  # This many steps of digging go on from the last one, and the rest branch.
STRAIGHT_PERCENT = 55
CELLS_PER_ROOM = 40
SWING_PERIOD, ROLL_PERIOD = 200, 260
MIN_STEPS_TO_MONSTER = 4  # No monster stands nearer to the start.


class FloorBuilder:
    """Holds a square floor that begins as solid rock. Nothing is placed on a `reserved` cell."""

    def __init__(self, side: int, start: Cell, dice: Dice) -> None:
        self.side, self.dice = side, dice
        self.start = self.exit = start
        self.ways: dict[Cell, list[Cell]] = {start: []}  # Each dug cell has its open neighbours.
        self.reserved: set[Cell] = set()
        self.room_centres: list[Cell] = []
        self.grounds: dict[Cell, Ground] = {}
        self.pickups: list[Pickup] = []
        self.spawns: list[MonsterSpawn] = []
        self.weights: list[Weight] = []

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.side and 0 <= cell[1] < self.side

    def connect(self, *cells: Cell) -> None:
        """Open a passage from each cell to the next."""
        for one, other in pairwise(cells):
            if other not in self.ways.setdefault(one, []):
                self.ways[one].append(other)
                self.ways.setdefault(other, []).append(one)

    def open_room(self, room: Sequence[Cell]) -> None:
        for cell in room:
            for neighbour in beside(cell):
                if neighbour in room:
                    self.connect(cell, neighbour)

    def dig_maze(self, entrance: Cell) -> None:
        """Grow branching passages from a cell into all the solid rock that they can reach."""
        active, dice = [entrance], self.dice
        while active:
            cell = active[-1] if dice.chance(CONTINUE_PERCENT) else dice.pick(active)
            solid = [each for each in beside(cell) if self.contains(each) and each not in self.ways]
            if not solid:
                active.remove(cell)
                continue
            behind = self.ways[cell][0] if self.ways[cell] else cell
            ahead = 2 * cell[0] - behind[0], 2 * cell[1] - behind[1]
            goes_straight = ahead in solid and dice.chance(STRAIGHT_PERCENT)
            active.append(ahead if goes_straight else dice.pick(solid))
            self.connect(cell, active[-1])

    def add_rooms(self) -> None:
        """Open rooms of three by three cells, which also gives the maze its loops."""
        for cell in self._shuffled(self.ways):
            room = (cell, *around(cell))
            is_free = all(each in self.ways and each not in self.reserved for each in room)
            if is_free and all(steps_between(cell, other) > 3 for other in self.room_centres):
                self.open_room(room)
                self.room_centres.append(cell)
                if len(self.room_centres) * CELLS_PER_ROOM >= len(self.ways):
                    break

    def add_items(self, count: int) -> None:
        dead_ends = (cell for cell, ways in self.ways.items() if len(ways) == 1)
        for cell in self._shuffled(end for end in dead_ends if end not in self.reserved)[:count]:
            self.pickups.append(Pickup(self.dice.pick(ITEMS), cell))
            self.reserved.add(cell)

    def add_monsters(self, kinds: Sequence[str], rank: int) -> None:
        """Try rooms, then cells by items, then any cell, but always leave a way to the exit."""
        by_items = [self.ways[pickup.cell][0] for pickup in self.pickups]
        candidates = iter([*self.room_centres, *by_items, *self._shuffled(self.ways)])
        guarded: set[Cell] = set()
        for kind in kinds:
            for cell in candidates:
                if cell in self.reserved or steps_between(cell, self.start) < MIN_STEPS_TO_MONSTER:
                    continue
                reach = {cell, *self.ways[cell]}
                if self._can_exit_avoiding(guarded | reach):
                    guarded |= reach
                    self.reserved.add(cell)
                    self.spawns.append(MonsterSpawn(kind, cell, rank))
                    break

    def add_traps(self, kinds: Sequence[Trap], count: int) -> None:
        """Put traps in straight corridors, between safe cells. A weight rolls along a room."""
        corridors = iter(self._shuffled(filter(self._is_straight_corridor, self.ways)))
        rooms = iter(self.room_centres)
        for _ in range(count):
            kind = self.dice.pick(kinds)
            if kind == "roll":
                if room := next(rooms, None):
                    corner = room[0] - 1, room[1] + self.dice.pick((-1, 1))
                    self.weights.append(Weight("roll", corner, "x", ROLL_PERIOD, cells=2))
                continue
            free = (at for at in corridors if self.reserved.isdisjoint((at, *self.ways[at])))
            if (cell := next(free, None)) is None:
                return
            self.reserved.add(cell)
            if kind == "swing":
                across: Literal["x", "y"] = "x" if self.ways[cell][0][0] == cell[0] else "y"
                ahead = self.dice.below(SWING_PERIOD)
                self.weights.append(Weight(kind, cell, across, SWING_PERIOD, ahead=ahead))
            else:
                self.grounds[cell] = kind

    def build(self, name: str, pace: Pace, needs: tuple[Item, ...] = ()) -> Floor:
        rows = [[(x, y) for x in range(self.side)] for y in range(self.side)]
        return Floor(
            name=name,
            walls=tuple("".join(map(self._wall_digit, row)) for row in rows),
            grounds=tuple("".join(map(self._ground_digit, row)) for row in rows),
            start=self.start,
            exit=self.exit,
            pace=pace,
            pickups=tuple(self.pickups),
            spawns=tuple(self.spawns),
            weights=tuple(self.weights),
            needs=needs,
        )

    def _wall_digit(self, cell: Cell) -> str:
        (x, y), ways = cell, self.ways.get(cell, [])
        north = 0 if (x, y - 1) in ways else NORTH_WALL
        east = 0 if (x + 1, y) in ways else EAST_WALL
        return str(north + east)

    def _ground_digit(self, cell: Cell) -> str:
        return str(GROUNDS.index(self.grounds.get(cell, "plain")))

    def _can_exit_avoiding(self, cells: set[Cell]) -> bool:
        def open_ways(cell: Cell) -> list[Cell]:
            return [way for way in self.ways[cell] if way not in cells]

        return self.exit in steps_from(self.start, open_ways)

    def _is_straight_corridor(self, cell: Cell) -> bool:
        ways = self.ways[cell]
        return len(ways) == 2 and (ways[0][0] == ways[1][0] or ways[0][1] == ways[1][1])

    def _shuffled(self, cells: Iterable[Cell]) -> list[Cell]:
        return sorted(cells, key=lambda _: self.dice.below(1 << 30))
