"""A key is held for exactly as long as it is down, whatever Shift and the focus do meanwhile."""

import pytest

from tests.ui.tower.helpers import EMPTY_HALL, Climber


@pytest.fixture
def climber(player, tmp_path):
    return Climber(player, tmp_path)


@pytest.fixture
def num_lock(keyboard):
    keyboard.tap("num lock")
    yield
    keyboard.tap("num lock")


def look_around(player):
    """The look cursor repeats as a walk does, but no creature can stop it."""
    player.start()
    player.press("X")
    return player.view


@pytest.mark.usefixtures("num_lock")
def test_a_keypad_key_that_comes_up_under_shift_stops_repeating(player, keyboard):
    view = look_around(player)
    keyboard.hold("num 6")
    player.wait(0.1)
    keyboard.hold("shift")
    keyboard.release("num 6")
    keyboard.release("shift")
    player.wait(1)
    x, y = view.world.hero.cell
    assert view.looking == (x + 1, y)


@pytest.mark.parametrize("order", [("W", "shift"), ("shift", "W")])
def test_forward_on_dvorak_starts_and_stops_while_shift_blocks(player, keyboard, climber, order):
    keyboard.change_to("us dvorak")
    climber.start(EMPTY_HALL)
    start = climber.hero.at
    for place in order:
        keyboard.hold(place)
    player.wait(0.3)
    keyboard.release("W")
    keyboard.release("shift")
    stop = climber.hero.at
    player.wait(1)
    assert start != stop == climber.hero.at


def test_a_key_comes_up_though_the_layout_changed_under_it(player, keyboard):
    view = look_around(player)
    keyboard.hold("A")
    keyboard.change_to("fr")
    keyboard.release("A")
    view.looking = view.world.hero.cell
    player.wait(1)
    assert view.looking == view.world.hero.cell


def test_a_key_released_in_another_window_works_at_its_next_press(player, keyboard):
    view = look_around(player)
    keyboard.hold("D")
    player.wait(0.1)
    keyboard.release_in_another_window("D")
    player.wait(1)
    keyboard.tap("D")
    x, y = view.world.hero.cell
    assert view.looking == (x + 2, y)


def test_a_sign_that_needs_shift_keeps_its_meaning(player, keyboard):
    player.start()
    keyboard.hold("shift")
    keyboard.tap("/")
    assert player.screen == "Help"


@pytest.mark.parametrize("layout", ["us", "ch"])  # The Swiss layout has + over the 1.
def test_a_digit_is_a_digit_under_shift(player, keyboard, layout):
    keyboard.change_to(layout)
    player.window.settings.keys = {"pack": ["1"], "attack": []}
    player.start()
    keyboard.hold("shift")
    keyboard.tap("1")
    assert player.screen == "Pack"


def test_turning_stops_when_the_focus_goes_before_the_first_move(player, climber):
    climber.start(EMPTY_HALL)
    player.hold("LEFT")
    player.wait(0.2)
    player.send("on_deactivate")
    player.send("on_activate")
    player.wait(0.1)
    yaw = climber.play.climb_input.yaw
    player.wait(1)
    assert climber.play.climb_input.yaw == yaw != 0


def test_a_tap_on_an_arrow_before_the_first_move_turns_only_a_little(player, climber):
    climber.start(EMPTY_HALL)
    player.press("RIGHT")
    player.wait(1)
    assert 0 < climber.play.climb_input.yaw < 10
