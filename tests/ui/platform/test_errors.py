"""An error reaches the crash screen on every system, even from inside a callback from C."""

import ctypes
import sys
from itertools import count

import pytest


@pytest.fixture
def run(player, monkeypatch):
    """Run the game with a function in place of the event loop, and return the exit status."""
    from game.ui.app import keep_running

    def run(loop):
        monkeypatch.setattr(player.window, "run", loop)
        return keep_running(player.window, lambda window: None)

    player.start()
    player.press("D")
    monkeypatch.setattr(
        player.window, "_enable_event_queue", False
    )  # This is how it is in the loop.
    return run


def fail(*_):
    raise RuntimeError("a bug")


def reports(home):
    return [path.read_text() for path in home.glob("reports/*.txt")]


def test_an_error_in_input_on_windows_stops_play_and_rescues_the_game(
    player, windows, run, home, monkeypatch
):
    session = player.session
    turn = session.turn
    monkeypatch.setattr(player.view, "scroll", fail)

    def loop():
        windows.send("WM_MOUSEWHEEL", 120 << 16)
        player.press("4")
        assert session.turn == turn
        player.window._dispatch_frame(1 / 60)
        assert player.screen == "Crash"

    assert run(loop) == 1
    (report,) = reports(home)
    assert "a bug" in report
    player.click("Title screen")
    player.click("Continue")
    assert player.session.turn == turn


@pytest.mark.parametrize("method", ["update", "draw_scene"])
def test_frames_go_on_after_an_error_on_apple_silicon(player, mac, run, home, monkeypatch, method):
    from pyglet.clock import Clock

    clock = Clock(count().__next__)
    clock.schedule_interval(player.window._dispatch_frame, 1 / 60)
    monkeypatch.setattr(player.view, method, fail)

    def loop():
        for _ in range(4):
            mac.fire_timer(clock)

    assert run(loop) == 1
    assert player.screen == "Crash"
    assert player.view.age > 0.2
    assert len(reports(home)) == 1


def test_an_error_that_never_reached_the_game_is_only_printed(player, run, home, monkeypatch):
    printed = []
    monkeypatch.setattr(sys, "unraisablehook", printed.append)

    def loop():
        ctypes.CFUNCTYPE(None)(fail)()
        player.window._dispatch_frame(1 / 60)

    assert run(loop) == 0
    assert len(printed) == 1
    assert not reports(home)


def test_a_quit_just_after_an_error_rescues_the_game_first(player, windows, run, home, monkeypatch):
    windows.desktop.watch_for_quit(player.window.save_everything, player.window.ask_to_quit)
    monkeypatch.setattr(player.view, "scroll", fail)

    def loop():
        windows.send("WM_MOUSEWHEEL", 120 << 16)
        assert windows.send("WM_QUERYENDSESSION")
        assert player.screen == "Crash"

    assert run(loop) == 1
    (report,) = reports(home)
    assert "a bug" in report
