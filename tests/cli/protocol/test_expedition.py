"""An Expedition through the command line."""

import json

import pytest

from tests.shell import headless, lost_grace

EXPEDITION = ("--mode", "expedition", "--seed", 1)


def test_the_line_shows_the_embers_the_clock_and_the_sites():
    first, second = headless(*EXPEDITION, "--rank", 8, lines=["wait"])
    assert (first["hero"]["embers"], first["fog_in"], len(first["landmarks"])) == (1, None, 7)
    assert (first["collapse"]["clock"], second["collapse"]["clock"]) == (0, 1)
    assert first["landmarks"][0]["falls_in"] == second["landmarks"][0]["falls_in"] + 1


@pytest.mark.parametrize(
    "flags", [(*EXPEDITION, "--rank", 11), (*EXPEDITION, "--difficulty", "harsh"), ("--rank", 1)]
)
def test_a_flag_that_does_not_fit_is_wrong_usage(flags):
    done = lost_grace("headless", *flags)
    assert done.returncode == 2
    assert flags[-2] in done.stderr


@pytest.mark.slow
def test_n8_a_whole_run_ends_and_its_replay_verifies(tmp_path):
    path = tmp_path / "run.lgreplay"
    run = json.loads(lost_grace("bot", *EXPEDITION, "--style", "greedy", "--record", path).stdout)
    last = json.loads(lost_grace("replay", path, "--verify").stdout)
    assert last["scene"] == ("victory" if run["won"] else "defeat")
    assert last["hero"]["build"] == run["build"] != []
