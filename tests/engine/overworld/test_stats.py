"""Shields, banners and a blow from hiding change the damage (rule J6)."""

from game.engine.effects.stats import Stat
from game.engine.overworld import events as ev
from game.engine.overworld.state import HERO_ID
from game.engine.overworld.stats import stat
from tests.arena import only
from tests.campaign_arena import fight, rules
from tests.engine.overworld.fight_arena import duel


def dealt(game, line):
    return next(e.damage for e in only(ev.Attacked, game.do(line)) if e.actor == HERO_ID)


def test_tall_grass_lets_a_knife_strike_first_and_hardest():
    game = fight("@m", hunting=False, grounds='".', weapons=["great_knife"])
    assert not only(ev.Announced, game.wait())
    knife = rules().weapons["great_knife"]
    assert (
        dealt(game, "attack m great_knife")
        == knife.damage * knife.effects.modifiers[0].percent // 100
    )


def test_j6_a_shield_lessens_blows_until_its_bearer_swings_and_a_pick_ignores_it():
    weapons = rules().weapons
    game = fight("@d", weapons=["scimitar"])
    assert dealt(game, "attack d scimitar") == weapons["scimitar"].damage // 4
    assert dealt(game, "attack d scimitar") == weapons["scimitar"].damage
    assert (
        dealt(fight("@d", weapons=["war_pick"]), "attack d war_pick") == weapons["war_pick"].damage
    )


def test_j6_a_banner_shields_others_and_not_its_bearer():
    whole = rules().weapons["fist"].damage
    assert dealt(fight("L@N"), "attack L fist") == whole // 2
    assert dealt(fight("L@N"), "attack N fist") == whole


def test_with_no_opponent_a_condition_about_one_is_not_asked_of_the_owner():
    game = duel("@G..", "grave_dust")
    game.hero.hp = game.the("G").hp = 1
    alone, against = (
        stat(game.world, game.hero, "damage", Stat(100), other) for other in (None, game.the("G"))
    )
    assert (alone.value, against.value) == (100, 160)
