"""A stand-in for a gamepad. Only the device is made up: pyglet's own Controller reads it."""

import pyglet
import pytest

if pyglet.options.headless:
    pytest.skip("pyglet has no pads without a display", allow_module_level=True)

from pyglet.input import base
from pyglet.input.controller import Relation

BUTTONS = {
    **{name.upper(): name for name in ("a", "b", "x", "y", "back", "start")},
    **{"LB": "leftshoulder", "RB": "rightshoulder", "LS": "leftstick", "RS": "rightstick"},
    **{way.upper(): f"dp{way}" for way in ("up", "down", "left", "right")},
}
TRIGGERS = {"LT": "lefttrigger", "RT": "righttrigger"}
STICKS = ("leftx", "lefty", "rightx", "righty")


class Device(base.Device):
    def __init__(self):
        super().__init__(None, "Made-up pad")
        self.buttons = {name: base.Button(name) for name in BUTTONS.values()}
        self.axes = {name: base.AbsoluteAxis(name, -1000, 1000) for name in STICKS}
        self.axes |= {name: base.AbsoluteAxis(name, 0, 255) for name in TRIGGERS.values()}

    def get_controls(self):
        return [*self.buttons.values(), *self.axes.values()]


class Sockets(base.ControllerManager):
    def __init__(self):
        self.plugged = []

    def get_controllers(self):
        return self.plugged


class Gamepad:
    def __init__(self, player, sockets):
        self.player, self.sockets = player, sockets
        self.device = Device()
        mapping = {"name": self.device.name}
        for kind, names in (("button", self.device.buttons), ("axis", self.device.axes)):
            mapping |= {name: Relation(kind, index) for index, name in enumerate(names)}
        self.controller = base.Controller(self.device, mapping)

    def plug_in(self):
        self.sockets.plugged.append(self.controller)
        self.sockets.dispatch_event("on_connect", self.controller)

    def pull_out(self):
        self.sockets.plugged.remove(self.controller)
        self.sockets.dispatch_event("on_disconnect", self.controller)
        self.player.window.dispatch_events()

    def hold(self, name, down=True):
        if name in TRIGGERS:
            self.device.axes[TRIGGERS[name]].value = 255 * down
        else:
            self.device.buttons[BUTTONS[name]].value = down
        self.player.window.dispatch_events()

    def press(self, *chords):
        """Press each button. Some may be held together, as in "LT+A"."""
        for chord in chords:
            for name in chord.split("+"):
                self.hold(name)
            for name in reversed(chord.split("+")):
                self.hold(name, False)

    def tilt(self, stick, right, up):
        self.device.axes[f"{stick}x"].value = round(right * 1000)
        self.device.axes[f"{stick}y"].value = round(-up * 1000)
        self.player.window.dispatch_events()


def find_pads_again(player, monkeypatch, manager):
    monkeypatch.setattr("pyglet.input.ControllerManager", manager)
    player.window.input.pads.has_searched = False
    player.send("on_activate")
    player.wait(1.1)


def plugged_in(player, monkeypatch):
    sockets = Sockets()
    find_pads_again(player, monkeypatch, lambda: sockets)
    pad = Gamepad(player, sockets)
    pad.plug_in()
    yield pad
    if sockets.plugged:
        pad.pull_out()
