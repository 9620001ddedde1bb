"""The window as a screen sees it: something to draw on and to point at."""

from math import inf
from time import perf_counter
from typing import Any

import arcade
from PIL import Image

from game.content.wording import say
from game.storage.settings import Settings
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.compositor import Compositor
from game.ui.graphics.fonts import TextSize
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.hotspots import Hotspots
from game.ui.graphics.pixel_layer import PixelLayer
from game.ui.graphics.quads import QuadPainter
from game.ui.platform import garbage_collection
from game.ui.platform.idle_throttle import IdleThrottle
from game.ui.platform.window import DesktopWindow

WAKING_EVENTS = ("on_mouse", "on_key", "on_text", "on_resize", "on_expose", "on_file_drop")
WORK_SECONDS = 0.02
NEW_LETTERS_A_FRAME = 64  # A new screen has hundreds, which would stall a single frame.
TEXT_SHARE = 0.6  # On a page, text takes this share of the growth that the player has asked for.


class CanvasWindow(DesktopWindow):
    """Holds the pixel layer for the scene and the canvas for the interface. It knows no game."""

    def __init__(self, settings: Settings, last_box: Box | None) -> None:
        self._settings = settings
        self.throttle = IdleThrottle(self, lambda: min(self.display_rate, settings.most_frames))
        super().__init__(say("game.title"), last_box)
        self.painter = QuadPainter(self.ctx)
        self.interface = Canvas(self.painter)
        self.layer = PixelLayer(self.painter)
        self.compositor = Compositor(self.painter, self.layer, self.blit)
        self.pointer: Point | None = None
        self.interface_may_grow = False  # Only panels at the window's edges can outgrow the page.
        self.asked_to_quit = False
        self.spreads_work = False  # Without this, each frame is whole, as a photograph must be.
        self.work_until = inf  # Work that can wait for the next frame stops at this `perf_counter`.
        self._wheel = 0.0

    def ask_to_quit(self) -> None:
        """Quit between frames, which is safe in a signal handler and in the middle of a click."""
        self.asked_to_quit = True

    @property
    def layout_scale(self) -> float:
        """The number of pixels in a layout unit."""
        size = self._settings.interface_size / 100
        return self.page_scale * (size if self.interface_may_grow else min(size, 1))

    def to_layout(self, x: float, y: float) -> Point:
        """Convert the coordinates of a mouse event to layout units."""
        per_unit = self.get_framebuffer_size()[0] / self.width / self.layout_scale
        return x * per_unit, (self.height - 1 - y) * per_unit

    def begin_interface(self, spots: Hotspots) -> Canvas:
        growth = 0 if self.interface_may_grow else max(self._settings.interface_size - 100, 0)
        TextSize.percent = 100 + round(growth * TEXT_SHARE)
        self.interface.begin(self.get_framebuffer_size(), self.layout_scale, spots)
        if self.spreads_work:
            self.interface.new_letters_left = NEW_LETTERS_A_FRAME
        return self.interface

    def forget_pictures(self) -> None:
        """Empty the atlas, and the caches of quads that point into it."""
        self.painter.atlas.clear()
        self.interface.cache.clear()
        self.layer.canvas.cache.clear()

    def make_room_for_pictures(self) -> None:
        """Call this when a slow frame would not be seen, or it may come in a fight."""
        if self.painter.atlas.is_nearly_full:
            self.forget_pictures()

    def wheel_notches(self, scroll_y: float) -> int:
        """Gather a touchpad's small movements into whole notches."""
        self._wheel += self.desktop.wheel_turn(scroll_y)
        notches = int(self._wheel)
        self._wheel -= notches
        return notches

    def photograph(self) -> Image.Image:
        """Draw the current view and return its picture."""
        spreads_work, self.spreads_work, self.work_until = self.spreads_work, False, inf
        if self.current_view:
            self.current_view.on_draw()
        self.spreads_work = spreads_work
        return self.read_frame()

    def read_frame(self) -> Image.Image:
        size = self.get_framebuffer_size()
        data = self.ctx.screen.read(viewport=(0, 0, *size), components=4)
        return Image.frombytes("RGBA", size, data, "raw", "RGBA", 0, -1).convert("RGB")

    def dispatch_event(self, *event: Any) -> Any:
        """Input wakes the window even if a screen keeps the event to itself."""
        if event[0].startswith(WAKING_EVENTS):
            self.throttle.wake()
        elif event[0] == "on_update" and self.spreads_work:
            self.work_until = perf_counter() + WORK_SECONDS
        return super().dispatch_event(*event)

    # These are Arcade's events, which the screen has had first.

    def draw(self, dt: float) -> None:
        if self.throttle.wants_frame():
            super().draw(dt)
        if self.interface.lacks_letters:
            self.throttle.wake()

    def show_view(self, new_view: arcade.View) -> None:
        super().show_view(new_view)
        if garbage_collection.is_full_collection_due():  # Nobody sees a slow frame here.
            garbage_collection.collect_all()
        self.throttle.wake()

    def on_activate(self) -> None:
        self.throttle.focused = True
        self.throttle.wake()

    def on_deactivate(self) -> None:
        self.throttle.focused = False

    def on_show(self) -> None:
        self.throttle.visible = True
        self.throttle.wake()

    def on_hide(self) -> None:
        self.throttle.visible = False

    def on_scale(self, scale: float, dpi: int) -> None:
        self.layer.still = None  # It was drawn for another number of pixels.
        self.throttle.wake()

    def on_close(self) -> None:
        self.ask_to_quit()
