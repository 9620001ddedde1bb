"""A map as it looks: the ground under each cell, and the scenery that stands on it."""

from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from game.content.content import Content
from game.engine.grid import around, beside
from game.engine.overworld.map import Map
from game.engine.overworld.rules import Rules
from game.engine.records import Cell
from game.maps.tiled.art import MapArt, Pixels
from game.ui.graphics.geometry import cell_hash
from game.ui.terrain.biome import CLASSIC, biomes_in
from game.ui.terrain.sizes import BIOME_WALL_VARIANTS, MASS_VARIANTS, PERIOD, TILE, WALL_VARIANTS
from game.ui.terrain.trails import lay_trails

Chunk = tuple[int, int]
# A "tall" prop is a pillar on a wall, a "lone" one is a tree, and a "loop" has four frames.
# A "cover" or a wall's "coping" is part of the ground, painted again over a figure's legs.
Kind = Literal["wall", "tall", "lone", "grace", "gust", "loop", "cover", "coping"]
LIFT = 4  # figures stand this far above their cell's lower edge
PILLAR_EVERY = 6  # of the ends and corners of walls that have room for one
CLASSIC_GROUNDS = ("dirt", "wall", "floor", "grace", "graveyard", "gust_of_wind", "puddle")
MASSES = ("tree", "crag")
GAPS = ("cliff", "deep_water", "mire", "puddle", "crab_pool")  # what a bridge may cross
LONGEST_SPAN = 24


class Prop(NamedTuple):
    sprite: str
    cell: Cell
    kind: Kind

    @property
    def foot(self) -> tuple[int, int]:
        """Its bottom centre, in art pixels."""
        rise = {"wall": 0, "tall": 22, "coping": TILE, "lone": 0, "loop": 0, "cover": 0}.get(
            self.kind, LIFT
        )
        return self.cell[0] * TILE + TILE // 2, (self.cell[1] + 1) * TILE - rise


class Span(NamedTuple):
    eastward: bool  # which way a bridge runs
    over: str  # the ground beneath it


class Land:
    def __init__(
        self,
        content: Content,
        region: Map,
        rules: Rules,
        art: MapArt | None = None,
        biome: str = "",
    ) -> None:
        """With no `biome` it looks like Classic, if Classic has a look for all its grounds."""
        self.art = art
        self.region = region
        self.ground_ids = {ground.glyph: ground.id for ground in rules.grounds.values()}
        newer = (glyph for glyph, name in self.ground_ids.items() if name not in CLASSIC_GROUNDS)
        if not biome and any(glyph in row for glyph in newer for row in region.grounds):
            biome = next(iter(biomes_in(content)))
        self.biome = biomes_in(content)[biome] if biome else CLASSIC
        self.props = lru_cache(maxsize=256)(self._props)
        self.has_overhead = lru_cache(maxsize=256)(self._has_overhead)

    def ground_at(self, cell: Cell) -> str:
        """The ground's id, or an empty string off the map."""
        return self.ground_ids.get(self.region.glyph_at(cell), "")

    def bed_at(self, cell: Cell) -> str:
        """The ground that seems to be there: under a bridge, and beyond the map's edge too."""
        if ground := self.ground_at(cell):
            return self.span_at(cell).over if ground == "bridge" else ground
        region = self.region
        edge = min(max(cell[0], 0), region.width - 1), min(max(cell[1], 0), region.height - 1)
        ground = self.bed_at(edge)
        carries_on = not self.biome.id or ground in ("cliff", "deep_water", *MASSES)
        return ground if carries_on else self.biome.surround

    def span_at(self, cell: Cell) -> Span:
        """A bridge runs the way that has fewer gaps at its ends, or failing that the longer way."""
        ends = []
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            for far in range(1, LONGEST_SPAN):
                if (ground := self.ground_at((cell[0] + dx * far, cell[1] + dy * far))) != "bridge":
                    break
            ends.append((far, ground))
        across, down = (
            (sum(ground not in GAPS for _, ground in pair), sum(far for far, _ in pair))
            for pair in (ends[:2], ends[2:])
        )
        gaps = [(far, GAPS.index(ground)) for far, ground in ends if ground in GAPS]
        return Span(across >= down, GAPS[min(gaps)[1]] if gaps else "puddle")

    def is_lone_tree(self, cell: Cell) -> bool:
        return self.ground_at(cell) == "tree" and not any(
            self.bed_at(other) in MASSES for other in around(cell)
        )

    def wears_game_art(self, cell: Cell) -> bool:
        """False where the map has a picture of its own."""
        return self.art is None or (bool(self.ground_at(cell)) and self.art.needs_game_art(cell))

    def art_pixels(self, chunk: Chunk) -> Pixels:
        """Where a chunk lies in the map's own picture."""
        assert self.art
        (x, y), (width, height) = chunk, (side * PERIOD for side in self.art.tile_size)
        return x * width, y * height, (x + 1) * width, (y + 1) * height

    def _has_overhead(self, chunk: Chunk) -> bool:
        return self.art is not None and self.art.has_overhead(self.art_pixels(chunk))

    @cached_property
    def trails(self) -> set[Cell]:
        drawn = self.art or self.biome.id  # such maps draw their own roads
        return set() if drawn else lay_trails(self.region.start, self.ground_at)

    def _props(self, chunk: Chunk) -> list[Prop]:
        found = []
        for cell in cells_of(chunk):
            match self.ground_at(cell):
                case "wall" if not self.biome.id and self.wears_game_art(cell):
                    found += self._wall(cell)
                case "grace":
                    found.append(Prop("grace", cell, "grace"))
                case "gust_of_wind" if self.wears_game_art(cell):
                    found.append(Prop("gust", cell, "gust"))
                case "tree" if self.is_lone_tree(cell):
                    found.append(Prop(f"tree_1_{cell_hash(*cell) % MASS_VARIANTS}", cell, "lone"))
                case "fire":
                    found.append(Prop("blaze", cell, "loop"))
                case "vent":
                    found.append(Prop("fumes", cell, "loop"))
                case "mire" if cell_hash(*cell, 3) % 3 == 0:
                    found.append(Prop("bubbles", cell, "loop"))
        return found

    def wall_piece(self, cell: Cell) -> str:
        (x, y), (columns, rows) = cell, BIOME_WALL_VARIANTS if self.biome.id else WALL_VARIANTS
        sides = (self.ground_at(side) == "wall" for side in beside(cell))
        joined = sum(1 << bit for bit, is_wall in enumerate(sides) if is_wall)
        return f"wall_{joined}_{x % columns}_{y % rows}"

    def _wall(self, cell: Cell) -> list[Prop]:
        (x, y), props = cell, [Prop(self.wall_piece(cell), cell, "wall")]
        sides = [self.ground_at(side) == "wall" for side in beside(cell)]
        straight = (sides[0] and sides[2]) or (sides[1] and sides[3])
        # A pillar covers the cell behind it, so that must be a cell where nothing matters.
        has_room = self.ground_at((x, y - 1)) in ("dirt", "")
        if has_room and not straight and cell_hash(x, y, 2) % PILLAR_EVERY == 0:
            props.append(Prop("pillar", cell, "tall"))
        return props


def cells_of(chunk: Chunk, margin: int = 0) -> list[Cell]:
    """In reading order."""
    left, top = chunk[0] * PERIOD, chunk[1] * PERIOD
    span = range(-margin, PERIOD + margin)
    return [(left + dx, top + dy) for dy in span for dx in span]
