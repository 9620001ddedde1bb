"""The game can be played with a gamepad alone. The pad is the stand-in of gamepad.py."""

import pytest


def caps(player):
    return player.reads().split("\n")


def test_a_pad_that_was_there_from_the_start_is_found(player, monkeypatch):
    from tests.ui.input.gamepad import Gamepad, Sockets, find_pads_again

    sockets = Sockets()
    pad = Gamepad(player, sockets)
    sockets.plugged.append(pad.controller)
    find_pads_again(player, monkeypatch, lambda: sockets)
    pad.press("A")
    assert player.screen == "ClassSelect"
    pad.pull_out()


def test_a_system_without_pads_plays_on_and_says_nothing(player, monkeypatch):
    from tests.ui.input.gamepad import find_pads_again

    asked = []

    def fail():
        asked.append(True)
        raise FileNotFoundError("/dev/input")

    find_pads_again(player, monkeypatch, fail)
    player.wait(3)
    assert (asked, player.window.notices.by_topic) == ([True], {})


def test_a_pad_that_cannot_be_opened_is_named(player, pad):
    pad.pull_out()
    pad.device.open()
    pad.plug_in()
    assert "Made-up pad cannot be opened" in player.reads()


def test_hints_follow_whatever_was_touched_last(player, pad):
    for touch in (lambda: player.press("DOWN"), lambda: player.click((900, 300)), pad.pull_out):
        pad.press("DOWN")
        assert "A" in caps(player)
        assert "Enter" not in caps(player)
        touch()
        assert "Enter" in caps(player)


def test_a_seed_is_spelled_and_a_game_begun(player, pad):
    pad.press("A", "RIGHT", "RB", "LEFT", "UP", "UP", "UP", "RIGHT", "DOWN", "DOWN", "DOWN")
    assert "Erase" in caps(player)
    pad.press("RIGHT", "LEFT", "A")
    hero = player.view.classes[player.view.chosen].id
    pad.press("A")
    opening = player.session.opening
    assert (opening.seed, opening.setup.hero_class) == ("3z", hero)


@pytest.mark.parametrize("way", [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y])
def test_the_stick_moves_the_look_cursor_one_cell_in_each_of_eight_ways(player, pad, way):
    player.start()
    pad.press("RS")
    x, y = player.view.looking
    for push in (0.1, 0.3, 0.5, 0.7, 0.7, 0.7, 0.3, 0):
        pad.tilt("left", way[0] * push, -way[1] * push)
        player.wait(0.02, 0.02)
    assert player.view.looking == (x + way[0], y + way[1])


def test_two_sides_of_the_dpad_step_the_hero_diagonally(player, pad):
    player.start()
    x, y = player.view.world.hero.cell
    pad.press("DOWN+RIGHT")
    assert (player.view.world.hero.cell, player.session.turn) == ((x + 1, y + 1), 1)


def test_a_stick_at_rest_does_nothing(player, pad):
    player.start()
    pad.tilt("left", 0.12, -0.1)
    player.wait(1)
    assert (player.session.turn, player.window.input.walk) == (0, (0, 0))


@pytest.mark.parametrize(
    ("chord", "screen"),
    [("LT+Y", "Pack"), ("LT+B", "FullMap"), ("LT+LB", "Log"), ("LT+RB", "Codex"), ("BACK", "Help")],
)
def test_the_screens_of_classic_open_and_close(player, pad, chord, screen):
    player.start()
    pad.press(chord)
    assert player.screen == screen
    pad.press("B")
    assert (player.screen, player.session.turn) == ("Overworld", 0)


def test_pulling_the_pad_out_lets_go_of_the_stick(player, pad):
    player.start()
    pad.press("RS")
    pad.tilt("left", 1, 0)
    player.wait(0.1)
    pad.pull_out()
    cell = player.view.looking
    player.wait(1)
    assert player.view.looking == cell != player.view.world.hero.cell
    pad.plug_in()
    pad.press("RT")
    assert player.session.turn == 1


def test_a_window_in_the_background_ignores_the_pad(player, pad):
    player.start()
    player.send("on_deactivate")
    pad.press("RT")
    player.send("on_activate")
    assert player.session.turn == 0


def test_a_held_direction_runs_down_a_list_and_the_keys_screen_obeys_the_pad(player, pad):
    from game.ui.menus.key_bindings import KeysView

    player.window.show_view(KeysView(player.view))
    pad.press("RB")
    pad.tilt("left", 0.3, -0.9)
    assert (player.view.row, player.view.place) == (1, 0)
    player.wait(1)
    pad.tilt("left", 0, 0)
    row = player.view.row
    player.wait(1)
    assert player.view.row == row > 4
    pad.press("A", "B")
    assert (player.screen, player.window.settings.keys) == ("Keys", {})
    pad.press("X")
    assert list(player.window.settings.keys) == [player.view.intent]
    pad.press("LB", "RIGHT", "A")
    assert player.window.settings.keys == {}


def test_every_action_of_a_mode_has_a_button_of_its_own(player):
    from game.ui.input.key_names import PAD_SYMBOLS
    from game.ui.input.keymap import buttons_of, screens, tables
    from game.ui.input.pad import WALK_INTENTS

    by_stick = {"ne", "se", "sw", "nw", "turn_left", "turn_right", *WALK_INTENTS}
    needless = {"duel": {"confirm", "stamina_erase"}}  # A attacks, and no digit is typed.
    needless["tower"] = {"codex", "full_screen"}  # These are in its menu.
    context_of = {intent: name for name, table in tables("keys").items() for intent in table}
    for screen, intents in screens().items():
        if screen != "menus":
            context = next((context_of[i] for i in intents if context_of[i] != "common"), "common")
            wanted = set(intents) - by_stick - needless.get(screen, set())
            buttons = [buttons_of(intent, context) for intent in wanted]
            assert all(buttons), screen
            used = [name for names in buttons for name in names]
            assert len(used) == len(set(used)), screen
            assert set(used) <= set(PAD_SYMBOLS)
