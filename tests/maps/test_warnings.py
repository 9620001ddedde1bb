"""A map that can be played still gets a warning for what its maker probably did not mean."""

import pytest
from hypothesis import given

from game.engine.grid import around
from game.maps.reachability import FloodFill
from game.maps.text_map import map_from_rows
from game.maps.warnings import layout_warnings, missing_features
from tests.maps.helpers import LEGEND, RULES, text_maps


@pytest.mark.parametrize(
    ("text_rows", "expected"),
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
def test_an_unreachable_place_or_a_walled_in_start_is_a_warning(text_rows, expected):
    assert list(layout_warnings(map_from_rows(text_rows.split(), LEGEND), RULES)) == expected


@given(text_maps())
def test_a_flood_fill_reaches_what_a_walk_reaches(text_rows):
    game_map = map_from_rows(text_rows, LEGEND)
    walked = [game_map.start]
    for cell in walked:
        walked += [
            to for to in around(cell) if to not in walked and game_map.glyph_at(to) not in "#"
        ]
    areas = FloodFill(game_map.grounds, LEGEND.open_glyphs)
    assert areas.fill_from(game_map.start) == len(walked)
    assert all(map(areas.is_reached, walked))


@pytest.mark.parametrize(
    ("text_rows", "expected"),
    [
        ("@.K!", ["no walls", "nothing to fight"]),
        ("@#KU", ["nothing to fight"]),
        ("@.h", ["no walls"]),
        ("@#X", []),
        ("@#~", []),
    ],
)
def test_a_map_lacks_walls_or_something_to_fight(text_rows, expected):
    found = list(missing_features(map_from_rows([text_rows], LEGEND), RULES))
    assert len(found) == len(expected)
    assert all(words in sentence for words, sentence in zip(expected, found, strict=True))
