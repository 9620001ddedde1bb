"""X4, I3: which cells have cracked and which have fallen, read off the collapse's clock."""

from bisect import bisect_right

from game.engine.records import Cell
from game.engine.tower.layout import Layout
from game.engine.tower.rules import Pace
from game.engine.tower.state import Attempt


def timetable(pace: Pace, farthest: int) -> list[int]:
    """When the cells crack, for each number of steps from the start."""
    changes = dict(pace.changes)
    times, step = [pace.head_start], pace.step
    for steps in range(1, farthest + 1):
        step = changes.get(steps, step)
        times.append(times[-1] + step)
    return times


class Ceiling:
    def __init__(self, layout: Layout, attempt: Attempt, warning: int) -> None:
        self._steps = layout.steps
        self._attempt = attempt
        self._times = timetable(layout.floor.pace, max(layout.steps.values()))
        self.warning = warning
        self.refresh()

    def refresh(self) -> None:
        """Count the rings of cells round the start that have cracked, and that have fallen."""
        attempt = self._attempt
        warned = attempt.collapse - self.warning
        raised = "revert" in attempt.hero.effects
        self.cracked_rings = 0 if raised else bisect_right(self._times, attempt.collapse)
        self.fallen_rings = 0 if warned < attempt.risen_at else bisect_right(self._times, warned)

    def age(self, cell: Cell) -> int | None:
        """Ticks since the cell cracked, or None while it is whole. At `warning` it falls."""
        steps = self._steps.get(cell)
        if steps is None or steps >= self.cracked_rings:
            return None
        return self._attempt.collapse - max(self._times[steps], self._attempt.risen_at)

    def has_fallen(self, cell: Cell) -> bool:
        return self._steps.get(cell, self.fallen_rings) < self.fallen_rings

    def fallen(self) -> list[Cell]:
        return self._rings(0, self.fallen_rings)

    def cracking(self) -> list[Cell]:
        return self._rings(self.fallen_rings, self.cracked_rings)

    def _rings(self, first: int, beyond: int) -> list[Cell]:
        cells = []
        for cell, steps in self._steps.items():  # nearest first
            if steps >= beyond:
                break
            if steps >= first:
                cells.append(cell)
        return cells
