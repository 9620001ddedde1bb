"""Pack a sheet's sprites into one PNG, with an index of where each lies."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from tools.art import pixels
from tools.art.catacomb import journey_styles
from tools.art.land.biome import biome_sprites
from tools.art.sheets import (
    armed_heroes,
    beacon,
    builds,
    camp_marks,
    catacomb,
    catacomb_figures,
    edges,
    expedition_marks,
    grounds,
    hazards,
    highland_creatures,
    journey_things,
    lowland_creatures,
    markers,
    menus,
    overworld,
    telegraphs,
    terrain,
    tower,
    wielded,
)
from tools.art.tower import props

SHEET_WIDTH = 1024
Index = dict[str, list[int]]

# Each function returns the pictures of one sheet, by name.
SHEETS: dict[str, Callable[[], dict[str, Image.Image]]] = {
    "armed_heroes": armed_heroes.sprites,
    "beacon": beacon.sprites,
    "builds": builds.sprites,
    "camp_marks": camp_marks.sprites,
    "catacomb": catacomb.sprites,
    "catacomb_drowned_vault": partial(journey_styles.sprites_of, "drowned_vault"),
    "catacomb_figures": catacomb_figures.sprites,
    "catacomb_kiln_ossuary": partial(journey_styles.sprites_of, "kiln_ossuary"),
    "catacomb_mourners_rest": partial(journey_styles.sprites_of, "mourners_rest"),
    "edges": edges.sprites,
    "expedition_marks": expedition_marks.sprites,
    "grounds": grounds.sprites,
    "hazards": hazards.sprites,
    "highland_creatures": highland_creatures.sprites,
    "highland_wilds": partial(highland_creatures.sprites, highland_creatures.WILDS),
    "indoor_props": props.sprites,
    "journey_things": journey_things.sprites,
    "land_cinderfell": partial(biome_sprites, "cinderfell"),
    "land_limgrave": partial(biome_sprites, "limgrave"),
    "land_pale_reach": partial(biome_sprites, "pale_reach"),
    "land_sallowmere": partial(biome_sprites, "sallowmere"),
    "lowland_creatures": lowland_creatures.sprites,
    "lowland_wilds": lowland_creatures.wild_sprites,
    "markers": markers.sprites,
    "menus": menus.sprites,
    "overworld": overworld.sprites,
    "telegraphs": telegraphs.sprites,
    "terrain": terrain.sprites,
    "tower": tower.sprites,
    "wielded": wielded.sprites,
}


def packed(name: str) -> tuple[Image.Image, Index]:
    """Lay a sheet's sprites out in rows, with the tallest first."""
    sprites = SHEETS[name]()
    index: Index = {}
    x = top = bottom = 0
    for key in sorted(sprites, key=lambda key: (-sprites[key].height, key)):
        width, height = sprites[key].size
        if x + width > SHEET_WIDTH:
            x, top = 0, bottom
        index[key] = [x, top, width, height]
        x, bottom = x + width, max(bottom, top + height)
    sheet = Image.new("RGBA", (SHEET_WIDTH, bottom))
    for key, (x, y, _, _) in index.items():
        sheet.paste(sprites[key], (x, y))
    return sheet, index


def bake_sheet(name: str, resources: Path) -> None:
    sheet, index = packed(name)
    folder = resources / "sprites"
    folder.mkdir(exist_ok=True)
    _indexed(sheet).save(folder / f"{name}.png", optimize=True)
    _write_json(folder / f"{name}.json", index)


def _indexed(sheet: Image.Image) -> Image.Image:
    """Return the same picture at one byte a pixel, if it has few enough colours."""
    colours, numbers = np.unique(np.array(sheet).view(np.uint32), return_inverse=True)
    if len(colours) > 256:
        return sheet
    indexed = Image.frombytes("P", sheet.size, numbers.astype(np.uint8).tobytes())
    indexed.putpalette(colours.tobytes(), "RGBA")
    return indexed


def bake_palette(resources: Path) -> None:
    named = {name: list(colour) for name, colour in pixels.palette().items() if len(name) > 1}
    _write_json(resources / "palette.json", named)


def _write_json(path: Path, table: Index) -> None:
    """Write one entry on each line, so that a change is easy to read in a diff."""
    entries = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in sorted(table.items()))
    path.write_text("{\n" + ",\n".join(entries) + "\n}\n", newline="\n")
