"""A chest shows all that it held."""

import pytest
from msgspec.structs import replace

from game.engine.catacomb.state import Chest, Loot
from tests.engine.campaign.catacomb_helpers import (
    visit,
)
from tests.ui.catacomb.helpers import (
    enter_catacomb,
    state_of,
    step_into,
)


@pytest.mark.parametrize(("carried", "card"), [(3, "Potion Lost"), (1, "+1 Potion")])
def test_k1_the_chest_shows_all_that_it_held(player, carried, card):
    player.start("catacomb")
    state_of(player).hero.potions = carried
    state_of(player).chests[0] = Chest((2, 3), Loot(85, "radevs_mug", True))
    player.press("W")
    player.wait(1)
    wanted = {"+85 Gold", "Radev's Mug", card, "85", "−20", "59", "−40", "−1", "Score −300"}
    assert wanted <= {*player.reads().splitlines()}
    player.press("ENTER")
    assert player.screen == "Board"


def test_a_chests_potion_is_left_because_the_flask_is_full(player):
    state = enter_catacomb(player, visit()).state
    step_into(player, state.chests[0].cell)
    state.opened_chest = replace(state.opened_chest, potion="lost")
    assert "Flask Is Full" in player.reads()
