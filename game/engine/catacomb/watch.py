"""J7: the board of a Journey's catacomb, on which every enemy either guards or hunts.

No dice are rolled here, so a player can work out where it is safe to end a turn.
"""

from game.engine.catacomb.events import Ambushed, Event, Moved
from game.engine.catacomb.rules import Board, Figures
from game.engine.catacomb.state import CatacombState, Enemy
from game.engine.grid import beside, cheapest_path
from game.engine.records import Cell


def hunters(figures: Figures, state: CatacombState) -> list[Enemy]:
    return [enemy for enemy in state.enemies.values() if figures.pace_of(enemy.kind)]


def hunt(figures: Figures, state: CatacombState) -> list[Event]:
    """The enemies' part of a turn."""
    events: list[Event] = []
    for hunter, trail in _trails(figures, state, state.hero.cell):
        hunter.cell = trail[-1]
        events += [Moved(hunter.id, *room) for room in trail]
        if hunter.cell == state.hero.cell:
            state.ambusher = hunter.id
            events.append(Ambushed(hunter.id, hunter.kind))
    return events


def exposed_rooms(figures: Figures, state: CatacombState) -> set[Cell]:
    """Where the hero would be ambushed on ending the turn, having won any duel there."""
    near = {
        room
        for hunter in hunters(figures, state)
        for room in figures.board.rooms()
        if rooms_apart(hunter.cell, room) <= figures.pace_of(hunter.kind)
    }
    return {
        room
        for room in near
        if not state.guard_of(room)
        and any(trail[-1] == room for _, trail in _trails(figures, state, room))
    }


def _trails(figures: Figures, state: CatacombState, quarry: Cell) -> list[tuple[Enemy, list[Cell]]]:
    """The rooms that each hunter would go through. One that pounces ends the hunt."""
    board, trails = figures.board, []
    taken = state.filled_rooms() - {quarry}
    for hunter in hunters(figures, state):
        way = _way(board, hunter.cell, quarry, taken | {board.start})
        trail = [room for room in way[: figures.pace_of(hunter.kind)] if room != board.start]  # J9
        if trail:
            trails.append((hunter, trail))
            if trail[-1] == quarry:
                break
            taken = taken - {hunter.cell} | {trail[-1]}
    return trails


def _way(board: Board, start: Cell, goal: Cell, taken: set[Cell]) -> list[Cell]:
    def exits(room: Cell) -> list[tuple[Cell, int]]:
        return [(way, 1) for way in beside(room) if board.holds(way) and way not in taken - {goal}]

    return cheapest_path(start, exits, lambda room: rooms_apart(room, goal), board.size) or []


def rooms_apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
