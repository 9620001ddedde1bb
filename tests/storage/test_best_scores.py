"""The order of the best scores."""

from game.storage.history import best_first, list_runs, record_run
from tests.storage.games import played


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
