"""A double click is one click, steady clicks all count, and a click for the focus is none."""

import pytest

from tests.ui.tower.helpers import EMPTY_HALL, RIGHT, Climber

GROUND = (760, 330)


@pytest.fixture
def trader(player, tmp_path):
    (yard := tmp_path / "yard.txt").write_text("....\n.@K.\n....")
    player.start(map_path=yard, runes=30_000)
    player.press("F")
    player.wait(0.5)
    assert player.screen == "Trader"
    return player.view


@pytest.mark.parametrize("gap", [0.15, 0.45])
def test_a_double_click_buys_one_weapon_and_two_clicks_buy_two(player, trader, gap):
    hero, deal = trader.world.hero, player.find("Buy for")
    owned = len(hero.weapons)
    player.double_click(deal, gap=gap)
    assert len(hero.weapons) == owned + 1
    player.wait(0.4)
    player.click_at_once(deal)
    assert len(hero.weapons) == owned + 2


def test_two_quick_double_clicks_buy_two_weapons(player, trader):
    hero, deal = trader.world.hero, player.find("Buy for")
    owned = len(hero.weapons)
    for gap in (0.15, 0.4, 0.15, 0):
        player.click_at_once(deal)
        player.wait(gap)
    assert len(hero.weapons) == owned + 2


def test_a_slow_double_click_drinks_from_the_flask_once(player):
    player.start()
    hero = player.view.world.hero
    hero.hp, flasks = 1, hero.flasks
    player.texts()
    player.double_click(player.view.spots.for_intent("flask").box.centre, gap=0.45)
    assert hero.flasks == flasks - 1


def test_a_double_click_sells_only_the_chosen_weapon(player, trader):
    hero = trader.world.hero
    player.press("ENTER", "DOWN", "ENTER", "TAB")
    kept = hero.weapons[1:]
    player.double_click("Sell for")
    assert hero.weapons == kept


def test_a_double_click_on_an_action_takes_one_turn(player):
    player.start()
    player.double_click("Wait")
    assert player.session.turn == 1


@pytest.mark.parametrize(("gap", "turns"), [(0.15, 5), (0.3, 5), (0.4, 6)])
def test_steady_clicking_on_wait_loses_at_most_the_second_click(player, gap, turns):
    player.start()
    wait = player.find("Wait")
    for _ in range(6):
        player.click_at_once(wait)
        player.wait(gap)
    assert player.session.turn == turns


def test_steady_clicks_on_an_enemy_all_count_until_it_is_gone(player, monkeypatch):
    from tests.ui.overworld.helpers import on_screen, start_classic

    world = start_classic(player, "@h").world
    (wolf,) = world.hero_targets()
    clicks, place = [], on_screen(player, wolf.cell)
    monkeypatch.setattr(player.view, "click_scene", lambda *click: clicks.append(click))
    player.hesitate()
    for _ in range(3):
        player.click_at_once(place)
        player.wait(0.4)
    assert len(clicks) == 3
    world.remove(wolf)
    player.click_at_once(place)  # This would now be an order to walk.
    assert len(clicks) == 3


def test_a_slow_double_click_on_the_ground_is_one_order(player, monkeypatch):
    player.start()
    clicks = []
    monkeypatch.setattr(player.view, "click_scene", lambda *click: clicks.append(click))
    player.double_click(GROUND, gap=0.45)
    assert len(clicks) == 1


def test_a_quick_click_elsewhere_on_a_new_screen_counts(player):
    player.start()
    player.click("Menu")
    player.click_at_once("Settings")
    assert player.screen == "Settings"


def test_quick_clicks_on_two_things_both_count(player):
    player.start()
    player.click("Wait")
    player.click_at_once("Menu")
    assert (player.session.turn, player.screen) == (1, "Pause")


def test_a_long_frame_does_not_split_a_double_click(player):
    player.start()
    player.click("Wait")
    player.send("on_update", 2.0)
    player.click_at_once("Wait")
    assert player.session.turn == 1


def test_a_double_right_click_goes_back_one_screen(player):
    player.start()
    player.press("ESCAPE")
    player.click("Settings")
    player.double_click((5, 5), RIGHT)
    assert player.screen == "Pause"


def test_a_double_click_on_a_class_begins_the_game_and_orders_nothing_in_it(player):
    player.click("Classic")
    card = player.find("Bandit")
    player.double_click(card)
    player.click_at_once(card)
    player.wait(0.5)
    assert (player.screen, player.session.turn) == ("Overworld", 0)


def test_the_tower_takes_every_click_except_the_second_on_the_button_that_led_to_it(
    player, tmp_path
):
    climber = Climber(player, tmp_path)
    climber.start(EMPTY_HALL)
    player.press("ESCAPE")
    player.click("Resume")
    player.click_at_once((640, 360))  # The capture has moved the pointer.
    player.wait(0.1)
    assert climber.play.waiting
    player.click((640, 360), RIGHT)
    climber.button(RIGHT)
    player.wait(0.5)
    assert climber.hero.phase == "block"
    climber.button(RIGHT, down=False)


@pytest.mark.parametrize("mode", ["classic", "tower"])
@pytest.mark.parametrize("focus_comes_first", [True, False])
def test_the_click_that_gives_the_focus_does_nothing_else(player, mode, focus_comes_first):
    player.start(mode)
    player.send("on_deactivate")
    player.wait(1)
    if focus_comes_first:
        player.send("on_activate")
    player.click_at_once(GROUND)
    if not focus_comes_first:
        player.send("on_activate")
    player.wait(0.6)
    assert player.session.turn == 0
    player.click_at_once(GROUND)
    player.wait(0.5)
    assert player.session.turn > 0


def test_a_double_click_that_gives_the_focus_does_nothing_else(player):
    player.start()
    player.send("on_deactivate")
    player.send("on_activate")
    player.click_at_once(GROUND)
    player.wait(0.25)
    player.click_at_once(GROUND)
    assert player.session.turn == 0


def test_the_first_click_counts_if_a_key_brought_the_focus(player):
    player.start()
    player.send("on_deactivate")
    player.send("on_activate")
    player.wait(0.3)
    player.click_at_once("Wait")
    assert player.session.turn == 1


def test_a_slider_is_let_go_when_the_focus_goes(player):
    player.click("Settings")
    player.texts()
    grip = next(spot for spot in player.view.spots.all if spot.drag)
    x, y = player.pixel(grip.box.centre)
    player.hesitate()
    player.send("on_mouse_press", x, y, 1, 0)
    before = str(player.window.settings)
    player.send("on_deactivate")
    player.send("on_activate")
    player.send("on_mouse_drag", x + 60, y, 60, 0, 1, 0)
    assert str(player.window.settings) == before


@pytest.mark.parametrize("leaves", [False, True])
def test_a_tooltip_is_gone_if_the_pointer_left_while_another_screen_was_up(player, leaves):
    player.start()
    player.point("Wait")
    assert player.reads().split("\n").count("Wait") == 2
    player.press("ESCAPE")
    if leaves:
        player.send("on_mouse_leave", 0, 0)
    else:
        player.point((5, 400))
    player.press("ESCAPE")
    assert player.reads().split("\n").count("Wait") == 1


def test_a_tooltip_goes_when_the_pointer_leaves_the_window(player):
    player.start()
    player.point("Wait")
    player.send("on_mouse_leave", 0, 0)
    assert player.reads().split("\n").count("Wait") == 1


def test_dying_by_a_click_on_wait_leaves_no_tooltip_behind(player):
    from tests.ui.overworld.helpers import start_classic

    start_classic(player, "@q").hero.hp = 1
    while player.screen == "Overworld":
        player.click("Wait")
        player.wait(0.5)
    player.wait(3)
    player.click("Return")
    player.wait(1)
    assert (player.screen, player.reads().split("\n").count("Wait")) == ("Overworld", 1)
