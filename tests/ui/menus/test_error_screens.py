"""A crash and a failed save each get a screen, and neither loses the game."""

import errno
import os
import subprocess
import sys

import pytest

from game.storage.slots import list_slots
from tests.ui.overworld.helpers import start_classic
from tests.ui.play.helpers import saved_turns


@pytest.fixture
def full_disk(monkeypatch):
    def fsync(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr("os.fsync", fsync)


def fail_to_leave(player, full_disk, way="Save and leave"):
    player.start()
    player.press("C", "D", "F")
    assert saved_turns(player) == [3]
    full_disk()
    player.press("SPACE", "ESCAPE")
    player.click(way)
    player.wait(1)
    assert player.screen == "SaveFailed"
    assert "disk is full" in player.reads().replace("\n", "")


def test_on_a_full_disk_play_goes_on_until_the_player_gives_up_the_game(player, full_disk):
    fail_to_leave(player, full_disk)
    player.click("Retry")
    player.click("Back to the game")
    assert (player.screen, player.session.turn) == ("Pause", 4)
    player.click("Save and leave")
    player.wait(1)
    player.click("Quit without saving")
    assert (player.screen, [slot.summary.turn for slot in list_slots()]) == ("Title", [3])


def test_no_second_click_key_or_request_to_quit_gives_up_an_unsaved_game(player, full_disk):
    fail_to_leave(player, full_disk, "Save and quit")
    player.send("on_close")
    player.wait(0.5)
    player.click("Quit without saving")
    player.press("ENTER", "ENTER")
    player.wait(0.1)
    assert (player.screen, player.session.turn) == ("SaveFailed", 4)
    player.wait(1)
    player.press("ESCAPE")
    assert player.screen == "Pause"


def test_a_retry_that_works_goes_where_the_player_was_going(player, full_disk, monkeypatch):
    fsync = os.fsync
    fail_to_leave(player, full_disk, "Save and quit")
    closed = []
    monkeypatch.setattr(player.window, "close", lambda: closed.append(True))
    monkeypatch.setattr(os, "fsync", fsync)
    player.click("Retry")
    player.wait(0.05)
    assert (closed, [slot.summary.turn for slot in list_slots()]) == ([True], [4])


def test_a_game_can_be_saved_elsewhere_and_dropped_back(player, full_disk, monkeypatch, tmp_path):
    fsync = os.fsync
    monkeypatch.setattr(
        "game.ui.menus.error_screens.other_folders", lambda: {"documents": tmp_path}
    )
    fail_to_leave(player, full_disk)
    monkeypatch.setattr(os, "fsync", fsync)
    player.click("Save elsewhere")
    player.wait(1)
    player.click("Documents")
    player.wait(1)
    player.click("Leave")
    assert player.screen == "Title"
    player.send("on_file_drop", 0, 0, list(map(str, tmp_path.glob("*.lgsave"))))
    assert player.session.turn == 4


def test_an_unexpected_error_saves_reports_and_says_where(player, monkeypatch, home):
    from game.ui import app

    game = start_classic(player, "@..")
    player.press("D")
    errors = iter([ZeroDivisionError("a bug")])

    def loop():
        for error in errors:
            raise error

    monkeypatch.setattr(player.window, "run", loop)
    assert app.keep_running(player.window, lambda window: None) == 1
    (report,) = (home / "reports").glob("*.txt")
    assert report.name in player.reads().replace("\n", "")
    assert "a bug" in report.read_text()
    player.click("Title screen")
    player.click("Continue")
    assert player.session.game.world.hero.cell == game.hero.cell


FAULTY_GAME = """
import sys
from game.content.content import Content
from game.ui import app
from game.ui.menus.error_screens import CrashView
from game.ui.menus.title import TitleView

setattr(TitleView, sys.argv[1], lambda *_: 1 / 0)
CrashView.paint = lambda view, _: (print("the crash screen"), view.window.ask_to_quit())
app.play(Content(), None, None)
"""


@pytest.mark.parametrize("method", ["update", "draw_scene"])
@pytest.mark.slow
def test_frames_go_on_after_an_error_inside_one(shared_window, display, home, method):
    if not display:
        pytest.skip("the real event loop needs a display of its own")
    command = [sys.executable, "-c", FAULTY_GAME, method]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=30, check=True)
    assert "the crash screen" in ended.stdout
    assert len(list((home / "reports").glob("*.txt"))) == 1
