"""Keeps the last frame of a screen on which nothing moves: one copy is cheaper than panels."""

from collections.abc import Hashable

from arcade.gl import Framebuffer

from game.ui.render.canvas import Canvas
from game.ui.render.layer import PixelLayer


class Stills:
    def __init__(self, layer: PixelLayer) -> None:
        self._layer = layer
        self._frame: Framebuffer | None = None
        self._last: Hashable = None
        self._kept: Hashable = None

    def draw(self, canvas: Canvas) -> None:
        """Draw the layer's last picture with `canvas` over it."""
        layer, screen = self._layer, self._layer.ctx.screen
        wanted = (layer.still, canvas.version, bytes(canvas.quads))
        steady, self._last = wanted == self._last, wanted
        if not steady:
            layer.repeat(screen)
            canvas.flush()
            return
        if self._frame is None or self._frame.size != canvas.pixels:
            self._frame, self._kept = layer.framebuffer(canvas.pixels), None
        if self._kept != wanted:
            layer.repeat(self._frame)
            canvas.flush()
            self._kept = wanted
        layer.copy(self._frame, screen)
