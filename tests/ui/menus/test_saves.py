"""The list of saved games offers what can be loaded, and names what cannot."""

from game.storage.slots import list_slots
from tests.storage.games import FAULTY, damage, format_1, in_saves
from tests.ui.play.helpers import leave, saved_turns


def test_a_save_that_is_refused_stays_chosen_though_it_moves_down_the_list(player):
    in_saves(format_1("format-1/classic.lgsave"))
    path = in_saves((FAULTY / "bad-wrong-id.lgsave").read_bytes(), "bad.lgsave")
    player.window.games.show_title()
    player.click("Saved Games")
    player.press("ENTER")
    assert (player.view.index, player.view.entries[1].path) == (1, path)


def test_slots_show_mode_class_time_and_a_picture_and_deleting_asks_first(player):
    for hero_class in ("bandit", "wretch"):
        player.start(hero_class=hero_class)
        player.texts()
        leave(player)
    assert all(slot.summary.picture.startswith(b"\x89PNG") for slot in list_slots())
    player.click("Saved Games")
    assert {"Classic, Bandit", "Classic, Wretch", "Play time"} <= set(player.reads().splitlines())
    player.click("Delete")
    player.click("Keep it")
    assert len(list_slots()) == 2
    player.click("Delete")
    player.click("Delete it")
    assert [slot.summary.hero_class for slot in list_slots()] == ["bandit"]


def test_a_rescued_game_that_crashes_again_still_has_the_save_before_it(player):
    player.start()
    player.press("C", "D", "F")
    assert saved_turns(player) == [3]
    player.press("SPACE")
    for way_on in ("Continue", "Saved Games"):
        player.window.recover(player.window.games.report_crash(ValueError()))
        player.click("Title screen")
        player.click(way_on)
    player.click("Load the backup")
    assert player.session.turn == 3


def test_a_damaged_save_is_named_and_kept_and_its_backup_is_offered(player):
    player.start()
    player.press("C", "D", "F")
    saved_turns(player)
    player.press("SPACE")
    player.window.games.show_title()
    path = list_slots()[0].path
    damage(path)
    damaged = path.read_bytes()
    player.window.games.show_title()
    player.click("Continue")
    assert path.name in player.reads()
    player.click("Load the backup")
    assert player.session.turn == 3
    leave(player)
    assert path.read_bytes() == damaged
