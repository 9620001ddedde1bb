"""Gifts and spoils are explained, and a stray key does not dismiss them."""

import pytest

from game.engine.campaign.events import Found
from game.engine.overworld.events import RunesWon
from tests.ui.campaign.helpers import enter, show


def test_a_bosss_spoils_are_shown_and_outlast_one_blow_too_many(player):
    enter(player)
    show(player, "Spoils", [RunesWon(900), Found("mire_mother", "mire_mother", 300, ("fire_pot",))])
    player.press("SPACE")
    assert all(part in player.reads() for part in ("Mire Mother", "+1,200", "Fire Pot"))
    player.wait(0.7)
    player.press("SPACE")
    assert player.screen == "Overworld"


@pytest.mark.parametrize("both", [False, True])
def test_the_spoils_tell_of_a_road_only_once_it_is_open(player, both):
    enter(player, lambda game, session: both and game.mark("kiln_colossus"))
    show(player, "Spoils", [Found("mire_mother", "mire_mother", 0, ())])
    assert ("Pale Reach is open" in player.reads()) == both


def test_a_dialogue_says_what_each_gift_is_for_and_closes_at_a_key(player):
    enter(player)
    show(player, "Dialogue", Found("bank_pilgrim", "fallen_pilgrim", 50, ("bitter_moss",) * 2))
    assert all(part in player.reads() for part in ("longer tongue", "Moss ×2", "Cures", "50 Runes"))
    player.press("W")
    assert player.screen == "Dialogue"
    player.press("SPACE")
    assert player.screen == "Overworld"
