"""Prepares each kind of layer for drawing, so that it quickly finds what it shows in a box."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import reduce
from typing import Generic, NamedTuple, TypeVar

from PIL import Image

from game.engine.records import Cell
from game.maps.tiled.model import (
    Box,
    Chunk,
    ImageLayer,
    Layer,
    LayerStyle,
    ObjectLayer,
    Point,
    Size,
    Tile,
    TiledMap,
    TileLayer,
)
from game.maps.tiled.tile_drawing import PlacedTile, frame_at, nearest_pixel, tinted
from game.maps.tiled.walls_and_classes import Classifier

T = TypeVar("T")

MAX_OVERHANG = 32  # A tile is drawn at most this many cells beyond its own.


class Role(NamedTuple):
    """Holds what decides whether the map or the game draws a tile."""

    is_occupant: bool  # The game draws things and the hero itself, because they move.
    is_ground: bool
    has_image: bool

    @classmethod
    def of(cls, tile: Tile, glyph: str, classifier: Classifier) -> "Role":
        has_image = frame_at(tile, 0).source() is not None
        return cls(classifier.is_occupant(glyph), classifier.is_ground(glyph), has_image)


class VisibleTile(NamedTuple):
    placed: PlacedTile
    role: Role
    cell: Cell  # It is a cell of the played map.
    style: LayerStyle


class _ArtLayer:
    """Knows where a layer lies on the played map: in pixels to draw it, and in cells for play."""

    def __init__(self, layer: Layer, tiled: TiledMap, bounds: Box) -> None:
        self.style = layer.style
        self._tile_size = width, height = tiled.tile_size
        (x, y), (dx, dy) = layer.style.offset, layer.offset_in_cells(tiled.tile_size)
        self._origin: Point = x - bounds.left * width, y - bounds.top * height
        self._shift = dx - bounds.left, dy - bounds.top

    def _in_layer(self, box: Box) -> Box:
        return box.moved(-nearest_pixel(self._origin[0]), -nearest_pixel(self._origin[1]))


class TileArt(_ArtLayer):
    """Finds the tiles of a tile layer, which may be larger than their cells."""

    def __init__(self, layer: TileLayer, tiled: TiledMap, bounds: Box, classifier: Classifier):
        super().__init__(layer, tiled, bounds)
        self._x_order = -1 if tiled.render_order.startswith("left") else 1
        self._y_order = -1 if tiled.render_order.endswith("up") else 1
        self._placed = {gid: self._place(tile) for gid, tile in layer.tiles.items()}
        self._roles = {
            gid: Role.of(tile, classifier.glyph_of_tile(tile, layer.is_walls), classifier)
            for gid, tile in layer.tiles.items()
        }
        self.has_image = any(role.has_image for role in self._roles.values())
        self._chunks = _SpatialIndex[Chunk](smallest_square=16)
        for chunk in layer.chunks:
            self._chunks.add(chunk.box, chunk)
        # The reach holds every pixel that a tile in cell (0, 0) can touch.
        boxes = (placed.bounds() for placed in self._placed.values())
        reach = reduce(Box.union, boxes, Box(0, 0, *tiled.tile_size))
        x, y = (MAX_OVERHANG * side for side in tiled.tile_size)
        self._reach = reach.intersection(Box(-x, -y, x, y))

    def visible_in(self, box: Box) -> Iterable[VisibleTile]:
        """Yield the tiles that can touch a box of pixels, in the order in which they are drawn."""
        (width, height), (east, south), reach = self._tile_size, self._origin, self._reach
        left, top, right, bottom = self._in_layer(box)
        cells = Box(
            (left - reach.right) // width + 1,
            (top - reach.bottom) // height + 1,
            (right - 1 - reach.left) // width + 1,
            (bottom - 1 - reach.top) // height + 1,
        )
        gids = self._gids_in(cells)
        for x, y, gid in sorted(
            gids, key=lambda at: (at[1] * self._y_order, at[0] * self._x_order)
        ):
            tile, _, corner, size, _ = self._placed[gid]
            placed = PlacedTile(tile, (east + x * width, south + y * height), corner, size)
            cell = x + self._shift[0], y + self._shift[1]
            yield VisibleTile(placed, self._roles[gid], cell, self.style)

    def roles_at(self, cell: Cell) -> list[Role]:
        x, y = cell[0] - self._shift[0], cell[1] - self._shift[1]
        return [self._roles[gid] for _, _, gid in self._gids_in(Box(x, y, x + 1, y + 1))]

    def _place(self, tile: Tile) -> PlacedTile:
        """Place a tile in cell (0, 0). A tile of another size keeps its bottom left corner."""
        size = self._tile_size if tile.tileset.fits_grid else tile.size
        return PlacedTile(tile, (0, 0), (0, self._tile_size[1] - size[1]), size)

    def _gids_in(self, cells: Box) -> Iterator[tuple[int, int, int]]:
        for chunk in self._chunks.touching(cells):
            part = chunk.box.intersection(cells)
            for y, gids in chunk.rows(part):
                for x, gid in enumerate(gids, part.left):
                    if gid in self._roles:
                        yield x, y, gid


class ObjectArt(_ArtLayer):
    """Shows only the objects that are tiles. Shapes and text are the map maker's notes."""

    def __init__(self, layer: ObjectLayer, tiled: TiledMap, bounds: Box, classifier: Classifier):
        super().__init__(layer, tiled, bounds)
        self.has_image = False
        self._without_image: dict[Cell, list[Role]] = {}
        self._tiles = _SpatialIndex[VisibleTile](smallest_square=8 * max(tiled.tile_size))
        objects = layer.objects
        if layer.drawn_top_down:
            objects = sorted(objects, key=lambda obj: obj.origin[1])
        for obj in objects:
            if not obj.tile:
                continue
            origin = obj.origin[0] + self._origin[0], obj.origin[1] + self._origin[1]
            placed = PlacedTile(obj.tile, origin, obj.extent[:2], obj.size, obj.rotation)
            role = Role.of(obj.tile, classifier.glyph_of_object(obj, layer.is_walls), classifier)
            x, y = obj.cell(tiled.tile_size)
            cell = x + self._shift[0], y + self._shift[1]
            if role.has_image:
                self.has_image = True
            else:
                self._without_image.setdefault(cell, []).append(role)
            area = placed.bounds() if role.has_image else pixels_of(cell, tiled.tile_size)
            style = self.style._replace(opacity=self.style.opacity * obj.opacity)
            self._tiles.add(area, VisibleTile(placed, role, cell, style))

    def visible_in(self, box: Box) -> Iterable[VisibleTile]:
        return self._tiles.touching(box)

    def roles_at(self, cell: Cell) -> list[Role]:
        """List only the objects that cannot be drawn, because an object never fills its cell."""
        return self._without_image.get(cell, [])


class ImageArt(_ArtLayer):
    """Draws an image layer, which may repeat in either direction."""

    has_image = True

    def __init__(self, layer: ImageLayer, image: Image.Image, tiled: TiledMap, bounds: Box) -> None:
        super().__init__(layer, tiled, bounds)
        self._image, self._repeats = image, layer.repeats

    def draw(self, canvas: Image.Image, box: Box) -> None:
        seen, (width, height) = self._in_layer(box), self._image.size
        xs = range(seen.left // width * width, seen.right, width) if self._repeats[0] else [0]
        ys = range(seen.top // height * height, seen.bottom, height) if self._repeats[1] else [0]
        # Make one row of copies and then copy that row, so that a tiny pattern stays cheap.
        top, bottom = (0, height) if len(ys) > 1 else (seen.top - ys[0], seen.bottom - ys[0])
        row = Image.new("RGBA", (canvas.width, bottom - top))
        for x in xs:
            row.paste(self._image, (x - seen.left, -top))
        layer = Image.new("RGBA", canvas.size)
        for y in ys:
            layer.paste(row, (0, y + top - seen.top))
        canvas.alpha_composite(tinted(layer, self.style))


def pixels_of(cell: Cell, tile_size: Size) -> Box:
    return Box(0, 0, *tile_size).moved(cell[0] * tile_size[0], cell[1] * tile_size[1])


class _SpatialIndex(Generic[T]):
    """Finds the items that touch a box, without looking at all the others.

    Each item goes in a grid whose squares are about its own size, so it is in four squares at most.
    """

    def __init__(self, smallest_square: int) -> None:
        self._smallest_square = smallest_square
        self._items: list[tuple[Box, T]] = []
        self._grids: dict[int, defaultdict[Cell, list[int]]] = {}

    def add(self, box: Box, item: T) -> None:
        side = 1 << (max(*box.size, self._smallest_square) - 1).bit_length()
        grid = self._grids.setdefault(side, defaultdict(list))
        for square in _squares(box, side):
            grid[square].append(len(self._items))
        self._items.append((box, item))

    def touching(self, box: Box) -> list[T]:
        """Return the items in the order in which they were added."""
        near: set[int] = set()
        for side, grid in self._grids.items():
            for square in _squares(box, side):
                near.update(grid.get(square, ()))
        entries = (self._items[index] for index in sorted(near))
        return [item for its_box, item in entries if not its_box.intersection(box).is_empty]


def _squares(box: Box, side: int) -> Iterator[Cell]:
    for y in range(box.top // side, (box.bottom - 1) // side + 1):
        for x in range(box.left // side, (box.right - 1) // side + 1):
            yield x, y
