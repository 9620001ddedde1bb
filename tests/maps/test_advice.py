import pytest
from hypothesis import given

from game.engine.grid import around
from game.maps.reachability import FloodFill
from game.maps.text_map import map_from_rows
from game.maps.warnings import layout_warnings, missing_features
from tests.maps.helpers import LEGEND, RULES
from tests.maps.strategies import pictures


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        ("@.#U", ["the grace at cell (3, 0) cannot be reached from the start."]),
        ("@..#K", ["the merchant at cell (4, 0) cannot be reached from the start."]),
        ("@.KU", ["the grace at cell (3, 0) cannot be reached from the start."]),
        ("@#..", ["the start at cell (0, 0) is walled in: the hero cannot move."]),
        ("@.#...", ["the start at cell (0, 0) is walled in: the hero can reach only 2 cells."]),
        ("@#K #U#", []),
        ("@hU", []),
    ],
)
def test_what_a_maker_would_regret(picture, expected):
    assert list(layout_warnings(map_from_rows(picture.split(), LEGEND), RULES)) == expected


@given(pictures())
def test_areas_reach_what_a_walk_reaches(picture):
    region = map_from_rows(picture, LEGEND)
    walked = [region.start]
    for cell in walked:
        walked += [to for to in around(cell) if to not in walked and region.glyph_at(to) not in "#"]
    areas = FloodFill(region.grounds, LEGEND.open_glyphs)
    assert areas.fill_from(region.start) == len(walked)
    assert all(map(areas.is_reached, walked))


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        ("@.K!", ["no walls", "nothing to fight"]),
        ("@#KU", ["nothing to fight"]),
        ("@.h", ["no walls"]),
        ("@#X", []),
        ("@#~", []),
    ],
)
def test_a_map_lacks_walls_or_something_to_fight(picture, expected):
    found = list(missing_features(map_from_rows([picture], LEGEND), RULES))
    assert len(found) == len(expected)
    assert all(words in sentence for words, sentence in zip(expected, found, strict=True))
