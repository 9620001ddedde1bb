"""A new level lets the player raise a trait."""

import pytest

from tests.ui.tower.helpers import (
    GUARD,
    PLAIN,
    begin_climb,
    corridor,
)


def fight_until(climber, done):
    """Parry each cut, and strike while the guard reels."""
    player = climber.player

    def fight():
        foe = min(climber.game.world.awake_monsters(), key=lambda each: -each.at[1], default=None)
        if player.screen == "Climb" and not (foe and foe.phase == "windup"):
            player.press("W")
        if foe and foe.phase == "windup" and foe.duration - foe.elapsed == 5:
            player.press("K")
        elif foe and foe.phase == "stagger" and foe.duration - foe.elapsed > 10:
            player.press("J")
        return done()

    climber.until(fight)


@pytest.mark.parametrize("by_mouse", [True, False])
@pytest.mark.slow
def test_f6_a_level_stops_time_until_a_trait_is_chosen(player, climber, by_mouse):
    climber.start(corridor(PLAIN, GUARD, *[PLAIN] * 4, GUARD, PLAIN, PLAIN, PLAIN))
    fight_until(climber, lambda: player.screen == "LevelUp")
    turn, strength = player.session.turn, climber.hero.traits.strength
    player.click("Strength")
    assert player.screen == "LevelUp", "a click that comes at once was meant for the monster"
    player.wait(0.7)
    player.press("2")
    assert player.screen == "LevelUp", "and a key that comes soon was meant for an item"
    player.wait(0.4)
    player.press("D", "SPACE")
    assert player.screen == "LevelUp", "nor do the keys of the fight choose"
    assert player.session.turn == turn
    assert not player.window._mouse_exclusive
    if by_mouse:
        player.click("Strength")
    else:
        player.press("3")
    assert player.screen == "Climb"
    assert climber.hero.traits.strength > strength


@pytest.mark.slow
def test_j1_a_level_waits_to_be_asked_for_and_an_items_key_stays_its_own(player):
    session = begin_climb(player)
    hero = session.part.world.hero
    session.game.progress.unspent = hero.unspent = hero.items["dexterity"] = 1
    player.wait(1.5)
    player.press("2")
    assert (player.screen, list(hero.effects), hero.unspent) == ("Climb", ["dexterity"], 1)
    assert "Level gained" in player.reads()
    before = hero.traits.health
    player.press("I")
    player.wait(1)
    player.press("1", "ENTER")
    assert (hero.traits.health > before, hero.unspent) == (True, 0)
