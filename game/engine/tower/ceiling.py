"""Which cells of the ceiling have cracked and which have fallen (rules X4 and I3).

A ring is all the cells that are the same number of steps from the start. Rings crack in order, so
the state needs only a clock, and everything here is worked out from that.
"""

from bisect import bisect_right
from itertools import takewhile

from game.engine.records import Cell
from game.engine.tower.floor import Layout
from game.engine.tower.rules import Pace
from game.engine.tower.state import Attempt


def crack_times(pace: Pace, farthest: int) -> list[int]:
    """Return the tick at which each ring cracks."""
    changes = dict(pace.changes)
    times, step = [pace.head_start], pace.step
    for ring in range(1, farthest + 1):
        step = changes.get(ring, step)
        times.append(times[-1] + step)
    return times


class Ceiling:
    """The ceiling of one attempt. Each cell falls `warning` ticks after it cracks."""

    def __init__(self, layout: Layout, attempt: Attempt, warning: int) -> None:
        self._steps = layout.steps
        self._attempt = attempt
        self._times = crack_times(layout.floor.pace, max(layout.steps.values()))
        self.warning = warning
        self.refresh()

    def refresh(self) -> None:
        """Count the cracked and the fallen rings again. After Revert, all get a new warning."""
        attempt = self._attempt
        is_reverted = "revert" in attempt.hero.effects
        self.cracked_rings = 0 if is_reverted else bisect_right(self._times, attempt.collapse)
        earlier = attempt.collapse - self.warning
        is_too_soon = earlier < attempt.reverted_at
        self.fallen_rings = 0 if is_too_soon else bisect_right(self._times, earlier)

    def age(self, cell: Cell) -> int | None:
        """Return the ticks since the cell cracked, or None while it is whole."""
        ring = self._steps.get(cell)
        if ring is None or ring >= self.cracked_rings:
            return None
        return self._attempt.collapse - max(self._times[ring], self._attempt.reverted_at)

    def has_fallen(self, cell: Cell) -> bool:
        ring = self._steps.get(cell)
        return ring is not None and ring < self.fallen_rings

    def fallen(self) -> list[Cell]:
        return list(takewhile(self.has_fallen, self._steps))

    def cracking(self) -> list[Cell]:
        cracked = takewhile(lambda cell: self._steps[cell] < self.cracked_rings, self._steps)
        return [cell for cell in cracked if not self.has_fallen(cell)]
