"""A .maze file becomes a floor, or is refused with the row and the cell of each problem."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.tower.floor import Layout, MonsterSpawn, Pickup
from game.files import BadFileError
from game.maps.maze.reader import load_maze, parse_maze
from tests.engine.tower.helpers import RULES
from tests.shell import ROOT
from tests.shipped import CONTENT

FIRST = CONTENT.maps / "tower" / "first-floor.maze"
TEXT = FIRST.read_text()
ORIGINAL = ROOT.parent / "shared" / "maps" / "first-floor.maze"


def parsed(text):
    return parse_maze(text, Path("a.maze"), RULES)


def problems(text):
    with pytest.raises(BadFileError) as caught:
        parsed(text)
    return caught.value.problems


def test_the_first_floor_is_as_the_format_describes_it():
    maze = load_maze(FIRST, RULES)
    steps = Layout(maze.floor).steps
    assert (maze.floor.width, maze.floor.height) == (5, 9)
    assert (steps[maze.floor.exit], len(steps)) == (11, 19)
    assert ["walled off" in warning for warning in maze.warnings] == [True, True]


@pytest.mark.skipif(not ORIGINAL.exists(), reason="the original is not here")
def test_the_first_floor_is_unchanged():
    assert ORIGINAL.read_text() == TEXT


def test_each_number_gives_its_ground_item_or_monster():
    floor = parsed("0,1|4,2|8,3|12,4|16,5|20,6|0,7|0,8|0,9").floor
    grounds = [floor.ground((x, 0)) for x in range(6)]
    assert grounds == ["plain", "rubble", "hall", "spikes", "panel", "hidden_panel"]
    items = ("haste", "dexterity", "revert", "stop")
    assert floor.pickups == tuple(Pickup(item, (x, 0)) for x, item in enumerate(items, 1))
    kinds = ("skeleton_guard", "stone_imp", "pale_reaper")
    assert floor.spawns == tuple(MonsterSpawn(kind, (x, 0)) for x, kind in enumerate(kinds, 5))


@given(st.integers(10, 10**12))
def test_every_number_from_ten_up_is_a_monster(code):
    (spawn,) = parsed(f"0,1|0,{code}|0,9").floor.spawns
    assert RULES.monsters[spawn.kind].boss == (code == 66)


def test_an_unknown_ground_is_plain_and_keeps_its_walls():
    maze = parsed("0,1|0,9;25,0|0,0")
    assert maze.warnings == ("a.maze, row 2, cell 1: ground 6 is unknown, so it is plain ground.",)
    assert (maze.floor.ground((0, 1)), maze.floor.neighbours((0, 1))) == ("plain", ((1, 1),))


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "").encode(),
        f"\n\n  {TEXT.strip()} ;\n\n".encode(),
        TEXT.replace("|", " |\n\t").replace(",", "\u00a0, ").encode("cp1252"),
    ],
)
def test_a_maze_reads_the_same_however_it_was_saved(data, tmp_path):
    (tmp_path / "a.maze").write_bytes(data)
    assert load_maze(tmp_path / "a.maze", RULES).floor == parsed(TEXT).floor


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (" \n", "a.maze: it is empty."),
        ("0,1|0,9;0,0|x,0", "row 2, cell 2: 'x,0' is not two whole numbers"),
        ("0,1|-4,0|0,9", "row 1, cell 2: '-4,0' is not"),
        ("0,1|0,9\n0,0|0,0", "Is a | or a ; missing?"),
        ("0,1|0,9|", "row 1, cell 3: '' is not"),
        ("0,1|0,9;0,0", "row 2, cell 2: the row is 1 cells long, but row 1 is 2."),
        ("0,0|0,9", "it has no start"),
        ("0,1|0,0", "it has no exit"),
        ("0,1|0,1|0,9", "row 1, cell 2: this is a second start"),
        ("2,1|0,9", "row 1, cell 2: the exit cannot be reached"),
        (f"0,1|0,9|{'9' * 5000},0", "row 1, cell 3"),
        ("0,1|0,9" + "|0,0" * 255, "limit of 256 x 256"),
        ("0,1;0,9" + ";0,0" * 255, "limit of 256 x 256"),
        (("0,6|" * 200 + "0,0;") * 200 + "0,6|" * 199 + "0,1|0,9", "limit of 40,000 monsters"),
    ],
    ids=lambda value: value[:20],
)
def test_errors_name_the_row_and_cell(text, problem):
    assert problem in problems(text)[0]


def test_the_limit_itself_is_allowed():
    assert parsed("0,1|0,9" + "|0,0" * 254).floor.width == 256
    assert parsed("0,1;0,9" + ";0,0" * 254 + ";").floor.height == 256


def test_a_long_list_of_errors_is_cut_short():
    found = problems("|".join("x" * 100))
    assert (len(found), found[-1]) == (21, "a.maze: there are 80 more of these.")


@given(
    st.integers(0, len(TEXT)),
    st.integers(0, 6),
    st.text("0123456789,|; \n", max_size=5) | st.text(max_size=3),
)
def test_any_damage_gives_a_playable_floor_or_a_plain_error(at, cut, put):
    try:
        floor = parsed(TEXT[:at] + put + TEXT[at + cut :]).floor
    except BadFileError as error:
        sentences = error.problems
    else:
        assert floor.exit in Layout(floor).steps
        return
    assert all(sentence.startswith("a.maze") for sentence in sentences)
