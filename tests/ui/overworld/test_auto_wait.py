"""One order waits for a foe that is on its way, and stops when there is something to decide."""

import pytest

from tests.ui.overworld.helpers import start_journey, the


def hunted_by(player, kind, offset=(5, 0)):
    def alert(journey):
        the(journey, kind).following = True

    journey = start_journey(player, (kind, offset), prepare=alert)
    return journey, the(journey, kind)


@pytest.mark.parametrize("kind", ["skeletal_bandit", "heavy_skeletal_swordsman", "giant_crab"])
def test_letting_a_foe_come_ends_with_its_announcement_and_the_hero_unhurt(player, kind):
    journey, foe = hunted_by(player, kind)
    player.click("Let it come")
    player.wait(5)
    assert foe.windup
    assert journey.hero.hp == journey.hero.max_hp
    assert "Let it come" not in player.reads()


def test_it_stops_as_soon_as_an_attack_is_announced(player):
    journey, dog = hunted_by(player, "giant_dog")
    player.press("F")
    player.wait(5)
    assert dog.windup.left == journey.world.rules.attacks[dog.windup.attack].warning
    assert journey.hero.hp == journey.hero.max_hp


@pytest.mark.parametrize(("key", "turns"), [("ESCAPE", 1), ("LEFT", 2)])
def test_another_order_calls_it_off(player, key, turns):
    journey, _ = hunted_by(player, "skeletal_bandit")
    player.press("F", key)
    player.wait(5)
    assert journey.world.state.turn == turns


def test_it_stops_for_a_foe_that_comes_no_nearer(player):
    journey, foe = hunted_by(player, "skeletal_bandit")
    player.press("F")
    foe.statuses["dazed"] = 50
    player.wait(5)
    assert journey.world.state.turn <= 3
