"""Pictures of a whole map: for the minimap, the full map and previews."""

from itertools import product
from math import ceil

from PIL import Image

from game.ui.art import rgb, sprite_image
from game.ui.land.land import Land
from game.ui.land.own_art import chunk_picture
from game.ui.land.scatter import CHUNK, PERIOD, TILE

MOST_PAINTED_CHUNKS = 72  # a larger map is charted in flat colours, which is instant
COLOURS = {
    "dirt": "grass1",
    "wall": "stone4",
    "floor": "stone1",
    "grace": "gold3",
    "graveyard": "dusk2",
    "gust_of_wind": "steel1",
    "puddle": "water2",
}


def flat_chart(land: Land) -> Image.Image:
    """One pixel a cell."""
    region = land.region
    numbers = {ord(glyph): number for number, glyph in enumerate(land.ground_ids)}
    cells = "".join(region.grounds).translate(numbers).encode("latin-1")
    chart = Image.frombytes("P", (region.width, region.height), cells)
    colours = [rgb(COLOURS.get(ground, "grass1")) for ground in land.ground_ids.values()]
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
    whole = Image.new("RGB", (width * TILE, height * TILE))
    for chunk in chunks:
        whole.paste(chunk_picture(land, chunk).convert("RGB"), (chunk[0] * CHUNK, chunk[1] * CHUNK))
    props = [prop for chunk in chunks for prop in land.props(chunk)]
    for prop in sorted(props, key=lambda prop: prop.cell[1]):
        sprite, (x, y) = sprite_image(prop.sprite), prop.foot
        whole.paste(sprite, (x - sprite.width // 2, y - sprite.height), sprite)
    return whole.resize(size, Image.Resampling.BOX)


def fitted(land: Land, room: tuple[float, float]) -> tuple[int, int]:
    """The largest size within `room` that keeps the map's shape, and never enlarges its art."""
    width, height = land.region.width, land.region.height
    per_cell = min(room[0] / width, room[1] / height, TILE)
    return max(round(width * per_cell), 1), max(round(height * per_cell), 1)
