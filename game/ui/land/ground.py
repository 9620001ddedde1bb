"""Composes the flat ground, a chunk at a time, so that a map's size costs nothing up front.

A material's cells are blurred into a smooth cover, roughened by its baked edge, and cut at each
rim's threshold. The sheets repeat once a chunk, so neighbours join without a seam.
"""

from functools import cache

from PIL import Image, ImageChops, ImageDraw

from game.engine.records import Cell
from game.ui.art import rgb, sprite_image
from game.ui.land.land import Chunk, Land, cells_of
from game.ui.land.materials import RIMS, grown, materials
from game.ui.land.scatter import CHUNK, PERIOD, TILE, spot_hash

SIZE = (CHUNK, CHUNK)
TUFTS = ("tuft_a", "tuft_b")
# For each material: tries a cell, and what may grow there. Nothing here looks solid.
DECALS: dict[str, tuple[int, tuple[str, ...]]] = {
    "grass": (
        2,
        (*TUFTS * 6, *("flowers_gold", "flowers_pale", "pebbles", "leaf_litter") * 2, "marigolds"),
    ),
    "lush": (2, (*TUFTS * 3, *("fern", "fern", "flowers_dusk", "leaf_litter") * 2, "heather")),
    "dry": (3, ("wheat", "wheat", "wheat", "flowers_gold")),
    "dirt": (1, ("pebbles", "tuft_b", "leaf_litter", "")),
    "shore": (1, ("tuft_a", "pebbles")),
    "water": (1, ("lily", "reeds", "reeds", "", "", "")),
    "deep": (1, ("lily", *[""] * 9)),
}
GRAVES = ("grave_slab", "grave_mound", "grave_open", "grave_mound", "grave_slab")
THICKETS = (*("thicket_a", "thicket_b") * 6, "thicket_c")
EDGE_WEIGHT = [min(min(level, 255 - level) * 5, 255) for level in range(256)]


def compose_ground(land: Land, chunk: Chunk) -> Image.Image:
    """A chunk's ground. Its alpha is 0 on open water, which the shader sets moving."""
    width, height = land.region.width, land.region.height
    grounds = {  # the edge cells carry on under the forest
        (x, y): land.ground_at((min(max(x, 0), width - 1), min(max(y, 0), height - 1)))
        for x, y in cells_of(chunk, margin=3)
    }
    worn = materials(grounds, land.trails)
    image = sprite_image("sheet_grass").convert("RGB")
    water = Image.new("L", SIZE)
    for material, cells in worn.items():
        inside = _lay(image, material, cells, chunk)
        if inside and material == "water":
            water = inside
        elif inside and material == "floor":
            water.paste(0, mask=inside)
    upper = Image.new("RGBA", SIZE)
    _scatter_decals(upper, land, chunk, worn)
    upper.alpha_composite(_wall_shadows(land, chunk))
    close_in(upper, land, chunk)
    image.paste(upper, mask=upper)
    water.paste(0, mask=upper.getchannel("A").point(_above(0)))
    image.putalpha(ImageChops.invert(water))
    return image


def close_in(image: Image.Image, land: Land, chunk: Chunk) -> None:
    """Paint the dark forest that begins where the map ends."""
    beyond = [cell for cell in cells_of(chunk, margin=2) if not land.ground_at(cell)]
    pen = ImageDraw.Draw(image)
    for cell in beyond:
        x, y = _corner(cell, chunk)
        pen.rectangle((x, y, x + TILE - 1, y + TILE - 1), rgb("grass0"))
    for cell in beyond:
        x, y = _corner(cell, chunk)
        roll = spot_hash(*cell, 7)
        # Crowns overhang the map by a few pixels: enough to fray its edge, and hide no cell.
        x += 3 * ((cell[0] >= land.region.width) - (cell[0] < 0)) + roll % 7 - 15
        y += (roll >> 4) % 7 - 11
        _stamp(image, THICKETS[(roll >> 8) % len(THICKETS)], (x, y))


def _lay(image: Image.Image, material: str, cells: set[Cell], chunk: Chunk) -> Image.Image | None:
    """Paint one material. Returns the mask of its own sheet, if any of it is in this chunk."""
    flags = bytes(255 * (cell in cells) for cell in cells_of(chunk, margin=1))
    if not any(flags):
        return None
    coarse = Image.frombytes("L", (PERIOD + 2, PERIOD + 2), flags)
    cover = coarse.resize(SIZE, Image.Resampling.BILINEAR, (1, 1, PERIOD + 1, PERIOD + 1))
    rough = Image.composite(_edge(material), Image.new("L", SIZE, 128), cover.point(EDGE_WEIGHT))
    level = ImageChops.add(cover, rough, offset=-128)
    for threshold, paint in RIMS[material]:
        mask = level.point(_above(threshold), "1")
        image.paste(
            sprite_image(f"sheet_{material}") if paint == "sheet" else rgb(paint), mask=mask
        )
    return mask.convert("L")


def _scatter_decals(
    image: Image.Image, land: Land, chunk: Chunk, worn: dict[str, set[Cell]]
) -> None:
    topmost = {cell: material for material, cells in worn.items() for cell in cells}
    topmost |= dict.fromkeys(grown(worn["water"]) - worn["water"] - worn["floor"], "shore")
    for cell in cells_of(chunk):
        x, y = _corner(cell, chunk)
        ground = land.ground_at(cell)
        if ground == "graveyard":
            name = GRAVES[(cell[0] + cell[1] * 2) % len(GRAVES)]
            _stamp(image, name, (x + (TILE - sprite_image(name).width) // 2, y + 3))
            continue
        tries, names = DECALS.get(topmost.get(cell, "grass"), (0, ()))
        for salt in range(tries if ground != "wall" else 0):
            roll = spot_hash(*cell, salt)
            if roll % 100 < 48 and (name := names[(roll >> 8) % len(names)]):
                wide, high = sprite_image(name).size
                _stamp(
                    image,
                    name,
                    (x + (roll >> 14) % (TILE - wide), y + (roll >> 20) % (TILE - high)),
                )


def _wall_shadows(land: Land, chunk: Chunk) -> Image.Image:
    shadows = Image.new("RGBA", SIZE)
    pen = ImageDraw.Draw(shadows)
    for cell in cells_of(chunk, margin=1):
        if land.ground_at(cell) == "wall":
            x, y = _corner(cell, chunk)
            near, far = TILE - 1, TILE + 9
            outline = ((0, 0), (near, 0), (far, 10), (far, far), (10, far), (0, near))
            pen.polygon([(x + dx, y + dy) for dx, dy in outline], (*rgb("ink"), 105))
    return shadows


def _stamp(image: Image.Image, name: str, at: tuple[int, int]) -> None:
    sprite = sprite_image(name)
    image.paste(sprite, at, sprite)


def _corner(cell: Cell, chunk: Chunk) -> tuple[int, int]:
    return cell[0] * TILE - chunk[0] * CHUNK, cell[1] * TILE - chunk[1] * CHUNK


@cache
def _edge(material: str) -> Image.Image:
    return sprite_image(f"edge_{material}").getchannel("R")


@cache
def _above(threshold: float) -> list[int]:
    return [255 * (level > threshold * 255) for level in range(256)]
