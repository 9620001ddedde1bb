"""Wherever the Journey shows a weapon's damage, it is what the weapon will do in hand."""

import re

import pytest

from game.engine.campaign.commands import Wield
from game.engine.campaign.events import Found
from tests.ui.campaign.helpers import enter, show


def in_hand(player, game, weapon):
    player.window.games.run.send(Wield(weapon))
    assert game.progress.wielded == weapon
    return game.world.rules.weapons[weapon].damage


@pytest.mark.parametrize("screen", ["Spoils", "Dialogue"])
def test_a_find_shows_its_damage_in_hand_though_the_wielded_weapon_is_upgraded(player, screen):
    game = enter(player)
    assert game.progress.upgrades[game.progress.wielded] > game.progress.upgrades.get(
        "bell_maul", 0
    )
    found = Found("toll_knight", "toll_knight", 0, ("bell_maul",))
    show(player, screen, [found] if screen == "Spoils" else found)
    shown = [int(damage) for damage in re.findall(r"(?m)(\d+) damage(?:$| +·)", player.reads())]
    held = game.world.rules.weapons[game.progress.wielded].damage
    assert shown == [in_hand(player, game, "bell_maul"), held]


def test_the_armoury_shows_the_damage_in_hand_during_a_journey(player):
    from game.ui.campaign.stat_preview import preview_weapon

    game = enter(player)
    player.press("B", "TAB")
    pages = {page.id: page for page in player.view.entries if page.mode == "journey"}
    for weapon in game.hero.weapons:
        assert pages[weapon].stats["damage_in_hand"] == str(in_hand(player, game, weapon))
        _, in_tower = pages[weapon].notes[-1]
        assert in_tower.startswith(f"{preview_weapon(game, weapon).tower.damage} damage")


def test_with_no_hero_the_armoury_calls_it_base_damage(player):
    player.window.journal.known.add("journey.uchigatana")
    player.press("B", "TAB")
    assert "Base damage" in player.reads()
