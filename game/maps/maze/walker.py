"""Walks a route as a careful player does: round panels, and in time with spikes and weights."""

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
from game.engine.tower.traps import bruiser_of, on_track, spike_beat, weight_at
from game.engine.tower.world import TowerWorld

BESIDE_PLATE = 3000  # from the middle of a panel's cell
SPARE_TICKS = 4  # left between the hero and a trap, before and after
PAUSE = Hold(3)


def cheapest_route(
    start: Cell,
    ways: Callable[[Cell], Sequence[Cell]],
    cost: Callable[[Cell], int | None],
    is_goal: Callable[[Cell], bool],
) -> list[Cell] | None:
    """From `start` to the goal that costs least to reach, both included. No cost means no entry."""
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
    """It goes a stretch at a time, from one cell where it is safe to wait to the next."""

    def __init__(self, world: TowerWorld, is_panel: Callable[[Cell], bool]) -> None:
        self.world = world
        self.is_panel = is_panel
        self.points: list[Point] = []  # what is left of the stretch

    def is_unsafe(self, cell: Cell) -> bool:
        """Whether it is no place to wait."""
        return (
            self.world.layout.grounds[cell] == "spikes"
            or self.is_panel(cell)
            or any(on_track(weight, cell) for weight in self.world.floor.weights)
        )

    def first_segment(self, route: Sequence[Cell]) -> Sequence[Cell]:
        """The first stretch of a route that begins in the hero's cell."""
        for index, cell in enumerate(route[1:], 1):
            if not self.is_unsafe(cell):
                return route[: index + 1]
        return route

    def try_start(self, stretch: Sequence[Cell], force: bool = False) -> bool:
        """Take up a stretch, if walking it from this moment would meet no trap."""
        points = list(self._points_along(stretch))
        timed = len(stretch) > 2 or self.is_unsafe(stretch[-1])
        if force or not timed or self._is_clear(points):
            self.points = points
        return bool(self.points)

    def step(self, longest: int) -> Hold:
        """The next hold along the stretch."""
        at, goal = self.world.hero.at, self.points[0]
        stride = speed(self.world, at)
        ticks = max(1, (distance(at, goal) + stride // 2) // stride)
        if ticks <= longest:
            del self.points[0]
        return Hold(min(ticks, longest), forward=True, face=angle_of(towards(at, goal)))

    def _points_along(self, cells: Sequence[Cell]) -> Iterator[Point]:
        for index, cell in enumerate(cells[1:], 1):
            x, y = middle_of(cell)
            if not self.is_panel(cell):
                yield x, y
                continue
            back = towards(cell, cells[index - 1])
            on = towards(cell, cells[index + 1]) if index + 1 < len(cells) else (0, 0)
            side = (abs(back[1]), abs(back[0]))
            straight = on == (-back[0], -back[1])
            for a, b in ((back, side), (on, side)) if straight else ((back, on),):
                yield x + (a[0] + b[0]) * BESIDE_PLATE, y + (a[1] + b[1]) * BESIDE_PLATE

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
        world, cell = self.world, cell_of(at)
        traps, clock = world.tuning.traps, world.attempt.clock + later
        spiked = world.layout.grounds[cell] == "spikes"
        if spiked and spike_beat(traps.spikes, world.layout.steps[cell], clock) < traps.spikes.up:
            return True
        return any(
            distance(at, weight_at(traps, weight, clock))
            < bruiser_of(traps, weight).radius + world.tuning.hero.radius
            for weight in world.floor.weights
            if on_track(weight, cell)
        )
