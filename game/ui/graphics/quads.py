"""Draws a frame's textured, tinted rectangles in one call.

Arcade's SpriteList keeps an object for each sprite and has no gradients. The screens here repaint
every frame, for which a flat buffer of bytes is simpler and cheaper.
"""

from struct import Struct

from arcade import ArcadeContext
from arcade.gl import BufferDescription

from game.ui.graphics.atlas import Atlas
from game.ui.graphics.shaders import Light, load_program, set_light

# A quad is its box, its slot in the atlas, the colours at its two ends, "gradient runs down" and
# "is lit". Last comes the stamp of the slot, so that equal quads always look the same.
QUAD = Struct("8f4s4s2fI")


class QuadPainter:
    """Owns the atlas and the shaders with which every canvas is drawn."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self.ctx = ctx
        self.atlas = Atlas(ctx)
        # Software OpenGL runs both sides of a branch, so the interface has a program with no light.
        self._lit = load_program(ctx, "quads", switch="LIT")
        self._unlit = load_program(ctx, "quads")
        self._buffer = ctx.buffer(reserve=QUAD.size, usage="stream")
        names = ["in_box", "in_source", "in_from", "in_to", "in_flags"]
        layout = BufferDescription(self._buffer, "4f 4f 4f1 4f1 2f 1x4", names)
        self._geometry = ctx.geometry([layout], mode=ctx.POINTS)

    def draw(self, quads: bytes | bytearray, size: tuple[int, int], light: Light | None) -> None:
        """Draw on the framebuffer in use. The `light` falls on the quads that ask for it."""
        if not quads:
            return
        self._buffer.orphan(size=len(quads))
        self._buffer.write(bytes(quads))
        program = self._unlit if light is None else self._lit
        program["size"] = size
        program["atlas_side"] = self.atlas.texture.width
        if light is not None:
            set_light(program, light)
        self.atlas.texture.use(0)
        # Alpha is premultiplied, so a colour with no alpha adds light under the same blend mode.
        self.ctx.blend_func = self.ctx.ONE, self.ctx.ONE_MINUS_SRC_ALPHA
        with self.ctx.enabled_only(self.ctx.BLEND):
            self._geometry.render(program, vertices=len(quads) // QUAD.size)
