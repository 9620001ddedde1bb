"""An order that could kill the hero must be given twice."""

import pytest

from tests.ui.overworld.helpers import click_cell, start_classic, start_fight, under_a_spin


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_deadly_step_must_be_asked_for_twice(player, by_mouse):
    game = start_classic(player, "@_R")
    for turn in (0, 1):
        click_cell(player, (1, 0)) if by_mouse else player.press("D")
        assert game.state.turn == turn
    assert game.state.death


@pytest.mark.slow
def test_j3_staying_under_a_fatal_blow_must_be_asked_for_again_after_a_pause(player):
    journey, _ = under_a_spin(player, hp=5)
    journey.hero.runes = 70
    for _ in range(8):
        player.press("4")
        player.wait(0.3)
    assert journey.hero.hp == 5, "tapping confirms nothing"
    player.wait(1)
    player.press("4")
    player.wait(2)
    assert player.screen == "Death"
    assert "His spin is wide but slow" in player.reads()
    assert "of The First Step" in player.reads()
    player.click("Return to grace")
    assert "Recover your 70 runes" in player.reads()


def test_where_nothing_misses_only_a_fatal_action_is_confirmed_and_no_chance_is_named(player):
    game = start_fight(player, "..... .@h.. .....", announced=True, hp=1)
    player.press("4")
    assert (game.state.turn, "That would kill you" in player.reads()) == (1, True)
    player.press("V", "V")
    assert (game.state.turn, game.hero.hp) == (2, 1)
