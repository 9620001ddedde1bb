"""The default keys work on other layouts, with real events from the tests' X server."""

import pytest

from tests.ui.catacomb.helpers import start_duel


@pytest.mark.parametrize(
    ("layout", "caps", "map_key"),
    [("us", "WAQZ", "M"), ("fr", "ZQAW", ";"), ("de", "WAQY", "M"), ("ru", "WAQZ", "M")],
)
def test_steps_and_digits_go_by_place_and_other_keys_by_letter(
    player, keyboard, layout, caps, map_key
):
    from game.ui.input.controls import key_label

    keyboard.change_to(layout)
    assert "".join(key_label(way) for way in ("n", "w", "nw", "sw")) == caps
    player.start()
    player.press("X")
    for place, (east, south) in {"W": (0, -1), "A": (-1, 0), "Q": (-1, -1), "Z": (-1, 1)}.items():
        x, y = player.view.looking
        keyboard.tap(place)
        assert player.view.looking == (x + east, y + south)
    keyboard.tap("4")
    assert player.session.turn == 1
    keyboard.tap(map_key)
    assert player.screen == "FullMap"


def test_the_digit_that_azerty_spells_with_an_accent_picks_a_class(player, keyboard):
    keyboard.change_to("fr")
    player.click("Classic")
    for place, chosen in (("2", 1), ("1", 0)):
        keyboard.tap(place)
        assert player.view.chosen == chosen


@pytest.mark.parametrize("layout", ["fr", "de"])
def test_stamina_is_typed_without_shift_and_the_numpads_minus_is_no_digit(player, keyboard, layout):
    start_duel(player)
    keyboard.change_to(layout)
    for place in ("2", "6", "num -"):
        keyboard.tap(place)
    assert player.view.slider.value == 25


def test_a_key_that_only_qwertz_has_can_be_bound(player, keyboard):
    from game.ui.menus.key_bindings import KeysView

    keyboard.change_to("de")
    player.start()
    player.window.show_view(KeysView(player.view))
    player.click("Help")
    player.press("ENTER")
    keyboard.tap(";")
    player.press("ESCAPE")
    assert "Ö" in player.reads().split("\n")
    keyboard.tap(";")
    assert player.screen == "Help"


@pytest.mark.parametrize("layout", ["us", "fr", "de", "be", "ch", "us dvorak", "us colemak", "ru"])
def test_no_default_clashes_and_each_is_on_the_keyboard(keyboard, layout):
    from game.ui.input.controls import active

    keyboard.change_to(layout)
    keymap = active.keymap
    assert len(keymap.layout.keys) == 45
    assert {intent: found for intent, found in keymap.clashes.items() if found} == {}
    present = {keymap.layout.name_of(key.symbol) for key in keymap.layout.keys.values()}
    assert {name for names in keymap.keys.values() for name in names if len(name) == 1} <= present
