"""Which part of the map is in the window. It measures in art pixels, 32 to a cell."""

from collections.abc import Sequence
from math import ceil, exp, floor

from game.engine.grid import flood, square
from game.engine.records import Cell
from game.ui.canvas_window import CanvasWindow
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.overworld.scene.board import Board
from game.ui.terrain.sizes import TILE

WIDEST_VIEW = 1500  # The ground's texture can hold no more art pixels than this.
ZOOMS = (0.5, 1, 1.5, 2)
CATCH_UP = 9  # The higher this is, the sooner the camera reaches its focus.
LOOKS_DOWN = 0.5  # It looks this many cells below the hero, where more of the interface lies.
MOST_LEAN = 2.5  # It leans at most this many rows towards a foe.
# These are in layout units.
MARGIN = (110, 170)  # It sees this far beyond the map, so that no cell hides under a panel.
SIDE_PANELS = 284  # The interface takes this much at either side.
GRAZE = 6  # A panel may lie on this much of a cell's edge.
HEADROOM = 36  # This much is kept clear round a foe.


def middle_of(cell: Point) -> Point:
    return (cell[0] + 0.5) * TILE, (cell[1] + 0.5) * TILE


class Camera:
    """Follows the hero, keeps a fight clear of the panels, and turns points into cells."""

    def __init__(self, window: CanvasWindow, board: Board) -> None:
        self.window, self.board = window, board
        self.extent = (board.world.map.width * TILE, board.world.map.height * TILE)
        self.watched: Cell | None = None  # The camera follows this instead of the hero.
        self.panels: Sequence[Box] = ()
        self._arena: set[Cell] = set()
        self._arena_focus: Point = (0, 0)
        self.level = ZOOMS.index(1)
        self.zoom = float(self._zoom_at(self.level))
        self.centre: Point = self._kept_on_map(middle_of(board.hero.cell))

    def _zoom_at(self, level: int) -> int:
        """Give the real pixels to an art pixel. A whole number keeps all art pixels one size."""
        least = ceil(max(self.window.get_framebuffer_size()) / WIDEST_VIEW)
        return max(floor(2 * self.window.page_scale * ZOOMS[level] + 0.5), least)

    def change_zoom(self, way: int) -> None:
        now = self._zoom_at(self.level)
        levels = range(self.level, len(ZOOMS)) if way > 0 else range(self.level, -1, -1)
        self.level = next((level for level in levels if self._zoom_at(level) != now), self.level)

    def update(self, seconds: float) -> None:
        share, gap = 1 - exp(-CATCH_UP * seconds), self._zoom_at(self.level) - self.zoom
        self.zoom += gap if abs(gap) < 0.01 else gap * min(share * 2, 1)
        (x, y), (to_x, to_y) = self.centre, self._kept_on_map(middle_of(self._focus()))
        self.centre = x + (to_x - x) * share, y + (to_y - y) * share

    def jump_to(self, cell: Cell) -> None:
        self.centre = self._kept_on_map(middle_of(cell))

    @property
    def view(self) -> Box:
        """This is what the window shows. Its corner is on a whole real pixel."""
        width, height = self.window.get_framebuffer_size()
        left = round(self.centre[0] * self.zoom - width / 2) / self.zoom
        top = round(self.centre[1] * self.zoom - height / 2) / self.zoom
        return Box(left, top, width / self.zoom, height / self.zoom)

    def cells(self, margin: int = 0) -> tuple[range, range]:
        """Give the columns and rows in view."""
        view = self.view
        return (
            range(floor(view.x / TILE) - margin, ceil(view.right / TILE) + margin),
            range(floor(view.y / TILE) - margin, ceil(view.bottom / TILE) + margin),
        )

    @property
    def units(self) -> float:
        """An art pixel is this many layout units wide."""
        return self.zoom / self.window.layout_scale

    def cell_at(self, point: Point) -> Cell:
        view, side = self.view, TILE * self.units
        return floor(view.x / TILE + point[0] / side), floor(view.y / TILE + point[1] / side)

    def box_of(self, cell: Point) -> Box:
        """Give the place of a cell in the layout."""
        return self.to_layout(Box(cell[0] * TILE, cell[1] * TILE, TILE, TILE))

    def to_layout(self, art: Box) -> Box:
        """Give the place in the layout of a box of art pixels."""
        view, units = self.view, self.units
        return Box((art.x - view.x) * units, (art.y - view.y) * units, art.w * units, art.h * units)

    def _kept_on_map(self, point: Point) -> Point:
        def kept(axis: int) -> float:
            middle, half = self.extent[axis] / 2, self.window.get_framebuffer_size()[axis] / 2
            slack = max(middle + (MARGIN[axis] * self.window.page_scale - half) / self.zoom, 0)
            return clamp(point[axis], middle - slack, middle + slack)

        return kept(0), kept(1)

    def _focus(self) -> Point:
        board, creatures = self.board, self.board.world.creatures
        boss = board.figures.get(board.boss or -1)
        if self.watched:
            one = board.world.creature_at(self.watched)
            if not (boss and one and (one.id == boss.id or one.is_summoned)):
                return self.watched  # Otherwise the view of the arena shows it already.
        if boss:
            return self._focus_on_arena(boss.cell)
        x, y = board.hero.position(board.now)
        y += LOOKS_DOWN
        if foe := creatures.get(board.foe or -1):
            panels = [panel.inset(-HEADROOM) for panel in self.panels]
            _, leaning = self._showing((x, y), [foe.cell], panels)
            y = clamp(leaning, y - MOST_LEAN, y + MOST_LEAN - LOOKS_DOWN)
        return x, y

    def _focus_on_arena(self, boss: Cell) -> Point:
        """In a boss's arena the camera holds as still as it can."""
        world, hero = self.board.world, self.board.hero.cell

        def is_floor(cell: Cell) -> bool:
            occupant = world.creature_at(cell)
            return world.hero_may_enter(cell) and not (occupant and world.species(occupant).fixture)

        if not self._arena:
            self._arena = set(flood(boss, is_floor))
            x, y = ((min(span) + max(span)) / 2 for span in zip(*self._arena, strict=True))
            self._arena_focus = x, y
        summoned = [one.cell for one in world.creatures.values() if one.is_summoned]
        steps = [cell for cell in square(hero, 1) if cell in self._arena]
        cells = [(boss[0], boss[1] - 1), *summoned, boss, *steps, hero]
        self._arena_focus = self._showing(self._arena_focus, cells, self.panels)
        return self._arena_focus

    def _showing(self, focus: Point, cells: Sequence[Cell], panels: Sequence[Box]) -> Point:
        """Move a focus just enough to keep the panels off each cell. The last counts most."""
        side, (to_x, to_y) = TILE * self.units, focus
        half_width, half_height = self.view.w * self.units / 2, self.view.h * self.units / 2
        aside, reach = max((half_width - SIDE_PANELS) / side - 0.5, 0), side / 2 - GRAZE
        for x, _ in cells:
            to_x = clamp(to_x, x - aside, x + aside)
        for x, y in cells:
            column = half_width + (x - to_x) * side
            met = [panel for panel in panels if panel.x - reach < column < panel.right + reach]
            above = [half_height - one.bottom for one in met if one.centre[1] < half_height]
            below = [one.y - half_height for one in met if one.centre[1] > half_height]
            up, down = (
                max(min(room, default=half_height) / side - 0.5, 0) for room in (above, below)
            )
            to_y = clamp(to_y, y - down, y + up)
        return to_x, to_y
