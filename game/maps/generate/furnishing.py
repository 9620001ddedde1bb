"""Puts rooms, items, monsters and traps into a generated maze. `taken` cells are left alone."""

from collections.abc import Sequence
from typing import Literal, TypeVar

from msgspec.structs import replace

from game.engine.dice import Dice
from game.engine.grid import around, steps_between
from game.engine.records import Cell
from game.engine.tower.floor import Lair, Pickup, Weight
from game.engine.tower.layout import walk
from game.engine.tower.rules import ITEMS
from game.maps.generate.draft import Draft

T = TypeVar("T")
Trap = Literal["rubble", "spikes", "panel", "hidden_panel", "swing", "roll"]

CELLS_A_ROOM = 40
SWING_PERIOD, ROLL_PERIOD = 200, 260
SAFE_AROUND_START = 4  # cells with no monster


def open_rooms(draft: Draft, dice: Dice, taken: set[Cell]) -> list[Cell]:
    """Knock out rooms of three by three, which also gives the maze loops. Returns their middles."""
    middles: list[Cell] = []
    for cell in _shuffled(list(draft.ways), dice):
        room = (cell, *around(cell))
        is_free = all(each in draft.ways and each not in taken for each in room)
        if is_free and all(steps_between(cell, other) > 3 for other in middles):
            draft.open_room(room)
            middles.append(cell)
            if len(middles) * CELLS_A_ROOM >= len(draft.ways):
                break
    return middles


def hide_items(draft: Draft, dice: Dice, taken: set[Cell], count: int) -> None:
    ends = [cell for cell, ways in draft.ways.items() if len(ways) == 1 and cell not in taken]
    for cell in _shuffled(ends, dice)[:count]:
        draft.pickups.append(Pickup(dice.pick(ITEMS), cell))
        taken.add(cell)


def post_monsters(
    draft: Draft, dice: Dice, taken: set[Cell], rooms: list[Cell], lairs: Sequence[Lair]
) -> None:
    """In rooms first, then by items, then anywhere: but never across the last way round."""
    by_items = [draft.ways[pickup.cell][0] for pickup in draft.pickups]
    posts = iter([*rooms, *by_items, *_shuffled(list(draft.ways), dice)])
    watched: set[Cell] = set()
    for lair in lairs:
        for cell in posts:
            reach = {cell, *draft.ways[cell]}
            is_free = cell not in taken and steps_between(cell, draft.start) >= SAFE_AROUND_START
            if is_free and _has_way_round(draft, watched | reach):
                watched |= reach
                taken.add(cell)
                draft.lairs.append(replace(lair, cell=cell))
                break


def set_traps(
    draft: Draft, dice: Dice, taken: set[Cell], rooms: list[Cell], kinds: Sequence[Trap], count: int
) -> None:
    """In straight corridors, with a safe cell on each side. Weights roll along a room's wall."""
    spots = iter(_shuffled([cell for cell in draft.ways if _is_corridor(draft, cell)], dice))
    halls = iter(rooms)
    for kind in (dice.pick(kinds) for _ in range(count)):
        if kind == "roll":
            if room := next(halls, None):
                corner = room[0] - 1, room[1] + dice.pick((-1, 1))
                draft.weights.append(Weight("roll", corner, "x", ROLL_PERIOD, cells=2))
            continue
        cell = next((each for each in spots if taken.isdisjoint((each, *draft.ways[each]))), None)
        if cell is None:
            return
        taken.add(cell)
        if kind == "swing":
            runs_north = draft.ways[cell][0][0] == cell[0]
            ahead = dice.below(SWING_PERIOD)
            draft.weights.append(
                Weight(kind, cell, "x" if runs_north else "y", SWING_PERIOD, 0, ahead)
            )
        else:
            draft.grounds[cell] = kind


def _has_way_round(draft: Draft, watched: set[Cell]) -> bool:
    return draft.exit in walk(
        draft.start, lambda cell: [way for way in draft.ways[cell] if way not in watched]
    )


def _is_corridor(draft: Draft, cell: Cell) -> bool:
    ways = draft.ways[cell]
    return len(ways) == 2 and (ways[0][0] == ways[1][0] or ways[0][1] == ways[1][1])


def _shuffled(things: list[T], dice: Dice) -> list[T]:
    return sorted(things, key=lambda _: dice.below(1 << 30))
