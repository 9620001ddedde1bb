"""Which part of the map is in the window. It measures in art pixels, 32 to a cell."""

from math import ceil, exp, floor

from game.engine.overworld.map import Map
from game.engine.records import Cell
from game.ui.canvas_window import CanvasWindow
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.terrain.sizes import TILE

WIDEST_VIEW = 1500  # what the ground's texture can hold
MARGIN = (110, 170)  # layout units seen beyond the map, so that no cell hides under the interface
ZOOMS = (0.5, 1, 1.5, 2)
CATCH_UP = 9  # per second


def middle_of(cell: Point) -> Point:
    return (cell[0] + 0.5) * TILE, (cell[1] + 0.5) * TILE


class Camera:
    def __init__(self, window: CanvasWindow, region: Map, cell: Cell) -> None:
        self.window = window
        self.extent = (region.width * TILE, region.height * TILE)
        self.level = ZOOMS.index(1)
        self.zoom = float(self._zoom_at(self.level))
        self.centre = self._kept_on_map(middle_of(cell))

    def _zoom_at(self, level: int) -> int:
        """Real pixels to an art pixel: a whole number, so that all art pixels are one size."""
        least = ceil(max(self.window.get_framebuffer_size()) / WIDEST_VIEW)
        return max(floor(2 * self.window.page_scale * ZOOMS[level] + 0.5), least)

    def change_zoom(self, way: int) -> None:
        now = self._zoom_at(self.level)
        levels = range(self.level, len(ZOOMS)) if way > 0 else range(self.level, -1, -1)
        self.level = next((level for level in levels if self._zoom_at(level) != now), self.level)

    def follow(self, cell: Point, seconds: float) -> None:
        share = 1 - exp(-CATCH_UP * seconds)
        zoom = self._zoom_at(self.level)
        self.zoom = (
            zoom
            if abs(zoom - self.zoom) < 0.01
            else self.zoom + (zoom - self.zoom) * min(share * 2, 1)
        )
        (x, y), (to_x, to_y) = self.centre, self._kept_on_map(middle_of(cell))
        self.centre = x + (to_x - x) * share, y + (to_y - y) * share

    def jump_to(self, cell: Cell) -> None:
        self.centre = self._kept_on_map(middle_of(cell))

    @property
    def view(self) -> Box:
        """What is in the window, its corner on a whole real pixel."""
        width, height = self.window.get_framebuffer_size()
        left = round(self.centre[0] * self.zoom - width / 2) / self.zoom
        top = round(self.centre[1] * self.zoom - height / 2) / self.zoom
        return Box(left, top, width / self.zoom, height / self.zoom)

    def cells(self, margin: int = 0) -> tuple[range, range]:
        """The columns and rows in view."""
        view = self.view
        return (
            range(floor(view.x / TILE) - margin, ceil(view.right / TILE) + margin),
            range(floor(view.y / TILE) - margin, ceil(view.bottom / TILE) + margin),
        )

    @property
    def units(self) -> float:
        """Layout units to an art pixel."""
        return self.zoom / self.window.layout_scale

    def cell_at(self, point: Point) -> Cell:
        view, side = self.view, TILE * self.units
        return floor(view.x / TILE + point[0] / side), floor(view.y / TILE + point[1] / side)

    def box_of(self, cell: Point) -> Box:
        """Where a cell is in the layout."""
        view, units = self.view, self.units
        return Box(
            (cell[0] * TILE - view.x) * units,
            (cell[1] * TILE - view.y) * units,
            TILE * units,
            TILE * units,
        )

    def _kept_on_map(self, point: Point) -> Point:
        def kept(axis: int) -> float:
            half = self.window.get_framebuffer_size()[axis] / self.zoom / 2
            slack = max(
                self.extent[axis] / 2 + MARGIN[axis] * self.window.page_scale / self.zoom - half, 0
            )
            return clamp(point[axis], self.extent[axis] / 2 - slack, self.extent[axis] / 2 + slack)

        return kept(0), kept(1)
