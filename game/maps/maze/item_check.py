"""P6: whether a floor's items are really needed, by a race that favours the runner.

The runner has no items. They know the floor, cut every corner, pass through monsters and traps,
and are a tenth faster than a new hero, which more than makes up for crossing each gap between
cells at one of only a few points.
"""

from collections.abc import Iterator
from heapq import heappop, heappush

from msgspec.structs import replace

from game.engine.records import Cell
from game.engine.tower.ceiling import timetable
from game.engine.tower.floor import Floor
from game.engine.tower.geometry import CELL, SECOND, Point, distance, middle_of
from game.engine.tower.layout import Layout
from game.engine.tower.rules import Rules

FAVOUR_PERCENT = 110
FINE = 1000  # parts of a tick


def can_outrun_collapse(rules: Rules, floor: Floor) -> bool:
    return _Race(rules, floor).is_won(floor.pace.head_start)


def with_longest_head_start(rules: Rules, floor: Floor, most: int) -> Floor | None:
    """The floor with as many seconds' head start as still leave the runner buried."""
    race = _Race(rules, floor)
    seconds = 0
    while seconds <= most and not race.is_won(seconds * SECOND):
        seconds += 1
    if seconds == 0:
        return None
    return replace(floor, pace=replace(floor.pace, head_start=(seconds - 1) * SECOND))


class _Race:
    def __init__(self, rules: Rules, floor: Floor) -> None:
        self.tuning = rules.tuning
        self.layout = Layout(floor)
        self.cracks = timetable(replace(floor.pace, head_start=0), max(self.layout.steps.values()))

    def is_won(self, head_start: int) -> bool:
        floor, tuning = self.layout.floor, self.tuning
        frontier = [(0, floor.start, middle_of(floor.start))]
        reached = set()
        while frontier:
            time, cell, point = heappop(frontier)
            falls = (head_start + self.cracks[self.layout.steps[cell]] + tuning.cracking) * FINE
            if (cell, point) in reached or time > falls:
                continue
            if cell == floor.exit:
                return True
            reached.add((cell, point))
            footing = tuning.traps.rubble_percent if self.layout.grounds[cell] == "rubble" else 100
            pace = tuning.hero.traits.speed * FAVOUR_PERCENT * footing
            for way in self.layout.ways[cell]:
                for gate in self._gates(cell, way):
                    arrival = time + distance(point, gate) * FINE * 100**2 // pace
                    if arrival <= falls and (way, gate) not in reached:
                        heappush(frontier, (arrival, way, gate))
        return False

    def _gates(self, cell: Cell, way: Cell) -> Iterator[Point]:
        """The middle of the gap between two cells, and as near each end as a body can pass."""
        (x, y), (dx, dy) = middle_of(cell), (way[0] - cell[0], way[1] - cell[1])
        x, y = x + dx * CELL // 2, y + dy * CELL // 2
        yield x, y
        for sx, sy in ((dy, dx), (-dy, -dx)):
            beside, beyond = (cell[0] + sx, cell[1] + sy), (way[0] + sx, way[1] + sy)
            ways = self.layout.ways
            is_open = beside in ways[cell] and beyond in ways[way] and beyond in ways[beside]
            span = CELL // 2 - (0 if is_open else self.tuning.hero.radius)
            yield x + sx * span, y + sy * span
