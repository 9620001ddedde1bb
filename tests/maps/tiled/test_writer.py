"""A map that the game writes for Tiled is the same when either of them reads it."""

import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from game.content.paths import MAPS
from game.maps.text_map import map_from_rows
from game.maps.tiled.writer import TiledWriter
from tests.maps.helpers import LEGEND, load, rows, text_maps, tmx
from tests.maps.tiled.rasterizer import needs_tiled, rasterized
from tools import bake_tileset

WRITER = TiledWriter(MAPS / "lost-grace.tsx", LEGEND)


@pytest.fixture(scope="module")
def tileset_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tileset_folder")
    for path in WRITER.tileset_files:
        shutil.copy(path, folder)
    return folder


@given(text_maps(), st.sampled_from(["tmx", "tmj"]))
def test_any_map_is_the_same_after_a_trip_through_tiled(tileset_folder, text_rows, form):
    game_map = map_from_rows(text_rows, LEGEND)
    assert load(tileset_folder, getattr(WRITER, form)(game_map), f"trip.{form}").map == game_map


@needs_tiled
@pytest.mark.parametrize("form", ["tmx", "tmj"])
def test_tiled_draws_a_written_map_with_the_ground_under_its_things(tileset_folder, form):
    path = tileset_folder / f"drawn.{form}"
    path.write_text(getattr(WRITER, form)(map_from_rows(["_@_"], LEGEND)))
    with Image.open(MAPS / "lost-grace.png") as sheet:
        floor, hero = sheet.crop((64, 0, 96, 32)), sheet.crop((0, 32, 32, 64))
    middle = rasterized(path, tileset_folder).crop((32, 0, 64, 32))
    assert middle.tobytes() == Image.alpha_composite(floor, hero).tobytes()


def test_the_tileset_has_every_class_and_no_tile_ever_moves(tileset_folder):
    assert set(bake_tileset.TILES) == set(LEGEND.names)
    gids = ",".join(map(str, range(1, 22)))
    layer = f'<layer width="21" height="1"><data encoding="csv">{gids}</data></layer>'
    text = tmx(21, 1, layer, tileset='<tileset firstgid="1" source="lost-grace.tsx"/>')
    assert rows(load(tileset_folder, text)) == [".#_Un&~@K)/!s?qbXhGCR"]
