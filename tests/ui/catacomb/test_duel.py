"""The duel in the real window: its odds, its rounds and its final blow."""

import pytest

from tests.ui.catacomb.helpers import ROUND_SECONDS, start_duel, state_of


def test_d5_the_odds_follow_typing_wheel_keys_and_slider(player):
    start_duel(player)  # the imp attacks with 13 to 63: 51 amounts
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


def test_typing_can_be_corrected_and_never_spends_what_is_not_there(player):
    start_duel(player)
    player.type("150")
    assert "You have only 99 stamina." in player.reads()
    player.type("0")
    player.press("ENTER")
    assert state_of(player).last_round is None
    player.type("48")
    player.press("BACKSPACE")
    player.type("x²5")
    player.press("ENTER")
    assert state_of(player).last_round.hero_spent == 45


def test_a_digit_after_a_pause_begins_a_new_number(player):
    start_duel(player)
    player.type("4")
    player.wait(3)
    player.type("7")
    player.press("F")
    assert state_of(player).last_round.hero_spent == 7


def test_d3_the_round_is_explained_and_stays_while_the_bars_drain(player):
    start_duel(player, max_stamina=200, stamina=40)  # it can only attack with 40
    player.type("25")
    player.press("F")
    assert "105 / 105" in player.reads()
    player.wait(10, 0.1)
    shown = player.reads().splitlines()
    assert "Its 40 beats your 25, so only its blow lands: you take 40." in shown
    assert {"65 / 105", "74 / 99", "25 < 40", "It is spent, and will rest."} <= {*shown}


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


def test_d3_a_saved_final_blow_is_shown_until_it_has_been_dismissed(player):
    start_duel(player)
    player.press("END", "F")
    save_and_continue(player)
    assert "The Crypt Imp falls" in player.reads()
    player.press("ENTER")
    save_and_continue(player)
    assert player.screen == "Board"


def test_a_duel_is_won_by_gamepad(player):
    from game.ui.input.key_names import PAD_SYMBOLS

    player.start("catacomb")
    for button in ("LEFT", "LEFT", "RS_UP", "A", "A", "A"):
        player.send("on_key_press", PAD_SYMBOLS[button], 0)
    assert (player.screen, len(state_of(player).felled)) == ("Board", 1)
    player.press("TAB")  # leave the shared window showing keys, not buttons


@pytest.mark.parametrize(
    ("foe", "cheapest"),
    [
        ({}, 71),  # its health, which is above its strongest attack
        ({"hp": 30}, 64),  # one more than its strongest attack
        ({"hp": 30, "stamina": 5}, 30),  # it rests
        ({"hp": 10, "stamina": 5}, 40),  # it defends, and takes a quarter
    ],
)
def test_one_click_sets_the_cheapest_sure_kill_and_leaves_the_attack_to_the_player(
    player, foe, cheapest
):
    start_duel(player, **foe)
    player.click("Sure kill")
    assert (player.view.dial.value, state_of(player).last_round) == (cheapest, None)
    assert "Kill 100%" in player.reads()
    player.wheel(-1)
    assert "Kill 100%" not in player.reads()
    player.press("TAB", "ENTER")
    assert (state_of(player).last_round.hero_spent, len(state_of(player).felled)) == (cheapest, 1)


@pytest.mark.parametrize("foe", [{"hp": 100}, {"max_stamina": 99, "stamina": 99}])
def test_no_sure_kill_is_offered_when_the_hero_cannot_afford_one(player, foe):
    start_duel(player, **foe)
    assert "Sure kill" not in player.reads()
