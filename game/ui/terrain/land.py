"""A map as it looks: the ground under each cell, and the scenery that stands on it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.content.content import Content
from game.engine.grid import around, beside, square
from game.engine.overworld.map import Map
from game.engine.overworld.rules import Ground, Rules
from game.engine.records import Cell
from game.maps.tiled.art import MapArt, Pixels
from game.ui.graphics.geometry import cell_hash
from game.ui.terrain import sizes
from game.ui.terrain.biome import Biome, biomes_in, own_sheet
from game.ui.terrain.ground_looks import OFF_MAP, GroundLook, PropKind, ground_looks, look_of
from game.ui.terrain.sizes import LIFT, PERIOD, TILE
from game.ui.terrain.trails import lay_trails

Chunk = tuple[int, int]
Changes = frozenset[tuple[Cell, str]]  # Each is a cell and the id of the ground that it has now.
MARGIN = 4  # Cells this far beyond a chunk can change how it looks.
PILLAR_ONE_IN = 6  # This counts the ends and corners of walls that have room for a pillar.
LONGEST_SPAN = 24
PROP_HEIGHTS = {"pillar": 22, "coping": TILE, "light": LIFT, "faint": LIFT}


class Prop(NamedTuple):
    """A piece of scenery that is drawn among the figures, and not into the ground."""

    sprite: str
    cell: Cell
    kind: PropKind
    rate: int = 0

    @property
    def foot(self) -> tuple[int, int]:
        """This is its bottom centre, in art pixels."""
        x, y = self.cell
        return x * TILE + TILE // 2, (y + 1) * TILE - PROP_HEIGHTS.get(self.kind, 0)


class Span(NamedTuple):
    """The way that a bridge runs, and the ground beneath it."""

    eastward: bool
    over: GroundLook


class Land:
    """Joins a map to its biome, to the looks of its grounds and to any art of its own.

    Without a `biome` it has the plain one, unless that cannot draw all its grounds.
    """

    def __init__(
        self,
        content: Content,
        map_: Map,
        grounds: Iterable[Ground],
        art: MapArt | None = None,
        biome: str = "",
    ) -> None:
        self.content, self.map, self.art = content, map_, art
        self._grounds = {ground.id: ground for ground in grounds}
        self.changes: Mapping[Cell, str] = {}  # These cells no longer have the map's ground.
        self._changed_looks: dict[Cell, GroundLook] = {}
        self._changes_by_chunk: dict[Chunk, Changes] = {}
        self.fallen = 0  # This many bands of the map's collapse are gone.
        self._fallen_looks: dict[Cell, GroundLook] = {}
        self._bands_near = lru_cache(maxsize=256)(self._find_bands_near)
        self.looks = {one.glyph: look_of(content, one) for one in self._grounds.values()}
        self._all_looks = ground_looks(content)
        too_rich = (glyph for glyph, look in self.looks.items() if not look.plain_colour)
        if biome or any(glyph in row for glyph in too_rich for row in map_.grounds):
            biomes = biomes_in(content)
            self.biome = biomes.get(biome) or next(iter(biomes.values()))
        else:
            self.biome = content.record("looks/plain_biome", Biome)
        self.props = lru_cache(maxsize=256)(self._props)
        self.has_overhead = lru_cache(maxsize=256)(self._has_overhead)

    def change(self, changes: Mapping[Cell, str]) -> None:
        """Take the grounds that have changed in play. Only a biome can be painted again."""
        if changes == self.changes:
            return
        self.changes, self._changed_looks, self._changes_by_chunk = dict(changes), {}, {}
        if not (self.art or self.biome.is_plain):
            self._changed_looks = {cell: self._new_look(cell, changes[cell]) for cell in changes}
            self.props.cache_clear()

    def let_fall(self, bands: int) -> None:
        """Take the number of bands that have fallen, which is lower again after a rewind."""
        if (collapse := self.map.collapse) and bands != self.fallen:
            look = look_of(self.content, self._grounds[collapse.ground])
            cells = (cell for band in range(bands) for cell in collapse.cells_of(band))
            self.fallen, self._fallen_looks = bands, dict.fromkeys(cells, look)
            self.props.cache_clear()

    def has_fallen(self, cell: Cell) -> bool:
        return cell in self._fallen_looks

    def fallen_near(self, chunk: Chunk) -> int:
        """Count the bands up to the last fallen one that a picture of this chunk would show."""
        bands = self._bands_near(chunk) if self.fallen else ()
        return max((band + 1 for band in bands if band < self.fallen), default=0)

    def _find_bands_near(self, chunk: Chunk) -> set[int]:
        assert self.map.collapse
        bands = set(map(self.map.collapse.band_at, cells_of(chunk, MARGIN)))
        return {band for band in bands if band is not None}

    def _new_look(self, cell: Cell, name: str) -> GroundLook:
        """A hole in a bridge shows the water or the chasm that the bridge crossed."""
        ground = self._grounds[name]
        if ground.drop and self.look_at(cell).form == "bridge" and self.base_at(cell).is_drop:
            return self.base_at(cell)
        return look_of(self.content, ground)

    def changed_look(self, cell: Cell) -> GroundLook:
        return self._changed_looks.get(cell) or self._new_look(cell, self.changes[cell])

    def changes_near(self, chunk: Chunk) -> Changes:
        """Return the changes that a picture of this chunk would show, if it were painted now."""
        if chunk not in self._changes_by_chunk:
            left, top = (edge * PERIOD - MARGIN for edge in chunk)
            side = PERIOD + 2 * MARGIN
            self._changes_by_chunk[chunk] = frozenset(
                ((x, y), self.changes[x, y])
                for x, y in self._changed_looks
                if 0 <= x - left < side and 0 <= y - top < side
            )
        return self._changes_by_chunk[chunk]

    def look_at(self, cell: Cell) -> GroundLook:
        changed = self._fallen_looks.get(cell) or self._changed_looks.get(cell)
        return changed or self.looks.get(self.map.glyph_at(cell), OFF_MAP)

    def base_at(self, cell: Cell) -> GroundLook:
        """Return the ground that seems to be there, even under a bridge or beyond the map."""
        look = self.look_at(cell)
        if look.has_decal and look.is_grass:
            return self._floor_near(cell) or look
        if look is not OFF_MAP:
            return self.span_at(cell).over if look.form == "bridge" else look
        x, y = min(max(cell[0], 0), self.map.width - 1), min(max(cell[1], 0), self.map.height - 1)
        edge = self.base_at((x, y))
        carries_on = self.biome.is_plain or edge.is_drop or edge.form == "mass"
        return edge if carries_on else self._all_looks.get(self.biome.surround, edge)

    def _floor_near(self, cell: Cell) -> GroundLook | None:
        """Find the map's nearest bare floor, so that a crack in paving has no grass round it."""
        near = (cell, *beside(cell), *square(cell, 2))
        looks = (self.looks.get(self.map.glyph_at(other)) for other in near)
        return next((look for look in looks if look and look.is_bare), None)

    def span_at(self, cell: Cell) -> Span:
        """A bridge runs the way that has fewer gaps at its ends, or else the longer way."""
        ends = []
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            for far in range(1, LONGEST_SPAN):
                look = self.look_at((cell[0] + dx * far, cell[1] + dy * far))
                if look.form != "bridge":
                    break
            ends.append((far, look))
        across, down = (
            (sum(not look.is_gap for _, look in pair), sum(far for far, _ in pair))
            for pair in (ends[:2], ends[2:])
        )
        looks = list(self._all_looks.values())
        if gaps := [(far, looks.index(look)) for far, look in ends if look.is_gap]:
            return Span(across >= down, looks[min(gaps)[1]])
        return Span(across >= down, next(look for look in looks if look.material == "water"))

    def is_lone_tree(self, cell: Cell) -> bool:
        prop = self.look_at(cell).prop
        is_tree = prop is not None and prop.kind == "tree"
        return is_tree and all(self.base_at(other).form != "mass" for other in around(cell))

    def uses_game_art(self, cell: Cell) -> bool:
        """This is false where the map has a picture of its own."""
        return self.art is None or (bool(self.map.glyph_at(cell)) and self.art.needs_game_art(cell))

    def art_pixels(self, chunk: Chunk) -> Pixels:
        """Return the place of a chunk in the map's own picture."""
        assert self.art
        (x, y), (width, height) = chunk, (side * PERIOD for side in self.art.tile_size)
        return x * width, y * height, (x + 1) * width, (y + 1) * height

    def _has_overhead(self, chunk: Chunk) -> bool:
        return self.art is not None and self.art.has_overhead(self.art_pixels(chunk))

    @cached_property
    def trails(self) -> set[Cell]:
        if self.art or not self.biome.is_plain:  # Such maps draw their own roads.
            return set()
        return lay_trails(self.map.start, self.look_at)

    def wall_piece(self, cell: Cell, joins: tuple[str, ...] = ("wall",)) -> str:
        """Name the sprite of a wall that joins those of its neighbours that have these forms."""
        columns, rows = sizes.WALL_VARIANTS if self.biome.is_plain else sizes.BIOME_WALL_VARIANTS
        sides = enumerate(map(self.look_at, beside(cell)))
        joined = sum(1 << bit for bit, side in sides if side.form in joins)
        return f"wall_{joined}_{cell[0] % columns}_{cell[1] % rows}"

    def _props(self, chunk: Chunk) -> list[Prop]:
        props = []
        for cell in cells_of(chunk):
            look = self.look_at(cell)
            if look.form == "wall" and self.biome.is_plain and self.uses_game_art(cell):
                props.append(Prop(self.wall_piece(cell), cell, "wall"))
                if self._has_pillar(cell):
                    props.append(Prop("pillar", cell, "pillar"))
            elif (prop := look.prop) and cell_hash(*cell, 3) % prop.one_in == 0:
                if self.is_lone_tree(cell):
                    variant = cell_hash(*cell) % sizes.MASS_VARIANTS
                    props.append(Prop(f"{prop.sprite}_{variant}", cell, "tree"))
                elif prop.kind != "tree" and (prop.kind != "faint" or self.uses_game_art(cell)):
                    props.append(Prop(prop.sprite, cell, prop.kind, prop.rate))
        return props

    def _has_pillar(self, wall: Cell) -> bool:
        north, east, south, west = (self.look_at(side).form == "wall" for side in beside(wall))
        is_straight = (north and south) or (east and west)
        # A pillar covers the cell behind it, so nothing there may matter.
        has_room = self.look_at((wall[0], wall[1] - 1)).is_grass
        return has_room and not is_straight and cell_hash(*wall, 2) % PILLAR_ONE_IN == 0


def cells_of(chunk: Chunk, margin: int = 0) -> list[Cell]:
    """List a chunk's cells in reading order."""
    left, top = chunk[0] * PERIOD, chunk[1] * PERIOD
    span = range(-margin, PERIOD + margin)
    return [(left + dx, top + dy) for dy in span for dx in span]


class LandCache:
    """Keeps the last land that was shown, since the replay viewer asks for it at every jump."""

    def __init__(self, content: Content) -> None:
        self.arts: Sequence[tuple[Map, MapArt]] = ()  # These maps of a player's have their own art.
        self._content = content
        self._land: Land | None = None
        self._biome = ""

    def land_for(self, map_: Map, rules: Rules, biome: str = "") -> Land:
        art = next((art for own, art in self.arts if _is_same_place(own, map_)), None)
        last = self._land
        if last and last.art is art and last.map == map_ and self._biome == biome:
            return last
        self.free_sheet()
        self._land = Land(self._content, map_, rules.grounds.values(), art, biome)
        self._biome = biome
        return self._land

    def free_sheet(self) -> None:
        """Free the biome's sprites. They are loaded again if they are needed."""
        own_sheet.cache_clear()


def _is_same_place(drawn: Map, shown: Map) -> bool:
    """A campaign shows a map without its things, and hides its secret rooms under rock."""
    if shown.things:
        return drawn == shown
    return (drawn.width, drawn.height, drawn.start) == (shown.width, shown.height, shown.start)
