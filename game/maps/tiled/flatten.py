"""Lays a Tiled map's layers over one another, to give the map that the engine plays."""

from typing import NamedTuple

from game.engine.overworld.map import Map, Placed
from game.engine.records import Cell
from game.files import quoted
from game.maps.legend import START_GLYPH
from game.maps.limits import MAX_THINGS, TOO_MANY_THINGS
from game.maps.reachability import open_start
from game.maps.tiled.conventions import start_rank
from game.maps.tiled.cover import bounds_of, cell_of, filled_part
from game.maps.tiled.meaning import Meanings
from game.maps.tiled.model import Box, MapObject, ObjectLayer, TiledMap, TileLayer
from game.maps.tiled.nodes import Node
from game.maps.tiled.reading import Reading
from game.maps.tiled.shapes import count_rows, covered_rows
from game.maps.warnings import NOWHERE_TO_START, describe_cell

MAX_SHAPE_ROWS = 250_000


class Flattened(NamedTuple):
    region: Map
    bounds: Box  # the cells of the Tiled map that the region stands for
    named: dict[str, Cell]
    repeated_names: frozenset[str]


class _StartAlias(NamedTuple):
    """An object with a name that other games give to their start."""

    rank: int
    found: MapObject
    window: Box


def flatten(tiled: TiledMap, meanings: Meanings, reading: Reading) -> Flattened:
    bounds = bounds_of(tiled)
    if bounds is None:
        reading.stop_if_faulty()
        raise tiled.node.error("the map is infinite but has no tiles, so it has no size.")
    board = _Board(tiled, bounds, meanings, reading)
    for layer in tiled.layers:
        if isinstance(layer, TileLayer):
            board.lay_tiles(layer)
        elif isinstance(layer, ObjectLayer):
            board.lay_objects(layer)
    reading.stop_if_faulty()
    board.start_at_an_alias()
    return Flattened(board.region(), bounds, board.named, frozenset(board.repeated_names))


class _Board:
    def __init__(self, tiled: TiledMap, bounds: Box, meanings: Meanings, reading: Reading) -> None:
        self._tiled, self._bounds = tiled, bounds
        self._meanings, self._legend, self._reading = meanings, meanings.legend, reading
        width, height = bounds.size
        self._grounds = [[self._legend.glyphs["dirt"]] * width for _ in range(height)]
        self._standing = [[""] * width for _ in range(height)]
        self._start: Cell | None = None
        self._shape_rows = self._thing_count = 0
        self._start_aliases: list[_StartAlias] = []
        self.named: dict[str, Cell] = {}
        self.repeated_names: set[str] = set()

    def _window(self, layer: TileLayer | ObjectLayer) -> Box:
        """The played cells, in the layer's own coordinates."""
        dx, dy = layer.shift(self._tiled.tile_size)
        return self._bounds.moved(-dx, -dy)

    def lay_tiles(self, layer: TileLayer) -> None:
        meanings, window = self._meanings, self._window(layer)
        meant = {gid: meanings.of_tile(tile, layer.is_walls) for gid, tile in layer.tiles.items()}
        grounds = {gid: glyph for gid, glyph in meant.items() if meanings.is_ground(glyph)}
        things = {gid: glyph for gid, glyph in meant.items() if meanings.is_standing(glyph)}
        for patch in layer.patches:
            part = patch.box.within(window)
            filled = filled_part(patch, layer) if part != patch.box else None
            if filled and filled.within(window) != filled:
                name = quoted(layer.node.text("name"))
                self._reading.warn(layer.node, f"tiles of {name} lie off the map and are left out.")
            if part.is_empty:
                continue
            left, right = part.left - window.left, part.right - window.left
            for y, gids in patch.rows(part):
                if grounds:
                    row = self._grounds[y - window.top]
                    row[left:right] = map(grounds.get, gids, row[left:right])
                if things and not things.keys().isdisjoint(gids):
                    for x, gid in enumerate(gids, left):
                        if gid in things:
                            self._stand(things[gid], (x, y - window.top), layer.node)

    def lay_objects(self, layer: ObjectLayer) -> None:
        window, meanings = self._window(layer), self._meanings
        meant = [(found, meanings.of_object(found, layer.is_walls)) for found in layer.objects]
        for found, glyph in meant:
            if self._fills_cells(found, glyph):
                self._count_rows(found, window)
        for found, glyph in meant:
            if self._fills_cells(found, glyph):
                self._fill(found, glyph, window)
            elif glyph:
                self._put(found, glyph, window)
            elif (rank := start_rank(found.class_name, found.name)) is not None:
                self._start_aliases.append(_StartAlias(rank, found, window))
        if layer.is_walls and any(not (glyph or found.has_area) for found, glyph in meant):
            cause = "points and lines on this wall layer block nobody; draw shapes with an area."
            self._reading.warn(layer.node, cause)

    def start_at_an_alias(self) -> None:
        """With no start, the surest alias that lies on the map is the start."""
        for _, found, window in sorted(self._start_aliases, key=lambda alias: alias.rank):
            if self._start is None:
                self._meanings.chosen_start = found
                self._put(found, START_GLYPH, window)
                if self._start and len(self._start_aliases) > 1:
                    count, cell = len(self._start_aliases), describe_cell(self._start)
                    cause = f"{count} objects could be the start; the hero begins at {cell}."
                    self._reading.warn_of_map(f"{cause} Give one the class start to choose.")

    def _fills_cells(self, found: MapObject, glyph: str) -> bool:
        """Any shape can be a wall, but only a rectangle can be another ground."""
        if glyph == self._legend.glyphs["wall"]:
            return found.has_area
        return found.has_area and found.shape == "rectangle" and self._meanings.is_ground(glyph)

    def _put(self, found: MapObject, glyph: str, window: Box) -> None:
        x, y = cell_of(found, self._tiled.tile_size)
        if not (window.left <= x < window.right and window.top <= y < window.bottom):
            self._reading.warn(found.node, f"{self._name(glyph)} lies off the map and is left out.")
            return
        x, y = x - window.left, y - window.top
        if self._meanings.is_ground(glyph):
            self._grounds[y][x] = glyph
        else:
            self._stand(glyph, (x, y), found.node)
            if found.opacity < 1:
                cause = f"{self._name(glyph)} is drawn by the game, without its opacity."
                self._reading.warn(found.node, cause)
        if found.name in self.named:
            self.repeated_names.add(found.name)
        elif found.name:
            self.named[found.name] = x, y

    def _count_rows(self, shape: MapObject, window: Box) -> None:
        self._shape_rows += count_rows(shape, self._tiled.tile_size, window)
        if self._shape_rows > MAX_SHAPE_ROWS:
            cause = f"rectangles and other shapes fill more than the limit of {MAX_SHAPE_ROWS:,}"
            raise shape.node.beyond_limit(f"{cause} rows.")

    def _fill(self, shape: MapObject, glyph: str, window: Box) -> None:
        # One cell beyond the map is enough to tell whether any of it lies outside.
        wider = Box(window.left - 1, window.top - 1, window.right + 1, window.bottom + 1)
        inside = outside = False
        for row in covered_rows(shape, self._tiled.tile_size, wider):
            part = row.within(window)
            outside |= part != row and not row.is_empty
            if not part.is_empty:
                inside = True
                left, y, right, _ = part.moved(-window.left, -window.top)
                self._grounds[y][left:right] = glyph * (right - left)
        if outside or not inside:
            cause = "reaches off the map" if inside else "covers the centre of no cell on the map"
            ground = self._legend.grounds[glyph]
            self._reading.warn(shape.node, f"this {shape.shape} of {ground} {cause}.")

    def _stand(self, glyph: str, cell: Cell, node: Node) -> None:
        x, y = cell
        there = self._standing[y][x]
        if glyph == START_GLYPH:
            if self._start not in (None, cell):
                cause = f"a second start, at {describe_cell(cell)}; a map has only one."
                self._reading.report(node.sentence(cause))
                return
            self._start = cell
        if there:
            kept, lost = (glyph, there) if glyph == START_GLYPH else (there, glyph)
            cause = (
                f"{self._name(lost)} is left out: {self._name(kept)} is on {describe_cell(cell)}."
            )
            self._reading.warn(node, cause)
            glyph = kept
        elif glyph != START_GLYPH:
            self._thing_count += 1
            if self._thing_count > MAX_THINGS:
                raise node.beyond_limit(TOO_MANY_THINGS)
        self._standing[y][x] = glyph

    def _name(self, glyph: str) -> str:
        return f"the {self._legend.things.get(glyph) or self._legend.grounds.get(glyph, 'start')}"

    def region(self) -> Map:
        things = []
        for y, row in enumerate(self._standing):
            for x, glyph in enumerate(row if any(row) else ()):
                if glyph:
                    self._make_room(glyph, x, y)
                    if glyph != START_GLYPH:
                        things.append(Placed(self._legend.things[glyph], (x, y)))
        grounds = tuple("".join(row) for row in self._grounds)
        return Map(grounds, self._start or self._open_start(grounds), tuple(things))

    def _make_room(self, glyph: str, x: int, y: int) -> None:
        if self._grounds[y][x] not in self._legend.open_glyphs:
            self._grounds[y][x] = self._legend.glyphs["dirt"]
            cause = (
                f"{self._name(glyph)} at {describe_cell((x, y))} is in a wall, which becomes dirt."
            )
            self._reading.warn(self._tiled.node, cause)

    def _open_start(self, grounds: tuple[str, ...]) -> Cell:
        standing, open_glyphs = self._standing, self._legend.open_glyphs
        start = open_start(grounds, open_glyphs, lambda cell: not standing[cell[1]][cell[0]])
        if start is None:
            raise self._tiled.node.error(NOWHERE_TO_START)
        cause = f"there is no start, so the hero begins in the open, at {describe_cell(start)}."
        self._reading.warn_of_map(cause)
        return start
