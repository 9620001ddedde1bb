"""A key or a click with Ctrl, Alt, Command or the Windows key is never an order."""

import pytest

from tests.ui.tower.helpers import EMPTY_HALL, Climber

# These are pyglet's masks, which cannot be imported without a display.
SHIFT, CTRL, ALT, CAPS_LOCK, NUM_LOCK, WINDOWS, COMMAND = 1, 2, 4, 8, 16, 32, 64


@pytest.fixture
def switches(player, monkeypatch):
    """It gains an item each time that the window is asked to switch to or from full screen."""
    asked = []
    monkeypatch.setattr(player.window.input, "toggle_full_screen", lambda: asked.append(True))
    return asked


@pytest.mark.parametrize("mode", ["classic", "catacomb", "tower"])
@pytest.mark.parametrize("modifier", [CTRL, ALT, WINDOWS, COMMAND])
def test_no_shortcut_does_anything_in_play(player, mode, modifier):
    player.start(mode)
    view = player.view
    player.press(*"WASD1234FIM", "SPACE", "TAB", "ESCAPE", modifiers=modifier)
    player.click((700, 300), modifiers=modifier)
    player.wait(0.5)
    assert (player.view, player.session.turn) == (view, 0)


@pytest.mark.parametrize("modifier", [SHIFT, CAPS_LOCK, NUM_LOCK])
def test_shift_and_the_locks_make_no_shortcut(player, modifier):
    player.start()
    player.press("S", modifiers=modifier)
    assert player.session.turn == 1


def test_a_real_ctrl_s_is_no_step(player, keyboard):
    player.start()
    keyboard.hold("ctrl")
    keyboard.tap("S")
    keyboard.release("ctrl")
    assert player.session.turn == 0
    keyboard.tap("S")
    assert player.session.turn == 1


@pytest.mark.parametrize("key", ["ENTER", "NUM_ENTER"])
def test_alt_enter_switches_to_full_screen_and_confirms_nothing(player, switches, key):
    player.hold("LALT")
    player.hold(key, ALT)
    player.release("LALT", ALT)
    player.release(key)
    assert (player.screen, switches) == ("Title", [True])


def test_the_full_screen_key_switches_only_after_a_press_of_its_own(player, switches):
    player.release("F11")
    player.press("F11", modifiers=CTRL)
    assert not switches
    player.press("F11")
    assert switches == [True]


def test_a_modifier_that_the_player_has_bound_is_a_key_like_any_other(player, tmp_path):
    climber = Climber(player, tmp_path)
    player.window.settings.keys = {"guard": ["LCTRL"]}
    climber.start(EMPTY_HALL)
    start = climber.hero.at
    player.hold("LCTRL", CTRL)
    player.hold("W", CTRL)
    player.wait(0.5)
    assert (climber.hero.phase, climber.hero.at != start) == ("block", True)
    player.release("W", CTRL)
    player.release("LCTRL")


def test_a_modifier_can_be_given_a_meaning_and_then_opens_and_closes_a_screen(player):
    from game.ui.menus.key_bindings import KeysView

    player.start()
    player.window.show_view(KeysView(player.view))
    player.click("Classic")
    player.wheel(-4)
    player.click("Pack")
    player.press("ENTER")
    player.press("LCTRL", modifiers=CTRL)
    player.press("ESCAPE")
    for screen in ("Pack", "Overworld"):
        player.press("LCTRL", modifiers=CTRL)
        assert player.screen == screen


@pytest.mark.parametrize("key", ["LSHIFT", "LCTRL", "LALT", "LWINDOWS", "CAPSLOCK"])
def test_a_bare_modifier_reaches_no_screen(player, monkeypatch, key):
    player.start("catacomb")
    pressed = []
    monkeypatch.setattr(player.view, "_interrupt", lambda: pressed.append(key))
    player.press(key)
    assert not pressed


def test_a_seed_can_be_pasted(player, monkeypatch):
    from pyglet.window.key import MOD_ACCEL

    monkeypatch.setattr(player.window, "get_clipboard_text", lambda: "marsh")
    player.click("Classic")
    player.view.seed.edit()
    player.press("V", modifiers=MOD_ACCEL)
    assert player.view.seed.text == "marsh"
