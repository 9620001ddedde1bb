"""A list on the left and its chosen entry on the right: saves, past runs and maps."""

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
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import frame, page_title, panel, row_art
from game.ui.widgets.lists import Scroll
from game.ui.widgets.text import ASIDE, NAME, SMALL, paragraph, shortened

T = TypeVar("T")
LIST, DETAIL = Box(24, 104, 560, 532), Box(600, 104, 656, 532)
THUMBNAIL = (128, 72)
ROWS, PITCH = 6, 84


class Row(NamedTuple):
    title: str
    lines: tuple[str, str]
    picture: str | Picture | None = None
    colour: str = "text"
    tint: str = "plain"


class Choice(NamedTuple):
    label: str
    action: Action | None
    intent: str


class BrowserView(Screen, Generic[T]):
    topic = ""  # a table in the wording with a `heading` and an `empty`

    def __init__(self, previous: Screen, entries: Sequence[T]) -> None:
        super().__init__(previous.services)
        self.previous = previous
        self.entries = entries
        self.index = 0
        self.rows = Scroll(ROWS)

    def row_of(self, entry: T) -> Row:
        raise NotImplementedError

    def paint_detail(self, canvas: Canvas, entry: T) -> None:
        """Within DETAIL."""
        raise NotImplementedError

    def choices_for(self, entry: T | None) -> list[Choice]:
        """Buttons, the main one last."""
        raise NotImplementedError

    def back(self) -> None:
        self.window.show_view(self.previous)

    def handle(self, intent: str) -> bool:
        step = {"up": -1, "down": 1, "page_up": -ROWS, "page_down": ROWS}.get(intent)
        if step is None:
            return super().handle(intent)
        self.choose(max(min(self.index + step, len(self.entries) - 1), 0))
        return True

    def scroll(self, notches: int) -> None:
        self.rows.first -= notches

    def choose(self, index: int) -> None:
        self.index = index
        self.rows.reveal(index)

    def refresh(self, entries: Sequence[T], key: Callable[[T], object]) -> None:
        """Show a new list. The chosen entry, which `key` identifies, stays chosen if it moved."""
        chosen = [key(entry) for entry in self.entries[self.index : self.index + 1]]
        self.entries = entries
        for index, entry in enumerate(entries):
            if key(entry) in chosen and index != self.index:
                self.choose(index)

    def paint(self, canvas: Canvas) -> None:
        self.index = max(min(self.index, len(self.entries) - 1), 0)
        chosen = self.entries[self.index] if self.entries else None
        with canvas.page():
            page_title(canvas, say(f"{self.topic}.heading"))
            panel(canvas, LIST)
            panel(canvas, DETAIL, lit=chosen is not None)
            for place, index in enumerate(self.rows.shown(len(self.entries))):
                self._paint_row(
                    canvas, Box(LIST.x + 16, LIST.y + 16 + place * PITCH, LIST.w - 40, 80), index
                )
            track = Box(LIST.right - 18, LIST.y + 16, 6, ROWS * PITCH - 4)
            self.rows.paint_bar(canvas, track, len(self.entries))
            if chosen is None:
                paragraph(
                    canvas, LIST.centre, say(f"{self.topic}.empty"), ASIDE, LIST.w - 120, "centre"
                )
            else:
                self.paint_detail(canvas, chosen)
            button(
                canvas,
                Box(24, 652, 170, BUTTON_HEIGHT),
                say("hint.back"),
                self.back,
                "back",
                focusable=False,
            )
            for place, (label, action, intent) in enumerate(reversed(self.choices_for(chosen))):
                box = Box(DETAIL.right - 280 - place * 296, 652, 280, BUTTON_HEIGHT)
                button(canvas, box, label, action, intent, focusable=False, primary=not place)

    def _paint_row(self, canvas: Canvas, box: Box, index: int) -> None:
        row, lit = self.row_of(self.entries[index]), index == self.index
        row_art(canvas, box, lit)
        if canvas.spots.add(index, box, partial(self.choose, index), focusable=False):
            frame(canvas, box, "gold2")
        thumbnail = Box(box.x + 4, box.y + 4, *THUMBNAIL)
        canvas.fill(thumbnail, "void")
        if isinstance(row.picture, str):
            fit = thumbnail.h / sprite_image(row.picture).height
            zoom = 2 if fit >= 2 else min(fit, 1)
            canvas.sprite(row.picture, thumbnail.centre, zoom, (0.5, 0.5), tint=row.tint)
        elif row.picture:
            canvas.stretch(row.picture, thumbnail)
        x = thumbnail.right + 14
        room = box.right - x - 10
        canvas.text(
            (x, box.y + 18),
            shortened(row.title, NAME, room),
            NAME.coloured("bright" if lit else row.colour),
        )
        for y, line in zip((42, 63), row.lines, strict=True):
            canvas.text(
                (x, box.y + y),
                shortened(line, SMALL, room),
                SMALL.coloured("soft" if lit else "dim"),
            )
