import errno
import os
import subprocess
import sys
from datetime import UTC, datetime

import pytest

from game.content.new_game import MODES
from game.storage import history
from game.storage.recorder import Recorder
from game.storage.replay import read_replay
from game.storage.saves import capture, write_save
from game.storage.slots import list_slots
from game.storage.timeline import verify
from tests.storage.games import FAULTY, damage, format_1, framed, in_saves, played
from tests.ui.overworld.helpers import stage


def leave(player):
    player.press("ESCAPE")
    player.click("Save and leave")


def saved_turns(player):
    player.window.games.run.saver.flush()
    return [slot.summary.turn for slot in list_slots()]


def notices(player):
    return "\n".join(notice.words for notice in player.window.notices.by_topic.values())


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


@pytest.mark.parametrize("mode", MODES)
def test_a_new_game_is_saved_as_soon_as_its_first_command_is_given(player, mode):
    player.start(mode)
    assert saved_turns(player) == []
    run = player.window.games.run
    run.send(run.session.commands()[0])
    player.wait(0.05)
    assert len(saved_turns(player)) == 1


def test_a_game_that_goes_on_from_a_replay_is_saved_after_one_command_and_only_once(player):
    player.window.games.watch(played(30).replay())
    player.click("Play from here")
    for _ in range(2):
        player.press("SPACE")
        player.wait(0.5)
        assert saved_turns(player) == [1]


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"lost-grace save", "damaged and has no backup"), (framed("save", 99, b"", b""), "newer")],
)
def test_the_title_says_once_that_continue_cannot_open_a_save(player, data, words):
    in_saves(format_1("format-1/classic.lgsave"))
    in_saves(data, "latest.lgsave")
    player.window.games.show_title()
    assert all(part in player.reads().replace("\n", "") for part in (words, "latest.lgsave"))
    player.press("ESCAPE")
    player.window.journal.flush()
    player.window.journal.known = history.read_journal()  # The next start reads it from the disk.
    player.window.games.show_title()
    assert notices(player) == ""


def test_a_save_that_is_refused_stays_chosen_though_it_moves_down_the_list(player):
    in_saves(format_1("format-1/classic.lgsave"))
    path = in_saves((FAULTY / "bad-wrong-id.lgsave").read_bytes(), "bad.lgsave")
    player.window.games.show_title()
    player.click("Saved Games")
    player.press("ENTER")
    assert (player.view.index, player.view.entries[1].path) == (1, path)


def test_a_map_stays_chosen_when_a_new_file_appears_above_it(player, home):
    player.click("Custom Map")
    chosen = player.view.entries[0]
    (home / "maps").mkdir()
    (home / "maps" / "new.txt").write_text("@.")
    player.wait(2)
    assert (player.view.index, player.view.entries[1]) == (1, chosen)


def test_time_in_the_menu_is_not_play_time(player):
    player.start()
    player.wait(2)
    player.press("ESCAPE")
    player.wait(5)
    assert player.window.games.run.recorder.play_time == pytest.approx(2.1)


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


def test_pausing_saves(player):
    player.start()
    player.press("SPACE", "ESCAPE")
    assert saved_turns(player) == [1]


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


def test_dropping_the_running_games_own_save_loses_no_turn(player):
    player.start()
    player.press("C", "D", "F")
    assert saved_turns(player) == [3]
    player.press("SPACE", "SPACE")
    player.send("on_file_drop", 0, 0, [str(list_slots()[0].path)])
    leave(player)
    assert ([slot.summary.turn for slot in list_slots()], notices(player)) == ([5], "")


def test_continue_goes_past_a_save_that_is_refused(player):
    in_saves(format_1("format-1/classic.lgsave"))
    path = in_saves((FAULTY / "bad-wrong-id.lgsave").read_bytes(), "bad.lgsave")
    player.window.games.show_title()
    assert player.view.slots[0].path == path
    player.click("Continue")
    assert player.window.games.run.recorder.length == 20
    assert "bad.lgsave" in notices(player)


def test_after_a_crash_from_a_file_continue_opens_the_last_good_game(player, tmp_path):
    player.start()
    player.press("SPACE")
    write_save(tmp_path / "gift.lgsave", capture(played(9, "catacomb")))
    for _ in range(2):
        player.window.games.open_file(tmp_path / "gift.lgsave")
        player.window.recover(player.window.games.report_crash(ValueError()))
    player.click("Title screen")
    player.click("Saved Games")
    assert "It stopped with an error" in player.reads()
    player.press("ESCAPE")
    player.click("Continue")
    assert (player.session.mode, player.session.turn, len(list_slots())) == ("classic", 1, 2)


def test_a_rescued_game_that_crashes_again_still_has_the_save_before_it(player):
    player.start()
    player.press("C", "D", "F")
    assert saved_turns(player) == [3]
    player.press("SPACE")
    for way_on in ("Continue", "Saved Games"):
        player.window.recover(player.window.games.report_crash(ValueError()))
        player.click("Title screen")
        player.click(way_on)
    player.click("Load the backup")
    assert player.session.turn == 3


def test_a_save_whose_old_hashes_are_wrong_can_be_rewound(player):
    player.window.games.load(FAULTY / "out-of-step.lgsave")
    player.window.games.rewind()
    assert player.session.scene != "death"
    assert "runs" in notices(player)


def differently(body):
    """The last two chapters begin with steps that today's rules refuse."""
    for chapter in body["chapters"][-2:]:
        chapter["steps"][0][0] = {"type": "continue"}
        chapter["steps"][1][0] = {"type": "continue"}


@pytest.fixture
def old_replay(tmp_path):
    path = tmp_path / "old.lgreplay"
    path.write_bytes(format_1("catalogue/classic-bandit.lgreplay", change_body=differently))
    return read_replay(path)


def test_a_replay_out_of_step_says_so_once_and_plays_to_its_end(player, old_replay):
    start = old_replay.starts()[-3]
    player.window.games.watch(old_replay, start.turn - 1)
    player.wait(1)
    assert all(part in notices(player) for part in ("skips ahead", "older release"))
    player.window.notices.dismiss("replay")
    player.wait(2)
    assert (player.view.timeline.index, notices(player)) == (600, "")
    player.press("LEFT")
    player.click("Play from here")
    assert player.window.games.run.recorder.length == old_replay.starts()[-2].commands


def test_a_rewind_into_a_part_out_of_step_goes_further_back_and_says_so(player, old_replay):
    from game.ui.play.run import Run

    player.window.games.enter(Run(Recorder.resume(old_replay)))
    player.window.games.rewind()
    assert player.session.turn == old_replay.starts()[-2].turn
    assert "other rules" in notices(player)


def test_a_damaged_save_is_named_and_kept_and_its_backup_is_offered(player):
    player.start()
    player.press("C", "D", "F")
    saved_turns(player)
    player.press("SPACE")
    player.window.games.show_title()
    path = list_slots()[0].path
    damage(path)
    damaged = path.read_bytes()
    player.window.games.show_title()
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
    player.window.games.watch(played(300).replay())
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
    assert verify(player.window.games.run.recorder.replay())[0].digest() == player.session.digest()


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
from game.content.content import Content
from game.ui import app
from game.ui.menus.error_screens import CrashView
from game.ui.menus.title import TitleView

setattr(TitleView, sys.argv[1], lambda *_: 1 / 0)
CrashView.paint = lambda view, _: (print("the crash screen"), view.window.ask_to_quit())
app.play(Content(), None, None)
"""


@pytest.mark.parametrize("method", ["update", "draw_scene"])
def test_frames_go_on_after_an_error_inside_one(shared_window, display, home, method):
    if not display:
        pytest.skip("the real event loop needs a display of its own")
    command = [sys.executable, "-c", FAULTY_GAME, method]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=30, check=True)
    assert "the crash screen" in ended.stdout
    assert len(list((home / "reports").glob("*.txt"))) == 1
