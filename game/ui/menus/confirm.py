"""A question before something that cannot be undone."""

from game.content.wording import say
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Action
from game.ui.screen import Overlay, Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import panel
from game.ui.widgets.text import BODY, paragraph

PANEL = Box(350, 236, 580, 236)


class ConfirmView(Overlay):
    """Asks before an action. `topic` in the wording has a `heading`, `question`, `yes` and `no`."""

    def __init__(self, under: Screen, topic: str, action: Action, **values: object) -> None:
        super().__init__(under)
        self.topic = topic
        self.action = action
        self.question = say(f"{topic}.question", **values)

    def agree(self) -> None:
        self.back()
        self.action()

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            panel(canvas, PANEL, say(f"{self.topic}.heading"), lit=True)
            at = (640, PANEL.y + 86)
            paragraph(canvas, at, self.question, BODY, PANEL.w - 70, "centre", height=88)
            box = Box(PANEL.x + 30, PANEL.bottom - 72, 250, BUTTON_HEIGHT)
            button(canvas, box, say(f"{self.topic}.no"), self.back, "back")
            button(canvas, box.moved(270, 0), say(f"{self.topic}.yes"), self.agree)
