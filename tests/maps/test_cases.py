import json

import pytest

from game.files import BadFileError
from game.maps.loader import load_map
from tests.maps.helpers import (
    CASES,
    EXAMPLES,
    EXPECTED,
    RULES,
    assert_playable,
    needs_examples,
    rows,
)
from tests.maps.rasterizer import needs_tiled, run_tiled

SIZES = json.loads((EXAMPLES / "sizes.json").read_bytes()) if EXAMPLES.is_dir() else {"none": {}}


def assert_refused(path, words):
    with pytest.raises(BadFileError) as refusal:
        load_map(path, RULES)
    assert str(path) in str(refusal.value)
    cause = str(refusal.value).replace(str(path), "").lower()
    assert any(word in cause for word in words)
    assert cause.startswith(", line ")


@pytest.mark.parametrize("name", EXPECTED)
def test_each_case_gives_its_result(name):
    if "error" in EXPECTED[name]:
        assert_refused(CASES / name, EXPECTED[name]["error"])
        return
    loaded = load_map(CASES / name, RULES)
    assert rows(loaded) == EXPECTED[name]["rows"]
    assert loaded.warnings == ()
    assert_playable(loaded.map)


@needs_examples
@pytest.mark.parametrize("name", SIZES)
def test_tileds_own_examples_play_or_are_refused_by_name(name):
    if "error" in SIZES[name]:
        assert_refused(EXAMPLES / name, SIZES[name]["error"])
        return
    loaded = load_map(EXAMPLES / name, RULES)
    assert {"width": loaded.map.width, "height": loaded.map.height} == SIZES[name]
    expected = [] if name == "orthogonal-outside.tmx" else [True]  # it has a player-start
    assert ["there is no start" in warning for warning in loaded.warnings] == expected
    assert_playable(loaded.map)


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
def test_a_case_is_the_same_after_tiled_saves_it_in_the_other_format(tmp_path, name, suffix):
    saved = tmp_path / f"saved.{suffix}"
    run_tiled(
        "tiled", "--embed-tilesets", "--export-map", suffix, CASES / name, saved, home=tmp_path
    )
    assert load_map(saved, RULES).map == load_map(CASES / name, RULES).map
