"""J7: the board of a Journey's catacomb, on which every enemy either guards or hunts.

No dice are rolled here, so a player can work out where it is safe to end a turn.
"""

from typing import Literal

from msgspec.structs import replace

from game.engine.catacomb.events import Ambushed, Event, Moved
from game.engine.catacomb.rules import Board, Tuning
from game.engine.catacomb.state import CatacombState, Enemy
from game.engine.grid import beside, cheapest_path
from game.engine.records import Cell

# The turn ends in an ambush, or every step that is left leads to one.
Peril = Literal["caught", "cornered"]


def hunters(tuning: Tuning, state: CatacombState) -> list[Enemy]:
    return [enemy for enemy in state.enemies.values() if tuning.pace_of(enemy.kind)]


def hunt(tuning: Tuning, state: CatacombState) -> list[Event]:
    """The enemies' part of a turn."""
    events: list[Event] = []
    for hunter, trail in _trails(tuning, state, state.hero.cell):
        hunter.cell = trail[-1]
        events += [Moved(hunter.id, *room) for room in trail]
        if hunter.cell == state.hero.cell:
            state.ambusher = hunter.id
            events.append(Ambushed(hunter.id, hunter.kind))
    return events


def exposed_rooms(tuning: Tuning, state: CatacombState) -> set[Cell]:
    """Where the hero would be ambushed on ending the turn, having felled whatever bars it."""
    near = {
        room
        for hunter in hunters(tuning, state)
        for room in tuning.board.rooms()
        if rooms_apart(hunter.cell, room) <= tuning.pace_of(hunter.kind)
    }
    return {
        room
        for room in near
        if any(trail[-1] == room for _, trail in _trails(tuning, _unbarred(state, room), room))
    }


def ways_from(board: Board, state: CatacombState, room: Cell) -> list[Cell]:
    return [way for way in beside(room) if board.holds(way) and not state.guard_of(way)]


def havens(tuning: Tuning, state: CatacombState, moves: int) -> set[Cell]:
    """From where these moves can end out of every hunter's reach, or strike one first."""
    board, prey = tuning.board, {hunter.cell for hunter in hunters(tuning, state)}
    safe = set(board.rooms()) - exposed_rooms(tuning, state)
    for _ in range(moves if prey else 0):
        safe = {room for room in board.rooms() if safe.intersection(ways_from(board, state, room))}
        safe |= {*prey, board.start}
    return safe


def peril_at(tuning: Tuning, state: CatacombState, room: Cell, moves: int) -> Peril | None:
    """For a hero who comes to a room with these moves left, and wins what is in it."""
    cleared = replace(
        state,
        enemies={number: foe for number, foe in state.enemies.items() if foe.cell != room},
        chests=[chest for chest in state.chests if chest.cell != room],
    )
    if room in havens(tuning, cleared, moves):
        return None
    return "cornered" if moves else "caught"


def _unbarred(state: CatacombState, room: Cell) -> CatacombState:
    return replace(
        state, enemies={n: foe for n, foe in state.enemies.items() if foe.guards != room}
    )


def _trails(tuning: Tuning, state: CatacombState, quarry: Cell) -> list[tuple[Enemy, list[Cell]]]:
    """The rooms that each hunter would go through. One that pounces ends the hunt."""
    board, trails = tuning.board, []
    taken = state.filled_rooms() - {quarry}
    for hunter in hunters(tuning, state):
        way = _way(board, hunter.cell, quarry, taken | {board.start})
        trail = [room for room in way[: tuning.pace_of(hunter.kind)] if room != board.start]  # J9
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
