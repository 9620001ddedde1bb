from itertools import pairwise
from math import atan2, inf, tau

from hypothesis import given
from hypothesis import strategies as st

from game.engine.grid import (
    OFFSETS,
    around,
    beside,
    cheapest_path,
    direction_to,
    nearest,
    shifted,
    squared_distance,
    steps_between,
)

cells = st.tuples(st.integers(-6, 6), st.integers(-6, 6))


def bearing(origin, cell):
    return atan2(cell[0] - origin[0], origin[1] - cell[1]) % tau


def test_neighbours_run_clockwise_from_north():
    assert around((1, 1)) == ((1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0))
    assert beside((1, 1)) == ((1, 0), (2, 1), (1, 2), (0, 1))


@given(cells)
def test_a_step_and_its_direction_undo_each_other(cell):
    assert [direction_to(cell, shifted(cell, way)) for way in OFFSETS] == list(OFFSETS)


def test_a_diagonal_is_one_step_but_longer_by_straight_line():
    assert (steps_between((1, 1), (-2, 5)), squared_distance((1, 1), (-2, 5))) == (4, 25)


def test_ties_for_nearest_go_clockwise_from_north():
    square = [(x, y) for x in range(-5, 6) for y in range(-5, 6)]
    circle = [cell for cell in square if squared_distance((0, 0), cell) == 25]
    for cell in sorted(circle, key=lambda cell: bearing((0, 0), cell)):
        assert nearest((0, 0), circle) == cell
        circle.remove(cell)
    assert nearest((0, 0), circle) is None


@given(cells, st.lists(cells, min_size=1))
def test_nearest_agrees_with_trigonometry(origin, others):
    expected = min(others, key=lambda c: (squared_distance(origin, c), bearing(origin, c)))
    assert nearest(origin, others) == expected


@given(st.lists(st.sampled_from([None, None, 1, 1, 3, 9]), min_size=25, max_size=25))
def test_the_path_is_the_cheapest_there_is(tolls):
    costs = {(at % 5, at // 5): toll for at, toll in enumerate(tolls) if toll}
    start, goal = (0, 0), (4, 3)

    def exits(cell):
        return [(other, costs[other]) for other in around(cell) if other in costs]

    least = {start: 0}
    for _ in tolls:
        for cell, spent in list(least.items()):
            for other, cost in exits(cell):
                least[other] = min(least.get(other, inf), spent + cost)

    path = cheapest_path(start, exits, lambda cell: steps_between(cell, goal), patience=25)
    assert (path is None) == (goal not in least)
    if path is not None:
        assert path[-1] == goal
        assert all(after in around(before) for before, after in pairwise([start, *path]))
        assert sum(costs[cell] for cell in path) == least[goal]


def test_a_path_to_where_one_stands_is_empty():
    assert cheapest_path((0, 0), lambda cell: [], lambda cell: 0, patience=1) == []


def test_a_hopeless_search_ends_when_its_patience_does():
    visited = []

    def endless(cell):
        visited.append(cell)
        return [(other, 1) for other in around(cell)]

    assert cheapest_path((0, 0), endless, lambda cell: 1, patience=50) is None
    assert len(visited) == 50
