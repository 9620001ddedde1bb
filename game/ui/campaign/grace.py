"""After a rest at a grace: level up, travel, or change the difficulty."""

from functools import partial

from game.content.wording import name_of, say
from game.engine.campaign.commands import SetDifficulty
from game.engine.campaign.rules import DIFFICULTIES, Difficulty
from game.ui.campaign.character import CharacterView
from game.ui.campaign.overlay import CampaignOverlay, site_name
from game.ui.campaign.world_map import WorldMapView
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.difficulty import difficulty_effects
from game.ui.widgets.frames import MIDDLE, divider, panel, row_art, slot
from game.ui.widgets.text import ASIDE, BODY, NAME, paragraph

DEEDS, HARDSHIP = Box(132, 250, 400, 380), Box(548, 250, 600, 380)


class GraceView(CampaignOverlay):
    def __init__(self, under: Screen, run: Run) -> None:
        super().__init__(under, run)
        self._rested_at = self.game.state.grace
        self.spots.focus = "level" if self.game.progress.unspent else "rise"

    def on_show_view(self) -> None:
        super().on_show_view()
        self.services.games.save()

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            canvas.glow((640, 96), 130, strength=0.45)
            canvas.sprite(
                "grace_idle" if int(self.age / 0.3) % 2 else "grace", (640, 84), 4, MIDDLE
            )
            title = Style(38, "gold", "title", 3)
            canvas.text((640, 176), site_name(self._rested_at), title, "centre", room=900)
            divider(canvas, (640, 206), 520, set_gem=True)
            canvas.text((640, 228), say("rest.rested"), ASIDE.coloured("soft"), "centre", room=1000)
            self._paint_deeds(canvas)
            panel(canvas, HARDSHIP, say("figure.difficulty"))
            for index, level in enumerate(DIFFICULTIES):
                box = Box(HARDSHIP.x + 16, HARDSHIP.y + 68 + index * 100, HARDSHIP.w - 32, 94)
                self._paint_difficulty(canvas, box, level)

    def _paint_deeds(self, canvas: Canvas) -> None:
        show, unspent = self.window.show_view, self.game.progress.unspent
        panel(canvas, DEEDS, say("sheet.level", level=self.game.progress.level), lit=True)
        level = say("rest.level_up", count=unspent) if unspent else say("sheet.tab.traits")
        deeds = (
            ("level", level, lambda: show(CharacterView(self, self.run, "traits")), None),
            (
                "arms",
                say("sheet.tab.weapons"),
                lambda: show(CharacterView(self, self.run, "weapons")),
                None,
            ),
            ("travel", say("rest.travel"), lambda: show(WorldMapView(self, self.run)), None),
            ("rise", say("rest.rise"), self.back, "back"),
        )
        for index, (name, label, action, intent) in enumerate(deeds):
            box = Box(DEEDS.x + 32, DEEDS.y + 82 + index * 72, DEEDS.w - 64, BUTTON_HEIGHT + 6)
            button(canvas, box, label, action, intent, name=name)

    def _paint_difficulty(self, canvas: Canvas, box: Box, level: Difficulty) -> None:
        chosen = level == self.game.state.difficulty
        lit = canvas.spots.add(level, box, partial(self.choose, level))
        row_art(canvas, box, lit)
        slot(canvas, (box.x + 10, box.y + 11), f"icon_{level}", chosen)
        canvas.text(
            (box.x + 96, box.y + 20), name_of(level), NAME.coloured("gold" if chosen else "text")
        )
        if chosen:
            canvas.text(
                (box.right - 14, box.y + 20), say("rest.chosen"), ASIDE.coloured("good"), "right"
            )
        words = difficulty_effects(self.game.campaign, level)
        paragraph(canvas, (box.x + 96, box.y + 46), words, BODY, box.w - 110, height=48)

    def choose(self, level: Difficulty) -> None:
        if level != self.game.state.difficulty:
            self.order(SetDifficulty(level))
