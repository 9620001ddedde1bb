"""A whole run ends with its score and its place among the best."""

import pytest

from game.content.new_game import Choices
from game.content.wording import name_of
from game.storage import history
from game.storage.replay import read_replay
from game.storage.timeline import Timeline
from tests.ui.catacomb.helpers import ROUND_SECONDS, lose_by_keyboard, play_by_mouse, start_duel


@pytest.mark.slow
def test_a_whole_run_by_mouse_from_the_title_to_victory(player, monkeypatch):
    monkeypatch.setattr(player.window.games, "preset", Choices(seed="1"))
    player.window.games.show_title()
    player.click("Catacomb")
    player.click("Rise as")
    play_by_mouse(player)

    game, shown = player.session.game, player.reads().splitlines()
    assert game.scene == "victory"
    assert {"VICTORY", str(game.score), f"+{game.state.hero.gold}", "A new best score!"} <= {*shown}
    assert {name_of(gear) for gear in game.state.hero.gear} <= {*shown}
    (run,) = history.list_runs()
    assert run.statistics["score"] == game.score
    timeline = Timeline(read_replay(run.replay))
    timeline.seek(timeline.length)
    assert timeline.session.digest() == player.session.digest()

    player.click("Watch")
    assert player.screen == "Replay"
    for _ in range(timeline.length):  # The replay viewer can show every state of the run.
        player.press("RIGHT")
        player.wait(0.3, 0.1)
        player.view.lay_out()
    assert "VICTORY" in player.reads()
    player.click("Close")
    player.click("Same seed")
    assert (player.screen, player.session.turn, player.session.opening.seed) == ("Board", 0, "1")


@pytest.mark.slow
def test_a_whole_run_by_keyboard_from_the_title_to_defeat(player, monkeypatch):
    seed = "a short life"
    monkeypatch.setattr(player.window.games, "preset", Choices(seed=seed))
    player.window.games.show_title()
    player.press("DOWN", "DOWN", "DOWN", "ENTER", "ENTER")
    lose_by_keyboard(player)
    player.wait(ROUND_SECONDS)
    assert "Slain by the" in player.reads()
    player.press("SPACE", "ENTER")  # The second press must not skip the ending.
    player.wait(1)
    assert {"YOU DIED", "Score", seed} <= {*player.reads().splitlines()}
    assert [run.outcome for run in history.list_runs()] == ["defeat"]
    player.press("ENTER")
    assert (player.screen, player.session.turn) == ("Board", 0)
    assert player.session.opening.seed != seed


def test_a_defeat_can_be_rewound_and_is_then_not_ranked(player):
    player.start("catacomb")
    lose_by_keyboard(player)
    player.press("ENTER", "ENTER")
    player.wait(1)
    player.click("Rewind")
    assert player.screen == "Duel"
    lose_by_keyboard(player)
    player.press("ENTER", "ENTER")
    player.wait(1)
    assert len(history.list_runs()) == 2
    assert player.reads().count("Fell on turn") == 1
    assert "A rewound run is not ranked." in player.reads()


def test_equal_scores_are_ranked_by_fewer_turns(player):
    turns = []
    for guards in (6, 0, 12):  # Defending only delays the end. Every run scores 0.
        start_duel(player)
        player.press(*"G" * guards)
        lose_by_keyboard(player)
        turns.append(player.session.turn)
    player.press("ENTER", "ENTER")
    player.wait(1)
    assert turns not in (sorted(turns), sorted(turns, reverse=True))
    listed = [line for line in player.reads().splitlines() if line.startswith("Fell on turn")]
    assert listed == [f"Fell on turn {turn}" for turn in sorted(turns)]
