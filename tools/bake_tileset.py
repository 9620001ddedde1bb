"""Builds the Tiled tileset and project in maps/ from the baked sprites.

Run `python -m tools.bake_tileset` after changing a sprite that they show.
"""

import json
from pathlib import Path

from PIL import Image

from game.content.paths import MAPS, RESOURCES
from game.maps.tiled.nodes import GAME_ART_PROPERTY

NAME = "lost-grace"
SIDE = 32
COLUMNS = 7
# Each class with its sprites, bottom first. Players' maps refer to a tile by its place in this
# table, so a new one goes at the end and none ever moves.
TILES = {
    "dirt": ("sheet_grass",),
    "wall": ("sheet_grass", "wall"),
    "floor": ("sheet_floor",),
    "grace": ("sheet_floor", "grace"),
    "graveyard": ("sheet_soil", "gravestone_cross"),
    "gust_of_wind": ("sheet_wind", "gust"),
    "puddle": ("sheet_water",),
    "start": ("samurai",),
    "merchant_kale": ("merchant_kale",),
    "uchigatana": ("icon_uchigatana",),
    "great_knife": ("icon_great_knife",),
    "club": ("icon_club",),
    "scimitar": ("icon_scimitar",),
    "grossmesser": ("icon_grossmesser",),
    "heavy_skeletal_swordsman": ("heavy_skeletal_swordsman",),
    "skeletal_bandit": ("skeletal_bandit",),
    "pile_of_bones": ("pile_of_bones",),
    "lone_wolf": ("lone_wolf",),
    "giant_dog": ("giant_dog",),
    "giant_crab": ("giant_crab",),
    "giant_crayfish": ("giant_crayfish",),
}
WALL_PIECE = "wall_10_0_0"  # joined to the east and west


def bake(folder: Path) -> None:
    sprites = _sprites("overworld") | _sprites("terrain")
    tiles = {name: _tile(parts, sprites) for name, parts in TILES.items()}
    sheet = Image.new("RGBA", (COLUMNS * SIDE, -(-len(tiles) // COLUMNS) * SIDE))
    for index, tile in enumerate(tiles.values()):
        sheet.paste(tile, (index % COLUMNS * SIDE, index // COLUMNS * SIDE))
    sheet.save(folder / f"{NAME}.png", optimize=True)
    (folder / f"{NAME}.tsx").write_text(_tileset(sheet), newline="\n")
    (folder / f"{NAME}.tiled-project").write_text(_project(tiles), newline="\n")


def _sprites(sheet_name: str) -> dict[str, Image.Image]:
    path = RESOURCES / "sprites" / f"{sheet_name}.png"
    index = json.loads(path.with_suffix(".json").read_bytes())
    with Image.open(path) as file:
        sheet = file.convert("RGBA")
    return {name: sheet.crop((x, y, x + w, y + h)) for name, (x, y, w, h) in index.items()}


def _tile(parts: tuple[str, ...], sprites: dict[str, Image.Image]) -> Image.Image:
    tile = Image.new("RGBA", (SIDE, SIDE))
    for part in parts:
        if part == "wall":
            sprite = sprites[WALL_PIECE]
            tile.alpha_composite(sprite, (0, SIDE - sprite.height + 2))
        elif part.startswith("sheet_"):
            tile.alpha_composite(sprites[part])
        else:  # a giant shrinks to fit
            tile.alpha_composite(sprites[part].resize(tile.size, Image.Resampling.NEAREST))
    return tile


def _tileset(sheet: Image.Image) -> str:
    sizes = f'tilewidth="{SIDE}" tileheight="{SIDE}" tilecount="{len(TILES)}" columns="{COLUMNS}"'
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<tileset version="1.8" name="Lost Grace" {sizes}>',
        " <properties>",
        f'  <property name="{GAME_ART_PROPERTY}" type="bool" value="true"/>',
        " </properties>",
        f' <image source="{NAME}.png" width="{sheet.width}" height="{sheet.height}"/>',
        *(f' <tile id="{index}" type="{name}"/>' for index, name in enumerate(TILES)),
        "</tileset>",
    ]
    return "\n".join(lines) + "\n"


def _project(tiles: dict[str, Image.Image]) -> str:
    classes = [
        {
            "id": number,
            "name": name,
            "type": "class",
            "color": _mean_colour(tile),
            "members": [],
            "useAs": ["object", "tile"],
        }
        for number, (name, tile) in enumerate(tiles.items(), 1)
    ]
    entries = ",\n".join(f"  {json.dumps(entry)}" for entry in classes)
    return f'{{\n "folders": ["."],\n "propertyTypes": [\n{entries}\n ]\n}}\n'


def _mean_colour(tile: Image.Image) -> str:
    return "#ff" + tile.resize((1, 1), Image.Resampling.BOX).tobytes()[:3].hex()


if __name__ == "__main__":
    bake(MAPS)
