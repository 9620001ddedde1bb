"""The context menu, the log's history, the full map and the death screen."""

import re

import pytest

from game.engine.grid import shifted, steps_between
from game.engine.overworld.commands import Wait
from tests.arena import always_miss
from tests.ui.overworld.helpers import (
    all_text,
    beside,
    lines_on,
    on_screen,
    start_classic,
    start_journey,
    the,
)


def test_a_right_click_lists_every_attack_and_carries_one_out(player):
    game = start_classic(player, "@C", weapons=["uchigatana", "scimitar"])
    player.right_click(on_screen(player, (1, 0)))
    assert {"Uchigatana", "Unsheathe", "Scimitar", "Spin", "Fist"} <= set(lines_on(player))
    player.click("Unsheathe")
    assert game.the("C").hp == 407 - 230


def test_the_log_scrolls_back(player):
    start_classic(player, "@C", dice=always_miss)
    player.press(*["SPACE"] * 40, "L")
    assert "Turn 1" not in lines_on(player)
    player.wheel(30)
    assert "Turn 1" in lines_on(player)


def test_a_click_on_the_full_map_travels_there(player):
    game = start_classic(player, "@" + "." * 29)
    player.click("Map")
    area = player.view.area
    player.click((area.right - 4, area.centre[1]))
    player.wait(6)
    assert game.hero.cell == (29, 0)


@pytest.mark.parametrize("screen", ["Pack", "Map", "Log"])
def test_each_screen_is_opened_and_closed_by_a_click(player, screen):
    game = start_classic(player, "@__")
    player.click(screen)
    assert player.screen != "Overworld"
    player.click("Close")
    assert (player.screen, game.state.turn) == ("Overworld", 0)


def test_a_double_click_on_rest_does_not_choose_what_comes_up_under_it(player):
    journey = start_journey(player, site="first_step")
    spot = player.find("Rest")
    player.double_click(spot)
    assert (player.screen, journey.state.difficulty) == ("Grace", "standard")
    player.wait(0.5)
    player.click(spot)
    assert journey.state.difficulty == "harsh"


def test_the_death_screen_counts_the_walk_from_the_grace(player):
    def about_to_die(journey):
        journey.hero.hp, journey.hero.runes, journey.state.grace = 1, 100, "shorewatch"
        journey.world.add_at_home("lone_wolf", shifted(journey.hero.cell, "e"))
        the(journey, "lone_wolf").following = True

    journey = start_journey(player, prepare=beside("outer_bar", "n", about_to_die))
    for _ in range(20):
        if not journey.state.world.death:
            player.view.control.order(Wait())
            player.wait(1)
    player.wait(5)
    grace, fell = journey.sites["shorewatch"][1].cell, journey.state.world.death.left.cell
    steps = int(re.search(r"(\d+) steps", all_text(player))[1])
    assert steps > steps_between(grace, fell) + 5
