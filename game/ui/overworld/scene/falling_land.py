"""Shows a band of the collapse as it breaks into slabs and drops, with all that stands on it.

The work is spread over frames. First the slabs are cut out of the ground as it is shown. They then
lie trembling in their places, and each drops once the cliff beneath it has been painted.
"""

from dataclasses import dataclass, field
from functools import cache, partial
from math import hypot, inf, sin
from time import perf_counter

from PIL import Image

from game.engine.grid import beside
from game.engine.records import Cell
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point, cell_hash, clamp
from game.ui.overworld.scene.board import Board, Fall, Figure
from game.ui.overworld.scene.camera import middle_of
from game.ui.overworld.scene.figures import foot_of
from game.ui.overworld.scene.ground import chunks_under, ground_painter
from game.ui.overworld.scene.scenery import FOOT, Scenery
from game.ui.terrain.falling_slabs import REACH, SIDE, THICKNESS, rock_face, slab_picture
from game.ui.terrain.land import Chunk, cells_of
from game.ui.terrain.sizes import CHUNK, PERIOD, TILE
from game.ui.widgets.frames import MIDDLE

CUT_SECONDS = 0.004  # This much of a frame goes to cutting slabs.
# A slab holds for this many seconds, for more by each cell from the hero, and for more at random.
HOLDS, RIPPLE, SCATTER = 0.2, 0.03, 0.7
DROP_SECONDS, DUST_SECONDS = 1.1, 1.5
LONGEST = 6  # A fall that nobody has watched is dropped after this many seconds.
DEPTH, SHRINKS = 96, 0.62  # A slab sinks this many art pixels, and loses this share of its size.
DARKENING = ("plain", "plain", "bone3", "stone4", "stone4", "stone3", "stone2", "stone1")
NEAR_SHAKE, FAR_SHAKE, CRACK_SHAKE = (4.5, 1.9), (1.6, 1.1), (1.2, 0.5)  # pixels and seconds
SLAB_MIDDLE = 0.5, SIDE / 2 / (SIDE + THICKNESS)


@dataclass
class Slab:
    cell: Cell
    waits: float
    room: float  # It can sink this far before it would cover standing ground.
    riders: list[tuple[str | Picture, Point, bool]] = field(default_factory=list)
    picture: Picture | None = None
    dropped_at: float = inf

    @property
    def chunk(self) -> Chunk:
        return self.cell[0] // PERIOD, self.cell[1] // PERIOD


class FallingLand:
    """In each frame, call `prepare` before the ground is painted."""

    def __init__(self, board: Board, scenery: Scenery) -> None:
        self._board, self._scenery, self._land = board, scenery, scenery.land
        self._settings = scenery.services.settings
        self._ground = ground_painter(scenery.services.window.ctx)
        self.slabs: list[Slab] = []
        self._uncut: list[Slab] = []
        self._chunk_picture = cache(partial(self._ground.picture_of, self._land))
        self._face = cache(partial(rock_face, self._land.biome))
        self._began, self._shake = -inf, FAR_SHAKE
        self._area = Box(0, 0, 0, 0)

    def update(self) -> None:
        board = self._board
        if board.falls:
            self._begin(board.falls)
            board.falls = []
        if board.now > self._began + LONGEST:
            self.slabs, self._uncut = [], []
        self.slabs = [one for one in self.slabs if board.now < one.dropped_at + DUST_SECONDS]

    def shake(self) -> Point:
        """Return how far the view is thrown. A fall out of sight is felt too, and so is a crack."""
        if self._settings.reduced_motion:
            return 0, 0
        now = self._board.now
        quakes = (self._began, self._shake), (self._board.cracked_at, CRACK_SHAKE)
        size = max(most * clamp(1 - (now - at) / lasts, 0, 1) for at, (most, lasts) in quakes)
        return round(sin(now * 47) * size * 0.6), round(sin(now * 61) * size)

    def prepare(self, area: Box) -> None:
        """Cut some slabs. The land keeps its old look until all of them are cut."""
        self._area = area
        self.update()
        until = perf_counter() + CUT_SECONDS
        while self._uncut and perf_counter() < until:
            self._cut(self._uncut.pop())
        if not self._uncut:
            self._chunk_picture.cache_clear()
            self._scenery.change_grounds(self._board.grounds, self._board.fallen_bands)

    def _begin(self, falls: list[Fall]) -> None:
        land, near, hero = self._land, self._area.inset(-TILE), self._board.hero.cell
        assert land.map.collapse
        falling = {cell for fall in falls for cell in land.map.collapse.cells_of(fall.band)}
        seen = [cell for cell in falling if near.holds(middle_of(cell))]
        slabs = {}
        for x, y in sorted(seen, key=lambda cell: cell[::-1]):
            if land.look_at((x, y)).form != "cliff":
                below = ((x, y + far) in falling or land.has_fallen((x, y + far)) for far in (1, 2))
                room = TILE / 4 + TILE * [*below, False].index(False)
                waits = HOLDS + RIPPLE * hypot(x - hero[0], y - hero[1])
                slabs[x, y] = Slab((x, y), waits + cell_hash(x, y, 5) % 100 / 100 * SCATTER, room)
        for prop in (prop for chunk in chunks_under(near) for prop in land.props(chunk)):
            if prop.cell in slabs and prop.kind != "loop":
                slabs[prop.cell].riders.append(
                    (self._scenery.picture(prop.sprite), prop.foot, False)
                )
        for figure in (one for fall in falls for one in fall.riders if not one.lurking):
            if slab := next(filter(None, map(slabs.get, figure.cells)), None):
                slab.riders.append(_rider(figure))
        self.slabs = list(slabs.values())
        self._uncut, self._began = self.slabs[::-1], self._board.now
        self._shake = NEAR_SHAKE if slabs else FAR_SHAKE

    def _cut(self, slab: Slab) -> None:
        box = Box(slab.cell[0] * TILE - REACH, slab.cell[1] * TILE - REACH, SIDE, SIDE)
        face = self._face()
        ground = Image.new("RGBA", face.size)
        for x, y in chunks_under(box):
            if picture := self._chunk_picture((x, y)):
                ground.paste(picture, (int(x * CHUNK - box.x), int(y * CHUNK - box.y)))
        image = slab_picture(ground, face, slab.cell)
        # The slabs of every fall take turns at the same places in the atlas.
        slab.picture = Picture(("slab", len(self._uncut)), image.copy, (self, self._began))
        self._scenery.services.window.layer.canvas.load(slab.picture)

    def paint_slabs(self, canvas: Canvas) -> None:
        """Those that have sunk farthest are painted first, and those that still hold last."""
        if self._land.map.collapse is None:
            return
        now, land = self._board.now, self._land
        stale = {
            one for one in chunks_under(self._area) if self._ground.shows_fallen_ground(land, one)
        }
        covered = {slab.cell for slab in self.slabs}
        for x, y in (cell for chunk in stale for cell in cells_of(chunk) if cell not in covered):
            if self._ground.shows_fallen_cell(land, (x, y)):
                canvas.fill(Box(x * TILE, y * TILE, TILE, TILE), "ink")
        for slab in () if self._uncut else self.slabs:
            if slab.chunk not in stale and now >= self._began + slab.waits:
                slab.dropped_at = min(slab.dropped_at, now)
        for slab in sorted(self.slabs, key=lambda one: one.dropped_at):
            if (share := max(now - slab.dropped_at, 0) / DROP_SECONDS) < 1:
                self._paint_slab(canvas, slab, share)

    def _paint_slab(self, canvas: Canvas, slab: Slab, share: float) -> None:
        (middle_x, middle_y), roll, zoom = middle_of(slab.cell), cell_hash(*slab.cell, 6), 1.0
        x, y = middle_x, middle_y
        if not self._settings.reduced_motion:
            zoom -= SHRINKS * share**0.8
            x += (roll % 21 - 10) * share if share else round(sin(self._board.now * 50 + roll % 7))
            y += min(DEPTH, slab.room) * share**2
        tint, alpha = DARKENING[int(share * len(DARKENING))], round(255 * min(3 - 3 * share, 1))
        paint = partial(canvas.sprite, zoom=zoom, tint=tint, alpha=alpha, lit=True)
        if slab.picture and not self._uncut:
            paint(slab.picture, (x, y), anchor=SLAB_MIDDLE)
        for picture, (foot_x, foot_y), flip in slab.riders:
            foot = x + (foot_x - middle_x) * zoom, y + (foot_y - middle_y) * zoom
            paint(picture, foot, anchor=FOOT, flip=flip)

    def paint_dust(self, canvas: Canvas) -> None:
        """Dust rises all along the new brink, and here and there beyond it."""
        for slab in () if self._settings.reduced_motion else self.slabs:
            share, roll = (
                (self._board.now - slab.dropped_at) / DUST_SECONDS,
                cell_hash(*slab.cell, 8),
            )
            if 0 <= share < 1 and (
                roll % 7 == 0 or not all(map(self._land.has_fallen, beside(slab.cell)))
            ):
                x, y = middle_of(slab.cell)
                at = x + ((roll >> 4) % 33 - 16) * share, y + 6 - 26 * share**0.6
                cloud, alpha = (
                    f"dust_cloud_{int(share**0.7 * 4)}",
                    round(150 * (1 - share) * min(share * 8, 1)),
                )
                canvas.sprite(cloud, at, 1, MIDDLE, flip=roll % 2 == 1, alpha=alpha, lit=True)


def _rider(figure: Figure) -> tuple[str, Point, bool]:
    return figure.sprite, foot_of(figure, figure.cell), figure.faces_left
