"""A small framebuffer for pixel art, enlarged to the window in one pass.

Drawing and lighting a quarter of the pixels is what keeps the game smooth with no GPU.
"""

from collections.abc import Hashable
from math import ceil
from typing import NamedTuple

from arcade.gl import Framebuffer, geometry

from game.ui.geometry import Point
from game.ui.render.atlas import pixel_texture
from game.ui.render.canvas import Canvas
from game.ui.render.quads import QuadPainter
from game.ui.render.shaders import load_program

PAINTING = (640, 360)


class Mood(NamedTuple):
    """A tint for the whole scene, and how much of its colour is drained."""

    red: float = 1
    green: float = 1
    blue: float = 1
    drained: float = 0

    def toward(self, other: "Mood", share: float) -> "Mood":
        return Mood(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))


CLEAR = Mood()
DIMMED = Mood(0.34, 0.33, 0.38)
DEAD = Mood(0.62, 0.48, 0.54, 0.8)


class PixelLayer:
    def __init__(self, painter: QuadPainter) -> None:
        self.ctx = painter.ctx
        self.canvas = Canvas(painter)
        self._moody = load_program(self.ctx, "enlarge")
        self._plain = load_program(self.ctx, "enlarge", "enlarge_plain")  # a third cheaper
        self._window_quad = geometry.quad_2d_fs()
        self.target = self._framebuffer(PAINTING)
        self.still: Hashable = None  # names the picture in it, for one who means to show it again

    def begin(self, size: tuple[int, int]) -> Canvas:
        """Draw on the layer from now on. It is not cleared: cover all of it."""
        if self.target.size != size:
            self.target = self._framebuffer(size)
        self.target.use()
        self.still = None
        self.canvas.begin(size)
        return self.canvas

    def present(self, zoom: float, corner: Point = (0, 0), mood: Mood = CLEAR) -> None:
        """Fill the window from the layer; `corner` is the art pixel at the window's top left."""
        self.canvas.flush()
        self.ctx.screen.use()
        width, height = (side / zoom for side in self.ctx.window.get_framebuffer_size())
        across, down = self.target.size
        program = self._plain if mood == CLEAR else self._moody
        low = down - corner[1] - height
        program["shown"] = corner[0] / across, low / down, width / across, height / down
        program.set_uniform_safe("mood", mood)
        self.target.color_attachments[0].use(0)
        with self.ctx.enabled_only():
            self._window_quad.render(program)

    def present_covering(self, mood: Mood = CLEAR, across: float = 0.5) -> None:
        """Enlarge the layer until it covers the window; `across` says which side is kept."""
        window = self.ctx.window.get_framebuffer_size()
        zoom = max(window[0] / self.target.width, window[1] / self.target.height)
        spare = self.target.width - window[0] / zoom, self.target.height - window[1] / zoom
        self.present(zoom, (spare[0] * across, spare[1] / 2), mood)

    def size_for(self, zoom: float) -> tuple[int, int]:
        """Enough to fill the window, with a pixel to spare for scrolling by less than one."""
        width, height = self.ctx.window.get_framebuffer_size()
        return ceil(width / zoom) + 1, ceil(height / zoom) + 1

    def _framebuffer(self, size: tuple[int, int]) -> Framebuffer:
        texture = pixel_texture(self.ctx, size)
        return self.ctx.framebuffer(color_attachments=[texture])
