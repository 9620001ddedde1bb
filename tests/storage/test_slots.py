"""A slot keeps its game through damage, a busy disk and other copies of the game."""

import errno
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.files import BadFileError
from game.storage import format_and_checksum, safe_io
from game.storage.errors import NewerFileError, WriteError
from game.storage.player_folder import folder
from game.storage.saves import backup_of, capture, read_save, write_save
from game.storage.slots import Slot, delete_slot, list_slots, load_slot
from tests.shell import ROOT
from tests.storage.games import damage, more, played
from tests.storage.interrupted_writes import raising


def saved(*lengths):
    slot = Slot()
    for length in lengths:
        slot.write(capture(played(length)))
    return slot.path


def test_a_slot_lists_its_summary_and_gives_back_what_the_window_kept(home, monkeypatch):
    monkeypatch.setenv("LOST_GRACE_HOME", str(home / "mes jeux" / "褪せ人 [1]"))
    assert list_slots() == []
    recorder = played(9)
    recorder.play_time, recorder.view.held = 61.5, "club"
    Slot().write(capture(recorder, b"png"))
    (listing,) = list_slots()
    summary = listing.summary
    assert (summary.mode, summary.hero_class, summary.place) == ("classic", "samurai", "Limgrave")
    assert (summary.turn, summary.picture) == (recorder.session.turn, b"png")
    loaded, _ = load_slot(listing.loadable)
    assert (loaded.play_time, loaded.view.held) == (61.5, "club")


def test_continuing_stays_in_the_slot_and_puts_it_first():
    first, second = saved(1), saved(2)
    recorder, slot = load_slot(first)
    assert not slot.write(capture(more(recorder, 3)))
    assert [listing.path for listing in list_slots()] == [first, second]
    assert (read_save(first).length, read_save(backup_of(first)).length) == (4, 1)


def test_deleting_takes_the_backup_too_and_no_other_slot():
    deleted, other = saved(1, 2), saved(3)
    delete_slot(deleted)
    assert [listing.path for listing in list_slots()] == [other]
    assert not backup_of(deleted).exists()


def test_a_damaged_save_is_named_and_kept_and_its_backup_offered():
    path = saved(1, 2)
    damaged = damage(path)
    with pytest.raises(BadFileError, match=r"damaged.*\n.*\.bak: this backup"):
        load_slot(path)
    (listing,) = list_slots()
    assert (listing.status, listing.summary.turn) == ("damaged", 1)
    assert str(path) in listing.problem
    recorder, slot = load_slot(listing.loadable)
    slot.write(capture(recorder))
    assert path.read_bytes() == damaged
    assert [listing.status for listing in list_slots()] == ["good", "damaged"]


def test_a_damaged_save_with_no_backup_offers_nothing():
    saved(1).write_bytes(b"")
    assert [(one.status, one.loadable) for one in list_slots()] == [("damaged", None)]


def test_a_newer_save_is_refused_and_left_alone(monkeypatch):
    with monkeypatch.context() as future:
        future.setattr(format_and_checksum, "FORMAT", format_and_checksum.FORMAT + 1)
        path = saved(1, 2)
    before = path.read_bytes()
    assert [(one.status, one.loadable) for one in list_slots()] == [("newer", None)]
    with pytest.raises(NewerFileError):
        load_slot(path)
    with pytest.raises(WriteError, match="newer"):
        write_save(path, capture(played(1)))
    assert path.read_bytes() == before


def test_a_save_from_elsewhere_goes_on_in_a_new_slot(tmp_path):
    write_save(tmp_path / "gift.lgsave", capture(played(3)))
    recorder, slot = load_slot(tmp_path / "gift.lgsave")
    slot.write(capture(more(recorder, 1)))
    assert read_save(tmp_path / "gift.lgsave").length == 3
    assert [listing.path for listing in list_slots()] == [slot.path]


def test_of_two_copies_in_one_slot_the_later_writer_moves_to_a_new_file_once():
    path = saved(1)
    (one, its_slot), (other, other_slot) = load_slot(path), load_slot(path)
    assert not its_slot.write(capture(more(one, 2)))
    assert other_slot.write(capture(more(other, 5)))
    assert not other_slot.write(capture(more(other, 1)))
    assert (read_save(path).length, read_save(other_slot.path).length) == (3, 7)


def test_a_finished_game_discards_its_own_save_but_not_another_copys():
    path = saved(1)
    (_, finished), (other, going_on) = load_slot(path), load_slot(path)
    going_on.write(capture(more(other, 1)))
    finished.discard()
    assert read_save(path).length == 2
    going_on.discard()
    assert list_slots() == []


def refuse(monkeypatch, method, times):
    """Make the system refuse to read or delete saves, as while a virus scanner has them open."""
    real, left = getattr(Path, method), [None] * times

    def refusing(path, *arguments, **options):
        if path.suffix == ".lgsave" and left:
            left.pop()
            raise PermissionError(errno.EACCES, "in use")
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, method, refusing)
    monkeypatch.setattr(safe_io, "RETRY_PAUSES", (0, 0))


def test_a_read_that_is_refused_for_a_moment_is_no_damage_and_no_change(monkeypatch):
    path = saved(1)
    refuse(monkeypatch, "open", times=2)
    assert [one.status for one in list_slots()] == ["good"]
    recorder, slot = load_slot(path)
    refuse(monkeypatch, "open", times=2)
    assert not slot.write(capture(more(recorder, 1)))
    assert [one.path for one in list_slots()] == [path]


def test_a_read_that_is_refused_for_long_fails_one_save_and_makes_no_new_slot(monkeypatch):
    recorder, slot = load_slot(saved(1))
    refuse(monkeypatch, "open", times=3)
    with pytest.raises(WriteError, match="could not be read"):
        slot.write(capture(more(recorder, 1)))
    assert not slot.write(capture(recorder))
    assert len(list_slots()) == 1


def test_a_finished_game_whose_delete_is_refused_is_hidden_and_deleted_later(monkeypatch):
    path = saved(1, 2)
    _, slot = load_slot(path)
    refuse(monkeypatch, "unlink", times=6)
    slot.discard()
    assert (list_slots(), path.exists()) == ([], True)
    assert (list_slots(), list(path.parent.glob("*.lgsave*"))) == ([], [])


def test_a_save_dated_in_the_future_does_not_stay_in_front():
    save, early = capture(played(1)), Slot()
    early.write(
        replace(save, summary=replace(save.summary, saved_at=datetime(2999, 1, 1, tzinfo=UTC)))
    )
    later = saved(2)
    assert [one.path for one in list_slots()] == [later, early.path]


def test_a_folder_that_has_no_locks_can_still_be_saved_in(monkeypatch):
    monkeypatch.setattr(safe_io.FileLock, "acquire", lambda _: raising(errno.ENOLCK)())
    assert read_save(saved(3)).length == 3


COMPETING_WRITER = """
import sys
from pathlib import Path
from game.storage.saves import capture
from game.storage.slots import load_slot
recorder, slot = load_slot(Path(sys.argv[1]))
print(flush=True)
input()
for number in range(20):
    recorder.view.held = f"{sys.argv[2]} {number}"
    slot.write(capture(recorder))
"""


@pytest.mark.slow
def test_real_copies_racing_for_one_slot_each_keep_their_game():
    path = saved(1)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": ROOT}
    writers = [
        subprocess.Popen([sys.executable, "-c", COMPETING_WRITER, path, name], **pipes)
        for name in "ab"
    ]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    for writer in writers:
        writer.communicate(timeout=300)
    assert sorted(read_save(one.path).view.held for one in list_slots()) == ["a 19", "b 19"]


def test_nothing_is_written_while_another_copy_holds_the_lock(monkeypatch):
    recorder, slot = load_slot(saved(1))
    monkeypatch.setattr(safe_io, "LOCK_TIMEOUT_SECONDS", 0)
    with safe_io.locked(folder("saves")), pytest.raises(WriteError, match="another copy"):
        slot.write(capture(more(recorder, 1)))
    assert read_save(slot.path).length == 1
