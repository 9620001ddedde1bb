"""Draws a map's overhead layers, such as roofs and treetops, over the figures.

The ground already shows these layers. Here they are laid on a second time, half transparent.
That changes nothing over the ground, and leaves whatever stands under them showing through.
"""

from functools import partial

from game.ui.geometry import Box
from game.ui.land.land import Land
from game.ui.land.own_art import chunk_frame, overhead_picture
from game.ui.land.scatter import CHUNK
from game.ui.render.atlas import Picture
from game.ui.render.canvas import Canvas
from game.ui.render.overworld.ground import chunks_under

OVERHEAD_ALPHA = 140


def paint_overhead(canvas: Canvas, land: Land, area: Box, seconds: float) -> None:
    milliseconds = int(seconds * 1000)
    for chunk in filter(land.has_overhead, chunks_under(area)):
        make = partial(overhead_picture, land, chunk, milliseconds)
        picture = Picture(("overhead", chunk), make, (land, chunk_frame(land, chunk, milliseconds)))
        canvas.sprite(picture, (chunk[0] * CHUNK, chunk[1] * CHUNK), 1, alpha=OVERHEAD_ALPHA)
