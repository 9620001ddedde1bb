"""An opened chest (K1), a seal just won or an ambush, shown until the player goes on."""

from functools import partial

from game.content.wording import say
from game.engine.catacomb.commands import Drink
from game.engine.records import Continue
from game.ui.catacomb.play import SceneView
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.widgets.buttons import BUTTON_HEIGHT, button


class ChestView(SceneView):
    remark_at = 372

    def handle(self, intent: str) -> bool:
        if intent == "drink_potion":
            self.order(Drink())  # refused, with the reason
            return True
        return super().handle(intent)

    def paint_controls(self, canvas: Canvas) -> None:
        box, go_on = Box(520, 656, 240, BUTTON_HEIGHT), partial(self.order, Continue())
        button(canvas, box, say("catacomb.action.continue"), go_on, "confirm")
