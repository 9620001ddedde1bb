"""J8: the Journey's tower, for a player who has so far had all the time in the world."""

from game.content.wording import say
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.screen import Overlay, Screen
from game.ui.tower.key_labels import control_caps
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import MIDDLE, divider, panel_art
from game.ui.widgets.text import ASIDE, BODY, HEADING, PAGE_TITLE, line_for_device, paragraph

CARD, CARD_PITCH = Box(84, 222, 266, 340), 282
ICONS = {"time": "pickup_stop", "look": "icon_speed", "fight": "", "fall": "icon_flask"}


class ThresholdView(Overlay):
    def __init__(self, under: Screen, weapon: str) -> None:
        super().__init__(under)
        self._icons = ICONS | {"fight": f"icon_{weapon}"}

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            canvas.text(
                (640, 92), say("ascent.threshold.heading"), PAGE_TITLE._replace(size=52), "centre"
            )
            divider(canvas, (640, 132), 520, set_gem=True)
            story = ASIDE._replace(size=18, colour="soft")
            paragraph(canvas, (640, 164), say("ascent.threshold.story"), story, 1000, "centre")
            for index, topic in enumerate(self._icons):
                self._paint_card(canvas, CARD.moved(index * CARD_PITCH, 0), topic)
            box = Box(490, 596, 300, BUTTON_HEIGHT)
            button(canvas, box, say("ascent.threshold.begin"), self.back, "confirm", primary=True)

    def _paint_card(self, canvas: Canvas, box: Box, topic: str) -> None:
        x, key = box.centre[0], f"ascent.threshold.{topic}"
        panel_art(canvas, box)
        canvas.glow((x, box.y + 72), 80, "gold1", 0.25)
        canvas.sprite(self._icons[topic], (x, box.y + 72), 3, MIDDLE)
        canvas.text((x, box.y + 148), say(f"{key}.title"), HEADING, "centre", room=box.w - 24)
        words = line_for_device(f"{key}.text", **control_caps())
        paragraph(canvas, (x, box.y + 184), words, BODY, box.w - 36, "centre", height=150)
