import shutil

import pytest

from game.content.paths import MAPS
from tests.maps.helpers import layer, tmx
from tests.shell import headless, lost_grace

pytestmark = pytest.mark.slow  # Each test starts the program.

LIMGRAVE = MAPS / "limgrave.txt"


@pytest.mark.parametrize("name", ["a map.tmx", "a map.tmj"])
def test_there_and_back_changes_nothing_and_both_play_alike(tmp_path, name):
    assert lost_grace("convert", LIMGRAVE, name, cwd=tmp_path).returncode == 0
    back = lost_grace("convert", name, "back.txt", cwd=tmp_path)
    assert (back.returncode, back.stderr) == (0, "")
    assert (tmp_path / "back.txt").read_bytes() == LIMGRAVE.read_bytes()
    plays = [
        headless("--map", path, "--seed", 3, lines=["move s", *["wait"] * 10])
        for path in (LIMGRAVE, tmp_path / name)
    ]
    assert plays[0] == plays[1]


@pytest.mark.parametrize("name", ["out.tmx", "lost-grace.tsx", "lost-grace.png"])
def test_nothing_is_overwritten_without_force(tmp_path, name):
    (tmp_path / name).write_text("mine")
    done = lost_grace("convert", LIMGRAVE, "out.tmx", cwd=tmp_path)
    assert done.returncode == 1
    assert done.stderr.startswith(f"{name}: ")
    assert "--force" in done.stderr
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "mine")]
    assert lost_grace("convert", LIMGRAVE, "out.tmx", "--force", cwd=tmp_path).returncode == 0
    assert (tmp_path / name).read_bytes() != b"mine"


def test_the_same_tileset_is_not_in_the_way(tmp_path):
    for name in ("lost-grace.tsx", "lost-grace.png"):
        shutil.copy(MAPS / name, tmp_path)
    assert lost_grace("convert", LIMGRAVE, "out.tmx", cwd=tmp_path).stdout == "wrote out.tmx\n"


def test_a_ground_that_ascii_cannot_keep_is_a_warning(tmp_path):
    (tmp_path / "in.tmx").write_text(tmx(3, 1, layer("..~"), layer("@ C")))
    done = lost_grace("convert", "in.tmx", "out.txt", cwd=tmp_path)
    assert (tmp_path / "out.txt").read_text() == "@.C\n"
    assert "changes at cell (2, 0)" in done.stderr


@pytest.mark.parametrize(
    ("source", "target", "status", "word"),
    [
        (LIMGRAVE, "out.png", 2, ".tmx"),
        (LIMGRAVE, "nowhere/out.txt", 1, "nowhere"),
        ("gone.txt", "out.tmx", 1, "gone.txt"),
    ],
)
def test_a_failure_is_explained_and_writes_nothing(tmp_path, source, target, status, word):
    done = lost_grace("convert", source, target, cwd=tmp_path)
    assert (done.returncode, word in done.stderr) == (status, True)
    assert "Traceback" not in done.stderr
    assert not list(tmp_path.iterdir())
