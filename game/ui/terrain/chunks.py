"""Paints the ground one chunk at a time, so that a large map costs nothing up front."""

from collections.abc import Generator, Hashable

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.ui.graphics.geometry import cell_hash
from game.ui.graphics.sprites import rgb, sprite_image
from game.ui.terrain.bridges import lay_bridges
from game.ui.terrain.chasms import sink_chasms
from game.ui.terrain.chunk_painter import SIZE, ChunkPainter, above, corner_of
from game.ui.terrain.decals import decals_on
from game.ui.terrain.dense_scenery import raise_masses
from game.ui.terrain.land import MARGIN, Chunk, Land, cells_of
from game.ui.terrain.materials import paint_materials, scatter_decals
from game.ui.terrain.sizes import CHUNK, PERIOD, TILE

THICKETS = (*("thicket_a", "thicket_b") * 6, "thicket_c")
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


def chunk_picture(land: Land, chunk: Chunk, milliseconds: int = 0) -> Image.Image:
    return finished(chunk_painting(land, chunk, milliseconds))


def chunk_painting(land: Land, chunk: Chunk, milliseconds: int) -> Painting:
    """Paint a chunk in the map's own tiles, and in the game's art wherever those are missing."""
    if land.art is None:
        return (yield from _in_game_art(land, chunk))
    if any(map(land.uses_game_art, cells_of(chunk))):
        image = yield from _in_game_art(land, chunk)
        image.putalpha(255)
    else:
        image = Image.new("RGBA", SIZE, rgb("void"))
    own = land.art.draw(land.art_pixels(chunk), milliseconds, ground=image)
    image.alpha_composite(_at_game_size(own))
    _paint_forest_beyond(image, land, chunk)
    image.putalpha(255)
    return image


def overhead_picture(land: Land, chunk: Chunk, milliseconds: int) -> Image.Image:
    """Return the chunk as the ground shows it, cut to the parts that lie overhead."""
    assert land.art
    image = chunk_picture(land, chunk, milliseconds)
    image.putalpha(_at_game_size(land.art.overhead_mask(land.art_pixels(chunk), milliseconds)))
    return image


def chunk_frame(land: Land, chunk: Chunk, milliseconds: int) -> Hashable:
    """Return a value that changes whenever an animated tile in the chunk does."""
    return land.art.frame_key(land.art_pixels(chunk), milliseconds) if land.art else None


def _at_game_size(own: Image.Image) -> Image.Image:
    is_whole_multiple = all(CHUNK % side == 0 for side in own.size)
    return own.resize(SIZE, Image.Resampling.NEAREST if is_whole_multiple else Image.Resampling.BOX)


def _in_game_art(land: Land, chunk: Chunk) -> Painting:
    """The picture's alpha is 0 on open water, which the shader sets moving."""
    painter = ChunkPainter(land, chunk)
    yield
    covers = yield from paint_materials(painter)
    yield
    yield from sink_chasms(painter, covers["water"])
    yield
    scatter_decals(painter, covers)
    _lay_decals(painter, "flat")
    painter.upper.alpha_composite(_wall_shadows(painter))
    yield
    if land.biome.is_plain:
        _paint_forest_beyond(painter.upper, land, chunk)
    else:
        lay_bridges(painter)
        _lay_decals(painter, "bridge")
        yield from raise_masses(painter)
        _lay_decals(painter, "wall")
    yield
    image = painter.flat
    image.paste(painter.upper, mask=painter.upper)
    _cast_firelight(painter)
    yield
    painter.moving.paste(0, mask=painter.upper.getchannel("A").point(above(0)))
    image.putalpha(ImageChops.invert(painter.moving))
    return image


def _lay_decals(painter: ChunkPainter, form: str) -> None:
    land, (column, row) = painter.land, painter.chunk
    looks = {cell: land.look_at(cell) for cell in cells_of(painter.chunk, margin=1)}
    found = {cell: look for cell, look in looks.items() if look.has_decal and look.form == form}
    for name, x, y in decals_on(land, found):
        painter.upper.alpha_composite(sprite_image(name), (x - column * CHUNK, y - row * CHUNK))


def _paint_forest_beyond(image: Image.Image, land: Land, chunk: Chunk) -> None:
    """Paint the dark forest that begins where the map ends."""
    beyond = [cell for cell in cells_of(chunk, margin=2) if not land.map.glyph_at(cell)]
    pen = ImageDraw.Draw(image)
    for cell in beyond:
        x, y = corner_of(cell, chunk)
        pen.rectangle((x, y, x + TILE - 1, y + TILE - 1), rgb("grass0"))
    for cell in beyond:
        x, y = corner_of(cell, chunk)
        roll = cell_hash(*cell, 7)
        # Crowns overhang the map by a few pixels, which frays its edge and hides no cell.
        if not 0 <= cell[0] < land.map.width:
            x += -3 if cell[0] < 0 else 3
        x += roll % 7 - 15
        y += (roll >> 4) % 7 - 11
        crown = sprite_image(THICKETS[(roll >> 8) % len(THICKETS)])
        image.paste(crown, (x, y), crown)


def _wall_shadows(painter: ChunkPainter) -> Image.Image:
    shadows = Image.new("RGBA", SIZE)
    pen = ImageDraw.Draw(shadows)
    for cell in cells_of(painter.chunk, margin=1):
        if painter.land.look_at(cell).form == "wall":
            x, y = painter.corner(cell)
            near, far = TILE - 1, TILE + 9
            outline = ((0, 0), (near, 0), (far, 10), (far, far), (10, far), (0, near))
            pen.polygon([(x + dx, y + dy) for dx, dy in outline], (*rgb("ink"), 105))
    return shadows


def _cast_firelight(painter: ChunkPainter) -> None:
    """The light is painted in, because a map has more fires than the shader has lamps."""
    cliff_heat = LAVA_HEAT if painter.biome.lava else 0
    levels = bytes(
        cliff_heat if one.form == "cliff" else one.heat for one in painter.bases.values()
    )
    if not any(levels):
        return
    side, fine = PERIOD + 2 * MARGIN, 4
    sources = Image.frombytes("L", (side, side), levels)
    blur = ImageFilter.GaussianBlur(fine * 0.8)
    spread = sources.resize((side * fine,) * 2, Image.Resampling.NEAREST).filter(blur)
    near, far = MARGIN * fine, (MARGIN + PERIOD) * fine
    glow = spread.point(lambda level: min(level * 2, 90 + level // 3))
    glow = glow.resize(SIZE, Image.Resampling.BILINEAR, (near, near, far, far))
    if painter.sunk:
        glow.paste(0, mask=ImageChops.subtract(painter.sunk, painter.upper.getchannel("A")))
    painter.flat.paste(painter.flat.point(FIRELIT), mask=glow)
