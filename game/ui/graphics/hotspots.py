"""What can be clicked on a screen. Widgets add themselves anew as each frame is painted."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from game.ui.graphics.geometry import Box, Point

Action = Callable[[], object]


@dataclass(frozen=True, slots=True)
class Hotspot:
    """A box that answers to the pointer, and may also take the focus or answer to a key."""

    id: Hashable
    box: Box
    action: Action | None
    intent: str | None  # The key with this intent does the same.
    focusable: bool
    drag: Callable[[Point], object] | None  # It gets the pointer's place, from (0, 0) to (1, 1).


class Hotspots:
    """The pointer and the arrow keys move one shared focus, so each menu works with either."""

    def __init__(self) -> None:
        self.focus: Hashable = None
        self.hovered: Hashable = None
        self.origin: Point = (0, 0)
        self._keys_moved_focus = False
        self.all: list[Hotspot] = []
        self.tip: Box | None = None  # A tooltip floats here, and takes no clicks.

    def add(
        self,
        name: Hashable,
        box: Box,
        action: Action | None = None,
        *,
        intent: str | None = None,
        focusable: bool = True,
        drag: Callable[[Point], object] | None = None,
    ) -> bool:
        """Add a hotspot, and return whether it should be painted as highlighted."""
        self.all.append(Hotspot(name, box.moved(*self.origin), action, intent, focusable, drag))
        if focusable and self.focus is None:
            self.focus = name
        return name == (self.focus if focusable else self.hovered)

    def block(self, box: Box) -> None:
        """Keep clicks from reaching what lies behind a panel."""
        self.add(("panel", box), box, focusable=False)

    def at(self, point: Point | None) -> Hotspot | None:
        return next((spot for spot in reversed(self.all) if point and spot.box.holds(point)), None)

    def named(self, name: Hashable) -> Hotspot | None:
        return next((spot for spot in self.all if spot.id == name), None)

    def for_intent(self, intent: str) -> Hotspot | None:
        return next((spot for spot in reversed(self.all) if spot.intent == intent), None)

    def confirmed(self) -> Hotspot | None:
        """Return the button that shows the Enter key, unless the arrows have chosen another."""
        focused, labelled = self.named(self.focus), self.for_intent("confirm")
        return (focused or labelled) if self._keys_moved_focus else (labelled or focused)

    def hover(self, point: Point | None) -> Hotspot | None:
        """Note what lies under the pointer, and return it. The focus stays where it is."""
        spot = self.at(point)
        self.hovered = spot.id if spot else None
        return spot

    def point_at(self, point: Point | None) -> None:
        self._keys_moved_focus = False
        if (spot := self.hover(point)) and spot.focusable:
            self.focus = spot.id

    def move_focus(self, dx: int, dy: int) -> None:
        """Move to the nearest hotspot in a direction, or wrap round to the farthest behind."""
        self._keys_moved_focus = True
        current = self.named(self.focus)
        if current is None:
            self.focus = None
            return
        x, y = current.box.centre

        def distance(spot: Hotspot) -> tuple[bool, float]:
            right, down = spot.box.centre[0] - x, spot.box.centre[1] - y
            along, aside = right * dx + down * dy, abs(right * dy) + abs(down * dx)
            return along < 0, along + aside * 3

        def is_ahead_or_behind(spot: Hotspot) -> bool:
            return abs((spot.box.centre[0] - x) * dx + (spot.box.centre[1] - y) * dy) > 12

        others = [spot for spot in self.all if spot.focusable and is_ahead_or_behind(spot)]
        self.focus = min(others, key=distance, default=current).id

    def cycle_focus(self) -> None:
        self._keys_moved_focus = True
        names = [spot.id for spot in self.all if spot.focusable]
        if self.focus in names:
            self.focus = names[(names.index(self.focus) + 1) % len(names)]
