"""The `[legend]` in a sidecar gives a text map's own glyphs their meanings."""

import tomllib

import pytest

from tests.maps.helpers import load, problems, rows, write_beside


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
    write_beside(tmp_path, f"[legend]\n{legend}")
    loaded = load(tmp_path, text, "m.txt")
    assert (rows(loaded), loaded.warnings) == (expected, ())
    assert tmp_path / "m.toml" in loaded.sources


@pytest.mark.parametrize("glyph", ["+", "\\", "'", "é", "\t", "\U0001f332"])
def test_the_line_that_the_error_suggests_fixes_the_map(tmp_path, glyph):
    [problem] = problems(tmp_path, f"@.{glyph}#", "m.txt")
    line = problem.split("a line like ")[1].removesuffix(" in 'm.toml'.")
    assert tomllib.loads(line) == {glyph: "wall"}
    write_beside(tmp_path, f"[legend]\n{line}")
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
    write_beside(tmp_path, sidecar)
    [found] = problems(tmp_path, "@+", "m.txt")
    assert found.startswith("m.toml: ")
    assert problem in found
