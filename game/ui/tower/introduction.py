"""Introduces a campaign's tower at its door, and asks how time shall pass (rules J8 and J20)."""

from functools import partial

from game.content.wording import say
from game.engine.campaign.game import CampaignGame
from game.storage.replay import ViewState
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
    def __init__(self, under: Screen, campaign: CampaignGame, chosen: ViewState) -> None:
        super().__init__(under)
        self._campaign, weapon = campaign, campaign.progress.wielded
        self._chosen, self.spots.focus = chosen, "waits" if chosen.time_waits else "runs"
        self._icons = "pickup_stop", "icon_speed", f"icon_{weapon}", "icon_flask"

    def begin(self, time_waits: bool) -> None:
        self._chosen.time_waits = time_waits
        self.back()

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
            for x, name in ((290, "runs"), (650, "waits")):
                box, begin = Box(x, 584, 340, BUTTON_HEIGHT), partial(self.begin, name == "waits")
                button(canvas, box, say(f"ascent.threshold.{name}.label"), begin, name=name)
                words = line_for_device(f"ascent.threshold.{name}.text", **control_labels())
                paragraph(canvas, (box.centre[0], 654), words, BODY, box.w, "centre", height=60)
