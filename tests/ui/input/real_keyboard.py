"""Real key events, layouts and changes of focus, from the tests' X server."""

import os
import subprocess
import time

from pyglet.libs.x11 import xlib

# These are X11's codes for the places of some keys on a US keyboard.
CODES = {
    **{"1": 10, "2": 11, "4": 13, "6": 15, "Q": 24, "W": 25, "Y": 29, "A": 38, "S": 39, "D": 40},
    **{";": 47, "Z": 52, "M": 58, "/": 61, "ctrl": 37, "shift": 50},
    **{"num lock": 77, "num -": 82, "num 6": 85},
}


class Keyboard:
    def __init__(self, player, display):
        self.player, self.env = player, os.environ | {"DISPLAY": display}
        self._down = set()
        self._run("xdotool", "windowfocus", player.window._window, "key", "Shift_L")
        player.wait(0.1)

    def close(self):
        for place in self._down:
            self._run("xdotool", "keyup", CODES[place])
        self.change_to("us")

    def change_to(self, layout):
        self._run("setxkbmap", *layout.split())
        self.player.wait(2.1)

    def tap(self, place):
        self.hold(place)
        self.release(place)

    def hold(self, place):
        self._down.add(place)
        self._run_until("on_key_press", "keydown", CODES[place])

    def release(self, place):
        self._down.discard(place)
        self._run_until("on_key_release", "keyup", CODES[place])

    def release_in_another_window(self, place):
        window = self.player.window
        other = xlib.XCreateSimpleWindow(window._x_display, window._get_root(), 0, 0, 1, 1, 0, 0, 0)
        xlib.XMapWindow(window._x_display, other)
        xlib.XSync(window._x_display, False)
        self._run_until("on_deactivate", "windowfocus", other)
        self._run("xdotool", "keyup", CODES[place])
        self._run_until("on_activate", "windowfocus", window._window)
        xlib.XDestroyWindow(window._x_display, other)

    def _run_until(self, event, *command):
        """Run xdotool, and wait until pyglet has sent the event."""
        window, heard = self.player.window, []
        window.dispatch_events()
        window.push_handlers(**{event: (hear := lambda *details: heard.append(details))})
        self._run("xdotool", *command)
        deadline = time.monotonic() + 10
        while not heard and time.monotonic() < deadline:
            time.sleep(0.01)
            window.dispatch_events()
        window.remove_handler(event, hear)
        assert heard, f"{event} never reached the window"

    def _run(self, *command):
        subprocess.run([str(part) for part in command], env=self.env, check=True)
