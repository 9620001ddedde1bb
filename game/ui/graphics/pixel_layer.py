"""A small framebuffer for pixel art, enlarged to the window in one pass.

Drawing and lighting a quarter of the pixels is what keeps the game smooth with no GPU.
"""

from array import array
from collections.abc import Hashable
from math import ceil
from typing import NamedTuple

from arcade.gl import BufferDescription, Framebuffer, Program

from game.ui.graphics.atlas import pixel_target
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Point
from game.ui.graphics.quads import QuadPainter
from game.ui.graphics.shaders import load_program
from game.ui.graphics.sprites import rgb

PAINTING = (640, 360)
Part = tuple[float, float, float, float]  # These are left, bottom, width and height, from 0 to 1.
WHOLE: Part = (0, 0, 1, 1)
# Software OpenGL sees a rectangle in two triangles, but not in a strip.
CORNERS = ((0, 0), (1, 0), (0, 1), (0, 1), (1, 0), (1, 1))


class Tint(NamedTuple):
    """Multiplies each channel of the whole scene, after draining some of its colour."""

    red: float = 1
    green: float = 1
    blue: float = 1
    drained: float = 0

    def toward(self, other: "Tint", share: float) -> "Tint":
        return Tint(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))


NO_TINT = Tint()
DIMMED = Tint(0.34, 0.33, 0.38)
DEAD = Tint(0.62, 0.48, 0.54, 0.8)


class PixelLayer:
    """Where a scene is drawn. Call `begin`, paint on its canvas, and then call `present`."""

    def __init__(self, painter: QuadPainter) -> None:
        self.ctx = painter.ctx
        self.canvas = Canvas(painter)
        self._enlarge = load_program(self.ctx, "enlarge")
        self._tint = load_program(self.ctx, "enlarge", "tint")
        self._fade = load_program(self.ctx, "enlarge", "margins")
        self._margin_target: Framebuffer | None = None
        corners = self.ctx.buffer(data=array("f", (2 * at - 1 for xy in CORNERS for at in xy)))
        self._rectangle = self.ctx.geometry([BufferDescription(corners, "2f", ["in_vert"])])
        self.target = pixel_target(self.ctx, PAINTING)
        self._tinted_target = self.shown = self.target
        self.part: Part = WHOLE  # This part of `shown` fills the window.
        self.presented = 0  # It counts the scenes so far.
        self.still: Hashable = None  # It names the last scene, if that need not be drawn again.

    def begin(self, size: tuple[int, int]) -> Canvas:
        """Draw on the layer from now on. It is not cleared, so cover all of it."""
        if self.target.size != size:
            self.target = pixel_target(self.ctx, size)
        self.target.use()
        self.still = None
        self.canvas.begin(size)
        return self.canvas

    def present(self, zoom: float, corner: Point = (0, 0), tint: Tint = NO_TINT) -> None:
        """Choose what fills the window. `corner` is the art pixel at the window's top left."""
        self.canvas.flush()
        self.shown = self.target if tint == NO_TINT else self._tinted(tint)
        self._choose_part(zoom, corner)
        self.presented += 1

    def _choose_part(self, zoom: float, corner: Point) -> None:
        width, height = (side / zoom for side in self.ctx.window.get_framebuffer_size())
        across, down = self.shown.size
        low = down - corner[1] - height
        self.part = corner[0] / across, low / down, width / across, height / down

    def copy(
        self, source: Framebuffer, onto: Framebuffer, part: Part = WHOLE, tint: Tint = NO_TINT
    ) -> None:
        program = self._enlarge if tint == NO_TINT else self._tint
        program["shown"] = part
        program.set_uniform_safe("tint", tint)
        self._render(program, source, onto)

    def _render(self, program: Program, source: Framebuffer, onto: Framebuffer) -> None:
        onto.use()
        source.color_attachments[0].use(0)
        with self.ctx.enabled_only():
            self._rectangle.render(program)

    def _tinted(self, tint: Tint) -> Framebuffer:
        """Tint the scene before it is enlarged, which takes a quarter of the work."""
        if self._tinted_target is self.target or self._tinted_target.size != self.target.size:
            self._tinted_target = pixel_target(self.ctx, self.target.size)
        self.copy(self.target, self._tinted_target, tint=tint)
        return self._tinted_target

    def present_whole(self, tint: Tint = NO_TINT) -> None:
        """Show all of a painting in the middle of the window, whatever the window's shape."""
        window = self.ctx.window.get_framebuffer_size()
        zoom = min(window[0] / self.target.width, window[1] / self.target.height)
        self.present(zoom, tint=tint)
        # This much of the window lies beyond each edge of the painting, in art pixels.
        side = (window[0] / zoom - self.target.width) / 2
        top = (window[1] / zoom - self.target.height) / 2
        if max(side, top) * zoom >= 0.5:
            self.shown = self._with_margins(ceil(side), ceil(top))
            self._choose_part(zoom, (ceil(side) - side, ceil(top) - top))

    def _with_margins(self, side: int, top: int) -> Framebuffer:
        """Return the shown painting on a larger target, where its edges fade into darkness."""
        width, height = self.shown.size
        size = width + 2 * side, height + 2 * top
        if self._margin_target is None or self._margin_target.size != size:
            self._margin_target = pixel_target(self.ctx, size)
        self._fade["shown"] = -side / width, -top / height, size[0] / width, size[1] / height
        self._fade["darkness"] = [channel / 255 for channel in rgb("void")]
        self._render(self._fade, self.shown, self._margin_target)
        return self._margin_target

    def size_for(self, zoom: float) -> tuple[int, int]:
        """Return a size that fills the window, with a spare pixel for smooth scrolling."""
        width, height = self.ctx.window.get_framebuffer_size()
        return ceil(width / zoom) + 1, ceil(height / zoom) + 1
