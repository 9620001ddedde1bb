import json
import os
import subprocess
import sys

import pytest

from tests.shell import ROOT, headless, lost_grace

pytestmark = pytest.mark.slow  # Each test starts the program.

CATACOMB = ("--mode", "catacomb")


def results(*arguments):
    done = lost_grace("bot", *arguments)
    assert (done.returncode, done.stderr) == (0, "")  # A pipe gets no progress bar.
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize(
    ("typed", "seeds"), [("-01", [-1, 0, 1]), ("Kalé", ["Kalé", "Kalé+1", "Kalé+2"])]
)
def test_seeds_count_up_and_each_line_can_be_played_again_alone(typed, seeds):
    runs = results(*CATACOMB, f"--seed={typed}", "--runs", 3)
    assert [run["seed"] for run in runs] == seeds
    assert all(list(run) == ["seed", "won", "turns", "deaths", "build"] for run in runs)
    assert results(*CATACOMB, "--seed", seeds[2]) == runs[2:]


def test_a_random_seed_counts_up_too():
    first, second = results(*CATACOMB, "--runs", 2)
    assert second["seed"] == first["seed"] + 1


def test_classic_stops_after_its_turns():
    assert results("--seed", 1, "--turns", 5) == [
        {"seed": 1, "won": False, "turns": 5, "deaths": 0, "build": []}
    ]


def test_the_record_is_a_replay_of_the_last_run(tmp_path):
    path = tmp_path / "bot.lgreplay"
    *_, run = results(*CATACOMB, "--seed", 1, "--runs", 2, "--record", path)
    last = json.loads(lost_grace("replay", path, "--verify").stdout)
    assert (last["seed"], last["scene"], last["turn"]) == ("2", "victory", run["turns"])
    assert (run["won"], run["deaths"]) == (True, 0)


def test_a_save_is_played_on_from_where_it_was(tmp_path):
    duel, lost = tmp_path / "duel.lgsave", tmp_path / "lost.lgsave"
    lines = ["move n", "move n", "move e", f"save {duel}", *["rest"] * 9, f"save {lost}"]
    states = headless(*CATACOMB, "--seed", 1, lines=lines)
    assert (states[4]["scene"], states[-1]["scene"]) == ("duel", "defeat")
    assert results("--load", duel, "--turns", 2)[0]["turns"] == 5
    assert results("--load", lost) == [
        {"seed": 1, "won": False, "turns": states[-1]["turn"], "deaths": 1, "build": []}
    ]


@pytest.mark.parametrize(
    "flags", [("--runs", 0), ("--turns", "many"), ("--load", "any.lgsave", "--runs", 2)]
)
def test_wrong_usage(flags):
    done = lost_grace("bot", *flags)
    assert (done.returncode, done.stdout) == (2, "")
    assert flags[0] in done.stderr.splitlines()[-1]


def test_a_terminal_gets_a_progress_bar():
    termios = pytest.importorskip("termios", reason="needs a pseudo-terminal")
    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    command = [sys.executable, "-m", "game", "bot", *CATACOMB, "--runs", "2"]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=terminal, timeout=300)
    os.write(terminal, b".")  # There must be something to read, even if no bar was drawn.
    shown = os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert b"0/2" in shown
    assert len(done.stdout.splitlines()) == 2
