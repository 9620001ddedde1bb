"""Reads tilesets, and finds the tile that a gid stands for."""

from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path

from game.files import quoted
from game.maps.tiled.context import LoadContext
from game.maps.tiled.images import ImageLoader, declared_size
from game.maps.tiled.model import TILE_BITS, Box, Frame, Tile, TileInfo, Tileset
from game.maps.tiled.nodes import GAME_ART_PROPERTY, Node

ANCHORS = {
    "unspecified": (0, 1),
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


class UnknownTileError(Exception):
    """A gid belongs to no tileset."""


class GidTable:
    """Finds tiles in the tilesets of one map or template. A bad tileset is listed as None."""

    def __init__(self, tilesets: dict[int, Tileset | None]) -> None:
        self._tilesets = tilesets
        self._first_gids = sorted(tilesets)

    def tile(self, gid: int) -> Tile | None:
        """Return None for an empty cell, and for a bad tileset, which was reported already."""
        number = gid & TILE_BITS
        if not number:
            return None
        if index := bisect_right(self._first_gids, number):
            first = self._first_gids[index - 1]
            if (tileset := self._tilesets[first]) is None:
                return None
            if number - first < tileset.count or number - first in tileset.info:
                return Tile(tileset, number - first, gid - number)
        raise UnknownTileError(f"no tileset has a tile with the gid {number}")


class TilesetReader:
    """Reads the tilesets of one map and its templates, and each tileset file only once."""

    def __init__(self, context: LoadContext, images: ImageLoader) -> None:
        self._context, self._images = context, images
        self._files: dict[Path, Tileset | None] = {}

    def read_all(self, entries: list[Node]) -> GidTable:
        tilesets: dict[int, Tileset | None] = {}
        for entry in entries:
            with self._context.collecting_problems():
                first = entry.integer("firstgid", least=1)
                # Tiled gives an empty tileset no numbers, so the next may begin where it does.
                if (other := tilesets.get(first)) and (other.count or other.info):
                    raise entry.error(f"two tilesets have the same firstgid, {first}.")
                tilesets[first] = None
                tilesets[first] = self._open(entry) if entry.has("source") else self._read(entry)
        return GidTable(tilesets)

    def _open(self, entry: Node) -> Tileset | None:
        path = self._context.resolve(entry, "source")
        if path not in self._files:
            self._files[path] = None
            root = self._context.open_referenced(entry, path, "tileset")
            if root.has("source"):
                raise root.limit_error("a tileset file may not refer on, which could be a cycle.")
            self._files[path] = self._read(root)
        return self._files[path]

    def _read(self, node: Node) -> Tileset:
        is_game_art = node.properties().get(GAME_ART_PROPERTY) in (True, "true")
        has_sheet = bool(node.fields.get("image"))
        size = _side(node, "tilewidth", has_sheet), _side(node, "tileheight", has_sheet)
        margin, spacing = node.integer("margin", 0, 0), node.integer("spacing", 0, 0)
        sheet = None if is_game_art else self._images.image_of(node)
        count = 0
        if has_sheet:
            sides = sheet.size if sheet else declared_size(node)
            columns, rows = (
                max(0, (side - margin + spacing) // (tile + spacing))
                for side, tile in zip(sides, size, strict=True)
            )
            # An old file may not say how many tiles it has, and its image may be missing.
            count = max(node.integer("tilecount", 0), columns * rows) or (0 if sheet else TILE_BITS)
            if sheet and columns * rows < count:
                cause = f"the image holds only {columns * rows} of the tileset's {count} tiles."
                self._context.warn(node, cause)
        offset = node.child("tileoffset")
        return Tileset(
            tile_size=size,
            count=count,
            sheet=sheet,
            margin=margin,
            spacing=spacing,
            info=self._info_by_id(node),
            offset=(offset.integer("x", 0), offset.integer("y", 0)) if offset else (0, 0),
            anchor=ANCHORS[node.choice("objectalignment", *ANCHORS)],
            fits_grid=node.choice("tilerendersize", "tile", "grid") == "grid",
            keeps_aspect=node.choice("fillmode", "stretch", "preserve-aspect-fit") != "stretch",
        )

    def _info_by_id(self, tileset: Node) -> dict[int, TileInfo]:
        if isinstance(tileset.fields.get("tiles"), Node) or tileset.has("tileproperties"):
            tiles = dict(_keyed_by_id(tileset, "tiles"))  # JSON had this form before Tiled 1.2.
            for tile_id, properties in _keyed_by_id(tileset, "tileproperties"):
                tile = tiles.setdefault(tile_id, Node({}, properties.document, properties.mark))
                tile.fields["properties"] = properties
        else:
            tiles = {tile.integer("id", least=0): tile for tile in tileset.children("tiles")}
        return {tile_id: self._info(tile) for tile_id, tile in tiles.items()}

    def _info(self, tile: Node) -> TileInfo:
        shapes = tile.child("objectgroup")
        frames = (
            Frame(frame.integer("tileid", least=0), frame.integer("duration", 0, 0))
            for frame in tile.children("animation")
        )
        image = self._images.image_of(tile)
        width, height = image.size if image else declared_size(tile)
        left, top = tile.integer("x", 0), tile.integer("y", 0)
        part = Box(
            left, top, left + tile.integer("width", width), top + tile.integer("height", height)
        )
        if image:
            part = part.intersection(Box(0, 0, width, height))
        return TileInfo(
            node=tile,
            class_name=tile.class_name(),
            properties=tile.properties(),
            has_collision_shape=bool(shapes and shapes.children("objects")),
            frames=tuple(frames),
            image=image,
            image_part=None if part.is_empty else part,
        )


def _side(tileset: Node, key: str, has_sheet: bool) -> int:
    """Read the width or height of the tiles, which a collection of images may leave out."""
    return tileset.integer(key, least=1) if has_sheet else tileset.integer(key, 0, least=0)


def _keyed_by_id(tileset: Node, key: str) -> Iterator[tuple[int, Node]]:
    if table := tileset.child(key):
        for name in table.fields:
            if not (name.isdecimal() and len(name) < 10):
                raise table.error(f"{quoted(name)} is not a tile's id.")
            if entry := table.child(name):
                yield int(name), entry
