"""An autosave holds up no frame, and loses no play."""

import errno
import subprocess
import sys
import threading

import pytest

from game.storage.autosave import Autosaver, SaveResult
from game.storage.saves import read_save
from game.storage.slots import Slot, list_slots
from tests.shell import ROOT
from tests.storage.games import more, played
from tests.storage.interrupted_writes import interrupt_at, raising


def test_autosave_returns_before_the_write_and_keeps_the_moment_it_was_asked_at():
    recorder, may_go_on = played(3), threading.Event()
    saver = Autosaver(recorder, Slot())
    saver.save(lambda: may_go_on.wait(60) and b"png")
    more(recorder, 4)
    assert (saver.poll(), list_slots()) == ([], [])
    may_go_on.set()
    assert saver.flush() == [SaveResult(True)]
    assert read_save(saver.slot.path).length == 3
    assert list_slots()[0].summary.picture == b"png"


def test_autosave_ends_on_the_latest_of_many_even_if_its_picture_fails():
    saver = Autosaver(played(0), Slot())
    for _ in range(30):
        more(saver.recorder, 1)
        saver.save(lambda: 1 / 0)
    assert all(outcome.saved for outcome in saver.flush())
    assert read_save(saver.slot.path).length == 30


def test_autosave_reports_a_failure_and_works_again_afterwards():
    saver = Autosaver(played(1), Slot())
    with interrupt_at(2, raising(errno.ENOSPC)):
        saver.save()
        (outcome,) = saver.flush()
    assert not outcome.saved
    assert "disk is full" in outcome.message
    saver.save()
    assert saver.flush() == [SaveResult(True)]


@pytest.mark.slow
def test_an_autosave_still_waiting_at_exit_is_written():
    program = """
import time
from game.storage.autosave import Autosaver
from game.storage.slots import Slot
from tests.storage.games import more, played
saver = Autosaver(played(1), Slot())
saver.save(lambda: time.sleep(0.2) or b"")
more(saver.recorder, 1)
saver.save()
"""
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True, timeout=300)
    assert read_save(list_slots()[0].path).length == 2
