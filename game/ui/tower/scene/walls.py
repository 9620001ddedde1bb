"""Draws the parts of a cell that never move: its floor, walls, pillars, ceiling and rubble."""

from game.engine.records import Cell
from game.ui.graphics.atlas import Atlas
from game.ui.graphics.sprites import sprite_image
from game.ui.tower.scene.lighting import FloorPlan
from game.ui.tower.scene.looks import TIER
from game.ui.tower.scene.mesh import PLAIN, WHOLE, Mesh, Paint, Part
from game.ui.tower.scene.renderer import Frame
from game.ui.tower.scene.space import CELL_SIZE, SIDES, Side, beyond, by_wall, centre_of, noise

TEXELS_A_UNIT = 64
PILLAR = 0.125  # A pillar stands out this far from its corner.
# Stone repeats from the middle of its sprite, so that one whole copy lies where features hang.
TILED: Part = (0.5, 0.5, 2.5, 2.5)
WALL_GAP = 0.003  # Without this gap, the two faces of a wall would show through each other.
SPIKE_PLATES = 3  # A cell has this many each way. With two, its middle would look safe.


class Walls:
    """Builds the quads of each cell once, and copies them into every frame."""

    def __init__(self, atlas: Atlas, plan: FloorPlan) -> None:
        self._atlas, self._plan, self._look = atlas, plan, plan.look
        self._built: dict[tuple[Cell, bool], tuple[Mesh, Mesh]] = {}
        self._cleared_at = atlas.cleared_at

    def draw(self, frame: Frame, cells: list[Cell]) -> None:
        if self._cleared_at != self._atlas.cleared_at:  # The quads hold slots that are now gone.
            self._cleared_at, self._built = self._atlas.cleared_at, {}
        (x, y, _), (right_x, right_y, _) = frame.camera.at, frame.camera.right
        # Looking up or down brings cells behind the camera into view.
        farthest_behind = CELL_SIZE * (0.75 + 2 * abs(frame.camera.ahead[2]))
        for cell in cells:
            cell_x, cell_y = centre_of(cell)
            if (cell_x - x) * right_y - (cell_y - y) * right_x > -farthest_behind:
                key = cell, self._plan.is_cracked(cell)  # Cracks give light.
                if key not in self._built:
                    self._built[key] = self._build(cell)
                stone, details = self._built[key]
                frame.walls.data += stone.data
                frame.solid.data += details.data

    def _build(self, cell: Cell) -> tuple[Mesh, Mesh]:
        stone, details = Mesh(self._atlas), Mesh(self._atlas)
        stone.lamps = details.lamps = self._plan.lamps(cell)
        self._add_pillars(stone, cell)
        for side in SIDES:
            if self._plan.has_wall(cell, side):
                self._add_wall(stone, details, cell, side)
        self._add_ground(stone, details, cell)
        stone.flat("ceiling", (*centre_of(cell), self._look.height), CELL_SIZE, part=TILED)
        return stone, details

    def _add_ground(self, stone: Mesh, details: Mesh, cell: Cell) -> None:
        ground, (x, y), art = self._plan.layout.grounds[cell], centre_of(cell), self._plan.art
        if ground == "spikes":
            plates = 0, 0, SPIKE_PLATES, SPIKE_PLATES
            stone.flat("floor_spikes", (x, y, 0), CELL_SIZE, part=plates)
            return
        stone.flat("floor", (x, y, 0), CELL_SIZE, part=TILED)
        if plate := art.floor_plates.get(ground):
            details.flat(plate, (x, y, 0.004), 1, Paint(art.glows.get(plate, 0)))
        elif ground == "rubble":
            for heap in range(9):
                east, south, size = (noise(*cell, heap, n) for n in range(3))
                foot = x + (heap % 3 + east / 2 - 1.25) * 0.5, y + (heap // 3 + south - 1.5) / 2, 0
                part = WHOLE if east < 0.5 else (1, 0, 0, 1)
                details.billboard("rubble", foot, 0.26 + size**2 * 0.34, Paint(0.12), part)

    def _add_wall(self, stone: Mesh, details: Mesh, cell: Cell, side: Side) -> None:
        for tier in range(self._look.tiers):
            base = tier * TIER
            if feature := self._feature(cell, side, tier):
                width, height = (texels / TEXELS_A_UNIT for texels in sprite_image(feature).size)
                if width < 1:  # A narrow feature is a cloth, which hangs from the frieze.
                    top, glow = by_wall(cell, side, 0.02, base + 1.12), 0.1
                else:
                    top = by_wall(cell, side, 0.007, base + 1)
                    glow = self._plan.art.glows.get(feature, 0)
                details.hang(feature, top, side, (width, height), Paint(glow))
            top = by_wall(cell, side, WALL_GAP, base + 1)
            stone.hang(self._look.wall, top, side, (CELL_SIZE, 1), PLAIN, (0.5, 0, 2.5, 1))
            top = by_wall(cell, side, WALL_GAP, base + TIER)
            stone.hang("frieze", top, side, (CELL_SIZE, TIER - 1), PLAIN, (0, 0, 2, 1))

    def _feature(self, cell: Cell, side: Side, tier: int) -> str | None:
        """Choose the sprite that hangs in the middle of a wall, if there is one."""
        plan = self._plan
        if tier == 0 and (cell, side) in plan.dart_walls:
            return None if cell == plan.exit and side in plan.stair_sides else "wall_darts"
        if tier == 0 and (cell == plan.exit or plan.torch(cell) == side):
            return None
        roll = noise(*cell, *side, tier)
        for feature, share in self._look.features.items():
            if (roll := roll - share) < 0:
                return feature
        return None

    def _add_pillars(self, stone: Mesh, cell: Cell) -> None:
        """Add only the quarter of each pillar that stands in this cell, and takes its light."""
        (x, y), height, part = centre_of(cell), self._look.height, (0, 0, 0.5, self._look.tiers)
        for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
            far = beyond(cell, (dx, dy))
            edges = ((cell, (dx, 0)), (cell, (0, dy)), (far, (-dx, 0)), (far, (0, -dy)))
            if any(self._plan.has_wall(*edge) for edge in edges):
                corner = x + dx * (1 - PILLAR), y + dy * (1 - PILLAR), height
                for across in ((dx * PILLAR, 0.0, 0.0), (0.0, dy * PILLAR, 0.0)):
                    stone.quad("tower_pillar", corner, across, (0, 0, -height), part=part)
