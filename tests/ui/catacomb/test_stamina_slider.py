"""The stamina of an attack can be typed and corrected."""

from tests.ui.catacomb.helpers import start_duel, state_of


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
