"""Composes the ground, a chunk at a time, so that a map's size costs nothing up front."""

from collections.abc import Generator

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.engine.records import Cell
from game.ui.graphics.geometry import cell_hash
from game.ui.graphics.sprites import rgb, sprite_image
from game.ui.terrain.bridges import lay_bridges
from game.ui.terrain.chasms import sink_chasms
from game.ui.terrain.chunk_painter import (
    MARGIN,
    SIZE,
    ChunkPainter,
    above,
    corner_of,
    cover_of,
)
from game.ui.terrain.dense_scenery import raise_masses
from game.ui.terrain.land import Chunk, Land, cells_of
from game.ui.terrain.materials import MATERIALS, grown, materials
from game.ui.terrain.sizes import PERIOD, TILE

GRAVES = ("grave_slab", "grave_mound", "grave_open", "grave_mound", "grave_slab")
# Every cell of a breeding ground shows what breeds there.
TOKENS = {
    "graveyard": GRAVES,
    "crab_pool": ("shells_a", "shells_b"),
    "nest": ("eggs_a", "eggs_b"),
    "vent": ("vent_a", "vent_b"),
}
BARE = ("wall", "cliff", "bridge")
UNSHORED = ("floor", "grace", "paving", "mire", "snowdrift", "fire")
THICKETS = (*("thicket_a", "thicket_b") * 6, "thicket_c")
HEAT = {"fire": 255, "vent": 110}
LAVA_HEAT = 48
FIRELIT = [
    min(round(level * gain + lift), 255)
    for gain, lift in ((1.7, 78), (1.25, 20), (0.7, 0))
    for level in range(256)
]


# It pauses after each millisecond or so of work, so that a picture can be spread over frames.
Painting = Generator[None, None, Image.Image]


def finished(painting: Painting) -> Image.Image:
    try:
        while True:
            next(painting)
    except StopIteration as end:
        picture: Image.Image = end.value
        return picture


def compose_ground(land: Land, chunk: Chunk) -> Painting:
    """A chunk's ground. Its alpha is 0 on open water, which the shader sets moving."""
    painter, classic = ChunkPainter(land, chunk), not land.biome.id
    yield
    worn = materials(painter.beds, land.trails, classic)
    worn = {name: worn[name] for name in MATERIALS if name in worn}
    for name, cells in worn.items():
        yield
        _lay(painter, name, cells)
    yield
    yield from sink_chasms(painter, worn["water"])
    yield
    _scatter_decals(painter, worn)
    painter.upper.alpha_composite(_wall_shadows(painter))
    yield
    if classic:
        close_in(painter.upper, land, chunk)
    else:
        lay_bridges(painter)
        yield from raise_masses(painter)
    yield
    image = painter.flat
    image.paste(painter.upper, mask=painter.upper)
    _cast_firelight(painter)
    yield
    painter.moving.paste(0, mask=painter.upper.getchannel("A").point(above(0)))
    image.putalpha(ImageChops.invert(painter.moving))
    return image


def close_in(image: Image.Image, land: Land, chunk: Chunk) -> None:
    """Paint the dark forest that begins where the map ends."""
    beyond = [cell for cell in cells_of(chunk, margin=2) if not land.ground_at(cell)]
    pen = ImageDraw.Draw(image)
    for cell in beyond:
        x, y = corner_of(cell, chunk)
        pen.rectangle((x, y, x + TILE - 1, y + TILE - 1), rgb("grass0"))
    for cell in beyond:
        x, y = corner_of(cell, chunk)
        roll = cell_hash(*cell, 7)
        # Crowns overhang the map by a few pixels: enough to fray its edge, and hide no cell.
        x += 3 * ((cell[0] >= land.region.width) - (cell[0] < 0)) + roll % 7 - 15
        y += (roll >> 4) % 7 - 11
        crown = sprite_image(THICKETS[(roll >> 8) % len(THICKETS)])
        image.paste(crown, (x, y), crown)


def _lay(painter: ChunkPainter, name: str, cells: set[Cell]) -> None:
    material, biome = MATERIALS[name], painter.biome
    cover = cover_of(cells, painter.chunk, material.edge)
    if cover is None:
        return
    for threshold, paint in material.rims:
        mask = cover.point(above(threshold), "1")
        painter.flat.paste(
            biome.image(f"sheet_{name}") if paint == "sheet" else biome.rgb(paint), mask=mask
        )
    if name != "deep":  # it lies within the water, which moves already
        painter.moving.paste(255 * material.moves, mask=mask)


def _scatter_decals(painter: ChunkPainter, worn: dict[str, set[Cell]]) -> None:
    topmost = {cell: material for material, cells in worn.items() for cell in cells}
    shore = grown(worn["water"]) - worn["water"]
    topmost |= {cell: "shore" for cell in shore if painter.beds.get(cell) not in UNSHORED}
    for cell in cells_of(painter.chunk):
        ground = painter.land.ground_at(cell)
        if tokens := TOKENS.get(ground):
            name = tokens[(cell[0] + cell[1] * (len(tokens) // 2)) % len(tokens)]
            painter.stamp(name, cell, ((TILE - painter.biome.image(name).width) // 2, 3))
            continue
        tries, names = painter.biome.decals.get(topmost.get(cell, "grass"), (0, ()))
        for salt in range(0 if ground in BARE or painter.beds[cell] in BARE else tries):
            roll = cell_hash(*cell, salt)
            if roll % 100 < 48 and (name := names[(roll >> 8) % len(names)]):
                wide, high = painter.biome.image(name).size
                painter.stamp(
                    name, cell, ((roll >> 14) % (TILE - wide), (roll >> 20) % (TILE - high))
                )


def _wall_shadows(painter: ChunkPainter) -> Image.Image:
    shadows = Image.new("RGBA", SIZE)
    pen = ImageDraw.Draw(shadows)
    for cell in cells_of(painter.chunk, margin=1):
        if painter.land.ground_at(cell) == "wall":
            x, y = painter.corner(cell)
            near, far = TILE - 1, TILE + 9
            outline = ((0, 0), (near, 0), (far, 10), (far, far), (10, far), (0, near))
            pen.polygon([(x + dx, y + dy) for dx, dy in outline], (*rgb("ink"), 105))
    return shadows


def _cast_firelight(painter: ChunkPainter) -> None:
    """Painted in, since a map has more fires than the shader has lamps."""
    heat = HEAT | {"cliff": LAVA_HEAT * painter.biome.lava}
    levels = bytes(heat.get(ground, 0) for ground in painter.beds.values())
    if not any(levels):
        return
    side, fine = PERIOD + 2 * MARGIN, 4
    sources = Image.frombytes("L", (side, side), levels)
    spread = sources.resize((side * fine,) * 2, Image.Resampling.NEAREST).filter(
        ImageFilter.GaussianBlur(fine * 0.8)
    )
    near, far = MARGIN * fine, (MARGIN + PERIOD) * fine
    glow = spread.point(lambda level: min(level * 2, 90 + level // 3))
    glow = glow.resize(SIZE, Image.Resampling.BILINEAR, (near, near, far, far))
    if painter.sunk:
        glow.paste(0, mask=ImageChops.subtract(painter.sunk, painter.upper.getchannel("A")))
    painter.flat.paste(painter.flat.point(FIRELIT), mask=glow)
