"""A map's own art is drawn as Tiled draws it."""

import random
import shutil
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from game.content.paths import MAPS
from game.maps.loader import load_map
from tests.maps.helpers import CASES, EXAMPLES, RULES, load, needs_examples, objects, tmx
from tests.maps.tiled.rasterizer import needs_tiled, rasterized

WHOLE = (0, 0, 96, 64)
ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
FLIPS = [a | b | c for a in (0, ACROSS) for b in (0, DOWN) for c in (0, DIAGONAL)]
BLINKING = """<tile id="0"><animation>
<frame tileid="1" duration="100"/><frame tileid="2" duration="200"/></animation></tile>"""


@pytest.fixture
def folder(tmp_path):
    """Make a folder with noise.png, whose pixels all differ, so that any mistake shows."""
    noise = Image.frombytes("RGB", (64, 64), random.Random(1).randbytes(64 * 64 * 3))
    noise.paste((255, 0, 255), (2, 2, 9, 6))
    noise.save(tmp_path / "noise.png")
    return tmp_path


def tileset(inside="", *, size=(16, 16), more="", image='source="noise.png"', first=1):
    sizes = f'tilewidth="{size[0]}" tileheight="{size[1]}"'
    return f'<tileset firstgid="{first}" name="t" {sizes} {more}><image {image}/>{inside}</tileset>'


def tiles(*gids, more=""):
    cells = ",".join(map(str, [*gids, *[0] * 24][:24]))
    return f'<layer width="6" height="4" {more}><data encoding="csv">{cells}</data></layer>'


def tile_object(gid, x, y, width=16, height=16, more=""):
    return f'<object gid="{gid}" x="{x}" y="{y}" width="{width}" height="{height}" {more}/>'


def scene(*parts, using=None, more=""):
    return tmx(6, 4, *parts, tileset=using or tileset(), more=more)


def differences(one, other):
    """Return each pixel's largest difference in a channel, weighted by its opacity."""
    one, other = (np.asarray(image.convert("RGBa"), int) for image in (one, other))
    return np.abs(one - other).max(axis=2)


GROUND = tiles(*range(1, 17), *range(1, 9))
TALL = tileset(size=(32, 24))
EXACT = {
    "flips": scene(tiles(*(3 | flip for flip in FLIPS))),
    "margin and spacing": scene(tiles(*range(1, 10)), using=tileset(more='margin="3" spacing="2"')),
    "transparent colour": scene(
        GROUND, tiles(0, 1, 1), using=tileset(image='source="noise.png" trans="ff00ff"')
    ),
    "tile offset": scene(GROUND, using=tileset('<tileoffset x="5" y="-3"/>')),
    "small tiles": scene(GROUND, using=tileset(size=(8, 10))),
    "oversized flips": scene(tiles(*[0] * 6, *(g for f in FLIPS for g in (2 | f, 0))), using=TALL),
    **{
        order: scene(tiles(*[1, 2, 3, 4] * 6), using=TALL, more=f'renderorder="{order}"')
        for order in ("right-down", "right-up", "left-down", "left-up")
    },
    "offsets": scene(
        GROUND,
        '<group offsetx="7" offsety="2">'
        + tiles(5, 6, more='offsetx="3" offsety="9"')
        + "</group>",
    ),
    "hidden": scene(GROUND, tiles(9, 9, more='name="walls" visible="0"')),
    "image layer": scene(
        GROUND, '<imagelayer offsetx="20" offsety="9"><image source="noise.png"/></imagelayer>'
    ),
    "objects top down": scene(objects(tile_object(1, 9, 30), tile_object(2 | ACROSS, 3, 22))),
    "objects by index": scene(
        objects(tile_object(1, 9, 30), tile_object(2 | DOWN, 3, 22), more='draworder="index"')
    ),
    "object between pixels": scene(objects(tile_object(1, 9.3, 30.8), tile_object(1, 40.5, 30.5))),
    "object alignment": scene(
        objects(tile_object(1, 30, 30, 32, 48)), using=tileset(more='objectalignment="center"')
    ),
    "object scaled with an offset": scene(
        objects(tile_object(2 | ACROSS, 10, 60, 48, 32)),
        using=tileset('<tileoffset x="2" y="-3"/>'),
    ),
    "object turned by quarters": scene(
        objects(*(tile_object(3, 48, 32, 32, 16, f'rotation="{by}"') for by in (90, 180, -90)))
    ),
}
BLENDED = {
    "opacity": scene(
        GROUND, '<group opacity="0.8">' + tiles(5, 6, more='opacity="0.5"') + "</group>"
    ),
    "tint": scene(
        GROUND,
        '<group tintcolor="#ff8040">' + tiles(5, 6, more='tintcolor="#80c0ff"') + "</group>",
        objects(tile_object(1, 9, 50, 32, 32), more='tintcolor="#20ff90" opacity="0.7"'),
        '<imagelayer offsetx="50" tintcolor="#4080ff" opacity="0.4">'
        '<image source="noise.png"/></imagelayer>',
    ),
}


def against_tiled(folder, text, milliseconds=0):
    ours = load(folder, text).art.draw(WHOLE, milliseconds, as_tiled=True)
    theirs = rasterized(folder / "map.tmx", folder, "--advance-animations", str(milliseconds))
    assert ours.getbbox()
    return differences(ours, theirs.crop(WHOLE))


@needs_tiled
@pytest.mark.parametrize("name", EXACT)
def test_every_pixel_matches_tiled(folder, name):
    assert against_tiled(folder, EXACT[name]).max() == 0


@needs_tiled
@pytest.mark.parametrize("name", BLENDED)
def test_blended_pixels_match_tiled_except_for_rounding(folder, name):
    assert against_tiled(folder, BLENDED[name]).max() <= 3


@needs_tiled
@pytest.mark.parametrize("milliseconds", [50, 150, 350])
def test_an_animated_tile_shows_the_same_frame_as_tiled(folder, milliseconds):
    text = scene(tiles(1, 1 | DOWN), objects(tile_object(1, 40, 40)), using=tileset(BLINKING))
    assert against_tiled(folder, text, milliseconds).max() == 0


@needs_tiled
def test_a_slanted_object_matches_tiled_except_for_pixels_on_a_boundary(folder):
    text = scene(objects(tile_object(3 | ACROSS, 20, 40, 45, 29, 'rotation="17"')))
    assert (against_tiled(folder, text) > 0).sum() < 45 * 29 * 0.02


@needs_tiled
@pytest.mark.parametrize("name", ["gzip-flipped.tmx", "collection-gaps.tmx", "wall-layers.tmx"])
def test_the_sample_maps_look_as_in_tiled(tmp_path, name):
    theirs = rasterized(CASES / name, tmp_path)
    ours = load_map(CASES / name, RULES).art.draw((0, 0, *theirs.size), as_tiled=True)
    assert differences(ours, theirs).max() == 0


@pytest.mark.slow
@needs_tiled
@needs_examples
@pytest.mark.parametrize(
    ("name", "tolerance", "share"),
    [
        ("desert.tmx", 0, 0),
        ("orthogonal-outside.tmx", 0, 0),
        ("sticker-knight/map/sandbox.tmx", 3, 0.0002),
    ],
)
def test_tileds_examples_look_as_in_tiled(tmp_path, name, tolerance, share):
    copy = shutil.copytree(EXAMPLES, tmp_path / "copy", copy_function=shutil.copyfile) / name
    # tmxrasterizer also draws shapes, and in 1.8 it cannot load templates.
    tree = ElementTree.parse(copy)
    for group in tree.iter("objectgroup"):
        group[:] = [found for found in group if "gid" in found.attrib]
    tree.write(copy)
    theirs = rasterized(copy, tmp_path)
    ours = load_map(copy, RULES).art.draw((0, 0, *theirs.size), as_tiled=True)
    assert (differences(ours, theirs) > tolerance).mean() <= share


REPEATED = """<imagelayer offsetx="70" offsety="5" repeatx="1" repeaty="{}">
<image source="noise.png"/></imagelayer>"""


@pytest.mark.parametrize(
    "text", [*EXACT.values(), scene(REPEATED.format(1))], ids=[*EXACT, "repeat"]
)
def test_chunks_join_into_the_whole_picture(folder, text):
    art = load(folder, text).art
    joined = Image.new("RGBA", WHOLE[2:])
    for x in range(0, 96, 20):
        for y in range(0, 64, 12):
            joined.paste(art.draw((x, y, x + 20, y + 12), 0), (x, y))
    assert differences(joined, art.draw(WHOLE, 0)).max() == 0


def test_an_image_layer_repeats_only_the_way_it_says(folder):
    picture = load(folder, scene(REPEATED.format(0))).art.draw(WHOLE, 0)
    assert picture.getpixel((8, 7)) == picture.getpixel((72, 7)) == (255, 0, 255, 255)
    assert picture.getbbox() == (0, 5, 96, 64)


def test_a_tileset_can_fit_its_tiles_to_the_grid(folder):
    def covered(more):
        text = scene(tiles(1), using=tileset(size=(32, 16), more=f'tilerendersize="grid" {more}'))
        return load(folder, text).art.draw(WHOLE, 0).getbbox()

    assert covered("") == (0, 0, 16, 16)
    assert covered('fillmode="preserve-aspect-fit"') == (0, 4, 16, 12)


def test_an_infinite_map_is_drawn_from_its_first_cell():
    art = load_map(CASES / "infinite.tmx", RULES).art
    assert art.draw((-50, -50, 400, 400), 0).getbbox() == (50, 50, 50 + 11 * 16, 50 + 7 * 16)


def test_the_frame_key_changes_just_when_the_picture_does(folder):
    art = load(folder, scene(tiles(1, 0, 0, 5), using=tileset(BLINKING))).art
    for box in ((0, 0, 32, 32), (32, 0, 64, 32)):
        seen = {(art.frame_key(box, at), art.draw(box, at).tobytes()) for at in range(0, 700, 50)}
        keys, pictures = map(set, zip(*seen, strict=True))
        assert len(seen) == len(keys) == len(pictures) == (1 if box[0] else 2)


def test_things_and_the_start_are_left_out(folder):
    using = tileset('<tile id="0" type="lone_wolf"/>')
    start = tile_object(2, 32, 32, more='type="start"')
    art = load(folder, scene(tiles(1, 5), objects(start), using=using)).art
    assert art.draw(WHOLE, 0).getbbox() == (16, 0, 32, 16)
    assert art.draw(WHOLE, 0, as_tiled=True).getbbox() == (0, 0, 48, 32)


@pytest.mark.parametrize("content", [None, b"not an image", "cut short"])
def test_a_lost_image_warns_and_leaves_a_hole_for_the_games_art(folder, content):
    if content:
        cut = (folder / "noise.png").read_bytes()[:500]
        (folder / "lost.png").write_bytes(cut if content == "cut short" else content)
    lost = tileset('<tile id="0" type="wall"/>', image='source="lost.png"', first=17)
    loaded = load(folder, scene(GROUND, tiles(17), using=tileset() + lost))
    assert "the image 'lost.png' is" in loaded.warnings[0]
    assert folder / "lost.png" in loaded.sources
    assert loaded.map.grounds[0] == "#....."
    assert [loaded.art.needs_game_art((x, 0)) for x in range(2)] == [True, False]
    assert loaded.art.draw((0, 0, 32, 16), 0).getbbox() == (16, 0, 32, 16)


def test_the_games_tileset_is_left_to_the_game(folder):
    shutil.copy(MAPS / "lost-grace.tsx", folder)
    own = '<tileset firstgid="17" source="lost-grace.tsx"/>'
    assert load(folder, scene(tiles(17, 18), using=own)).art is None
    art = load(folder, scene(tiles(17, 1), using=tileset() + own)).art
    assert [art.needs_game_art((x, 0)) for x in range(3)] == [True, False, True]


def test_the_background_colour_fills_empty_cells(folder):
    art = load(folder, scene(tiles(1), more='backgroundcolor="#102030"')).art
    assert art.draw(WHOLE, 0).getpixel((50, 50)) == (16, 32, 48, 255)
    assert not art.needs_game_art((3, 3))


def test_a_map_whose_images_are_all_missing_has_no_art(tmp_path):
    assert load(tmp_path, scene(GROUND)).art is None


def test_an_enormous_object_is_drawn_only_where_it_is_seen(folder):
    art = load(folder, scene(objects(tile_object(1, -(10**9), 10**9, 2 * 10**9, 2 * 10**9)))).art
    assert art.draw(WHOLE, 0).getbbox() == WHOLE


UNDER, OVER = (200, 100, 40), (100, 160, 220)


def painted(folder, *parts):
    """Return the art of a map whose tile 1 is all UNDER, and whose tile 2 is all OVER."""
    sheet = Image.new("RGB", (32, 16), UNDER)
    sheet.paste(OVER, (16, 0, 32, 16))
    sheet.save(folder / "flat.png")
    return load(folder, scene(*parts, using=tileset(image='source="flat.png"'))).art


def hard_light(under, over):
    return 2 * under * over if over <= 0.5 else 1 - 2 * (1 - under) * (1 - over)


BLENDS = {
    "normal": lambda under, over: over,
    "add": lambda under, over: min(under + over, 1),
    "multiply": lambda under, over: under * over,
    "screen": lambda under, over: under + over - under * over,
    "overlay": lambda under, over: hard_light(over, under),
    "darken": min,
    "lighten": max,
    "color-dodge": lambda under, over: min(under / (1 - over), 1),
    "color-burn": lambda under, over: 1 - min((1 - under) / over, 1),
    "hard-light": hard_light,
    "soft-light": lambda under, over: under + (2 * over - 1) * under * (1 - under),
    "difference": lambda under, over: abs(under - over),
    "exclusion": lambda under, over: under + over - 2 * under * over,
}


@pytest.mark.parametrize("mode", BLENDS)
def test_a_layer_blends_by_its_mode_and_over_nothing_keeps_its_colour(folder, mode):
    picture = painted(folder, tiles(1, 1), tiles(0, 2, 2, more=f'mode="{mode}"')).draw(WHOLE)
    expected = [255 * BLENDS[mode](a / 255, b / 255) for a, b in zip(UNDER, OVER, strict=True)]
    assert picture.getpixel((24, 8))[:3] == pytest.approx(expected, abs=3)
    assert (picture.getpixel((8, 8)), picture.getpixel((40, 8))) == ((*UNDER, 255), (*OVER, 255))


def test_a_blended_layer_mixes_with_the_games_own_ground(folder):
    art, ground = painted(folder, tiles(2, more='mode="darken"')), Image.new("RGBA", (9, 9), UNDER)
    assert art.needs_game_art((0, 0))
    assert art.draw(WHOLE, ground=ground).getpixel((8, 8)) == (100, 100, 40, 255)


def test_an_unknown_blend_mode_is_a_warning(folder):
    assert (
        "'dissolve' is unknown" in load(folder, scene(tiles(1, more='mode="dissolve"'))).warnings[0]
    )


def test_an_objects_opacity_is_its_own_or_its_templates_times_its_layers(folder):
    (folder / "t.tx").write_text('<template><object opacity="0.2"/></template>')
    faint = (
        tile_object(2, 0, 16, more='opacity="0.5"'),
        tile_object(2, 16, 16, more='template="t.tx"'),
    )
    picture = painted(folder, objects(*faint, tile_object(2, 32, 16), more='opacity="0.8"')).draw(
        WHOLE
    )
    assert [picture.getpixel((x, 8))[3] for x in (8, 24, 40)] == [102, 41, 204]


@pytest.mark.parametrize(
    ("part", "covers"),
    [
        (tiles(0, 2, more='name="Above Player"'), 255),
        (tiles(0, 2, more='name="foreground2" opacity="0.6"'), 153),
        (objects(tile_object(2, 16, 16), more='name="TreesOverhead"'), 255),
        (f'<group name="above">{tiles(0, 2)}</group>', 255),
        (tiles(0, 2, more='name="Roof"'), 0),
        (tiles(0, 2, more='name="above" visible="0"'), 0),
        (tiles(0, 2, more='name="light above" mode="multiply"'), 0),
    ],
)
def test_a_layer_is_overhead_by_a_word_in_its_name(folder, part, covers):
    mask = painted(folder, tiles(1, 1), part).overhead_mask(WHOLE)
    assert (mask.getpixel((8, 8)), mask.getpixel((24, 8))) == (0, covers)


def test_the_picture_of_the_object_that_marks_the_start_is_left_out(folder):
    art = painted(folder, tiles(1), objects(tile_object(2, 0, 16, more='name="Player"')))
    assert art.draw(WHOLE).getpixel((8, 8)) == (*UNDER, 255)


def test_the_games_ground_shows_round_a_roof_that_has_nothing_under_it(folder):
    assert painted(folder, tiles(2, more='name="above"')).needs_game_art((0, 0))
