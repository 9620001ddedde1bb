"""Lists of goods to choose from, and a merchant's stall with two of them."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.engine.overworld.attacks import Weapon
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.widgets.frames import SLOT, frame
from game.ui.widgets.items import ROW_PITCH, weapon_row


class ItemList:
    """A list of weapons or other goods, one row for each kind."""

    def __init__(self, box: Box) -> None:
        self.box = box
        self.scroll = Scroll(int(box.h + ROW_PITCH - SLOT) // ROW_PITCH)
        self.counts: Counter[str] = Counter()
        self.index = 0

    @property
    def chosen(self) -> str | None:
        self.index = max(min(self.index, len(self.counts) - 1), 0)
        return list(self.counts)[self.index] if self.counts else None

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
        """Returns the rows in view, for the caller to add prices and notes to."""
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
        """`paint_row` is given each box in view, its kind, and whether that is the chosen one."""
        kinds = list(self.counts)
        for place, index in enumerate(self.scroll.shown(len(kinds))):
            box = Box(self.box.x, self.box.y + place * ROW_PITCH, self.box.w, SLOT)
            name = (self.box, kinds[index])
            hovered = canvas.spots.add(name, box, partial(choose, self, index), focusable=False)
            paint_row(box, kinds[index], active and kinds[index] == self.chosen)
            if hovered:
                frame(canvas, box, "gold2")
        self.scroll.paint_bar(
            canvas, Box(self.box.right + 3, self.box.y, 4, self.box.h), len(kinds)
        )


class TradeLists:
    """A merchant's wares and the hero's pack. The keys work one `shelf` of the two at a time."""

    def __init__(self, wares: ItemList, pack: ItemList) -> None:
        self._wares, self._pack = wares, pack
        self.active = wares

    @property
    def buying(self) -> bool:
        return self.active is self._wares

    def handle(self, intent: str) -> bool:
        if intent in ("up", "down"):
            self.active.step(1 if intent == "down" else -1)
        elif intent in ("next", "left", "right"):
            self.switch()
        else:
            return False
        return True

    def switch(self) -> None:
        self.active = self._pack if self.buying and self._pack.counts else self._wares

    def choose(self, shelf: ItemList, index: int) -> None:
        self.active, shelf.index = shelf, index


class Scroll:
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
