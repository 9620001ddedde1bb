"""Lists that scroll and are chosen from, and the two lists of a shop."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from game.engine.overworld.attacks import Weapon
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.widgets.frames import SLOT, frame
from game.ui.widgets.items import weapon_row

T = TypeVar("T")
ROW_PITCH = 78
STEPS = {"up": -1, "down": 1}  # These intents move through a list.
SIDE_STEPS = {"left": -1, "right": 1}


def next_in(choices: Iterable[T], current: object, step: int = 1) -> T:
    """Return the choice that is `step` places after the current one, going round at the ends."""
    listed = list(choices)
    index = next((index for index, choice in enumerate(listed) if choice == current), 0)
    return listed[(index + step) % len(listed)]


class Scroll:
    """Remembers which rows of a long list are in view, and paints the bar beside them."""

    def __init__(self, rows_shown: int, first: int = 0) -> None:
        self.rows_shown = rows_shown
        self.first = first

    def shown(self, rows: int) -> range:
        self.first = int(clamp(self.first, 0, max(rows - self.rows_shown, 0)))
        return range(self.first, min(self.first + self.rows_shown, rows))

    def reveal(self, row: int) -> None:
        self.first = int(clamp(self.first, row - self.rows_shown + 1, row))

    def paint_bar(self, canvas: Canvas, track: Box, rows: int) -> None:
        if rows <= self.rows_shown:
            return

        def drag(point: Point) -> None:
            self.first = round(point[1] * rows - self.rows_shown / 2)

        lit = canvas.spots.add(("scroll", track), track.inset(-6), focusable=False, drag=drag)
        length = max(track.h * self.rows_shown / rows, 24)
        top = track.y + (track.h - length) * self.shown(rows).start / (rows - self.rows_shown)
        canvas.fill(track, "void")
        canvas.fill(Box(track.x, top, track.w, length), "gold" if lit else "gold1")


class ItemList:
    """A list of weapons or other items, with one row for each id in `counts`."""

    def __init__(self, box: Box) -> None:
        self.box = box
        self.scroll = Scroll(int(box.h + ROW_PITCH - SLOT) // ROW_PITCH)
        self.counts: Counter[str] = Counter()
        self.index = 0

    @property
    def chosen(self) -> str | None:
        self.index = max(min(self.index, len(self.counts) - 1), 0)
        return list(self.counts)[self.index] if self.counts else None

    def choose(self, index: int) -> None:
        self.index = index

    def step(self, rows: int) -> None:
        self.index = (self.index + rows) % max(len(self.counts), 1)
        self.scroll.reveal(self.index)

    def paint(
        self,
        canvas: Canvas,
        weapons: dict[str, Weapon],
        active: bool,
        choose: Callable[["ItemList", int], None],
    ) -> list[tuple[Weapon, Box]]:
        """Paint weapons, and return the rows in view, so that prices and notes can be added."""
        rows = []

        def paint_row(box: Box, kind: str, lit: bool) -> None:
            weapon_row(canvas, box, weapons[kind], lit, self.counts[kind])
            rows.append((weapons[kind], box))

        self.paint_rows(canvas, paint_row, active, choose)
        return rows

    def paint_rows(
        self,
        canvas: Canvas,
        paint_row: Callable[[Box, str, bool], None],
        active: bool,
        choose: Callable[["ItemList", int], None],
    ) -> None:
        """Pass `paint_row` each box in view, its item, and whether that is the chosen one."""
        items, (x, y, width, height) = list(self.counts), self.box
        for place, index in enumerate(self.scroll.shown(len(items))):
            box, item = Box(x, y + place * ROW_PITCH, width, SLOT), items[index]
            paint_row(box, item, active and item == self.chosen)
            if canvas.spots.add(
                (self.box, item), box, partial(choose, self, index), focusable=False
            ):
                frame(canvas, box, "gold2")
        self.scroll.paint_bar(canvas, Box(x + width + 3, y, 4, height), len(items))


class TradeLists:
    """Holds a merchant's stock and the hero's pack. The keys work the `active` one of the two."""

    def __init__(self, stock: ItemList, pack: ItemList) -> None:
        self._stock, self._pack = stock, pack
        self.active = stock

    @property
    def buying(self) -> bool:
        return self.active is self._stock

    def handle(self, intent: str) -> bool:
        if intent in STEPS:
            self.active.step(STEPS[intent])
        elif intent in ("next", "left", "right"):
            self.switch()
        else:
            return False
        return True

    def switch(self) -> None:
        self.active = self._pack if self.buying and self._pack.counts else self._stock

    def choose(self, items: ItemList, index: int) -> None:
        self.active, items.index = items, index
