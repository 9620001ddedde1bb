"""A player who opens the program with the mouse sees why it did not start."""

import sys
from unittest.mock import Mock

import pytest

from tools.release import launcher

NO_OPENGL = 'It needs "OpenGL" <3.3> & a display.'


def refuse():
    print(NO_OPENGL, file=sys.stderr)
    return 1


@pytest.fixture
def start(monkeypatch):
    """Starts the program with no terminal. Gives its status and the message boxes' commands."""

    def start(system, game, *arguments):
        popen = Mock()
        with monkeypatch.context() as patches:
            patches.setattr(sys, "platform", system)
            patches.setattr(sys, "argv", ["lost-grace", *arguments])
            patches.setattr(sys, "stdin", None)
            patches.setattr(sys, "stderr", None if system == "win32" else Mock(isatty=bool))
            patches.setattr(launcher, "run_game", game)
            patches.setattr(launcher, "find_library", str)
            patches.setattr(launcher.shutil, "which", str)
            patches.setattr(launcher.subprocess, "Popen", popen)
            windll = Mock()
            windll.user32.MessageBoxW = lambda owner, text, title, kind: popen(["box", text])
            patches.setattr(launcher.ctypes, "windll", windll, raising=False)
            status = launcher.launch()
        return status, [call.args[0] for call in popen.call_args_list]

    return start


@pytest.mark.parametrize("system", ["darwin", "linux", "win32"])
class TestOnEverySystem:
    def test_a_refusal_to_start_is_shown_word_for_word(self, start, system):
        status, (box,) = start(system, refuse)
        assert (status, box[-1]) == (1, f"{NO_OPENGL}\n")

    def test_a_failure_to_load_the_game_is_shown(self, start, system):
        status, (box,) = start(system, Mock(side_effect=ImportError("no arcade")))
        assert status == 1
        assert "ImportError: no arcade" in box[-1]

    def test_a_game_that_ends_well_shows_nothing(self, start, system):
        assert start(system, lambda: print("a library's chatter") or 0) == (0, [])


@pytest.mark.parametrize("system", ["darwin", "linux"])
def test_a_command_from_a_script_opens_no_box(start, system):
    assert start(system, refuse, "check", "map.txt") == (1, [])
