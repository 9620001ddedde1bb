"""A Tiled map that was made for another game still gives its walls and its start."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.paths import MAPS
from game.maps.loader import load_map
from tests.maps.helpers import (
    RULES,
    START,
    USER_MAPS,
    layer,
    load,
    objects,
    point,
    problems,
    rows,
    tmx,
    warned,
)
from tests.shipped import CONTENT

COLLISION = 'name="Collision"'


@pytest.mark.parametrize("name", ["collision-rects.tmx", "blocking-layer.tmx"])
def test_collision_shapes_and_a_blocking_layer_become_walls(name):
    grounds = load_map(USER_MAPS / name, RULES).map.grounds
    assert grounds == (".......", "..###..", "..###..", "..###..", ".......")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        *((name, "#") for name in ("WALLS", "walls_blocking", "Collision 2", "collisions1")),
        *((name, "#") for name in ("TreeBlockers", "npc-blocker", "MyObstaclesLayer")),
        *((name, ".") for name in ("Wall shadows", "wallpaper", "unblocking", "obstacle")),
    ],
)
@pytest.mark.parametrize("visible", [0, 1])
def test_a_wall_layer_is_known_by_its_name_or_a_word_in_it(tmp_path, name, expected, visible):
    text = tmx(3, 1, START, layer("  *", more=f'name="{name}" visible="{visible}"'))
    assert rows(load(tmp_path, text)) == [f"@.{expected}"]


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        ('x="16" y="0" width="32" height="32">', "@##.. .##.. ..... ....."),
        ('x="16" y="0" width="64" height="64"><ellipse/>', "@.##. .#### .#### ..##."),
        ('x="16" y="0" width="64" height="32"><capsule/>', "@#### .#### ..... ....."),
        ('x="16" y="0" width="64" height="64"><capsule/>', "@.##. .#### .#### ..##."),
        (
            'x="16" y="0"><polygon points="0,0 16,0 16,32 32,32 32,0 48,0 48,48 0,48"/>',
            "@#.#. .#.#. .###. .....",
        ),
        (
            'x="48" y="0" rotation="90"><polygon points="0,0 48,0 48,16 0,16"/>',
            "@.#.. ..#.. ..#.. .....",
        ),
        ('type="puddle" x="16" y="0" width="32" height="16">', "@~~.. ..... ..... ....."),
        ('type="Rock" x="16" y="0" width="32" height="16">', "@##.. ..... ..... ....."),
    ],
)
def test_a_shape_on_a_wall_layer_is_wall_where_it_covers_centres(tmp_path, shape, expected):
    text = tmx(5, 4, START, objects(f"<object {shape}</object>", more=f'{COLLISION} visible="0"'))
    loaded = load(tmp_path, text)
    assert (rows(loaded), loaded.warnings) == (expected.split(), ())


@pytest.mark.parametrize(
    ("label", "expected"),
    [('type="Collision"', "###"), ('name="walls"', "###"), ('type="wall"', "###"), ("", "...")],
)
def test_a_shape_is_wall_by_its_own_class_or_name(tmp_path, label, expected):
    shape = f'<object {label} x="32" y="0" width="48" height="16"><ellipse/></object>'
    loaded = load(tmp_path, tmx(5, 1, START, objects(shape)))
    assert (rows(loaded), loaded.warnings) == ([f"@.{expected}"], ())


@given(st.integers(3, 150), st.integers(3, 150), st.integers(0, 359))
def test_a_rotated_ellipse_covers_the_centres_inside_it(tmp_path_factory, width, height, degrees):
    shape = f'<object x="99" y="93" width="{width}" height="{height}" rotation="{degrees}">'
    text = tmx(12, 12, objects(f"{shape}<ellipse/></object>", more=COLLISION))
    game_map = load(tmp_path_factory.mktemp("map"), text).map
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    for x, y in ((x, y) for x in range(12) for y in range(12)):
        dx, dy = x * 16 + 8 - 99, y * 16 + 8 - 93
        far = math.hypot(
            2 * (dx * cos + dy * sin) / width - 1, 2 * (dy * cos - dx * sin) / height - 1
        )
        if not math.isclose(far, 1):
            assert (game_map.glyph_at((x, y)) == "#") == (far < 1)


def test_a_polygon_with_too_many_crossings_is_refused(tmp_path):
    zigzag = " ".join(f"{x},{x % 2 * 16384}" for x in range(1000))
    text = tmx(64, 1024, objects(f'<object><polygon points="{zigzag}"/></object>', more=COLLISION))
    assert "more than the limit" in problems(tmp_path, text)[0]


def test_a_spawn_point_is_the_start():
    loaded = load_map(USER_MAPS / "spawn-point.tmx", RULES)
    assert (loaded.map.start, loaded.warnings) == ((0, 0), ())


@pytest.mark.parametrize("key", ["name", "type"])
@pytest.mark.parametrize("alias", ["Player", "player start", "PlayerSpawn", "start-point"])
def test_an_alias_is_the_start_only_where_there_is_none(tmp_path, key, alias):
    marked = objects(f'<object {key}="{alias}" x="32" width="16" height="16"/>', more=COLLISION)
    assert rows(load(tmp_path, tmx(3, 1, marked))) == ["..@"]
    assert rows(load(tmp_path, tmx(3, 1, marked, START))) == ["@.."]


def test_of_several_aliases_the_players_is_the_start(tmp_path):
    marks = point("spawn point", 0, 0), point("player", 9, 0), point("player", 2, 0)
    loaded = load(tmp_path, tmx(3, 1, objects(*marks)))
    assert rows(loaded) == ["..@"]
    assert "lies off the map" in warned(loaded)[0]
    assert "3 objects could be the start" in warned(loaded)[1]


def test_the_classes_of_every_other_mode_are_named_after_any_number_of_warnings(tmp_path):
    off_the_map = [point("club", 9, y) for y in range(60)]
    others = point("Stone Imp", 1, 0), '<object type="Prop" name="coffer"/>', point("dragon", 1, 0)
    (tmp_path / "m.tmx").write_text(tmx(2, 1, START, objects(*off_the_map), objects(*others)))
    assert warned(CONTENT.read_map(tmp_path / "m.tmx"))[-1].endswith("left out: coffer, stone_imp.")


def test_a_map_of_the_journey_loses_no_class_silently():
    listed = warned(CONTENT.read_map(MAPS / "journey" / "limgrave.tmx"))
    assert any("toll_knight" in warning and "tree" in warning for warning in listed)
