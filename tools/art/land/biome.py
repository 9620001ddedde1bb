"""Gather one biome's sprites, and dye them."""

from itertools import product

import numpy as np
from PIL import Image

from game.content.content import Content
from game.ui.terrain.biome import Biome, biomes_in
from game.ui.terrain.sizes import BIOME_WALL_VARIANTS, MASS_VARIANTS
from tools.art import pixels, walls
from tools.art.land import FOLDER, bridges, crags, grasses, surfaces, trees

Sprites = dict[str, Image.Image]
# A ramp dyes the keys that are listed under its name. Any other ramp dyes the grass's keys.
KEYS = {
    "grass": "abcdef",
    "earth": "hijkl",
    "bone": "J",
    "stone": "34567",
    "water": "NOPQR",
    "dusk": "vxyz",
    "steel": "stu",
}
BORROWED = {"face": "rock", "abyss": "abyss"}
GRAVES = ("grave_slab", "grave_mound", "grave_open")


def biome_sprites(name: str) -> Sprites:
    biome = biomes_in(Content())[name]
    sheets = surfaces.sheets(name)
    plain = walls.pieces(sheets.pop("wall_top"), sheets.pop("wall_face"), BIOME_WALL_VARIANTS)
    common = pixels.load()
    decals = {decal for _, names in biome.decals.values() for decal in names} | {*GRAVES}
    plain |= {decal: common[decal] for decal in decals & common.keys()}
    plain |= pixels.parse((FOLDER / "decals.sprite").read_text(), "decals.sprite")
    found = {key: dyed(image, biome) for key, image in plain.items()} | bridges.sprites(name)
    for material, keys in sheets.items():
        ramp = BORROWED.get(material, "grass")
        found[f"sheet_{material}"] = dyed(pixels.to_image(keys), biome, ramp)
    for size, variant in product(range(3), range(MASS_VARIANTS)):
        found[f"tree_{size}_{variant}"] = dyed(trees.tree(name, size, variant), biome, "leaf")
        found[f"crag_{size}_{variant}"] = dyed(crags.crag(name, size, variant), biome, "rock")
    found |= {key: dyed(image, biome, "reed") for key, image in grasses.sprites(name).items()}
    return {f"{name}_{key}": image for key, image in found.items()}


def dyed(image: Image.Image, biome: Biome, for_grass: str = "grass") -> Image.Image:
    before = np.array(image)
    after = before.copy()
    for name, keys in KEYS.items():
        for key, colour in zip(
            keys, biome.ramp(for_grass if name == "grass" else name), strict=False
        ):
            after[(before == pixels.rgba(key)).all(axis=2), :3] = colour
    return Image.fromarray(after)
