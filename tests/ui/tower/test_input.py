"""Keys, the mouse and a gamepad walk, look, fight and use items."""

import pytest

from game.engine.tower.geometry import CELL
from tests.ui.tower.helpers import (
    EMPTY_HALL,
    FRAME,
    HASTE,
    LEFT,
    PLAIN,
    RIGHT,
    corridor,
)


@pytest.mark.parametrize(
    ("key", "way"), [("W", (0, -1)), ("UP", (0, -1)), ("S", (0, 1)), ("A", (-1, 0)), ("D", (1, 0))]
)
def test_p2_keys_walk_and_sidestep(player, climber, key, way):
    climber.start(EMPTY_HALL)
    x, y = climber.hero.at
    player.hold(key)
    player.wait(0.2)
    moved = (climber.hero.at[0] - x) / CELL, (climber.hero.at[1] - y) / CELL
    assert moved == pytest.approx((way[0] * 0.3, way[1] * 0.3), abs=0.03)


def test_p2_the_mouse_looks_at_once_and_arrows_turn(player, climber):
    climber.start(EMPTY_HALL)
    climber.look(100, 100)
    assert (climber.camera.yaw, player.session.turn) == (pytest.approx(14), 0)
    assert climber.camera.ahead[2] > 0.2
    player.hold("LEFT")
    player.wait(0.5)
    assert 270 < climber.camera.yaw < 330


def test_settings_change_the_look_at_once(player, climber, monkeypatch):
    climber.start(EMPTY_HALL)
    usual = climber.camera.lens[0]
    for name, value in {"look_sensitivity": 200, "invert_look": True, "field_of_view": 100}.items():
        monkeypatch.setattr(player.window.settings, name, value)
    climber.look(100, 100)
    assert climber.camera.yaw == pytest.approx(28)
    assert climber.camera.ahead[2] < -0.4
    assert (usual, climber.camera.lens[0]) == pytest.approx((1.192, 0.839), abs=0.001)


@pytest.mark.parametrize(("button", "phase"), [(LEFT, "windup"), (RIGHT, "block")])
def test_f2_a_click_shorter_than_a_tick_is_not_lost(player, climber, button, phase):
    climber.start(EMPTY_HALL)
    climber.button(button)
    player.send("on_update", FRAME / 4)
    climber.button(button, down=False)
    player.send("on_update", FRAME / 4)
    assert player.session.turn == 0
    player.send("on_update", FRAME)
    assert climber.hero.phase == phase
    player.wait(0.6)
    assert climber.hero.phase == "ready", "one click is one blow"


def test_f2_a_click_late_in_a_swing_begins_the_next(player, climber):
    climber.start(EMPTY_HALL)
    player.press("SPACE")
    climber.until(lambda: climber.hero.phase == "recover" and climber.hero.elapsed > 5)
    player.press("SPACE")
    climber.until(lambda: climber.hero.phase == "windup", seconds=0.3)


def test_i1_an_item_is_picked_up_and_used_by_its_key(player, climber):
    climber.start(corridor(HASTE, PLAIN, PLAIN))
    player.press("1")
    assert "You hold no Haste." in player.reads()
    player.hold("W")
    climber.until(lambda: climber.hero.items["haste"])
    player.press("1")
    assert "10.0 s" in player.reads()


def test_a_gamepad_walks_looks_and_blocks(player, climber, pad):
    climber.start(EMPTY_HALL)
    south = climber.hero.at[1]
    pad.tilt("left", 0, 1)
    player.wait(0.5)
    assert south - climber.hero.at[1] == pytest.approx(0.75 * CELL, abs=500)
    pad.tilt("right", 1, 0)
    pad.hold("LT")
    player.wait(0.25)
    assert climber.hero.phase == "block"
    assert 40 < climber.camera.yaw < 70
    pad.pull_out()
    assert player.screen == "Pause"
