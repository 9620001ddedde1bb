"""The log and the cards explain each round, and the foe's next."""

import pytest

from game.content import wording
from tests.engine.campaign.catacomb_helpers import (
    visit,
)
from tests.ui.catacomb.helpers import (
    duel_with,
    enter_catacomb,
    open_round,
    start_duel,
)


def test_d3_the_round_is_explained_and_stays_while_the_bars_drain(player):
    start_duel(player, max_stamina=200, stamina=40)  # It can only attack with 40.
    player.type("25")
    player.press("F")
    assert "105 / 105" in player.reads()
    player.wait(10, 0.1)
    shown = player.reads().splitlines()
    assert "Its 40 beats your 25, so only its blow lands: you take 40." in shown
    assert {"65 / 105", "74 / 99", "25 < 40", "It is spent, and will rest."} <= {*shown}


def test_j7_a_rousing_is_announced_with_the_tells_that_follow(player):
    enter_catacomb(player, visit())
    foe = duel_with(player, "veiled_widow")
    foe.hp, foe.tell = foe.max_hp // 2 + 1, "winded"
    assert "Roused" not in player.reads()
    player.press("F")
    player.wait(2, 0.1)
    assert "Roused!" in player.reads()
    first = player.session.part.tuning.species[foe.kind].second_pattern[0][0]
    assert f"Its tells are now {wording.say(f'catacomb.tell.{first}.name')}" in player.reads()


def test_a_foe_slain_as_it_rests_regains_nothing(player):
    enter_catacomb(player, visit())
    foe = duel_with(player, "grave_robber")
    foe.hp, foe.stamina, foe.tell = 1, 3, "winded"
    player.press("F")
    player.wait(2, 0.1)
    told = {"The Grave Robber tries to rest.", f"3 / {foe.max_stamina}"}
    assert told <= set(player.reads().splitlines())


def test_the_log_does_not_mention_a_gain_of_no_stamina(player):
    enter_catacomb(player, visit())
    duel_with(player, "veiled_widow").tell = "guard"
    player.press("G")
    assert {"You defend.", "The Veiled Widow defends."} <= set(player.reads().splitlines())


@pytest.mark.parametrize(("stamina", "card"), [(90, "Next: Rest"), (3, "Next: Winded")])
def test_j7_only_an_enemy_out_of_stamina_is_called_winded(player, stamina, card):
    _, foe = open_round(player, "grave_robber", 100, tell="winded")
    foe.stamina = stamina
    assert card in player.reads()


@pytest.mark.parametrize(
    ("kind", "advice"),
    [("vault_eel", "If you rest, its Whirl"), ("silt_siren", "cheap to outspend")],
)
def test_j7_a_rest_is_not_advised_against_an_enemy_that_punishes_it(player, kind, advice):
    enter_catacomb(player, visit("drowned_vault"))
    duel_with(player, kind).tell = "jab"
    assert advice in " ".join(player.reads().split())
