"""Shows an announced band of the collapse on the floor, under every creature's area (rule N3)."""

from collections import defaultdict
from functools import lru_cache, partial
from math import sin

from game.engine.grid import around
from game.engine.records import Cell
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, cell_hash
from game.ui.overworld.scene.areas import AreaLook, rim_tile
from game.ui.overworld.scene.board import Board
from game.ui.overworld.scene.ground import chunks_under
from game.ui.overworld.scene.scenery import Scenery
from game.ui.terrain.falling_slabs import STAGES, crack_tile, phase_of
from game.ui.terrain.land import Chunk
from game.ui.terrain.sizes import PERIOD, TILE
from game.ui.widgets.frames import MIDDLE

RIM = AreaLook(("gold3", 255), ("void", 0), is_dashed=True, glow="gold1")
LAST_RIM = AreaLook(("skin3", 255), ("void", 0), glow="blood3")
LAST_STAGE = len(STAGES) - 1
TREMBLES = (0.08, 0.2, 0.5, 1)  # At each stage the band trembles for this share of the time.
TREMBLE_PERIOD, PUFF_SECONDS, PUFF_ONE_IN = 1.6, 0.9, (40, 24, 12, 6)

Tile = tuple[Cell, Picture, Picture | None]  # These are the cell, its cracks and any rim.


def stage_of(left: int, warning: int) -> int:
    """The widest cracks are kept for the last turn, as stripes are for a blow that falls next."""
    return LAST_STAGE if left <= 1 else (warning - left) * LAST_STAGE // warning


class Cracks:
    def __init__(self, board: Board, scenery: Scenery) -> None:
        self._board, self._land, self._settings = board, scenery.land, scenery.services.settings
        self._bands = lru_cache(maxsize=2)(self._find_band)
        self._tiles = lru_cache(maxsize=64)(self._find_tiles)

    def paint(self, canvas: Canvas, area: Box, fallen_bands: int) -> None:
        collapse, clock = self._land.map.collapse, self._board.world.state.clock
        if collapse is None:
            return
        for band in range(fallen_bands, len(collapse.falls_on)):
            if (left := collapse.falls_on[band] - clock) <= collapse.warning:
                self._paint_band(canvas, area, band, stage_of(left, collapse.warning))

    def _paint_band(self, canvas: Canvas, area: Box, band: int, stage: int) -> None:
        now, is_still = self._board.now, self._settings.reduced_motion
        trembles = not is_still and now / TREMBLE_PERIOD % 1 < TREMBLES[stage]
        shift = round(sin(now * 55)) if trembles else 0
        near = area._replace(x=area.x - TILE, y=area.y - TILE, w=area.w + TILE, h=area.h + TILE)
        tiles = (tile for chunk in chunks_under(area) for tile in self._tiles(band, stage, chunk))
        seen = [tile for tile in tiles if near.holds((tile[0][0] * TILE, tile[0][1] * TILE))]
        for (x, y), cracks, rim in seen:
            canvas.sprite(cracks, (x * TILE + shift, y * TILE), 1)
            if rim:
                canvas.sprite(rim, (x * TILE, y * TILE), 1)
        for (x, y), _, _ in () if is_still else seen:
            beat, share = divmod(now / PUFF_SECONDS + cell_hash(x, y) % 97 / 97, 1)
            if cell_hash(x, y, int(beat)) % PUFF_ONE_IN[stage] == 0:
                at = x * TILE, y * TILE - round(share * 9)
                canvas.sprite(f"grit_{int(share * 4)}", at, 1, MIDDLE, alpha=190, lit=True)

    def _find_band(self, band: int) -> tuple[set[Cell], dict[Chunk, list[Cell]]]:
        """Return the cells that get no rim towards them, and the band's ground by its chunks."""
        land = self._land
        assert land.map.collapse
        cells, by_chunk = set(land.map.collapse.cells_of(band)), defaultdict(list)
        for x, y in (cell for cell in cells if land.look_at(cell).form != "cliff"):
            by_chunk[x // PERIOD, y // PERIOD].append((x, y))
        outside = {other for cell in cells for other in around(cell)} - cells
        return cells | {cell for cell in outside if land.base_at(cell).form == "cliff"}, by_chunk

    def _find_tiles(self, band: int, stage: int, chunk: Chunk) -> list[Tile]:
        (shape, by_chunk), tiles = self._bands(band), []
        for cell in by_chunk.get(chunk, ()):
            is_bare = self._land.look_at(cell).form != "mass" or self._land.is_lone_tree(cell)
            key = phase_of(cell) if is_bare else (0, 0), stage, is_bare
            rim = rim_tile(shape, cell, LAST_RIM if stage == LAST_STAGE else RIM)
            tiles.append((cell, Picture(("cracks", key), partial(crack_tile, *key)), rim))
        return tiles
