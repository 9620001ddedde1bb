"""Introduces a campaign's tower to a player who has so far only played in turns (rule J8)."""

from game.content.wording import say
from game.engine.campaign.game import CampaignGame
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.screen import Overlay, Screen
from game.ui.tower.input import control_labels
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.campaign_wording import own
from game.ui.widgets.frames import MIDDLE, divider, panel_art
from game.ui.widgets.text import ASIDE, BODY, HEADING, PAGE_TITLE, line_for_device, paragraph

CARD, CARD_PITCH = Box(84, 222, 266, 340), 282
TOPICS = ("time", "look", "fight", "fall")


class IntroductionView(Overlay):
    def __init__(self, under: Screen, campaign: CampaignGame) -> None:
        super().__init__(under)
        self._campaign, weapon = campaign, campaign.progress.wielded
        self._icons = "pickup_stop", "icon_speed", f"icon_{weapon}", "icon_flask"

    def paint(self, canvas: Canvas) -> None:
        heading = say("ascent.threshold.heading")
        story = say(own(self._campaign, "ascent.threshold.story"))
        with canvas.page():
            canvas.text((640, 92), heading, PAGE_TITLE._replace(size=52), "centre")
            divider(canvas, (640, 132), 520, set_gem=True)
            style = ASIDE._replace(size=18, colour="soft")
            paragraph(canvas, (640, 164), story, style, 1000, "centre")
            for index, (topic, icon) in enumerate(zip(TOPICS, self._icons, strict=True)):
                box, key = CARD.moved(index * CARD_PITCH, 0), f"ascent.threshold.{topic}"
                text = own(self._campaign, f"{key}.text")
                x, words = box.centre[0], line_for_device(text, **control_labels())
                panel_art(canvas, box)
                canvas.glow((x, box.y + 72), 80, "gold1", 0.25)
                canvas.sprite(icon, (x, box.y + 72), 3, MIDDLE)
                canvas.text((x, box.y + 148), say(f"{key}.title"), HEADING, "centre", room=242)
                paragraph(canvas, (x, box.y + 184), words, BODY, box.w - 36, "centre", height=150)
            box = Box(490, 596, 300, BUTTON_HEIGHT)
            button(canvas, box, say("ascent.threshold.begin"), self.back, "confirm", primary=True)
