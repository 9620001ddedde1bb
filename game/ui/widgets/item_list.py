"""Lists of goods to choose from, and a merchant's stall with two of them."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.content.wording import name_of, say
from game.engine.overworld.attacks import Weapon
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box
from game.ui.widgets.frames import SLOT, frame, panel
from game.ui.widgets.scrolling import Scroll
from game.ui.widgets.text import ASIDE, DIM, paragraph
from game.ui.widgets.weapon_list import ROW_PITCH, weapon_row

NOTE = ASIDE._replace(size=15)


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


class Stall:
    """A merchant's wares and the hero's pack. The keys work one `shelf` of the two at a time."""

    def __init__(self, wares: ItemList, pack: ItemList) -> None:
        self._wares, self._pack = wares, pack
        self.shelf = wares

    @property
    def buying(self) -> bool:
        return self.shelf is self._wares

    def handle(self, intent: str) -> bool:
        if intent in ("up", "down"):
            self.shelf.step(1 if intent == "down" else -1)
        elif intent in ("next", "left", "right"):
            self.switch()
        else:
            return False
        return True

    def switch(self) -> None:
        self.shelf = self._pack if self.buying and self._pack.counts else self._wares

    def choose(self, shelf: ItemList, index: int) -> None:
        self.shelf, shelf.index = shelf, index


def paint_merchant(canvas: Canvas, kind: str, speech: str, purse: int, age: float) -> None:
    panel(canvas, Box(24, 20, 1232, 156))
    canvas.glow((160, 126), 90, strength=0.4)
    blink = "_idle" if int(age / 0.6) % 2 else ""
    canvas.sprite(kind + blink, (52, 34), 4)
    canvas.text((208, 70), name_of(kind), Style(32, "gold", "title", 2))
    paragraph(canvas, (208, 116), speech, Style(19, "soft", "italic"), 800, height=60)
    canvas.text((1224, 72), say("trader.purse"), DIM, "right")
    held, style = f"{purse:,}", Style(34, "gold", "bold")
    canvas.text((1224, 106), held, style, "right")
    widest = max(width_of(held, style), width_of(say("trader.purse"), DIM), 84)
    canvas.sprite("icon_runes", (1224 - round(widest) - 74, 60))
