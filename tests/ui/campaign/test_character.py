"""The character sheet raises traits, wields weapons and uses tonics."""

import pytest

from game.content.wording import name_of, say
from game.engine.campaign import catacomb_visit
from game.engine.campaign.rules import TRAITS
from tests.ui.campaign.helpers import enter, show


@pytest.mark.parametrize("trait", TRAITS)
def test_j1_a_trait_gives_what_the_sheet_previewed(player, trait):
    from game.ui.campaign.stat_preview import stats_by_place, trait_changes

    game = enter(player)
    previewed, points = trait_changes(game, trait), game.progress.traits[trait]
    show(player, "Character")
    first = previewed["overworld"][0]
    assert f"{first.before} → {first.after}" in player.reads()
    player.click(name_of(trait))
    player.press("ENTER")
    assert game.progress.traits[trait] == points + 1
    for place, changes in previewed.items():
        assert all(stats_by_place(game)[place][stat] == after for stat, _, after in changes)


@pytest.mark.slow
def test_in_a_catacomb_a_trait_can_be_raised_but_no_weapon_changed(player):
    game = enter(
        player, lambda game, session: catacomb_visit.begin(game, "kiln_ossuary", session.dice)
    )
    most, held = game.indoors.state.hero.max_hp, game.progress.wielded
    show(player, "Character")
    previewed = player.view.changes["health"]["catacomb"][0]
    player.press("ENTER", "TAB", "TAB", "DOWN", "ENTER")
    assert (str(most), str(game.indoors.state.hero.max_hp)) == previewed[1:]
    assert game.progress.wielded == held
    assert say("sheet.outside") in player.reads()


def test_a_weapon_is_wielded_and_a_tonic_used_from_the_sheet(player):
    game = enter(player)
    show(player, "Character", "weapons")
    player.click("Club")
    player.click(say("sheet.wield"))
    assert game.progress.wielded == "club"
    player.click("Belongings")
    player.click("Keen Grease")
    player.press("ENTER")
    assert "keen" in game.hero.statuses
    assert player.screen != "Character"
