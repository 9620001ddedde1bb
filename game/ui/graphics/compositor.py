"""Lays the interface over the enlarged scene, and hands the result to the window.

It works on a frame of its own, since software OpenGL takes its short cuts only where there is no
depth buffer, and the window has one. When nothing has moved, that frame is just copied again.
"""

from array import array

from arcade.gl import BufferDescription
from pyglet import gl

from game.ui.graphics.atlas import pixel_target
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.interface_cache import InterfaceCache
from game.ui.graphics.pixel_layer import CORNERS, WHOLE, Part, PixelLayer
from game.ui.graphics.quads import QuadPainter
from game.ui.graphics.shaders import load_program


class Compositor:
    def __init__(self, painter: QuadPainter, layer: PixelLayer) -> None:
        self._painter, self._layer = painter, layer
        self._ctx = ctx = painter.ctx
        self._program = load_program(ctx, "enlarge")
        self._program["shown"] = _upside_down(WHOLE)
        self._corners = ctx.buffer(reserve=8, usage="stream")
        self._strips = ctx.geometry([BufferDescription(self._corners, "2f", ["in_vert"])])
        self._scene: int | None = None  # which of the layer's is in the frame
        self._fit(ctx.window.get_framebuffer_size())

    def draw(self, canvas: Canvas) -> None:
        """Fill the window with what the layer last presented, and `canvas` over it."""
        layer = self._layer
        if self._frame.size != canvas.pixels:
            self._fit(canvas.pixels)
        if self._pane.update(canvas.pieces()) or self._scene != layer.presented:
            self._scene = layer.presented
            layer.copy(layer.shown, self._frame, _upside_down(layer.part))
            self._lay_pane()
        self._show()
        self._painter.atlas.frame_fitted()

    def _fit(self, size: tuple[int, int]) -> None:
        self._frame = pixel_target(self._ctx, size)
        self._pane = InterfaceCache(self._painter, size)
        self._inked = self._vertices = 0
        self._scene = None

    def _lay_pane(self) -> None:
        ctx, inked, (width, height) = self._ctx, self._pane.inked, self._frame.size
        if not inked:
            return
        if inked != self._inked:
            self._inked, corners = inked, array("f")
            for left, top, right, bottom in self._pane.tiling.strips(inked):
                xs, ys = (left, right), (top, bottom)
                for x, y in CORNERS:
                    corners.extend((xs[x] / width * 2 - 1, ys[y] / height * 2 - 1))
            self._corners.orphan(size=len(corners) * corners.itemsize)
            self._corners.write(corners)
            self._vertices = len(corners) // 2
        self._pane.target.color_attachments[0].use(0)
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
        with ctx.enabled_only(ctx.BLEND):
            self._strips.render(self._program, vertices=self._vertices)

    def _show(self) -> None:
        """The frame is kept top row first, as the window is, which makes this a plain copy."""
        screen, (width, height) = self._ctx.screen, self._frame.size
        # Arcade clips to the viewport, and renews that only on a resize. A window that is moved
        # to a Retina display gets more pixels with no resize.
        screen.viewport = 0, 0, self._ctx.window.width, self._ctx.window.height
        if getattr(self._ctx.window.config, "samples", 0):  # such a window may refuse a blit
            self._layer.copy(self._frame, screen, _upside_down(WHOLE))
            return
        screen.use()
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._frame.glo)  # type: ignore[attr-defined]
        gl.glBlitFramebuffer(
            0, 0, width, height, 0, height, width, 0, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST
        )
        screen.use(force=True)


def _upside_down(part: Part) -> Part:
    left, bottom, width, height = part
    return left, bottom + height, width, -height
