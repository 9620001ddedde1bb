"""Pointing at a room tells what the hero can know of it."""

from game.content import wording
from game.content.wording import name_of
from tests.engine.campaign.catacomb_helpers import (
    bare,
    visit,
)
from tests.ui.catacomb.helpers import (
    enter_catacomb,
    room,
    state_of,
)


def test_b1_what_a_chest_holds_stays_secret(player):
    player.start("catacomb")
    for chest in state_of(player).chests:
        player.point(room(chest.cell))
        assert name_of(chest.loot.gear) not in player.reads()


def test_an_enemy_is_inspected_by_pointer_or_tab(player):
    player.start("catacomb")
    player.point(room((0, 4)))
    assert "Crypt Imp" in player.reads()
    player.press("TAB")
    assert "Skeletal Swordsman" in player.reads()


def test_j7_a_barred_chest_and_its_guard_name_each_other(player):
    state = enter_catacomb(player, bare(visit())).state
    chest, rooms = state.chests[0].cell, player.view.rooms
    guard = state.guard_of(chest)
    player.point(rooms.box_of(chest).centre)
    assert {"Guarded by", wording.name_of(guard.kind)} <= set(player.reads().splitlines())
    player.point(rooms.box_of(guard.cell).centre)
    assert {"Guards", "a chest"} <= set(player.reads().splitlines())
