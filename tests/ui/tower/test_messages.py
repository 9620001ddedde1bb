"""Short lines under the crosshair explain what has just happened."""

import pytest

from game.engine.tower.events import Hit, ItemUsed, PickedUp
from game.engine.tower.state import HERO_ID
from tests.ui.tower.helpers import begin_climb, meet_the_warden, meet_winding_up, wind_up


@pytest.mark.parametrize(("after", "told"), [(0.1, True), (0.7, False)])
def test_a_block_just_after_a_blow_is_called_too_late(player, after, told):
    meet_the_warden(player)
    wind_up(player, "cleave")
    player.wait(0.75 + after)
    player.press("K")
    player.wait(0.05)
    assert ("Too late." in player.reads()) == told


@pytest.mark.parametrize(("gap", "words"), [(7500, "Strike now."), (12000, "Step in and strike.")])
def test_a_parry_asks_for_a_blow_only_if_it_would_reach(player, gap, words):
    warden = meet_winding_up(player, "cleave", gap).boss
    assert "Cleave: block, or parry" in player.reads()
    player.view.play.presenter.show([Hit(warden.id, HERO_ID, warden.kind, 0, True, True)])
    assert words in player.reads()


def test_the_way_to_use_an_item_is_told_only_until_it_is_used(player):
    begin_climb(player)
    player.view.play.presenter.show([PickedUp("haste")])
    assert "press 1" in player.reads()
    player.view.play.presenter.show([ItemUsed("haste")])
    assert "press 1" not in player.reads()
