"""A value of the wrong kind in a file is explained in plain words, with where it is."""

from typing import Annotated, Literal

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Meta

from game.files import plain_complaint, read_text


class Effect(msgspec.Struct, forbid_unknown_fields=True):
    size: Annotated[int, Meta(ge=1, le=20)]
    shape: Literal["line", "ring"] = "line"
    share: Annotated[float, Meta(gt=0, lt=1)] = 0.5


class Attack(msgspec.Struct):
    effects: Annotated[list[Effect], Meta(min_length=1, max_length=2)] = None
    name: str | None = None
    cell: tuple[int, int] = (0, 0)
    flags: dict[str, bool] = {}


@pytest.mark.parametrize(
    ("attack", "words"),
    [
        ({"effects": [{"size": 21}]}, "size must be at most 20, in peal.effects number 1"),
        ({"effects": [{"size": 0}]}, "size must be at least 1, in peal.effects number 1"),
        ({"effects": [{"size": 1, "share": 1}]}, "share must be less than 1"),
        ({"effects": [{"size": 1, "share": 0}]}, "share must be more than 0"),
        ({"effects": [{"size": 1, "share": "half"}]}, "share must be a number"),
        ({"effects": [{"size": 1.5}]}, "size must be a whole number"),
        ({"effects": [{"size": 1, "shape": "star"}]}, "shape cannot be 'star'"),
        ({"effects": [{"size": 1}, {}]}, "effects number 2 needs the key size, in peal"),
        ({"effects": [{"size": 1, "sise": 1}]}, "effects number 1 has an unknown key, sise"),
        ({"effects": []}, "the length of effects must be at least 1, in peal"),
        ({"effects": [{"size": 1}] * 3}, "the length of effects must be at most 2, in peal"),
        ({"effects": 3}, "effects must be a list, in peal"),
        ({"cell": [1]}, "the length of cell must be 2, in peal"),
        ({"name": 3}, "name must be text, in peal"),
        ({"flags": {"loud": 1}}, "flags must be true or false, in peal"),
        (3, "peal must be a table of keys and values"),
    ],
)
def test_each_common_complaint_becomes_a_plain_sentence(attack, words):
    with pytest.raises(msgspec.ValidationError) as refusal:
        msgspec.convert(attack, Attack)
    assert plain_complaint(refusal.value, "peal").startswith(words)


def test_an_unfamiliar_complaint_keeps_its_words_and_its_place():
    error = msgspec.ValidationError("A ring needs a size - at `$.effects[1]`")
    assert plain_complaint(error) == "A ring needs a size, in effects number 2"


@given(st.text() | st.text("{}[]$.`- at0"))
def test_any_key_in_a_file_can_be_complained_of(key):
    with pytest.raises(msgspec.ValidationError) as refusal:
        msgspec.convert({"size": 1, f"_{key}": 1}, Effect)
    assert "unknown" in plain_complaint(refusal.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_text_reads_the_same_in_any_unicode_with_or_without_a_mark(tmp_path, encoding, mark):
    (tmp_path / "camp.txt").write_bytes(f"{mark}#.@\r\nKalé".encode(encoding))
    assert read_text(tmp_path / "camp.txt") == "#.@\nKalé"
