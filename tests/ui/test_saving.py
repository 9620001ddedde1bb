import errno
import subprocess
import sys
from datetime import UTC, datetime

import pytest

from game.storage import history
from game.storage.slots import list_slots
from game.storage.timeline import verify
from tests.storage.games import damage, played
from tests.ui.overworld import stage


def leave(player):
    player.press("ESCAPE")
    player.click("Save and leave")


def saved_turns(player):
    player.window.run_in_play.saver.flush()
    return [slot.summary.turn for slot in list_slots()]


@pytest.fixture
def full_disk(monkeypatch):
    def fsync(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr("os.fsync", fsync)


def die(player):
    stage(player, "@U_______R ##########", dice=None, seed="0", runes=50)
    player.press(*"D" * 9)  # the last step is deadly, and so is asked for twice
    player.wait(1.5)
    assert player.screen == "Death"


def test_continue_resumes_exactly_with_the_weapon_in_hand(player):
    player.start()
    player.press("D", "D", "SPACE", "R")
    digest = player.session.digest()
    leave(player)
    player.click("Continue")
    assert (player.session.digest(), player.view.play.held) == (digest, "fist")


def test_the_game_saves_on_rest_and_every_so_often(player):
    player.start()
    player.press("C", "D", "F")
    assert saved_turns(player) == [3]
    player.press("SPACE")
    player.wait(21, step=0.5)
    assert saved_turns(player) == [4]


def test_time_in_the_menu_is_not_play_time(player):
    player.start()
    player.wait(2)
    player.press("ESCAPE")
    player.wait(5)
    assert player.window.run_in_play.recorder.play_time == pytest.approx(2.1)


def test_slots_show_mode_class_time_and_a_picture_and_deleting_asks_first(player):
    for hero_class in ("bandit", "wretch"):
        player.start(hero_class=hero_class)
        player.texts()
        leave(player)
    assert all(slot.summary.picture.startswith(b"\x89PNG") for slot in list_slots())
    player.click("Saved Games")
    assert {"Classic, Bandit", "Classic, Wretch", "Play time"} <= set(player.reads().splitlines())
    player.click("Delete")
    player.click("Keep it")
    assert len(list_slots()) == 2
    player.click("Delete")
    player.click("Delete it")
    assert [slot.summary.hero_class for slot in list_slots()] == ["bandit"]


def test_on_a_full_disk_play_goes_on_and_leaving_needs_asking_twice(player, full_disk):
    player.start()
    player.press("C", "D", "F")
    assert saved_turns(player) == [3]
    full_disk()
    player.press("F")
    assert saved_turns(player) == [3]
    player.press("SPACE")
    leave(player)
    assert player.screen == "Pause"
    assert "disk is full" in player.reads().replace("\n", "")
    player.click("Save and leave")
    assert player.screen == "Title"


def test_a_damaged_save_is_named_and_kept_and_its_backup_is_offered(player):
    player.start()
    player.press("C", "D", "F")
    saved_turns(player)
    player.press("SPACE")
    leave(player)
    path = list_slots()[0].path
    damage(path)
    damaged = path.read_bytes()
    player.window.show_title()
    player.click("Continue")
    assert path.name in player.reads()
    player.click("Load the backup")
    assert player.session.turn == 3
    leave(player)
    assert path.read_bytes() == damaged


def test_the_last_moments_play_up_to_the_death_and_return_to_it(player):
    die(player)
    digest = player.session.digest()
    player.click("Watch the last moments")
    assert player.view.timeline.session.scene == "overworld"
    player.wait(5)
    assert player.view.timeline.session.digest() == digest
    player.click("Close")
    assert (player.screen, player.session.digest()) == ("Death", digest)


def test_rewind_goes_back_in_the_same_slot_and_marks_the_run(player):
    die(player)
    player.click("Rewind (assist)")
    assert (player.screen, player.session.turn) == ("World", 3)
    assert player.session.game.world.hero.runes == 50
    leave(player)
    assert [slot.summary.assisted for slot in list_slots()] == [True]


def test_the_viewer_pauses_steps_scrubs_both_ways_and_plays_from_here(player):
    player.window.watch(played(300).replay())
    timeline = player.view.timeline
    player.click("Faster")
    player.wait(1)
    player.click("Pause")
    assert 5 <= timeline.index <= 6
    track = player.view.spots.named("track").box
    for share in (0.9, 0.2):
        player.click((track.x + track.w * share, track.centre[1]))
        player.wait(0.1)
        assert timeline.session.turn == pytest.approx(share * timeline.replay.end.turn, abs=2)
    index = timeline.index
    player.click("Step")
    player.press("LEFT", "LEFT")
    assert timeline.index == index - 1
    digest = timeline.session.digest()
    player.click("Play from here")
    assert player.session.digest() == digest
    player.press("SPACE")
    assert (
        verify(player.window.run_in_play.recorder.replay())[0].digest() == player.session.digest()
    )


def test_a_typed_seed_is_played_whole_and_shown(player):
    seed = "[gold]{Ærø}[/] " + "9" * 40
    player.click("Classic")
    player.click("Seed")
    player.type(seed)
    player.press("ENTER", "ENTER")
    assert player.session.opening.seed == seed
    player.press("ESCAPE")
    assert "Seed: [gold]{Ærø}[/] 999" in player.reads()


def test_the_daily_seed_is_todays(player):
    days = {datetime.now(UTC).date()}
    player.click("Classic")
    player.click("Daily")
    player.click("Rise as")
    days.add(datetime.now(UTC).date())
    assert player.session.opening.seed in map(history.daily_seed, days)


def test_an_ended_run_moves_to_the_history_with_its_figures_and_replay(player):
    player.start(runes=77)
    player.press("D", "ESCAPE")
    player.click("End this run")
    player.click("End it")
    assert list_slots() == []
    assert {"Retired", "77"} <= set(player.reads().splitlines())
    player.click("Watch")
    assert player.view.timeline.length == 1


def test_an_unexpected_error_saves_reports_and_says_where(player, monkeypatch, home):
    from game.ui import app

    game = stage(player, "@..")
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
from game.ui import app
from game.ui.views.crash import CrashView
from game.ui.views.title import TitleView

setattr(TitleView, sys.argv[1], lambda *_: 1 / 0)
CrashView.paint = lambda view, _: (print("the crash screen"), view.window.ask_to_quit())
app.play(None, None)
"""


@pytest.mark.parametrize("method", ["update", "draw_scene"])
def test_frames_go_on_after_an_error_inside_one(shared_window, display, home, method):
    if not display:
        pytest.skip("the real event loop needs a display of its own")
    command = [sys.executable, "-c", FAULTY_GAME, method]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=30, check=True)
    assert "the crash screen" in ended.stdout
    assert len(list((home / "reports").glob("*.txt"))) == 1
