"""The layers of a Tiled map add up to one map. A space in a layer's rows is an empty cell."""

import pytest

from tests.maps.helpers import (
    GIDS,
    START,
    assert_playable,
    csv,
    layer,
    load,
    objects,
    point,
    problems,
    rows,
    tmx,
    warned,
)


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ('type="wall" x="16" y="0" width="32" height="16"', ["@##.", "....", "...."]),
        ('type="wall" x="24" y="8" width="16" height="16"', ["@#..", "....", "...."]),
        ('type="wall" x="32" y="0" width="32" height="16" rotation="90"', ["@#..", ".#..", "...."]),
        (
            'type="wall" x="24" y="-6" width="64" height="20" rotation="45"',
            ["@#..", "..#.", "...#"],
        ),
        ('type="wall" x="20" y="20"', ["@...", ".#..", "...."]),
        ('type="club" x="32" y="0" width="48" height="16" rotation="90"', ["@...", ".!..", "...."]),
        ('type="club" x="20" y="20" visible="0"', ["@...", "....", "...."]),
        ('type="Chest" name="club" x="20" y="20"', ["@...", ".!..", "...."]),
        (
            f'gid="{GIDS["h"]}" x="16" y="32" width="16" height="16" rotation="90"',
            ["@...", "....", ".h.."],
        ),
        (
            f'gid="{GIDS["h"]}" type="Chest" x="16" y="32" width="16" height="16"',
            ["@...", "....", "...."],
        ),
    ],
)
def test_an_object_stands_on_its_centre_and_a_rectangle_fills_cells(tmp_path, entry, expected):
    assert rows(load(tmp_path, tmx(4, 3, START, objects(f"<object {entry}/>")))) == expected


@pytest.mark.parametrize(
    "shape",
    [
        'x="0" y="0" width="48" height="48"><ellipse/>',
        'x="40" y="40"><polygon points="0,0 -32,0 0,-32"/>',
    ],
)
def test_a_ground_that_is_no_rectangle_stands_on_its_centre(tmp_path, shape):
    text = tmx(3, 3, START, objects(f'<object type="puddle" {shape}</object>'))
    assert rows(load(tmp_path, text)) == ["@..", ".~.", "..."]


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ([layer(" ~n"), layer(" _*")], "@_n"),
        ([layer(" * ", more='name=" Blocked " visible="0"')], "@#."),
        ([layer(" *~", more='name="walls"'), layer(" _ ")], "@_~"),
        (['<group visible="0">', layer(" * ", more='name="walls"'), "</group>"], "@.."),
        ([layer(" # ", more='opacity="0"')], "@#."),
        ([layer(" # ", more='offsetx="7.9"'), layer(" ~ ", more='offsetx="8"')], "@#~"),
        ([layer("#", more='x="2"')], "@.#"),
        ([objects(point("club", 0, 0), more='offsetx="25"')], "@.!"),
    ],
)
def test_later_layers_override_earlier_ones(tmp_path, parts, expected):
    assert rows(load(tmp_path, tmx(3, 1, START, *parts))) == [expected]


@pytest.mark.parametrize(
    ("parts", "expected", "warning"),
    [
        (
            [layer("@h "), layer(" ! ")],
            "@h.",
            "the club is left out: the lone_wolf is on cell (1, 0).",
        ),
        ([layer("h  "), START], "@..", "the lone_wolf is left out: the start is on cell (0, 0)."),
        ([START, objects(point("club", 3, 0))], "@..", "the club lies off the map"),
        ([START, layer(" ##", more='offsetx="16"')], "@.#", "lie off the map"),
        ([layer("#  "), START], "@..", "the start at cell (0, 0) is in a wall"),
        ([layer("  #"), layer("@ h")], "@.h", "the lone_wolf at cell (2, 0) is in a wall"),
        ([START, objects(point("Lone Wolve", 1, 0))], "@..", "did you mean 'lone_wolf'?"),
        ([START, objects(point("kale", 1, 0))], "@..", "did you mean 'merchant_kale'?"),
        ([START, objects('<object x="9" y="9"/>', more='name="Walls"')], "@..", "block nobody"),
        (
            [START, objects('<object type="wall" width="3" height="3"/>')],
            "@..",
            "centre of no cell",
        ),
    ],
)
def test_what_cannot_be_as_drawn_is_a_warning(tmp_path, parts, expected, warning):
    loaded = load(tmp_path, tmx(3, 1, *parts))
    assert rows(loaded) == [expected]
    assert [warning in found for found in warned(loaded)][:1] == [True]
    assert_playable(loaded.map)


def test_with_no_start_the_hero_is_put_on_a_free_cell_of_the_largest_area(tmp_path):
    loaded = load(tmp_path, tmx(7, 2, layer("..##h#.", "####.h#")))
    assert loaded.map.start == (4, 1)
    assert "there is no start" in warned(loaded)[0]
    assert "no free cell" in problems(tmp_path, tmx(2, 1, layer("##")))[0]


def test_an_infinite_map_is_cropped_to_the_layers_that_count(tmp_path):
    def chunk(x, row, more=""):
        data = f'<chunk x="{x}" y="-3" width="{len(row)}" height="1">{csv(row)}</chunk>'
        return f'<layer {more}><data encoding="csv">{data}</data></layer>'

    empty = '<layer width="9" height="9"><data encoding="csv"/></layer>'
    parts = chunk(-4, " ~ "), chunk(-2, "# ", 'offsetx="32"'), chunk(50, "#", 'visible="0"'), empty
    text = tmx(9, 9, *parts, objects(point("start", -2, -3)), more='infinite="1"')
    assert rows(load(tmp_path, text)) == ["~@.#"]


def test_named_objects_are_found_and_a_repeated_name_is_no_fault(tmp_path):
    places = [("grace", "home", 1), ("lone_wolf", "twin", 2), ("club", "twin", 3), ("", "note", 4)]
    named = (point(kind, x, 0).replace(" x=", f' name="{name}" x=') for kind, name, x in places)
    loaded = load(tmp_path, tmx(5, 1, START, objects(*named)))
    assert loaded.named == {"home": (1, 0), "twin": (2, 0)}
    assert (loaded.repeated_names, loaded.warnings) == ({"twin"}, ())


def test_a_creatures_opacity_is_named_as_unused(tmp_path):
    wolf = f'<object gid="{GIDS["h"]}" x="16" y="16" opacity="0.5"/>'
    loaded = load(tmp_path, tmx(2, 1, START, objects(wolf)))
    assert warned(loaded) == ["the lone_wolf is drawn by the game, without its opacity."]
