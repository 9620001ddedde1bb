"""A file that is damaged, too large or too new is noticed and named."""

import re

import pytest
from msgspec import msgpack

from game.content.new_game import MODES
from game.files import BadFileError
from game.storage import format_and_checksum, limits
from game.storage.errors import NewerFileError, WriteError
from game.storage.format_and_checksum import StoredFile, encode_file
from game.storage.replay import replay_in
from game.storage.saves import capture, save_in
from game.storage.timeline import Timeline, verify
from tests.storage.games import NAME, played


def test_every_changed_byte_and_every_cut_is_noticed():
    data = capture(played(3)).encode(NAME)
    for at in range(len(data)):
        for damaged in (data[:at], data[:at] + bytes([data[at] ^ 2]) + data[at + 1 :]):
            with pytest.raises(BadFileError, match=r"some\.lgsave: it is (damaged|not a)"):
                StoredFile(NAME, damaged)


def entries_in(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(child, dict | list):
            yield from entries_in(child)


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_nonsense_under_a_right_checksum_is_only_ever_a_bad_file(mode):
    save = capture(played(3, mode))
    body = msgpack.decode(msgpack.encode(save.replay))
    refused = 0
    places = list(entries_in(body))
    for node, key in places[:: 2 + len(places) // 300]:
        original = node[key]
        node[key] = {int: -7, str: "zzz", list: [], dict: {}}.get(type(original))
        try:
            file = StoredFile(NAME, encode_file(NAME, "save", save.summary, body))
            replay = save_in(file).resume().replay()
            Timeline(replay).branch(2)
            verify(replay)
        except BadFileError:
            refused += 1
        node[key] = original
    assert refused > 50


def test_a_file_is_never_unpacked_or_written_beyond_the_limit(monkeypatch):
    save = capture(played(1))
    data = save.encode(NAME)
    monkeypatch.setattr(limits, "MAX_BODY", 1000)
    with pytest.raises(BadFileError, match="damaged"):
        replay_in(StoredFile(NAME, data))
    with pytest.raises(WriteError, match="too large"):
        save.encode(NAME)


def test_a_mode_from_a_later_release_is_called_newer_and_not_damaged(monkeypatch):
    with monkeypatch.context() as future:
        future.setattr(format_and_checksum, "__version__", "99.0.0")
        data = encode_file(NAME, "replay", None, {"opening": {"setup": {"type": "moon"}}})
    with pytest.raises(NewerFileError, match=re.escape("99.0.0")):
        replay_in(StoredFile(NAME, data))
