"""The stone of a cell, which never moves: floor, walls, pillars, ceiling and rubble."""

from game.engine.records import Cell
from game.ui.graphics.atlas import Atlas
from game.ui.graphics.sprites import sprite_image
from game.ui.tower.scene.lighting import SIDES, Plan, Side, beyond, by_wall
from game.ui.tower.scene.looks import TIER
from game.ui.tower.scene.mesh import NO_WASH, WHOLE, Art, Mesh, Part, Stone
from game.ui.tower.scene.space import SIDE, centre_of, scatter

TEXELS = 64  # to a unit
PILLAR = 0.125  # how far one stands out from the corner
# Stone repeats from half a sprite in, so a whole one lies in the middle, where features go.
TILED: Part = (0.5, 0.5, 2.5, 2.5)
PLATES = {"panel": "floor_panel", "hidden_panel": "floor_panel_hidden"}
GLOWS = {"wall_darts": 0.25, "wall_nave_feature": 0.2}
HEAPS = 9
FACE = 0.003  # from the middle of a wall, or its two faces would show through each other
SPIKE_PLATES = 3  # each way: with two, the middle of the cell would look safe


def hang(
    mesh: Mesh,
    art: Art,
    cell: Cell,
    side: Side,
    top: float,
    size: tuple[float, float],
    part: Part = WHOLE,
    *,
    gap: float = 0,
    glow: float = 0,
    wash: bytes = NO_WASH,
) -> None:
    """A picture in the middle of a cell's side, `gap` in front of it."""
    x, y, z = by_wall(cell, side, gap, top)
    across = -side[1] * size[0], side[0] * size[0], 0.0
    corner = x - across[0] / 2, y - across[1] / 2, z
    mesh.quad(art, corner, across, (0, 0, -size[1]), part, glow=glow, wash=wash)


class Masonry:
    def __init__(self, atlas: Atlas, plan: Plan) -> None:
        self._atlas, self._plan, self._look = atlas, plan, plan.look
        self._built: dict[tuple[Cell, bool], Stone] = {}
        self._cleared_at = atlas.cleared_at

    def of(self, cell: Cell) -> Stone:
        if self._cleared_at != self._atlas.cleared_at:  # stone remembers its slots
            self._cleared_at, self._built = self._atlas.cleared_at, {}
        key = cell, self._plan.is_cracking(cell)  # cracks give light
        if key not in self._built:
            mesh, cut_out = Mesh(self._atlas), Mesh(self._atlas)
            mesh.lamps = cut_out.lamps = self._plan.lamps(cell)
            self._pillars(mesh, cell)
            for side in SIDES:
                if self._plan.is_walled(cell, side):
                    self._wall(mesh, cut_out, cell, side)
            self._ground(mesh, cut_out, cell)
            mesh.flat("ceiling", centre_of(cell), self._look.height, SIDE, TILED)
            self._built[key] = Stone(bytes(mesh.data), bytes(cut_out.data))
        return self._built[key]

    def _ground(self, mesh: Mesh, cut_out: Mesh, cell: Cell) -> None:
        ground, (x, y) = self._plan.layout.grounds[cell], centre_of(cell)
        if ground == "spikes":
            mesh.flat("floor_spikes", (x, y), 0, SIDE, (0, 0, SPIKE_PLATES, SPIKE_PLATES))
            return
        if ground in PLATES:
            cut_out.flat(PLATES[ground], (x, y), 0.004, 1, glow=0.25 if ground == "panel" else 0)
        elif ground == "rubble":
            for heap in range(HEAPS):
                east, south, size = (scatter(*cell, heap, n) for n in range(3))
                foot = x + (heap % 3 + east / 2 - 1.25) * 0.5, y + (heap // 3 + south - 1.5) / 2, 0
                part = WHOLE if east < 0.5 else (1, 0, 0, 1)
                cut_out.billboard("rubble", foot, 0.26 + size**2 * 0.34, part, glow=0.12)
        mesh.flat("floor", (x, y), 0, SIDE, TILED)

    def _wall(self, mesh: Mesh, cut_out: Mesh, cell: Cell, side: Side) -> None:
        for tier in range(self._look.tiers):
            base = tier * TIER
            if feature := self._feature(cell, side, tier):
                wide, high = (length / TEXELS for length in sprite_image(feature).size)
                if wide < 1:  # cloth, which hangs from the frieze
                    hang(
                        cut_out, feature, cell, side, base + 1.12, (wide, high), gap=0.02, glow=0.1
                    )
                else:
                    glow = GLOWS.get(feature, 0)
                    hang(cut_out, feature, cell, side, base + 1, (wide, high), gap=0.007, glow=glow)
            hang(mesh, self._look.wall, cell, side, base + 1, (SIDE, 1), (0.5, 0, 2.5, 1), gap=FACE)
            hang(mesh, "frieze", cell, side, base + TIER, (SIDE, TIER - 1), (0, 0, 2, 1), gap=FACE)

    def _feature(self, cell: Cell, side: Side, tier: int) -> str | None:
        if tier == 0 and self._plan.has_dart_holes(cell, side):
            return None if cell == self._plan.exit and side in self._plan.stairs else "wall_darts"
        if tier == 0 and (cell == self._plan.exit or self._plan.torch(cell) == side):
            return None
        roll = scatter(*cell, *side, tier)
        for feature, share in self._look.features.items():
            if (roll := roll - share) < 0:
                return feature
        return None

    def _pillars(self, mesh: Mesh, cell: Cell) -> None:
        """The quarter of each that stands in this cell, and so takes this cell's light."""
        walled, (x, y), height = self._plan.is_walled, centre_of(cell), self._look.height
        part = (0, 0, 0.5, self._look.tiers)
        for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
            far = beyond(cell, (dx, dy))
            edges = ((cell, (dx, 0)), (cell, (0, dy)), (far, (-dx, 0)), (far, (0, -dy)))
            if any(walled(*edge) for edge in edges):
                corner = x + dx * (1 - PILLAR), y + dy * (1 - PILLAR), height
                for across in ((dx * PILLAR, 0.0, 0.0), (0.0, dy * PILLAR, 0.0)):
                    mesh.quad("tower_pillar", corner, across, (0, 0, -height), part)
