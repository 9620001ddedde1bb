"""The Journey's ending, and the way into the next cycle."""

from game.storage.history import list_runs
from game.storage.slots import list_slots, load_slot
from tests.ui.campaign.helpers import enter


def win(player):
    from game.ui.campaign.story import EndingView

    game = enter(player)
    player.window.games.save()
    game.state.won = True
    player.window.show_view(EndingView(player.window.services, player.window.games.run))
    return game


def test_quitting_at_the_ending_leaves_the_next_cycle_to_continue(player):
    level = win(player).progress.level
    player.window.games.show_title()
    (slot,) = list_slots()
    next_cycle = load_slot(slot.path)[0].session.game
    assert (next_cycle.setup.cycle, next_cycle.progress.level) == (2, level)
    assert [run.outcome for run in list_runs()] == ["victory"]
    player.point("Continue")
    assert f"Level {level} · Cycle 2 · Limgrave" in player.reads()
    assert "0:00" not in player.reads()
    player.click("Saved Games")
    assert f"Level {level}  ·  Cycle 2" in player.reads()


def test_the_next_cycle_begins_from_the_ending_in_the_slot_made_for_it(player):
    win(player)
    player.wait(0.1)
    player.press("ENTER")
    player.wait(2.5)
    player.press(*["ENTER"] * 6)
    assert "Bosses felled" in player.reads(), "no press too many skips the figures"
    player.press("RIGHT", "ENTER")
    assert player.session.game.setup.cycle == 2
    player.window.games.show_title()
    assert len(list_slots()) == 1


def test_a_won_run_keeps_its_slot_if_the_next_cycle_cannot_be_saved(player, monkeypatch):
    from game.storage.slots import Slot

    win(player)
    player.window.games.run.saver.flush()

    def refuse(slot, save):
        raise OSError("The disk is full.")

    with monkeypatch.context() as patched:
        patched.setattr(Slot, "write", refuse)
        player.wait(0.1)
        assert (len(list_slots()), list_runs()) == (1, [])
        assert "The disk is full." in player.window.notices.by_topic["save"].words
