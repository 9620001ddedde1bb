"""A run that has ended can be found in the history."""

from game.storage.slots import list_slots


def test_an_ended_run_moves_to_the_history_with_its_figures_and_replay(player):
    player.start(runes=77)
    player.press("D", "ESCAPE")
    player.click("End this run")
    player.click("End it")
    assert list_slots() == []
    assert {"Retired", "77"} <= set(player.reads().splitlines())
    player.click("Watch")
    assert player.view.timeline.length == 1
