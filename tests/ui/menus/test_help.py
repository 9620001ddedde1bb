"""The help screen suits the game in play."""

import pytest

from game.content.wording import say
from game.engine.campaign import catacomb_visit
from tests.ui.campaign.helpers import enter


@pytest.mark.slow
def test_the_menus_help_is_that_of_where_the_hero_is(player):
    enter(player, lambda game, session: catacomb_visit.begin(game, "kiln_ossuary", session.dice))
    player.press("ESCAPE", "H")
    assert say("help.delve.ideas.1.title") in player.reads()
    enter(player)
    player.press("ESCAPE", "H")
    assert say("help.journey.ideas.1.title") in player.reads()
