"""A map as it looks: the ground under each cell, and the scenery that stands on it."""

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from game.engine.grid import beside
from game.engine.overworld.region import Region
from game.engine.overworld.rules import Rules
from game.engine.records import Cell
from game.ui.land.scatter import PERIOD, TILE, WALL_VARIANTS, spot_hash
from game.ui.land.trails import lay_trails

if TYPE_CHECKING:
    from game.maps.tiled.art import MapArt

Chunk = tuple[int, int]
LIFT = 4  # figures stand this far above their cell's lower edge
TALL = (*("tree_gold", "tree_green") * 3, "pillar", "tree_dead")


class Prop(NamedTuple):
    sprite: str
    cell: Cell
    kind: str  # "wall", "tall", "grace" or "gust"

    @property
    def foot(self) -> tuple[int, int]:
        """Its bottom centre, in art pixels."""
        rise = {"wall": 0, "tall": 22}.get(self.kind, LIFT)
        return self.cell[0] * TILE + TILE // 2, (self.cell[1] + 1) * TILE - rise


class Land:
    def __init__(self, region: Region, rules: Rules, art: "MapArt | None" = None) -> None:
        self.art = art
        self.region = region
        self.ground_ids = {ground.glyph: ground.id for ground in rules.grounds.values()}
        self.props = lru_cache(maxsize=256)(self._props)

    def ground_at(self, cell: Cell) -> str:
        """The ground's id, or an empty string off the map."""
        return self.ground_ids.get(self.region.glyph_at(cell), "")

    def wears_game_art(self, cell: Cell) -> bool:
        """False where the map has a picture of its own."""
        return self.art is None or (bool(self.ground_at(cell)) and self.art.needs_game_art(cell))

    @cached_property
    def trails(self) -> set[Cell]:
        return set() if self.art else lay_trails(self.region.start, self.ground_at)

    def _props(self, chunk: Chunk) -> list[Prop]:
        found = []
        for cell in cells_of(chunk):
            match self.ground_at(cell):
                case "wall" if self.wears_game_art(cell):
                    found += self._wall(cell)
                case "grace":
                    found.append(Prop("grace", cell, "grace"))
                case "gust_of_wind" if self.wears_game_art(cell):
                    found.append(Prop("gust", cell, "gust"))
        return found

    def _wall(self, cell: Cell) -> list[Prop]:
        (x, y), (columns, rows) = cell, WALL_VARIANTS
        sides = [self.ground_at(side) == "wall" for side in beside(cell)]
        joined = sum(1 << bit for bit, is_wall in enumerate(sides) if is_wall)
        props = [Prop(f"wall_{joined}_{x % columns}_{y % rows}", cell, "wall")]
        # Trees root only in walls, at ends and corners, so they never promise cover falsely.
        straight = (sides[0] and sides[2]) or (sides[1] and sides[3])
        # Its crown would hide ground that matters, or the line of a narrow way.
        crown = [(x + dx, y - up) for dx in (-1, 0, 1) for up in (1, 2, 3)]
        hides = any(self.ground_at(other) not in ("dirt", "wall", "") for other in crown)
        hides |= any(self.ground_at((left, top - 1)) == "wall" for left, top in crown)
        roll = spot_hash(x, y, 2)
        if not (straight or hides) and roll % 3:
            props.append(Prop(TALL[(roll >> 8) % len(TALL)], cell, "tall"))
        return props


def cells_of(chunk: Chunk, margin: int = 0) -> list[Cell]:
    """In reading order."""
    left, top = chunk[0] * PERIOD, chunk[1] * PERIOD
    span = range(-margin, PERIOD + margin)
    return [(left + dx, top + dy) for dy in span for dx in span]
