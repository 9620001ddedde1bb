"""Steers the hero along a route as a careful player does, past panels, spikes and weights."""

from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush

from game.engine.records import Cell
from game.engine.tower.commands import Hold
from game.engine.tower.geometry import (
    Point,
    angle_of,
    cell_of,
    distance,
    middle_of,
    resized,
    towards,
)
from game.engine.tower.hero import speed
from game.engine.tower.traps import passes_through, ticks_since_rise, weight_at, weight_tuning
from game.engine.tower.world import TowerWorld

PANEL_CLEARANCE = 3000  # The hero passes this far from the middle of a panel's cell.
SPARE_TICKS = 4  # The hero leaves this much time before and after a trap strikes.
PAUSE = Hold(3)


def cheapest_route(
    start: Cell,
    ways: Callable[[Cell], Sequence[Cell]],
    cost: Callable[[Cell], int | None],
    is_goal: Callable[[Cell], bool],
) -> list[Cell] | None:
    """Return the cells from `start` to the cheapest goal. A cell whose cost is None is blocked."""
    came_from: dict[Cell, Cell] = {}
    frontier = [(0, start, start)]
    while frontier:
        spent, cell, before = heappop(frontier)
        if cell in came_from:
            continue
        came_from[cell] = before
        if is_goal(cell):
            route = [cell]
            while route[-1] != start:
                route.append(came_from[route[-1]])
            return route[::-1]
        for way in ways(cell):
            if way not in came_from and (price := cost(way)) is not None:
                heappush(frontier, (spent + price, way, cell))
    return None


class Walker:
    """Walks a route a segment at a time. A segment ends on a cell where it is safe to wait."""

    def __init__(self, world: TowerWorld, is_panel: Callable[[Cell], bool]) -> None:
        self.world = world
        self.is_panel = is_panel
        self.points: list[Point] = []  # These are still to be walked to in this segment.

    def is_unsafe(self, cell: Cell) -> bool:
        """Tell whether a trap could hurt a hero who waits on this cell."""
        return (
            self.world.layout.grounds[cell] == "spikes"
            or self.is_panel(cell)
            or any(passes_through(weight, cell) for weight in self.world.floor.weights)
        )

    def first_segment(self, route: Sequence[Cell]) -> Sequence[Cell]:
        """Return the first segment of a route that begins in the hero's cell."""
        for index, cell in enumerate(route[1:], 1):
            if not self.is_unsafe(cell):
                return route[: index + 1]
        return route

    def try_start(self, segment: Sequence[Cell], force: bool = False) -> bool:
        """Begin a segment if no trap would hit a hero who starts now, and tell whether it began."""
        points = list(self._points_along(segment))
        has_traps = len(segment) > 2 or self.is_unsafe(segment[-1])
        if force or not has_traps or self._is_clear(points):
            self.points = points
        return bool(self.points)

    def step(self, max_ticks: int) -> Hold:
        """Return the command that walks on, for no more than `max_ticks`."""
        at, goal = self.world.hero.at, self.points[0]
        stride = speed(self.world, at)
        ticks = max(1, (distance(at, goal) + stride // 2) // stride)
        if ticks <= max_ticks:
            del self.points[0]
        return Hold(min(ticks, max_ticks), forward=True, face=angle_of(towards(at, goal)))

    def _points_along(self, cells: Sequence[Cell]) -> Iterator[Point]:
        for index, cell in enumerate(cells[1:], 1):
            x, y = middle_of(cell)
            if not self.is_panel(cell):
                yield x, y
                continue
            back = towards(cell, cells[index - 1])
            forward = towards(cell, cells[index + 1]) if index + 1 < len(cells) else (0, 0)
            side = (abs(back[1]), abs(back[0]))
            straight = forward == (-back[0], -back[1])
            corners = ((back, side), (forward, side)) if straight else ((back, forward),)
            for a, b in corners:
                yield x + (a[0] + b[0]) * PANEL_CLEARANCE, y + (a[1] + b[1]) * PANEL_CLEARANCE

    def _is_clear(self, points: list[Point]) -> bool:
        at, later = self.world.hero.at, 0
        for goal in points:
            while distance(at, goal) >= (stride := 2 * speed(self.world, at, later + 1)):
                step = resized(towards(at, goal), stride)
                at, later = (at[0] + step[0], at[1] + step[1]), later + 2
                if self._hurts(at, later - SPARE_TICKS) or self._hurts(at, later + SPARE_TICKS):
                    return False
        return True

    def _hurts(self, at: Point, later: int) -> bool:
        """Tell whether a trap will strike this point, so many ticks from now."""
        world, cell = self.world, cell_of(at)
        traps, clock = world.tuning.traps, world.attempt.clock + later
        if world.layout.grounds[cell] == "spikes":
            ticks = ticks_since_rise(traps.spikes, world.layout.steps[cell], clock)
            if ticks < traps.spikes.up:
                return True
        return any(
            distance(at, weight_at(traps, weight, clock))
            < weight_tuning(traps, weight).radius + world.tuning.hero.radius
            for weight in world.floor.weights
            if passes_through(weight, cell)
        )
