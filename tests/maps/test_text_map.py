"""A text map reads the same however it was saved, and each problem is named with its place."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.maps.loader import load_map
from game.maps.text_map import parse_text_map
from tests.maps.helpers import (
    LEGEND,
    RULES,
    USER_MAPS,
    assert_playable,
    load,
    problems,
    rows,
    text_maps,
    warned,
)

ROWS = ["#@.)", "_U//", "~~K."]
QUOTED = [f'"{row}"' for row in ROWS]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encoding_and_line_ends_change_nothing(tmp_path, encoding, line_end):
    assert rows(load(tmp_path, line_end.join(ROWS).encode(encoding), "m.txt")) == ROWS


@pytest.mark.parametrize(
    "text",
    [
        "\n \n\t" + " \n\t".join(ROWS) + "\xa0\n\n",
        ",\n".join(QUOTED) + ",",
        ", ".join(QUOTED),
        "{" + ",".join(QUOTED) + "}",
        "String[] map = {\n  " + ",\n\n  ".join(QUOTED) + "\n};\n",
        "List<String> map = Arrays.asList(\n" + ", // a row\n".join(QUOTED) + "); /* end */",
        ",\n".join(f"“{row}”" for row in ROWS),
    ],
)
def test_padding_and_java_lists_change_nothing(tmp_path, text):
    assert rows(load(tmp_path, text, "m.txt")) == ROWS


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("\n\n  .@.\n  .%.", "m.txt, line 4, column 4: '%' is not a glyph"),
        ('{"@..", ".é."}', "m.txt, line 1, column 11: 'é' is not a glyph"),
        ("@..\n..\n...", "m.txt, line 2, column 3: this row has 2 cells"),
        ("@...\n...\n...", "m.txt, line 1, column 4: this row has 4 cells"),
        ("@..\n\n...", "m.txt, line 2, column 1: a blank line"),
        ("@..\n..@", "m.txt, line 2, column 3: a second start (@); the first is on line 1"),
        ('"@..",\n...,\n"..."', "m.txt, line 2, column 1: expected a row between two quotes"),
        ('"@..",\n"...', "m.txt, line 2, column 1: expected a row between two quotes"),
        ("#h#", "m.txt: there is no start, and no free cell"),
        ('""', "m.txt: the file is empty"),
        (" \n", "m.txt: the file is empty"),
    ],
)
def test_a_problem_is_named_with_its_place(tmp_path, text, problem):
    [found] = problems(tmp_path, text, "m.txt")
    assert found.startswith(problem)


def test_all_problems_come_at_once_in_the_order_of_the_file(tmp_path):
    found = problems(tmp_path, "@%.\n..\n.@.", "m.txt")
    assert [problem.split(", ")[1] for problem in found] == ["line 1", "line 2", "line 3"]


@pytest.mark.parametrize(
    ("text", "grounds"),
    [
        ("_@_", ("___",)),
        ("@__", (".__",)),
        ("_.\n@_", ("_.", "__")),
        ("_._\n.@.", ("_._", "...")),
        ("_@K_", ("_.._",)),
        ("@._\n_..", (".._", "_..")),
    ],
)
def test_a_hidden_ground_is_floor_between_two_floors(tmp_path, text, grounds):
    assert load(tmp_path, text, "m.txt").map.grounds == grounds


@given(text_maps(), st.sampled_from(["{}\n", "\t{}  \n", '"{}", ', ' "{}",\n']))
def test_any_map_reads_back_as_itself(text_rows, form):
    text = "".join(form.format(row) for row in text_rows)
    game_map = parse_text_map(text, Path("m.txt"), LEGEND, {}).map
    assert LEGEND.rows_of(game_map) == text_rows
    assert_playable(game_map)


def test_with_no_start_the_hero_begins_on_the_first_grace():
    loaded = load_map(USER_MAPS / "pasted-list.txt", RULES)
    assert (loaded.map.start, loaded.map.glyph_at((4, 2))) == ((4, 2), "U")
    assert warned(loaded) == [
        "there is no start (@), so the hero begins on the first grace, at cell (4, 2)."
    ]


def test_with_no_grace_either_the_hero_begins_on_a_free_cell_of_the_largest_area(tmp_path):
    loaded = load(tmp_path, ".#h..", "m.txt")
    assert rows(loaded) == [".#h@."]
    assert "begins in the open" in warned(loaded)[0]


@given(text_maps())
def test_a_map_without_its_start_is_still_playable(text_rows):
    text = "\n".join(text_rows).replace("@", ".")
    assert_playable(parse_text_map(text, Path("m.txt"), LEGEND, {}).map)


def test_each_unknown_glyph_is_named_once_with_its_count(tmp_path):
    found = problems(tmp_path, (USER_MAPS / "glyph-flood.txt").read_bytes(), "m.txt")
    assert found == [
        "m.txt, line 1, column 1: '+' is not a glyph that the game knows (60 cells). To give it"
        """ a meaning, put [legend] and a line like "+" = "wall" in 'm.toml'.""",
        "m.txt, line 4, column 29: 'B' is not a glyph that the game knows (1 cell).",
        "m.txt, line 4, column 30: '<' is not a glyph that the game knows (1 cell).",
    ]


def test_uneven_rows_cannot_crowd_out_an_unknown_glyph(tmp_path):
    assert "'%'" in problems(tmp_path, "..\n" * 60 + "...\n" * 70 + "@.%", "m.txt")[-1]
