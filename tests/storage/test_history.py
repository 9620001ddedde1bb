"""Finished runs are listed and ranked, and the journal only grows."""

import time
from datetime import date

from game.content.new_game import plain_seed
from game.storage.history import (
    add_to_journal,
    best_first,
    daily_seed,
    list_runs,
    read_journal,
    record_run,
)
from game.storage.player_folder import folder
from game.storage.replay import read_replay, write_replay
from game.storage.timeline import Timeline, verify
from tests.storage.games import damage, played


def test_a_finished_run_is_listed_with_its_statistics_and_replay():
    recorder = played(12, "catacomb", seed="word")
    run = record_run(recorder, "defeat", {"score": 40})
    assert list_runs() == [run]
    assert (run.summary.mode, run.summary.seed, run.outcome) == ("catacomb", "word", "defeat")
    assert verify(read_replay(run.replay))[0].digest() == recorder.session.digest()


def test_a_damaged_run_or_a_plain_replay_does_not_spoil_the_history():
    good, bad = (record_run(played(1), "victory", {}) for _ in range(2))
    damage(bad.replay)
    write_replay(folder("replays") / "gift.lgreplay", played(1).replay())
    assert list_runs() == [good]


def test_the_best_run_is_the_first_unassisted_one_with_the_top_score():
    record_run(played(1), "defeat", {"score": 5})
    best = record_run(played(1), "victory", {"score": 9})
    time.sleep(0.02)  # This is one tick of the coarsest clock.
    record_run(played(1), "victory", {"score": 9})
    record_run(played(1), "victory", {"runes": 99})
    record_run(Timeline(played(2).replay()).branch(1), "victory", {"score": 99})
    other = record_run(played(1, "catacomb"), "defeat", {"score": 1})
    ranked = best_first(list_runs())
    assert (ranked[0], ranked[-1]) == (best, other)
    assert 99 not in [run.statistics["score"] for run in ranked]


def test_the_daily_seed_is_fixed_by_the_date_and_can_be_typed():
    seed = daily_seed(date(2027, 1, 2))
    assert seed == plain_seed(seed) == "daily-2027-01-02"


def test_a_run_that_was_given_up_is_not_among_the_best():
    record_run(played(1, "catacomb"), "retired", {"score": 500})
    assert best_first(list_runs()) == []


def test_e3_victories_come_first_then_the_higher_score_then_fewer_turns():
    wanted = [
        ("victory", 300, 2),
        ("victory", 300, 3),
        ("victory", -50, 1),
        ("defeat", 900, 3),
        ("defeat", 300, 1),
        ("defeat", 300, 2),
    ]
    for outcome, score, turns in reversed(wanted):
        record_run(played(turns, "catacomb"), outcome, {"score": score})
    ranked = best_first(list_runs())
    assert [(run.outcome, run.statistics["score"], run.summary.turn) for run in ranked] == wanted


def test_the_journal_keeps_what_two_copies_have_met():
    add_to_journal(frozenset({"classic.lone_wolf"}))
    add_to_journal(frozenset({"tower.stone_imp"}))
    assert read_journal() == {"classic.lone_wolf", "tower.stone_imp"}
