"""A replay can be stepped, sought, branched and verified, even after a rule has changed."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Raw
from msgspec.structs import replace

from game.content.new_game import MODES
from game.engine.overworld.commands import Move, Recover, Wait
from game.engine.session import Session
from game.storage.chapters import Chapter, Chapters
from game.storage.errors import OutOfStepError
from game.storage.recorder import CHAPTER_LENGTH, Recorder
from game.storage.replay import read_replay, write_replay
from game.storage.timeline import Timeline, verify
from tests.arena import arena
from tests.storage.games import more, new_game


@cache
def game_and_digests(mode):
    recorder = new_game(mode)
    digests = [recorder.session.digest()]
    for seed in range(400):
        if recorder.session.commands():
            digests.append(more(recorder, 1, seed).session.digest())
    return recorder.replay(), digests


def waited(turns):
    """Record a game in which the index and the turn are the same."""
    recorder = Recorder(Session(arena("@.").session.opening))
    for _ in range(turns):
        recorder.apply(Wait())
    return recorder.replay()


def with_step(replay, number, offset, **changes):
    chapters = list(replay.chapters)
    steps = chapters[number].read()
    steps[offset] = replace(steps[offset], **changes)
    chapters[number] = Chapter.of(chapters[number].start, steps)
    return replace(replay, chapters=Chapters.of(chapters))


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
@settings(max_examples=15)
@given(st.lists(st.integers(-5, 405), max_size=4))
def test_any_seek_either_way_gives_the_game_as_it_was(mode, indexes):
    replay, digests = game_and_digests(mode)
    timeline = Timeline(replay)
    for index in indexes:
        timeline.seek(index)
        assert timeline.index == max(0, min(index, len(digests) - 1))
        assert timeline.session.digest() == digests[timeline.index]


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_stepping_gives_the_events_of_the_game_and_stops_at_the_end(mode):
    replay, digests = game_and_digests(mode)
    timeline, again = Timeline(replay), new_game(mode)
    while step := timeline.upcoming():
        assert timeline.step() == again.apply(step.command)
    assert (timeline.step(), timeline.session.digest()) == ((), digests[-1])


def test_no_seek_plays_more_than_a_chapter_even_in_a_file_just_opened(tmp_path, monkeypatch):
    write_replay(tmp_path / "long", waited(10_000))
    applied, real = [], Session.apply
    monkeypatch.setattr(Session, "apply", lambda *both: applied.append(1) or real(*both))
    timeline = Timeline(read_replay(tmp_path / "long"))
    for index in (10_000, 9_999, CHAPTER_LENGTH - 1, 5_000, 4_999, 0):
        applied.clear()
        timeline.seek(index)
        assert timeline.session.turn == index
        assert len(applied) < CHAPTER_LENGTH


def test_a_turn_is_found_by_its_number():
    timeline = Timeline(waited(300))
    turns = (-4, 0, 1, 128, 200, 300, 999)
    assert [timeline.index_at(turn) for turn in turns] == [0, 0, 1, 128, 200, 300, 300]


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("index", [0, 7, CHAPTER_LENGTH, 300, 400])
def test_a_branch_is_an_assisted_game_of_its_own(tmp_path, mode, index):
    replay, digests = game_and_digests(mode)
    timeline = Timeline(replay)
    branch = timeline.branch(index)
    assert branch.session.digest() == digests[timeline.index]
    write_replay(tmp_path / "branch", more(branch, 20, seed=1).replay())
    stored = read_replay(tmp_path / "branch")
    assert (stored.assisted, replay.assisted) == (True, False)
    assert verify(stored)[0].digest() == branch.session.digest()
    assert timeline.session.digest() == digests[timeline.index]


@pytest.mark.parametrize(
    "change", [{"command": Move("e")}, {"command": Recover()}, {"digest": b"other"}]
)
def test_verifying_names_the_first_turn_that_differs(change):
    replay = with_step(with_step(waited(300), 1, 9, **change), 2, 0, **change)
    with pytest.raises(OutOfStepError, match=f"turn {CHAPTER_LENGTH + 10}"):
        verify(replay)


def test_verifying_checks_the_keyframes_too():
    replay = waited(5)
    with pytest.raises(OutOfStepError, match="turn 5"):
        verify(replace(replay, end=replace(replay.end, rng_step=6)))


def out_of_step(hashed):
    """Return a replay in which the tenth step of the second chapter no longer does what it did."""
    replay = with_step(waited(300), 1, 9, command=Move("e"))
    if hashed:
        return replay
    chapters = (
        Chapter.of(chapter.start, [replace(step, digest=b"") for step in chapter.read()])
        for chapter in replay.chapters
    )
    return replace(replay, chapters=Chapters.of(chapters))


def watched(timeline):
    turns = []
    while timeline.index < timeline.length:
        timeline.step()
        turns.append(timeline.session.turn)
    return turns


def test_a_replay_out_of_step_goes_on_from_the_next_keyframe_to_its_end():
    timeline = Timeline(out_of_step(hashed=True))
    assert watched(timeline) == [*range(1, 74), *range(128, 301)]
    assert timeline.difference.turn == 74


def test_steps_with_no_hash_are_checked_by_the_next_keyframe():
    replay = out_of_step(hashed=False)
    with pytest.raises(OutOfStepError, match="between turn 65 and turn 128"):
        verify(replay)
    timeline = Timeline(replay)
    assert watched(timeline) == list(range(1, 301))
    assert timeline.session.snapshot() == replay.end.restore(replay.opening).snapshot()


@pytest.mark.parametrize("hashed", [True, False])
def test_a_rewind_into_a_part_out_of_step_goes_back_to_its_keyframe(hashed):
    timeline = Timeline(out_of_step(hashed))
    timeline.seek_as_played(100)
    assert timeline.index == timeline.session.turn == 64
    timeline.seek_as_played(290)
    assert timeline.session.turn == 290


@pytest.mark.parametrize("hashed", [True, False])
def test_a_branch_from_a_part_out_of_step_still_verifies(hashed):
    branch = more(Timeline(out_of_step(hashed)).branch(100), 5)
    assert verify(branch.replay())[0].digest() == branch.session.digest()


def test_a_damaged_keyframe_is_named_and_never_played_from():
    replay = waited(300)
    chapters = list(replay.chapters)
    chapters[2] = replace(chapters[2], start=replace(chapters[2].start, state=Raw(b"\x01")))
    timeline = Timeline(replace(replay, chapters=Chapters.of(chapters)))
    timeline.seek(140)
    assert timeline.session.turn == 300
    assert "Its state cannot be read" in str(timeline.difference)
