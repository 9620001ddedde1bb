"""Where a floor's torches hang, what they light, and which cells can be seen from which.

All of it is worked out near the hero when first needed, so a floor's size costs nothing.
"""

from game.engine.records import Cell
from game.engine.tower.floor import steps_from
from game.engine.tower.world import TowerWorld
from game.ui.tower.scene.looks import Look
from game.ui.tower.scene.mesh import EMBER, STAIR, TORCH, Lamp, pack_lamps
from game.ui.tower.scene.painter import DEPTH
from game.ui.tower.scene.space import Vec, centre_of, scatter

Side = tuple[int, int]  # the way from a cell's middle to one of its edges
SIDES: tuple[Side, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))
OVERHEAD: Side = (0, 0)  # where a chandelier hangs, in the open part of a tall hall
FLAME_HEIGHT = 0.86


def beyond(cell: Cell, side: Side) -> Cell:
    return cell[0] + side[0], cell[1] + side[1]


def by_wall(cell: Cell, side: Side, gap: float, z: float) -> Vec:
    """A point in front of the middle of a wall."""
    x, y = centre_of(cell)
    return x + side[0] * (1 - gap), y + side[1] * (1 - gap), z


class Plan:
    def __init__(self, world: TowerWorld, look: Look) -> None:
        self.world, self.layout, self.look = world, world.layout, look
        self.exit = world.floor.exit
        self._stair_lit = set(self.layout.view_from(self.exit, 2))
        self._dart_holes = {
            (cell, (-dx, -dy)) for cell, (dx, dy) in self.layout.dart_holes.values()
        }
        self.stairs = self._stair_sides()
        self.stair_mouths = [
            (cell, (way[0] - cell[0], way[1] - cell[1]))
            for cell in filter(self._is_doorway, self._stair_lit)
            for way in self.layout.neighbours[cell]
            if len(self.layout.neighbours[way]) == len(SIDES)
        ]  # where a passage to the stair opens on a hall
        self._torches: dict[Cell, Side | None] = {}
        self._lamps: dict[tuple[Cell, bool], bytes] = {}

    def is_walled(self, cell: Cell, side: Side) -> bool:
        return beyond(cell, side) not in self.layout.neighbours.get(cell, ())

    def has_dart_holes(self, cell: Cell, side: Side) -> bool:
        return (cell, side) in self._dart_holes

    def torch(self, cell: Cell) -> Side | None:
        """Most keep to a chequer, which spaces them out."""
        if cell not in self._torches:
            walls = [s for s in SIDES if self.is_walled(cell, s)]
            walls = [side for side in walls if not self.has_dart_holes(cell, side)]
            favoured = (sum(cell) + sum(self.world.floor.start)) % 2
            chance = self.look.torches * (1 if favoured else 0.45)
            if self._is_doorway(cell):
                chance = 1
            lit = walls and cell != self.exit and scatter(*cell, 1) < chance
            self._torches[cell] = walls[int(scatter(*cell, 2) * len(walls))] if lit else None
            if not walls and self.look.tiers > 1 and not cell[0] % 2 and cell[1] % 2:
                self._torches[cell] = OVERHEAD
        return self._torches[cell]

    def is_cracking(self, cell: Cell) -> bool:
        return self.world.ceiling.age(cell) is not None

    def lamps(self, cell: Cell) -> bytes:
        """A torch reaches its own cell and those open to it, so no light passes a wall."""
        key = cell, self.is_cracking(cell)
        if key not in self._lamps:
            lamps: list[Lamp] = []
            if cell in self._stair_lit:
                side = self.stairs[0] if self.stairs else (0, 0)
                lamps.append((*by_wall(self.exit, side, 0.6, 0.6), STAIR))
            if key[1]:
                lamps.append((*centre_of(cell), self.look.height - 0.3, EMBER))
            for near in (cell, *self.layout.neighbours.get(cell, ())):
                if (wall := self.torch(near)) == OVERHEAD:
                    lamps.append((*centre_of(near), 1.15, TORCH))
                elif wall:
                    lamps.append((*by_wall(near, wall, 0.16, FLAME_HEIGHT), TORCH))
            self._lamps[key] = pack_lamps(lamps)
        return self._lamps[key]

    def cells_in_view(self, origin: Cell) -> list[Cell]:
        """Nearest first. A line of sight never turns back, so nor does this search."""

        def away(cell: Cell) -> int:
            return (cell[0] - origin[0]) ** 2 + (cell[1] - origin[1]) ** 2

        def onward(cell: Cell) -> list[Cell]:
            if cell != origin and self.world.ceiling.has_fallen(cell):
                return []
            limit = (DEPTH + 1) ** 2
            return [way for way in self.layout.neighbours[cell] if away(cell) < away(way) < limit]

        return list(steps_from(origin, onward))

    def _is_doorway(self, cell: Cell) -> bool:
        """Into a boss's hall or out of it. Unlit, it would be a mere gap in so large a room."""
        ways = self.layout.neighbours.get(cell, ())
        in_line = len(ways) == 2 and any(a == b for a, b in zip(*ways, strict=True))
        return in_line and self.layout.grounds[cell] == "hall"

    def _stair_sides(self) -> list[Side]:
        """The exit's walls that face a way in, or else all that it has."""
        walls = [side for side in SIDES if self.is_walled(self.exit, side)]
        return [(x, y) for x, y in walls if (-x, -y) not in walls] or walls
