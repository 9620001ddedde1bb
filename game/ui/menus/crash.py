"""After an unexpected error: what was saved, and where the report is."""

from functools import partial

from game.content.wording import say
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Action
from game.ui.screen import Screen
from game.ui.services import Services
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import panel
from game.ui.widgets.text import BODY, paragraph

PANEL = Box(220, 170, 840, 370)


class CrashView(Screen):
    def __init__(self, services: Services, message: str) -> None:
        super().__init__(services)
        self.message = message

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            panel(canvas, PANEL, say("crash_screen.heading"), lit=True)
            y = PANEL.y + 88
            for part in self.message.splitlines():
                y = paragraph(canvas, (PANEL.x + 36, y), part, BODY, PANEL.w - 72) + 12
            choices: tuple[tuple[str, Action], ...] = (
                ("crash_screen.title", self.services.games.show_title),
                ("crash_screen.copy", partial(self.services.copy, self.message)),
                ("title.quit.label", self.window.ask_to_quit),
            )
            for index, (label, action) in enumerate(choices):
                box = Box(PANEL.x + 30 + index * 265, PANEL.bottom - 72, 250, BUTTON_HEIGHT)
                button(canvas, box, say(label), action)
