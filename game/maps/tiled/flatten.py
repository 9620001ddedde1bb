"""Lays the layers of a Tiled map over one another, to make the map that the engine plays."""

from operator import itemgetter
from typing import NamedTuple

from game.engine.overworld.map import Map, Placed
from game.engine.records import Cell
from game.files import quoted
from game.maps.legend import START_GLYPH
from game.maps.limits import MAX_SIDE, MAX_THINGS, TOO_LARGE, TOO_MANY_THINGS
from game.maps.properties import Described
from game.maps.reachability import NOWHERE_TO_START, start_in_the_open
from game.maps.tiled.context import LoadContext
from game.maps.tiled.model import Box, Layer, MapObject, ObjectLayer, TiledMap, TileLayer
from game.maps.tiled.nodes import Node
from game.maps.tiled.shapes import count_rows, covered_rows
from game.maps.tiled.walls_and_classes import Classifier, start_alias_rank
from game.maps.warnings import describe_cell

MAX_SHAPE_ROWS = 250_000


class Flattened(NamedTuple):
    map: Map
    bounds: Box  # These cells of the Tiled map are the ones that are played.
    named: dict[str, Cell]
    repeated_names: frozenset[str]
    objects: tuple[Described, ...]


def flatten(tiled: TiledMap, classifier: Classifier, context: LoadContext) -> Flattened:
    bounds = Box(0, 0, *tiled.size) if tiled.size else _bounds_of_tiles(tiled)
    if bounds is None:
        context.raise_if_problems()
        raise tiled.node.error("the map is infinite but has no tiles, so it has no size.")
    builder = _MapBuilder(tiled, bounds, classifier, context)
    for layer in tiled.layers:
        if isinstance(layer, TileLayer):
            builder.add_tiles(layer)
        elif isinstance(layer, ObjectLayer):
            builder.add_objects(layer)
    context.raise_if_problems()
    built, repeated = builder.build(), frozenset(builder.repeated_names)
    return Flattened(built, bounds, builder.named, repeated, tuple(builder.objects))


def _bounds_of_tiles(tiled: TiledMap) -> Box | None:
    bounds = None
    for layer in (layer for layer in tiled.layers if isinstance(layer, TileLayer)):
        for filled in filter(None, map(layer.filled_part, layer.chunks)):
            part = filled.moved(*layer.offset_in_cells(tiled.tile_size))
            bounds = part.union(bounds or part)
            if max(bounds.size) > MAX_SIDE:
                raise tiled.node.limit_error(TOO_LARGE)
    return bounds


class _MapBuilder:
    """Keeps a ground for each cell, and at most one occupant, which is a thing or the start."""

    def __init__(self, tiled: TiledMap, bounds: Box, classifier: Classifier, context: LoadContext):
        self._tiled, self._bounds, self._context = tiled, bounds, context
        self._classifier, self._legend = classifier, classifier.legend
        width, height = bounds.size
        self._grounds = [[self._legend.glyphs["dirt"]] * width for _ in range(height)]
        self._things: dict[Cell, str] = {}
        self._start: Cell | None = None
        self._start_aliases: list[tuple[int, MapObject, Box]] = []
        self._shape_rows = 0
        self.named: dict[str, Cell] = {}
        self.repeated_names: set[str] = set()
        self.objects: list[Described] = []

    def add_tiles(self, layer: TileLayer) -> None:
        classifier, bounds = self._classifier, self._bounds_in(layer)
        grounds, occupants = {}, {}
        for gid, tile in layer.tiles.items():
            if classifier.is_ground(glyph := classifier.glyph_of_tile(tile, layer.is_walls)):
                grounds[gid] = glyph
            elif glyph:
                occupants[gid] = glyph
        for chunk in layer.chunks:
            part = chunk.box.intersection(bounds)
            filled = layer.filled_part(chunk) if part != chunk.box else None
            if filled and filled.intersection(bounds) != filled:
                name = quoted(layer.node.text("name"))
                self._context.warn(layer.node, f"tiles of {name} lie off the map and are left out.")
            if part.is_empty:
                continue
            left, right = part.left - bounds.left, part.right - bounds.left
            for y, gids in chunk.rows(part):
                if grounds:  # A cell whose tile is not a ground keeps the ground that it has.
                    row = self._grounds[y - bounds.top]
                    row[left:right] = map(grounds.get, gids, row[left:right])
                if occupants and not occupants.keys().isdisjoint(gids):
                    for x, gid in enumerate(gids, left):
                        if gid in occupants:
                            self._occupy((x, y - bounds.top), occupants[gid], layer.node)

    def add_objects(self, layer: ObjectLayer) -> None:
        bounds, classifier = self._bounds_in(layer), self._classifier
        objects = [(obj, classifier.glyph_of_object(obj, layer.is_walls)) for obj in layer.objects]
        for obj, glyph in objects:  # The limit is checked before any time is spent on filling.
            if self._fills_cells(obj, glyph):
                self._count_shape_rows(obj, bounds)
        for obj, glyph in objects:
            if self._fills_cells(obj, glyph):
                self._fill_shape(obj, glyph, bounds)
            elif glyph:
                self._place_object(obj, glyph, bounds)
            elif (rank := start_alias_rank(obj)) is not None:
                self._start_aliases.append((rank, obj, bounds))
        if layer.is_walls and any(not (glyph or obj.has_area) for obj, glyph in objects):
            cause = "points and lines on this wall layer block nobody; draw shapes with an area."
            self._context.warn(layer.node, cause)

    def build(self) -> Map:
        self._start_at_an_alias()
        occupants = self._things | ({self._start: START_GLYPH} if self._start else {})
        things = []
        for x, y in sorted(occupants, key=itemgetter(1, 0)):
            glyph = occupants[x, y]
            if self._grounds[y][x] not in self._legend.open_glyphs:
                self._grounds[y][x] = self._legend.glyphs["dirt"]
                what = f"{self._name(glyph)} at {describe_cell((x, y))}"
                self._context.warn(self._tiled.node, f"{what} is in a wall, which becomes dirt.")
            if glyph != START_GLYPH:
                things.append(Placed(self._legend.things[glyph], (x, y)))
        grounds = tuple("".join(row) for row in self._grounds)
        return Map(grounds, self._start or self._default_start(grounds), tuple(things))

    def _bounds_in(self, layer: Layer) -> Box:
        """Return the played cells in the layer's own coordinates."""
        dx, dy = layer.offset_in_cells(self._tiled.tile_size)
        return self._bounds.moved(-dx, -dy)

    def _fills_cells(self, obj: MapObject, glyph: str) -> bool:
        """Let any shape fill cells with wall, but only a rectangle with another ground."""
        if glyph == self._legend.glyphs["wall"]:
            return obj.has_area
        return obj.shape == "rectangle" and self._classifier.is_ground(glyph) and obj.has_area

    def _count_shape_rows(self, shape: MapObject, bounds: Box) -> None:
        self._shape_rows += count_rows(shape, self._tiled.tile_size, bounds)
        if self._shape_rows > MAX_SHAPE_ROWS:
            cause = f"rectangles and other shapes fill more than the limit of {MAX_SHAPE_ROWS:,}"
            raise shape.node.limit_error(f"{cause} rows.")

    def _fill_shape(self, shape: MapObject, glyph: str, bounds: Box) -> None:
        # One cell beyond the map is enough to tell whether any of the shape lies outside.
        wider = Box(bounds.left - 1, bounds.top - 1, bounds.right + 1, bounds.bottom + 1)
        inside = outside = False
        for row in covered_rows(shape, self._tiled.tile_size, wider):
            part = row.intersection(bounds)
            if part != row and not row.is_empty:
                outside = True
            if not part.is_empty:
                inside = True
                left, y, right, _ = part.moved(-bounds.left, -bounds.top)
                self._grounds[y][left:right] = glyph * (right - left)
        if outside or not inside:
            cause = "reaches off the map" if inside else "covers the centre of no cell on the map"
            ground = self._legend.grounds[glyph]
            self._context.warn(shape.node, f"this {shape.shape} of {ground} {cause}.")

    def _place_object(self, obj: MapObject, glyph: str, bounds: Box) -> None:
        x, y = obj.cell(self._tiled.tile_size)
        if not (bounds.left <= x < bounds.right and bounds.top <= y < bounds.bottom):
            self._context.warn(obj.node, f"{self._name(glyph)} lies off the map and is left out.")
            return
        x, y = x - bounds.left, y - bounds.top
        if self._classifier.is_ground(glyph):
            self._grounds[y][x] = glyph
        else:
            self._occupy((x, y), glyph, obj.node)
            if obj.opacity < 1:
                cause = f"{self._name(glyph)} is drawn by the game, without its opacity."
                self._context.warn(obj.node, cause)
        if self._context.scope.has_properties:
            self.objects.append(Described(obj.properties, obj.node.located, obj.name, (x, y)))
        if obj.name in self.named:
            self.repeated_names.add(obj.name)
        elif obj.name:
            self.named[obj.name] = x, y

    def _occupy(self, cell: Cell, glyph: str, node: Node) -> None:
        """Put an occupant on a cell. If there is one already, the start wins, or else the first."""
        if glyph == START_GLYPH and self._start not in (None, cell):
            cause = f"a second start, at {describe_cell(cell)}; a map has only one."
            self._context.report(node.located(cause))
            return
        if earlier := (START_GLYPH if cell == self._start else self._things.get(cell)):
            kept, lost = (glyph, earlier) if glyph == START_GLYPH else (earlier, glyph)
            reason = f"{self._name(kept)} is on {describe_cell(cell)}"
            self._context.warn(node, f"{self._name(lost)} is left out: {reason}.")
        if glyph == START_GLYPH:
            self._start = cell
            self._things.pop(cell, None)
        elif not earlier:
            self._things[cell] = glyph
            if len(self._things) > MAX_THINGS:
                raise node.limit_error(TOO_MANY_THINGS)

    def _start_at_an_alias(self) -> None:
        """If there is no start, take the most certain alias that lies on the map."""
        for _, obj, bounds in sorted(self._start_aliases, key=itemgetter(0)):
            if self._start is None:
                self._classifier.alias_start = obj
                self._place_object(obj, START_GLYPH, bounds)
                if self._start and len(self._start_aliases) > 1:
                    count, cell = len(self._start_aliases), describe_cell(self._start)
                    cause = f"{count} objects could be the start; the hero begins at {cell}."
                    self._context.warn_about_map(f"{cause} Give one the class start to choose.")

    def _default_start(self, grounds: tuple[str, ...]) -> Cell:
        open_glyphs = self._legend.open_glyphs
        start = start_in_the_open(grounds, open_glyphs, lambda cell: cell not in self._things)
        if start is None:
            raise self._tiled.node.error(NOWHERE_TO_START)
        cause = f"there is no start, so the hero begins in the open, at {describe_cell(start)}."
        self._context.warn_about_map(cause)
        return start

    def _name(self, glyph: str) -> str:
        return f"the {self._legend.things.get(glyph) or self._legend.grounds.get(glyph, 'start')}"
