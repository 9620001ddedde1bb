"""A bad or oversized file is refused with its cause, and the fullest map still fits."""

import tracemalloc

import pytest
from backports import zstd
from msgspec import msgpack

from game.files import BadFileError
from game.maps.limits import MAX_SIDE, MAX_THINGS
from game.storage import limits
from game.storage.format_and_checksum import FORMAT, StoredFile
from game.storage.saves import capture, read_save, save_in, write_save
from game.storage.slots import Slot, list_slots, load_slot
from tests.storage.games import FAULTY, NAME, format_1, framed, in_saves, new_game, played


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("huge-attack", "size must be at most 20, in .*attacks.effects"),
        ("huge-map", "map and rules is larger than the game allows"),
        ("unknown-creature", "'nope' is none of the creatures"),
        ("unknown-grace", "none of the graces"),
        ("wrong-id", "has another id"),
    ],
)
def test_a_bad_save_is_refused_on_opening_with_its_file_and_cause(name, cause):
    with pytest.raises(BadFileError, match=rf"bad-{name}\.lgsave: it is damaged\..*{cause}"):
        read_save(FAULTY / f"bad-{name}.lgsave")


def test_a_slot_that_was_refused_is_listed_as_damaged_from_then_on():
    good = Slot()
    good.write(capture(played(1)))
    path = in_saves((FAULTY / "bad-unknown-creature.lgsave").read_bytes())
    with pytest.raises(BadFileError):
        load_slot(path)
    assert [(one.path, one.status) for one in list_slots()] == [
        (good.path, "good"),
        (path, "damaged"),
    ]
    assert "none of the creatures" in list_slots()[1].problem


@pytest.mark.parametrize("note", ["held", "journey.region", "figure.runes"])
def test_a_save_with_a_2_mb_note_is_listed_as_damaged(note):
    in_saves(format_1("format-1/classic.lgsave", {note: "x" * 2_000_000}))
    (listing,) = list_slots()
    assert (listing.status, listing.summary) == ("damaged", None)
    assert "summary is larger than the game allows" in listing.problem


def test_a_summary_holds_no_name_too_long_to_draw():
    in_saves(format_1("format-1/classic.lgsave", {"journey.region": "x" * 400_000}))
    assert [listing.status for listing in list_slots()] == ["damaged"]


def many(count, item):
    return b"\xdd" + count.to_bytes(4) + item * count


@pytest.mark.parametrize("number", [1, FORMAT])
@pytest.mark.parametrize("part", ["opening", "state", "chapters"])
def test_a_small_file_that_would_decode_to_gigabytes_is_refused_undecoded(number, part):
    real = capture(played(1)).encode(NAME) if number > 1 else format_1("format-1/classic.lgsave")
    file = StoredFile(NAME, real)
    body = msgpack.decode(file.packed_body())
    (body["end"] if part == "state" else body)[part] = "the flood"
    packed = msgpack.encode(body).replace(msgpack.encode("the flood"), many(2_000_000, b"\x80"))
    data = framed("save", number, msgpack.encode(file.plain_head()), zstd.compress(packed))
    tracemalloc.start()
    try:
        with pytest.raises(BadFileError, match="it is damaged"):
            save_in(StoredFile(NAME, data))
        assert tracemalloc.get_traced_memory()[1] < 20 * limits.MB
    finally:
        tracemalloc.stop()


def test_a_cause_that_quotes_the_file_is_short_and_cannot_control_a_terminal():
    data = format_1(
        "format-1/classic.lgsave", change_body=lambda body: body.update({"\x1b[2J" * 9999: 1})
    )
    with pytest.raises(BadFileError, match="unknown key") as refusal:
        save_in(StoredFile(NAME, data))
    assert len(str(refusal.value)) < 400
    assert str(refusal.value).isprintable()


@pytest.mark.slow
@pytest.mark.parametrize("glyph", ["X", "q", ")"])
def test_the_fullest_map_takes_half_of_a_save_at_most(tmp_path, monkeypatch, glyph):
    """The things stand in the last rows, because large coordinates take the most bytes."""
    cells = "@" + (glyph * MAX_THINGS).rjust(MAX_SIDE**2 - 1, ".")
    rows = (cells[at : at + MAX_SIDE] for at in range(0, len(cells), MAX_SIDE))
    (tmp_path / "full.txt").write_text("\n".join(rows))
    monkeypatch.setattr(limits, "MAX_PART", limits.MAX_PART // 2)
    monkeypatch.setattr(limits, "MAX_CONTAINERS", limits.MAX_CONTAINERS // 2)
    recorder = new_game(map_path=tmp_path / "full.txt")
    write_save(tmp_path / "save", capture(recorder))
    assert read_save(tmp_path / "save").session.digest() == recorder.session.digest()
