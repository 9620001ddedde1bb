"""Writes a map for Tiled: its grounds on one layer, and what stands on them on another."""

import json
from pathlib import Path

from game.engine.overworld.map import Map
from game.files import BadFileError, located
from game.maps.legend import START_GLYPH, Legend
from game.maps.tiled.reading import Reading

Rows = list[list[int]]


class TiledWriter:
    """Maps that it writes expect the tileset in their own folder, under its own name."""

    def __init__(self, tileset: Path, legend: Legend) -> None:
        reading = Reading(tileset)
        root = reading.open(tileset, "tileset")
        image = root.child("image") or root
        self.tileset_files = (tileset, reading.follow(image, "source"))
        self._legend = legend
        self._gids = {
            legend.names[name]: tile.whole("id") + 1
            for tile in root.children("tiles")
            if (name := tile.class_name()) in legend.names
        }
        self._tile_size = {key: root.whole(key) for key in ("tilewidth", "tileheight")}

    def tmx(self, region: Map) -> str:
        header = {**self._header(region), "infinite": 0}
        lines = [
            '<?xml version="1.0" encoding="UTF-8"?>',
            f"<map {_attributes(header)}>",
            f" <tileset {_attributes(self._tileset())}/>",
        ]
        for layer, rows in self._layers(region):
            lines += [f" <layer {_attributes(layer)}>", '  <data encoding="csv">', _csv(rows)]
            lines += ["</data>", " </layer>"]
        return "\n".join([*lines, "</map>", ""])

    def tmj(self, region: Map) -> str:
        layers = self._layers(region)
        shared = {"type": "tilelayer", "x": 0, "y": 0, "opacity": 1, "visible": True, "data": None}
        header = {"type": "map", **self._header(region), "infinite": False}
        parts = {"tilesets": [self._tileset()], "layers": [layer | shared for layer, _ in layers]}
        text = json.dumps(header | parts, indent=1)
        for _, rows in layers:  # a row of the map to a line, where json would give each cell one
            text = text.replace('"data": null', f'"data": [\n{_csv(rows)}\n   ]', 1)
        return text + "\n"

    def _header(self, region: Map) -> dict[str, object]:
        return {
            "version": "1.8",
            "orientation": "orthogonal",
            "renderorder": "right-down",
            "width": region.width,
            "height": region.height,
            **self._tile_size,
            "nextlayerid": 3,
            "nextobjectid": 1,
        }

    def _tileset(self) -> dict[str, object]:
        return {"firstgid": 1, "source": self.tileset_files[0].name}

    def _layers(self, region: Map) -> list[tuple[dict[str, object], Rows]]:
        things = [[0] * region.width for _ in region.grounds]
        try:
            grounds = [[self._gids[glyph] for glyph in row] for row in region.grounds]
            for thing in region.things:
                things[thing.cell[1]][thing.cell[0]] = self._gids[self._legend.glyphs[thing.kind]]
            things[region.start[1]][region.start[0]] = self._gids[START_GLYPH]
        except KeyError as missing:
            cause = f"it has no tile for the glyph {missing}."
            raise BadFileError(located(self.tileset_files[0], cause)) from None
        size = {"width": region.width, "height": region.height}
        return [
            ({"id": 1, "name": "Ground", **size}, grounds),
            ({"id": 2, "name": "Things", **size}, things),
        ]


def _attributes(values: dict[str, object]) -> str:
    return " ".join(f'{name}="{value}"' for name, value in values.items())


def _csv(rows: Rows) -> str:
    return ",\n".join(",".join(map(str, row)) for row in rows)
