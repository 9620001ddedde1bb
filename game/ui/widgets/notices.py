"""Messages at the top of the window that outlast a screen, such as a failed save."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.content.wording import say
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import width_of
from game.ui.graphics.geometry import Box
from game.ui.input.controls import key_label
from game.ui.widgets.frames import panel_art
from game.ui.widgets.pieces import paint_fitted
from game.ui.widgets.text import ASIDE, BODY, NAME, SMALL, line_for_device, line_height, wrapped

WIDTH = 600
TOP, UNDER_THE_HUD = 12, 136  # The second leaves a lesson, or a boss's bar, in sight.
MAX_SHOWN, MAX_LINES = 2, 7
BRIEF_SECONDS, SAVED_SECONDS, AWARD_SECONDS = 3, 1.5, 4
AWARD = Box(12, 0, 320, 80)


@dataclass
class Notice:
    words: str
    expires: float | None  # A warning has None, and stays until it is dismissed.
    top: float = TOP


class Award(NamedTuple):
    """A feat that has just been earned."""

    icon: str
    name: str
    note: str


class Notices:
    """Holds the messages that are on screen. A new one replaces any other of the same topic."""

    def __init__(self, on_warning: Callable[[], None], on_award: Callable[[], None]) -> None:
        self._on_warning, self._on_award = on_warning, on_award
        self.awards: list[tuple[Award, float]] = []  # Each goes at its time, one after another.
        self.by_topic: dict[str, Notice] = {}
        self._saved_until = 0.0

    def show_saved(self) -> None:
        self._saved_until = time.monotonic() + SAVED_SECONDS

    def tell(self, topic: str, words: str, over_play: bool = False) -> None:
        top = UNDER_THE_HUD if over_play else TOP
        self.by_topic[topic] = Notice(words, time.monotonic() + BRIEF_SECONDS, top)

    def warn(self, topic: str, words: str) -> None:
        self.by_topic[topic] = Notice(words, None)
        self._on_warning()

    def award(self, award: Award) -> None:
        begins = max([time.monotonic(), *(ends for _, ends in self.awards)])
        self.awards.append((award, begins + AWARD_SECONDS))
        self._on_award()

    def _put_off_awards(self) -> None:
        """Let each have its whole time from now on."""
        now = time.monotonic()
        self.awards = [(one, now + AWARD_SECONDS * n) for n, (one, _) in enumerate(self.awards, 1)]

    def dismiss(self, topic: str) -> None:
        self.by_topic.pop(topic, None)

    def paint(self, canvas: Canvas, with_awards: bool, with_saved: bool) -> None:
        top = 0.0
        if with_saved and time.monotonic() < self._saved_until:
            _paint_saved(canvas)
        if not with_awards:
            self._put_off_awards()
        self.awards = [(award, ends) for award, ends in self.awards if ends > time.monotonic()]
        if self.awards and with_awards:
            _paint_award(canvas, self.awards[0][0])
        for topic, notice in list(self.by_topic.items())[-MAX_SHOWN:]:
            if notice.expires is not None and notice.expires < time.monotonic():
                self.dismiss(topic)
            else:
                top = self._paint_one(canvas, topic, notice, max(top, notice.top)) + 8

    def _paint_one(self, canvas: Canvas, topic: str, notice: Notice, top: float) -> float:
        warning, step = notice.expires is None, line_height(BODY)
        parts = notice.words.splitlines()[:MAX_LINES]
        lines = [line for part in parts for line in wrapped(part, BODY, WIDTH - 72)][:MAX_LINES]
        rows = len(lines) + 1 if warning else len(lines)
        box = Box((canvas.width - WIDTH) // 2 + 56, top, WIDTH, 24 + step * rows)
        dismiss = partial(self.dismiss, topic)
        canvas.spots.add(topic, box, dismiss, intent="back" if warning else None, focusable=False)
        panel_art(canvas, box, lit=warning, solid=True)
        canvas.sprite("icon_warning" if warning else "icon_rune_small", (box.x + 16, top + 12))
        for index, line in enumerate(lines):
            canvas.text((box.x + 54, top + 23 + index * step), line, BODY.coloured("text"))
        if warning:
            how = line_for_device("notice.dismiss", key=key_label("back"))
            canvas.text((box.right - 18, box.bottom - 22), how, ASIDE, "right")
        return box.bottom


def _paint_award(canvas: Canvas, award: Award) -> None:
    """It stands at the left edge, and takes no clicks, so that a fight goes on undisturbed."""
    box = AWARD._replace(y=round(canvas.height * 0.44))
    panel_art(canvas, box, lit=True, solid=True)
    canvas.glow((box.x + 42, box.centre[1]), 38, "gold2", 0.6)
    paint_fitted(canvas, award.icon, (box.x + 42, box.centre[1]), box.h - 16)
    left, room, top = box.x + 84, box.w - 96, box.y + (19 if award.note else 29)
    canvas.text((left, top), say("feats.notice"), ASIDE._replace(size=14, colour="soft"), room=room)
    canvas.text((left, top + 21), award.name, NAME.coloured("bright"), room=room)
    canvas.text((left, top + 42), award.note, SMALL.coloured("text"), room=room)


def _paint_saved(canvas: Canvas) -> None:
    """Paint "Saved" half way down the right edge, or as much lower as it takes to hide nothing."""
    words, spots = say("notice.saved"), canvas.spots
    width, middle = round(width_of(words, ASIDE)) + 24, round(canvas.height) // 2 - 13
    tops = range(middle, round(canvas.height) - 26, 32)
    taken = [*(spot.box for spot in spots.all), *filter(None, [spots.tip])]
    places = [Box(round(canvas.width) - width, top, width, 26) for top in tops]
    box = next((one for one in places if not any(map(one.overlap, taken))), places[0])
    canvas.fill(box, "void")
    canvas.text((box.right - 12, box.centre[1]), words, ASIDE.coloured("gold"), "right")
