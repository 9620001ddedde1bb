"""However the system ends the program, the game is saved first."""

import os
import signal
import subprocess
import sys
from unittest.mock import Mock, patch

import pytest

from game.storage.saves import read_save
from game.storage.settings import read_settings

# This takes three turns, which are too few for an autosave, and prints the turn.
GAME = """
import signal
from game.content.content import Content
from game.content.new_game import Choices
from game.ui import app
from game.ui.play.run import new_run
import pyglet

def take_turns(seconds):
    (window,) = pyglet.app.windows
    for _ in range(3):
        window.dispatch_event("on_key_press", pyglet.window.key._4, 0)
        window.dispatch_event("on_key_release", pyglet.window.key._4, 0)
    print(window.games.run.session.turn, flush=True)

signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may be run under nohup
pyglet.clock.schedule_once(take_turns, 0)
content = Content()
app.play(content, new_run(Choices("classic", seed="1"), content), None)
"""


def saved_turn(home):
    (save,) = home.glob("saves/*.lgsave")
    return read_save(save).session.turn


@pytest.fixture
def turn(player):
    """A game that has gone on since it was last saved."""
    player.start()
    player.press("4", "4")
    return player.session.turn


@pytest.fixture
def windows(player, windows):
    windows.ask_to_quit = Mock()
    windows.desktop.watch_for_quit(player.window.save_everything, windows.ask_to_quit)
    return windows


@pytest.fixture
def mac(player, mac):
    mac.desktop.watch_for_quit(player.window.save_everything, Mock())
    return mac


def full_disk():
    return patch("os.fsync", side_effect=OSError(28, "No space left on device"))


def test_command_q_saves_the_game_and_the_settings(player, turn, mac, home):
    player.window.change_setting("music_volume", 5)
    mac.press_command_q()
    assert mac.ended
    assert saved_turn(home) == turn == 2
    assert read_settings()[0].music_volume == 5


def test_command_q_does_not_end_a_game_that_cannot_be_saved(player, turn, mac):
    with full_disk():
        mac.press_command_q()
        player.wait(0.05)
    assert not mac.ended
    assert player.screen == "SaveFailed"
    assert player.session.turn == turn


def test_a_shutdown_of_windows_saves_when_it_asks_and_again_when_it_ends(
    player, turn, windows, home
):
    assert windows.send("WM_QUERYENDSESSION")
    assert saved_turn(home) == turn
    player.press("4")
    windows.send("WM_ENDSESSION", True)
    assert saved_turn(home) == turn + 1
    assert windows.ask_to_quit.called


def test_play_goes_on_when_a_shutdown_is_cancelled(player, turn, windows):
    windows.send("WM_QUERYENDSESSION")
    windows.send("WM_ENDSESSION", False)
    player.press("4")
    assert player.session.turn == turn + 1
    assert not windows.ask_to_quit.called


def test_a_shutdown_is_refused_while_the_game_cannot_be_saved(player, turn, windows):
    with full_disk():
        assert not windows.send("WM_QUERYENDSESSION")
        player.wait(0.05)
    assert player.screen == "SaveFailed"


def test_the_game_hears_of_a_shutdown_before_the_process_that_unpacked_it(windows):
    usual_level = 0x280
    assert windows.system._kernel32.SetProcessShutdownParameters.call_args.args[0] > usual_level


@pytest.mark.parametrize(("event", "quits"), [(2, True), (0, False)], ids=["closed", "ctrl+c"])
def test_closing_the_console_on_windows_leaves_time_to_quit(windows, event, quits):
    handler = windows.system._kernel32.SetConsoleCtrlHandler.call_args.args[0]
    with patch("time.sleep") as sleep:
        assert not handler(event)  # Python's own handler must still get Ctrl+C.
    assert windows.ask_to_quit.called == sleep.called == quits


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["the terminal is closed", "the X server stops"])
def test_logging_out_of_linux_saves_the_game(display, home, ending):
    if not display:
        pytest.skip("it needs Xvfb")
    piped = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], **piped) as server:
        try:
            environment = {**os.environ, "DISPLAY": f":{server.stdout.readline().strip()}"}
            game = subprocess.Popen([sys.executable, "-c", GAME], env=environment, **piped)
            turn = int(game.stdout.readline())
            if ending == "the terminal is closed":
                game.send_signal(signal.SIGHUP)
            else:
                server.terminate()
            game.communicate(timeout=60)
        finally:
            server.terminate()
    assert saved_turn(home) == turn == 3
