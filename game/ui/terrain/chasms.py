"""Paints cliffs: a broken lip, a rock face below the brink, and the depths beyond it."""

from collections.abc import Iterator

from PIL import Image, ImageChops

from game.engine.records import Cell
from game.ui.terrain.chunk_painter import SIZE, ChunkPainter, above, cover_of, edge_of
from game.ui.terrain.sizes import CHUNK

BRINK = 0.44  # This is a level of the cover.
LIP = ((0.27, "grass2"), (0.33, "rock3"), (0.39, "rock5"), (BRINK, "ink"))
STEPS, DOWN, INWARD = 8, 9, 2  # A face is measured from its brink in steps of so many pixels.
FADES = ((0.2, 80), (0.38, 110), (0.55, 140), (0.72, 180))  # Each is a depth and an alpha.
FOOT = 0.88


def sink_chasms(painter: ChunkPainter, sea: set[Cell]) -> Iterator[None]:
    """Where a cliff stands in the `sea`, only its face is painted."""
    cells = {cell for cell, look in painter.bases.items() if look.form == "cliff"}
    side, top = STEPS * INWARD, STEPS * DOWN
    wider = cover_of(cells, painter.chunk, "cliff", (side, top))
    if wider is None:
        return
    yield
    biome, flat = painter.biome, painter.flat.copy()
    cover = wider.crop((side, top, side + CHUNK, top + CHUNK))
    depth = ImageChops.add(_depth(wider.point(above(BRINK))), edge_of("face"), offset=-128)
    yield
    below = biome.image("sheet_face").convert("RGB")
    for (start, strength), haze in zip(FADES, biome.ramp("chasm"), strict=True):
        below.paste(haze, mask=depth.point([min(full, strength) for full in above(start)]))
    yield
    bottom = depth.point(above(FOOT))
    below.paste(biome.image("sheet_abyss"), mask=bottom)
    for threshold, colour in LIP:
        painter.flat.paste(biome.rgb(colour), mask=cover.point(above(threshold), "1"))
    hole = cover.point(above(BRINK + 0.03))
    painter.flat.paste(below, mask=hole)
    painter.moving.paste(0, mask=cover.point(above(LIP[0][0]), "1"))
    painter.moving.paste(255 if biome.lava else 0, mask=bottom)
    painter.sunk = hole
    yield
    if sea & cells and (water := cover_of(sea, painter.chunk, "water")):
        wet = water.point(above(0.6))
        rock = ImageChops.subtract(hole, bottom)
        painter.flat.paste(flat, mask=ImageChops.subtract(wet, rock))
        off_foot = ImageChops.subtract(cover.point(above(0.53)), depth.point(above(FOOT - 0.04)))
        surf = ImageChops.darker(ImageChops.subtract(rock, off_foot), wet)
        painter.flat.paste(biome.rgb("water3"), mask=surf)


def _depth(hole: Image.Image) -> Image.Image:
    """Measure how far each pixel lies below the brink. The whole height of a face is 255."""

    def moved(right: int, down: int) -> Image.Image:
        left, top = STEPS * INWARD - right, STEPS * DOWN - down
        return hole.crop((left, top, left + CHUNK, top + CHUNK))

    depth, deeper = Image.new("L", SIZE), moved(0, 0)
    for step in range(1, STEPS + 1):
        for way in (-1, 1):
            deeper = ImageChops.darker(deeper, moved(way * step * INWARD, step * DOWN))
        depth.paste(255 * step // STEPS, mask=deeper)
    return depth
