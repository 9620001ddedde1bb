"""Turns held direction keys into steps: two at once make a diagonal, and holding repeats."""

from game.engine.grid import DIRECTIONS, OFFSETS, Direction

CHORD_SECONDS = 0.05  # how long a first key waits for a second
FIRST_REPEAT, REPEAT = 0.28, 0.12


class Stepping:
    def __init__(self) -> None:
        self._held: dict[int, Direction] = {}
        self._wait = 0.0
        self._fresh = False

    def press(self, key: int, direction: Direction) -> None:
        self._held[key] = direction
        if not self._fresh:
            self._fresh, self._wait = True, CHORD_SECONDS

    def release(self, key: int) -> Direction | None:
        """A tap shorter than the wait for a chord steps now."""
        tapped = self._direction() if self._fresh and key in self._held else None
        if self._held.pop(key, None):
            self._fresh, self._wait = False, FIRST_REPEAT
        return tapped

    def update(self, seconds: float) -> tuple[Direction, bool] | None:
        """A step that is due, and whether it is a repeat."""
        self._wait -= seconds
        if self._wait > 0 or (direction := self._direction()) is None:
            return None
        repeat, self._fresh = not self._fresh, False
        self._wait = REPEAT if repeat else FIRST_REPEAT
        return direction, repeat

    def stop(self) -> None:
        self._held.clear()
        self._fresh = False

    def _direction(self) -> Direction | None:
        dx, dy = (sum(OFFSETS[way][axis] for way in self._held.values()) for axis in (0, 1))
        return DIRECTIONS.get(((dx > 0) - (dx < 0), (dy > 0) - (dy < 0)))
