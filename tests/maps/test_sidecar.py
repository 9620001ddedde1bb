"""The TOML file beside a map is found, however Windows has changed its name."""

import pytest

from game.files import BadFileError
from game.maps.maze.reader import is_maze
from tests.maps.helpers import load, problems, rows, warned, write_beside
from tests.shipped import CONTENT

MAZE = "0,1|0,6|0,9"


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
    write_beside(tmp_path, MAZE, maze)
    write_beside(tmp_path, "rank = 4", sidecar)
    loaded = CONTENT.read_floor(tmp_path / maze)
    assert is_maze(tmp_path / maze)
    assert (loaded.floor.spawns[0].rank, loaded.warnings) == (4, ())


@pytest.mark.parametrize("name", ["hall.toml", "hall.v2.txt.toml", "hall.v2.toml.bak"])
def test_another_maps_sidecar_is_left_alone(tmp_path, name):
    write_beside(tmp_path, MAZE, "hall.v2.maze")
    write_beside(tmp_path, "rank = 4", name)
    assert CONTENT.read_floor(tmp_path / "hall.v2.maze").floor.spawns[0].rank == 0


def test_of_two_sidecars_the_usual_one_is_read_and_the_other_is_named(tmp_path):
    write_beside(tmp_path, MAZE, "m.maze")
    write_beside(tmp_path, "rank = 4")
    write_beside(tmp_path, "rank = 9", "m.toml.txt")
    loaded = CONTENT.read_floor(tmp_path / "m.maze")
    assert loaded.floor.spawns[0].rank == 4
    assert ["m.toml.txt: it is not used" in warning for warning in loaded.warnings] == [True]


def test_a_text_map_and_a_maze_can_share_a_sidecar(tmp_path):
    write_beside(tmp_path, MAZE, "m.maze")
    write_beside(tmp_path, 'rank = 4\n[legend]\n"+" = "wall"')
    assert CONTENT.read_floor(tmp_path / "m.maze").floor.spawns[0].rank == 4
    loaded = load(tmp_path, "@.+", "m.txt")
    assert rows(loaded) == ["@.#"]
    assert warned(loaded) == ["a text map uses only what stands under [legend], and not 'rank'."]


@pytest.mark.parametrize("name", ["m.toml", "m.toml.txt"])
def test_a_sidecar_is_not_taken_for_a_map(tmp_path, name):
    assert "it is not a map" in problems(tmp_path, "[legend]", name)[0]


@pytest.mark.parametrize("sidecar", ['[Legend]\n"+" = "wall"', '"+" = "wall"'])
def test_a_legend_under_the_wrong_heading_is_named_before_the_glyphs_it_lacks(tmp_path, sidecar):
    write_beside(tmp_path, sidecar, "camp.toml")
    with pytest.raises(BadFileError, match=r"camp\.toml.*under \[legend\].*\n.*not a glyph"):
        load(tmp_path, "@.+", "camp.txt")
