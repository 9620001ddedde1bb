"""The maps and the tileset in maps/, and the examples in the manual, are right."""

import pytest
from PIL import Image

from game.content.paths import MAPS
from game.maps.loader import MAP_SUFFIXES, load_map
from tests.maps.helpers import LEGEND, RULES, assert_playable, load
from tests.shell import ROOT
from tools import bake_tileset

SHIPPED = sorted(path.name for path in MAPS.iterdir() if path.suffix in MAP_SUFFIXES)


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


def test_the_manuals_first_map_loads_as_the_manual_says(tmp_path):
    manual = (ROOT / "docs/play/maps.md").read_text(encoding="utf-8")
    loaded = load(tmp_path, manual.split("```text")[1].split("```")[0], "camp.txt")
    assert f"ok, {loaded.map.width} x {loaded.map.height} cells" in manual
    assert loaded.warnings == ()


def test_the_manual_lists_every_glyph_with_its_class():
    manual = (ROOT / "docs/reference/maps.md").read_text(encoding="utf-8")
    assert all(f"| `{glyph}` | `{name}` |" in manual for name, glyph in LEGEND.names.items())
