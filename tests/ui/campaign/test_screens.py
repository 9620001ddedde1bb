"""The Journey's menus, worked as a player works them."""

import pytest

from game.content.wording import name_of, say
from game.engine.campaign import catacomb_visit, regions
from game.engine.campaign.events import Found
from game.engine.campaign.rules import TRAITS
from game.engine.overworld.events import RunesWon
from tests.ui.campaign.helpers import enter, shop, show
from tests.ui.input.test_pad_modes import assert_within_reach


def test_the_title_leads_with_the_journey_whose_difficulty_is_chosen_with_the_class(player):
    player.window.games.show_title()
    assert player.view.entries[0].label == "Journey"
    player.click("Journey")
    assert "Strength +" in player.reads()
    player.click("Difficulty: Standard")
    assert "more damage" in player.reads()
    player.press("ENTER")
    assert (player.session.mode, player.session.game.state.difficulty) == ("journey", "harsh")


@pytest.mark.parametrize("trait", TRAITS)
def test_j1_a_trait_gives_what_the_sheet_foretold(player, trait):
    from game.ui.campaign.stat_preview import figures_for, trait_changes

    game = enter(player)
    foretold, points = trait_changes(game, trait), game.progress.traits[trait]
    show(player, "Character")
    first = foretold["overworld"][0]
    assert f"{first.before} → {first.after}" in player.reads()
    player.click(name_of(trait))
    player.press("ENTER")
    assert game.progress.traits[trait] == points + 1
    for place, changes in foretold.items():
        assert all(figures_for(game)[place][figure] == after for figure, _, after in changes)


def test_in_a_catacomb_a_trait_can_be_raised_but_no_weapon_changed(player):
    game = enter(
        player, lambda game, session: catacomb_visit.begin(game, "kiln_ossuary", session.dice)
    )
    most, held = game.indoors.state.hero.max_hp, game.progress.wielded
    show(player, "Character")
    foretold = player.view.changes["health"]["catacomb"][0]
    player.press("ENTER", "TAB", "DOWN", "ENTER")
    assert (str(most), str(game.indoors.state.hero.max_hp)) == foretold[1:]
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


def test_a_bosss_spoils_are_shown_and_outlast_one_blow_too_many(player):
    enter(player)
    show(player, "Spoils", [RunesWon(900), Found("mire_mother", "mire_mother", 300, ("fire_pot",))])
    player.press("SPACE")
    assert all(part in player.reads() for part in ("Mire Mother", "+1,200", "Fire Pot"))
    player.wait(0.7)
    player.press("SPACE")
    assert player.screen == "Field"


@pytest.mark.parametrize("both", [False, True])
def test_the_spoils_tell_of_a_road_only_once_it_is_open(player, both):
    enter(player, lambda game, session: both and game.mark("kiln_colossus"))
    show(player, "Spoils", [Found("mire_mother", "mire_mother", 0, ())])
    assert ("Pale Reach is open" in player.reads()) == both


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


def test_words_tell_what_each_gift_is_for_and_go_at_a_key(player):
    enter(player)
    show(player, "Words", Found("bank_pilgrim", "fallen_pilgrim", 50, ("bitter_moss",) * 2))
    assert all(part in player.reads() for part in ("longer tongue", "Moss ×2", "Cures", "50 Runes"))
    player.press("W")
    assert player.screen == "Dialogue"
    player.press("SPACE")
    assert player.screen == "Field"


def test_a_pad_levels_up_upgrades_and_travels(player, pad):
    game = enter(player)
    held, unspent = game.progress.wielded, game.progress.unspent
    upgrades = game.progress.upgrades[held]
    shop(player, game)
    pad.press("RB")
    assert_within_reach(player)
    pad.press("A", "B")
    show(player, "Grace")
    pad.press("A")
    assert_within_reach(player)
    pad.press("DOWN", "A", "B", "DOWN", "DOWN", "A", "RB", "RIGHT", "A")
    assert (game.progress.upgrades[held], game.progress.unspent) == (upgrades + 1, unspent - 1)
    assert game.state.region == "pale_reach"
    assert player.screen == "Field"


def test_the_menus_help_is_that_of_where_the_hero_is(player):
    enter(player, lambda game, session: catacomb_visit.begin(game, "kiln_ossuary", session.dice))
    player.press("ESCAPE", "H")
    assert say("help.delve.ideas.1.title") in player.reads()
    enter(player)
    player.press("ESCAPE", "H")
    assert say("help.journey.ideas.1.title") in player.reads()
