"""A catacomb that a player controls, and what all of its views have in common."""

from collections.abc import Callable
from functools import partial
from math import inf

from game.content.wording import say
from game.engine.catacomb.commands import Command, Drink, why_illegal
from game.engine.catacomb.game import Scene
from game.engine.records import Continue, Refusal
from game.ui.catacomb.lessons import lessons_due, paint_lesson
from game.ui.catacomb.presenter import CatacombPresenter
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box
from game.ui.graphics.pixel_layer import NO_TINT, Tint
from game.ui.input.controls import key_label
from game.ui.menus.codex import CodexView
from game.ui.menus.help import HelpView
from game.ui.menus.pause import PauseView
from game.ui.play.lessons import LessonPicker
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.services import Services
from game.ui.widgets.buttons import BUTTON_HEIGHT, Hint, button
from game.ui.widgets.frames import panel_art

MENU_INTENTS = {"back", "help", "codex", "full_screen"}  # These leave the game as it is.
MESSAGE, MESSAGE_SECONDS = Style(17, "text", "bold"), 3.0
LESSON_SECONDS = 25
Views = dict[Scene, Callable[["Play"], Screen]]


class Play:
    """Holds what lasts from one view to the next."""

    def __init__(self, services: Services, run: Run, views: Views) -> None:
        self.services, self.run, self._views = services, run, views
        self.presenter = CatacombPresenter(services, run.session)
        self.presenter.blow_seen = run.view_state.blow_seen_at == run.recorder.length
        self.game = self.presenter.game
        self.lessons = LessonPicker(services.journal, services.settings, "catacomb", LESSON_SECONDS)

    def new_view(self) -> Screen:
        return self._views.get(self.presenter.scene, ContinueView)(self)

    def leave_duel(self) -> None:
        self.run.view_state.blow_seen_at = self.run.recorder.length
        self.presenter.leave_duel()
        self.services.games.save()


class CatacombView(Screen):
    """The view of one scene. It gives way to another when the presenter's scene changes."""

    is_play = True
    scene_moves_for = inf
    context = "catacomb"
    message_top = 400

    def __init__(self, play: Play) -> None:
        super().__init__(play.services)
        self.play, self.presenter, self.game = play, play.presenter, play.game
        self._scene = play.presenter.scene
        self._message, self._message_until = "", 0.0

    def paint_controls(self, canvas: Canvas) -> None:
        """Paint what only a player sees, over what the presenter has painted."""

    def send(self, command: Command | Continue) -> None:
        hero = self.game.state.hero
        if isinstance(command, Drink) and hero.potions and hero.hp == hero.max_hp:
            self.tell(say("catacomb.action.unhurt"))  # The rules allow it, but nobody means it.
        elif isinstance(outcome := self.play.run.send(command), Refusal):
            self.tell(say(f"refusal.{outcome.reason}"))
        else:
            self.tell("")
            self.presenter.settle()
            self.presenter.show(outcome)
            self.follow_scene()

    def tell(self, words: str, lasting: bool = False) -> None:
        """Show a message. A `lasting` one stays until the next command or message."""
        self._message, self._message_until = words, inf if lasting else self.age + MESSAGE_SECONDS

    def follow_scene(self) -> None:
        if self.presenter.scene == self._scene:
            return
        if self.play.run.session.part is self.game:
            self.window.show_view(self.play.new_view())
        else:  # The campaign goes on outside.
            self.services.games.show_scene()

    def command_button(
        self, canvas: Canvas, box: Box, label: str, intent: str, command: Command, lit: bool = False
    ) -> None:
        """A button that is greyed out can still be pressed, and then it says why (rule B3)."""
        send = partial(self.send, command)
        if why_illegal(self.game.tuning, self.game.state, command):
            button(canvas, box, label, None, intent, name=intent, primary=lit)
            canvas.spots.add(intent, box, send, intent=intent, focusable=False)
        else:
            button(canvas, box, label, send, intent, name=intent, focusable=False, primary=lit)

    def menu_hints(self) -> list[Hint]:
        help_hint = Hint(key_label("help"), say("hint.help"), self.show_help)
        return [help_hint, Hint(key_label("back"), say("hint.menu"), self.back)]

    def show_help(self) -> None:
        ideas = "delve" if self.presenter.campaign else ""
        self.window.show_view(HelpView(self, "catacomb", ideas))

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
        self.play.lessons.update(seconds, lessons_due(self.game))
        self.follow_scene()

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        self.presenter.draw_scene(tint)

    def paint(self, canvas: Canvas) -> None:
        self.presenter.paint(canvas)
        message = self._message if self.age < self._message_until else ""
        covers_lesson = message and (self._scene == "duel" or self.game.tuning.board.door)
        with canvas.page():
            if self._scene == self.game.scene and not covers_lesson:
                paint_lesson(canvas, self.play.lessons, self.game)
            self.paint_controls(canvas)
            if message:
                width = round(width_of(message, MESSAGE) / 4) * 4 + 72
                box = Box(640 - width / 2, self.message_top, width, 44)
                panel_art(canvas, box, solid=True)
                canvas.sprite("icon_warning", (box.x + 14, box.y + 10))
                canvas.text((box.x + 50, box.centre[1]), message, MESSAGE)


class ContinueView(CatacombView):
    """Shows an opened chest, a seal or an ambush until the player goes on."""

    message_top = 372

    def handle(self, intent: str) -> bool:
        if intent == "drink_potion":
            self.send(Drink())  # It is refused, and the player is told why.
            return True
        return super().handle(intent)

    def paint_controls(self, canvas: Canvas) -> None:
        box, go_on = Box(520, 656, 240, BUTTON_HEIGHT), partial(self.send, Continue())
        button(canvas, box, say("catacomb.action.continue"), go_on, "confirm")


def is_printable(symbol: int) -> bool:
    """Say whether a key writes a character, as Shift, Alt and F11 do not."""
    return ord(" ") <= symbol <= ord("~")
