"""The base of every screen. It paints itself each frame, and its hotspots take the input."""

from collections.abc import Callable, Hashable
from math import inf

import arcade
from pyglet.window import mouse

from game.ui.canvas_window import CanvasWindow
from game.ui.graphics.atlas import AtlasFullError
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Point, clamp
from game.ui.graphics.hotspots import Hotspot, Hotspots
from game.ui.graphics.pixel_layer import DIMMED, NO_TINT, PAINTING, Tint
from game.ui.input.clicks import Click, Purpose
from game.ui.input.controls import active, intents_of
from game.ui.services import Services

ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
LONGEST_FRAME = 0.1  # After a stall, animations go on from where they were.
# A player may click the buttons of these intents again and again in a fight.
FIGHT_INTENTS = ("attack", "wait", "duel_attack", "duel_defend", "duel_rest")


class Screen(arcade.View):
    """One thing that fills the window, such as a menu or a mode's scene.

    A subclass fills in `draw_scene` and `paint`. Whatever it paints may add a hotspot, and this
    class sends clicks and keys to those. Other clicks go to `click_scene`, and other keys to
    `handle`. A screen draws on `window`, and reaches the rest of the program through `services`.
    """

    window: CanvasWindow
    context = "common"  # This file in resources/keys has the screen's own keys.
    has_room_for_awards = True  # If not, the notice of a feat waits for the next screen.
    has_room_for_saved = True  # If not, a save goes by without its small notice.
    is_play = False  # The time spent here counts as play time.
    is_real_time = False  # It needs every frame, even while there is no input.
    scene_moves_for = 0.0  # After this many seconds, the scene is drawn once and then reused.
    steers = False  # It follows held directions itself, so that a stick has diagonals.
    repeats = True  # A direction that is held on a pad is pressed again and again.
    counts_every_click = False  # A double click is two clicks.

    def __init__(self, services: Services) -> None:
        super().__init__(services.window)
        self.services = services
        self.spots = Hotspots()
        self.age = 0.0
        self._painted = False
        self._dragged: Hotspot | None = None

    # A subclass may fill in any of these.

    def update(self, seconds: float) -> None:
        """Advance animations."""

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        """Cover the whole window, through its pixel layer."""
        self.window.layer.begin(PAINTING).sprite("backdrop_menu", (0, 0), 1)
        self.window.layer.present_whole()

    def paint(self, canvas: Canvas) -> None:
        """Paint the interface over the scene."""

    def handle(self, intent: str) -> bool:
        """Act on a key's intent, and return whether it means something here."""
        spot = self.spots.confirmed() if intent == "confirm" else self.spots.for_intent(intent)
        if spot and spot.action:
            self._activate(spot)
        elif intent in ARROWS:
            self.spots.move_focus(*ARROWS[intent])
            self.services.sound.play("ui_hover")
        elif intent == "next":
            self.spots.cycle_focus()
        elif intent == "back":
            self.services.sound.play("ui_back")
            self.back()
        else:
            return False
        return True

    def meanings_of(self, symbol: int) -> list[str]:
        """Return the intents that a key or button has here."""
        return intents_of(symbol, self.context)

    def wants_key(self, symbol: int, modifiers: int) -> bool:
        """Whether the screen needs this press even if it is a shortcut or a bare modifier."""
        return False

    def back(self) -> None:
        """Answer Esc or a right click."""

    def click_scene(self, point: Point, button: int) -> None:
        """Answer a click that no hotspot took."""
        if button == mouse.RIGHT:
            self.back()

    def enemy_at(self, point: Point) -> Hashable:
        """Return the id of the enemy that a click on the scene would attack, or None."""
        return None

    def point(self, point: Point) -> None:
        """The pointer has moved."""

    def scroll(self, notches: int) -> None:
        """The wheel has turned. A positive number is away from the player."""

    # These are Arcade's events.

    def on_show_view(self) -> None:
        self._painted, self._dragged = False, None
        self.spots.hover(self.window.pointer)  # It may have moved while another screen was up.
        self.services.input.listen_first()

    def on_resize(self, width: int, height: int) -> None:
        self._painted = False

    def on_deactivate(self) -> None:
        """The player has let go, because another window is in front or the pad was pulled out."""

    def on_update(self, delta_time: float) -> None:
        seconds = min(delta_time, LONGEST_FRAME)
        self.age += seconds
        self._painted = False
        self.update(seconds)

    def on_draw(self) -> None:
        self._with_room_in_atlas(self._draw)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._follow_pointer(x, y)

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.window.pointer = None
        self.spots.hover(None)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        point = self._follow_pointer(x, y)
        spot = self.spots.at(point)
        self._painted = False
        if spot is None:
            self.click_scene(point, button)
        elif button == mouse.RIGHT and self.context == "common":
            self.back()
        elif button == mouse.LEFT and spot.drag:
            self._dragged = spot
            self._drag(point)
        elif button == mouse.LEFT:
            self._activate(spot)

    def on_mouse_drag(
        self, x: int, y: int, dx: int, dy: int, _buttons: int, _modifiers: int
    ) -> None:
        point = self._follow_pointer(x, y)
        self._drag(point)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._dragged = None

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if notches := self.window.wheel_notches(scroll_y):
            self.scroll(notches)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.lay_out()
        self._painted = False
        for intent in intents_of(symbol, self.context):
            if self.handle(intent):
                return

    def lay_out(self) -> None:
        """Bring the hotspots up to date, for input that comes before the next frame."""
        if not self._painted:
            self._with_room_in_atlas(self._paint)

    def describe_click(self, x: int, y: int, button: int) -> Click:
        """Say what a click would do here, so that a double click can be told from two clicks."""
        self.lay_out()
        point = self.window.to_layout(x, y)
        spot = self.spots.at(point)
        target = spot.id if spot else self.enemy_at(point)
        if self.counts_every_click:
            purpose = Purpose.REAL_TIME
        elif spot is None:
            purpose = Purpose.OTHER if target is None else Purpose.FIGHT
        elif spot.intent in FIGHT_INTENTS:
            purpose = Purpose.FIGHT
        else:  # In play, any other button may buy, sell or use up something.
            purpose = Purpose.SPEND if self.is_play else Purpose.OTHER
        return Click((x, y), button, self, target, purpose)

    def _with_room_in_atlas(self, draw: Callable[[], object]) -> None:
        try:
            draw()
        except AtlasFullError:
            self.window.forget_pictures()
            draw()

    def _draw(self) -> None:
        window, run, still = self.window, self.services.games.run, None
        if self.age >= self.scene_moves_for:
            still = (self, window.get_size(), str(self.services.settings), run and run.session.turn)
        if still:
            window.work_until = inf  # No later frame would finish it.
        if not still or still != window.layer.still:
            self.draw_scene()
            window.layer.still = still
        window.compositor.draw(self._paint())

    def _paint(self) -> Canvas:
        active.context = self.context
        self.spots.all.clear()
        self.spots.origin, self.spots.tip = (0, 0), None
        canvas = self.window.begin_interface(self.spots)
        self.paint(canvas)
        self.services.notices.paint(canvas, self.has_room_for_awards, self.has_room_for_saved)
        if self.spots.hovered is not None:  # What was pointed at may have moved or gone.
            self.spots.hover(self.window.pointer)
        self._painted = True
        return canvas

    def _follow_pointer(self, x: float, y: float) -> Point:
        self.lay_out()
        point = self.window.pointer = self.window.to_layout(x, y)
        before = self.spots.hovered
        self.spots.point_at(point)
        if (spot := self.spots.at(point)) and spot.action and spot.id != before:
            self.services.sound.play("ui_hover")
        self.point(point)
        return point

    def _activate(self, spot: Hotspot) -> None:
        if spot.action:
            self.services.sound.play("ui_back" if spot.intent == "back" else "ui_click")
            spot.action()

    def _drag(self, point: Point) -> None:
        if self._dragged and self._dragged.drag:
            x, y, w, h = self._dragged.box
            self._dragged.drag((clamp((point[0] - x) / w, 0, 1), clamp((point[1] - y) / h, 0, 1)))


def screen_shown(window: CanvasWindow) -> Screen:
    assert isinstance(window.current_view, Screen)
    return window.current_view


class Overlay(Screen):
    """A screen in front of another's scene, which stands still and dims."""

    opened_by = ""  # The key of this intent of the screen beneath also closes this one.

    def __init__(self, under: Screen) -> None:
        super().__init__(under.services)
        self.under = under

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        self.under.draw_scene(DIMMED)

    def back(self) -> None:
        self.window.show_view(self.under)

    def meanings_of(self, symbol: int) -> list[str]:
        """An overlay also answers to keys of the screen beneath, such as the one that opened it."""
        return super().meanings_of(symbol) or self.under.meanings_of(symbol)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if self.opened_by in intents_of(symbol, self.under.context):
            self.back()
        else:
            super().on_key_press(symbol, modifiers)
