"""Floor one, walked in the game's own process with keys and a mouse that come from X."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest

from game.engine.tower.floor import Layout
from game.engine.tower.geometry import cell_of
from game.storage.replay import read_replay
from game.storage.timeline import verify
from tests.shell import ROOT
from tests.shipped import CONTENT
from tests.ui.tower.helpers import dots_toward, next_cell

# The real command line, with a thread that only looks on and answers each line with what it sees.
WATCHED_GAME = """
import json, os, sys, threading
from game.cli.main import main

def look_on():
    while os.read(0, 1):
        try:
            window = sys.modules["arcade"].get_window()
            view, game = window.current_view, window.games.run.session.game
            yaw = view.play.climb_input.yaw if hasattr(view, "play") else None
            seen = {"id": window._window, "view": type(view).__name__, "yaw": yaw,
                    "held": bool(window._applied_mouse_exclusive), "floor": game.state.floor,
                    "at": game.world.hero.at, "phase": game.world.hero.phase}
        except (KeyError, AttributeError, RuntimeError):
            seen = None
        os.write(1, (json.dumps(seen) + chr(10)).encode())

threading.Thread(target=look_on, daemon=True).start()
sys.exit(main(["play", "--mode", "tower", "--seed", "1"]))
"""


class Desk:
    def __init__(self, display):
        self.env = os.environ | {"DISPLAY": display}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.game = subprocess.Popen(
            [sys.executable, "-c", WATCHED_GAME], cwd=ROOT, env=self.env, **pipes
        )

    def do(self, *command):
        subprocess.run(["xdotool", *map(str, command)], env=self.env, check=True)

    def until(self, done):
        deadline, seen = time.monotonic() + 60, None
        while time.monotonic() < deadline:
            print(file=self.game.stdin, flush=True)
            if (seen := json.loads(self.game.stdout.readline())) and done(seen):
                return seen
            time.sleep(0.02)
        raise AssertionError(f"it never happened; last seen: {seen}")

    def face(self, seen, cell):
        if dots := max(-300, min(dots_toward(seen["at"], seen["yaw"], cell), 300)):
            self.do("mousemove_relative", "--", dots, 0)
            # pyglet drops a movement that ends on the middle of the window; the next corrects it.
            patience = time.monotonic() + 0.5
            self.until(lambda now: now["yaw"] != seen["yaw"] or time.monotonic() > patience)


@pytest.fixture
def desk(display):
    if not (display and shutil.which("xdotool")):
        pytest.skip("it needs Xvfb and xdotool")
    desk = Desk(display)
    yield desk
    desk.game.kill()
    desk.game.communicate()


def test_floor_one_is_walked_with_real_keys_and_a_real_mouse(desk, home):
    desk.do("windowfocus", "--sync", desk.until(bool)["id"])
    desk.until(lambda seen: seen["held"])
    for nudge in (3, 3):  # X reports the first movement after a capture as none
        desk.do("mousemove_relative", nudge, 0)
    desk.do("click", 2, "mousedown", 3)  # a first click so soon is taken for the one that focused
    desk.until(lambda seen: seen["phase"] == "block")
    desk.do("mouseup", 3, "keydown", "w")
    layout = Layout(CONTENT.floors[0])
    while (seen := desk.until(bool))["floor"] == 1:
        assert seen["view"] == "ClimbView"
        desk.face(seen, next_cell(layout, cell_of(seen["at"])))
        time.sleep(0.05)
    desk.do("keyup", "w", "key", "Escape")
    desk.until(lambda seen: seen["view"] == "PauseView" and not seen["held"])

    desk.game.terminate()
    assert desk.game.wait(60) == 0
    (save,) = home.rglob("*.lgsave")
    assert verify(read_replay(save))[0].game.state.floor == 2
