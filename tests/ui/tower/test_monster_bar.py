"""The captions under a monster's name say how to answer its move."""

import pytest

from tests.ui.tower.helpers import (
    meet_the_warden,
    meet_winding_up,
)


@pytest.mark.slow
def test_a_rockfall_is_captioned_to_its_last_stone_and_one_overhead_is_told_of(player):
    world = meet_winding_up(player, "rockfall")
    world.hero.trap_immunity = 1000
    player.wait(1)
    assert "A stone is over you!" in player.reads()
    while world.boss.phase != "recover":
        player.wait(0.05)
    assert "Rockfall" in player.reads()
    world.hero.at = world.hero.at[0] + 5000, world.hero.at[1]
    assert "A stone is over you!" not in player.reads()
    while world.attempt.stones:
        player.wait(0.05)
    assert "Rockfall" not in player.reads()


@pytest.mark.parametrize(("gap", "words"), [(7500, "back away"), (20000, "you are clear")])
def test_a_quakes_caption_tells_whether_it_would_land(player, gap, words):
    world = meet_winding_up(player, "quake", gap)
    assert f"Quake: {words}" in player.reads()
    player.wait(1.4)
    assert (world.hero.hp == world.hero.traits.health) == ("clear" in words)


@pytest.mark.slow
def test_the_guard_of_a_boss_has_a_caption_and_the_blow_that_breaks_it_is_not_called_blocked(
    player,
):
    warden = meet_winding_up(player, "cleave").boss
    warden.begin("block")
    warden.will_guard, warden.rest = True, 500
    player.press("J")
    player.wait(0.4)
    assert "Guard: wait" in player.reads()
    assert "Blocked" in player.reads()
    player.wait(1)
    warden.meter = 25
    player.press("J")
    player.wait(0.3)
    assert "The Hollow Warden can block no more." in player.reads()
    assert "Blocked" not in player.reads()
    assert "Guard: wait" not in player.reads()


def test_the_guard_caption_stays_while_he_stands_idle(player):
    warden = meet_the_warden(player).boss
    warden.begin("block", 500)
    player.view.play.presenter.update(0)
    warden.begin("ready")
    player.view.play.presenter.update(1.5)
    assert "until it breaks" in player.reads()
    player.view.play.presenter.update(1)
    assert "until it breaks" not in player.reads()


@pytest.mark.parametrize("phase", ["windup", "recover", "stagger", "roar"])
def test_the_guard_caption_goes_as_he_moves_or_reels(player, phase):
    warden = meet_the_warden(player).boss
    warden.begin("block", 500)
    player.view.play.presenter.update(0)
    assert "until it breaks" in player.reads()
    warden.move = "cleave"
    warden.begin(phase, 500)
    player.view.play.presenter.update(0)
    assert "until it breaks" not in player.reads()
