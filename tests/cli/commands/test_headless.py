"""Classic can be played by the protocol, through the real command line."""

import json
import re
import subprocess
import sys
from random import Random
from threading import Timer

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cli.protocol.lines import parse_action, state_line
from game.cli.protocol.spelling import spell
from game.content.new_game import Choices, opening_for
from game.engine.session import Session
from tests.arena import always_area, always_lucky, arena, rows
from tests.shell import ROOT, headless, lost_grace
from tests.shipped import CONTENT


@pytest.fixture
def on_map(tmp_path):
    def options(picture):
        path = tmp_path / "my map.txt"
        path.write_text(rows(picture))
        return "--map", path, "--seed", 1

    return options


@pytest.fixture
def running():
    """A game with its pipes open. It is ended if it hangs, so that the test fails instead."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "game", "headless"], cwd=ROOT, **pipes) as game:
        watchdog = Timer(120, game.kill)
        watchdog.start()
        yield game
        watchdog.cancel()


def events_of(game, line):
    return json.loads(state_line(game.session, game.do(line)))["events"]


@pytest.mark.slow
def test_h1_the_first_line(on_map):
    (state,) = headless(*on_map("h@K!"), "--class", "wretch", "--runes", 70)
    assert (state["turn"], state["scene"], state["error"]) == (0, "overworld", None)
    assert re.fullmatch("[0-9a-f]{16}", state["hash"])
    vitals = {"hp": 414, "max_hp": 414, "runes": 70, "flasks": 2}
    assert state["hero"] == {"id": 0, "x": 1, "y": 0, **vitals, "weapons": ["club"]}
    assert state["actors"] == [
        {"id": 1, "kind": "lone_wolf", "x": 0, "y": 0, "hp": 102, "following": False},
        {"id": 2, "kind": "merchant_kale", "x": 2, "y": 0, "hp": 1, "following": False},
    ]
    assert (state["items"], state["events"]) == ([{"kind": "club", "x": 3, "y": 0}], [])
    assert state["actions"] == [
        *("wait", "attack 1 club", "attack 1 fist", "flask", "drop club"),
        *("buy uchigatana", "buy great_knife", "buy club", "buy scimitar", "sell club"),
    ]
    assert list(state["odds"]) == state["actions"]
    assert state["odds"]["attack 1 club"] == {"hit": 0.8, "kill": 0.8, "death": 0.0}
    assert state["odds"]["wait"] == {"death": 0.0}


@pytest.mark.slow
def test_trade_death_and_recovery(on_map):
    lines = ["buy uchigatana", "buy club", "move e", "wait", "continue", "move e", "recover"]
    options = *on_map("K### U@_# ###R"), "--runes", 720
    _, poor, bought, dead, refused, back, on_runes, recovered = headless(*options, lines=lines)
    assert (poor["error"], poor["turn"], poor["hero"]["runes"]) == (None, 1, 720)
    assert bought["hero"]["weapons"] == ["uchigatana", "club"]
    assert bought["odds"]["move e"]["death"] == 1
    assert (dead["scene"], dead["turn"], dead["actions"]) == ("death", 3, ["continue"])
    assert dead["items"] == [{"kind": "runes", "x": 1, "y": 1, "value": 120}]
    assert dead["events"][-1] == {"type": "reset"}
    assert refused["error"]
    assert (back["scene"], back["turn"], back["hero"]["x"]) == ("overworld", 3, 0)
    assert "recover" in on_runes["actions"]
    assert (recovered["hero"]["runes"], recovered["items"]) == (120, [])


def test_events_are_spelled_as_promised():
    game = arena("X@C#h#n", dice=always_area)
    attack = {"type": "attack", "actor": 2, "target": 0, "weapon": "claw", "skill": "slam"}
    assert events_of(game, "wait") == [{**attack, "hit": True, "damage": 208}]
    assert {"type": "runes", "amount": 35} in events_of(game, "attack X fist")

    game = arena("@#X#h#~", dice=always_lucky)
    assert events_of(game, "wait") == [
        {"type": "despawn", "actor": 2},
        {"type": "spawn", "actor": 3, "kind": "giant_crayfish", "x": 6, "y": 0},
    ]
    game.wait()
    assert events_of(game, "wait")[0].items() >= {"type": "revive", "actor": 1}.items()


@pytest.mark.slow
def test_any_other_line_gets_the_unchanged_state_and_an_error(on_map):
    wrong = [
        *("", "  ", "dance", "WAIT", "wait 1", "move", "move up", "move n", "move e", "continue"),
        *("attack 1", "attack one fist", "attack 01 fist", "attack 1.0 fist", "attack -1 fist"),
        *("attack 1 club", f"attack {'9' * 5000} fist", "rest", "recover", "buy club", "potion"),
        *("{0} [gold]", '{"action": "wait"}', "wäit\0", "spin fist", "wait\u2028wait"),
    ]
    _, before, *answers = headless(*on_map("@h"), lines=["wait", *wrong])
    assert len(answers) == len(wrong)
    for line, answer in zip(wrong, answers, strict=True):
        assert answer["error"], line
        assert answer == before | {"events": [], "error": answer["error"]}, line


@given(st.lists(st.sampled_from(["attack", "move", "take", "n", "7", "1e1", "club"]) | st.text()))
def test_a_line_spells_one_command_or_none(words):
    line = " ".join(words)
    command = parse_action(arena("@").session, line)
    assert command is None or spell(command).split() == line.removeprefix("\ufeff").split()


@pytest.mark.slow
def test_each_line_is_answered_at_once_however_it_is_encoded(running):
    assert json.loads(running.stdout.readline())["turn"] == 0
    for line, turn in [(b"\xef\xbb\xbfwait\r\n", 1), (b"\xff\xfe\n", 1), (b" wait \n", 2)]:
        running.stdin.write(line)
        running.stdin.flush()
        assert json.loads(running.stdout.readline())["turn"] == turn
    last, errors = running.communicate(b"wait")
    assert (json.loads(last)["turn"], errors, running.returncode) == (3, b"", 0)


@pytest.mark.slow
def test_a_reader_that_goes_away_ends_the_game_quietly(running):
    running.stdout.readline()
    running.stdout.close()
    running.stdin.write(b"wait\n")
    running.stdin.close()
    assert (running.stderr.read(), running.wait()) == (b"", 0)


@pytest.mark.slow
def test_the_same_seed_and_lines_give_the_same_output_under_any_hash_seed():
    session = Session(opening_for(Choices(seed="grâce", hero_class="bandit"), CONTENT))
    player, lines, expected = Random(1), [], [state_line(session)]
    for _ in range(250):
        offers = [spell(command) for command in session.commands()]
        wanted = [line for line in offers if line.startswith(("move s", "attack", "skill"))]
        lines.append(player.choice(wanted or offers))
        expected.append(state_line(session, session.apply(parse_action(session, lines[-1]))))
    assert session.game.state.deaths
    for hash_seed in ("1", "2"):
        options = "--seed", "grâce", "--class", "bandit"
        done = lost_grace("headless", *options, lines=lines, PYTHONHASHSEED=hash_seed)
        assert done.stdout.splitlines() == expected


@pytest.mark.slow
def test_the_seed_shown_plays_a_random_game_again():
    first = headless(lines=["wait"])
    assert headless("--seed", first[0]["seed"], lines=["wait"]) == first
