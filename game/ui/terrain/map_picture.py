"""Pictures of a whole map: for the minimap, the full map and previews."""

from itertools import product
from math import ceil

from PIL import Image

from game.ui.graphics.sprites import rgb
from game.ui.terrain.custom_tiles import chunk_picture
from game.ui.terrain.land import Chunk, Land
from game.ui.terrain.sizes import CHUNK, PERIOD, TILE

MOST_PAINTED_CHUNKS = 120  # a larger map is charted in flat colours, which is instant
COLOURS = {
    "dirt": "grass1",
    "wall": "stone4",
    "floor": "stone1",
    "grace": "gold3",
    "graveyard": "dusk2",
    "gust_of_wind": "steel1",
    "puddle": "water2",
}
BIOME_COLOURS = COLOURS | {
    "dirt": "grass3",
    "floor": "gold0",
    "road": "earth3",
    "paving": "stone2",
    "bridge": "gold1",
    "crag": "rock1",
    "tree": "leaf0",
    "cliff": "abyss1",
    "deep_water": "water1",
    "puddle": "water3",
    "crab_pool": "water4",
    "tall_grass": "reed2",
    "mire": "dusk1",
    "fire": "blood3",
    "snowdrift": "steel2",
    "nest": "bone1",
    "vent": "blood1",
}


def flat_chart(land: Land) -> Image.Image:
    """One pixel a cell."""
    region = land.region
    numbers = {ord(glyph): number for number, glyph in enumerate(land.ground_ids)}
    cells = "".join(region.grounds).translate(numbers).encode("latin-1")
    chart = Image.frombytes("P", (region.width, region.height), cells)
    names = BIOME_COLOURS if land.biome.id else COLOURS
    colours = [land.biome.rgb(names.get(ground, "grass1")) for ground in land.ground_ids.values()]
    chart.putpalette([level for colour in colours for level in colour])
    chart = chart.convert("RGB")
    for cell in land.trails:
        chart.putpixel(cell, rgb("earth2"))
    return chart


def painted_chart(land: Land, size: tuple[int, int]) -> Image.Image:
    """The map in its own art, at `size`."""
    width, height = land.region.width, land.region.height
    chunks = list(product(range(ceil(width / PERIOD)), range(ceil(height / PERIOD))))
    if len(chunks) > MOST_PAINTED_CHUNKS:
        return flat_chart(land).resize(size, Image.Resampling.BOX)
    chart = Image.new("RGB", size)
    for column, row in chunks:  # one at a time: the whole map at full size would be very large
        left, top = column * PERIOD, row * PERIOD
        right, bottom = min(left + PERIOD, width), min(top + PERIOD, height)
        x, to_x = (round(edge * size[0] / width) for edge in (left, right))
        y, to_y = (round(edge * size[1] / height) for edge in (top, bottom))
        if to_x > x and to_y > y:
            on_map = (0, 0, (right - left) * TILE, (bottom - top) * TILE)
            picture = _with_props(land, (column, row))
            chart.paste(picture.resize((to_x - x, to_y - y), Image.Resampling.BOX, on_map), (x, y))
    return chart


def _with_props(land: Land, chunk: Chunk) -> Image.Image:
    picture = chunk_picture(land, chunk).convert("RGB")
    # Props stand up and spread sideways, so those of the chunks beside and below may reach in.
    near = product(range(chunk[0] - 1, chunk[0] + 2), (chunk[1], chunk[1] + 1))
    props = [prop for other in near for prop in land.props(other)]
    for prop in sorted(props, key=lambda prop: prop.cell[1]):
        sprite = land.biome.image(f"{prop.sprite}_0" if prop.kind == "loop" else prop.sprite)
        x, y = prop.foot[0] - chunk[0] * CHUNK, prop.foot[1] - chunk[1] * CHUNK
        picture.paste(sprite, (x - sprite.width // 2, y - sprite.height), sprite)
    return picture


def fitted(land: Land, room: tuple[float, float]) -> tuple[int, int]:
    """The largest size within `room` that keeps the map's shape, and never enlarges its art."""
    width, height = land.region.width, land.region.height
    per_cell = min(room[0] / width, room[1] / height, TILE)
    return max(round(width * per_cell), 1), max(round(height * per_cell), 1)
