"""The page of feats. Each row has those of one mode, and the chosen one is described beside."""

from functools import partial
from itertools import groupby
from typing import NamedTuple

from game.content.wording import name_of, say
from game.engine.achievements.feats import Feat
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, clamp
from game.ui.menus.summaries import mode_name
from game.ui.play.earnings import feat_icon, feat_name, feat_task
from game.ui.screen import ARROWS, Screen
from game.ui.widgets.buttons import BACK_BUTTON, key_button
from game.ui.widgets.descriptions import piece_text
from game.ui.widgets.frames import SLOT, bar, divider, frame, gem, page_title, panel, slot
from game.ui.widgets.lists import Scroll
from game.ui.widgets.pieces import paint_fitted, piece_icon
from game.ui.widgets.text import ASIDE, BODY, NAME, SMALL, VALUE, paragraph

GRID, DETAIL = Box(24, 94, 892, 552), Box(928, 94, 328, 552)
COLUMNS, ROWS, PITCH = 12, 6, (SLOT, 88)
GROUP = Style(14, "soft", "title")


class Row(NamedTuple):
    modes: tuple[str, ...]
    feats: list[Feat]


class FeatsView(Screen):
    """Shows every feat in a grid. It opens on the `chosen` one, or else on the first."""

    def __init__(self, previous: Screen, chosen: str = "") -> None:
        super().__init__(previous.services)
        self.previous = previous
        self.feats = self.services.content.feats
        self.earned = self.services.earnings.profile.feats
        self.rows = []
        for modes, group in groupby(self.feats.values(), key=lambda feat: feat.modes):
            alike = list(group)
            self.rows += [Row(modes, alike[at:][:COLUMNS]) for at in range(0, len(alike), COLUMNS)]
        self.shown = Scroll(ROWS)
        self.choose(self.feats.get(chosen) or self.rows[0].feats[0])

    def back(self) -> None:
        self.window.show_view(self.previous)

    def choose(self, feat: Feat) -> None:
        self.chosen = feat
        self.row = next(index for index, row in enumerate(self.rows) if feat in row.feats)
        self.shown.reveal(self.row)

    def handle(self, intent: str) -> bool:
        if intent not in ARROWS:
            return super().handle(intent)
        (across, down), column = ARROWS[intent], self.rows[self.row].feats.index(self.chosen)
        feats = self.rows[(self.row + down) % len(self.rows)].feats
        self.choose(feats[int(clamp(column + across, 0, len(feats) - 1))])
        self.services.sound.play("ui_hover")
        return True

    def point(self, point: tuple[float, float]) -> None:
        if isinstance(self.spots.hovered, str) and self.spots.hovered in self.feats:
            self.choose(self.feats[self.spots.hovered])

    def scroll(self, notches: int) -> None:
        self.shown.first -= notches

    def paint(self, canvas: Canvas) -> None:
        earned = sum(name in self.earned for name in self.feats)
        with canvas.page():
            page_title(canvas, say("feats.heading"))
            panel(canvas, GRID)
            for place, index in enumerate(self.shown.shown(len(self.rows))):
                self._paint_row(canvas, self.rows[index], GRID.y + 11 + place * PITCH[1])
            track = Box(GRID.right - 11, GRID.y + 16, 4, GRID.h - 32)
            self.shown.paint_bar(canvas, track, len(self.rows))
            self._paint_detail(canvas, self.chosen)
            key_button(canvas, BACK_BUTTON, say("hint.back"), self.back, "back")
            canvas.text((GRID.right - 8, 676), say("feats.rules"), ASIDE, "right", room=690)
            count = say("feats.count", earned=earned, count=len(self.feats))
            canvas.text((DETAIL.centre[0], 666), count, VALUE, "centre")
            bar(canvas, Box(DETAIL.x + 4, 682, DETAIL.w - 8, 12), earned / len(self.feats), "gold")

    def _paint_row(self, canvas: Canvas, row: Row, top: float) -> None:
        canvas.text((GRID.x + 18, top + 9), _modes_name(row.modes), GROUP)
        for column, feat in enumerate(row.feats):
            box = Box(GRID.x + 14 + column * PITCH[0], top + 17, SLOT, SLOT)
            is_earned = feat.id in self.earned
            canvas.spots.add(feat.id, box, partial(self.choose, feat), focusable=False)
            slot(canvas, (box.x, box.y), "", lit=is_earned)
            tint = "plain" if is_earned else "stone2"
            paint_fitted(canvas, feat_icon(feat), box.centre, SLOT - 8, tint)
            if feat.opens and not is_earned:
                gem(canvas, (box.right - 13, box.y + 14))
            if feat is self.chosen:
                frame(canvas, box, "bright")
                frame(canvas, box.inset(2), "bright")

    def _paint_detail(self, canvas: Canvas, feat: Feat) -> None:
        x, y, width = DETAIL.centre[0], DETAIL.y, DETAIL.w - 40
        day = self.earned.get(feat.id)
        panel(canvas, DETAIL, lit=day is not None)
        if day:
            canvas.glow((x, y + 88), 90, "gold2", 0.7)
        paint_fitted(canvas, feat_icon(feat), (x, y + 88), 128, "plain" if day else "stone3")
        canvas.text(
            (x, y + 180), feat_name(feat.id), Style(24, "gold", "title"), "centre", room=width
        )
        canvas.text((x, y + 206), _modes_name(feat.modes), SMALL, "centre", room=width)
        task = Style(18, "text")
        paragraph(canvas, (x, y + 240), feat_task(feat.id), task, width, "centre", height=76)
        status = say("feats.earned", date=day.isoformat()) if day else say("feats.not_earned")
        canvas.text(
            (x, y + 326), status, ASIDE.coloured("good" if day else "dim"), "centre", room=width
        )
        if feat.opens:
            divider(canvas, (x, y + 352), width, set_gem=True)
            words = say("feats.opened" if day else "feats.opens")
            canvas.text((x, y + 376), words, SMALL, "centre", room=width)
            self._paint_opened(canvas, feat.opens[0], y + 394)

    def _paint_opened(self, canvas: Canvas, thing: str, top: float) -> None:
        left, piece = DETAIL.x + 18, self.services.content.campaign.overworld.pieces.get(thing)
        slot(canvas, (left, top), piece_icon(thing) if piece else f"{thing}_bare")
        canvas.text((left + 82, top + 12), name_of(thing), NAME.coloured("gold"), room=212)
        words = piece_text(piece) if piece else say("feats.hero")
        paragraph(canvas, (left + 82, top + 36), words, BODY._replace(size=15), 212, height=110)


def _modes_name(modes: tuple[str, ...]) -> str:
    *others, last = map(mode_name, modes)
    return say("feats.both", first=", ".join(others), second=last) if others else last
