import time
from datetime import date

from game.content.new_game import plain_seed
from game.storage.history import best_first, daily_seed, list_runs, record_run
from game.storage.player_folder import folder
from game.storage.replay import read_replay, write_replay
from game.storage.timeline import Timeline, verify
from tests.storage.games import damage, played


def test_a_finished_run_is_listed_with_its_figures_and_replay():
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


def test_the_best_run_is_the_first_unassisted_one_with_the_top_figure():
    record_run(played(1), "defeat", {"score": 5})
    best = record_run(played(1), "victory", {"score": 9})
    time.sleep(0.02)  # one tick of the coarsest clock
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
