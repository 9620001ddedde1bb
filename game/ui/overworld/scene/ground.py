"""Keeps the ground round the camera on the GPU, and draws it lit, in one unblended pass."""

from array import array
from collections.abc import Hashable, Iterator
from functools import cache, partial
from itertools import product
from math import floor, hypot, inf
from time import perf_counter
from typing import NamedTuple

from arcade import ArcadeContext
from arcade.gl import BufferDescription
from PIL import Image

from game.engine.records import Cell
from game.ui.graphics.geometry import Box
from game.ui.graphics.kept_picture import KeptPicture
from game.ui.graphics.shaders import Light, load_program, set_light
from game.ui.terrain.chunks import Painting, chunk_frame, chunk_painting
from game.ui.terrain.land import Changes, Chunk, Land
from game.ui.terrain.sizes import CHUNK, PERIOD

SLOTS = 8  # The texture is this many chunks wide, and wraps round as the camera moves.
FEW_ROWS = 4  # This many rows are enough until the view is zoomed out.
MESH = (24, 14)  # The light is worked out at the corners of so many squares.
LOOK_AHEAD, LEAST_AHEAD = 192, 96  # The ground is painted this many art pixels ahead.
SPARE_SECONDS = 0.0013  # This much of a frame goes to the ground that is not yet in view.
REPAINT_SECONDS = 0.003  # This much goes to ground in view that has changed.
FALL_SECONDS = 0.007  # This much goes to ground in view from which a band has fallen.
REDRAWS_A_FRAME = 3


class Held(NamedTuple):
    """Says what one slot of the texture holds."""

    land: Land
    chunk: Chunk
    frame: Hashable
    drawn_at: int
    changes: Changes
    fallen: int


class Work(NamedTuple):
    """A chunk that is being painted, a little in each frame."""

    held: Held
    painting: Painting


def chunks_under(box: Box) -> Iterator[Chunk]:
    columns = range(floor(box.x / CHUNK), floor(box.right / CHUNK) + 1)
    return product(columns, range(floor(box.y / CHUNK), floor(box.bottom / CHUNK) + 1))


class GroundPainter:
    def __init__(self, ctx: ArcadeContext) -> None:
        self.ctx = ctx
        self._program = load_program(ctx, "ground")
        self._kept = KeptPicture(ctx)
        self._stores = 0  # It counts the changes to the texture.
        self._make_texture(FEW_ROWS)
        corners = ((0, 0), (1, 0), (0, 1), (1, 0), (1, 1), (0, 1))
        mesh = array("f")
        for column, row, (dx, dy) in product(range(MESH[0]), range(MESH[1]), corners):
            mesh.extend(((column + dx) / MESH[0], (row + dy) / MESH[1]))
        self._mesh = ctx.geometry([BufferDescription(ctx.buffer(data=mesh), "2f", ["in_vert"])])

    def _make_texture(self, rows: int) -> None:
        self._rows, size = rows, (SLOTS * CHUNK, rows * CHUNK)
        self._texture = self.ctx.texture(size, filter=(self.ctx.NEAREST, self.ctx.NEAREST))
        self._reader = self.ctx.framebuffer(color_attachments=[self._texture])
        self._program["texel"] = 1 / size[0], 1 / size[1]
        self._held: dict[Chunk, Held] = {}
        self._work: Work | None = None

    def is_ready(self, land: Land, area: Box) -> bool:
        """Whether a new scene can be shown without painting first."""
        return not self._missing_from(land, area)

    def get_ready(self, land: Land, area: Box, until: float) -> None:
        """Paint the ground of a new scene, and stop at a time of `perf_counter`."""
        for chunk in self._missing_from(land, area):
            self._load(land, chunk, 0, until)

    def _missing_from(self, land: Land, area: Box) -> list[Chunk]:
        self._make_room(area)
        return [
            chunk
            for chunk in chunks_under(area)
            if not self._holds(land, chunk) or self.shows_fallen_ground(land, chunk)
        ]

    def _make_room(self, area: Box) -> None:
        if self._rows < SLOTS and self._room_round(area) < LEAST_AHEAD:
            self._make_texture(SLOTS)

    def draw(self, land: Land, area: Box, light: Light, seconds: float, until: float) -> None:
        """An older picture of the same place stands in for one that is not painted by `until`."""
        self._make_room(area)
        milliseconds = int(seconds * 1000)
        for chunk in chunks_under(area):
            if not self._holds(land, chunk):
                self._load(
                    land, chunk, milliseconds, until if self._has_older(land, chunk) else inf
                )
        for chunk in self._outdated(land, area, milliseconds):
            self._load(land, chunk, milliseconds)
        self._kept.draw(
            area,
            (light, seconds, self._stores),
            partial(self._light_up, land, area, light, seconds),
        )

    def _light_up(self, land: Land, area: Box, light: Light, seconds: float) -> None:
        set_light(self._program, light)
        self._program["mist"] = light.sky.mist
        self._program["size"] = area.w, area.h
        self._program["dusk"] = land.art is None  # A map's own colours are left as they are.
        self._program["origin"] = area.x, area.y
        self._program["seconds"] = seconds % 3600
        self._texture.use(0)
        with self.ctx.enabled_only():
            self._mesh.render(self._program)

    def look_ahead(self, land: Land, area: Box, seconds: float) -> None:
        """Paint a little of the nearest ground that is missing, so that scrolling never waits."""
        near = chunks_under(area.inset(-min(LOOK_AHEAD, self._room_round(area))))
        missing = [chunk for chunk in near if not self._is_current(land, chunk)]
        if not missing:
            return
        begun = self._work and self._work.held.chunk
        chunk = min(missing, key=lambda chunk: (chunk != begun, _gap(area, chunk)))
        allowed = FALL_SECONDS if self.shows_fallen_ground(land, chunk) else REPAINT_SECONDS
        until = perf_counter() + (SPARE_SECONDS if _gap(area, chunk) else allowed)
        self._load(land, chunk, int(seconds * 1000), until)

    def shows_fallen_ground(self, land: Land, chunk: Chunk) -> bool:
        held = self._held_as(land, chunk)
        return held is not None and held.fallen < land.fallen_near(chunk)

    def shows_fallen_cell(self, land: Land, cell: Cell) -> bool:
        held = self._held_as(land, (cell[0] // PERIOD, cell[1] // PERIOD))
        band = land.map.collapse.band_at(cell) if land.map.collapse else None
        return held is not None and band is not None and held.fallen <= band < land.fallen

    def picture_of(self, land: Land, chunk: Chunk) -> Image.Image | None:
        """Read a chunk back as it is shown, which is far quicker than painting it."""
        if self._held_as(land, chunk) is None:
            return None
        x, y = self._slot_of(chunk)
        pixels = self._reader.read(viewport=(x * CHUNK, y * CHUNK, CHUNK, CHUNK), components=4)
        return Image.frombytes("RGBA", (CHUNK, CHUNK), pixels)

    def unpainted(self, land: Land) -> list[Cell]:
        """List the changed cells that the texture does not show yet."""
        cells = []
        for (x, y), ground in land.changes.items():
            held = self._held.get(self._slot_of((x // PERIOD, y // PERIOD)))
            if held is None or ((x, y), ground) not in held.changes:
                cells.append((x, y))
        return cells

    def _room_round(self, area: Box) -> float:
        """Measure how far beyond the area the texture reaches without wrapping round into it."""
        return min((SLOTS - 1) * CHUNK - area.w, (self._rows - 1) * CHUNK - area.h) // 2 - 1

    def _slot_of(self, chunk: Chunk) -> Chunk:
        return chunk[0] % SLOTS, chunk[1] % self._rows

    def _held_as(self, land: Land, chunk: Chunk) -> Held | None:
        held = self._held.get(self._slot_of(chunk))
        return held if held and held.land is land and held.chunk == chunk else None

    def _holds(self, land: Land, chunk: Chunk) -> bool:
        """A decal can stand in for a new change, but not for one that has been undone."""
        held = self._held_as(land, chunk)
        if held is None or held.fallen > land.fallen:
            return False
        return all(cell in land.changes or land.has_fallen(cell) for cell, _ in held.changes)

    def _has_older(self, land: Land, chunk: Chunk) -> bool:
        """Whether the texture has this place as it was before a rest, or before a wall fell."""
        held = self._held.get(self._slot_of(chunk))
        if held is None or held.chunk != chunk or land.art:
            return False
        return held.land.map.start == land.map.start and held.land.biome == land.biome

    def _is_current(self, land: Land, chunk: Chunk) -> bool:
        return self._holds(land, chunk) and _shows(self._held[self._slot_of(chunk)], land)

    def _outdated(self, land: Land, area: Box, milliseconds: int) -> list[Chunk]:
        """List the few chunks whose animated tiles have waited longest for their next frame."""
        if land.art is None:
            return []
        held = [self._held[self._slot_of(chunk)] for chunk in chunks_under(area)]
        late = [one for one in held if one.frame != chunk_frame(land, one.chunk, milliseconds)]
        return [one.chunk for one in sorted(late, key=lambda one: one.drawn_at)[:REDRAWS_A_FRAME]]

    def _load(self, land: Land, chunk: Chunk, milliseconds: int, until: float = inf) -> None:
        """Paint a chunk. If the time runs out, the next call for it goes on from there."""
        if perf_counter() >= until:
            return
        work = self._work
        if not (work and work.held.chunk == chunk and _shows(work.held, land)):
            work = self._work = _begin(land, chunk, milliseconds)
        try:
            while perf_counter() < until:
                next(work.painting)
        except StopIteration as end:
            self._work = None
            self._store(work.held, end.value)

    def _store(self, held: Held, picture: Image.Image) -> None:
        x, y = slot = self._slot_of(held.chunk)
        self._texture.write(picture.tobytes(), viewport=(x * CHUNK, y * CHUNK, CHUNK, CHUNK))
        self._held[slot], self._stores = held, self._stores + 1


def _shows(held: Held, land: Land) -> bool:
    now = land.changes_near(held.chunk), land.fallen_near(held.chunk)
    return held.land is land and (held.changes, held.fallen) == now


def _begin(land: Land, chunk: Chunk, milliseconds: int) -> Work:
    frame = chunk_frame(land, chunk, milliseconds)
    held = Held(land, chunk, frame, milliseconds, land.changes_near(chunk), land.fallen_near(chunk))
    return Work(held, chunk_painting(land, chunk, milliseconds))


def _gap(area: Box, chunk: Chunk) -> float:
    """Measure how far the camera must move for a chunk to come into view."""
    x, y = chunk[0] * CHUNK, chunk[1] * CHUNK
    across = max(x - area.right, area.x - x - CHUNK, 0)
    return hypot(across, max(y - area.bottom, area.y - y - CHUNK, 0))


@cache
def ground_painter(ctx: ArcadeContext) -> GroundPainter:
    """The window has only one, because its texture is large."""
    return GroundPainter(ctx)
