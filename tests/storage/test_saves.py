"""A saved game goes on exactly as it would have, and saving never destroys another file."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.new_game import MODES
from game.engine.session import Session
from game.files import BadFileError
from game.storage.chapters import Keyframe
from game.storage.errors import WriteError
from game.storage.format_and_checksum import FORMAT, StoredFile
from game.storage.history import RunHead
from game.storage.replay import read_replay, replay_in, write_replay
from game.storage.saves import capture, read_save, save_in, write_save
from game.storage.timeline import verify
from tests.storage.games import FIXTURES, NAME, damage, more, new_game, played
from tools.record_catalogue import next_command

CATALOGUE = sorted((FIXTURES / "catalogue").iterdir())


def reloaded(recorder):
    return save_in(StoredFile(NAME, capture(recorder).encode(NAME))).resume()


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
@settings(max_examples=20)
@given(seed=st.text(max_size=8), lengths=st.lists(st.integers(0, 40), min_size=1, max_size=4))
def test_saving_and_loading_anywhere_changes_nothing_that_follows(mode, seed, lengths):
    unbroken, resumed = new_game(mode, seed), new_game(mode, seed)
    random = Random(seed)
    for length in lengths:
        resumed = reloaded(resumed)
        for _ in range(length):
            assert resumed.session.commands() == unbroken.session.commands()
            if command := next_command(unbroken.session, random):
                assert resumed.apply(command) == unbroken.apply(command)
    assert resumed.session.snapshot() == unbroken.session.snapshot()
    assert verify(resumed.replay())[0].digest() == unbroken.session.digest()


@pytest.mark.parametrize("seed", ["9" * 5000, "-18446744073709551617", "褪せ人 " * 50 + "x"])
def test_seeds_are_never_cut_short(seed):
    assert reloaded(played(1, seed=seed)).session.opening.seed == seed


def test_saving_over_a_damaged_file_keeps_it_and_its_backup(tmp_path):
    path = tmp_path / "mine"
    write_save(path, capture(played(1)))
    write_save(path, capture(played(2)))
    damaged = damage(path)
    write_save(path, capture(played(3)))
    assert (tmp_path / "mine.kept").read_bytes() == damaged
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


@pytest.mark.slow
@pytest.mark.parametrize("path", CATALOGUE[::3], ids=lambda path: path.name)
def test_loading_before_every_command_of_a_long_game_changes_nothing(path):
    replay = read_replay(path)
    unbroken, session = Session(replay.opening), Session(replay.opening)
    for step in (step for chapter in replay.chapters for step in chapter.read()):
        session = Session(replay.opening, Keyframe.of(session, 0).read(), session.dice.rng_step)
        assert session.apply(step.command) == unbroken.apply(step.command)
        assert session.game.state == unbroken.game.state
