"""The catacomb, the tower and the screens round them work by gamepad alone."""

from math import dist

import pytest

from tests.ui.catacomb.helpers import MOST_PRESSES, ROUND_SECONDS, lose_by_keyboard, start_duel

WAYS = {"n": "UP", "e": "RIGHT", "s": "DOWN", "w": "LEFT"}


def assert_within_reach(player):
    """Whatever has a key on this screen has a button of its own. Cards go by the D-pad."""
    from game.ui.input.controls import pad_label

    player.texts()
    keyed = {spot.intent for spot in player.view.spots.all if spot.intent}
    caps = [pad_label(intent) for intent in keyed if not intent.startswith("pick_")]
    assert all(caps), (player.screen, keyed)
    assert len(caps) == len(set(caps)), (player.screen, keyed)


def choose(player, pad, label):
    for tries in range(60):
        player.texts()
        if player.view.spots.focus == label:
            return pad.press("A")
        is_in_a_row = player.screen == "Title" and tries > 9  # Its last entries stand in rows.
        pad.press("RIGHT" if is_in_a_row and tries % 4 else "DOWN")
    raise AssertionError(f"{label} never has the focus on the {player.screen} screen")


@pytest.mark.parametrize(
    "entry", ["Journey", "Expedition", "Classic", "Catacomb", "Tower", "Custom maps", "History"]
)
def test_the_screens_behind_the_title_are_within_reach(player, pad, entry):
    from game.content.wording import say

    name = {"Custom maps": "maps"}.get(entry, entry.lower())
    choose(player, pad, say(f"title.{name}.label"))
    assert player.screen != "Title"
    assert_within_reach(player)
    pad.press("B")
    assert player.screen == "Title"


def test_the_settings_and_the_keys_are_reached_from_a_game(player, pad):
    player.start()
    pad.press("START")
    choose(player, pad, "Settings")
    before = player.window.settings.master_volume
    pad.press("LEFT")
    assert player.window.settings.master_volume == before - 10
    choose(player, pad, "Keys")
    assert player.screen == "Keys"
    assert_within_reach(player)


def test_a_weapon_is_sold_to_kale(player, pad):
    player.start()
    pad.press("LT+LEFT")
    player.wait(2)
    assert player.screen == "Trader"
    assert_within_reach(player)
    pad.press("RB", "A")
    pad.press("RIGHT", "A")  # It is the weapon in hand, so Kale asks first.
    assert player.view.world.hero.runes > 0


@pytest.mark.slow
def test_a_catacomb_is_played_to_its_end(player, pad):
    from game.bots.catacomb import Bot
    from game.engine.catacomb.commands import Attack, Defend, Drink, Move, Rest

    player.start("catacomb")
    game = player.session.game
    for _ in range(MOST_PRESSES):
        if player.screen == "Ending":
            break
        if game.scene == "chest" or (player.screen == "Duel" and game.scene != "duel"):
            player.wait(ROUND_SECONDS, 0.1)
            pad.press("A")
            continue
        match command := Bot().choose(game):
            case Move(direction):
                pad.press(WAYS[direction])
                player.wait(0.4, 0.1)
            case Attack(stamina):
                pad.tilt("right", 0, -1)
                pad.tilt("right", 0, 0)
                tens, ones = divmod(stamina - 1, 10)
                pad.press(*["UP"] * tens, *["RIGHT"] * ones, "A")
                assert game.state.last_round.hero_spent == stamina
            case _:
                pad.press({Defend: "X", Rest: "Y", Drink: "LB"}[type(command)])
    player.wait(2, 0.1)
    assert player.screen == "Ending"
    assert_within_reach(player)


def test_a_defeat_is_watched_and_rewound(player, pad):
    player.start("catacomb")
    lose_by_keyboard(player)
    player.wait(ROUND_SECONDS, 0.1)
    pad.press("A")
    player.wait(2, 0.1)
    assert player.screen == "Ending"
    assert_within_reach(player)
    pad.press("X")
    assert player.screen == "Replay"
    assert_within_reach(player)
    pad.press("B", "LT+LEFT")
    assert not player.session.game.over


def test_a_held_direction_turns_the_dial_but_takes_one_step(player, pad):
    player.start("catacomb")
    pad.hold("LEFT")
    player.wait(1.5)
    pad.hold("LEFT", False)
    assert player.session.turn == 1
    start_duel(player)
    before = player.view.slider.value
    pad.hold("LEFT")
    player.wait(1)
    assert player.view.slider.value < before - 4


def walked(player, pad, tilt, frame):
    player.start("tower")
    hero = player.session.game.world.hero
    start = hero.at
    pad.tilt("left", 0, tilt)
    player.wait(0.4, frame)
    pad.tilt("left", 0, 0)
    return dist(start, hero.at)


@pytest.mark.parametrize("frame", [1 / 30, 1 / 144])
def test_half_a_tilt_walks_the_tower_at_half_the_pace(player, pad, frame):
    full, half, none = (walked(player, pad, tilt, frame) for tilt in (1, 0.55, 0.2))
    assert half / full == pytest.approx(0.5, abs=0.1)
    assert none == 0


def test_the_further_the_right_stick_goes_the_faster_the_view_turns(player, pad):
    player.start("tower")
    climb_input, turns = player.view.play.climb_input, []
    for tilt in (0.2, 0.5, 1):
        before = climb_input.yaw
        pad.tilt("right", tilt, 0)
        player.wait(0.3)
        turns.append((climb_input.yaw - before) % 360)
    assert 0 == turns[0] < turns[1] < turns[2] / 2


def test_the_left_trigger_blocks_and_shifts_nothing_in_the_tower(player, pad):
    player.start("tower")
    pad.hold("LT")
    player.wait(0.3)
    assert player.session.game.world.hero.phase == "block"
    pad.press("Y")
    pad.hold("LT", False)
    assert player.screen == "FloorMap"
    pad.press("B", "BACK")
    assert player.screen == "Help"
    assert "LT+" not in player.reads()


def test_the_tower_pauses_when_the_pad_is_pulled_out(player, pad):
    player.start("tower")
    pad.tilt("left", 0, 1)
    player.wait(0.1)
    pad.pull_out()
    assert player.screen == "Pause"
