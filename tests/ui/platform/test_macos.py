"""Keys and the mouse on macOS, through pyglet's own handlers with the system stubbed."""

import pytest

from tests.ui.tower.helpers import EMPTY_HALL, Climber

ONE, THREE, FOUR, W, SLASH, SECTION, DELETE, COMMAND = 18, 20, 21, 13, 44, 10, 51, 55
SHIFT, CONTROL, CMD = 1 << 17, 1 << 18, 1 << 20


@pytest.fixture
def climber(player, mac, tmp_path):
    climber = Climber(player, tmp_path)
    climber.start(EMPTY_HALL)
    return climber


@pytest.mark.parametrize(("code", "typed"), [(ONE, "!"), (19, "@"), (THREE, "£"), (FOUR, "$")])
def test_items_can_be_used_while_shift_blocks(mac, climber, monkeypatch, code, typed):
    from game.engine.tower.rules import ITEMS

    climber.hero.items.update(dict.fromkeys(ITEMS, 1))
    used = []
    monkeypatch.setattr(climber.play, "send", used.append)
    mac.flags = SHIFT
    mac.tap(code, typed)
    assert [command.item for command in used] == [list(ITEMS)[code - ONE]]


def test_a_key_that_pyglet_cannot_name_does_nothing(player, mac):
    player.start()
    mac.tap(SECTION, "§")
    assert (player.screen, player.session.turn) == ("Overworld", 0)


def test_a_sign_that_needs_shift_keeps_its_meaning(player, mac):
    player.start()
    mac.flags = SHIFT
    mac.tap(SLASH, "?")
    assert player.screen == "Help"


@pytest.mark.parametrize("letters", [{W: ","}])
def test_forward_on_dvorak_comes_up_under_shift(player, mac, climber):
    start = climber.hero.at
    mac.hold(W, ",")
    player.wait(0.3)
    mac.flags = SHIFT
    mac.release(W, "<")
    stop = climber.hero.at
    player.wait(1)
    assert start != stop == climber.hero.at


def test_command_lets_go_of_the_keys_whose_release_it_would_hide(player, mac, climber):
    mac.hold(W, "w")
    player.wait(0.3)
    mac.send("flagsChanged_", keyCode=COMMAND, modifierFlags=CMD)
    stop = climber.hero.at
    player.wait(1)
    mac.send("flagsChanged_", keyCode=COMMAND)
    assert climber.hero.at == stop


def test_the_pointer_stays_free_in_the_menu_when_the_focus_returns(player, mac, climber):
    player.press("W")
    mac.send("windowDidResignKey_")
    mac.send("windowDidBecomeKey_")
    assert (player.screen, player.window._mouse_exclusive) == ("Pause", False)
    mac.nswindow.setMovable_.assert_called_with(True)
    player.press("ESCAPE")
    assert player.window._mouse_exclusive


def test_the_pointer_is_captured_again_if_no_menu_opened(player, mac, climber):
    mac.send("windowDidResignKey_")
    mac.send("windowDidBecomeKey_")
    assert (player.screen, player.window._mouse_exclusive) == ("Climb", True)


@pytest.mark.parametrize("handler", ["mouseMoved_", "mouseDragged_", "rightMouseDragged_"])
def test_looking_on_retina_is_as_fast_with_a_button_held(player, mac, climber, handler):
    player.window._mouse_ignore_motion = True
    mac.send(handler, deltaX=400, deltaY=0)  # The pointer jumps to the middle after a capture.
    mac.send(handler, deltaX=50, deltaY=0)
    assert climber.play.climb_input.yaw == pytest.approx(14)


def test_lists_scroll_the_way_that_the_system_asks(player, mac):
    from game.ui.menus.key_bindings import KeysView

    player.window.show_view(KeysView(player.view))
    mac.send("scrollWheel_", deltaX=0, deltaY=-1)  # This is how AppKit says "further down".
    assert player.view.rows.first == 2


def test_control_with_a_click_is_a_right_click(player, mac, climber):
    mac.flags = CONTROL
    mac.send("mouseDown_")
    player.wait(0.5)
    assert climber.hero.phase == "block"
    mac.send("mouseUp_")
    player.wait(0.5)
    assert climber.hero.phase != "block"


def test_a_laptops_delete_key_removes(player, mac):
    from game.ui.input.controls import active
    from game.ui.menus.key_bindings import KeysView

    player.window.show_view(KeysView(player.view))
    player.click("Classic")
    player.click("Attack")
    mac.tap(DELETE, "\x7f")
    assert (player.screen, player.window.settings.keys) == ("Keys", {"attack": []})
    assert not any(active.keymap.clashes.values())


def test_the_players_own_use_of_backspace_comes_before_that(mac):
    from game.ui.input.controls import active
    from game.ui.input.keymap import Keymap

    keymap = Keymap(active.keymap.layout, {"rewind": ["BACKSPACE"]})
    assert keymap.intents_of(0xFF08, "common") == ["rewind"]
