"""In a campaign's fight the panels are small, and say what is coming and what is at stake."""

import pytest

from game.content.wording import name_of, use_language
from game.engine.campaign import camps
from game.engine.campaign.sites import Camp
from game.engine.grid import square
from game.engine.overworld.state import Windup
from tests.ui.overworld.helpers import all_text, start_hunt, start_journey, the

BUILD = ("carrion_bell", "rams_horn", "seed_pouch", "cinder_heel", "hasten", "hoarfrost_line")


def between_two_foes(player):
    def prepare(journey):
        start_hunt(journey)
        journey.hero.pieces = BUILD
        journey.hero.weapons.append("club")
        journey.hero.supplies.update(throwing_dart=2, fire_pot=1)

    player.window.settings.hints = False
    foes = ("heavy_skeletal_swordsman", (-1, 0)), ("lone_wolf", (1, 0))
    journey = start_journey(player, *foes, prepare=prepare)
    player.press("4")
    player.wait(2)
    player.texts()
    return journey


def at_a_warded_camp(player):
    def prepare(journey):
        sites = journey.region.sites.values()
        camp = next(one for one in sites if isinstance(one, Camp) and camps.has_ward(journey, one))
        world, (last, *others) = journey.world, camps.foes_of(journey, camp)
        for foe in others:
            world.remove(foe)
        free = (one for one in square(camp.cell, 1) if world.is_empty(one))
        journey.hero.cell = next(filter(world.hero_may_enter, free))
        last.hp, last.statuses["poisoned"], last.following = 1, 2, True
        found.append(camps.ward_of(journey, camp))

    found = []
    return start_journey(player, alone=False, prepare=prepare), found[0]


def test_the_panels_take_no_more_of_the_window_than_the_design_allows(player):
    between_two_foes(player)
    assert sum(box.w * box.h for box in player.view.scene.panels) < 0.183 * 1280 * 720


@pytest.mark.parametrize("label", ["Menu", "Help", "Log", "Map"])
def test_the_other_screens_are_one_click_away(player, label):
    between_two_foes(player)
    player.click(label)
    assert player.screen == {"Menu": "Pause", "Map": "WorldMap"}.get(label, label)


def test_intents_are_listed_as_they_fall_and_a_row_picks_out_its_creature(player):
    journey = between_two_foes(player)
    wolf, skeleton = the(journey, "lone_wolf"), the(journey, "heavy_skeletal_swordsman")
    soon, late = (player.find(name_of(one.windup.attack)) for one in (wolf, skeleton))
    assert wolf.windup.left < skeleton.windup.left
    assert soon[1] < late[1]
    player.point(late)
    player.texts()
    assert player.view.scene.board.highlights.outlined == skeleton.id


def test_a_talisman_has_a_tooltip_for_the_mouse_and_the_keys(player):
    between_two_foes(player)
    player.point(player.view.spots.named(("talisman", "cinder_heel")).box.centre)
    assert "Cinder Heel" in player.reads()
    player.press("0")
    assert "Cinder Heel" not in player.reads()
    player.press("LEFT")
    assert "Cinder Heel" in player.reads()


def test_the_second_weapon_has_a_pocket(player):
    journey = between_two_foes(player)
    player.click(player.view.spots.named("swap").box.centre)
    assert journey.progress.wielded == "club"


@pytest.mark.parametrize("size", [100, 130])
@pytest.mark.parametrize("language", ["en", "pseudo"])
def test_a_fight_with_a_full_build_and_a_card_fits(player, language, size):
    from tests.ui.proofreader import Proof

    use_language(language)
    player.window.settings.interface_size = size
    between_two_foes(player)
    player.press("TAB")
    player.wait(0.5)
    assert not list(Proof(player.window).misfits())


def test_a6_a_camp_says_what_to_protect_and_that_its_reward_is_won(player):
    _, ward = at_a_warded_camp(player)
    assert f"Protect the {name_of(ward.kind)}" in player.reads()
    player.press("4")
    player.wait(1)
    assert "Camp Won" in player.reads()
    player.wait(2)
    assert player.screen == "Reward"


def test_a6_a_lost_ward_is_told_with_the_way_to_try_again(player):
    journey, ward = at_a_warded_camp(player)
    journey.world.remove(ward)
    player.press("4")
    player.wait(1)
    assert "Ward Lost" in player.reads()
    assert "Rest to try again" in all_text(player)


def test_a6_the_ward_of_a_won_camp_is_no_part_of_the_next_fight(player):
    _, ward = at_a_warded_camp(player)
    board = player.view.scene.board
    assert ward.id in board.fighters
    player.press("4")
    player.wait(1.5)
    assert ward.id not in board.fighters


def test_a2_at_rest_the_panels_allow_for_a_foe_that_another_kills_first(player):
    def prepare(journey):
        dog, bandit = the(journey, "giant_dog"), the(journey, "skeletal_bandit")
        dog.windup = Windup("dog_maul", (bandit.cell,), bandit.cell, 1)
        bandit.windup = Windup("cutthroat_slash", (journey.hero.cell,), journey.hero.cell, 1)
        start_hunt(journey)

    foes = ("giant_dog", (2, 0)), ("skeletal_bandit", (1, 0))
    journey = start_journey(player, *foes, prepare=prepare)
    player.wait(1)
    assert {"dies first", f"/ {journey.hero.max_hp}"} <= set(player.reads().splitlines())


def test_a_move_that_cannot_be_used_here_is_dimmed_and_a_deflected_blow_is_no_threat(player):
    def is_dimmed():
        player.wait(1)
        return next(one for one in player.view.facts.slots if one.intent == "class_move").disabled

    start_journey(player, ("skeletal_bandit", (1, 0)), prepare=start_hunt)
    assert is_dimmed()
    player.press("4")
    assert not is_dimmed()
    player.point("Deflect")
    assert "turned aside" in player.reads().splitlines()
