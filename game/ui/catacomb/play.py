"""A catacomb run in the player's hands, and the base of the views that play it."""

from collections.abc import Callable, Mapping
from functools import partial
from math import inf

from game.content.wording import say
from game.engine.catacomb.commands import Command, Drink, why_illegal
from game.engine.records import Continue, Refusal
from game.ui.catacomb.lessons import lessons_due, paint_lesson
from game.ui.catacomb.presenter import CatacombPresenter
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box
from game.ui.graphics.pixel_layer import NO_TINT, Tint
from game.ui.menus.codex import CodexView
from game.ui.menus.help import HelpView
from game.ui.menus.pause import PauseView
from game.ui.play.lessons import LessonPicker
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.services import Services
from game.ui.widgets.buttons import button
from game.ui.widgets.frames import panel_art

ASIDES = {"back", "help", "codex", "full_screen"}  # intents that leave the run as it is
REMARK, REMARK_SECONDS = Style(17, "text", "bold"), 3.0
LESSON_SECONDS = 25


class Play:
    def __init__(
        self, services: Services, run: Run, views: Mapping[str, Callable[["Play"], Screen]]
    ) -> None:
        self.services = services
        self.run = run
        self.presenter = CatacombPresenter(services, run.session)
        self.game = self.presenter.game
        self.presenter.blow_seen = run.view_state.blow_seen_at == run.recorder.length
        self.coach = LessonPicker(services.journal, services.settings, "catacomb", LESSON_SECONDS)
        self._views = views

    def view(self) -> Screen:
        """A new view, for the scene that is on screen."""
        return self._views[self.presenter.scene](self)

    def leave_duel(self) -> None:
        self.run.view_state.blow_seen_at = self.run.recorder.length
        self.presenter.leave_duel()
        self.services.games.save()


class SceneView(Screen):
    """One scene of a run. It gives way to the next view when the scene on screen changes."""

    is_play = True
    scene_moves_for = inf
    context = "catacomb"
    remark_at = 400  # the height at which a refusal is told

    def __init__(self, play: Play) -> None:
        super().__init__(play.services)
        self.play = play
        self.presenter = play.presenter
        self.game = play.game
        self._scene = play.presenter.scene
        self._remark = ("", 0.0)  # and the age at which it goes

    def paint_controls(self, canvas: Canvas) -> None:
        """On the page, over all that a spectator would see."""

    def order(self, command: Command | Continue) -> None:
        hero = self.game.state.hero
        if isinstance(command, Drink) and hero.potions and hero.hp == hero.max_hp:
            self.tell(say("catacomb.action.unhurt"))  # the rules allow it, but nobody means to
            return
        outcome = self.play.run.send(command)
        if isinstance(outcome, Refusal):
            self.tell(say(f"refusal.{outcome.reason}"))  # B3
            return
        self.tell("")
        self.presenter.settle()
        self.presenter.show(outcome)
        self.follow_scene()

    def tell(self, words: str, lasting: bool = False) -> None:
        """A `lasting` remark stays until the next command or remark."""
        self._remark = (words, inf if lasting else self.age + REMARK_SECONDS)

    def follow_scene(self) -> None:
        if self.presenter.scene == self._scene:
            return
        if self.play.run.session.part is self.game:
            self.window.show_view(self.play.view())
        else:  # the Journey goes on outside
            self.services.games.show_scene()

    def offer(
        self,
        canvas: Canvas,
        box: Box,
        label: str,
        intent: str,
        command: Command,
        primary: bool = False,
    ) -> None:
        """A command's button. One that is greyed out still answers, with the reason."""
        give = partial(self.order, command)
        allowed = why_illegal(self.game.tuning.board, self.game.state, command) is None
        action = give if allowed else None
        button(canvas, box, label, action, intent, name=intent, focusable=False, primary=primary)
        if not allowed:
            canvas.spots.add(intent, box, give, intent=intent, focusable=False)

    def show_help(self) -> None:
        self.window.show_view(HelpView(self, "catacomb", "delve" if self.presenter.quest else ""))

    def back(self) -> None:
        self.window.show_view(PauseView(self, self.play.run))

    def handle(self, intent: str) -> bool:
        if intent == "help":
            self.show_help()
        elif intent == "codex":
            self.window.show_view(CodexView(self))
        else:
            return super().handle(intent)
        return True

    def update(self, seconds: float) -> None:
        self.presenter.update(seconds)
        self.play.coach.update(seconds, lessons_due(self.game))
        self.follow_scene()

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        self.presenter.draw_scene(tint)

    def paint(self, canvas: Canvas) -> None:
        self.presenter.paint(canvas)
        with canvas.page():
            words, until = self._remark
            remarking = bool(words) and self.age < until
            crowded = remarking and (self._scene == "duel" or self.game.tuning.board.door)
            if self._scene == self.game.scene and not crowded:
                paint_lesson(canvas, self.play.coach, self.game)
            self.paint_controls(canvas)
            if remarking:
                width = round(width_of(words, REMARK) / 4) * 4 + 72
                box = Box(640 - width / 2, self.remark_at, width, 44)
                panel_art(canvas, box, solid=True)
                canvas.sprite("icon_warning", (box.x + 14, box.y + 10))
                canvas.text((box.x + 50, box.centre[1]), words, REMARK)


def is_character(symbol: int) -> bool:
    """Whether a key writes something, unlike Shift, Alt or F11."""
    return ord(" ") <= symbol <= ord("~")
