"""Classic needs no keyboard: its hints can be clicked, and every screen has a way out."""

import pytest

from game.engine.overworld.state import LostRunes
from tests.ui.overworld.helpers import stage


def follow(player, hint):
    player.click(hint)
    player.wait(3)


def test_the_hint_to_trade_walks_to_kale_and_leave_ends_the_trade(player):
    game = stage(player, "@____K", runes=600)
    game.state.kills = 1
    follow(player, "Click here to walk to Kale")
    assert player.screen == "Trader"
    player.click("Leave")
    assert (player.screen, game.hero.runes) == ("World", 600)


def test_the_hint_to_drink_names_the_flask_and_drinks(player):
    game = stage(player, "@__", hp=50)
    follow(player, "Click the flask")
    assert (game.hero.hp, game.hero.flasks) == (300, 1)


@pytest.mark.parametrize(("hp", "flasks"), [(50, 0), (400, 2)])
def test_the_hints_to_rest_walk_to_the_grace(player, hp, flasks):
    game = stage(player, "@___U", hp=hp)
    game.state.kills, game.hero.flasks = 1, flasks
    follow(player, "to the grace")
    assert game.hero.hp == game.hero.max_hp


def test_the_hint_of_lost_runes_recovers_them(player):
    game = stage(player, "@____")
    game.state.lost_runes = LostRunes((4, 0), 70)
    follow(player, "Click here to walk there")
    assert game.hero.runes == 70


def test_the_greeting_names_what_to_click_for_help(player):
    player.start()
    assert "Help, at the right, shows how to play." in player.reads()
    player.click("Help")
    assert player.screen == "Help"


@pytest.mark.parametrize("screen", ["Pack", "Map", "Log"])
def test_each_screen_is_opened_and_closed_by_a_click(player, screen):
    game = stage(player, "@__")
    player.click(screen)
    assert player.screen != "World"
    player.click("Close")
    assert (player.screen, game.state.turn) == ("World", 0)
