"""A game saves itself as it is played."""

import pytest

from game.content.new_game import MODES
from tests.storage.games import played
from tests.ui.play.helpers import saved_turns


def test_the_game_saves_on_rest_and_every_so_often(player):
    player.start()
    player.press("C", "D", "F")
    assert saved_turns(player) == [3]
    player.press("SPACE")
    player.wait(21, step=0.5)
    assert saved_turns(player) == [4]


@pytest.mark.parametrize("mode", MODES)
def test_a_new_game_is_saved_as_soon_as_its_first_command_is_given(player, mode):
    player.start(mode)
    assert saved_turns(player) == []
    run = player.window.games.run
    run.send(run.session.commands()[0])
    player.wait(0.05)
    assert len(saved_turns(player)) == 1


def test_a_game_that_goes_on_from_a_replay_is_saved_after_one_command_and_only_once(player):
    player.window.games.watch(played(30).replay())
    player.click("Play from here")
    for _ in range(2):
        player.press("SPACE")
        player.wait(0.5)
        assert saved_turns(player) == [1]


def test_time_in_the_menu_is_not_play_time(player):
    player.start()
    player.wait(2)
    player.press("ESCAPE")
    player.wait(5)
    assert player.window.games.run.recorder.play_time == pytest.approx(2.1)


def test_pausing_saves(player):
    player.start()
    player.press("SPACE", "ESCAPE")
    assert saved_turns(player) == [1]
