"""Cliffs: a broken lip, the rock face under the northern brink, and the depths beyond it."""

from PIL import Image, ImageChops

from game.engine.records import Cell
from game.ui.land.easel import SIZE, Easel, above, cover_of, edge_of
from game.ui.land.scatter import CHUNK

BRINK = 0.44  # of the cover
LIP = ((0.27, "grass2"), (0.32, "rock3"), (0.39, "rock4"))
STEP, STEPS = 4, 12  # a face is measured down from its brink in steps of so many pixels
FADES = ((0.2, 80), (0.38, 110), (0.54, 140), (0.68, 190))  # from what depth, and how strongly
FOOT = 0.82


def sink_chasms(easel: Easel) -> None:
    cells = {cell for cell, ground in easel.beds.items() if ground == "cliff"}
    cover = cover_of(cells, easel.chunk, "cliff")
    if cover is None:
        return
    biome, flat = easel.biome, easel.flat
    for threshold, colour in LIP:
        flat.paste(biome.rgb(colour), mask=cover.point(above(threshold), "1"))
    hole = cover.point(above(BRINK))
    depth = ImageChops.add(_depth(easel, cells, hole), edge_of("face"), offset=-128)
    below = biome.image("sheet_face").convert("RGB")
    for (start, strength), haze in zip(FADES, biome.ramp("chasm"), strict=True):
        below.paste(haze, mask=depth.point([min(full, strength) for full in above(start)]))
    bottom = ImageChops.darker(depth.point(above(FOOT)), cover.point(above(0.8)))
    # The side walls are seen edge on, and darken inwards.
    deep = depth.point(above(FOOT))
    for threshold, colour in ((0, "rock1"), (0.56, "chasm1"), (0.68, "chasm2")):
        below.paste(biome.rgb(colour), mask=ImageChops.darker(deep, cover.point(above(threshold))))
    below.paste(biome.image("sheet_abyss"), mask=bottom)
    flat.paste(biome.rgb("ink"), mask=hole)
    flat.paste(below, mask=cover.point(above(BRINK + 0.03)))
    easel.moving.paste(bottom, mask=hole)


def _depth(easel: Easel, cells: set[Cell], hole: Image.Image) -> Image.Image:
    """How far each pixel of the hole lies below the brink: 255 is the whole height of a face."""
    reach, (column, row) = STEP * STEPS, easel.chunk
    tall = Image.new("L", (CHUNK, CHUNK + reach))
    if north := cover_of(cells, (column, row - 1), "cliff"):
        tall.paste(north.point(above(BRINK)), (0, reach - CHUNK))
    tall.paste(hole, (0, reach))
    depth = Image.new("L", SIZE)
    for step in range(1, STEPS + 1):
        top = reach - step * STEP
        hole = ImageChops.darker(hole, tall.crop((0, top, CHUNK, top + CHUNK)))
        depth.paste(255 * step // STEPS, mask=hole)
    return depth
