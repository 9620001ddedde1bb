"""The window runs at the display's rate, and slows down when there is nothing to answer."""

from types import SimpleNamespace

import pytest

from game.engine.overworld.commands import Wait
from game.ui.platform.monitors import Monitor, rate_of


@pytest.fixture
def rate_after(player, monkeypatch):
    """Give a function that lets some seconds pass, and returns the frames a second."""
    from game.ui.platform import idle_throttle

    now, window = [idle_throttle.time.monotonic()], player.window
    monkeypatch.setattr(idle_throttle, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(window, "_monitors", [])
    monkeypatch.setattr(window, "display_rate", 144)
    monkeypatch.setattr(window.throttle, "focused", True)

    def after(seconds):
        now[0] += seconds
        window.on_update(0)
        return window.throttle.rate

    return after


def test_it_follows_the_display_up_to_the_setting(player, rate_after):
    player.point((10, 10))
    assert rate_after(0) == 144
    player.window.change_setting("most_frames", 90)
    assert rate_after(0) == 90


def test_it_rests_until_there_is_input_or_a_turn(player, rate_after):
    player.start()
    assert (rate_after(1), rate_after(4)) == (144, 10)
    player.window.dispatch_event("on_mouse_scroll", 0, 0, 0, 0)
    player.window.dispatch_events()
    assert (rate_after(0), rate_after(4)) == (144, 10)
    player.window.games.run.send(Wait())
    assert rate_after(0) == 144


def test_the_tower_never_rests(player, rate_after):
    player.start("tower")
    assert rate_after(9) == 144


@pytest.mark.parametrize(("told", "rate"), [(119.9, 119.9), (0, 60), (None, 60)])
def test_a_monitor_that_tells_no_rate_has_the_usual_one(told, rate):
    screen = SimpleNamespace(get_mode=lambda: SimpleNamespace(rate=told))
    assert rate_of(Monitor(None, None, screen=screen)) == rate
