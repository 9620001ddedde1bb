"""The solver says why a floor cannot be climbed, and never underrates a player."""

import pytest
from msgspec.structs import replace

from game.engine.tower.floor import Weight
from game.engine.tower.geometry import SECOND
from game.engine.tower.rules import Pace
from game.maps.maze.solver import can_outrun_collapse, solve, with_longest_head_start
from tests.engine.tower.helpers import RULES, floor_of


@pytest.mark.parametrize(
    ("floor", "failure"),
    [
        (floor_of("@....K.X"), "every way passes a monster"),
        (floor_of("@..X", needs=("haste",)), "a needed item is missing"),
        (floor_of(f"@{'%' * 9}X", pace=Pace(0, 30)), "killed by ceiling at row 1"),
        (floor_of("@...X", weights=(Weight("roll", (1, 0), "x", 200, cells=2),)), "held up"),
        (floor_of("@.... ..... ..I.. ..... ....X", pace=Pace(9000, 1)), None),
        (floor_of("@o?^^.X"), None),
    ],
)
def test_the_solver_says_why_a_floor_cannot_be_climbed(floor, failure):
    found = solve(RULES, floor).failure
    assert found is None if failure is None else failure in found


def test_the_race_never_underrates_a_runner():
    """The walker, who keeps to the middle of each cell, fails wherever the runner does."""
    floor = floor_of(f"@{'.' * 30}X", pace=Pace(0, 10))
    tight = with_longest_head_start(RULES, floor, 60)
    assert "ceiling" in solve(RULES, tight).failure or "held" in solve(RULES, tight).failure
    assert can_outrun_collapse(RULES, replace(floor, pace=Pace(tight.pace.head_start + SECOND, 10)))
