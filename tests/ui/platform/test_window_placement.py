"""The window opens where it was left, whole and clear of the taskbar, on the monitors there are."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.storage.settings import Placement, read_placement, write_placement
from game.ui.graphics.geometry import Box
from game.ui.platform.monitors import SMALLEST, Monitor, first_box, restored_box
from tools.release.desktop import SCREEN, private_desktop, wait_for

PRIMARY = Monitor(Box(0, 0, 1920, 1080), Box(0, 0, 1920, 1032), 32)
LEFT = Monitor(Box(-2560, -200, 2560, 1440), Box(-2560, -200, 2560, 1392), 32)


def is_inside(box, room):
    return room.overlap(box) == box.w * box.h


def test_at_150_per_cent_on_windows_the_window_is_clear_of_the_taskbar(windows):
    from tests.ui.platform.other_systems import screen

    info = SimpleNamespace(rcWork=SimpleNamespace(left=0, top=0, right=1920, bottom=1008))
    laptop = screen(0, 0, 1920, 1080, get_scale=lambda: 1.5, _get_monitor_info=lambda: info)
    monitor = windows.desktop.describe(laptop)
    assert first_box(monitor) == (107, 48, 1707, 960)


def test_a_minimized_window_on_windows_has_no_place(windows):
    windows.set_on_window(get_location=lambda: (-32000, -32000))
    assert windows.desktop.window_box() is None


def test_on_macos_places_are_measured_from_the_top_of_the_primary_monitor(mac):
    from tests.ui.platform.other_systems import screen

    native = mac.nswindow
    native.frameRectForContentRect_ = lambda rect: rect
    free = Mock(visibleFrame=lambda: mac.rect(1440, -470, 2560, 1345))
    second = screen(1440, 0, 2560, 1440, get_nsscreen=lambda: free)
    assert mac.desktop.describe(second).work_area == (1440, 25, 2560, 1345)

    mac.desktop.place(Box(1500, 300, 1280, 720))
    placed = native.setFrame_display_.call_args.args[0]
    assert placed == mac.rect(1500, -120, 1280, 720)
    native.contentRectForFrameRect_.return_value = placed
    assert mac.desktop.window_box() == (1500, 300, 1280, 720)


@pytest.mark.parametrize(
    ("box", "monitors", "restored"),
    [
        (Box(-2000, 0, 1500, 900), [PRIMARY, LEFT], Box(-2000, 0, 1500, 900)),
        (Box(-500, 100, 1000, 600), [PRIMARY, LEFT], Box(-500, 100, 1000, 600)),
        (Box(-2000, 0, 1500, 900), [PRIMARY], Box(210, 82, 1500, 900)),
        (Box(-2560, -170, 2560, 1360), [PRIMARY], Box(0, 32, 1920, 1000)),
        (Box(1500, 800, 1000, 600), [PRIMARY], Box(920, 432, 1000, 600)),
    ],
    ids=["second monitor", "across two", "monitor gone", "larger monitor gone", "off the edge"],
)
def test_the_window_comes_back_as_near_as_the_monitors_allow(box, monitors, restored):
    assert restored_box(box, monitors) == restored


@given(st.builds(Box, *[st.integers(-32768, 32767)] * 2, *[st.integers(1, 32767)] * 2))
def test_any_stored_place_gives_a_window_that_is_whole_and_then_stays_there(box):
    restored = restored_box(box, [PRIMARY])
    assert is_inside(restored, PRIMARY.work_area)
    assert restored.w >= SMALLEST[0]
    assert restored.h >= SMALLEST[1]
    assert restored_box(restored, [PRIMARY]) == restored


def test_full_screen_takes_the_monitor_that_the_window_is_on(shared_window, monkeypatch):
    left = Mock(get_mode=lambda: None)
    window, monitors = shared_window, [PRIMARY, LEFT._replace(screen=left)]
    monkeypatch.setattr(window, "_monitors", [])
    monkeypatch.setattr(window, "desktop", Mock(monitors=lambda: monitors))
    monkeypatch.setattr(window, "box", Box(-1000, 100, 1280, 720))
    monkeypatch.setattr(window, "set_fullscreen", Mock())
    monkeypatch.setattr(window, "_destination", None)
    window.fill_screen(True)
    window.set_fullscreen.assert_called_once_with(True, left)
    window.desktop.place.assert_called_once_with(LEFT.bounds)


@pytest.mark.parametrize(
    "text", ["", "[" * 100_000, '{"x": 0, "y": 0, "width": 0, "height": 1e99}'], ids=len
)
def test_a_damaged_record_of_the_place_is_passed_over(home, text):
    write_placement(Placement(1, 2, 1000, 600))
    assert read_placement() == Placement(1, 2, 1000, 600)
    (home / "window.json").write_text(text)
    assert read_placement() is None


@pytest.mark.slow
def test_after_a_resize_a_move_and_full_screen_the_next_start_is_in_the_same_place(display, home):
    if not (display and all(map(shutil.which, ("openbox", "xdotool", "xwininfo")))):
        pytest.skip("it needs Xvfb, openbox, xdotool and xwininfo")
    chosen, whole_screen = (130, 110, 1000, 600), (0, 0, *SCREEN)
    write_placement(Placement(5000, 0, 1100, 700))  # That monitor has gone.
    with private_desktop() as desktop:

        def window_reaches(box):
            wait_for(f"the window at {box}", lambda: desktop.window_box() == box)

        with game_on(desktop):
            window_reaches((170, 120, 1100, 700))
            desktop.place_window(*chosen)
            window_reaches(chosen)
            desktop.press("F11")
            window_reaches(whole_screen)
        assert read_placement() == Placement(*chosen)
        with game_on(desktop):
            window_reaches(whole_screen)
            desktop.press("F11")
            window_reaches(chosen)
        assert read_placement() == Placement(*chosen)


@contextmanager
def game_on(desktop):
    wait_for("an empty screen", lambda: not desktop.is_painted())
    environment = {**os.environ, "DISPLAY": desktop.display}
    with subprocess.Popen([sys.executable, "-m", "game"], env=environment) as game:
        try:
            wait_for("the title", desktop.is_painted)
            yield
        finally:
            game.terminate()
