"""A duel shows exact odds, takes a choice, and holds its final blow."""

import pytest

from tests.ui.catacomb.helpers import (
    ROUND_SECONDS,
    start_duel,
    state_of,
)


def test_d5_the_odds_follow_typing_wheel_keys_and_slider(player):
    start_duel(player)  # The imp attacks with one of 51 amounts, from 13 to 63.
    player.type("30")
    assert "30 stamina beats 33% of its attacks" in player.reads()
    player.wheel(2)
    assert "32 stamina beats 37% of its attacks" in player.reads()
    player.press("UP", "LEFT")
    assert "41 stamina beats 55% of its attacks" in player.reads()
    assert "Kill 0%" in player.reads()
    player.click((610, 488))
    assert "99 stamina beats 100% of its attacks" in player.reads()
    assert "Kill 100%" in player.reads()


def test_d5_every_choice_shows_its_own_chance_of_death(player):
    start_duel(player)
    state_of(player).hero.hp = 15
    player.type("50")
    risks = [line for line in player.reads().splitlines() if line.startswith("Die ")]
    # Attack loses to 51-63; defend dies to 60-63; rest to 15-63; a potion (57 health) to 57-63.
    assert risks == ["Die 25%", "Die 8%", "Die 96%", "Die 14%"]


def test_p_drinks_in_a_duel_without_waiting_for_the_animation(player):
    start_duel(player)
    player.press("G", "P")
    assert (state_of(player).last_round.hero_action, state_of(player).hero.potions) == ("potion", 2)


@pytest.mark.parametrize("go_on", [lambda p: p.press("X"), lambda p: p.click((640, 300))])
def test_d3_the_final_blow_waits_for_a_click_or_key(player, go_on):
    start_duel(player)
    player.press("END", "F")
    player.wait(10, 0.1)
    player.press("LSHIFT")
    assert (player.session.scene, player.screen) == ("catacomb", "Duel")
    assert "The Crypt Imp falls" in player.reads()
    before = player.session.digest()
    go_on(player)
    assert (player.screen, player.session.digest()) == ("Board", before)


def test_d3_a_hasty_second_press_still_shows_the_final_blow(player):
    start_duel(player)
    player.press("END", "ENTER", "ENTER")
    assert "The Crypt Imp falls" in player.reads()


def save_and_continue(player):
    player.press("ESCAPE")
    player.click("Save and leave")
    player.click("Continue")


def test_a_duel_is_saved_in_the_middle_and_continued(player):
    start_duel(player)
    player.press("G")
    player.wait(ROUND_SECONDS)
    digest, shown = player.session.digest(), player.reads().splitlines()
    save_and_continue(player)
    assert (player.screen, player.session.digest()) == ("Duel", digest)
    assert {*shown} - {"Saved"} <= {*player.reads().splitlines()}


def test_a_duel_is_won_by_gamepad(player):
    from game.ui.input.key_names import PAD_SYMBOLS

    player.start("catacomb")
    for button in ("LEFT", "LEFT", "RS_UP", "A", "A", "A"):
        player.send("on_key_press", PAD_SYMBOLS[button], 0)
    assert (player.screen, len(state_of(player).felled)) == ("Board", 1)
    player.press("TAB")  # This makes the shared window show keys again.


def test_d3_a_saved_final_blow_is_shown_until_it_has_been_dismissed(player):
    start_duel(player)
    player.press("END", "F")
    save_and_continue(player)
    assert "The Crypt Imp falls" in player.reads()
    player.press("ENTER")
    save_and_continue(player)
    assert player.screen == "Board"


@pytest.mark.parametrize(
    ("foe", "cheapest"),
    [
        ({}, 71),  # Its health is above its strongest attack.
        ({"hp": 30}, 64),  # This is one more than its strongest attack.
        ({"hp": 30, "stamina": 5}, 30),  # It rests.
        ({"hp": 10, "stamina": 5}, 40),  # It defends, and takes a quarter.
    ],
)
def test_one_click_sets_the_cheapest_sure_kill_and_leaves_the_attack_to_the_player(
    player, foe, cheapest
):
    start_duel(player, **foe)
    player.click("Sure kill")
    assert (player.view.slider.value, state_of(player).last_round) == (cheapest, None)
    assert "Kill 100%" in player.reads()
    player.wheel(-1)
    assert "Kill 100%" not in player.reads()
    player.press("TAB", "ENTER")
    assert (state_of(player).last_round.hero_spent, len(state_of(player).felled)) == (cheapest, 1)


@pytest.mark.parametrize("foe", [{"hp": 100}, {"max_stamina": 99, "stamina": 99}])
def test_no_sure_kill_is_offered_when_the_hero_cannot_afford_one(player, foe):
    start_duel(player, **foe)
    assert "Sure kill" not in player.reads()


def test_help_opens_from_a_duel_and_returns_to_it(player):
    start_duel(player)
    player.press("H")
    assert "Stamina is damage" in player.reads()
    player.press("H")
    assert player.screen == "Duel"
