"""Keeps the ground round the camera on the GPU, and draws it lit, in one unblended pass."""

from array import array
from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from itertools import product
from math import floor

from arcade import ArcadeContext
from arcade.gl import BufferDescription

from game.ui.geometry import Box
from game.ui.land.ground import compose_ground
from game.ui.land.land import Chunk, Land
from game.ui.land.scatter import CHUNK
from game.ui.render.quads import Lamp, set_light
from game.ui.render.shaders import load_program

SLOTS = 8  # chunks to a side of the texture, which wraps round as the camera moves
MESH = (24, 14)  # the light is worked out at the corners of these squares
LOOK_AHEAD = 96


def chunks_under(box: Box) -> Iterator[Chunk]:
    columns = range(floor(box.x / CHUNK), floor(box.right / CHUNK) + 1)
    return product(columns, range(floor(box.y / CHUNK), floor(box.bottom / CHUNK) + 1))


class GroundPainter:
    def __init__(self, ctx: ArcadeContext) -> None:
        self.ctx = ctx
        self._texture = ctx.texture((SLOTS * CHUNK,) * 2, filter=(ctx.NEAREST, ctx.NEAREST))
        self._held: dict[Chunk, Hashable] = {}
        self._program = load_program(ctx, "ground")
        corners = ((0, 0), (1, 0), (0, 1), (1, 0), (1, 1), (0, 1))
        mesh = array("f")
        for column, row, (dx, dy) in product(range(MESH[0]), range(MESH[1]), corners):
            mesh.extend(((column + dx) / MESH[0], (row + dy) / MESH[1]))
        self._mesh = ctx.geometry([BufferDescription(ctx.buffer(data=mesh), "2f", ["in_vert"])])

    def draw(self, land: Land, area: Box, lamps: Sequence[Lamp], seconds: float) -> None:
        for chunk in chunks_under(area):
            self._load(land, chunk)
        # One more chunk a frame, before it is needed, so that scrolling never waits for several.
        any(self._load(land, chunk) for chunk in chunks_under(area.inset(-LOOK_AHEAD)))
        set_light(self._program, (int(area.w), int(area.h)), lamps)
        self._program["origin"] = area.x, area.y
        self._program["seconds"] = seconds % 3600
        self._texture.use(0)
        with self.ctx.enabled_only():
            self._mesh.render(self._program)

    def _load(self, land: Land, chunk: Chunk) -> bool:
        slot, wanted = (chunk[0] % SLOTS, chunk[1] % SLOTS), (land, chunk)
        if self._held.get(slot) == wanted:
            return False
        pixels = compose_ground(land, chunk).tobytes()
        self._texture.write(pixels, viewport=(slot[0] * CHUNK, slot[1] * CHUNK, CHUNK, CHUNK))
        self._held[slot] = wanted
        return True


@cache
def ground_painter(ctx: ArcadeContext) -> GroundPainter:
    """One for the window, since its texture is large."""
    return GroundPainter(ctx)
