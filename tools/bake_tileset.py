"""Builds the Tiled tilesets and project in maps/ from the baked sprites.

Run `python -m tools.bake_tileset` after changing a sprite that they show.
"""

import json
from pathlib import Path

from PIL import Image, ImageOps

from game.content.paths import MAPS
from game.maps.tiled.nodes import GAME_ART_PROPERTY
from game.ui.graphics.sprites import sprite_image

Table = dict[str, tuple[str, ...]]

NAME = "lost-grace"
SIDE = 32
COLUMNS = 7
# Each class lists its sprites, bottom first. Players' maps refer to a tile by its place in this
# table, so a new one goes at the end and none ever moves.
TILES: Table = {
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
WALL_PIECE = "wall_10_0_0"  # This piece is joined to the east and the west.

JOURNEY_GROUNDS: Table = {
    **{name: TILES[name] for name in ("dirt", "wall", "floor", "grace")},
    "road": ("limgrave_sheet_road",),
    "paving": ("limgrave_sheet_paving",),
    "bridge": ("limgrave_sheet_depths", "limgrave_deck_across_0"),
    "crag": ("limgrave_sheet_lush", "limgrave_crag_0_0"),
    "tree": ("limgrave_sheet_lush", "limgrave_tree_0_0"),
    "cliff": ("limgrave_sheet_face",),
    "deep_water": ("limgrave_sheet_depths",),
    "puddle": TILES["puddle"],
    "tall_grass": ("limgrave_sheet_dry", "limgrave_tall_grass_0"),
    "mire": ("sallowmere_sheet_mire",),
    "fire": ("cinderfell_sheet_scorch", "blaze_0"),
    "snowdrift": ("pale_reach_sheet_drift", "pale_reach_snowdrift_0"),
    "graveyard": TILES["graveyard"],
    "gust_of_wind": TILES["gust_of_wind"],
    "crab_pool": ("sheet_water", "limgrave_shells_a"),
    "nest": ("sheet_soil", "sallowmere_eggs_a"),
    "vent": ("cinderfell_sheet_scorch", "cinderfell_vent_a"),
}
# Each is shown by the sprite of its own name. Here too a new one goes at the end.
JOURNEY_THINGS = """
    coffer coffer_open fog_gate catacomb_door tower_door barred_gate cracked_wall waystone old_stone
    fallen_pilgrim lamplighter merchant_kale merchant_odda merchant_brann merchant_ysolde
    heavy_skeletal_swordsman skeletal_bandit pile_of_bones lone_wolf giant_dog giant_crab
    giant_crayfish deserter_archer deserter_shieldman toll_knight
    bog_slime slimelet mire_toad reed_stalker fen_witch marsh_leech spore_cap marsh_wisp mire_mother
    cinderling slag_beetle pyre_priest slag_golem ash_crow hungry_coffer ash_pilferer salamander
    kiln_colossus pale_bannerman pale_lancer snow_troll rime_wraith ice_sentinel winter_hart
    tower_door_open
"""
JOURNEY_TILES: Table = {
    **JOURNEY_GROUNDS,
    "start": TILES["start"],
    **{name: (name,) for name in JOURNEY_THINGS.split()},
    "ice": ("pale_reach_sheet_drift", "ground_ice"),
    "thin_ice": ("limgrave_sheet_depths", "ground_thin_ice"),
    "weak_wall": ("limgrave_sheet_paving", "ground_weak_wall"),
    "cracked_bridge": (*JOURNEY_GROUNDS["bridge"], "ground_cracked_bridge"),
    "pit": ("sheet_soil", "ground_pit"),
    **{name: (name,) for name in ("lantern", "pilgrim", "tithe_coffer")},
    **{name: (name,) for name in ("powder_keg", "loose_boulder")},
    **{name: (name,) for name in ("orchard_bear", "old_gullet", "lodeback", "glass_queen")},
    **{name: (name,) for name in ("beehive", "hooked_float", "scrap_anvil")},
    **{name: (name,) for name in ("sergeant", "ferry_girl", "foreman", "mother", "lost_son")},
}


def bake(folder: Path) -> None:
    tiles = _bake_tileset(folder / f"{NAME}.tsx", "Lost Grace", TILES)
    (folder / f"{NAME}.tiled-project").write_text(_project(tiles), newline="\n")


def bake_journey(folder: Path) -> None:
    _bake_tileset(folder / "journey.tsx", "Lost Grace: the Journey", JOURNEY_TILES)


def _bake_tileset(path: Path, title: str, table: Table) -> dict[str, Image.Image]:
    tiles = {name: _tile(parts) for name, parts in table.items()}
    sheet = Image.new("RGBA", (COLUMNS * SIDE, -(-len(tiles) // COLUMNS) * SIDE))
    for index, tile in enumerate(tiles.values()):
        sheet.paste(tile, (index % COLUMNS * SIDE, index // COLUMNS * SIDE))
    sheet.save(path.with_suffix(".png"), optimize=True)
    path.write_text(_tileset(path.stem, title, table, sheet), newline="\n")
    return tiles


def _tile(parts: tuple[str, ...]) -> Image.Image:
    tile = Image.new("RGBA", (SIDE, SIDE))
    for part in parts:
        if part == "wall":
            sprite = sprite_image(WALL_PIECE)
            tile.alpha_composite(sprite, (0, SIDE - sprite.height + 2))
        elif "sheet_" in part:
            tile.alpha_composite(sprite_image(part))
        else:  # A giant shrinks to fit.
            tile.alpha_composite(
                ImageOps.pad(sprite_image(part), tile.size, Image.Resampling.NEAREST)
            )
    return tile


def _tileset(stem: str, title: str, table: Table, sheet: Image.Image) -> str:
    sizes = f'tilewidth="{SIDE}" tileheight="{SIDE}" tilecount="{len(table)}" columns="{COLUMNS}"'
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<tileset version="1.8" name="{title}" {sizes}>',
        " <properties>",
        f'  <property name="{GAME_ART_PROPERTY}" type="bool" value="true"/>',
        " </properties>",
        f' <image source="{stem}.png" width="{sheet.width}" height="{sheet.height}"/>',
        *(f' <tile id="{index}" type="{name}"/>' for index, name in enumerate(table)),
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
    bake_journey(MAPS / "journey")
