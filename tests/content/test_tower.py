import shutil

import pytest

from game.content.new_game import Choices, UnfitChoiceError, opening_for
from game.content.paths import RESOURCES
from game.content.rules import load_tower_rules
from game.content.wording import has, say
from game.engine.tower.floor import Weight
from game.engine.tower.rules import ITEMS, Pace
from game.files import BadFileError
from tests.shipped import CONTENT

MAZE = "0,1|0,6|2,0|0,0; 0,0|0,0|0,0|0,9"


def with_sheet(tmp_path, sheet):
    (tmp_path / "a.maze").write_text(MAZE)
    (tmp_path / "a.toml").write_text(sheet)
    return CONTENT.read_floor(tmp_path / "a.maze").floor


def test_everything_has_its_wording():
    floors = CONTENT.floors
    assert len({say(f"floor.{floor.name}.name") for floor in floors}) == 10
    assert all(has(f"floor.{floor.name}.hint") for floor in floors)
    assert all(has(f"name.{thing}") for thing in (*CONTENT.tower.monsters, *ITEMS))


def test_only_the_first_floor_has_warnings():
    assert [
        path.stem
        for path in (CONTENT.maps / "tower").glob("*.maze")
        if CONTENT.read_floor(path).warnings
    ] == ["first-floor"]


def test_a_sheet_adds_rank_pace_and_weights(tmp_path):
    floor = with_sheet(
        tmp_path,
        """
        rank = 3
        pace = { head_start = 60, step = 30, changes = [[4, 90]] }
        weights = [{ kind = "roll", row = 2, cell = 1, along = "x", cells = 3, period = 300 }]
        """,
    )
    assert (floor.spawns[0].rank, floor.pace) == (3, Pace(60, 30, ((4, 90),)))
    assert floor.weights == (Weight("roll", (0, 1), "x", 300, cells=3),)


@pytest.mark.parametrize(
    ("sheet", "problem"),
    [
        ("rnak = 1", "it has an unknown key, rnak"),
        (
            f"pace = {{ head_start = {10**23}, step = 3 }}",
            r"head_start must be at most \d+, in pace",
        ),
        ("rank = ", "line 1|end of document"),
        ('weights = [{kind="swing", row=3, cell=1, along="x"}]', "row 3, cell 1: .* outside"),
        ('weights = [{kind="roll", row=1, cell=1, along="x"}]', "needs `cells`"),
        ('weights = [{kind="roll", row=1, cell=1, along="x", cells=3}]', "through a wall"),
        ('weights = [{kind="roll", row=2, cell=1, along="x", cells=9}]', "through a wall"),
    ],
)
def test_a_bad_sheet_is_named(tmp_path, sheet, problem):
    with pytest.raises(BadFileError, match=f"a.toml.*({problem})"):
        with_sheet(tmp_path, sheet)


@pytest.mark.parametrize(
    ("name", "old", "new", "problem"),
    [
        ("moves", "windup = 36", "windup = 10", "windup must be at least 24"),
        ("moves", '"reap_back"', '"rap"', "'rap' is none of the moves"),
        ("monsters", '["cut"]', '["kut"]', "'kut' is none of the moves"),
    ],
)
def test_bad_data_is_named(tmp_path, name, old, new, problem):
    path = shutil.copytree(RESOURCES / "data" / "tower", tmp_path / "tower") / f"{name}.toml"
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(BadFileError, match=f"{name}.toml.*{problem}"):
        load_tower_rules(path.parent)


def test_a_maze_or_a_generated_tower_implies_the_mode():
    assert (
        Choices(map_path=CONTENT.maps / "tower" / "A.MAZE").mode
        == Choices(generated=True).mode
        == "tower"
    )
    assert Choices().mode == "classic"


@pytest.mark.parametrize(
    "choices",
    [
        Choices("tower", runes=5),
        Choices("classic", generated=True),
        Choices(map_path=CONTENT.maps / "tower" / "first-floor.maze", generated=True),
    ],
)
def test_choices_that_do_not_go_together(choices):
    with pytest.raises(UnfitChoiceError):
        opening_for(choices, CONTENT)
