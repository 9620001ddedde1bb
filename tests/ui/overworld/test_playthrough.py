"""From the title screen to trade, death and recovery, by mouse events alone."""

import pytest

from game.content.new_game import Choices
from game.engine.grid import steps_between
from game.storage.timeline import verify
from tests.ui.overworld.helpers import click_cell

GRACE, KALE, EAST_DOOR = (38, 11), (40, 12), (43, 11)


def nearest_foe(world):
    foes = [one for one in world.creatures.values() if not world.species(one).merchant]
    return min(foes, key=lambda one: steps_between(one.cell, world.hero.cell))


@pytest.mark.slow
def test_a_newcomer_trades_fights_dies_and_recovers_by_mouse(player):
    player.window.games.preset = Choices(seed="1", runes=1000)
    player.window.games.show_title()
    player.click("Classic")
    player.click("Wretch")
    player.click("Rise as Wretch")
    world = player.session.game.world
    assert {"414/414", "1,000", "Flask 2/2"} <= set(player.reads().splitlines())

    click_cell(player, KALE)
    assert player.screen == "Trader"
    player.click("Club")
    player.click("Scimitar")
    assert {"103", "118", "+15"} <= set(player.reads().splitlines())
    player.click("Buy for 600")
    player.click("Leave")
    assert (world.hero.weapons, world.hero.runes) == (["club", "scimitar"], 400)

    click_cell(player, EAST_DOOR)
    for _ in range(60):
        if player.screen == "Overworld":
            click_cell(player, nearest_foe(world).cell)
    player.wait(1.5)
    heap = world.state.lost_runes
    assert heap.value >= 400
    assert {"YOU DIED", "Slain by a Skeletal Bandit", f"{heap.value:,}"} <= set(
        player.reads().splitlines()
    )
    assert "east of The First Step" in player.reads()

    player.click("Return to grace")
    player.wait(0.5)
    assert (world.hero.cell, world.hero.runes) == (GRACE, 0)
    for _ in range(12):
        if world.hero.runes == 0:
            click_cell(player, heap.cell)
    assert world.hero.runes == heap.value

    replayed, _ = verify(player.window.games.run.recorder.replay())
    assert replayed.digest() == player.session.digest()
