"""Every command exits, reports errors and delays its imports in the same way."""

import pytest

from game import __version__
from tests.shell import ROOT, headless, lost_grace

pytestmark = pytest.mark.slow  # Each test starts the program.


def test_version():
    done = lost_grace("--version")
    assert (done.returncode, done.stdout) == (0, f"lost-grace {__version__}\n")


@pytest.mark.parametrize(
    ("arguments", "clue"),
    [
        ("dance", "dance"),
        ("check", "required"),
        ("--load mine.lgsave", "lost-grace play"),
        ("headless --mode chess", "chess"),
        ("headless --class wizard", "samurai, bandit, wretch"),
        ("headless --runes -1", "--runes"),
        ("headless --runes 1e3", "--runes"),
        ("headless --see 1", "--see"),
    ],
)
def test_wrong_usage_exits_with_2(arguments, clue):
    done = lost_grace(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert clue in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "cannot be read"), ("@.\n.é", "line 2, column 2: 'é'")]
)
def test_a_bad_file_exits_with_1_and_names_file_and_cause(tmp_path, content, cause):
    path = tmp_path / "carte à moi.txt"
    if content:
        path.write_text(content, "utf-8")
    done = lost_grace("headless", "--map", path, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith(str(path))
    assert cause in done.stderr


def test_a_negative_seed_is_not_taken_for_a_flag():
    assert headless("--seed", -5)[0]["seed"] == "-5"


@pytest.mark.parametrize("arguments", [["headless"], ["check", ROOT / "maps" / "limgrave.txt"]])
def test_commands_without_a_window_run_from_any_folder_without_arcade(arguments, tmp_path):
    done = lost_grace(*arguments, cwd=tmp_path, PYTHONPROFILEIMPORTTIME="1")
    packages = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "game" in packages
    assert packages.isdisjoint({"arcade", "pyglet"})
