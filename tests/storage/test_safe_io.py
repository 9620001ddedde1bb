"""However a write is interrupted, the last good save stays whole."""

import errno
import os
import subprocess
import sys
from itertools import count

import pytest

from game.storage import safe_io
from game.storage.errors import WriteError
from game.storage.safe_io import write_atomically
from game.storage.saves import backup_of, capture, read_save, write_save
from game.storage.slots import Slot, list_slots
from tests.shell import ROOT
from tests.storage.games import more, played
from tests.storage.interrupted_writes import interrupt_at, raising


def slot_saved_twice():
    slot, recorder = Slot(), played(5)
    slot.write(capture(recorder))
    slot.write(capture(more(recorder, 5)))
    return slot, recorder


@pytest.mark.slow
@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.EACCES, errno.EIO])
@pytest.mark.parametrize("chosen_path", [False, True])
def test_an_error_at_any_step_leaves_the_last_good_save_and_the_next_write_works(code, chosen_path):
    failed_at = set()
    for number in count():
        slot, recorder = slot_saved_twice()
        path, save = slot.path, capture(more(recorder, 5))
        write = (lambda save, path=path: write_save(path, save)) if chosen_path else slot.write
        with interrupt_at(number, raising(code)) as calls:
            try:
                write(save)
                expected = 15
            except WriteError:
                failed_at.add(calls[number])
                expected = 10
        assert read_save(path).length == expected
        assert read_save(backup_of(path)).length in (5, 10)
        assert not list(path.parent.glob("*.tmp"))
        assert not write(save)
        assert read_save(path).length == 15
        if number >= len(calls):
            break
    assert failed_at >= {"create", "write", "write the rest", "flush", "fsync", "close"}


@pytest.mark.slow
def test_a_kill_at_any_step_leaves_a_whole_save_and_no_lock():
    survivors = []
    for number in count():
        slot, _ = slot_saved_twice()
        command = [sys.executable, "-m", "tests.storage.interrupted_writes", slot.path, str(number)]
        child = subprocess.run(command, cwd=ROOT, capture_output=True, timeout=300)
        assert not child.stderr
        assert read_save(backup_of(slot.path)).length in (5, 10)
        if child.returncode == 0:
            break
        survivors.append(read_save(slot.path).length)
    assert survivors == sorted(survivors)
    assert survivors[0] == 10
    assert set(survivors) <= {10, 15}
    assert [listing.status for listing in list_slots()] == ["good"] * (number + 1)


@pytest.mark.parametrize(
    ("code", "words"),
    [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only"), (errno.EIO, "could not be")],
)
def test_the_message_names_the_file_and_the_cause(tmp_path, code, words):
    with interrupt_at(1, raising(code)), pytest.raises(WriteError, match=f"mine: .*{words}"):
        write_atomically(tmp_path / "mine", b"new")


def test_a_real_limit_on_file_size_leaves_the_last_good_save():
    resource = pytest.importorskip("resource")
    slot, recorder = slot_saved_twice()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500, limits[1]))
    try:
        with pytest.raises(WriteError):
            slot.write(capture(more(recorder, 5)))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert read_save(slot.path).length == 10


def test_a_real_read_only_folder_leaves_the_last_good_save():
    slot, recorder = slot_saved_twice()
    slot.path.parent.chmod(0o555)
    try:
        if os.access(slot.path.parent, os.W_OK):
            pytest.skip("this user can write to any folder")
        with pytest.raises(WriteError, match="read-only"):
            slot.write(capture(more(recorder, 5)))
    finally:
        slot.path.parent.chmod(0o755)
    assert read_save(slot.path).length == 10


def test_a_file_that_windows_holds_open_is_waited_for_but_not_for_ever(tmp_path, monkeypatch):
    path, real = tmp_path / "held", os.replace
    refusals = [PermissionError(errno.EACCES, "in use")] * 2

    def replace(source, target):
        if refusals:
            raise refusals.pop()
        real(source, target)

    monkeypatch.setattr(os, "replace", replace)
    monkeypatch.setattr(safe_io, "RETRY_PAUSES", (0, 0))
    write_atomically(path, b"first")
    refusals += [PermissionError(errno.EACCES, "in use")] * 3
    with pytest.raises(WriteError, match="in use"):
        write_atomically(path, b"second")
    assert path.read_bytes() == b"first"


def test_a_folder_that_cannot_be_synced_is_no_failure(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "open", lambda *_: raising(errno.EACCES)())
    write_atomically(tmp_path / "file", b"whole")
    assert (tmp_path / "file").read_bytes() == b"whole"


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and named pipes")
def test_a_link_stays_a_link_and_a_pipe_is_left_alone(tmp_path):
    (tmp_path / "link").symlink_to("real")
    write_atomically(tmp_path / "link", b"through")
    assert (tmp_path / "real").read_bytes() == b"through"
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(WriteError, match="device"):
        write_atomically(tmp_path / "pipe", b"no")
    assert (tmp_path / "pipe").is_fifo()


def test_old_temporary_files_are_deleted_and_those_being_written_are_not(tmp_path):
    old, fresh = tmp_path / ".lost-grace-1.tmp", tmp_path / ".lost-grace-2.tmp"
    old.touch()
    fresh.touch()
    os.utime(old, (1e9, 1e9))
    safe_io.prepare_folder(tmp_path)
    assert list(tmp_path.iterdir()) == [fresh]
