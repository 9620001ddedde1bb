"""The designed tower and every generated one keep rule P6, and a seed fixes its floors."""

from itertools import pairwise

import pytest

from game.engine.session import Opening, Session
from game.engine.tower.commands import Use
from game.engine.tower.events import Hit, Swung
from game.engine.tower.floor import Layout
from game.engine.tower.geometry import SECOND
from game.engine.tower.rules import ITEMS, Pace
from game.engine.tower.state import TowerSetup
from game.maps.generate.tower_floors import ImpossibleRecipeError, Recipe, generate_floor
from game.maps.maze.solver import can_outrun_collapse, solve
from tests.engine.tower.helpers import RULES
from tests.shipped import CONTENT

FIRST_PUZZLE = 5


@pytest.fixture(scope="module", params=["designed", "1", "ash"])
def tower(request):
    return CONTENT.floors if request.param == "designed" else CONTENT.generate_floors(request.param)


@pytest.mark.slow
def test_p6_ten_floors_each_larger_with_stronger_monsters(tower):
    assert len(tower) == 10
    for lower, upper in pairwise(tower):
        assert lower.width * lower.height < upper.width * upper.height
        ranks = [[spawn.rank for spawn in floor.spawns] for floor in (lower, upper)]
        assert max(ranks[0], default=-1) < min(ranks[1])
    assert [RULES.monsters[spawn.kind].boss for spawn in tower[-1].spawns].count(True) == 1


@pytest.mark.slow
def test_p6_every_exit_is_reached_with_no_fight_and_no_wound(tower):
    for floor in tower:
        solution = solve(RULES, floor, delay=3 * SECOND)
        assert solution.failure is None, floor.name
        session = Session(Opening("", TowerSetup(RULES, (floor,), "samurai")))
        events = [event for command in solution.commands for event in session.apply(command)]
        assert session.scene == "victory"
        assert not [event for event in events if isinstance(event, Hit) and event.target == 0]
        assert not [event for event in events if isinstance(event, Swung) and event.actor == 0]
        assert {each.item for each in solution.commands if isinstance(each, Use)} == {*floor.needs}


@pytest.mark.slow
def test_p6_later_floors_really_need_their_item(tower):
    for number, floor in enumerate(tower, 1):
        assert bool(floor.needs) == (number >= FIRST_PUZZLE)
        assert can_outrun_collapse(RULES, floor) == (number < FIRST_PUZZLE), floor.name


def test_p6_the_designed_tower_calls_for_every_item_and_both_weights():
    floors = CONTENT.floors
    assert {item for floor in floors for item in floor.needs} == set(ITEMS)
    assert {weight.kind for floor in floors for weight in floor.weights} == {"swing", "roll"}


def test_x4_a_straight_walk_is_never_near_the_first_floors_collapse():
    first = CONTENT.floors[0]
    assert solve(RULES, first).ticks < first.pace.head_start // 2
    assert Layout(first).steps[first.exit] == 11


def test_a_seed_always_makes_the_same_floor():
    recipe = Recipe(10, Pace(1500, 200), 1, ("stone_imp",), 3, ("spikes",), 4)
    first, again, other = (generate_floor(RULES, recipe, seed) for seed in "aab")
    assert first == again != other


@pytest.mark.slow
def test_an_impossible_recipe_is_given_up():
    with pytest.raises(ImpossibleRecipeError):
        generate_floor(RULES, Recipe(6, Pace(0, 1)), "a")
