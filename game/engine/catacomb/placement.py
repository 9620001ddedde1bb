"""J7: where the chests, their guards and the hunters are put in a Journey's catacomb."""

from typing import NamedTuple

from game.engine.catacomb.enemy_movement import rooms_apart
from game.engine.catacomb.rules import Board, Tuning
from game.engine.dice import Dice
from game.engine.grid import beside, steps_between
from game.engine.records import Cell

HEAD_START = 4  # the fewest rooms between the door and a hunter


class Plan(NamedTuple):
    chests: list[Cell]
    guards: dict[Cell, Cell]  # where each stands, and the room beside it that it bars
    hunters: list[Cell]


def lay_out(tuning: Tuning, dice: Dice) -> Plan:
    """J9: no two barred rooms touch, even at a corner, so they wall nothing off."""
    board = tuning.board
    free = [room for room in board.rooms() if room != board.lair and _depth(board, room) > 1]
    barred = [board.lair] if tuning.keeper else []
    guards = {_take(free, list(beside(room)), dice): room for room in barred}
    chests: list[Cell] = []
    for _ in range(tuning.chests.count):
        others = [*barred, *chests]
        spots = [
            room
            for room in free
            if all(steps_between(room, other) > 1 for other in others)
            and any(way in free for way in beside(room))
        ]
        chests.append(_take(free, spots, dice))
        guards[_take(free, list(beside(chests[-1])), dice)] = chests[-1]
    hunters = []
    for _ in range(tuning.enemies.count[1] - len(guards)):
        lurks = [room for room in free if _depth(board, room) >= HEAD_START]
        hunters.append(_take(free, lurks or free, dice))
    return Plan(chests, guards, hunters)


def _depth(board: Board, room: Cell) -> int:
    return rooms_apart(board.start, room)


def _take(free: list[Cell], wanted: list[Cell], dice: Dice) -> Cell:
    room = dice.pick([room for room in wanted if room in free])
    free.remove(room)
    return room
