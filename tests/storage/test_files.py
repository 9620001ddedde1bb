"""What is in a file: the promise that it resumes exactly, and what happens when it is wrong."""

import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import msgpack

from game.content.new_game import MODES
from game.engine.session import Session
from game.files import BadFileError
from game.storage import format_and_checksum, limits
from game.storage.chapters import Keyframe
from game.storage.errors import NewerFileError, WriteError
from game.storage.format_and_checksum import FORMAT, StoredFile, encode_file
from game.storage.history import RunHead
from game.storage.replay import read_replay, replay_in, write_replay
from game.storage.saves import capture, read_save, save_in, write_save
from game.storage.timeline import Timeline, verify
from tests.storage.games import damage, more, new_game, played
from tools.record_catalogue import next_command

FIXTURES = Path(__file__).parent / "fixtures"
CATALOGUE = sorted((FIXTURES / "catalogue").iterdir())
NAME = Path("some.lgsave")


def reloaded(recorder):
    return save_in(StoredFile(NAME, capture(recorder).encode(NAME))).resume()


@pytest.mark.parametrize("mode", MODES)
@settings(max_examples=20)
@given(seed=st.text(max_size=8), stretches=st.lists(st.integers(0, 40), min_size=1, max_size=4))
def test_saving_and_loading_anywhere_changes_nothing_that_follows(mode, seed, stretches):
    straight, broken = new_game(mode, seed), new_game(mode, seed)
    whim = Random(seed)
    for stretch in stretches:
        broken = reloaded(broken)
        for _ in range(stretch):
            assert broken.session.commands() == straight.session.commands()
            if command := next_command(straight.session, whim):
                assert broken.apply(command) == straight.apply(command)
    assert broken.session.snapshot() == straight.session.snapshot()
    assert verify(broken.replay())[0].digest() == straight.session.digest()


@pytest.mark.parametrize("seed", ["9" * 5000, "-18446744073709551617", "褪せ人 " * 50 + "x"])
def test_seeds_are_never_cut_short(seed):
    assert reloaded(played(1, seed=seed)).session.opening.seed == seed


def test_every_changed_byte_and_every_cut_is_noticed():
    data = capture(played(3)).encode(NAME)
    for at in range(len(data)):
        for ruin in (data[:at], data[:at] + bytes([data[at] ^ 2]) + data[at + 1 :]):
            with pytest.raises(BadFileError, match=r"some\.lgsave: it is (damaged|not a)"):
                StoredFile(NAME, ruin)


def places_in(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(child, dict | list):
            yield from places_in(child)


@pytest.mark.parametrize("mode", MODES)
def test_nonsense_under_a_true_checksum_is_only_ever_a_bad_file(mode):
    save = capture(played(3, mode))
    body = msgpack.decode(msgpack.encode(save.replay))
    refused = 0
    places = list(places_in(body))
    for node, key in places[:: 2 + len(places) // 300]:
        true = node[key]
        node[key] = {int: -7, str: "zzz", list: [], dict: {}}.get(type(true))
        try:
            file = StoredFile(NAME, encode_file(NAME, "save", save.summary, body))
            replay = save_in(file).resume().replay()
            Timeline(replay).branch(2)
            verify(replay)
        except BadFileError:
            refused += 1
        node[key] = true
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


def test_saving_over_a_damaged_file_keeps_it_and_its_backup(tmp_path):
    path = tmp_path / "mine"
    write_save(path, capture(played(1)))
    write_save(path, capture(played(2)))
    ruin = damage(path)
    write_save(path, capture(played(3)))
    assert (tmp_path / "mine.kept").read_bytes() == ruin
    assert (read_save(path).length, read_save(tmp_path / "mine.bak").length) == (3, 1)


def test_a_replay_is_no_save_and_never_replaces_one(tmp_path):
    write_save(tmp_path / "save", capture(played(2)))
    with pytest.raises(WriteError, match="holds a saved game"):
        write_replay(tmp_path / "save", played(1).replay())
    write_replay(tmp_path / "replay", read_replay(tmp_path / "save"))
    with pytest.raises(BadFileError, match="a replay, not a save"):
        read_save(tmp_path / "replay")


@pytest.mark.parametrize("number", range(1, FORMAT))
def test_every_earlier_format_has_real_files_of_each_kind_that_still_open(number):
    files = [StoredFile.read(path) for path in (FIXTURES / f"format-{number}").glob("*")]
    kinds = {(file.kind, file.format) for file in files}
    assert kinds == {("save", number), ("replay", number), ("run", number)}
    for file in files:
        assert replay_in(file).opening.seed == "grâce"
        if file.kind == "run":
            assert file.head(RunHead).statistics == {"score": 7}
        if file.kind == "save":
            loaded = save_in(file).resume()
            assert (loaded.length, loaded.play_time) == (20, 61.5)
            assert reloaded(more(loaded, 1)).length == 21


@pytest.mark.parametrize("path", CATALOGUE[::3], ids=lambda path: path.name)
def test_loading_before_every_command_of_a_long_game_changes_nothing(path):
    replay = read_replay(path)
    straight, session = Session(replay.opening), Session(replay.opening)
    for step in (step for chapter in replay.chapters for step in chapter.read()):
        session = Session(replay.opening, Keyframe.of(session, 0).read(), session.dice.rng_step)
        assert session.apply(step.command) == straight.apply(step.command)
        assert session.game.state == straight.game.state
