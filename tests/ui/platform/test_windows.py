"""Keys on Windows, through pyglet's own handler with the system stubbed."""

import pytest

KEYPAD_6, S, ENTER, CTRL, ALT = 0x4D, 0x1F, 0x1C, 0x1D, 0x38  # These are scan codes.


@pytest.mark.parametrize("repeats", [False, True])
def test_a_keypad_key_comes_up_though_shift_has_made_it_an_arrow(player, windows, repeats):
    player.start()
    player.press("X")
    windows.hold("NUMPAD6", KEYPAD_6)
    player.wait(0.1)
    if repeats:
        windows.hold("RIGHT", KEYPAD_6)
    windows.release("RIGHT", KEYPAD_6)
    player.wait(1)
    x, y = player.view.world.hero.cell
    assert player.view.looking == (x + 1, y)


def test_ctrl_s_is_no_step(player, windows):
    player.start()
    for turn, change_ctrl in enumerate((windows.hold, windows.release)):
        change_ctrl("CONTROL", CTRL)
        windows.hold("S", S)
        windows.release("S", S)
        assert player.session.turn == turn


def test_alt_enter_switches_to_full_screen_once_and_confirms_nothing(player, windows, monkeypatch):
    switches = []
    monkeypatch.setattr(player.window.input, "toggle_full_screen", lambda: switches.append(True))
    windows.hold("MENU", ALT)
    for _ in range(3):
        windows.hold("RETURN", ENTER)
    windows.release("RETURN", ENTER)
    windows.release("MENU", ALT)
    assert (player.screen, switches) == ("Title", [True])


def test_a_double_click_may_be_as_slow_as_the_player_has_told_windows(player, windows):
    windows.system._user32.GetDoubleClickTime.return_value = 900
    player.start()
    menu = player.find("Menu")
    player.click(menu)
    player.wait(0.8)
    assert not player.window.input.clicks.is_meant(
        player.view.describe_click(*player.pixel(menu), 1)
    )
