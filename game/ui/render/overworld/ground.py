"""Keeps the ground round the camera on the GPU, and draws it lit, in one unblended pass."""

from array import array
from collections.abc import Hashable, Iterator
from functools import cache
from itertools import islice, product
from math import floor
from typing import NamedTuple

from arcade import ArcadeContext
from arcade.gl import BufferDescription

from game.ui.geometry import Box
from game.ui.land.land import Chunk, Land
from game.ui.land.own_art import chunk_frame, chunk_picture
from game.ui.land.scatter import CHUNK
from game.ui.render.quads import Light, set_light
from game.ui.render.shaders import load_program

SLOTS = 8  # chunks to a side of the texture, which wraps round as the camera moves
MESH = (24, 14)  # the light is worked out at the corners of these squares
LOOK_AHEAD = 96
REDRAWS_A_FRAME = 3


class Held(NamedTuple):
    land: Land
    chunk: Chunk
    frame: Hashable
    drawn_at: int


def chunks_under(box: Box) -> Iterator[Chunk]:
    columns = range(floor(box.x / CHUNK), floor(box.right / CHUNK) + 1)
    return product(columns, range(floor(box.y / CHUNK), floor(box.bottom / CHUNK) + 1))


class GroundPainter:
    def __init__(self, ctx: ArcadeContext) -> None:
        self.ctx = ctx
        self._texture = ctx.texture((SLOTS * CHUNK,) * 2, filter=(ctx.NEAREST, ctx.NEAREST))
        self._held: dict[Chunk, Held] = {}
        self._program = load_program(ctx, "ground")
        self._program["texel"] = 1 / self._texture.width
        corners = ((0, 0), (1, 0), (0, 1), (1, 0), (1, 1), (0, 1))
        mesh = array("f")
        for column, row, (dx, dy) in product(range(MESH[0]), range(MESH[1]), corners):
            mesh.extend(((column + dx) / MESH[0], (row + dy) / MESH[1]))
        self._mesh = ctx.geometry([BufferDescription(ctx.buffer(data=mesh), "2f", ["in_vert"])])

    def draw(self, land: Land, area: Box, light: Light, seconds: float) -> None:
        milliseconds = int(seconds * 1000)
        for chunk in chunks_under(area):
            if not self._holds(land, chunk):
                self._load(land, chunk, milliseconds)
        # One more chunk a frame, before it is needed, so that scrolling never waits for several.
        soon = (
            chunk for chunk in chunks_under(area.inset(-LOOK_AHEAD)) if not self._holds(land, chunk)
        )
        for chunk in [*islice(soon, 1), *self._outdated(land, area, milliseconds)]:
            self._load(land, chunk, milliseconds)
        set_light(self._program, light)
        self._program["mist"] = light.sky.mist
        self._program["size"] = area.w, area.h
        self._program["dusk"] = land.art is None  # a maker's own colours are left as they are
        self._program["origin"] = area.x, area.y
        self._program["seconds"] = seconds % 3600
        self._texture.use(0)
        with self.ctx.enabled_only():
            self._mesh.render(self._program)

    def _holds(self, land: Land, chunk: Chunk) -> bool:
        held = self._held.get(_slot_of(chunk))
        return held is not None and held.land is land and held.chunk == chunk

    def _outdated(self, land: Land, area: Box, milliseconds: int) -> list[Chunk]:
        """The few chunks whose animated tiles have waited longest for their next frame."""
        held = [self._held[_slot_of(chunk)] for chunk in chunks_under(area)] if land.art else []
        late = [one for one in held if one.frame != chunk_frame(land, one.chunk, milliseconds)]
        return [one.chunk for one in sorted(late, key=lambda one: one.drawn_at)[:REDRAWS_A_FRAME]]

    def _load(self, land: Land, chunk: Chunk, milliseconds: int) -> None:
        x, y = slot = _slot_of(chunk)
        pixels = chunk_picture(land, chunk, milliseconds).tobytes()
        self._texture.write(pixels, viewport=(x * CHUNK, y * CHUNK, CHUNK, CHUNK))
        self._held[slot] = Held(land, chunk, chunk_frame(land, chunk, milliseconds), milliseconds)


def _slot_of(chunk: Chunk) -> Chunk:
    return chunk[0] % SLOTS, chunk[1] % SLOTS


@cache
def ground_painter(ctx: ArcadeContext) -> GroundPainter:
    """One for the window, since its texture is large."""
    return GroundPainter(ctx)
