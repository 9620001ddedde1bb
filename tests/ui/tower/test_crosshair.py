"""The crosshair, the parry ring and the arrows tell the player about each blow."""

import pytest

from tests.ui.tower.helpers import (
    GUARD,
    PLAIN,
    corridor,
    meet_the_warden,
    meet_winding_up,
    pictures_drawn,
    wind_up,
)


def test_a_ring_closes_through_a_wind_up_and_is_lit_while_a_block_parries(player):
    meet_the_warden(player)
    wind_up(player, "cleave")
    ((wide, early),) = pictures_drawn(player, "parry ring")
    player.wait(0.5)
    ((narrow, lit),) = pictures_drawn(player, "parry ring")
    assert (narrow < wide, early, lit) == (True, False, True)
    player.press("K")
    player.wait(0.4)
    assert "Parried!" in player.reads()
    wind_up(player, "quake")
    assert pictures_drawn(player, "parry ring") == []


def test_the_ring_is_never_lit_for_a_blow_from_behind_and_says_why(player):
    meet_the_warden(player)
    player.view.play.climb_input.yaw = 180
    wind_up(player, "cleave")
    player.wait(0.5)
    ((_, lit),) = pictures_drawn(player, "parry ring")
    assert (lit, "Face him to parry" in player.reads()) == (False, True)
    player.view.play.climb_input.yaw = 70
    player.wait(0.05)
    assert "Face him" not in player.reads()
    player.press("K")
    player.wait(0.4)
    assert "Parried!" in player.reads()


@pytest.mark.parametrize(("gap", "lands"), [(7500, True), (12000, False)])
def test_the_crosshair_and_a_word_tell_whether_a_boss_is_in_reach(player, gap, lands):
    meet_winding_up(player, "quake", gap)
    assert pictures_drawn(player, "crosshair") == [(lands,)]
    player.press("J")
    player.wait(0.3)
    assert ("Out of reach." in player.reads()) != lands


def test_a_blow_from_behind_is_pointed_at(player, climber):
    climber.start(corridor(GUARD, PLAIN))
    climber.look(round(180 / 0.14))
    player.press("W")
    climber.until(lambda: climber.hero.flash)
    scene = climber.play.presenter.scene
    (blow,) = scene.effects.blows_taken
    assert (blow.bearing - scene.aim[0]) % 360 == pytest.approx(180, abs=5)


def test_a_blocked_quake_says_why_it_hurt_and_puts_no_arrow_on_his_face(player):
    meet_winding_up(player, "quake")
    player.hold("K")
    player.wait(1.4)
    assert "Too heavy to block." in player.reads()
    assert not pictures_drawn(player, "danger arrow")
    player.view.play.climb_input.yaw = 180
    player.wait(0.05)
    arrows = pictures_drawn(player, "danger arrow")
    assert len(arrows) == 2, "one arrow is for him, and one for his blow"


def test_an_arrow_points_to_a_boss_whenever_it_is_out_of_view(player):
    meet_winding_up(player, "charge").boss.begin("recover", 500)
    player.view.play.climb_input.yaw = 180
    player.wait(0.05)
    assert pictures_drawn(player, "danger arrow")
