"""What a Tiled map means, rule by rule. A space in a picture of a layer is an empty cell."""

import unicodedata

import pytest
import pytiled_parser
from hypothesis import given
from hypothesis import strategies as st

from game.maps.tiled.context import LoadContext
from game.maps.tiled.model import TileLayer
from game.maps.tiled.reader import read_map
from tests.maps.helpers import (
    CASES,
    EXAMPLES,
    GIDS,
    PACKERS,
    START,
    TILESET,
    assert_playable,
    csv,
    layer,
    load,
    objects,
    packed,
    point,
    problems,
    rows,
    tmx,
    warned,
)
from tests.maps.strategies import pictures


def tmj(width, height, *layers, tilesets):
    sizes = {"width": width, "height": height, "tilewidth": 16, "tileheight": 16}
    return {"orientation": "orthogonal", **sizes, "tilesets": tilesets, "layers": layers}


@given(
    picture=pictures(),
    compression=st.sampled_from(list(PACKERS)),
    flips=st.integers(0, 15),
    corner=st.tuples(st.integers(-40, 40), st.integers(-40, 40)),
)
def test_any_picture_survives_any_encoding_anywhere(
    tmp_path_factory, picture, compression, flips, corner
):
    chunks = "".join(
        f'<chunk x="{corner[0]}" y="{corner[1] + y}" width="{len(row) + 2}" height="1">'
        f"{packed([GIDS[glyph] | flips << 28 for glyph in f'{row}  '], compression)}</chunk>"
        for y, row in enumerate(picture)
    )
    data = f'<layer><data encoding="base64" compression="{compression}">{chunks}</data></layer>'
    loaded = load(tmp_path_factory.mktemp("map"), tmx(1, 1, data, more='infinite="1"'))
    assert rows(loaded) == picture
    assert_playable(loaded.map)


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
def test_where_an_object_stands(tmp_path, entry, expected):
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
def test_how_layers_add_up(tmp_path, parts, expected):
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


def test_json_from_before_1_2_is_read(tmp_path):
    tileset = {
        "firstgid": 1,
        "image": "gone.png",
        "tilewidth": 16,
        "tileheight": 16,
        "tiles": {"0": {"type": "puddle"}, "3": {"objectgroup": {"objects": [{"x": 0}]}}},
        "tileproperties": {"1": {"glyph": "n"}, "2": {"solid": "true"}},
    }
    ground = {"type": "tilelayer", "width": 6, "height": 1, "data": [0, 90, 1, 2.0, 3, 4]}
    start = {"type": "objectgroup", "objects": [{"x": 1, "y": 1, "properties": {"glyph": "@"}}]}
    assert rows(load(tmp_path, tmj(6, 1, ground, start, tilesets=[tileset]), "m.json")) == [
        "@.~n##"
    ]


def test_a_template_has_its_own_folder_and_tile_numbers(tmp_path):
    (tmp_path / "kit").mkdir()
    (tmp_path / "kit" / "t.tsx").write_text(TILESET)
    (tmp_path / "kit" / "wolf.tx").write_text(
        '<template><tileset firstgid="101" source="t.tsx"/>'
        f'<object gid="{100 + GIDS["h"]}" width="16" height="16"/></template>'
    )
    uses = '<object template="kit\\wolf.tx" y="16" {}/>'.format
    instances = uses('x="16"'), uses(f'x="32" gid="{GIDS["C"]}"'), uses('x="32" width="48"')
    assert rows(load(tmp_path, tmx(4, 1, START, objects(*instances)))) == ["@hCh"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_encoding_line_ends_and_accents_change_nothing(tmp_path, encoding):
    (tmp_path / unicodedata.normalize("NFD", "pré.tsx")).write_text(TILESET)
    text = tmx(2, 2, layer("@.", "~#"), tileset='<tileset firstgid="1" source="pré.tsx"/>')
    text = f'\n<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE map SYSTEM "map.dtd">\n{text}'
    assert rows(load(tmp_path, text.replace("\n", "\r\n").encode(encoding))) == ["@.", "~#"]


def data(text, more='encoding="csv"'):
    return tmx(2, 1, f'<layer width="2" height="1">\n<data {more}>{text}</data></layer>')


ZLIB = 'encoding="base64" compression="zlib"'


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (data("1,\n x"), "line 5, column 2: 'x' is not a tile's number"),
        (data("1,1.05"), "'1.05' is not a tile's number"),
        (data("1,-1"), "line 4, column 24: '-1' is not a tile's number"),
        (data("1,4294967296"), "'4294967296' is not a tile's number"),
        (data("1,1,1"), "holds 3 cells; expected 2"),
        (data('<tile gid="1"/>', ""), "holds 1 cells; expected 2"),
        (data("AQ!AAAEAAAA=", 'encoding="base64"'), "not valid base64"),
        (data(packed([1, 1]), ZLIB), "damaged, or not zlib"),
        (data(packed([1, 1], "zlib")[:-4], ZLIB), "cut short"),
        (data("", 'encoding="base64" compression="lzma"'), "one of zlib, gzip, zstd, not 'lzma'"),
        (tmx(2, 1, layer("@@")), "a second start, at cell (1, 0)"),
        (tmx(2, 1, objects('<object x="nan"/>')), "'x' must be a number"),
        (tmx(2, 1, objects('<object gid="99"/>')), "no tileset has a tile with the gid 99"),
        (tmx(2, 1, TILESET), "two tilesets have the same firstgid"),
        (tmx(0, 1), "'width' must be 1 or more"),
        (tmx(1, 1, more='infinite="1"'), "has no tiles"),
        (TILESET, "expected a Tiled map, but this is a 'tileset' file"),
        ("", "the file is empty"),
        ('{"name": "other"}', "not a Tiled map"),
        ('{"layers": [{"data": [1,\n1,1]}],\n "é": ,}', "line 3, column 7: the JSON is malformed"),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, text, problem):
    [found] = problems(tmp_path, text)
    assert problem in found


def test_every_problem_of_a_json_map_comes_at_once_with_its_line(tmp_path):
    text = """{"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8,
"tilesets": [{"firstgid": 9, "name": "}{", "source": "gone.tsj"}],
"layers": [
 {"type": "tilelayer", "data": [0]},
 {"type": "tilelayer", "data": [9, 3]},
 {"type": "objectgroup", "objects": [{"x": "left"}, {"template": "gone.tj"}]}]}"""
    places = [problem.split(": ")[0] for problem in problems(tmp_path, text, "m.tmj")]
    expected = [(2, 14), (4, 2), (5, 36), (6, 38), (6, 53)]
    assert places == [f"m.tmj, line {line}, column {column}" for line, column in expected]


def test_text_from_a_map_cannot_steer_the_terminal(tmp_path):
    text = tmj(1, 1, tilesets=[{"firstgid": 1, "source": "\x1b[2J\n.tsx"}])
    assert problems(tmp_path, text, "m.tmj")[0].isprintable()


PEER_READS = ["csv-embedded.tmx", "base64-external.tmx", "gzip-flipped.tmx", "array-embedded.json"]


def test_named_objects_are_found_and_a_repeated_name_is_no_fault(tmp_path):
    places = [("grace", "home", 1), ("lone_wolf", "twin", 2), ("club", "twin", 3), ("", "note", 4)]
    named = (point(kind, x, 0).replace(" x=", f' name="{name}" x=') for kind, name, x in places)
    loaded = load(tmp_path, tmx(5, 1, START, objects(*named)))
    assert loaded.named == {"home": (1, 0), "twin": (2, 0)}
    assert (loaded.repeated_names, loaded.warnings) == ({"twin"}, ())


@pytest.mark.parametrize(
    "path",
    [
        *(CASES / name for name in PEER_READS),
        EXAMPLES / "desert.tmx",
        EXAMPLES / "forest/forest.tmx",
    ],
    ids=lambda path: path.name,
)
def test_pytiled_parser_finds_the_same_tiles(path):
    if not path.exists():
        pytest.skip("Tiled's examples are absent")
    theirs = [
        [gid for row in found.data for gid in row]
        for found in pytiled_parser.parse_map(path).layers
        if isinstance(found, pytiled_parser.TileLayer)
    ]
    layers = read_map(LoadContext(path)).layers
    assert theirs
    assert [list(one.chunks[0].gids) for one in layers if isinstance(one, TileLayer)] == theirs
