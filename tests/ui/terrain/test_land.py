"""The land's look, as far as it can be proved without eyes."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from game.content.new_game import Choices, opening_for
from game.engine.overworld.map import Map
from game.engine.session import Session
from game.ui.terrain.biome import biomes_in
from game.ui.terrain.chunk_painter import ChunkPainter
from game.ui.terrain.dense_scenery import raise_masses
from game.ui.terrain.ground_looks import ground_looks
from game.ui.terrain.land import Land
from game.ui.terrain.map_picture import flat_picture, painted_picture
from game.ui.terrain.sizes import CHUNK, PERIOD, TILE
from tests.shipped import CONTENT

RULES = CONTENT.campaign.overworld
BIOMES = biomes_in(CONTENT)
GROUNDS = RULES.grounds
GLYPHS = "".join(ground.glyph for ground in GROUNDS.values())


def land_of(*rows, biome="limgrave"):
    return Land(CONTENT, Map(rows, (0, 0)), GROUNDS.values(), biome=biome)


def picture_of(land):
    size = land.map.width * TILE, land.map.height * TILE
    return np.array(painted_picture(land, size), int)


def field_of(glyph, biome):
    return land_of("." * 8, *[f"..{glyph * 4}.."] * 6, "." * 8, biome=biome)


def rows_of(glyphs, side):
    return st.lists(st.text(glyphs, min_size=side, max_size=side), min_size=side, max_size=side)


@pytest.mark.parametrize("biome", BIOMES)
def test_no_two_grounds_look_alike_even_in_grey(biome):
    middle = np.s_[2 * TILE : 6 * TILE, 3 * TILE : 5 * TILE]
    greys = {glyph: picture_of(field_of(glyph, biome))[middle].mean(axis=2) for glyph in GLYPHS}
    pairs = [(a, b) for a, b in product(GLYPHS, repeat=2) if a < b]
    assert [(a, b) for a, b in pairs if (abs(greys[a] - greys[b]) > 8).mean() < 0.08] == []


@pytest.mark.parametrize("biome", BIOMES)
def test_every_ground_has_its_own_colour_on_the_minimap(biome):
    assert len(flat_picture(land_of(GLYPHS, biome=biome)).getcolors()) == len(GLYPHS)


@pytest.mark.parametrize("biome", BIOMES.values(), ids=BIOMES)
def test_everything_that_a_biome_names_is_drawn(biome):
    names = {name for _, names in biome.decals.values() for name in names if name}
    assert all(biome.image(name).getbbox() for name in (*names, *biome.weather.sprites))


def test_every_region_has_a_biome():
    assert CONTENT.campaign.regions.keys() <= BIOMES.keys()


@settings(max_examples=25, deadline=None, derandomize=True)
@given(rows_of("..T%", PERIOD), st.sampled_from([*BIOMES]))
def test_forest_and_crags_leave_the_middle_of_every_open_cell_in_view(rows, biome):
    painter = ChunkPainter(land_of(*rows, biome=biome), (0, 0))
    list(raise_masses(painter))
    hidden = np.array(painter.upper)[..., 3] == 255
    for x, y in painter.land.map.cells_of("."):
        assert hidden[y * TILE + 9 : y * TILE + 21, x * TILE + 10 : x * TILE + 22].mean() < 0.25


@settings(max_examples=12, deadline=None, derandomize=True)
@given(rows_of(GLYPHS, 10), st.sampled_from([*BIOMES]))
def test_any_jumble_of_grounds_is_painted_all_over(rows, biome):
    assert picture_of(land_of(*rows, biome=biome)).sum(axis=2).min() > 0


def test_a_cliff_face_carries_on_into_the_next_chunk_and_darkens_with_depth():
    picture = picture_of(land_of(*["." * 8] * 7, *["^" * 8] * 5)).mean(axis=(1, 2))
    bands = [picture[CHUNK + top : CHUNK + top + 16].mean() for top in (-24, 0, 64)]
    assert bands[0] > bands[1] * 1.2
    assert bands[1] > bands[2] * 1.2


def test_fire_lights_the_ground_beside_it():
    lit, unlit = (picture_of(land_of(".....", f"..{glyph}..", ".....")) for glyph in "*.")
    beside = np.s_[TILE : 2 * TILE, 3 * TILE + 10 : 4 * TILE, 0]
    assert lit[beside].mean() > unlit[beside].mean() + 5


@pytest.mark.parametrize(
    ("rows", "cell", "span"),
    [
        ((".^^^.", ".+++.", ".^^^."), (2, 1), (True, "cliff")),
        (("....", "W++W", "...."), (1, 1), (False, "deep_water")),
        ((",.,", ",+,", ",+,", ",+,"), (1, 2), (False, "mire")),
    ],
)
def test_a_bridge_runs_from_bank_to_bank_over_what_lies_beside_it(rows, cell, span):
    eastward, over = land_of(*rows).span_at(cell)
    assert (eastward, over.id) == span


def test_only_classic_lays_trails_of_its_own():
    rows = ("_" + "." * 14 + "_",)
    assert land_of(*rows, biome="").trails
    assert not land_of(*rows, biome="limgrave").trails


def test_a_map_with_grounds_that_classic_cannot_draw_borrows_a_biome():
    assert land_of(".#~", biome="").biome.id == ""
    assert land_of(".#T", biome="").biome.id == "limgrave"


def test_a_small_picture_is_the_whole_picture_made_smaller():
    land = land_of(*[("..T.#~^*" * 3)[row % 3 :][:20] for row in range(12)])
    whole = Image.fromarray(picture_of(land).astype(np.uint8))
    small = np.array(painted_picture(land, (80, 48)), int)
    assert abs(small - np.array(whole.reduce(8), int)).max() <= 2


def test_every_ground_has_a_look_of_its_own():
    assert GROUNDS.keys() == ground_looks(CONTENT).keys()


def test_nothing_but_masonry_stands_on_a_wall():
    world = Session(opening_for(Choices("classic", seed="1"), CONTENT)).game.world
    land = Land(CONTENT, world.map, world.rules.grounds.values())
    props = [prop for x in range(10) for y in range(3) for prop in land.props((x, y))]
    on_walls = {
        prop.sprite.split("_")[0] for prop in props if land.look_at(prop.cell).form == "wall"
    }
    assert on_walls == {"wall", "pillar"}


@pytest.mark.parametrize(("old", "new"), [('"', "ash"), ("3", "rubble"), ("~", "ice")])
def test_a_changed_ground_leaves_nothing_of_the_old_one(old, new):
    changed, made_so = (land_of("...", f".{one}.", "...") for one in (old, GROUNDS[new].glyph))
    changed.change({(1, 1): new})
    assert (picture_of(changed) == picture_of(made_so)).all()


def test_a_hole_in_a_bridge_shows_what_the_bridge_crossed():
    land = land_of(".WW.", ".++.", ".WW.")
    land.change({(1, 1): "pit"})
    assert land.look_at((1, 1)).id == "deep_water"


def test_a_crack_in_paving_has_paving_round_it():
    assert land_of(":::", ":¤:", ":::").base_at((1, 1)).id == "paving"
