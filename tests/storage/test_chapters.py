"""A game of any length fits in a file, and can still be branched."""

from random import Random

import pytest

from game.engine.overworld.commands import Wait
from game.engine.overworld.map import Placed
from game.engine.session import Session
from game.storage import chapters, limits
from game.storage.chapters import Chapter, Chapters, Keyframe, Step
from game.storage.recorder import Recorder
from game.storage.saves import capture, read_save, write_save
from game.storage.timeline import Timeline, verify
from tests.arena import arena
from tests.storage.games import played


@pytest.mark.slow
def test_a_long_classic_game_grows_in_a_straight_line():
    """Dropped weapons lie for ever, about one in 50 commands, and each keyframe repeats them."""
    session, random, whole, sizes = played(1).session, Random(0), Chapters(), []
    for index in range(0, 120_000, 64):
        cell = (random.randrange(75), random.randrange(24))
        session.game.state.loose_weapons += (Placed("scimitar", cell),)
        steps = [Step(Wait(), index + n, random.randbytes(8)) for n in range(64)]
        whole = whole.plus(Chapter.of(Keyframe.of(session, index), steps))
        sizes.append(sum(len(block.packed) for block in whole.blocks))
    first_half = sizes[len(sizes) // 2]
    assert sizes[-1] < min(2.5 * first_half, 3 * limits.MB)


@pytest.fixture
def long_game(monkeypatch):
    monkeypatch.setattr(chapters, "BLOCK_CHAPTERS", 3)

    def play(turns):
        recorder = Recorder(Session(arena("@.").session.opening))
        for _ in range(turns):
            recorder.apply(Wait())
        return recorder

    return play


@pytest.mark.parametrize("index", [0, 191, 192, 193, 500, 999])
def test_a_game_in_blocks_can_be_branched_anywhere(long_game, tmp_path, index):
    replay = long_game(1000).replay()
    assert len(replay.chapters.blocks) == 5
    write_save(tmp_path / "save", capture(Timeline(replay).branch(index)))
    assert verify(read_save(tmp_path / "save").replay())[0].turn == index


@pytest.mark.parametrize(("limit", "value"), [("MAX_BLOCKS", 2), ("MAX_BYTES_IN_BLOCKS", 5000)])
def test_at_the_limit_the_oldest_turns_are_forgotten_and_saving_goes_on(
    long_game, monkeypatch, tmp_path, limit, value
):
    monkeypatch.setattr(chapters, limit, value)
    write_save(tmp_path / "save", capture(long_game(1000)))
    replay = read_save(tmp_path / "save").replay()
    assert 0 < Timeline(replay).session.turn < 900
    assert verify(replay)[0].turn == 1000
