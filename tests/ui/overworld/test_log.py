"""The log tells what concerns the hero, and nothing else."""

import pytest

from game.engine.campaign.commands import Travel
from game.engine.overworld import events as ev
from tests.arena import always_area
from tests.ui.overworld.helpers import lines_on, start_classic, start_hunt, start_journey, the, told

EVENTS = {
    "The Lone Wolf is gone.": lambda wolf, crab: [ev.Vanished(wolf.id)],
    "The Lone Wolf dies.": lambda wolf, crab: [ev.Killed(wolf.id, wolf.kind, crab.id, None)],
    "The Lone Wolf rises again.": lambda wolf, crab: [ev.Revived(wolf.id, wolf.kind)],
    "The Giant Crab claws the Lone Wolf.": lambda wolf, crab: [
        ev.Attacked(crab.id, wolf.id, "claw", None, True, 208)
    ],
}


def test_the_log_tells_of_a_fight_near_the_hero_and_not_of_one_far_off(player):
    start_classic(player, "@_hq___CG", dice=always_area)
    player.press("SPACE", "L")
    assert "The Lone Wolf bites the Heavy Skeletal Swordsman." in lines_on(player)
    assert "Giant" not in player.reads()


@pytest.mark.parametrize("words", EVENTS)
def test_a_creature_is_told_of_only_if_it_is_near_or_follows_the_hero(words):
    assert told("@.hC", EVENTS[words]) == [words]
    assert told("@..hC", EVENTS[words], following=True) == [words]
    assert told("@..hC", EVENTS[words]) == []


@pytest.mark.parametrize(("x", "lines"), [(2, ["The Lone Wolf appears."]), (3, [])])
def test_a_new_creature_is_told_of_only_if_it_appears_near_the_hero(x, lines):
    assert told("@....hC", lambda *_: [ev.Spawned(99, "lone_wolf", x, 0)]) == lines


def test_the_greeting_names_what_to_click_for_help(player):
    player.start()
    assert "Help, at the right, shows how to play." in player.reads()
    player.click("Help")
    assert player.screen == "Help"


def test_j2_travel_names_the_grace(player):
    start_journey(player, prepare=lambda journey: journey.mark("shorewatch"))
    player.window.games.run.send(Travel("shorewatch"))
    player.wait(0.5)
    assert "The Tarnished Samurai is at Shorewatch" in player.reads()


def test_a_blow_that_shoves_the_hero_off_its_cells_is_not_told_as_a_miss(player):
    start_journey(player, ("deserter_shieldman", (1, 0)), prepare=start_hunt)
    for _ in range(2):
        player.press("SPACE")
        player.wait(1)
    player.press("L")
    assert "hits the Tarnished" in player.reads()
    assert "misses" not in player.reads()


def test_j3_a_kill_by_luring_stays_in_the_log_with_its_runes(player):
    cast = ("heavy_skeletal_swordsman", (1, 0)), ("lone_wolf", (1, 1)), ("giant_dog", (-3, 0))
    journey = start_journey(player, *cast, prepare=start_hunt)
    journey.hero.hp = journey.hero.max_hp = 9999
    the(journey, "lone_wolf").hp, the(journey, "lone_wolf").statuses["dazed"] = 1, 9
    player.press("4", "4")
    player.wait(1)
    assert f"Swordsman slays the Lone Wolf: {journey.hero.runes}" in player.reads()
    assert player.reads().count("hits the Tarnished") == 2
    assert "gains" not in player.reads()


def test_after_continue_the_log_says_where_the_hero_is_and_what_for(player):
    player.start("journey")
    player.press("ENTER", "4")
    player.window.games.show_title()
    player.click("Continue")
    player.wait(0.2)
    read = player.reads()
    assert "The Tarnished Samurai is in Limgrave.\n" in read + "\n"
    assert "Your last grace is The First Step." in read
    assert "Your goal: Speak to the Lamplighter." in read


@pytest.mark.slow
def test_j2_travel_from_a_menu_brings_the_new_region_and_keeps_the_log(player):
    start_journey(player, prepare=lambda journey: journey.mark("ferry_landing"))
    player.press("M")
    player.window.games.run.send(Travel("ferry_landing"))
    player.press("ESCAPE")
    player.wait(1)
    assert player.view.scene.land.biome.id == "sallowmere"
    assert "The water rose" in player.reads()
    player.press("L")
    assert "The Tarnished Samurai is in Limgrave." in player.reads().splitlines()
