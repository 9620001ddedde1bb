"""The TOML file beside a map: how it is found, and a text map's legend."""

import tomllib

import pytest

from game.maps.maze.reader import is_maze
from tests.maps.helpers import load, problems, rows, warned
from tests.shipped import CONTENT

MAZE = "0,1|0,6|0,9"


def beside(folder, text, name="m.toml"):
    (folder / name).write_text(text, encoding="utf-8")


@pytest.mark.parametrize(
    ("maze", "sidecar"),
    [
        ("HALL.MAZE", "HALL.TOML"),
        ("hall.maze", "Hall.toml"),
        ("hall.maze", "hall.toml.txt"),
        ("hall.maze", "hall.toml.toml"),
        ("hall.maze", "hall.maze.toml"),
        ("hall.maze.txt", "hall.toml.txt"),
        ("hall.v2.maze", "hall.v2.toml"),
        ("caf\u00e9.maze", "cafe\u0301.toml"),
    ],
)
def test_a_sidecar_is_read_in_any_case_and_with_a_doubled_ending(tmp_path, maze, sidecar):
    beside(tmp_path, MAZE, maze)
    beside(tmp_path, "rank = 4", sidecar)
    loaded = CONTENT.read_floor(tmp_path / maze)
    assert is_maze(tmp_path / maze)
    assert (loaded.floor.spawns[0].rank, loaded.warnings) == (4, ())


@pytest.mark.parametrize("name", ["hall.toml", "hall.v2.txt.toml", "hall.v2.toml.bak"])
def test_another_maps_sidecar_is_left_alone(tmp_path, name):
    beside(tmp_path, MAZE, "hall.v2.maze")
    beside(tmp_path, "rank = 4", name)
    assert CONTENT.read_floor(tmp_path / "hall.v2.maze").floor.spawns[0].rank == 0


def test_of_two_sidecars_the_usual_one_is_read_and_the_other_is_named(tmp_path):
    beside(tmp_path, MAZE, "m.maze")
    beside(tmp_path, "rank = 4")
    beside(tmp_path, "rank = 9", "m.toml.txt")
    loaded = CONTENT.read_floor(tmp_path / "m.maze")
    assert loaded.floor.spawns[0].rank == 4
    assert ["m.toml.txt: it is not used" in warning for warning in loaded.warnings] == [True]


@pytest.mark.parametrize(
    ("legend", "text", "expected"),
    [
        ('"+" = "wall"\nB = "Lone Wolf"\n"<" = "START"', "+<B\n+..", ["#@h", "#.."]),
        ('X = "wall"\n"#" = "floor"', "X@#", ["#@_"]),
        ('"@" = "club"\nP = "start"', "@P", ["!@"]),
        ('"█" = "wall"', '{"█@", ".█"}', ["#@", ".#"]),
        ('" " = "dirt"', " @ \n   \n## \n", [".@.", "...", "##."]),
    ],
)
def test_a_legend_gives_glyphs_their_meanings(tmp_path, legend, text, expected):
    beside(tmp_path, f"[legend]\n{legend}")
    loaded = load(tmp_path, text, "m.txt")
    assert (rows(loaded), loaded.warnings) == (expected, ())
    assert tmp_path / "m.toml" in loaded.sources


@pytest.mark.parametrize("glyph", ["+", "\\", "'", "é", "\t", "\U0001f332"])
def test_the_line_that_the_error_suggests_mends_the_map(tmp_path, glyph):
    [problem] = problems(tmp_path, f"@.{glyph}#", "m.txt")
    line = problem.split("a line like ")[1].removesuffix(" in 'm.toml'.")
    assert tomllib.loads(line) == {glyph: "wall"}
    beside(tmp_path, f"[legend]\n{line}")
    assert rows(load(tmp_path, f"@.{glyph}#", "m.txt")) == ["@.##"]


@pytest.mark.parametrize(
    ("sidecar", "problem"),
    [
        ('[legend]\n"+" = "tree"', "'+' cannot be 'tree'. This mode has dirt, wall,"),
        ('[legend]\nwall = "+"', "'wall' is not one character"),
        ('[legend]\n"+" = 1', "'+' needs a class between quotes"),
        ('legend = "+"', "legend must be a table"),
        ("[legend]\n+ = wall", "line 2, column 1"),
        pytest.param("a = " + "[" * 5000, "nested too deeply", id="deep"),
        pytest.param("a = " + "9" * 5000, "not valid TOML", id="long number"),
        pytest.param("#" * (2 << 20), "larger than the limit of 1 MB", id="large"),
    ],
)
def test_a_bad_legend_is_refused_with_its_file_and_cause(tmp_path, sidecar, problem):
    beside(tmp_path, sidecar)
    [found] = problems(tmp_path, "@+", "m.txt")
    assert found.startswith("m.toml: ")
    assert problem in found


def test_a_text_map_and_a_maze_can_share_a_sidecar(tmp_path):
    beside(tmp_path, MAZE, "m.maze")
    beside(tmp_path, 'rank = 4\n[legend]\n"+" = "wall"')
    assert CONTENT.read_floor(tmp_path / "m.maze").floor.spawns[0].rank == 4
    loaded = load(tmp_path, "@.+", "m.txt")
    assert rows(loaded) == ["@.#"]
    assert warned(loaded) == ["a text map uses only [legend], and not 'rank'."]


@pytest.mark.parametrize("name", ["m.toml", "m.toml.txt"])
def test_a_sidecar_is_not_taken_for_a_map(tmp_path, name):
    assert "it is not a map" in problems(tmp_path, "[legend]", name)[0]
