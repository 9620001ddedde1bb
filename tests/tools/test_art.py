"""The baked sprites match their sources, and everything in the data has its sprites."""

import json
import re
from collections import Counter
from itertools import combinations
from pathlib import Path
from typing import get_args

import numpy as np
import pytest
from PIL import Image

from game.content.paths import RESOURCES
from game.engine.tower.rules import Item
from game.ui.graphics.sprites import has_sprite, sprite_image
from tests.shipped import CONTENT
from tools.art import pixels
from tools.art.bake import SHEETS, bake_palette, packed
from tools.art.land import patches

BAKED = RESOURCES / "sprites"
OVERWORLD, TOWER = CONTENT.overworld, CONTENT.tower
POSES = ["", "_walk_0", "_walk_1", "_windup", "_strike", "_recover", "_block", "_hurt"]
POSES += ["_death_0", "_death_1", "_death_2"]

# Platforms round differently: blended light may be a level out, and a pixel on the border
# between two tones may fall on the other side. Small sprites are edited pixel by pixel, so
# in them every pixel counts.
LEVELS_OUT = 2
PIXELS_OUT = 1 / 200
SMALL = 32 * 32


def index_of(sheet):
    return json.loads((BAKED / f"{sheet}.json").read_bytes())


def missing(names):
    return [name for name in names if not has_sprite(name)]


def moves_of(pattern):
    moves = set(pattern)
    while more := {TOWER.moves[move].then for move in moves} - moves - {None}:
        moves |= more
    return sorted(moves)


def looks_of(kind):
    """Give the prefix of a monster's frames in each phase, with the moves of that phase."""
    species = TOWER.monsters[kind]
    yield f"tower_{kind}", moves_of(species.pattern)
    if species.second_pattern:
        yield f"tower_{kind}_enraged", moves_of(species.second_pattern)


def outline_change(first, second):
    """Return the share of two silhouettes that only one of them covers."""
    one, other = (np.array(sprite_image(name))[..., 3] > 0 for name in (first, second))
    return (one ^ other).sum() / (one | other).sum()


@pytest.mark.slow
@pytest.mark.parametrize("sheet", SHEETS)
def test_a_baked_sheet_is_up_to_date(sheet):
    fresh, index = packed(sheet)
    advice = f"run: python -m tools.art {sheet}"
    assert index_of(sheet) == index, advice
    with Image.open(BAKED / f"{sheet}.png") as baked:
        gaps = np.abs(np.array(baked.convert("RGBA"), int) - np.array(fresh, int))
    changed = gaps.max(axis=2) > LEVELS_OUT
    parts = {name: changed[y : y + h, x : x + w] for name, (x, y, w, h) in index.items()}
    stale = [
        name
        for name, part in parts.items()
        if part.mean() > (PIXELS_OUT if part.size > SMALL else 0)
    ]
    assert stale == [], advice


def test_the_baked_palette_is_up_to_date(tmp_path):
    bake_palette(tmp_path)
    assert (tmp_path / "palette.json").read_text() == (RESOURCES / "palette.json").read_text()


def test_every_baked_sheet_has_a_source():
    assert {path.stem for path in BAKED.glob("*.json")} == set(SHEETS)


def test_no_name_is_in_two_sheets():
    counts = Counter(name for sheet in SHEETS for name in index_of(sheet))
    assert [name for name, count in counts.items() if count > 1] == []


@pytest.mark.parametrize(
    ("mistake", "line", "cause"),
    [
        ("blob 1 2 3", 4, "unknown command 'blob'"),
        ("rect ? 0 0 2 2", 4, "unknown palette key '?'"),
        ("rect D 0 0 two 2", 4, "'two'"),
        ("use absent", 4, "'absent'"),
        ("grid 0 0\nDD\nD?\nend", 6, "unknown palette key '?'"),
        ("grid 0 0\nDDDDD\nend", 5, "out of bounds"),
    ],
)
def test_a_mistake_in_a_sprite_is_named_by_file_and_line(tmp_path, mistake, line, cause):
    (tmp_path / "mine.sprite").write_text(f"# Mine.\n\nsprite dot 4x4\n{mistake}\n")
    with pytest.raises(ValueError, match=rf"^mine\.sprite:{line}: .*{re.escape(cause)}"):
        pixels.load(tmp_path)


def test_the_example_in_the_guide_draws_an_outlined_sprite():
    guide = (Path(__file__).parents[2] / "docs/develop/art.md").read_text(encoding="utf-8")
    ember = pixels.parse(re.search(r"```sprite\n(.*?)```", guide, re.DOTALL)[1])["ember"]
    assert ember.getpixel((4, 1)) == pixels.rgba("D")
    assert ember.getpixel((4, 0)) == pixels.rgba("ink")


def test_every_creature_has_its_sprites():
    walkers = [kind for kind, each in OVERWORLD.creatures.items() if "wander" in each.behaviours]
    assert missing([*OVERWORLD.creatures, *(f"{kind}_walk" for kind in walkers)]) == []


def test_every_weapon_and_its_skill_have_their_sprites():
    weapons = OVERWORLD.weapons.values()
    names = [f"icon_{weapon.id}" for weapon in weapons]
    names += [f"held_{weapon.id}" for weapon in weapons if weapon.glyph]
    names += [f"icon_{weapon.skill}" for weapon in weapons if weapon.skill]
    assert missing(names) == []


@pytest.mark.parametrize("hero", CONTENT.campaign.overworld.classes)
def test_every_class_has_its_sprites(hero):
    names = [hero + pose for pose in ("", "_walk", "_bare", "_bare_walk")]
    names += [f"hand_{hero}{pose}" for pose in ("", "_windup", "_strike", "_guard")]
    assert missing(names) == []


@pytest.mark.parametrize("ground", patches.PAINTERS)
def test_a_patch_of_one_cell_hides_that_cell(ground):
    patch = Image.new("RGBA", (64, 64))
    for number, place in ((8, (0, 0)), (4, (32, 0)), (2, (0, 32)), (1, (32, 32))):
        patch.paste(sprite_image(f"ground_{ground}_corner_{number}"), place)
    cell = np.array(patch)[16:48, 16:48, 3]
    assert (cell == 255).mean() > 0.98


def test_all_gear_and_items_have_icons():
    assert missing([*CONTENT.catacomb.gear, *(f"pickup_{i}" for i in get_args(Item))]) == []


@pytest.mark.parametrize("kind", TOWER.monsters)
def test_every_tower_monster_has_its_frames_in_one_size(kind):
    species, names = TOWER.monsters[kind], []
    for look, moves in looks_of(kind):
        names += [look + pose for pose in POSES]
        if species.boss:
            names += [f"{look}_{phase}_{move}" for phase in ("windup", "strike") for move in moves]
    if species.second_pattern:
        names.append(f"tower_{kind}_enraged_roar")
    assert missing(names) == []
    assert len({sprite_image(name).size for name in names}) == 1


@pytest.mark.parametrize("kind", TOWER.monsters)
def test_a_wind_up_is_told_by_its_outline_from_rest_guard_and_other_wind_ups(kind):
    for look, moves in looks_of(kind):
        own = [f"{look}_windup_{move}" for move in moves]
        windups = {name if has_sprite(name) else f"{look}_windup" for name in own}
        pairs = [(windup, look + pose) for windup in windups for pose in ("", "_block")]
        pairs += combinations(windups, 2)
        assert [pair for pair in pairs if outline_change(*pair) < 0.25] == []


def test_everything_in_the_journeys_overworld_has_its_sprites():
    campaign = CONTENT.campaign
    rules, wanted = campaign.overworld, [*campaign.tuning.seals.values(), *campaign.keepsakes]
    wanted = [f"icon_{name}" for name in (*wanted, *rules.prices(), *rules.skills)]
    wanted += [f"held_{weapon.id}" for weapon in rules.stock()] + list(rules.creatures)
    for kind in (kind for kind in rules.creatures.values() if kind.pattern):
        looks = [kind.id, f"{kind.id}_enraged"] if kind.boss else [kind.id]
        poses = ("", "_idle" if kind.conjured else "_walk", "_windup")
        wanted += [f"{look}{pose}" for look in looks for pose in poses]
        wanted += [f"{look}_bared" for look in looks if kind.armour]
        if kind.lurks:
            wanted.append(f"{kind.id}_hidden")
    assert missing(wanted) == []
