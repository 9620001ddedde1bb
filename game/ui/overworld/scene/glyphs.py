"""Glyph mode: draws the overworld in the characters of its map files."""

from functools import partial
from math import floor

from PIL import Image

from game.maps.legend import START_GLYPH
from game.ui.graphics import fonts
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point
from game.ui.overworld.scene.board import Board
from game.ui.overworld.scene.camera import middle_of
from game.ui.terrain.land import Land
from game.ui.terrain.sizes import TILE

SIZE, BASELINE = 27, 24
RUNES_GLYPH = "$"


def paint_ground(canvas: Canvas, board: Board, land: Land, area: Box) -> None:
    canvas.fill(area, "void")
    state, weapons = board.world.state, board.world.rules.weapons
    grounds, collapse = board.world.rules.grounds, land.map.collapse
    covered = {one.cell: (weapons[one.kind].glyph or "", "spirit2") for one in state.loose_weapons}
    if state.lost_runes:
        covered[state.lost_runes.cell] = (RUNES_GLYPH, "gold")
    covered |= {at: ("", "") for one in board.figures.values() if not one.gone for at in one.cells}
    for y in range(floor(area.y / TILE), floor(area.bottom / TILE) + 1):
        for x in range(floor(area.x / TILE), floor(area.right / TILE) + 1):
            look, glyph = land.look_at((x, y)), land.map.glyph_at((x, y))
            fallen = collapse.ground if collapse and land.has_fallen((x, y)) else None
            if changed := fallen or board.grounds.get((x, y)):
                look, glyph = board.known.looks.ground(changed), grounds[changed].glyph
            if look.paper:
                canvas.fill(Box(x * TILE, y * TILE, TILE, TILE), look.paper)
            paint_glyph(canvas, middle_of((x, y)), *covered.get((x, y), (glyph, look.ink)))


def paint_figures(canvas: Canvas, board: Board) -> None:
    for figure in board.figures.values():
        if figure.gone and not figure.acting(board.now):
            continue
        (pose, (dx, dy)), (x, y) = figure.pose(board.now), middle_of(figure.position(board.now))
        glyph = (
            (figure.species.glyph, figure.look.ink) if figure.species else (START_GLYPH, "bright")
        )
        glyph = figure.look.lurking_glyph if figure.lurking else glyph
        shift = (figure.size - 1) * TILE / 2
        at = x + shift + dx * pose.reach, y + shift + dy * pose.reach
        paint_glyph(canvas, at, *glyph, alpha=pose.alpha, zoom=figure.size)


def paint_glyph(
    canvas: Canvas, at: Point, glyph: str, ink: str, alpha: int = 255, zoom: int = 1
) -> None:
    if glyph:
        picture = Picture(("glyph", glyph), partial(_tile, glyph))
        canvas.sprite(picture, at, zoom, (0.5, 0.5), tint=ink, alpha=alpha)


def _tile(glyph: str) -> Image.Image:
    """Its edges are hard, like those of the rest of the pixel art."""
    letter = fonts.letter(glyph, "bold", SIZE, 0, 0)
    shape = letter.image.getchannel("A").point([255 if level > 120 else 0 for level in range(256)])
    tile = Image.new("RGBA", (TILE, TILE))
    tile.paste("white", ((TILE - shape.width) // 2, BASELINE + letter.top), shape)
    return tile
