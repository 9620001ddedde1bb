"""Writes a map for Tiled, with its grounds on one layer, and its things and start on another."""

import json
from pathlib import Path

from game.engine.overworld.map import Map
from game.files import BadFileError, located
from game.maps.legend import START_GLYPH, Legend
from game.maps.tiled.context import LoadContext

Rows = list[list[int]]


class TiledWriter:
    """Writes maps that use one tileset. Copy `tileset_files` into the folder of each map."""

    def __init__(self, tileset: Path, legend: Legend) -> None:
        context = LoadContext(tileset)
        root = context.open(tileset, "tileset")
        image = root.child("image") or root
        self.tileset_files = (tileset, context.resolve(image, "source"))
        self._legend = legend
        self._tileset: dict[str, object] = {"firstgid": 1, "source": tileset.name}
        self._gids = {
            legend.names[name]: tile.integer("id") + 1
            for tile in root.children("tiles")
            if (name := tile.class_name()) in legend.names
        }
        self._tile_size = {key: root.integer(key) for key in ("tilewidth", "tileheight")}

    def tmx(self, game_map: Map) -> str:
        header = {**self._header(game_map), "infinite": 0}
        lines = [
            '<?xml version="1.0" encoding="UTF-8"?>',
            f"<map {_attributes(header)}>",
            f" <tileset {_attributes(self._tileset)}/>",
        ]
        for layer, rows in self._layers(game_map):
            lines += [f" <layer {_attributes(layer)}>", '  <data encoding="csv">', _csv(rows)]
            lines += ["</data>", " </layer>"]
        return "\n".join([*lines, "</map>", ""])

    def tmj(self, game_map: Map) -> str:
        layers = self._layers(game_map)
        shared = {"type": "tilelayer", "x": 0, "y": 0, "opacity": 1, "visible": True, "data": None}
        header = {"type": "map", **self._header(game_map), "infinite": False}
        parts = {"tilesets": [self._tileset], "layers": [layer | shared for layer, _ in layers]}
        text = json.dumps(header | parts, indent=1)
        for _, rows in layers:  # Give each row a line. The json module would give one to each cell.
            text = text.replace('"data": null', f'"data": [\n{_csv(rows)}\n   ]', 1)
        return text + "\n"

    def _header(self, game_map: Map) -> dict[str, object]:
        return {
            "version": "1.8",
            "orientation": "orthogonal",
            "renderorder": "right-down",
            "width": game_map.width,
            "height": game_map.height,
            **self._tile_size,
            "nextlayerid": 3,
            "nextobjectid": 1,
        }

    def _layers(self, game_map: Map) -> list[tuple[dict[str, object], Rows]]:
        things = [[0] * game_map.width for _ in game_map.grounds]
        try:
            grounds = [[self._gids[glyph] for glyph in row] for row in game_map.grounds]
            for thing in game_map.things:
                things[thing.cell[1]][thing.cell[0]] = self._gids[self._legend.glyphs[thing.kind]]
            things[game_map.start[1]][game_map.start[0]] = self._gids[START_GLYPH]
        except KeyError as missing:
            cause = f"it has no tile for the glyph {missing}."
            raise BadFileError(located(self.tileset_files[0], cause)) from None
        size = {"width": game_map.width, "height": game_map.height}
        return [
            ({"id": 1, "name": "Ground", **size}, grounds),
            ({"id": 2, "name": "Things", **size}, things),
        ]


def _attributes(values: dict[str, object]) -> str:
    return " ".join(f'{name}="{value}"' for name, value in values.items())


def _csv(rows: Rows) -> str:
    return ",\n".join(",".join(map(str, row)) for row in rows)
