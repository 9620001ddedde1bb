"""A window on the desktop: its size, icon and pointer, and what pyglet needs mending in."""

import sys
from typing import Any

import arcade
import pyglet
from PIL import Image

from game.ui.art import sprite_image
from game.ui.geometry import PAGE

SMALLEST = (960, 540)

# Work in real pixels and scale by ourselves: pyglet's own scaling misplaces drags under X11.
# macOS keeps Arcade's default, where sizes and the pointer are both in points.
if sys.platform != "darwin":
    pyglet.options.dpi_scaling = "real"


class DesktopWindow(arcade.Window):
    # Arcade does not pass `file_drops` on to pyglet, whose constructor would set this to False.
    _file_drops = property(lambda self: True, lambda self, value: None)

    def __init__(self, title: str) -> None:
        width, height = _opening_size()
        super().__init__(
            width,
            height,
            title,
            resizable=True,
            antialiasing=False,  # it costs seven times a bare frame with no GPU
            vsync=True,
            fixed_frame_cap=0,
        )
        self._dress()

    @property
    def page_scale(self) -> float:
        """Real pixels to a unit of a page that just fits the window."""
        width, height = self.get_framebuffer_size()
        return max(min(width / PAGE[0], height / PAGE[1]), 0.1)

    def fill_screen(self, wanted: bool) -> None:
        self.set_fullscreen(wanted)
        self.viewport = (0, 0, self.width, self.height)
        # Under X11 that made a new window. A key released meanwhile would seem held for ever.
        getattr(self, "pressed_keys", set()).clear()
        self._dress()

    def set_mouse_position(self, x: int, y: int, **options: Any) -> None:
        """In full screen under X11, pyglet throws the pointer to (0, 0), which reads as a look."""
        if sys.platform != "linux" or (x, y) != (0, 0):
            super().set_mouse_position(x, y, **options)  # Windows and macOS take `absolute`

    def _dress(self) -> None:
        if self.headless:
            return
        if not self.fullscreen:
            self.set_minimum_size(*SMALLEST)
        self.set_icon(*(_for_pyglet("grace", zoom) for zoom in (1, 2, 4)))
        arrow = _for_pyglet("cursor", max(2, round(2 * self.page_scale)))
        self.set_mouse_cursor(pyglet.window.ImageMouseCursor(arrow, 2, arrow.height - 2, True))

    # X11 only. pyglet 2.1 raises on a drag that offers three types or fewer, or no file.

    def _event_drag_enter(self, event: Any) -> None:
        x11: Any = self
        source, flags, *offered = event.xclient.data.l
        if flags & 1:  # there are more than three
            super()._event_drag_enter(event)
            return
        files = x11._xdnd_atoms["text/uri-list"]
        x11._xdnd_source, x11._xdnd_version = source, flags >> 24
        x11._xdnd_format = files if files in offered else None

    def _event_drag_drop(self, event: Any) -> None:
        if getattr(self, "_xdnd_format", None):
            super()._event_drag_drop(event)


def _opening_size() -> tuple[int, int]:
    """The page at the display's scale, as far as the screen has room."""
    if arcade.headless or sys.platform == "darwin":
        return PAGE
    screen = pyglet.display.get_display().get_default_screen()
    scale = min(max(screen.get_scale(), 1), screen.width / PAGE[0], screen.height / PAGE[1])
    return max(round(PAGE[0] * scale), SMALLEST[0]), max(round(PAGE[1] * scale), SMALLEST[1])


def _for_pyglet(name: str, zoom: int) -> pyglet.image.ImageData:
    image = sprite_image(name)
    image = image.resize((image.width * zoom, image.height * zoom), Image.Resampling.NEAREST)
    upside_down = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    return pyglet.image.ImageData(image.width, image.height, "RGBA", upside_down.tobytes())
