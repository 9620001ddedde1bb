"""The view in which the tower is played. It holds the pointer for as long as it is shown."""

from math import hypot, inf

from pyglet.window import mouse

from game.content.wording import say
from game.engine.campaign.tower_visit import may_leave
from game.engine.tower.commands import Drink
from game.engine.tower.geometry import SECOND
from game.engine.tower.rules import ITEMS
from game.ui.campaign.character import CharacterView
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.pixel_layer import NO_TINT, Tint
from game.ui.input.controls import intents_of, key_label
from game.ui.input.pad import WALK_INTENTS, StickWalk
from game.ui.menus.codex import CodexView
from game.ui.menus.confirm import ConfirmView
from game.ui.menus.help import CampaignTowerHelpView, HelpView
from game.ui.menus.pause import PauseView
from game.ui.play.lessons import LessonPicker, paint_hint_line
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.services import Services
from game.ui.tower.death import DeathView
from game.ui.tower.floor_map import FloorMapView
from game.ui.tower.hud import VITALS
from game.ui.tower.introduction import ThresholdView
from game.ui.tower.key_labels import control_caps
from game.ui.tower.lessons import journey_lessons_due, lessons_due
from game.ui.tower.level_up import LevelView
from game.ui.tower.play import Play
from game.ui.tower.victory import VictoryView
from game.ui.widgets.buttons import Hint, hints
from game.ui.widgets.text import ASIDE

BUTTONS = {mouse.LEFT: "strike", mouse.RIGHT: "guard"}
USES = {f"use_{item}": item for item in ITEMS}
DEGREES_A_DOT, STICK_DEGREES = 0.14, 220  # the second is for each second at full tilt
LEVEL_AFTER = 0.55  # seconds, in which the monster that gave the level is seen to fall
KEYS_SHOWN_FOR = 40 * SECOND
LESSON_SECONDS = 6


class ClimbView(Screen):
    is_play = True
    scene_moves_for = inf
    context = "tower"
    steers = True
    counts_every_click = True

    def __init__(self, services: Services, run: Run) -> None:
        super().__init__(services)
        self.run = run
        self.play = Play(services, run)
        self._level_waited = 0.0
        self._stride = StickWalk()
        self.coach = LessonPicker(services.journal, services.settings, "tower", LESSON_SECONDS)
        self.journey_coach = LessonPicker(
            services.journal, services.settings, "ascent", LESSON_SECONDS
        )

    def introduction(self) -> Screen | None:
        journey, is_new = self.play.journey, self.play.game.state.turn == 0
        if journey and is_new and journey.setup.cycle == 1:
            return ThresholdView(self, journey.progress.wielded)
        return None

    def ending(self) -> Screen | None:
        if self.run.session.scene == "death":
            return DeathView(self, self.play)
        return VictoryView(self.services, self.play) if self.play.game.state.won else None

    def update(self, seconds: float) -> None:
        right, up = self.services.input.look
        reach = STICK_DEGREES * seconds * hypot(right, up)  # a small tilt turns very slowly
        self._look(right * reach, up * reach / 2)
        self._walk_by_stick()
        self.play.update(seconds)
        self.journey_coach.update(seconds, journey_lessons_due(self.play))
        self.coach.update(seconds, () if self.journey_coach.lesson else lessons_due(self.play))
        asks = not (
            self.play.journey or self.play.presenter.banner.headline
        )  # a Journey's levels keep
        due = asks and self.play.game.world.hero.unspent
        self._level_waited = self._level_waited + seconds if due else 0
        if self.play.journey and self.play.journey.state.won:
            self.services.games.show_scene()
        elif ending := self.ending():
            self.window.show_view(ending)
        elif self._level_waited > LEVEL_AFTER:
            self.window.show_view(LevelView(self, self.play))

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        self.play.presenter.draw_scene(tint)

    def paint(self, canvas: Canvas) -> None:
        self.play.presenter.paint(canvas)
        x, y = max(canvas.width // 2, 640), canvas.height - 36  # clear of the belt
        if self.play.waiting:
            canvas.gradient(Box(x - 200, y - 62, 400, 34), "void", (0, 210, 230, 210, 0))
            canvas.text((x, y - 45), say("tower.hud.waiting"), ASIDE.coloured("gold"), "centre")
        if self.play.waiting and self.play.journey and may_leave(self.play.game):
            leave = Hint(key_label("leave_tower"), say("ascent.leave"))
            hints(canvas, (canvas.width - 28, y), [leave], "right", backed=True)
        if (coach := self.journey_coach if self.journey_coach.lesson else self.coach).lesson:
            left = VITALS.right + 56
            room = canvas.width - left - 16
            paint_hint_line(canvas, (left, y - 14), coach.words(**control_caps()), room=room)
        elif self.play.waiting or (
            self.services.settings.hints and self.play.game.state.turn < KEYS_SHOWN_FOR
        ):
            canvas.gradient(Box(x - 280, y - 20, 560, 40), "void", (0, 210, 230, 230, 210, 0))
            hints(canvas, (x, y), _chief_controls())

    def handle(self, intent: str) -> bool:
        if intent in USES:
            self.play.use(USES[intent])
        elif intent == "tower_flask" and self.play.journey:
            self._drink()
        elif intent == "leave_tower" and self.play.journey:
            self._ask_to_leave()
        elif intent == "tower_sheet" and self.play.journey:
            self._show_sheet()
        elif intent == "floor_map":
            self.window.show_view(FloorMapView(self, self.play.presenter))
        elif intent == "codex":
            self.window.show_view(CodexView(self))
        elif intent == "help":
            on_journey = self.play.journey is not None
            self.window.show_view(
                CampaignTowerHelpView(self) if on_journey else HelpView(self, "tower")
            )
        elif intent == "back":  # even under a notice: the pause matters more
            self.back()
        else:
            return False
        return True

    def back(self) -> None:
        self.window.show_view(PauseView(self, self.run))

    def on_show_view(self) -> None:
        super().on_show_view()
        self.window.pointer = None
        # A map that is saved in an editor is reloaded while the editor has the pointer.
        self.window.desktop.capture_pointer(self.services.input.in_front)

    def on_activate(self) -> None:
        self.window.desktop.capture_pointer(True)

    def on_hide_view(self) -> None:
        self.play.climb_input.let_go()  # another view will hear the keys come up
        self.window.desktop.capture_pointer(False)

    def on_deactivate(self) -> None:
        """pyglet frees the pointer. Before the first move, time already stands still."""
        if not self.play.waiting:
            self.back()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if not any(self._press(symbol, intent) for intent in intents_of(symbol, self.context)):
            super().on_key_press(symbol, modifiers)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.play.climb_input.release(symbol)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._press(("button", button), BUTTONS.get(button, ""))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.play.climb_input.release(("button", button))

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._look(dx * DEGREES_A_DOT, dy * DEGREES_A_DOT)

    def on_mouse_drag(
        self, x: int, y: int, dx: int, dy: int, _buttons: int, _modifiers: int
    ) -> None:
        right, up = self.window.desktop.drag_as_motion(dx, dy)
        self._look(right * DEGREES_A_DOT, up * DEGREES_A_DOT)

    def _drink(self) -> None:
        if self.play.send(Drink()):
            self.play.waiting = False

    def _show_sheet(self) -> None:
        sheet = CharacterView(self, self.run)
        sheet.opened_by = "tower_sheet"
        self.window.show_view(sheet)

    def _ask_to_leave(self) -> None:
        game = self.play.game
        if may_leave(game):
            question = ConfirmView(self, "ascent.leaving", self.play.leave, floor=game.state.floor)
            self.window.show_view(question)
        else:
            self.play.presenter.news.refuse("ascent.not_at_start")

    def _look(self, right: float, up: float) -> None:
        settings = self.services.settings
        rate = settings.look_sensitivity / 100
        self.play.climb_input.look(right * rate, up * rate * (-1 if settings.invert_look else 1))
        self.play.aim()

    def _walk_by_stick(self) -> None:
        ways = self._stride.ways(self.services.input.walk, self.run.session.turn)
        for way in WALK_INTENTS:
            if way in ways:
                self.play.climb_input.press(("stick", way), way)
            else:
                self.play.climb_input.release(("stick", way))
        self.play.waiting &= not self._stride.setting_off

    def _press(self, key: object, intent: str) -> bool:
        taken = self.play.climb_input.press(key, intent)
        if taken and not intent.startswith("turn"):
            self.play.waiting = False
        return taken


def _chief_controls() -> list[Hint]:
    caps = control_caps()
    meanings = {"walk": "tower.hud.move", "strike": "tower.hud.strike", "guard": "tower.hud.block"}
    chief = [Hint(caps[name], say(meaning)) for name, meaning in meanings.items()]
    return [*chief, Hint(key_label("help"), say("hint.help"))]
