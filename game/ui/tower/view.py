"""The view in which the tower is played. It captures the pointer for as long as it is shown."""

from math import hypot, inf

from pyglet.window import mouse

from game.content.wording import name_of, say
from game.engine.campaign.events import Arrived
from game.engine.campaign.tower_visit import may_leave
from game.engine.tower.commands import Drink, Use
from game.engine.tower.geometry import SECOND
from game.engine.tower.rules import ITEMS
from game.ui.campaign.character import CharacterView
from game.ui.campaign.talk import TalkView
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.pixel_layer import NO_TINT, Tint
from game.ui.input.controls import intents_of, key_label
from game.ui.input.pad import WALK_INTENTS, StickWalk
from game.ui.menus.codex import CodexView
from game.ui.menus.confirm import ConfirmView
from game.ui.menus.help import help_for
from game.ui.menus.pause import PauseView
from game.ui.play.lessons import paint_hint_line
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.services import Services
from game.ui.tower.death_and_victory import DeathView, VictoryView
from game.ui.tower.hud import VITALS
from game.ui.tower.input import TURNS, control_labels
from game.ui.tower.introduction import IntroductionView
from game.ui.tower.lessons import Lessons
from game.ui.tower.level_up import LevelUpView
from game.ui.tower.minimap import FloorMapView
from game.ui.tower.play import Play
from game.ui.widgets.buttons import Hint, hints
from game.ui.widgets.frames import MIDDLE
from game.ui.widgets.text import ASIDE

BUTTONS = {mouse.LEFT: "strike", mouse.RIGHT: "guard"}
ITEM_INTENTS = {f"use_{item}": item for item in ITEMS}
MAIN_CONTROLS = {"walk": "tower.hud.move", "strike": "tower.hud.strike", "guard": "tower.hud.block"}
DEGREES_A_DOT, STICK_DEGREES_A_SECOND = 0.14, 220
LEVEL_UP_DELAY = 0.55  # In these seconds, the monster that gave the level is seen to fall.
CONTROLS_SHOWN_FOR = 40 * SECOND


class ClimbView(Screen):
    """Takes the player's input, and opens the tower's other screens when they are due."""

    is_real_time = True
    is_play = True
    scene_moves_for = inf
    context = "tower"
    steers = True
    counts_every_click = True

    def __init__(self, services: Services, run: Run) -> None:
        super().__init__(services)
        self.run, self.play = run, Play(services, run)
        self.lessons = Lessons(self.play)
        self._level_waited = 0.0
        self._stick = StickWalk()

    def introduction(self) -> Screen | None:
        campaign = self.play.campaign
        has_come_in = any(isinstance(event, Arrived) for event in self.run.latest_events)
        if campaign and (has_come_in or self.play.game.state.turn == 0):
            return IntroductionView(self, campaign, self.run.view_state)
        return None

    def ending(self) -> Screen | None:
        if death := self.play.game.state.attempt.death:
            return DeathView(self, self.play, death)
        return VictoryView(self, self.play) if self.play.game.state.won else None

    def update(self, seconds: float) -> None:
        play, (right, up) = self.play, self.services.input.look
        if play.campaign and play.campaign.state.won:  # A reply has ended the game.
            self.services.games.show_scene()
            return
        if play.campaign and play.campaign.state.talk:
            play.waiting = True
            self.window.show_view(TalkView(self, self.run))
            return
        degrees = STICK_DEGREES_A_SECOND * seconds * hypot(right, up)  # A small tilt is very slow.
        self._look(right * degrees, up * degrees / 2)
        self._walk_by_stick()
        play.update(seconds)
        self.lessons.update(seconds)
        # In a campaign, a level waits until the player opens the character screen.
        may_ask = not play.campaign and not play.presenter.banner.headline
        is_due = may_ask and play.game.world.hero.unspent
        self._level_waited = self._level_waited + seconds if is_due else 0
        if play.campaign and play.game.state.won:  # This ends the game, or leads out of the door.
            self.services.games.show_scene()
        elif ending := self.ending():
            self.window.show_view(ending)
        elif self._level_waited > LEVEL_UP_DELAY:
            self.window.show_view(LevelUpView(self, play))

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        self.play.presenter.draw_scene(tint)

    def paint(self, canvas: Canvas) -> None:
        play = self.play
        play.presenter.paint(canvas)
        x, y = max(canvas.width // 2, 640), canvas.height - 36  # This is clear of the items.
        if play.waiting:
            canvas.gradient(Box(x - 200, y - 62, 400, 34), "void", (0, 210, 230, 210, 0))
            canvas.text((x, y - 45), say("tower.hud.waiting"), ASIDE.coloured("gold"), "centre")
        elif play.is_still:
            canvas.sprite("clock_stopped", (canvas.width // 2, canvas.height // 2 + 44), 1, MIDDLE)
        if play.waiting and play.campaign and may_leave(play.game):
            leave = Hint(key_label("leave_tower"), say("ascent.leave"))
            hints(canvas, (canvas.width - 28, y), [leave], "right", backed=True)
        is_new = self.services.settings.hints and play.game.state.turn < CONTROLS_SHOWN_FOR
        if lesson := self.lessons.words():
            left = VITALS.right + 56
            paint_hint_line(canvas, (left, y - 14), lesson, room=canvas.width - left - 16)
        elif play.waiting or is_new:
            labels = control_labels()
            controls = [Hint(labels[name], say(key)) for name, key in MAIN_CONTROLS.items()]
            if play.time_waits:
                controls.append(Hint(labels["wait"], say("tower.hud.wait")))
            canvas.gradient(Box(x - 280, y - 20, 560, 40), "void", (0, 210, 230, 230, 210, 0))
            hints(canvas, (x, y), [*controls, Hint(key_label("help"), say("hint.help"))])

    def handle(self, intent: str) -> bool:
        presenter, item = self.play.presenter, ITEM_INTENTS.get(intent)
        if item and self.play.game.world.hero.items.get(item):
            self.play.send(Use(item))
        elif item:
            presenter.messages.tell("none_held", name=name_of(item))
        elif intent == "floor_map":
            name, hint = presenter.floor_name, presenter.floor_hint
            self.window.show_view(FloorMapView(self, presenter.scene, name, hint))
        elif intent == "codex":
            self.window.show_view(CodexView(self))
        elif intent == "help":
            self.window.show_view(help_for(self, self.run.session))
        elif intent == "back":  # It pauses even under a notice, which it would otherwise dismiss.
            self.back()
        else:
            return self.play.campaign is not None and self._handle_in_campaign(intent)
        return True

    def _handle_in_campaign(self, intent: str) -> bool:
        play, floor = self.play, self.play.game.state.floor
        if intent == "tower_flask":
            if play.send(Drink()):
                play.waiting = False
        elif intent == "leave_tower" and may_leave(play.game):
            topic = "ascent.leaving" if len(play.game.setup.floors) > 1 else "ascent.leaving_floor"
            self.window.show_view(ConfirmView(self, topic, play.leave, floor=floor))
        elif intent == "leave_tower":
            play.presenter.messages.refuse("ascent.not_at_start")
        elif intent == "tower_sheet":
            character = CharacterView(self, self.run)
            character.opened_by = intent
            self.window.show_view(character)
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
        self.play.climb_input.let_go()  # The next view will get the releases of these keys.
        self.window.desktop.capture_pointer(False)

    def on_deactivate(self) -> None:
        """Pause, unless time already stands still. pyglet frees the pointer."""
        if not self.play.is_still:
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

    def _look(self, right: float, up: float) -> None:
        settings = self.services.settings
        rate = settings.look_sensitivity / 100
        self.play.climb_input.look(right * rate, -up * rate if settings.invert_look else up * rate)
        self.play.aim()

    def _walk_by_stick(self) -> None:
        held = self._stick.ways(self.services.input.walk, self.run.session.turn)
        for intent in WALK_INTENTS:
            if intent in held:
                self.play.climb_input.press(("stick", intent), intent)
            else:
                self.play.climb_input.release(("stick", intent))
        if self._stick.setting_off:
            self.play.waiting = False

    def _press(self, key: object, intent: str) -> bool:
        is_held = self.play.climb_input.press(key, intent)
        if is_held and intent not in TURNS:
            self.play.waiting = False
        return is_held
