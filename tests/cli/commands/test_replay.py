import json
import signal
import subprocess
import sys

import pytest
from msgspec.structs import replace

from game.content.new_game import MODES
from game.storage.chapters import Chapter, Chapters
from game.storage.recorder import Recorder
from game.storage.replay import read_replay, write_replay
from tests.shell import ROOT, headless, lost_grace
from tests.storage.games import format_1, played

pytestmark = pytest.mark.slow  # Each test starts the program.


def verified(path):
    done = lost_grace("replay", path, "--verify")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("mode", MODES)
def test_verifying_prints_the_last_state_line(tmp_path, mode):
    game = ("--mode", mode, "--seed", "3")
    lines = ["nonsense", "", "move e", "move s", "hold 30 forward", "continue"]
    states = headless(*game, "--record", tmp_path / "r", lines=lines)
    assert verified(tmp_path / "r") == [state for state in states if not state["error"]][-1]


def test_recording_goes_on_in_step_after_loading(tmp_path):
    headless("--seed", "3", lines=["wait", "wait", f"save {tmp_path / 's'}"])
    last = headless("--load", tmp_path / "s", "--record", tmp_path / "r", lines=["wait"])[-1]
    assert verified(tmp_path / "r") == last
    assert read_replay(tmp_path / "r").end.index == 3


def test_verifying_fails_and_names_the_file_and_the_turn(tmp_path):
    replay = played(6).replay()
    (chapter,) = replay.chapters
    steps = chapter.read()
    steps[3] = replace(steps[3], digest=bytes(8))
    write_replay(
        tmp_path / "r", replace(replay, chapters=Chapters.of([Chapter.of(chapter.start, steps)]))
    )
    done = lost_grace("replay", tmp_path / "r", "--verify")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == f"{tmp_path / 'r'}: The replay first differs at turn 4.\n"


def test_an_unwritable_path_fails_before_the_game_begins(tmp_path):
    done = lost_grace("headless", "--record", tmp_path / "no" / "r", lines=["wait"])
    assert (done.returncode, done.stdout) == (1, "")
    assert "folder does not exist" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "closed output"])
def test_the_replay_is_written_however_the_game_ends(tmp_path, ending):
    with subprocess.Popen(
        [sys.executable, "-m", "game", "headless", "--record", tmp_path / "r"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        bufsize=0,
        cwd=ROOT,
        # A test run in the background inherits an ignored Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as game:
        game.stdin.write(b"wait\nwait\n")
        last = [json.loads(game.stdout.readline()) for _ in range(3)][-1]
        if ending == "closed output":
            game.stdout.close()
            game.stdin.write(b"nonsense\n")
        else:
            game.send_signal(signal.Signals[ending])
        game.wait(timeout=300)
        assert game.stderr.read() == b""
    assert verified(tmp_path / "r") == last


@pytest.mark.parametrize("saved_again", [False, True])
def test_an_older_releases_replay_that_differs_is_not_called_damaged(tmp_path, saved_again):
    def change_a_step(body):
        body["chapters"][0]["steps"][0][0] = {"type": "continue"}

    path = tmp_path / "old.lgreplay"
    path.write_bytes(format_1("catalogue/classic-bandit.lgreplay", change_body=change_a_step))
    if saved_again:
        write_replay(path, Recorder.resume(read_replay(path)).replay())
    done = lost_grace("replay", "--verify", path)
    assert done.returncode == 1
    assert "older release, and rules that were corrected since then can cause" in done.stderr
