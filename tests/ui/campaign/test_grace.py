"""A grace's menu leads to every other screen of a campaign."""

import pytest

from game.engine.campaign import regions
from tests.ui.campaign.helpers import enter, shop, show
from tests.ui.input.test_pad_modes import assert_within_reach


@pytest.mark.slow
def test_j2_a_grace_changes_the_difficulty_and_leads_to_travel(player):
    game = enter(player, lambda game, session: regions.go_to(game, "kiln_yard", session.dice))
    show(player, "Grace")
    assert "Kiln Yard" in player.reads()
    player.click("Gentle")
    assert game.state.difficulty == "gentle"
    player.click("Travel")
    player.click("Sallowmere")
    player.click("Drowned Chapel")
    player.wait(0.1)
    assert game.hero.cell == game.sites["drowned_chapel"][1].cell
    assert player.screen not in ("Grace", "WorldMap")


@pytest.mark.slow
def test_a_pad_levels_up_upgrades_and_travels(player, pad):
    game = enter(player)
    held, unspent = game.progress.wielded, game.progress.unspent
    upgrades = game.progress.upgrades[held]
    shop(player, game)
    pad.press("RB")
    assert_within_reach(player)
    pad.press("Y", "B")
    show(player, "Grace")
    pad.press("A")
    assert_within_reach(player)
    pad.press("DOWN", "A", "B", "DOWN", "DOWN", "A", "RB", "RIGHT", "A")
    assert (game.progress.upgrades[held], game.progress.unspent) == (upgrades + 1, unspent - 1)
    assert game.state.region == "pale_reach"
    assert player.screen == "Overworld"
