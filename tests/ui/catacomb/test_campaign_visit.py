"""A campaign's hero enters a catacomb, grows in it, and wins or dies there."""

import pytest

from game.bots.catacomb import Bot
from game.engine.grid import shifted
from tests.engine.campaign.catacomb_helpers import enter, new_journey, visit
from tests.shipped import CONTENT
from tests.ui.catacomb.helpers import duel_with, enter_catacomb, press_for


@pytest.mark.slow
def test_a_whole_catacomb_is_won_by_keyboard(player):
    session = new_journey()
    session.game.hero.cell = shifted(session.game.sites["mourners_rest"][1].cell, "s")
    game = enter_catacomb(player, enter(session))
    assert "Fell the Veiled Widow" in player.reads()
    screens = set()
    for _ in range(200):
        if player.session.part is not game:
            break
        screens.add(player.view.presenter.scene)
        if player.screen == "Duel" and game.scene != "duel":
            assert "EXP" in player.reads()
            player.press("ENTER")
            continue
        press_for(player, Bot().choose(game))
        player.wait(1.6, 0.1)
    assert screens == {"catacomb", "duel", "chest", "seal"}
    assert (player.screen, player.session.game.seals) == ("Reward", ["seal_of_dusk"])
    player.wait(1)
    player.press("ENTER")
    assert player.screen == "Overworld"
    assert "The Tarnished holds the Seal of Dusk" in player.reads()


def test_d3_a_final_blow_is_held_before_the_ambush_that_follows_it(player):
    state = enter_catacomb(player, visit()).state
    foe = duel_with(player, "grave_robber")
    rat = next(enemy for enemy in state.enemies.values() if enemy.kind == "tomb_rat")
    foe.hp, foe.tell, state.hero.moves = 1, "winded", 0
    rat.cell = shifted(foe.cell, "w" if foe.cell[0] else "e")
    player.press("F")
    player.wait(2, 0.1)
    assert "EXP" in player.reads()
    player.press("ENTER")
    assert "catches you" in player.reads()


def test_d3_the_blow_that_kills_the_hero_is_held_before_the_journey_goes_on(player):
    game = enter_catacomb(player, visit())
    duel_with(player, "skeletal_swordsman").tell = "heave"
    game.state.hero.hp = 1
    player.press("R")
    player.wait(3)
    assert "Slain by the Skeletal Swordsman" in player.reads()
    player.press("ENTER")
    player.wait(3)
    assert "YOU DIED" in player.reads()


def test_j1_a_level_is_spent_without_leaving(player):
    session = visit()
    session.game.progress.unspent = 1
    hero = enter_catacomb(player, session).state.hero
    grown = hero.max_hp + CONTENT.campaign.catacomb.hero.health.gain
    player.click("Raise a trait")
    player.press("ENTER", "ESCAPE")
    player.wait(0.1)
    assert {f"{grown} / {grown}", "Character"} <= set(player.reads().splitlines())


def test_the_death_screen_names_a_keeper_and_its_tell(player):
    game = enter_catacomb(player, visit())
    duel_with(player, "veiled_widow")
    game.state.hero.hp = 1
    for key in ("R", "R", "ENTER"):
        player.press(key)
        player.wait(0.1 if game.state.hero.hp else 3)
    assert "Slain by the Veiled Widow" in player.reads()
    assert "YOU DIED" in player.reads()
    assert "Its Whirl dealt" in player.reads()
