"""The list of an Expedition's ranks, and the name and the rule of each."""

from collections.abc import Callable
from functools import partial

from game.content.content import Content
from game.content.wording import name_of, say, say_or
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Action
from game.ui.screen import Overlay, Screen
from game.ui.widgets.buttons import BACK_BUTTON, button
from game.ui.widgets.frames import gem, page_title, panel, row_art
from game.ui.widgets.text import ASIDE, BODY, NAME

RANKS, RANK_PITCH = Box(140, 100, 1000, 540), 46


def rank_title(content: Content, rank: int) -> str:
    rule = content.expedition.ranks[rank - 1].id if rank else "none"
    return say_or(f"rank.{rule}.name", name_of(rule))


def rank_rule(content: Content, rank: int) -> str:
    if not rank:
        return say("rank.none.rule", embers=content.expedition.tuning.embers)
    own = content.expedition.ranks[rank - 1]
    return say_or(f"rank.{own.id}.rule", own=own)


class RanksView(Overlay):
    """Lists every rank with its rule. A gem marks each rule that the pointed rank brings."""

    def __init__(self, under: Screen, rank: int, set_rank: Callable[[int], None]) -> None:
        super().__init__(under)
        self._set_rank = set_rank
        self.spots.focus = ("rank", rank)

    def choose(self, rank: int) -> None:
        self._set_rank(rank)
        self.back()

    def paint(self, canvas: Canvas) -> None:
        count = len(self.services.content.expedition.ranks) + 1
        pitch = min(RANK_PITCH, (RANKS.h - 32) // count)
        pointed = next((n for n in range(count) if self.spots.focus == ("rank", n)), -1)
        with canvas.page():
            page_title(canvas, say("ranks.heading"))
            panel(canvas, RANKS)
            for rank in range(count):
                row = Box(RANKS.x + 16, RANKS.y + 18 + rank * pitch, RANKS.w - 32, pitch - 2)
                self._paint_row(canvas, row, rank, applies=rank <= pointed)
            button(canvas, BACK_BUTTON, say("hint.back"), self.back, "back")
            canvas.text((680, 676), say("ranks.how"), BODY, "centre", room=900)

    def _paint_row(self, canvas: Canvas, row: Box, rank: int, applies: bool) -> None:
        content, y = self.services.content, row.centre[1]
        highest = self.services.earnings.highest_rank
        is_open = rank <= highest
        choose: Action | None = partial(self.choose, rank) if is_open else None
        lit = canvas.spots.add(("rank", rank), row, choose, focusable=is_open) and is_open
        if is_open:
            row_art(canvas, row, lit)
        if applies:
            gem(canvas, (row.x + 22, y), large=True)
        title = NAME.coloured("bright" if lit else "gold" if is_open else "dim")
        canvas.text((row.x + 66, y), str(rank), title, "right")
        canvas.text((row.x + 84, y), rank_title(content, rank), title, room=200)
        style = BODY.coloured("text" if is_open else "dim")
        canvas.text((row.x + 296, y), rank_rule(content, rank), style, room=540)
        if rank == highest + 1:
            words = say("ranks.shut", rank=highest)
            canvas.text((row.right - 12, y), words, ASIDE.coloured("gold"), "right", room=112)
