"""Each kind of layer, ready to say what it shows in a box of the map's pixels."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from PIL import Image

from game.engine.records import Cell
from game.maps.tiled.cover import cell_of
from game.maps.tiled.meaning import Meanings
from game.maps.tiled.model import (
    Box,
    ImageLayer,
    Look,
    ObjectLayer,
    Patch,
    Point,
    Tile,
    TiledMap,
    TileLayer,
)
from game.maps.tiled.spatial_index import SpatialIndex
from game.maps.tiled.stamps import Stamp, coloured, frame_of, nearest_pixel

MAX_OVERHANG = 32  # cells by which a tile is drawn beyond its own


class Role(NamedTuple):
    is_standing: bool  # the game draws it, alive
    is_ground: bool
    has_picture: bool

    @classmethod
    def of(cls, tile: Tile, glyph: str, meanings: Meanings) -> "Role":
        has_picture = frame_of(tile, 0).source() is not None
        return cls(meanings.is_standing(glyph), meanings.is_ground(glyph), has_picture)


class Shown(NamedTuple):
    stamp: Stamp
    role: Role
    cell: Cell  # of the played map
    look: Look


class _Placed:
    """Where a layer lies on the played map: exactly for the eye, in whole cells for the rules."""

    def __init__(self, layer: TileLayer | ObjectLayer | ImageLayer, tiled: TiledMap, bounds: Box):
        self.look = layer.look
        self._tile_size = width, height = tiled.tile_size
        (x, y), (dx, dy) = layer.look.offset, layer.shift(tiled.tile_size)
        self._origin: Point = x - bounds.left * width, y - bounds.top * height
        self._shift = dx - bounds.left, dy - bounds.top


class DrawnTiles(_Placed):
    def __init__(self, layer: TileLayer, tiled: TiledMap, bounds: Box, meanings: Meanings) -> None:
        super().__init__(layer, tiled, bounds)
        self._leftwards = tiled.render_order.startswith("left")
        self._upwards = tiled.render_order.endswith("up")
        self._kinds = {
            gid: (
                self._stamp(tile),
                Role.of(tile, meanings.of_tile(tile, layer.is_walls), meanings),
            )
            for gid, tile in layer.tiles.items()
        }
        self.roles = {role for _, role in self._kinds.values()}
        self._patches = SpatialIndex[Patch](finest=16)
        for patch in layer.patches:
            self._patches.add(patch.box, patch)
        width, height = tiled.tile_size
        own = Box(0, 0, width, height)
        reach = reduce(Box.joined, (stamp.bounds() for stamp, _ in self._kinds.values()), own)
        most = MAX_OVERHANG
        self._reach = reach.within(Box(-most * width, -most * height, most * width, most * height))

    def _stamp(self, tile: Tile) -> Stamp:
        """For the cell at (0, 0). A tile of another size keeps its bottom left corner."""
        size = self._tile_size if tile.tileset.fits_grid else tile.size
        return Stamp(tile, (0, 0), (0, self._tile_size[1] - size[1]), size)

    def shown_in(self, box: Box) -> Iterator[Shown]:
        (width, height), (east, south), reach = self._tile_size, self._origin, self._reach
        left, top, right, bottom = box.moved(-nearest_pixel(east), -nearest_pixel(south))
        cells = Box(
            (left - reach.right) // width + 1,
            (top - reach.bottom) // height + 1,
            (right - 1 - reach.left) // width + 1,
            (bottom - 1 - reach.top) // height + 1,
        )
        across, down = -1 if self._leftwards else 1, -1 if self._upwards else 1
        for x, y, gid in sorted(self._gids(cells), key=lambda at: (at[1] * down, at[0] * across)):
            (tile, _, corner, size, _), role = self._kinds[gid]
            stamp = Stamp(tile, (east + x * width, south + y * height), corner, size)
            yield Shown(stamp, role, (x + self._shift[0], y + self._shift[1]), self.look)

    def roles_at(self, cell: Cell) -> list[Role]:
        x, y = cell[0] - self._shift[0], cell[1] - self._shift[1]
        return [self._kinds[gid][1] for _, _, gid in self._gids(Box(x, y, x + 1, y + 1))]

    def _gids(self, cells: Box) -> Iterator[tuple[int, int, int]]:
        for patch in self._patches.touching(cells):
            part = patch.box.within(cells)
            for y, gids in patch.rows(part):
                yield from (
                    (x, y, gid) for x, gid in enumerate(gids, part.left) if gid in self._kinds
                )


class DrawnObjects(_Placed):
    """Only tile objects are drawn. Shapes and text are the maker's notes."""

    def __init__(self, layer: ObjectLayer, tiled: TiledMap, bounds: Box, meanings: Meanings):
        super().__init__(layer, tiled, bounds)
        self.roles: set[Role] = set()
        self._roles: dict[Cell, set[Role]] = {}
        self._shown = SpatialIndex[Shown](finest=8 * max(tiled.tile_size))
        in_order = sorted(layer.objects, key=lambda found: layer.drawn_top_down * found.origin[1])
        for found in in_order:
            if not found.tile:
                continue
            left, top, right, bottom = found.extent
            origin = found.origin[0] + self._origin[0], found.origin[1] + self._origin[1]
            stamp = Stamp(
                found.tile, origin, (left, top), (right - left, bottom - top), found.rotation
            )
            role = Role.of(found.tile, meanings.of_object(found, layer.is_walls), meanings)
            x, y = cell_of(found, tiled.tile_size)
            cell = x + self._shift[0], y + self._shift[1]
            area = stamp.bounds() if role.has_picture else pixels_of(cell, tiled.tile_size)
            look = self.look._replace(opacity=self.look.opacity * found.opacity)
            self._shown.add(area, Shown(stamp, role, cell, look))
            self._roles.setdefault(cell, set()).add(role)
            self.roles.add(role)

    def shown_in(self, box: Box) -> Iterator[Shown]:
        return iter(self._shown.touching(box))

    def roles_at(self, cell: Cell) -> list[Role]:
        """An object covers no cell as a tile does, so it only matters when it cannot be drawn."""
        return [role for role in self._roles.get(cell, ()) if not role.has_picture]


class DrawnImage(_Placed):
    def __init__(self, layer: ImageLayer, image: Image.Image, tiled: TiledMap, bounds: Box) -> None:
        super().__init__(layer, tiled, bounds)
        self._image, self._repeats = image, layer.repeats

    def draw(self, canvas: Image.Image, box: Box) -> None:
        seen = box.moved(-nearest_pixel(self._origin[0]), -nearest_pixel(self._origin[1]))
        width, height = self._image.size
        xs = range(seen.left // width * width, seen.right, width) if self._repeats[0] else [0]
        ys = range(seen.top // height * height, seen.bottom, height) if self._repeats[1] else [0]
        # A row of copies, then copies of the row, so that a tiny pattern stays cheap.
        top, bottom = (0, height) if len(ys) > 1 else (seen.top - ys[0], seen.bottom - ys[0])
        row = Image.new("RGBA", (canvas.width, bottom - top))
        for x in xs:
            row.paste(self._image, (x - seen.left, -top))
        layer = Image.new("RGBA", canvas.size)
        for y in ys:
            layer.paste(row, (0, y + top - seen.top))
        canvas.alpha_composite(coloured(layer, self.look))


def pixels_of(cell: Cell, tile_size: tuple[int, int]) -> Box:
    return Box(0, 0, *tile_size).moved(cell[0] * tile_size[0], cell[1] * tile_size[1])
