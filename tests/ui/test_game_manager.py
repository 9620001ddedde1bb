"""A game can be rewound, or loaded by dropping its file on the window."""

from game.storage.slots import list_slots
from tests.storage.games import FAULTY
from tests.ui.play.helpers import die, leave, notices, saved_turns


def test_dropping_the_running_games_own_save_loses_no_turn(player):
    player.start()
    player.press("C", "D", "F")
    assert saved_turns(player) == [3]
    player.press("SPACE", "SPACE")
    player.send("on_file_drop", 0, 0, [str(list_slots()[0].path)])
    leave(player)
    assert ([slot.summary.turn for slot in list_slots()], notices(player)) == ([5], "")


def test_a_save_whose_old_hashes_are_wrong_can_be_rewound(player):
    player.window.games.load(FAULTY / "out-of-step.lgsave")
    player.window.games.rewind()
    assert player.session.scene != "death"
    assert "gone back" in notices(player)


def test_rewind_goes_back_in_the_same_slot_and_marks_the_run(player):
    die(player)
    player.wait(1.5)
    player.click("Rewind (assist)")
    assert (player.screen, player.session.turn) == ("Overworld", 3)
    assert player.session.game.world.hero.runes == 50
    leave(player)
    assert [slot.summary.assisted for slot in list_slots()] == [True]
