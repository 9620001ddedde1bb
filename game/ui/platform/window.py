"""A window on the desktop: its size, place, icon and pointer, and what pyglet needs mending in."""

import sys
from typing import Any

import pyglet
from PIL import Image

from game.ui.graphics.geometry import PAGE, Box
from game.ui.graphics.sprites import sprite_image
from game.ui.platform.desktop import desktop_of
from game.ui.platform.errors import GuardedWindow
from game.ui.platform.monitors import SMALLEST, first_box, monitor_of, restored_box

# Work in real pixels and scale by ourselves: pyglet's own scaling misplaces drags under X11.
# macOS keeps Arcade's default, where sizes and the pointer are both in points.
if sys.platform != "darwin":
    pyglet.options.dpi_scaling = "real"


class DesktopWindow(GuardedWindow):
    """A window that opens where it can be seen whole, and knows where it was last."""

    # Arcade does not pass `file_drops` on to pyglet, whose constructor would set this to False.
    _file_drops = property(lambda self: True, lambda self, value: None)

    def __init__(self, title: str, last_box: Box | None = None) -> None:
        self.box: Box | None = None  # where it is, or was before it filled the screen
        self._destination: Box | None = None
        super().__init__(
            *PAGE,
            title,
            resizable=True,
            antialiasing=False,  # it costs seven times a bare frame with no GPU
            visible=False,
            vsync=True,
            fixed_frame_cap=0,
        )
        self.desktop = desktop_of(self)
        if not self.headless:
            self._open(last_box)

    def _open(self, last_box: Box | None) -> None:
        monitors = self.desktop.monitors()
        box = restored_box(last_box, monitors) if last_box else first_box(monitors[0])
        self.set_minimum_size(*SMALLEST)
        if last_box is None and self.desktop.places_new_windows:
            self.set_size(int(box.w), int(box.h))
        else:
            self.desktop.place(box)
        self.set_visible(True)
        self.activate()
        self._dress()
        self._note_box()

    @property
    def page_scale(self) -> float:
        """Real pixels to a unit of a page that just fits the window."""
        width, height = self.get_framebuffer_size()
        return max(min(width / PAGE[0], height / PAGE[1]), 0.1)

    def fill_screen(self, wanted: bool) -> None:
        """Fill the monitor that the window is on, or go back to where it was."""
        if self.box is None or wanted == self.fullscreen:
            return
        monitors = self.desktop.monitors()
        monitor = monitor_of(self.box, monitors)
        box = self._destination = monitor.bounds if wanted else restored_box(self.box, monitors)
        self.set_fullscreen(wanted, monitor.screen)
        self.desktop.place(box)
        # Under X11 that made a new window. A key released meanwhile would seem held for ever.
        getattr(self, "pressed_keys", set()).clear()
        self._dress()

    def on_move(self, x: int, y: int) -> None:
        self._note_box()

    def on_resize(self, width: int, height: int) -> None:
        self._note_box()

    def _note_box(self) -> None:
        """It is noted as it changes, because at the end the window may be minimized or gone."""
        if not (self.headless or self.fullscreen or self.closed):
            self.box = self.desktop.window_box() or self.box

    def set_mouse_position(self, x: int, y: int, **options: Any) -> None:
        """In full screen under X11, pyglet throws the pointer to (0, 0), which reads as a look."""
        if sys.platform != "linux" or (x, y) != (0, 0):
            super().set_mouse_position(x, y, **options)  # Windows and macOS take `absolute`

    def _dress(self) -> None:
        self.set_icon(*(_for_pyglet("grace", zoom) for zoom in (1, 2, 4)))
        arrow = _for_pyglet("cursor", max(2, round(2 * self.page_scale)))
        self.set_mouse_cursor(pyglet.window.ImageMouseCursor(arrow, 2, arrow.height - 2, True))

    def _map(self) -> None:
        """X11 only. A window manager chooses the monitor at the moment that a window appears."""
        if self._destination:
            self.desktop.place(self._destination)
        self._destination = None
        super()._map()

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


def _for_pyglet(name: str, zoom: int) -> pyglet.image.ImageData:
    image = sprite_image(name)
    image = image.resize((image.width * zoom, image.height * zoom), Image.Resampling.NEAREST)
    upside_down = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    return pyglet.image.ImageData(image.width, image.height, "RGBA", upside_down.tobytes())
