"""Pointing at a thing tells what it is, and why each number is what it is."""

from math import prod

import pytest

from game.content.wording import say
from game.engine.overworld.state import PendingReaction
from tests.shipped import CONTENT
from tests.ui.overworld.helpers import (
    all_text,
    lines_on,
    on_screen,
    start_classic,
    start_fight,
    start_hunt,
    start_journey,
    the,
)


def test_pointing_at_a_creature_gives_its_health_the_odds_its_reply_and_its_reach(player):
    game = start_classic(player, "... @h. ...", hp=97)
    player.point(on_screen(player, (1, 1)))
    shown = lines_on(player)
    assert {"102/102", "80% · kills", "60% · kills", "100% · 10 hits", "97 at 95%"} <= set(shown)
    assert shown[shown.index("Chance to die this turn") + 1] == "19%"
    assert len(player.view.scene.board.highlights.reach) == 8
    assert game.state.turn == 0


def test_pointing_at_the_ground_shows_the_route(player):
    start_classic(player, "@#. .#. ...")
    player.point(on_screen(player, (2, 0)))
    assert "4 steps" in player.reads()
    assert player.view.scene.board.highlights.route == [(0, 1), (1, 2), (2, 1), (2, 0)]


def test_a_blow_lists_every_reason_for_its_damage(player):
    def strengthened(journey):
        start_hunt(journey)
        journey.progress.upgrades["uchigatana"] = 1
        journey.update_stats()
        the(journey, "deserter_shieldman").statuses["exposed"] = 3

    journey = start_journey(player, ("deserter_shieldman", (1, 0)), prepare=strengthened)
    player.point(on_screen(player, the(journey, "deserter_shieldman").cell))
    row = player.view.pointed().result.lines[0]
    damage = CONTENT.campaign.overworld.weapons["uchigatana"].damage
    base, *reasons = row.note.split(", ")
    names, factors = zip(*(reason.split(" ×") for reason in reasons), strict=True)
    assert (base, names) == (f"Base {damage}", ("Smithing", "Strength", "Exposed", "Shield"))
    assert row.loss == pytest.approx(damage * prod(map(float, factors)), abs=1.5)
    assert "Shield ×0.25" in " ".join(player.reads().split())


def tip_at(player, cell):
    player.point(on_screen(player, cell))
    player.wait(1)
    return all_text(player)


def test_a11_a_champion_is_named_and_explained_with_its_own_health_and_poise(player):
    game = start_fight(player, "..... .@d.. .....", champions={"d": "echoing"})
    most, read = game.world.max_hp(game.the("d")), tip_at(player, (2, 1))
    assert f"Echoing Deserter Shieldman {most}/{most}" in read
    assert say("champion.echoing")[:20] in read
    assert "Poise 2 of 2" in read


def test_a6_a_ward_says_what_it_is_for_and_a_click_does_not_strike_it(player):
    game = start_fight(player, "@£...")
    assert "Keep it alive" in tip_at(player, (1, 0))
    player.click(on_screen(player, (1, 0)))
    assert (game.state.turn, "on your side" in player.reads()) == (0, True)


def test_a10_a_coming_reaction_says_what_the_ground_becomes(player):
    game = start_fight(player, '@.."')
    game.state.reactions = (PendingReaction((3, 0), "grass_burns"),)
    read = " ".join(tip_at(player, (3, 0)).split())
    assert "Grass Fire next turn" in read
    assert "At the end of this turn it becomes Fire." in read


def test_pointing_at_an_unaware_creature_shows_its_sight(player):
    journey = start_journey(player, ("giant_crab", (7, 0)))
    crab = the(journey, "giant_crab")
    tip_at(player, crab.cell)
    assert player.view.scene.sight_of == crab.id


def test_a_status_gives_the_damage_that_the_hero_really_takes(player):
    from game.ui.overworld.tooltips.cells import hero_tip

    journey = start_journey(player)
    journey.hero.statuses["poisoned"], before = 3, journey.hero.hp
    remark = hero_tip(journey.world, []).remark
    player.press("4")
    assert journey.hero.damage_taken < 100
    assert f"you lose {before - journey.hero.hp} each turn" in remark
