"""Every form of a Tiled file is read, and each problem is named with its place."""

import unicodedata

import pytest
import pytiled_parser
from hypothesis import given
from hypothesis import strategies as st

from game.maps.loader import load_map
from game.maps.tiled.context import LoadContext
from game.maps.tiled.model import TileLayer
from game.maps.tiled.reader import read_map
from tests.maps.helpers import (
    CASES,
    EXAMPLES,
    GIDS,
    PACKERS,
    RULES,
    START,
    TILESET,
    assert_playable,
    layer,
    load,
    objects,
    packed,
    problems,
    rows,
    text_maps,
    tmx,
)
from tests.maps.tiled.rasterizer import needs_tiled, run_tiled


def tmj(width, height, *layers, tilesets):
    sizes = {"width": width, "height": height, "tilewidth": 16, "tileheight": 16}
    return {"orientation": "orthogonal", **sizes, "tilesets": tilesets, "layers": layers}


@given(
    text_rows=text_maps(),
    compression=st.sampled_from(list(PACKERS)),
    flips=st.integers(0, 15),
    corner=st.tuples(st.integers(-40, 40), st.integers(-40, 40)),
)
def test_any_map_survives_any_encoding_anywhere(
    tmp_path_factory, text_rows, compression, flips, corner
):
    chunks = "".join(
        f'<chunk x="{corner[0]}" y="{corner[1] + y}" width="{len(row) + 2}" height="1">'
        f"{packed([GIDS[glyph] | flips << 28 for glyph in f'{row}  '], compression)}</chunk>"
        for y, row in enumerate(text_rows)
    )
    data = f'<layer><data encoding="base64" compression="{compression}">{chunks}</data></layer>'
    loaded = load(tmp_path_factory.mktemp("map"), tmx(1, 1, data, more='infinite="1"'))
    assert rows(loaded) == text_rows
    assert_playable(loaded.map)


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
def test_a_problem_is_named_with_its_place(tmp_path, text, problem):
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


def test_text_from_a_map_cannot_control_the_terminal(tmp_path):
    text = tmj(1, 1, tilesets=[{"firstgid": 1, "source": "\x1b[2J\n.tsx"}])
    assert problems(tmp_path, text, "m.tmj")[0].isprintable()


PEER_READS = ["csv-embedded.tmx", "base64-external.tmx", "gzip-flipped.tmx", "array-embedded.json"]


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


def test_sources_are_every_file_that_was_read():
    names = [path.name for path in load_map(CASES / "templates.tmx", RULES).sources]
    assert names[0] == "templates.tmx"
    assert set(names[1:]) == {
        "tiles.tsx",
        "tiles.png",
        "start.tx",
        "bandit.tx",
        "crab.tj",
        "kale.tj",
    }


@needs_tiled
@pytest.mark.parametrize(
    ("name", "suffix"),
    [
        ("shape-objects.tmx", "json"),
        ("groups-offsets.tmx", "json"),
        ("wall-layers.tmx", "json"),
        ("collection-gaps.tmx", "json"),
        ("infinite.tmx", "json"),
        ("infinite.tmj", "tmx"),
        ("tile-objects.tmj", "tmx"),
    ],
)
def test_a_sample_map_is_the_same_after_tiled_saves_it_in_the_other_format(tmp_path, name, suffix):
    saved = tmp_path / f"saved.{suffix}"
    run_tiled(
        "tiled", "--embed-tilesets", "--export-map", suffix, CASES / name, saved, home=tmp_path
    )
    assert load_map(saved, RULES).map == load_map(CASES / name, RULES).map
