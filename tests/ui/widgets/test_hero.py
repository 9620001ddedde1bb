"""The screens and the log call the hero the Tarnished (rule H3)."""

import pytest

from tests.ui.catacomb.helpers import start_duel
from tests.ui.overworld.helpers import start_classic, start_journey


def lines(player):
    return player.reads().splitlines()


def test_h3_classic_shows_the_name_with_the_class_and_greets_the_hero_by_it(player):
    player.start(hero_class="bandit")
    assert {"Tarnished Bandit", "The Tarnished Bandit wakes in Limgrave."} <= set(lines(player))
    player.press("I")
    assert "Tarnished Bandit" in lines(player)


def test_h3_the_log_tells_of_the_tarnished(player):
    start_classic(player, "@C")
    player.press("1", "2", "L")
    assert {
        "The Tarnished hits the Giant Crab for 115.",
        "Unsheathe: the Tarnished hits the Giant Crab for 230.",
        "The Giant Crab claws the Tarnished for 208.",
    } <= set(lines(player))


def test_h3_the_journey_shows_the_name_out_of_doors_and_on_the_sheet(player):
    start_journey(player)
    assert "Tarnished Samurai" in lines(player)
    player.press("I")
    assert "Tarnished Samurai" in lines(player)


@pytest.mark.parametrize("begin", [lambda player: player.start("catacomb"), start_duel])
def test_h3_the_catacomb_shows_the_name_on_the_board_and_in_a_duel(player, begin):
    begin(player)
    assert "Tarnished Samurai" in lines(player)
