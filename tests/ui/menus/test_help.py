"""The help screen suits the game in play."""

import pytest

from game.content.wording import say
from game.engine.campaign import catacomb_visit
from tests.ui.campaign.helpers import enter, enter_first_release


@pytest.mark.slow
def test_the_menus_help_is_that_of_where_the_hero_is(player):
    enter(player, lambda game, session: catacomb_visit.begin(game, "kiln_ossuary", session.dice))
    player.press("ESCAPE", "H")
    assert say("help.delve.ideas.1.title") in player.reads()
    enter(player)
    player.press("ESCAPE", "H")
    assert say("help.journey.ideas.1.title") in player.reads()


def test_a_journey_of_the_first_release_is_told_of_no_ability_that_it_lacks(player, monkeypatch):
    enter_first_release(player, monkeypatch)
    player.press("ESCAPE", "H")
    words = player.reads().lower()
    assert "step out, then strike" in words
    assert not any(ability in words for ability in ("shove", "spell", "talisman"))
