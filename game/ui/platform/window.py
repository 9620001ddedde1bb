"""A window on the desktop, with its size, place, icon and pointer, and the mends that it needs."""

import sys
from typing import Any

import pyglet
from arcade.gl import Framebuffer
from PIL import Image
from pyglet import gl

from game.ui.graphics.geometry import PAGE, Box
from game.ui.graphics.sprites import sprite_image
from game.ui.platform.desktop import Desktop
from game.ui.platform.errors import GuardedWindow
from game.ui.platform.monitors import (
    SMALLEST,
    USUAL_RATE,
    Monitor,
    first_box,
    monitor_of,
    rate_of,
    restored_box,
)

# The game works in real pixels, because pyglet's own scaling misplaces drags under X11.
# macOS keeps Arcade's default, where sizes and the pointer are both in points.
if sys.platform != "darwin":
    pyglet.options.dpi_scaling = "real"


class DesktopWindow(GuardedWindow):
    """A window that opens where it can be seen whole, and knows where it was last."""

    # Arcade does not pass `file_drops` on to pyglet, whose constructor would set this to False.
    _file_drops = property(lambda self: True, lambda self, value: None)

    def __init__(self, title: str, last_box: Box | None = None) -> None:
        self.box: Box | None = None  # The window is here, or was here before it filled the screen.
        self._destination: Box | None = None
        self.display_rate: float = USUAL_RATE  # Its monitor shows this many frames a second.
        self._monitors: list[tuple[Monitor, float]] = []
        super().__init__(
            *PAGE,
            title,
            resizable=True,
            antialiasing=False,  # With no GPU, it costs seven times as much as a bare frame.
            visible=False,
            vsync=True,
            fixed_frame_cap=0,
        )
        self.desktop = desktop_of(self)
        if not self.headless:
            self._open(last_box)

    def _open(self, last_box: Box | None) -> None:
        monitors = self._find_monitors()
        box = restored_box(last_box, monitors) if last_box else first_box(monitors[0])
        self.set_minimum_size(*SMALLEST)
        if last_box is None and self.desktop.places_new_windows:
            self.set_size(int(box.w), int(box.h))
        else:
            self.desktop.place(box)
        self.set_visible(True)
        self.activate()
        self._set_icon_and_pointer()
        self._remember_box()

    def _find_monitors(self) -> list[Monitor]:
        """Asking the system is slow, so their rates are kept for when the window is dragged."""
        monitors = self.desktop.monitors()
        self._monitors = [(monitor, rate_of(monitor)) for monitor in monitors]
        return monitors

    @property
    def page_scale(self) -> float:
        """The number of pixels in a unit of a page that just fits the window."""
        width, height = self.get_framebuffer_size()
        return max(min(width / PAGE[0], height / PAGE[1]), 0.1)

    def fill_screen(self, wanted: bool) -> None:
        """Fill the monitor that the window is on, or go back to where it was."""
        if self.box is None or wanted == self.fullscreen:
            return
        monitors = self._find_monitors()
        monitor = monitor_of(self.box, monitors)
        box = self._destination = monitor.bounds if wanted else restored_box(self.box, monitors)
        self.set_fullscreen(wanted, monitor.screen)
        self.desktop.place(box)
        # Under X11 that made a new window. A key released meanwhile would seem held for ever.
        getattr(self, "pressed_keys", set()).clear()
        self._set_icon_and_pointer()

    def blit(self, frame: Framebuffer) -> bool:
        """Copy a frame, top row first, to the window. Return False if it must be drawn instead."""
        screen, (width, height) = self.ctx.screen, frame.size
        # Arcade clips to the viewport, and renews that only on a resize. A window that is moved
        # to a Retina display gets more pixels with no resize.
        screen.viewport = 0, 0, self.width, self.height
        if getattr(self.config, "samples", 0):  # A window that antialiases may refuse a blit.
            return False
        # Arcade's own `copy_framebuffer` cannot turn a picture over, so this calls OpenGL.
        screen.use()
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, frame.glo)  # type: ignore[attr-defined]
        gl.glBlitFramebuffer(
            0, 0, width, height, 0, height, width, 0, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST
        )
        screen.use(force=True)
        return True

    def on_move(self, x: int, y: int) -> None:
        self._remember_box()

    def on_resize(self, width: int, height: int) -> None:
        self._remember_box()

    def _remember_box(self) -> None:
        """Keep up with each change, because at the end the window may be minimized or gone."""
        if not (self.headless or self.fullscreen or self.closed):
            self.box = box = self.desktop.window_box() or self.box
            if box and self._monitors:
                _, self.display_rate = max(self._monitors, key=lambda m: m[0].bounds.overlap(box))

    def set_mouse_position(self, x: int, y: int, **options: Any) -> None:
        """In full screen under X11, pyglet throws the pointer to (0, 0), which reads as a look."""
        if sys.platform != "linux" or (x, y) != (0, 0):
            super().set_mouse_position(x, y, **options)  # Windows and macOS take `absolute`.

    def _set_icon_and_pointer(self) -> None:
        self.set_icon(*(_pyglet_image("grace", zoom) for zoom in (1, 2, 4)))
        arrow = _pyglet_image("cursor", max(2, round(2 * self.page_scale)))
        self.set_mouse_cursor(pyglet.window.ImageMouseCursor(arrow, 2, arrow.height - 2, True))

    def _map(self) -> None:
        """Place a new X11 window just before it appears, when its monitor is chosen."""
        if self._destination:
            self.desktop.place(self._destination)
        self._destination = None
        super()._map()

    # Under X11, pyglet 2.1 raises an error on a drag that offers fewer than four types, or no file.

    def _event_drag_enter(self, event: Any) -> None:
        x11: Any = self
        source, flags, *offered = event.xclient.data.l
        if flags & 1:  # The drag offers more than three types.
            super()._event_drag_enter(event)
            return
        files = x11._xdnd_atoms["text/uri-list"]
        x11._xdnd_source, x11._xdnd_version = source, flags >> 24
        x11._xdnd_format = files if files in offered else None

    def _event_drag_drop(self, event: Any) -> None:
        if getattr(self, "_xdnd_format", None):
            super()._event_drag_drop(event)


def desktop_of(window: Any) -> Desktop:
    """Import only this system's module, because each one loads its system's libraries."""
    if pyglet.options.headless:
        return Desktop(window)
    if pyglet.compat_platform == "win32":
        from game.ui.platform.windows import WindowsDesktop

        return WindowsDesktop(window)
    if pyglet.compat_platform == "darwin":
        from game.ui.platform.macos import MacDesktop

        return MacDesktop(window)
    from game.ui.platform.x11 import X11Desktop

    return X11Desktop(window)


def _pyglet_image(name: str, zoom: int) -> pyglet.image.ImageData:
    image = sprite_image(name)
    image = image.resize((image.width * zoom, image.height * zoom), Image.Resampling.NEAREST)
    upside_down = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    return pyglet.image.ImageData(image.width, image.height, "RGBA", upside_down.tobytes())
