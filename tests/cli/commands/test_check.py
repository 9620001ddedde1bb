import json

import pytest

from game.content.content import Content
from game.content.paths import MAPS
from tests.maps.helpers import CASES, EXPECTED, USER_MAPS
from tests.shell import lost_grace

pytestmark = pytest.mark.slow  # Each test starts the program.


def test_json_gives_the_size_and_the_rows():
    done = lost_grace("check", CASES / "templates.tmx", "--json")
    rows = EXPECTED["templates.tmx"]["rows"]
    expected = {"ok": True, "width": 13, "height": 6, "rows": rows, "warnings": [], "errors": []}
    assert (done.returncode, json.loads(done.stdout)) == (0, expected)


def test_every_problem_is_reported_at_once(tmp_path):
    (tmp_path / "m.txt").write_text("@%.\n..\n..@\n")
    done = lost_grace("check", "m.txt", "--json", cwd=tmp_path)
    report = json.loads(done.stdout)
    assert (done.returncode, report["ok"], report["rows"]) == (1, False, None)
    assert len(report["errors"]) == 3
    assert done.stderr.splitlines() == report["errors"]


def test_a_warning_does_not_fail_the_check(tmp_path):
    (tmp_path / "m.txt").write_text("@..#U\n")
    done = lost_grace("check", "m.txt", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, "m.txt: ok, 5 x 1 cells.\n")
    assert done.stderr.startswith("warning: m.txt: the grace at cell (4, 0) cannot be reached")


def test_a_maze_has_no_rows():
    report = json.loads(lost_grace("check", MAPS / "tower" / "first-floor.maze", "--json").stdout)
    assert (report["ok"], report["width"], report["height"], report["rows"]) == (True, 5, 9, None)
    assert len(report["warnings"]) == 2


def test_a_bare_map_is_told_how_to_get_walls_and_foes():
    done = lost_grace("check", USER_MAPS / "spawn-point.tmx", "--json")
    walls, foes = json.loads(done.stdout)["warnings"]
    assert "has no walls" in walls
    assert "layer named Walls" in walls
    assert "nothing to fight" in foes
    assert "graveyard" in foes


def test_an_adventure_checks_clean_and_classic_names_each_class_that_it_leaves_out():
    path = USER_MAPS / "adventure.tmx"
    assert json.loads(lost_grace("check", path, "--json").stdout)["warnings"] == []
    [warning] = Content().read_map(path).warnings
    assert warning.endswith(
        "left out: bridge, coffer, deep_water, deserter_archer, fog_gate, mire, paving, road, "
        "tall_grass, toll_knight, tree."
    )
