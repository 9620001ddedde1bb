"""Points and boxes on the screen, and stable noise for cells. y grows downward, as on the map."""

from typing import NamedTuple

Point = tuple[float, float]
PAGE = (1280, 720)  # Every layout is made for this size, and then scaled to the window.


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.w - 2 * by, self.h - 2 * by)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.x + self.w and self.y <= point[1] < self.y + self.h

    def overlap(self, other: "Box") -> float:
        """Return the area that the two boxes share."""
        (x, y, w, h), (left, top, wide, high) = self, other
        if x >= left + wide or left >= x + w or y >= top + high or top >= y + h:
            return 0  # Most boxes are apart, and a crowded frame asks hundreds of times.
        return (min(x + w, left + wide) - max(x, left)) * (min(y + h, top + high) - max(y, top))


def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def cell_hash(x: int, y: int, salt: int = 0) -> int:
    """Return 32 bits of noise for a cell, which vary its look without touching the dice."""
    value = (x * 374761393 + y * 668265263 + salt * 2246822519) & 0xFFFFFFFF
    value = ((value ^ value >> 13) * 1274126177) & 0xFFFFFFFF
    return value ^ value >> 16
