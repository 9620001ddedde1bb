"""Decides where a floor's torches and stair are drawn, and which lamps light each cell."""

from game.engine.records import Cell
from game.engine.tower.geometry import towards
from game.engine.tower.world import TowerWorld
from game.ui.tower.scene.looks import Art, FloorLook
from game.ui.tower.scene.mesh import EMBER, STAIR, TORCH, Lamp, pack_lamps
from game.ui.tower.scene.space import SIDES, Side, beyond, by_wall, centre_of, noise

CENTRE: Side = (0, 0)  # A chandelier hangs here, in the open part of a tall hall.
FLAME_HEIGHT = 0.86


class FloorPlan:
    """The fixed parts of one floor. A cell is worked out when first seen, so size costs nothing."""

    def __init__(self, world: TowerWorld, look: FloorLook, art: Art) -> None:
        self.world, self.layout, self.look, self.art = world, world.layout, look, art
        self.exit = world.floor.exit
        holes = self.layout.dart_holes.values()
        self.dart_walls = {(cell, (-dx, -dy)) for cell, (dx, dy) in holes}
        # The stair is on each wall of the exit that faces a way in, or else on all its walls.
        walls = [side for side in SIDES if self.has_wall(self.exit, side)]
        self.stair_sides = [(x, y) for x, y in walls if (-x, -y) not in walls] or walls
        self.stair_side = next(iter(self.stair_sides), CENTRE)
        self._lit_by_stair = set(self.layout.view_from(self.exit, 2))
        # Its light also shines out wherever a passage to it opens on a hall.
        self.stair_doorways = [
            (cell, towards(cell, other))
            for cell in filter(self._is_doorway, self._lit_by_stair)
            for other in self.layout.neighbours[cell]
            if len(self.layout.neighbours[other]) == len(SIDES)
        ]
        self._torches: dict[Cell, Side | None] = {}
        self._lamps: dict[tuple[Cell, bool], bytes] = {}

    def has_wall(self, cell: Cell, side: Side) -> bool:
        return beyond(cell, side) not in self.layout.neighbours.get(cell, ())

    def is_cracked(self, cell: Cell) -> bool:
        return self.world.ceiling.age(cell) is not None

    def torch(self, cell: Cell) -> Side | None:
        if cell not in self._torches:
            self._torches[cell] = self._place_torch(cell)
        return self._torches[cell]

    def lamps(self, cell: Cell) -> bytes:
        """A torch lights its own cell and those that open on it, so no light passes a wall."""
        key = cell, self.is_cracked(cell)
        if key not in self._lamps:
            lamps: list[Lamp] = []
            if cell in self._lit_by_stair:
                lamps.append((*by_wall(self.exit, self.stair_side, 0.6, 0.6), STAIR))
            if self.is_cracked(cell):
                lamps.append((*centre_of(cell), self.look.height - 0.3, EMBER))
            for near in (cell, *self.layout.neighbours.get(cell, ())):
                if side := self.torch(near):
                    height = 1.15 if side == CENTRE else FLAME_HEIGHT
                    lamps.append((*by_wall(near, side, 0.16, height), TORCH))
            self._lamps[key] = pack_lamps(lamps)
        return self._lamps[key]

    def _place_torch(self, cell: Cell) -> Side | None:
        """Most torches are on every other cell, as on a chessboard, which spaces them out."""
        walls = [side for side in SIDES if self.has_wall(cell, side)]
        walls = [side for side in walls if (cell, side) not in self.dart_walls]
        if not walls:
            return CENTRE if self.look.tiers > 1 and (cell[0] % 2, cell[1] % 2) == (0, 1) else None
        is_preferred = (sum(cell) + sum(self.world.floor.start)) % 2
        chance = self.look.torches * (1 if is_preferred else 0.45)
        if cell != self.exit and (self._is_doorway(cell) or noise(*cell, 1) < chance):
            return walls[int(noise(*cell, 2) * len(walls))]
        return None

    def _is_doorway(self, cell: Cell) -> bool:
        """A doorway of a boss's hall needs light, or it would be lost in so large a room."""
        others = self.layout.neighbours.get(cell, ())
        is_straight = len(others) == 2 and any(a == b for a, b in zip(*others, strict=True))
        return is_straight and self.layout.grounds[cell] == "hall"
