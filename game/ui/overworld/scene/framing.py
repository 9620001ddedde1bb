"""Where the camera looks in a fight, so that no panel hides what matters."""

from collections.abc import Iterable, Sequence

from game.engine.grid import flood, square
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.overworld.scene.camera import Camera
from game.ui.terrain.sizes import TILE

ASIDE = 284  # layout units that the interface takes at either side
GRAZE = 6  # and those of a cell's edge that a panel may lie on


class Framing:
    """A boss's arena, on which the camera holds as still as it can."""

    def __init__(self, camera: Camera, world: World, within: Cell) -> None:
        def is_floor(cell: Cell) -> bool:
            occupant = world.creature_at(cell)
            return world.hero_may_enter(cell) and not (occupant and world.species(occupant).fixture)

        self._camera, self._floor = camera, flood(within, is_floor)
        x, y = ((min(span) + max(span)) / 2 for span in zip(*self._floor, strict=True))
        self._focus: Point = x, y

    def focus(self, others: Iterable[Cell], hero: Cell, panels: Sequence[Box]) -> Point:
        cells = [*others, *filter(self._floor.__contains__, square(hero, 1)), hero]
        self._focus = showing(self._camera, self._focus, cells, panels)
        return self._focus


def showing(camera: Camera, focus: Point, cells: Sequence[Cell], panels: Sequence[Box]) -> Point:
    """Moved no more than keeps the panels off each cell in turn, so that the last counts most."""
    view, units = camera.view, camera.units
    side, half_width, half_height = TILE * units, view.w * units / 2, view.h * units / 2
    (to_x, to_y), aside = focus, max((half_width - ASIDE) / side - 0.5, 0)
    for x, _ in cells:
        to_x = clamp(to_x, x - aside, x + aside)
    for x, y in cells:
        middle = half_width + (x - to_x) * side
        rooms = _rooms_from(middle, half_height, side / 2 - GRAZE, panels)
        above, below = (max(room / side - 0.5, 0) for room in rooms)
        to_y = clamp(to_y, y - below, y + above)
    return to_x, to_y


def _rooms_from(x: float, y: float, reach: float, panels: Sequence[Box]) -> tuple[float, float]:
    """From half way down the window to the first panel above, and to the first below."""
    met = [panel for panel in panels if panel.x - reach < x < panel.right + reach]
    above = (y - panel.bottom for panel in met if panel.centre[1] < y)
    below = (panel.y - y for panel in met if panel.centre[1] > y)
    return min(above, default=y), min(below, default=y)
