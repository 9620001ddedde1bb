"""The base of every screen that has a list on the left and its chosen entry on the right."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from game.content.wording import say
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Action
from game.ui.graphics.sprites import sprite_image
from game.ui.screen import Screen
from game.ui.widgets.buttons import BACK_BUTTON, button, key_button
from game.ui.widgets.frames import MIDDLE, list_row, page_title, panel
from game.ui.widgets.lists import STEPS, Scroll
from game.ui.widgets.text import ASIDE, NAME, SMALL, paragraph, shortened

T = TypeVar("T")
LIST, DETAIL = Box(24, 104, 560, 532), Box(600, 104, 656, 532)
THUMBNAIL = (128, 72)
ROWS, PITCH = 6, 84


class Row(NamedTuple):
    """What the list shows of one entry. `picture` names a sprite, or makes a thumbnail."""

    title: str
    lines: tuple[str, str]
    picture: str | Picture | None = None
    colour: str = "text"
    tint: str = "plain"


class Choice(NamedTuple):
    """A button under the chosen entry. Without an action, it is greyed out."""

    label: str
    action: Action | None
    intent: str


class BrowserView(Screen, Generic[T]):
    """Scrolls and chooses among `entries`. A subclass says how one looks and what it offers."""

    topic = ""  # This table in the wording has a `heading` and an `empty`.

    def __init__(self, previous: Screen, entries: Sequence[T]) -> None:
        super().__init__(previous.services)
        self.previous = previous
        self.entries = entries
        self.index = 0
        self.rows = Scroll(ROWS)

    def row_of(self, entry: T) -> Row:
        raise NotImplementedError

    def paint_detail(self, canvas: Canvas, entry: T) -> None:
        """Paint the chosen entry within DETAIL."""
        raise NotImplementedError

    def choices_for(self, entry: T | None) -> list[Choice]:
        """List the buttons, with the main one last."""
        raise NotImplementedError

    def back(self) -> None:
        self.window.show_view(self.previous)

    def handle(self, intent: str) -> bool:
        step = {**STEPS, "page_up": -ROWS, "page_down": ROWS}.get(intent)
        if step is None:
            return super().handle(intent)
        self.choose(self.index + step)
        return True

    def scroll(self, notches: int) -> None:
        self.rows.first -= notches

    def choose(self, index: int) -> None:
        self.index = max(min(index, len(self.entries) - 1), 0)
        self.rows.reveal(self.index)

    def refresh(self, entries: Sequence[T], key: Callable[[T], object]) -> None:
        """Show a new list. The chosen entry, which `key` identifies, stays chosen if it moved."""
        chosen = key(self.entries[self.index]) if self.entries else None
        self.entries, keys = entries, [key(entry) for entry in entries]
        if chosen not in keys:
            self.choose(self.index)
        elif keys.index(chosen) != self.index:
            self.choose(keys.index(chosen))

    def paint(self, canvas: Canvas) -> None:
        chosen = self.entries[self.index] if self.entries else None
        with canvas.page():
            page_title(canvas, say(f"{self.topic}.heading"))
            panel(canvas, LIST)
            panel(canvas, DETAIL, lit=chosen is not None)
            first = Box(LIST.x + 16, LIST.y + 16, LIST.w - 40, PITCH - 4)
            for place, index in enumerate(self.rows.shown(len(self.entries))):
                self._paint_row(canvas, first.moved(0, place * PITCH), index)
            track = Box(LIST.right - 18, first.y, 6, ROWS * PITCH - 4)
            self.rows.paint_bar(canvas, track, len(self.entries))
            if chosen is None:
                words = say(f"{self.topic}.empty")
                paragraph(canvas, LIST.centre, words, ASIDE, LIST.w - 120, "centre")
            else:
                self.paint_detail(canvas, chosen)
            key_button(canvas, BACK_BUTTON, say("hint.back"), self.back, "back")
            for place, (label, action, intent) in enumerate(reversed(self.choices_for(chosen))):
                box = BACK_BUTTON._replace(x=DETAIL.right - 280 - place * 296, w=280)
                button(canvas, box, label, action, intent, focusable=False, primary=place == 0)

    def _paint_row(self, canvas: Canvas, box: Box, index: int) -> None:
        row, lit = self.row_of(self.entries[index]), index == self.index
        list_row(canvas, index, box, partial(self.choose, index), lit)
        thumbnail = Box(box.x + 4, box.y + 4, *THUMBNAIL)
        canvas.fill(thumbnail, "void")
        if isinstance(row.picture, str):
            fit = thumbnail.h / sprite_image(row.picture).height
            zoom = 2 if fit >= 2 else min(fit, 1)
            canvas.sprite(row.picture, thumbnail.centre, zoom, MIDDLE, tint=row.tint)
        elif row.picture:
            canvas.stretch(row.picture, thumbnail)
        title = NAME.coloured("bright" if lit else row.colour)
        note, x = SMALL.coloured("soft" if lit else "dim"), thumbnail.right + 14
        lines = ((18, row.title, title), (42, row.lines[0], note), (63, row.lines[1], note))
        for y, words, style in lines:
            canvas.text((x, box.y + y), shortened(words, style, box.right - x - 10), style)
