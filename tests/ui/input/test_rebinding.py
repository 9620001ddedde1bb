"""Keys can be changed on the keys screen and in the settings file."""

import pytest


def open_keys(player, group="Classic"):
    from game.ui.menus.key_bindings import KeysView

    player.window.show_view(KeysView(player.view))
    player.click(group)


def rebind(player, meaning, key):
    player.click(meaning)
    player.press("ENTER", key)


def load_settings(player, text):
    from game.storage.settings import read_settings, settings_path

    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_text(text, encoding="utf-8")
    player.window.settings.keys = read_settings()[0].keys
    player.wait(0.05)


def test_a_rebound_key_acts_is_shown_at_once_and_is_stored(player):
    from game.storage.settings import read_settings

    player.start()
    assert "I" in player.reads().split("\n")
    open_keys(player)
    player.wheel(-4)
    rebind(player, "Pack", "U")
    player.press("ESCAPE")
    caps = player.reads().split("\n")
    assert "U" in caps
    assert "I" not in caps
    player.press("I")
    assert player.screen == "Overworld"
    player.press("U")
    assert player.screen == "Pack"
    player.wait(0.05)
    assert read_settings()[0].keys == {"pack": ["U"]}


def test_the_mouse_alone_adds_removes_and_resets(player):
    open_keys(player)
    y = player.find("Attack")[1]
    player.click(next(at for words, at in player.texts() if words == "add" and at[1] == y))
    player.press("J")
    assert player.window.settings.keys == {"attack": ["1", "J"]}
    player.click("Remove")
    assert player.window.settings.keys == {}
    player.click("Attack")
    player.click("Remove")
    assert player.window.settings.keys == {"attack": []}
    player.click("Reset this line")
    assert player.window.settings.keys == {}


def test_reset_all_asks_first(player):
    open_keys(player)
    rebind(player, "Attack", "J")
    player.press("BACKSPACE", "ESCAPE")
    assert player.window.settings.keys == {"attack": ["J"]}
    player.press("BACKSPACE")
    player.click("Reset")
    assert (player.screen, player.window.settings.keys) == ("Keys", {})


def test_a_clash_is_named_on_both_lines_until_it_is_mended(player):
    open_keys(player)
    rebind(player, "Attack", "W")
    assert "W means both “Attack” and “Step north”" in player.reads()
    player.click("Step north")
    assert "W means both “Step north” and “Attack”" in player.reads()
    player.press("DELETE")
    assert "clashes" not in player.reads()


@pytest.mark.parametrize(("key", "clashes"), [("V", False), ("H", True)])
def test_a_menu_key_clashes_only_if_the_mode_listens_for_it(player, key, clashes):
    open_keys(player)
    rebind(player, "Attack", key)
    assert ("means both" in player.reads()) == clashes


def test_the_key_being_given_does_nothing_else(player):
    open_keys(player)
    rebind(player, "Attack", "F11")
    assert player.window.settings.keys == {"attack": ["F11"]}
    assert not player.window.settings.full_screen


def test_escape_or_a_click_calls_off_a_change(player):
    open_keys(player)
    rebind(player, "Attack", "ESCAPE")
    player.press("ENTER")
    player.click("Back")
    player.press("J")
    assert (player.screen, player.window.settings.keys) == ("Keys", {})


def test_the_keys_that_work_menus_cannot_be_lost(player):
    open_keys(player, "Menus")
    rebind(player, "Drop or delete", "ENTER")
    assert "Enter is kept for “Confirm”" in player.reads()
    player.click("Back, or the menu")
    player.press("DELETE")
    assert "Esc is kept" in player.reads()
    assert player.window.settings.keys == {}
    rebind(player, "Back, or the menu", "P")
    for key in ("P", "ESCAPE"):
        player.press(key)
        assert player.screen == "Title"
        open_keys(player)


def test_bad_lines_in_the_file_are_named_and_fall_back_alone(player):
    from game.ui.input.controls import key_label

    lines = ('pack = "u"', 'map = ["J", "BANANA"]', 'dance = "T"', 'log = "escape"', 'swap = ","')
    load_settings(player, "\n".join(("[keys]", *lines, "confirm = []")))
    warning = player.window.notices.by_topic["keys"].words
    for named in ("settings.toml", "keys.map", "BANANA", "keys.dance", "keys.log"):
        assert named in warning
    labels = [key_label(intent) for intent in ("pack", "map", "log", "swap", "confirm")]
    assert labels == ["U", "M", "L", ",", "Enter"]


def test_a_change_keeps_the_lines_of_a_later_release(player):
    from game.storage.settings import read_settings

    load_settings(player, '[keys]\ndance = ["T"]')
    player.press("ESCAPE")
    open_keys(player)
    rebind(player, "Attack", "J")
    player.wait(0.05)
    assert read_settings()[0].keys == {"dance": ["T"], "attack": ["J"]}
    assert "keys" not in player.window.notices.by_topic


def test_a_pair_of_arrows_in_a_hint_follows_its_keys(player):
    assert "↑↓" in player.reads()
    load_settings(player, '[keys]\nup = "I"\ndown = "K"')
    assert "I K" in player.reads().split("\n")


def test_every_intent_is_listed_with_a_name_and_checked_for_clashes(player):
    from game.content.wording import has
    from game.ui.input.keymap import neighbours, tables
    from game.ui.menus.key_bindings import ORDER

    assert set(tables("keys")) <= set(ORDER)
    intents = [intent for table in tables("keys").values() for intent in table]
    assert len(intents) == len(set(intents))
    assert [intent for intent in intents if not has(f"intent.{intent}")] == []
    assert [intent for intent in intents if "back" not in (intent, *neighbours(intent))] == []


def test_every_default_names_a_real_key(player):
    from game.ui.input.key_names import key_named
    from game.ui.input.keymap import tables

    names = {name for table in tables("keys").values() for each in table.values() for name in each}
    assert [name for name in names if key_named(name) is None] == []


def test_no_action_of_the_duel_can_take_a_digit_since_digits_type_the_stamina(shared_window):
    from game.ui.input.keymap import why_kept

    assert "stamina" in why_kept("duel_defend", "5")
    assert why_kept("wait", "5") is None


def test_the_keys_that_a_player_rebound_in_the_first_release_still_act(player):
    from tests.shell import ROOT

    stored = ROOT / "tests/storage/fixtures/player-1/settings.toml"
    load_settings(player, stored.read_text(encoding="utf-8"))
    player.start()
    player.press("J", "4")
    assert player.session.turn == 1
