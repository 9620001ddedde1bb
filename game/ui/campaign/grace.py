"""The menu after a rest at a grace, where the hero levels up, travels or changes the difficulty."""

from functools import partial

from game.content.wording import name_of, say
from game.engine.campaign.commands import SetDifficulty
from game.engine.campaign.rules import DIFFICULTIES, Difficulty
from game.ui.campaign.character import CharacterView
from game.ui.campaign.overlay import CampaignOverlay, site_name
from game.ui.campaign.world_map import WorldMapView
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Action
from game.ui.menus.class_select import difficulty_effects
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.widgets.buttons import button
from game.ui.widgets.frames import MIDDLE, divider, idle_sprite, panel, row_art, slot
from game.ui.widgets.text import ASIDE, BODY, NAME, PAGE_TITLE, paragraph

ACTIONS, DIFFICULTY = Box(132, 250, 400, 380), Box(548, 250, 600, 380)


class GraceView(CampaignOverlay):
    def __init__(self, under: Screen, run: Run) -> None:
        super().__init__(under, run)
        self._name = site_name(self.game.state.grace)
        self.spots.focus = "traits" if self.game.progress.unspent else "rise"

    def on_show_view(self) -> None:
        super().on_show_view()
        self.services.games.save()

    def open_sheet(self, tab: str) -> None:
        self.window.show_view(CharacterView(self, self.run, tab))

    def open_map(self) -> None:
        self.window.show_view(WorldMapView(self, self.run))

    def set_difficulty(self, level: Difficulty) -> None:
        if level != self.game.state.difficulty:
            self.send(SetDifficulty(level))

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            canvas.glow((640, 96), 130, strength=0.45)
            canvas.sprite(idle_sprite("grace", self.age, 0.3), (640, 84), 4, MIDDLE)
            canvas.text((640, 176), self._name, PAGE_TITLE, "centre", room=900)
            divider(canvas, (640, 206), 520, set_gem=True)
            canvas.text((640, 228), say("rest.rested"), ASIDE.coloured("soft"), "centre", room=1000)
            self._paint_actions(canvas)
            panel(canvas, DIFFICULTY, say("figure.difficulty"))
            for index, level in enumerate(DIFFICULTIES):
                box = Box(DIFFICULTY.x + 16, DIFFICULTY.y + 68 + index * 100, DIFFICULTY.w - 32, 94)
                self._paint_difficulty(canvas, box, level)

    def _paint_actions(self, canvas: Canvas) -> None:
        unspent = self.game.progress.unspent
        panel(canvas, ACTIONS, say("sheet.level", level=self.game.progress.level), lit=True)
        traits = say("rest.level_up", count=unspent) if unspent else say("sheet.tab.traits")
        gear = "build" if self.game.tuning.builds else "weapons"
        actions: tuple[tuple[str, str, Action, str | None], ...] = (
            ("traits", traits, partial(self.open_sheet, "traits"), None),
            (gear, say(f"sheet.tab.{gear}"), partial(self.open_sheet, gear), None),
            ("travel", say("rest.travel"), self.open_map, None),
            ("rise", say("rest.rise"), self.back, "back"),
        )
        for index, (name, label, action, intent) in enumerate(actions):
            box = Box(ACTIONS.x + 32, ACTIONS.y + 82 + index * 72, ACTIONS.w - 64, 54)
            button(canvas, box, label, action, intent, name=name)

    def _paint_difficulty(self, canvas: Canvas, box: Box, level: Difficulty) -> None:
        chosen, x, y = level == self.game.state.difficulty, box.x + 96, box.y + 20
        row_art(canvas, box, canvas.spots.add(level, box, partial(self.set_difficulty, level)))
        slot(canvas, (box.x + 10, box.y + 11), f"icon_{level}", chosen)
        canvas.text((x, y), name_of(level), NAME.coloured("gold" if chosen else "text"))
        if chosen:
            canvas.text((box.right - 14, y), say("rest.chosen"), ASIDE.coloured("good"), "right")
        words = difficulty_effects(self.game.campaign, level)
        paragraph(canvas, (x, y + 26), words, BODY, box.w - 110, height=48)
