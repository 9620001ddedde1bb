"""Chooses the window's size and place among the monitors that are there now.

Every box is measured from the desktop's top left, in pixels, or in points on macOS.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.ui.graphics.geometry import PAGE, Box, clamp

SMALLEST = (960, 540)
USUAL_RATE, LEAST_RATE = 60, 24


class Monitor(NamedTuple):
    bounds: Box
    work_area: Box  # The taskbar, the dock and the menu bar leave this part free.
    title_bar: float = 0  # A window's title bar is this high on this monitor.
    scale: float = 1
    screen: Any = None  # This is pyglet's own object for the monitor.

    @property
    def room(self) -> Box:
        """The most that the inside of a window can take, with its title bar still in reach."""
        x, y, width, height = self.work_area
        return Box(x, y + self.title_bar, width, height - self.title_bar)


def monitor_of(box: Box, monitors: Sequence[Monitor]) -> Monitor:
    """Return the monitor that shows most of the box, or else the first, which is the primary."""
    return max(monitors, key=lambda monitor: monitor.bounds.overlap(box))


def rate_of(monitor: Monitor) -> float:
    """Return the frames a second that it shows. A virtual monitor gives no rate, or gives 0."""
    mode = monitor.screen.get_mode() if monitor.screen else None
    return float(mode.rate) if mode and (mode.rate or 0) >= LEAST_RATE else USUAL_RATE


def first_box(monitor: Monitor) -> Box:
    """Return a centred box for the page at the monitor's scale, as far as there is room."""
    room = monitor.room
    scale = min(max(monitor.scale, 1), room.w / PAGE[0], room.h / PAGE[1])
    return _moved_inside(_centred(PAGE[0] * scale, PAGE[1] * scale, room), room)


def restored_box(box: Box, monitors: Sequence[Monitor]) -> Box:
    """Return the box as it is if all of it can be seen, or else the nearest that can be."""
    seen = sum(area.overlap(box) for area in {monitor.work_area for monitor in monitors})
    if seen >= box.w * box.h and box.w >= SMALLEST[0] and box.h >= SMALLEST[1]:
        return box
    room = monitor_of(box, monitors).room
    if not seen:  # Its monitor has gone.
        box = _centred(box.w, box.h, room)
    return _moved_inside(box, room)


def _centred(width: float, height: float, room: Box) -> Box:
    return Box(room.x + (room.w - width) / 2, room.y + (room.h - height) / 2, width, height)


def _moved_inside(box: Box, room: Box) -> Box:
    """Where even the smallest window is too large, its top left corner stays in view."""
    width = round(max(min(box.w, room.w), SMALLEST[0]))
    height = round(max(min(box.h, room.h), SMALLEST[1]))
    x = clamp(box.x, room.x, max(room.right - width, room.x))
    y = clamp(box.y, room.y, max(room.bottom - height, room.y))
    return Box(round(x), round(y), width, height)
