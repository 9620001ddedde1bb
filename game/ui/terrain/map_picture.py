"""Pictures of a whole map: for the minimap, the full map and previews."""

from itertools import product
from math import ceil

from PIL import Image

from game.ui.graphics.sprites import rgb
from game.ui.terrain.chunks import chunk_picture
from game.ui.terrain.land import Chunk, Land
from game.ui.terrain.sizes import CHUNK, PERIOD, TILE

MOST_PAINTED_CHUNKS = 120  # A larger map is shown in flat colours, which is instant.


def flat_picture(land: Land) -> Image.Image:
    """Make a picture with one pixel for each cell."""
    numbers = {ord(glyph): number for number, glyph in enumerate(land.looks)}
    cells = "".join(land.map.grounds).translate(numbers).encode("latin-1")
    whole = Image.frombytes("P", (land.map.width, land.map.height), cells)
    looks = land.looks.values()
    own = [look.plain_colour if land.biome.is_plain else look.colour for look in looks]
    whole.putpalette([level for colour in own for level in land.biome.rgb(colour or "void")])
    whole = whole.convert("RGB")
    for cell in land.trails:
        whole.putpixel(cell, rgb("earth2"))
    return whole


def painted_picture(land: Land, size: tuple[int, int]) -> Image.Image:
    """Make a picture of the map in its own art."""
    width, height = land.map.width, land.map.height
    chunks = list(product(range(ceil(width / PERIOD)), range(ceil(height / PERIOD))))
    if len(chunks) > MOST_PAINTED_CHUNKS:
        return flat_picture(land).resize(size, Image.Resampling.BOX)
    whole = Image.new("RGB", size)
    for column, row in chunks:  # The whole map at full size would be very large.
        left, top = column * PERIOD, row * PERIOD
        right, bottom = min(left + PERIOD, width), min(top + PERIOD, height)
        x, to_x = (round(edge * size[0] / width) for edge in (left, right))
        y, to_y = (round(edge * size[1] / height) for edge in (top, bottom))
        if to_x > x and to_y > y:
            on_map = (0, 0, (right - left) * TILE, (bottom - top) * TILE)
            picture = with_props(land, (column, row))
            whole.paste(picture.resize((to_x - x, to_y - y), Image.Resampling.BOX, on_map), (x, y))
    return whole


def with_props(land: Land, chunk: Chunk) -> Image.Image:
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
    """Return the largest size within `room` that has the map's shape, and does not enlarge it."""
    width, height = land.map.width, land.map.height
    per_cell = min(room[0] / width, room[1] / height, TILE)
    return max(round(width * per_cell), 1), max(round(height * per_cell), 1)
