"""What the trader and the pack share: lists of weapons, and deeds that take a turn."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.content.wording import Line, line
from game.engine.overworld.attacks import Weapon
from game.engine.overworld.commands import Command
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.overworld.orders import death_chance
from game.ui.overworld.play import Play
from game.ui.screen import Overlay, Screen
from game.ui.widgets.frames import SLOT, frame
from game.ui.widgets.scrolling import Scroll
from game.ui.widgets.text import percent
from game.ui.widgets.weapon_list import ROW_PITCH, weapon_row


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


class TurnTakingView(Overlay):
    """Turns pass behind it, so it closes when a blow lands and warns of the chance of one."""

    is_play = True

    def __init__(self, under: Screen, play: Play) -> None:
        super().__init__(under)
        self.play = play
        self.world = play.world

    def update(self, seconds: float) -> None:
        self.play.presenter.update(seconds)

    def order(self, command: Command) -> None:
        hp = self.world.hero.hp
        self.play.order(command)
        if self.world.state.death or self.world.hero.hp < hp:
            self.back()

    def risk_of(self, command: Command) -> Line:
        chance = death_chance(self.world, command)
        return line("risk.deadly" if chance else "risk.safe", chance=percent(chance))
