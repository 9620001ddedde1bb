"""The maps and the tileset in maps/, and maps written with that tileset."""

import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from game.content.paths import MAPS
from game.maps.loader import MAP_SUFFIXES, load_map
from game.maps.text_map import map_from_rows
from game.maps.tiled.writer import TiledWriter
from tests.maps.helpers import LEGEND, RULES, assert_playable, load, rows, tmx
from tests.maps.rasterizer import needs_tiled, rasterized
from tests.maps.strategies import pictures
from tests.shell import ROOT
from tools import bake_tileset

WRITER = TiledWriter(MAPS / "lost-grace.tsx", LEGEND)
SHIPPED = sorted(path.name for path in MAPS.iterdir() if path.suffix in MAP_SUFFIXES)


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workshop")
    for path in WRITER.tileset_files:
        shutil.copy(path, folder)
    return folder


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_map_has_no_warning(name):
    loaded = load_map(MAPS / name, RULES)
    assert (loaded.warnings, loaded.art) == ((), None)
    assert_playable(loaded.map)


def test_the_tileset_is_baked_from_the_current_sprites(tmp_path):
    bake_tileset.bake(tmp_path)
    for name in ("lost-grace.tsx", "lost-grace.tiled-project"):
        assert (tmp_path / name).read_bytes() == (MAPS / name).read_bytes()
    with Image.open(tmp_path / "lost-grace.png") as new, Image.open(MAPS / "lost-grace.png") as old:
        assert new.tobytes() == old.tobytes(), "run: python -m tools.bake_tileset"


def test_the_tileset_has_every_class_and_no_tile_ever_moves(workshop):
    assert set(bake_tileset.TILES) == set(LEGEND.names)
    gids = ",".join(map(str, range(1, 22)))
    layer = f'<layer width="21" height="1"><data encoding="csv">{gids}</data></layer>'
    text = tmx(21, 1, layer, tileset='<tileset firstgid="1" source="lost-grace.tsx"/>')
    assert rows(load(workshop, text)) == [".#_Un&~@K)/!s?qbXhGCR"]


@given(pictures(), st.sampled_from(["tmx", "tmj"]))
def test_any_map_is_the_same_region_after_a_trip_through_tiled(workshop, picture, form):
    region = map_from_rows(picture, LEGEND)
    assert load(workshop, getattr(WRITER, form)(region), f"trip.{form}").map == region


@needs_tiled
@pytest.mark.parametrize("form", ["tmx", "tmj"])
def test_tiled_draws_a_written_map_with_the_ground_under_its_things(workshop, form):
    path = workshop / f"drawn.{form}"
    path.write_text(getattr(WRITER, form)(map_from_rows(["_@_"], LEGEND)))
    with Image.open(MAPS / "lost-grace.png") as sheet:
        floor, hero = sheet.crop((64, 0, 96, 32)), sheet.crop((0, 32, 32, 64))
    middle = rasterized(path, workshop).crop((32, 0, 64, 32))
    assert middle.tobytes() == Image.alpha_composite(floor, hero).tobytes()


def test_the_manuals_first_map_and_glyphs_are_right(tmp_path):
    manual = (ROOT / "docs" / "maps.md").read_text(encoding="utf-8")
    loaded = load(tmp_path, manual.split("```text")[1].split("```")[0], "camp.txt")
    assert f"ok, {loaded.map.width} x {loaded.map.height} cells" in manual
    assert loaded.warnings == ()
    assert all(f"| `{glyph}` | `{name}` |" in manual for name, glyph in LEGEND.names.items())
