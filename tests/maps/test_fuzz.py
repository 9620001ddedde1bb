"""However a file is damaged, it gives a playable map or a refusal that names a file."""

import json
import re
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.files import BadFileError
from game.maps.loader import load_map
from tests.maps.helpers import CASES, EXPECTED, RULES, assert_playable

# Each file to damage, with the map that uses it.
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


def damaged(original, dice):
    tokens = TOKEN.findall(original)
    words = [at for at, token in enumerate(tokens) if len(token) > 1] or [0]
    for _ in range(dice.randint(1, 3)):
        at = dice.choice(words) if dice.random() < 0.8 else dice.randrange(len(tokens))
        piece = dice.choice(PIECES)
        tokens[at] = dice.choice([piece, piece, dice.choice(tokens), tokens[at] + piece, b""])
    return b"".join(tokens)


def assert_played_or_refused(folder, target, dice):
    original = (CASES / target).read_bytes()
    (folder / target).write_bytes(damaged(original, dice))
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


@settings(max_examples=600)
@given(st.sampled_from(list(TARGETS)), st.randoms(use_true_random=True))
def test_a_damaged_file_is_played_or_refused(copies, target, dice):
    assert_played_or_refused(copies, target, dice)
