"""Opens one real window for all tests, on a private X display or else unseen, through EGL."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from unittest.mock import patch

import pytest

import game.ui  # noqa: F401  (it sets pyglet's options)
from tests.shipped import CONTENT

if sys.platform == "linux" and not (shutil.which("Xvfb") or os.environ.get("DISPLAY")):
    # Arcade reads this once, on import. The programs that tests start must not inherit it.
    with patch.dict(os.environ, ARCADE_HEADLESS="1"), suppress(ImportError):
        import arcade  # noqa: F401


@pytest.fixture(scope="session")
def display():
    """Give the name of a private X display, or None where there is no Xvfb to make one."""
    if sys.platform != "linux" or not shutil.which("Xvfb"):
        yield None
        return
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    yield f":{server.stdout.readline().strip()}"
    server.terminate()
    server.wait()


@pytest.fixture(scope="session")
def shared_window(display):
    if display:
        os.environ["DISPLAY"] = display
    from game.ui.platform.startup import why_no_window

    try:
        from game.ui.window import GameWindow

        window = GameWindow(CONTENT)
    except Exception as error:
        if why_no_window(error) is None or (display and os.environ.get("CI")):
            raise
        pytest.skip(f"no window can be opened here: {error}")
    window.set_vsync(False)
    yield window
    window.close()


@pytest.fixture
def player(shared_window, home):
    from tests.ui.driver import Player

    player = Player(shared_window)
    yield player
    player.leave()


@pytest.fixture
def keyboard(player, display):
    if not (display and shutil.which("setxkbmap") and shutil.which("xdotool")):
        pytest.skip("this needs Xvfb, setxkbmap and xdotool")
    from tests.ui.input.real_keyboard import Keyboard

    keyboard = Keyboard(player, display)
    yield keyboard
    keyboard.close()


@pytest.fixture
def pad(player, monkeypatch):
    from tests.ui.input.gamepad import plugged_in

    yield from plugged_in(player, monkeypatch)


@pytest.fixture(autouse=True)
def every_sprite_exists():
    """A stand-in keeps the game running, and must not hide a misspelt name from the tests."""
    from game.ui.graphics.sprites import missing_sprites

    yield
    missing, missing_sprites.names = missing_sprites.names, []
    assert not missing
