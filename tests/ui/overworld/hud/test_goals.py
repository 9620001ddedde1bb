"""Classic's hints fit the map, and a click on one does what it says."""

import pytest

from game.engine.overworld.state import LostRunes
from tests.ui.overworld.helpers import start_classic


def follow(player, hint):
    player.click(hint)
    player.wait(3)


def test_the_hint_to_trade_walks_to_kale_and_leave_ends_the_trade(player):
    game = start_classic(player, "@____K", runes=600)
    game.state.kills = 1
    follow(player, "Click here to walk to Kale")
    assert player.screen == "Trader"
    player.click("Leave")
    assert (player.screen, game.hero.runes) == ("Overworld", 600)


def test_the_hint_to_drink_names_the_flask_and_drinks(player):
    game = start_classic(player, "@__", hp=50)
    follow(player, "Click the flask")
    assert (game.hero.hp, game.hero.flasks) == (300, 1)


@pytest.mark.parametrize(("hp", "flasks"), [(50, 0), (400, 2)])
def test_the_hints_to_rest_walk_to_the_grace(player, hp, flasks):
    game = start_classic(player, "@___U", hp=hp)
    game.state.kills, game.hero.flasks = 1, flasks
    follow(player, "to the grace")
    assert game.hero.hp == game.hero.max_hp


def test_the_hint_of_lost_runes_recovers_them(player):
    game = start_classic(player, "@____")
    game.state.lost_runes = LostRunes((4, 0), 70)
    follow(player, "Click here to walk there")
    assert game.hero.runes == 70


@pytest.mark.parametrize(
    ("picture", "grounds", "hint"),
    [
        ("@__n", "___n", "Leave the ruin and hunt for runes. Click the ground to walk."),
        ("@..h", "....", "Hunt for runes. Click the ground to walk."),
        ("@__.", "___.", "Click the ground to walk."),
    ],
)
def test_the_first_hint_speaks_of_a_ruin_and_of_foes_only_if_there_are_any(
    player, picture, grounds, hint
):
    start_classic(player, picture, grounds=grounds)
    assert hint in player.reads().splitlines()


def test_no_hint_sends_the_hero_to_a_foe_a_merchant_or_a_grace_that_is_not_there(player):
    game = start_classic(player, "@...", runes=600, hp=400)
    player.press(*["SPACE"] * 4)
    assert "creature" not in player.reads()
    game.state.kills = 1
    assert "Click here" not in player.reads()
