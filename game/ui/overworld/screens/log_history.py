"""The whole log, to scroll through."""

from game.content.wording import say
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.input.controls import keys_label
from game.ui.overworld.log import CONCERNS_HERO, Log
from game.ui.screen import Overlay, Screen
from game.ui.widgets.buttons import Hint, footer
from game.ui.widgets.frames import panel
from game.ui.widgets.lists import Scroll
from game.ui.widgets.text import BODY, SMALL

PANEL = Box(280, 24, 720, 636)
ROWS, PITCH = 23, 24
STEPS = {"up": -1, "down": 1, "page_up": 1 - ROWS, "page_down": ROWS - 1}


class LogView(Overlay):
    is_play = True
    opened_by = "log"

    def __init__(self, under: Screen, log: Log) -> None:
        super().__init__(under)
        self.entries = list(log.entries)
        self.rows = Scroll(ROWS, first=len(self.entries))

    def handle(self, intent: str) -> bool:
        if intent not in STEPS:
            return super().handle(intent)
        self.rows.first += STEPS[intent]
        return True

    def scroll(self, notches: int) -> None:
        self.rows.first -= notches * 3

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            panel(canvas, PANEL, say("log.heading"))
            shown = self.rows.shown(len(self.entries))
            for place, index in enumerate(shown):
                entry, y = self.entries[index], PANEL.y + 80 + place * PITCH
                if index == shown.start or entry.turn != self.entries[index - 1].turn:
                    turn = say("hud.turn", turn=entry.turn)
                    canvas.text((PANEL.x + 104, y), turn, SMALL._replace(size=14), "right")
                style = BODY.coloured("text" if entry.rank >= CONCERNS_HERO else "dim")
                canvas.text((PANEL.x + 122, y), entry.line, style)
            track = Box(PANEL.right - 26, PANEL.y + 68, 8, ROWS * PITCH)
            self.rows.paint_bar(canvas, track, len(self.entries))
            keys = (Hint(keys_label("up", "down"), say("hint.scroll")),)
            footer(canvas, keys, say("hint.close"), self.back)
