import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.maps.ascii import parse_ascii
from tests.maps.making import LEGEND, assert_playable, load, problems, rows
from tests.maps.strategies import pictures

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
        ("...", "m.txt: there is no start"),
        ('""', "m.txt: there is no start"),
        (" \n", "m.txt: the file is empty"),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, text, problem):
    [found] = problems(tmp_path, text, "m.txt")
    assert found.startswith(problem)


def test_all_faults_come_at_once_in_the_order_of_the_file(tmp_path):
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
    assert load(tmp_path, text, "m.txt").region.grounds == grounds


@given(pictures(), st.sampled_from(["{}\n", "\t{}  \n", '"{}", ', ' "{}",\n']))
def test_any_picture_reads_back_as_itself(picture, form):
    region = parse_ascii("".join(form.format(row) for row in picture), "m.txt", LEGEND)
    assert LEGEND.picture(region) == picture
    assert_playable(region)
