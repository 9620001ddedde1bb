"""Keys, clicks and the pad each mean what the player expects."""

import pytest
from PIL import ImageChops

from game.engine.grid import steps_between
from game.engine.overworld.commands import Wait
from game.engine.overworld.state import LostRunes
from tests.ui.overworld.helpers import (
    BOSSES,
    YARD,
    click_cell,
    facing,
    finish_walk,
    on_screen,
    start_classic,
    start_hunt,
    start_journey,
    the,
)

OPEN_GROUND = "..... ..... ..@.. ..... ....."


def brightest_change(before, after):

    change = ImageChops.difference(before, after).convert("L")
    left, top, right, bottom = change.point(lambda level: level > 110).getbbox()
    return (left + right) // 2, (top + bottom) // 2


@pytest.mark.parametrize(
    ("keys", "cell"),
    [
        *((name, (2, 1)) for name in ("W", "UP", "NUM_8", "NUM_UP")),
        *((name, (3, 3)) for name in ("C", "NUM_3", "PAGEDOWN")),
        *((name, (1, 1)) for name in ("Q", "NUM_7", "HOME")),
    ],
)
def test_each_set_of_keys_steps(player, keys, cell):
    game = start_classic(player, OPEN_GROUND)
    player.press(keys)
    assert game.hero.cell == cell


def test_two_directions_at_once_are_one_diagonal_step(player):
    game = start_classic(player, OPEN_GROUND)
    player.hold("S")
    player.hold("A")
    player.wait(0.1)
    player.release("S")
    player.release("A")
    assert (game.hero.cell, game.state.turn) == ((1, 3), 1)


def test_a_held_key_repeats_until_a_creature_is_near(player):
    game = start_classic(player, "@_______.h")
    player.hold("D")
    player.wait(3)
    player.release("D")
    assert 4 < game.hero.cell[0] < 8
    assert game.state.turn == game.hero.cell[0]


@pytest.mark.parametrize("size", [(960, 540), (1280, 1024), (1900, 700)])
@pytest.mark.parametrize("zoom", [-1, 0, 1])
def test_a_click_lands_on_what_is_drawn_there_at_any_size_and_zoom(player, size, zoom):
    game = start_classic(player, "....... ....... ...@... ....... .......")
    player.resize(*size)
    player.wheel(zoom)
    player.wait(1.5)
    before = player.window.photograph()
    game.state.lost_runes = LostRunes((5, 1), 0)  # It is worth nothing, so no hint appears.
    x, y = brightest_change(before, player.window.photograph())
    player.hesitate()
    player.send("on_mouse_press", x, player.window.height - 1 - y, 1, 0)
    player.wait(1)
    assert game.hero.cell == (5, 1)


def test_in_and_out_of_full_screen_clicks_land_where_the_pointer_is(player):
    if player.window.headless:
        pytest.skip("there is no screen to fill")
    game = start_classic(player, OPEN_GROUND)
    for full, cell in ((True, (3, 1)), (False, (1, 3))):
        player.press("F11")
        player.wait(1)
        assert player.window.fullscreen == full
        assert player.window.photograph().size == player.window.get_framebuffer_size()
        click_cell(player, cell)
        assert game.hero.cell == cell


def test_a_key_in_the_frame_of_a_turn_acts_on_the_world_as_it_now_is(player):
    journey = start_journey(player, ("marsh_leech", (2, 0)), prepare=start_hunt)
    player.reads()
    player.view.control.order(Wait())  # The leech steps into reach.
    player.send("on_update", 1 / 60)
    player.reads()
    leech = the(journey, "marsh_leech")
    turn = journey.state.turn
    player.hold("1")
    assert journey.state.turn == turn + 1
    assert leech.alerted


@pytest.mark.parametrize("kind", BOSSES)
def test_a_click_on_a_giants_head_is_a_step_to_the_cell_behind_it(player, kind):
    journey, boss = facing(player, kind, (1, 1))
    behind = boss.cell[0], boss.cell[1] - 1
    boss.statuses["dazed"] = 9
    player.click(on_screen(player, behind))
    assert journey.hero.cell == behind


def test_a_held_key_stops_when_a_creature_takes_notice(player):
    journey = start_journey(player, ("giant_crab", (9, 0)), at=(23, 13))
    player.hold("D")
    player.wait(3)
    crab = the(journey, "giant_crab")
    assert crab.following
    assert steps_between(crab.cell, journey.hero.cell) > 2


def test_a_pad_walks_to_the_goal_steps_and_throws(player, pad):
    def with_a_dart(journey):
        journey.hero.supplies["throwing_dart"] = 1

    journey = start_journey(player, ("spore_cap", (3, 0)), prepare=with_a_dart)
    for _ in ("aim", "throw"):
        pad.tilt("right", -1, 0)
        pad.tilt("right", 0, 0)
    assert not journey.hero.supplies
    pad.press("LEFT")
    player.wait(0.3)
    assert journey.hero.cell == (YARD[0] - 1, YARD[1])
    assert "Click" not in player.reads()
    start_journey(player)
    pad.press("LS")
    finish_walk(player)
    assert player.screen == "Talk"
