"""Draws a map's overhead layers, such as roofs and treetops, over the figures.

The ground already shows these layers. Here they are laid on a second time, half transparent.
That changes nothing over the ground, and leaves whatever stands under them showing through.
"""

from functools import partial

from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.overworld.scene.ground import chunks_under
from game.ui.terrain.custom_tiles import chunk_frame, overhead_picture
from game.ui.terrain.land import Land
from game.ui.terrain.sizes import CHUNK

OVERHEAD_ALPHA = 140


def paint_overhead(canvas: Canvas, land: Land, area: Box, seconds: float) -> None:
    milliseconds = int(seconds * 1000)
    for chunk in filter(land.has_overhead, chunks_under(area)):
        make = partial(overhead_picture, land, chunk, milliseconds)
        picture = Picture(("overhead", chunk), make, (land, chunk_frame(land, chunk, milliseconds)))
        canvas.sprite(picture, (chunk[0] * CHUNK, chunk[1] * CHUNK), 1, alpha=OVERHEAD_ALPHA)
