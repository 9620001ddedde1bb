"""Floor one, walked in the game's own process with keys and a mouse that come from X."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from game.engine.tower.floor import Layout
from game.engine.tower.geometry import cell_of
from game.storage.replay import read_replay
from game.storage.timeline import verify
from tests.shell import ROOT
from tests.shipped import CONTENT
from tests.ui.tower.helpers import dots_toward, next_cell

# This is the real command line, but each update first reports what it sees, and then waits for a
# line from the test. The ceiling therefore cannot catch a hero whom a busy machine steers slowly.
STEPPED_GAME = """
import json, os, sys
from game.cli.main import main
from game.ui.screen import Screen

update = Screen.on_update

def report_and_update(view, seconds):
    window, game = view.window, view.services.games.run.session.game
    yaw = view.play.climb_input.yaw if hasattr(view, "play") else None
    seen = {"id": window._window, "view": type(view).__name__, "yaw": yaw,
            "held": bool(window._applied_mouse_exclusive), "floor": game.state.floor,
            "at": game.world.hero.at, "phase": game.world.hero.phase}
    print(json.dumps(seen), flush=True)
    os.read(0, 1)
    update(view, 0.05)

Screen.on_update = report_and_update
sys.exit(main(["play", "--mode", "tower", "--seed", "1"]))
"""
MOST_FRAMES = 600


class Desktop:
    def __init__(self, display):
        self.env = os.environ | {"DISPLAY": display}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.game = subprocess.Popen(
            [sys.executable, "-c", STEPPED_GAME], cwd=ROOT, env=self.env, **pipes
        )

    def xdotool(self, *command):
        subprocess.run(["xdotool", *map(str, command)], env=self.env, check=True)

    def read_report(self):
        return json.loads(self.game.stdout.readline())

    def frames(self):
        """Run one frame at a time, and yield the report that follows each."""
        for _ in range(MOST_FRAMES):
            print(file=self.game.stdin, flush=True)
            yield (seen := self.read_report())
        raise AssertionError(f"it never happened; last seen: {seen}")

    def until(self, done):
        return next(filter(done, self.frames()))


@pytest.fixture
def desktop(display, home):
    if not (display and shutil.which("xdotool")):
        pytest.skip("it needs Xvfb and xdotool")
    desktop = Desktop(display)
    with desktop.game:
        yield desktop
        desktop.game.kill()


@pytest.mark.slow
def test_floor_one_is_walked_with_real_keys_and_a_real_mouse(desktop, home):
    desktop.xdotool("windowfocus", "--sync", desktop.read_report()["id"])
    desktop.until(lambda seen: seen["held"])
    # The first click after the focus is ignored, so the middle button is clicked first.
    desktop.xdotool("click", 2, "mousedown", 3)
    desktop.until(lambda seen: seen["phase"] == "block")
    desktop.xdotool("mouseup", 3, "keydown", "w")
    layout = Layout(CONTENT.floors[0])
    for seen in desktop.frames():
        if seen["floor"] == 2:
            break
        assert seen["view"] == "ClimbView"
        # pyglet drops some movements, such as the first after a capture. The next corrects that.
        if dots := dots_toward(seen["at"], seen["yaw"], next_cell(layout, cell_of(seen["at"]))):
            desktop.xdotool("mousemove_relative", "--", max(-300, min(dots, 300)), 0)
    desktop.xdotool("keyup", "w", "key", "Escape")
    desktop.until(lambda seen: seen["view"] == "PauseView" and not seen["held"])

    desktop.game.terminate()
    desktop.game.communicate(timeout=60)  # This closes its input, so it no longer waits.
    assert desktop.game.returncode == 0
    (save,) = home.rglob("*.lgsave")
    assert verify(read_replay(save))[0].game.state.floor == 2
