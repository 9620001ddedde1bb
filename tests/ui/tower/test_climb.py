"""The tower in the real window, played by key and mouse events."""

from itertools import pairwise

import pytest

from game.engine.tower.geometry import CELL, SECOND
from game.storage import history
from game.storage.timeline import verify
from tests.ui.tower.helpers import EMPTY_HALL, FRAME, LEFT, RIGHT, Climber, corridor

GUARD, HASTE, PLAIN = "0,6", "0,2", "0,0"


@pytest.fixture
def climber(player, tmp_path):
    return Climber(player, tmp_path)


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
        seen.append(climber.eye.at[1])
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


def test_p1_before_the_first_move_losing_the_focus_opens_no_menu(player, climber):
    climber.start()
    player.send("on_deactivate")
    player.wait(1)
    player.send("on_activate")
    assert (player.screen, player.session.turn) == ("Climb", 0)


def test_p2_the_mouse_looks_at_once_and_arrows_turn(player, climber):
    climber.start(EMPTY_HALL)
    climber.look(100, 100)
    assert (climber.eye.yaw, player.session.turn) == (pytest.approx(14), 0)
    assert climber.eye.ahead[2] > 0.2
    player.hold("LEFT")
    player.wait(0.5)
    assert 270 < climber.eye.yaw < 330


def test_settings_change_the_look_at_once(player, climber, monkeypatch):
    climber.start(EMPTY_HALL)
    usual = climber.eye.lens[0]
    for name, value in {"look_sensitivity": 200, "invert_look": True, "field_of_view": 100}.items():
        monkeypatch.setattr(player.window.settings, name, value)
    climber.look(100, 100)
    assert climber.eye.yaw == pytest.approx(28)
    assert climber.eye.ahead[2] < -0.4
    assert (usual, climber.eye.lens[0]) == pytest.approx((1.192, 0.839), abs=0.001)


@pytest.mark.parametrize(
    ("setting", "value", "bobs"),
    [("head_bob", True, True), ("head_bob", False, False), ("reduced_motion", True, False)],
)
def test_head_bob_can_be_turned_off(player, climber, monkeypatch, setting, value, bobs):
    monkeypatch.setattr(player.window.settings, setting, value)
    climber.start(EMPTY_HALL)
    player.hold("W")
    heights = set()
    for _ in range(3):
        player.wait(0.15)
        heights.add(climber.eye.at[2])
    assert (len(heights) > 1) == bobs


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


def fight_until(climber, done):
    """Parry each cut, and strike while the guard reels."""
    player = climber.player

    def fence():
        foe = min(climber.game.world.awake_monsters(), key=lambda each: -each.at[1], default=None)
        if player.screen == "Climb" and not (foe and foe.phase == "windup"):
            player.press("W")
        if foe and foe.phase == "windup" and foe.duration - foe.elapsed == 5:
            player.press("K")
        elif foe and foe.phase == "stagger" and foe.duration - foe.elapsed > 10:
            player.press("J")
        return done()

    climber.until(fence)


@pytest.mark.parametrize("by_mouse", [True, False])
def test_f6_a_level_stops_time_until_a_trait_is_chosen(player, climber, by_mouse):
    climber.start(corridor(PLAIN, GUARD, *[PLAIN] * 4, GUARD, PLAIN, PLAIN, PLAIN))
    fight_until(climber, lambda: player.screen == "Level")
    turn, strength = player.session.turn, climber.hero.traits.strength
    player.click("Strength")
    assert player.screen == "Level", "a click that comes at once was meant for the monster"
    player.wait(0.7)
    player.press("2")
    assert player.screen == "Level", "and a key that comes soon was meant for an item"
    player.wait(0.4)
    player.press("D", "SPACE")
    assert player.screen == "Level", "nor do the keys of the fight choose"
    assert player.session.turn == turn
    assert not player.window._mouse_exclusive
    if by_mouse:
        player.click("Strength")
    else:
        player.press("3")
    assert player.screen == "Climb"
    assert climber.hero.traits.strength > strength


def test_a_blow_from_behind_is_pointed_at(player, climber):
    climber.start(corridor(GUARD, PLAIN))
    climber.look(round(180 / 0.14))
    player.press("W")
    climber.until(lambda: climber.hero.flash)
    scene = climber.play.presenter.scene
    (wound,) = scene.impacts.wounds
    assert (wound.bearing - scene.gaze[0]) % 360 == pytest.approx(180, abs=5)


def die(climber):
    climber.start(corridor(GUARD, PLAIN))
    climber.player.press("W")
    climber.until(lambda: climber.player.screen == "Death", frame=0.1)
    climber.player.wait(1.2)


def test_p5_death_says_why_and_starts_the_floor_again(player, climber):
    die(climber)
    assert "Slain by a Skeleton Guard" in player.reads()
    assert not player.window._mouse_exclusive
    player.click("Try the floor again")
    assert (player.screen, climber.hero.hp, climber.game.state.deaths) == ("Climb", 100, 1)


def test_a_death_can_be_watched_and_taken_back(player, climber):
    die(climber)
    player.click("Watch the last moments")
    player.wait(1)
    assert player.screen == "Replay"
    assert "Skeleton Guard" in player.reads()
    player.press("ESCAPE")
    player.click("Rewind")
    assert (player.screen, climber.game.state.deaths) == ("Climb", 0)
    assert climber.hero.hp > 0


def test_p4_victory_shows_time_level_and_deaths_and_is_filed(player, climber):
    climber.start(corridor(PLAIN, PLAIN))
    climber.walk_to_the_stair()
    player.wait(1.1)
    assert "0:01\nTime\n1\nLevel\n0\nDeaths" in player.reads()
    (run,) = history.list_runs()
    assert (run.outcome, run.statistics["seconds"]) == ("victory", 1)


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
    assert 40 < climber.eye.yaw < 70
    pad.pull_out()
    assert player.screen == "Pause"


def test_esc_pauses_even_under_a_warning(player, climber):
    climber.start(corridor(PLAIN, PLAIN))
    player.window.notices.warn("save", "The disk is full.")
    player.press("W", "ESCAPE")
    assert player.screen == "Pause"
