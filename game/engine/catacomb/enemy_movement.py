"""How enemies move on the board when the hero's moves are spent, and which rooms are then safe.

In Catacomb mode they wander at random (rule B5). In a campaign the guards stand still and the
hunters chase the hero (rule J7). Hunters roll no dice, so the player can know where they will go.
"""

from typing import Literal

from msgspec.structs import replace

from game.engine.catacomb.events import Ambushed, Event, Moved
from game.engine.catacomb.features import rooms_with
from game.engine.catacomb.rules import Board, Tuning
from game.engine.catacomb.state import CatacombState, Enemy
from game.engine.dice import Dice
from game.engine.grid import cheapest_path
from game.engine.records import Cell

# A caught hero ends the turn in an ambush. A cornered one has moves left, but they all lead to one.
Danger = Literal["caught", "cornered"]


def wander(board: Board, state: CatacombState, dice: Dice) -> list[Event]:
    events: list[Event] = []
    for enemy in state.enemies.values():
        blocked = state.filled_rooms() | {state.hero.cell}
        if free := [room for room in board.neighbours(enemy.cell) if room not in blocked]:
            enemy.cell = dice.pick(free)
            events.append(Moved(enemy.id, *enemy.cell))
    return events


def hunt(tuning: Tuning, state: CatacombState) -> list[Event]:
    events: list[Event] = []
    for hunter, path in _hunter_paths(tuning, state, state.hero.cell):
        hunter.cell = path[-1]
        events += [Moved(hunter.id, *room) for room in path]
        if hunter.cell == state.hero.cell:
            state.ambusher = hunter.id
            events.append(Ambushed(hunter.id, hunter.kind))
    return events


def hunters(tuning: Tuning, state: CatacombState) -> list[Enemy]:
    return [enemy for enemy in state.enemies.values() if tuning.pace_of(enemy.kind)]


def exposed_rooms(tuning: Tuning, state: CatacombState) -> set[Cell]:
    """Find the rooms in which a hero who ends the turn there would be ambushed."""

    def is_exposed(room: Cell) -> bool:
        # The hero can only be in a guarded room after its guard is gone.
        enemies = {id_: enemy for id_, enemy in state.enemies.items() if enemy.guards != room}
        paths = _hunter_paths(tuning, replace(state, enemies=enemies), room)
        return any(path[-1] == room for _, path in paths)

    near = {
        room
        for hunter in hunters(tuning, state)
        for room in tuning.board.rooms()
        if rooms_apart(hunter.cell, room) <= tuning.pace_of(hunter.kind)
    }
    return set(filter(is_exposed, near))


def safe_rooms(tuning: Tuning, state: CatacombState, moves: int) -> set[Cell]:
    """Find the rooms from which so many moves can escape every hunter, or attack one first."""
    board, hunter_rooms = tuning.board, {hunter.cell for hunter in hunters(tuning, state)}
    if not hunter_rooms:
        return set(board.rooms())
    exits = {room: unguarded_neighbours(board, state, room) for room in board.rooms()}
    safe = set(exits) - exposed_rooms(tuning, state)
    for _ in range(moves):
        safe = {room for room in exits if safe.intersection(exits[room])}
        safe |= {*hunter_rooms, board.start}
    return safe


def danger_at(tuning: Tuning, state: CatacombState, room: Cell, moves: int) -> Danger | None:
    """Judge a room for a hero who clears it, and then has so many moves left."""
    cleared = replace(
        state,
        enemies={id_: enemy for id_, enemy in state.enemies.items() if enemy.cell != room},
        chests=[chest for chest in state.chests if chest.cell != room],
    )
    if room in safe_rooms(tuning, cleared, moves):
        return None
    return "cornered" if moves else "caught"


def unguarded_neighbours(board: Board, state: CatacombState, room: Cell) -> list[Cell]:
    return [other for other in board.neighbours(room) if not state.guard_of(other)]


def rooms_apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _hunter_paths(
    tuning: Tuning, state: CatacombState, target: Cell
) -> list[tuple[Enemy, list[Cell]]]:
    """List the rooms that each hunter would pass. After an ambush, the others do not move."""
    board, paths = tuning.board, []
    blocked, shelters = state.filled_rooms(), {board.start, *rooms_with(tuning, state, "candles")}
    for hunter in hunters(tuning, state):
        route = shortest_route(board, hunter.cell, target, (blocked | shelters) - {target})
        # No hunter enters the room of the door or a candle, even when the hero is in it.
        if path := [room for room in route[: tuning.pace_of(hunter.kind)] if room not in shelters]:
            paths.append((hunter, path))
            if path[-1] == target:
                break
            blocked = (blocked - {hunter.cell}) | {path[-1]}
    return paths


def shortest_route(board: Board, start: Cell, goal: Cell, blocked: set[Cell]) -> list[Cell]:
    def exits(room: Cell) -> list[tuple[Cell, int]]:
        return [(other, 1) for other in board.neighbours(room) if other not in blocked]

    return cheapest_path(start, exits, lambda room: rooms_apart(room, goal), board.size) or []
