"""Collects the quads of one frame, and draws them into the window's pixel layer with OpenGL."""

from functools import cache

from arcade import ArcadeContext
from arcade.gl import BufferDescription, Framebuffer, Program
from PIL import Image, ImageDraw

from game.ui.graphics.atlas import Atlas, Picture
from game.ui.graphics.shaders import load_program
from game.ui.graphics.sprites import rgb
from game.ui.tower.scene import space
from game.ui.tower.scene.interpolation import SmoothMotion
from game.ui.tower.scene.lighting import FloorPlan
from game.ui.tower.scene.mesh import LAMPS, QUAD, Mesh, blend
from game.ui.tower.scene.space import Camera, Spot, Vec

FORMAT = "3f 3f 3f 4f 4f 2f 4f1 4f 4f 4f"
FIELDS = "corner across down source part style tint lamp_a lamp_b lamp_c"
TORCH_REACH, STAIR_REACH, EMBER_REACH = 2.2, 3.6, 1.6
STAIR_LIGHT, EMBER_LIGHT = (4.2, 3.1, 1.2), (2.2, 0.7, 0.1)


def _disc() -> Image.Image:
    image = Image.new("RGBA", (32, 32))
    ImageDraw.Draw(image).ellipse((0, 0, 31, 31), "white")
    return image


DISC = Picture("disc", _disc)


class Frame:
    """One picture in the making. Each part of the scene reads it, and adds to its meshes."""

    def __init__(
        self, atlas: Atlas, plan: FloorPlan, motion: SmoothMotion, camera: Camera, seconds: float
    ) -> None:
        self.plan, self.world, self.look = plan, plan.world, plan.look
        self.motion, self.camera = motion, camera
        self.seconds = seconds  # This clock runs even while the rules stand still.
        self.walls = Mesh(atlas)  # These have no holes, glow or tint, so they draw faster.
        self.solid = Mesh(atlas)
        self.blended = Mesh(atlas)
        self.held = Mesh(atlas)  # These are in front of everything.

    def light_at(self, spot: Spot | Vec) -> None:
        """Light the solid quads that follow with the lamps of this spot's cell."""
        self.solid.lamps = self.plan.lamps(space.cell_at(spot))

    def sees(self, spot: Spot | Vec) -> bool:
        return self.world.sees(space.point_of(self.camera.at), space.point_of(spot))

    def sees_some_of(self, spot: Spot, radius: float) -> bool:
        """A flat picture may poke through a thin wall, so a hidden one must be left out."""
        (x, y), (dx, dy, _) = spot, self.camera.right
        return any(self.sees((x + dx * aside, y + dy * aside)) for aside in (0, radius, -radius))

    def shadow(self, spot: Spot, radius: float, strength: float = 0.5) -> None:
        self.blended.flat(DISC, (*spot, 0.008), radius * 2, blend("void", strength))

    def halo(self, at: Vec, size: float, colour: str, alpha: float, behind: bool = False) -> None:
        near, scale = self.camera.nearer(at, -0.05 if behind else min(size, 0.6))
        self.blended.speck("glow", near, size * 2 * scale, blend(colour, alpha, 0.85, adds=True))


class Batch:
    def __init__(self, program: Program) -> None:
        self.program, ctx = program, program.ctx
        self._buffer = ctx.buffer(reserve=QUAD.size + LAMPS.size, usage="stream")
        layout = BufferDescription(self._buffer, FORMAT, [f"in_{name}" for name in FIELDS.split()])
        self._geometry = ctx.geometry([layout], mode=ctx.POINTS)

    def draw(self, mesh: Mesh) -> None:
        if size := len(mesh.data):
            self._buffer.orphan(size=size)
            self._buffer.write(bytes(mesh.data))
            self._geometry.render(self.program, vertices=size // (QUAD.size + LAMPS.size))


class Renderer:
    """Holds the tower's shaders, buffers and depth texture."""

    def __init__(self, ctx: ArcadeContext, atlas: Atlas) -> None:
        self.ctx, self.atlas = ctx, atlas
        self._walls = Batch(load_program(ctx, "tower"))
        self._solid = Batch(load_program(ctx, "tower", switch="CUT_OUT"))
        self._blended = Batch(load_program(ctx, "tower_blended"))
        self._held = Batch(self._solid.program)
        self._target: Framebuffer | None = None

    def draw(self, layer: Framebuffer, frame: Frame, flash: tuple[str, float], fire: float) -> None:
        """`flash` is a colour round the picture and its strength. `fire` is how bright fire is."""
        ctx, picture = self.ctx, layer.color_attachments[0]
        if self._target is None or self._target.color_attachments[0] is not picture:
            # The target shares the layer's texture, so nothing has to be copied.
            depth = ctx.depth_texture(picture.size)
            self._target = ctx.framebuffer(color_attachments=[picture], depth_attachment=depth)
        self._set_uniforms(frame, flash, fire)
        self.atlas.texture.use(0)
        self._target.use()
        self._target.clear(color=(*frame.look.fog, 255))
        with ctx.enabled_only(ctx.DEPTH_TEST):
            self._walls.draw(frame.walls)
            self._solid.draw(frame.solid)
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
        self._target.depth_mask = False
        with ctx.enabled_only(ctx.DEPTH_TEST, ctx.BLEND):
            self._blended.draw(frame.blended)
        self._target.depth_mask = True
        with ctx.enabled_only():
            self._held.draw(frame.held)
        layer.use()

    def _set_uniforms(self, frame: Frame, flash: tuple[str, float], fire: float) -> None:
        camera, look = frame.camera, frame.look
        stair = 0.1 if frame.world.boss else 1  # A sealed stair is dark.
        lamp_kinds = (
            *(0, 0, 0, 1),
            *(*(level * fire for level in look.torchlight), TORCH_REACH),
            *(*(level * stair for level in STAIR_LIGHT), STAIR_REACH),
            *(*(level * fire**3 for level in EMBER_LIGHT), EMBER_REACH),
        )
        for program in (self._walls.program, self._solid.program, self._blended.program):
            program["eye"] = camera.at
            program["view"] = (*camera.right, *camera.up, *camera.ahead)
            program["lens"] = camera.lens
            program["atlas_side"] = self.atlas.texture.width
            program["fog"] = (*(level / 255 for level in look.fog), look.sight**-2)
            program["horizon"] = space.DRAW_DISTANCE * space.CELL_SIZE
        for program in (self._walls.program, self._solid.program):
            program["lamp_kinds"] = lamp_kinds
            program["ambient"] = look.ambient
            program["ceiling"] = look.height
            program["edge"] = (*(level / 255 for level in rgb(flash[0])), flash[1])


shared_renderer = cache(Renderer)  # A window needs only one, which makes a new scene cheap.
