"""Real time becomes whole ticks at any frame rate, and stands still in menus (rule P1)."""

from itertools import pairwise

import pytest

from game.engine.tower.geometry import SECOND
from game.storage.timeline import verify
from tests.ui.tower.helpers import (
    EMPTY_HALL,
    FRAME,
    GUARD,
    PLAIN,
    corridor,
)


def test_the_title_leads_to_the_first_floor_which_waits_for_a_move(player):
    player.click("Tower")
    player.press("ENTER")
    player.wait(2)
    assert "The Undercroft" in player.reads()
    assert "Find the golden stair" in player.reads()
    assert player.session.turn == 0
    player.press("W")
    player.wait(1)
    assert player.session.turn in (59, 60)


@pytest.mark.parametrize("frames_a_second", [13, 60, 144])
def test_p1_floor_one_is_walked_and_verifies_at_any_frame_rate(player, climber, frames_a_second):
    climber.start()
    climber.walk_to_the_stair(1 / frames_a_second)
    assert "The Guardroom" in player.reads()
    assert 5 * SECOND < player.session.turn < 12 * SECOND
    again, _ = verify(player.window.games.run.recorder.replay())
    assert (again.digest(), again.game.state.floor) == (player.session.digest(), 2)


def test_p1_the_same_keys_for_the_same_time_make_the_same_game(player, climber):
    digests = set()
    for frames_a_second in (16, 64, 256):
        climber.start(corridor(PLAIN, GUARD, PLAIN))
        for key in ("W", "J", "K", "S"):
            player.hold(key)
            player.wait(0.75, 1 / frames_a_second)
            player.release(key)
        assert player.session.turn == 3 * SECOND
        digests.add(player.session.digest())
    assert len(digests) == 1


def test_p1_a_stall_drops_its_backlog(player, climber):
    climber.start()
    player.press("W")
    player.send("on_update", 60.0)
    player.send("on_update", FRAME)
    assert 0 < player.session.turn <= 7


def test_p1_drawing_moves_between_ticks(player, climber):
    climber.start(EMPTY_HALL)
    player.hold("W")
    player.wait(0.25, 1 / 240)
    seen = []
    for _ in range(8):
        player.send("on_update", 1 / 240)
        seen.append(climber.camera.at[1])
    strides = [before - after for before, after in pairwise(seen)]
    assert strides == pytest.approx([3 / 240] * 7, rel=0.02)


@pytest.mark.parametrize(
    ("leave", "screen"),
    [("ESCAPE", "Pause"), ("H", "Help"), ("M", "FloorMap"), ("on_deactivate", "Pause")],
)
def test_p1_leaving_play_frees_the_pointer_and_stops_time(player, climber, leave, screen):
    if player.window.headless:
        pytest.skip("there is no pointer to capture")
    climber.start(EMPTY_HALL)
    player.hold("W")
    player.wait(0.2)
    assert player.window._mouse_exclusive
    turn, at = player.session.turn, climber.hero.at
    (player.send if leave.startswith("on_") else player.press)(leave)
    player.release("W")
    player.wait(1)
    assert (player.screen, player.session.turn) == (screen, turn)
    assert not player.window._mouse_exclusive
    player.send("on_activate")
    player.press("ESCAPE")
    player.wait(0.5)
    assert player.window._mouse_exclusive
    assert player.session.turn > turn
    assert climber.hero.at == at, "the key came up while the menu was open"


def test_p1_before_the_first_move_losing_the_focus_opens_no_menu(player, climber):
    climber.start()
    player.send("on_deactivate")
    player.wait(1)
    player.send("on_activate")
    assert (player.screen, player.session.turn) == ("Climb", 0)


def test_esc_pauses_even_under_a_warning(player, climber):
    climber.start(corridor(PLAIN, PLAIN))
    player.window.notices.warn("save", "The disk is full.")
    player.press("W", "ESCAPE")
    assert player.screen == "Pause"
