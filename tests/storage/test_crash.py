"""After an unexpected error the game is saved, and the report tells nothing private."""

import io
import tempfile
from pathlib import Path

import pytest

from game.cli.main import main
from game.engine.overworld import spawning
from game.storage.crash import anonymize, report_crash
from game.storage.player_folder import folder
from game.storage.replay import read_replay
from game.storage.saves import capture, read_save, write_save
from game.storage.slots import Slot, list_slots, load_slot
from game.storage.timeline import verify
from tests.storage.games import ACCOUNT, more, played


def test_an_error_in_mid_turn_saves_the_last_whole_one_and_writes_a_report(monkeypatch, capsys):
    real = spawning.spawn

    def failing_on_the_third(turn):
        if turn.number == 3:
            raise RuntimeError("the sky fell")
        real(turn)

    monkeypatch.setattr(spawning, "spawn", failing_on_the_third)
    monkeypatch.setattr("sys.stdin", io.StringIO("wait\n" * 5))
    with pytest.raises(SystemExit) as ending:
        main(["headless", "--seed", "erdtree"])
    (slot,), (report,) = list_slots(), folder("reports").glob("*.txt")
    assert str(slot.path) in ending.value.code
    assert str(report) in ending.value.code
    for fact in ("Seed: erdtree", "Wait()", "the sky fell", "failing_on_the_third"):
        assert fact in report.read_text(encoding="utf-8")
    last_line = capsys.readouterr().out.splitlines()[-1]
    assert read_save(slot.path).session.digest() in last_line
    assert verify(read_replay(report.with_suffix(".lgreplay")))[0].turn == 2


def test_with_no_home_to_write_in_the_temporary_folder_is_used(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("LOST_GRACE_HOME", str(tmp_path / "file"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    crash = report_crash(ValueError("oh"), played(4))
    assert read_save(crash.save).length == 4
    assert crash.report.is_relative_to(tmp_path)

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "file"))
    crash = report_crash(ValueError("oh"), played(4))
    assert (crash.save, crash.report) == (None, None)
    assert "could not be saved" in crash.message


def test_an_error_outside_any_game_is_still_reported():
    crash = report_crash(ValueError("on the title screen"), None)
    assert crash.save is None
    assert "on the title screen" in crash.report.read_text(encoding="utf-8")


def in_a_slot(recorder):
    slot = Slot()
    slot.write(capture(recorder))
    return slot.path


def statuses():
    return [(listing.status, listing.summary.turn) for listing in list_slots()]


def test_a_game_that_has_gone_on_is_saved_in_its_own_slot():
    recorder, slot = load_slot(in_a_slot(played(2)))
    assert report_crash(ValueError(), more(recorder, 3), slot).save == slot.path
    assert statuses() == [("good", recorder.session.turn)]


def test_a_slot_that_crashes_on_opening_is_skipped_until_it_is_saved_again():
    good, bad = in_a_slot(played(1)), in_a_slot(played(2))
    for _ in range(2):
        assert "pass it over" in report_crash(ValueError(), *load_slot(bad)).message
        assert [(one.path, one.status) for one in list_slots()] == [
            (good, "good"),
            (bad, "crashed"),
        ]
    recorder, slot = load_slot(bad)
    slot.write(capture(more(recorder, 1)))
    assert [(one.path, one.status) for one in list_slots()] == [(bad, "good"), (good, "good")]


def test_a_file_from_elsewhere_that_crashes_is_kept_once_and_never_comes_first(tmp_path):
    good = in_a_slot(played(1))
    write_save(tmp_path / "gift.lgsave", capture(played(5)))
    for _ in range(3):
        recorder, slot = load_slot(tmp_path / "gift.lgsave")
        report_crash(ValueError(), more(recorder, 2), slot)
    assert [status for status, _ in statuses()] == ["good", "crashed"]
    assert list_slots()[0].path == good


def test_an_error_outside_the_game_is_not_held_against_its_save():
    report_crash(ValueError(), *load_slot(in_a_slot(played(1))), in_play=False)
    assert statuses() == [("good", 1)]


def test_a_crash_report_names_modules_and_files_but_no_folders(own_map):
    try:
        read_save(own_map.with_name("lost.lgsave"))
    except Exception as error:
        report = report_crash(error, None).report.read_text(encoding="utf-8")
    assert f'File "{Path("game/storage/saves.py")}"' in report
    assert "lost.lgsave" in report
    for secret in (ACCOUNT, "my maps", str(Path(__file__).parents[2])):
        assert secret not in report


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r'File "C:\Users\Jo Smith\game\x.py", line 3', 'File "x.py", line 3'),
        (r"denied: 'C:\\Users\\O'Brien\\a.tmx'", "denied: 'a.tmx'"),
        (r"\\office\people\jo\a.txt: it is bad", "a.txt: it is bad"),
        ("/Users/jo/My Maps/a.txt, line 2", "a.txt, line 2"),
        ("no folder /home/Melina", "no folder <user>"),
        ("half = whole / 2 + rest // 3", "half = whole / 2 + rest // 3"),
    ],
)
def test_paths_of_every_system_are_cut_to_the_name_of_the_file(own_map, text, expected):
    assert anonymize(text) == expected
