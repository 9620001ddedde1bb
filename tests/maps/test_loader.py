"""Any file, however it is damaged, gives a playable map or a refusal that names a file."""

import json
import re
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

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

SIZES = json.loads((EXAMPLES / "sizes.json").read_bytes()) if EXAMPLES.is_dir() else {"none": {}}


def assert_refused(path, words):
    with pytest.raises(BadFileError) as refusal:
        load_map(path, RULES)
    assert str(path) in str(refusal.value)
    cause = str(refusal.value).replace(str(path), "").lower()
    assert any(word in cause for word in words)
    assert cause.startswith(", line ")


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_map_gives_its_expected_result(name):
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
    expected = [] if name == "orthogonal-outside.tmx" else [True]  # That one has a player-start.
    assert ["there is no start" in warning for warning in loaded.warnings] == expected
    assert_playable(loaded.map)


# This table gives each file to damage, and the map that uses it.
TARGETS = {name: name for name, result in EXPECTED.items() if "rows" in result} | {
    "tiles.tsx": "wall-layers.tmx",
    "tiles.png": "wall-layers.tmx",
    "tiles-topleft.tsj": "tile-objects.tmj",
    "tilesets/sprites.tsx": "collection-gaps.tmx",
    "bandit.tx": "templates.tmx",
    "kale.tj": "templates.tmx",
}
TOKEN = re.compile(rb'"[^"\n]*"|[\w.-]+|.', re.DOTALL)
VALUES = [0, -1, 1.5, 1e-300, 4e9, 1e30, "", ".", "x" * 300, "\0", None, True, [], [[]], [0], {}]
WORDS = [
    "data",
    "chunks",
    "layers",
    "tiles",
    "image",
    "object",
    "gid",
    "point",
    "polygon",
    "template",
    "source",
    "rotation",
]
PIECES = [
    *(json.dumps(value).encode() for value in VALUES),
    *(f'"{value}"'.encode() for value in VALUES),
    *(form.format(word).encode() for word in WORDS for form in ("{}", '"{}"', "<{}/>", ' {}="1" ')),
]


@pytest.fixture(scope="module")
def copies(tmp_path_factory):
    return shutil.copytree(CASES, tmp_path_factory.mktemp("fuzz") / "cases")


def damaged(original, random):
    tokens = TOKEN.findall(original)
    words = [at for at, token in enumerate(tokens) if len(token) > 1] or [0]
    for _ in range(random.randint(1, 3)):
        at = random.choice(words) if random.random() < 0.8 else random.randrange(len(tokens))
        piece = random.choice(PIECES)
        tokens[at] = random.choice([piece, piece, random.choice(tokens), tokens[at] + piece, b""])
    return b"".join(tokens)


def assert_played_or_refused(folder, target, random):
    original = (CASES / target).read_bytes()
    (folder / target).write_bytes(damaged(original, random))
    try:
        loaded = load_map(folder / TARGETS[target], RULES)
    except BadFileError as error:
        refusal = error.problems
    else:
        assert_playable(loaded.map)
        if loaded.art:
            assert loaded.art.draw((0, 0, 200, 130), 0).size == (200, 130)
        return
    finally:
        (folder / target).write_bytes(original)
    assert refusal
    assert all(problem.startswith(str(folder)) for problem in refusal)


@pytest.mark.slow
@settings(max_examples=600)
@given(st.sampled_from(list(TARGETS)), st.randoms(use_true_random=True))
def test_a_damaged_file_is_played_or_refused(copies, target, random):
    assert_played_or_refused(copies, target, random)
