"""Draws meshes into the window's pixel layer, with a depth buffer of its own."""

from functools import cache
from typing import NamedTuple

from arcade import ArcadeContext
from arcade.gl import BufferDescription, Framebuffer, Program

from game.ui.graphics.atlas import Atlas
from game.ui.graphics.shaders import load_program
from game.ui.tower.scene.looks import Look
from game.ui.tower.scene.mesh import QUAD_BYTES, Sketch, Stone
from game.ui.tower.scene.space import SIDE, Eye

DEPTH = 7  # how many cells away anything is drawn
FORMAT = "3f 3f 3f 4f 4f 2f 4f1 4f 4f 4f"
FIELDS = "corner across down source part manner wash lamp_a lamp_b lamp_c"
TORCH_REACH, STAIR_REACH, EMBER_REACH = 2.2, 3.6, 1.6
STAIRLIGHT, EMBERLIGHT = (4.2, 3.1, 1.2), (2.2, 0.7, 0.1)


class Air(NamedTuple):
    """What changes about a floor's light from frame to frame."""

    flicker: float
    stair: float  # how brightly the exit shines
    edge: tuple[float, float, float, float]  # a colour round the picture, and its strength


class Batch:
    def __init__(self, program: Program) -> None:
        self._program, ctx = program, program.ctx
        self._buffer = ctx.buffer(reserve=QUAD_BYTES, usage="stream")
        layout = BufferDescription(self._buffer, FORMAT, [f"in_{name}" for name in FIELDS.split()])
        self._geometry = ctx.geometry([layout], mode=ctx.POINTS)

    def draw(self, quads: bytes | bytearray) -> None:
        if quads:
            self._buffer.orphan(size=len(quads))
            self._buffer.write(bytes(quads))
            self._geometry.render(self._program, vertices=len(quads) // QUAD_BYTES)


class TowerPainter:
    def __init__(self, ctx: ArcadeContext, atlas: Atlas) -> None:
        self.ctx, self.atlas = ctx, atlas
        self._whole = load_program(ctx, "tower")
        self._solid = load_program(ctx, "tower", switch="CUT_OUT")
        self._haze = load_program(ctx, "tower_haze")
        self._walls = Batch(self._whole)
        self._world, self._held = Batch(self._solid), Batch(self._solid)
        self._veils = Batch(self._haze)
        self._target: Framebuffer | None = None

    def draw(
        self, layer: Framebuffer, stone: Stone, sketch: Sketch, eye: Eye, look: Look, air: Air
    ) -> None:
        ctx, target = self.ctx, self._deepened(layer)
        self._set_uniforms(eye, look, air)
        self.atlas.texture.use(0)
        target.use()
        target.clear(color=(*look.fog, 255))
        with ctx.enabled_only(ctx.DEPTH_TEST):
            self._walls.draw(stone.whole)
            self._world.draw(sketch.solid.data + stone.cut_out)
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
        target.depth_mask = False
        with ctx.enabled_only(ctx.DEPTH_TEST, ctx.BLEND):
            self._veils.draw(sketch.haze.data)
        target.depth_mask = True
        with ctx.enabled_only():
            self._held.draw(sketch.held.data)
        layer.use()

    def _deepened(self, layer: Framebuffer) -> Framebuffer:
        """A framebuffer on the layer's own texture, so that nothing has to be copied."""
        picture = layer.color_attachments[0]
        if self._target is None or self._target.color_attachments[0] is not picture:
            depth = self.ctx.depth_texture(picture.size)
            self._target = self.ctx.framebuffer(color_attachments=[picture], depth_attachment=depth)
        return self._target

    def _set_uniforms(self, eye: Eye, look: Look, air: Air) -> None:
        kinds = (
            *(0, 0, 0, 1),
            *(*(level * air.flicker for level in look.torchlight), TORCH_REACH),
            *(*(level * air.stair for level in STAIRLIGHT), STAIR_REACH),
            *(*(level * air.flicker**3 for level in EMBERLIGHT), EMBER_REACH),
        )
        for program in (self._whole, self._solid, self._haze):
            program["eye"] = eye.at
            program["view"] = (*eye.right, *eye.up, *eye.ahead)
            program["lens"] = eye.lens
            program["atlas_side"] = self.atlas.texture.width
            program["fog"] = (*(level / 255 for level in look.fog), look.sight**-2)
            program["horizon"] = DEPTH * SIDE
        for program in (self._whole, self._solid):
            program["lamp_kinds"] = kinds
            program["ambient"] = look.ambient
            program["ceiling"] = look.height
            program["edge"] = air.edge


@cache
def tower_painter(ctx: ArcadeContext, atlas: Atlas) -> TowerPainter:
    """One for the window, so that a presenter costs little to make."""
    return TowerPainter(ctx, atlas)
