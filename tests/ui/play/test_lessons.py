"""The catacomb and the tower teach themselves, one hint at a time, and the bestiary fills."""

import pytest

from game.storage.history import read_journal
from tests.ui.catacomb.helpers import start_duel, state_of
from tests.ui.overworld.helpers import start_classic
from tests.ui.tower.helpers import Climber, corridor

GUARD, PLAIN = "0,6", "0,0"


def meet_a_guard(player, folder):
    """Walk up to a guard, once the floor's own card has gone."""
    climber = Climber(player, folder)
    climber.start(corridor(*[PLAIN] * 6, GUARD, PLAIN))
    player.press("W")
    player.wait(4.1)
    player.hold("W")
    climber.until(lambda: climber.play.presenter.bar.monster)
    player.release("W")
    player.wait(0.05)
    return climber


def test_the_catacomb_gives_each_hint_when_it_is_of_use_and_never_again(player):
    player.start("catacomb")
    player.wait(3)
    assert "Click a room" in player.reads()
    assert "Step onto an enemy" not in player.reads()
    player.press("A")
    player.wait(0.3)
    assert "Click a room" not in player.reads()
    assert "Step onto an enemy" in player.reads()
    player.press("A")
    player.wait(0.5)
    assert "more stamina than it will" in player.reads()
    state_of(player).hero.stamina = 5
    player.wait(0.1)
    assert "It can outspend you. G defends" in player.reads()
    player.start("catacomb")
    assert "Click a room" not in player.reads()
    assert "Step onto an enemy" in player.reads()  # It was gone before it could be read.
    player.window.journal.flush()
    assert "lesson.catacomb.step" in read_journal()


def test_a_hint_names_the_pads_buttons_while_one_is_in_use(player, pad):
    player.start("catacomb")
    pad.press("LEFT")
    player.wait(0.3)
    assert ") inspects one first" in player.reads()


def test_the_tower_teaches_the_strike_and_then_the_parry(player, tmp_path):
    climber = meet_a_guard(player, tmp_path)
    assert "LMB strikes" in player.reads()
    assert "RMB blocks" not in player.reads()
    climber.play.presenter.bar.monster.hp -= 1
    player.wait(0.05)
    assert "LMB strikes" not in player.reads()
    assert "RMB blocks" in player.reads()


@pytest.mark.slow
def test_the_setting_turns_off_the_hints_of_every_mode(player, tmp_path):
    player.window.settings.hints = False
    player.start()
    assert "Click the ground" not in player.reads()
    player.start("catacomb")
    assert "Click a room" not in player.reads()
    meet_a_guard(player, tmp_path)
    assert "LMB" not in player.reads()


@pytest.mark.parametrize(
    ("meet", "name"),
    [
        (lambda player, _: start_classic(player, "@___h"), "Lone Wolf"),
        (lambda player, _: start_duel(player), "Crypt Imp"),
        (meet_a_guard, "Skeleton Guard"),
    ],
    ids=["classic", "catacomb", "tower"],
)
def test_the_bestiary_fills_in_every_mode(player, tmp_path, meet, name):
    player.press("B")
    assert name not in player.reads()
    meet(player, tmp_path)
    player.wait(0.5)
    player.window.games.show_title()
    player.press("B")
    assert (player.screen, name in player.reads()) == ("Codex", True)
