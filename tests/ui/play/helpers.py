"""Leaves games, and reads their saves and the notices about them."""

from game.storage.slots import list_slots
from tests.ui.overworld.helpers import start_classic


def leave(player):
    player.press("ESCAPE")
    player.click("Save and leave")


def saved_turns(player):
    player.window.games.run.saver.flush()
    return [slot.summary.turn for slot in list_slots()]


def notices(player):
    return "\n".join(notice.words for notice in player.window.notices.by_topic.values())


def die(player):
    start_classic(player, "@U_______R ##########", dice=None, seed="0", runes=50)
    player.press(*"D" * 9)  # The last step is deadly, and so is asked for twice.
    player.wait(1.5)
    assert player.screen == "Death"
