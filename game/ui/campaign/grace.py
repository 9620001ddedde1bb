"""The menu after a rest at a grace, where the hero levels up, travels or changes the difficulty."""

from functools import partial

from game.content.wording import line, name_of, say
from game.engine.campaign.commands import SetDifficulty
from game.engine.campaign.rules import DIFFICULTIES, Difficulty
from game.engine.overworld.collapse import turns_left
from game.ui.campaign.character import CharacterView
from game.ui.campaign.land_map.view import map_for
from game.ui.campaign.overlay import CampaignOverlay, site_name
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Action
from game.ui.menus.difficulty import difficulty_effects
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.widgets.buttons import button
from game.ui.widgets.descriptions import turns
from game.ui.widgets.frames import MIDDLE, divider, idle_sprite, panel, row_art, slot
from game.ui.widgets.text import ASIDE, BODY, NAME, PAGE_TITLE, paragraph

ACTIONS, DIFFICULTY = Box(132, 250, 400, 380), Box(548, 250, 600, 380)
TIME = BODY._replace(size=20, colour="text", edge="outline")


class GraceView(CampaignOverlay):
    """Leads to the sheet and the map, and sets the difficulty. Showing it saves the game."""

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
        self.window.show_view(map_for(self, self.run))

    def set_difficulty(self, level: Difficulty) -> None:
        if level != self.game.state.difficulty:
            self.send(SetDifficulty(level))

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            canvas.glow((640, 96), 130, strength=0.45)
            canvas.sprite(idle_sprite("grace", self.age, 0.3), (640, 84), 4, MIDDLE)
            canvas.text((640, 176), self._name, PAGE_TITLE, "centre", room=900)
            divider(canvas, (640, 206), 520, set_gem=True)
            rested = say("clock.rest.rested" if self.game.region.landmarks else "rest.rested")
            canvas.text((640, 228), rested, ASIDE.coloured("soft"), "centre", room=1000)
            self._paint_time(canvas)
            if self.game.tuning.fixed_difficulty:
                self._paint_actions(canvas, ACTIONS._replace(x=640 - ACTIONS.w // 2))
                return
            self._paint_actions(canvas, ACTIONS)
            panel(canvas, DIFFICULTY, say("figure.difficulty"))
            for index, level in enumerate(DIFFICULTIES):
                box = Box(DIFFICULTY.x + 16, DIFFICULTY.y + 68 + index * 100, DIFFICULTY.w - 32, 94)
                self._paint_difficulty(canvas, box, level)

    def _paint_time(self, canvas: Canvas) -> None:
        """Say how much time is left, where there is a collapse."""
        if self.game.region.map.collapse:
            left = turns_left(self.game.world, self.game.hero.cell)
            key = "clock.rest.firm" if left is None else "clock.rest.ground"
            words = line(key, turns=turns(left or 0))
            canvas.text((640, 660), words, TIME, "centre", room=1000)

    def _paint_actions(self, canvas: Canvas, within: Box) -> None:
        unspent = self.game.progress.unspent
        panel(canvas, within, say("sheet.level", level=self.game.progress.level), lit=True)
        traits = say("rest.level_up", count=unspent) if unspent else say("sheet.tab.traits")
        gear = "build" if self.game.tuning.builds else "weapons"
        actions: tuple[tuple[str, str, Action, str | None], ...] = (
            ("traits", traits, partial(self.open_sheet, "traits"), None),
            (gear, say(f"sheet.tab.{gear}"), partial(self.open_sheet, gear), None),
            (
                "travel",
                say("rest.travel" if self.game.tuning.travel else "hint.map"),
                self.open_map,
                None,
            ),
            ("rise", say("rest.rise"), self.back, "back"),
        )
        for index, (name, label, action, intent) in enumerate(actions):
            box = Box(within.x + 32, within.y + 82 + index * 72, within.w - 64, 54)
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
