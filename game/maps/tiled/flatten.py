"""Lays a Tiled map's layers over one another, to give the map that the engine plays."""

from typing import NamedTuple

from game.engine.grid import squared_distance
from game.engine.overworld.region import Placed, Region
from game.engine.records import Cell
from game.maps.advice import spelled
from game.maps.areas import Areas
from game.maps.legend import START_GLYPH
from game.maps.problems import quoted
from game.maps.tiled.cover import bounds_of, cell_of, covered_rows, filled_part
from game.maps.tiled.meaning import Meanings
from game.maps.tiled.model import Box, MapObject, ObjectLayer, TiledMap, TileLayer
from game.maps.tiled.nodes import Node
from game.maps.tiled.reading import Reading

MAX_RECTANGLE_ROWS = 250_000


class Flattened(NamedTuple):
    region: Region
    bounds: Box  # the cells of the Tiled map that the region stands for
    named: dict[str, Cell]
    repeated_names: frozenset[str]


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
    return Flattened(board.region(), bounds, board.named, frozenset(board.repeated_names))


class _Board:
    def __init__(self, tiled: TiledMap, bounds: Box, meanings: Meanings, reading: Reading) -> None:
        self._tiled, self._bounds = tiled, bounds
        self._meanings, self._legend, self._reading = meanings, meanings.legend, reading
        width, height = bounds.size
        self._grounds = [[self._legend.glyphs["dirt"]] * width for _ in range(height)]
        self._standing = [[""] * width for _ in range(height)]
        self._start: Cell | None = None
        self._rectangle_rows = 0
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
            if found.is_rectangle and meanings.is_ground(glyph):
                self._count_rows(found)
        for found, glyph in meant:
            if found.is_rectangle and meanings.is_ground(glyph):
                self._fill(found, glyph, window)
            elif glyph:
                self._put(found, glyph, window)
        if layer.is_walls and not all(glyph for _, glyph in meant):
            cause = "shapes on this layer block nobody unless their class is 'wall'."
            self._reading.warn(layer.node, cause)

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
        if found.name in self.named:
            self.repeated_names.add(found.name)
        elif found.name:
            self.named[found.name] = x, y

    def _count_rows(self, rectangle: MapObject) -> None:
        ys = [y / self._tiled.tile_size[1] for _, y in rectangle.corners]
        self._rectangle_rows += min(round(max(ys) - min(ys)), self._bounds.size[1])
        if self._rectangle_rows > MAX_RECTANGLE_ROWS:
            cause = f"rectangles fill more than the limit of {MAX_RECTANGLE_ROWS:,} rows."
            raise rectangle.node.beyond_limit(cause)

    def _fill(self, rectangle: MapObject, glyph: str, window: Box) -> None:
        tile_size = self._tiled.tile_size
        # One cell beyond the map is enough to tell whether any of it lies outside.
        wider = Box(window.left - 1, window.top - 1, window.right + 1, window.bottom + 1)
        inside = outside = False
        for row in covered_rows(rectangle, tile_size, wider):
            part = row.within(window)
            outside |= part != row and not row.is_empty
            if not part.is_empty:
                inside = True
                left, y, right, _ = part.moved(-window.left, -window.top)
                self._grounds[y][left:right] = glyph * (right - left)
        if outside or not inside:
            cause = "reaches off the map" if inside else "covers the centre of no cell on the map"
            self._reading.warn(
                rectangle.node, f"a rectangle of {self._legend.grounds[glyph]} {cause}."
            )

    def _stand(self, glyph: str, cell: Cell, node: Node) -> None:
        x, y = cell
        there = self._standing[y][x]
        if glyph == START_GLYPH:
            if self._start not in (None, cell):
                cause = f"a second start, at {spelled(cell)}; a map has only one."
                self._reading.report(node.sentence(cause))
                return
            self._start = cell
        if there:
            kept, lost = (glyph, there) if glyph == START_GLYPH else (there, glyph)
            cause = f"{self._name(lost)} is left out: {self._name(kept)} is on {spelled(cell)}."
            self._reading.warn(node, cause)
            glyph = kept
        self._standing[y][x] = glyph

    def _name(self, glyph: str) -> str:
        return f"the {self._legend.things.get(glyph) or self._legend.grounds.get(glyph, 'start')}"

    def region(self) -> Region:
        things = []
        for y, row in enumerate(self._standing):
            for x, glyph in enumerate(row if any(row) else ()):
                if glyph:
                    self._make_room(glyph, x, y)
                    if glyph != START_GLYPH:
                        things.append(Placed(self._legend.things[glyph], (x, y)))
        grounds = tuple("".join(row) for row in self._grounds)
        return Region(grounds, self._start or self._open_start(grounds), tuple(things))

    def _make_room(self, glyph: str, x: int, y: int) -> None:
        if self._grounds[y][x] not in self._legend.open_glyphs:
            self._grounds[y][x] = self._legend.glyphs["dirt"]
            cause = f"{self._name(glyph)} at {spelled((x, y))} is in a wall, which becomes dirt."
            self._reading.warn(self._tiled.node, cause)

    def _open_start(self, grounds: tuple[str, ...]) -> Cell:
        """The free cell of the largest open area that is nearest the middle of the map."""
        areas = Areas(grounds, self._legend.open_glyphs)
        free = ((x, y) for x, y in areas.largest() if not self._standing[y][x])
        middle = len(grounds[0]) // 2, len(grounds) // 2
        start = min(free, key=lambda cell: (squared_distance(cell, middle), cell), default=None)
        if start is None:
            raise self._tiled.node.error("there is no start, and no free cell to put the hero on.")
        cause = f"there is no start, so the hero begins in the open, at {spelled(start)}."
        self._reading.warnings[self._tiled.node.sentence(cause)] = None  # however many came before
        return start
