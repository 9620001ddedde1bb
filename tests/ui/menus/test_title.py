"""The title screen's Continue opens the latest game that can be opened."""

import pytest

from game.storage import history
from game.storage.saves import capture, write_save
from game.storage.slots import list_slots
from tests.storage.games import FAULTY, format_1, framed, in_saves, played
from tests.ui.play.helpers import leave, notices


def test_continue_resumes_exactly_with_the_weapon_in_hand(player):
    player.start()
    player.press("D", "D", "SPACE", "R")
    digest = player.session.digest()
    leave(player)
    player.click("Continue")
    assert (player.session.digest(), player.view.control.held) == (digest, "fist")


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"lost-grace save", "damaged and has no backup"), (framed("save", 99, b"", b""), "newer")],
)
def test_the_title_says_once_that_continue_cannot_open_a_save(player, data, words):
    in_saves(format_1("format-1/classic.lgsave"))
    in_saves(data, "latest.lgsave")
    player.window.games.show_title()
    assert all(part in player.reads().replace("\n", "") for part in (words, "latest.lgsave"))
    player.press("ESCAPE")
    player.window.journal.flush()
    player.window.journal.known = history.read_journal()  # The next start reads it from the disk.
    player.window.games.show_title()
    assert notices(player) == ""


def test_continue_goes_past_a_save_that_is_refused(player):
    in_saves(format_1("format-1/classic.lgsave"))
    path = in_saves((FAULTY / "bad-wrong-id.lgsave").read_bytes(), "bad.lgsave")
    player.window.games.show_title()
    assert player.view.slots[0].path == path
    player.click("Continue")
    assert player.window.games.run.recorder.length == 20
    assert "bad.lgsave" in notices(player)


def test_after_a_crash_from_a_file_continue_opens_the_last_good_game(player, tmp_path):
    player.start()
    player.press("SPACE")
    write_save(tmp_path / "gift.lgsave", capture(played(9, "catacomb")))
    for _ in range(2):
        player.window.games.open_file(tmp_path / "gift.lgsave")
        player.window.recover(player.window.games.report_crash(ValueError()))
    player.click("Title screen")
    player.click("Saved Games")
    assert "It stopped with an error" in player.reads()
    player.press("ESCAPE")
    player.click("Continue")
    assert (player.session.mode, player.session.turn, len(list_slots())) == ("classic", 1, 2)
