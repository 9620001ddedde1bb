"""An Expedition's hero goes into its short catacomb and its tower, and wins, dies or leaves."""

import pytest

from game.bots.catacomb import Bot
from game.engine.catacomb.commands import Rest
from game.engine.tower.geometry import middle_of
from tests.ui.campaign.expedition import JOURNEYS_STORY, at_site, use
from tests.ui.catacomb.helpers import press_for


def go_in(player, purpose, embers=2):
    game, _ = at_site(player, purpose)
    game.state.embers, game.hero.runes = embers, 100
    use(player)
    return game


def play_catacomb(player, choose):
    """Return all that was on screen."""
    catacomb, seen = player.session.part, {}
    for _ in range(150):
        if player.screen not in ("Board", "Duel", "Continue"):
            break
        moment = player.view.presenter.scene, catacomb.keeper is None
        if moment not in seen:
            seen[moment] = player.reads()
        if player.screen == "Duel" and catacomb.scene != "duel":
            player.press("ENTER")
        else:
            press_for(player, choose(catacomb))
        player.wait(1.6, 0.1)
    return "\n".join(seen.values())


def die_in_the_tower(player):
    world = player.session.part.world
    player.press("ENTER", "W")
    while player.screen == "Climb":
        world.attempt.collapse += 60
        player.wait(0.1, 0.1)
    player.wait(1.5, 0.1)


@pytest.mark.slow
def test_the_catacomb_is_won_for_a_reward_and_tells_nothing_of_the_towers_door(player):
    game = go_in(player, "catacomb")
    for foe in player.session.part.state.enemies.values():
        foe.hp = 10
    words = play_catacomb(player, Bot().choose)
    assert "for a reward" in words
    assert "The Keeper Falls" in words
    assert "tower" not in words
    assert (player.screen, game.state.embers) == ("Reward", 2)


@pytest.mark.slow
def test_a_death_in_the_catacomb_costs_an_ember(player):
    game = go_in(player, "catacomb")
    player.session.part.state.hero.hp = 1
    player.session.part.state.hero.potions = 0
    play_catacomb(player, lambda part: Rest() if part.scene == "duel" else Bot().choose(part))
    player.wait(2, 0.1)
    assert "You have 1 left." in player.reads()
    player.press("ENTER")
    assert (player.screen, game.state.world.lost_runes.value) == ("Overworld", 100)


def test_the_catacomb_can_be_left_with_no_reward(player):
    game = go_in(player, "catacomb")
    player.press("L")
    player.wait(0.5)
    assert (player.screen, game.state.offers) == ("Overworld", ())


def test_the_towers_one_floor_leads_out_with_a_reward_and_tells_nothing_of_the_journey(player):
    game = go_in(player, "tower")
    pages = [player.reads()]
    player.press("ENTER")
    pages.append(player.reads())
    player.press("H")
    pages.append(player.reads())
    assert JOURNEYS_STORY.findall("\n".join(pages)) == []
    player.press("ESCAPE")
    world = player.session.part.world
    world.hero.at = middle_of(world.floor.exit)
    player.press("W")
    player.wait(1)
    assert (player.screen, game.state.won) == ("Reward", False)


def test_the_tower_can_be_left_from_its_start(player):
    go_in(player, "tower")
    player.press("ENTER", "L")
    assert "with no reward" in player.reads()
    player.click("Leave")
    assert player.screen == "Overworld"


def test_a_death_in_the_tower_costs_an_ember_and_the_hero_may_then_leave(player):
    game = go_in(player, "tower")
    die_in_the_tower(player)
    assert "You have 1 left." in player.reads()
    player.press("L")
    player.wait(0.1)
    assert (player.screen, game.state.embers) == ("Overworld", 1)


def test_the_last_death_in_the_tower_offers_no_other_try(player):
    go_in(player, "tower", embers=0)
    die_in_the_tower(player)
    assert "The run is over." in player.reads()
    assert "Leave the tower" not in player.reads()
