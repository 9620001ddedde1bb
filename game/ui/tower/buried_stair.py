"""A stair that falls before the hero can reach it: finding Revert, keeping it and using it."""

from functools import lru_cache
from typing import Literal

from game.engine.records import Cell
from game.engine.tower.ceiling import crack_times
from game.engine.tower.floor import Layout, steps_from
from game.engine.tower.geometry import CELL, SECOND, cell_of
from game.engine.tower.world import TowerWorld

NEAR_STEPS = 3


def revert_advice(world: TowerWorld) -> Literal["keep", "press", "run"] | None:
    """None unless Revert is in hand or at work, and the stair needs it."""
    hero, ceiling = world.hero, world.ceiling
    raised = "revert" in hero.effects
    if not (raised or hero.items.get("revert")):
        return None
    way = _way_to_the_stair(world)
    ticks = _ticks_along(world, way)
    if not way or not _is_buried(world, ticks):
        return None
    if raised:
        return "run"
    barred = any(ceiling.age(cell) is not None for cell in way[: NEAR_STEPS + 1])
    return "press" if barred and ticks < world.tuning.item_durations["revert"] else "keep"


def search_advice(world: TowerWorld) -> Literal["find", "cut_off", "spent"] | None:
    """None unless the hero lacks a Revert that the floor needs."""
    if not world.lacks_revert():
        return None
    reached = _within_reach(world.layout, cell_of(world.hero.at), world.ceiling.fallen_rings)
    if revert := world.marked_revert():
        return "find" if reached.keys() & {revert, world.floor.exit} else "cut_off"
    return None if world.floor.exit in reached else "spent"


def revert_seconds(world: TowerWorld) -> int:
    return world.tuning.item_durations["revert"] // SECOND


def _is_buried(world: TowerWorld, in_ticks: int) -> bool:
    attempt, floor = world.attempt, world.floor
    if world.boss or attempt.at_hall or attempt.collapse_ended:
        return world.ceiling.has_fallen(floor.exit)
    falls = crack_times(floor.pace, world.layout.steps[floor.exit])[-1] + world.ceiling.warning
    return "revert" in floor.needs or attempt.collapse + in_ticks >= falls


def _ticks_along(world: TowerWorld, way: list[Cell]) -> int:
    grounds, slowed = world.layout.grounds, world.tuning.traps.rubble_percent
    length = sum(CELL * 100 // slowed if grounds[cell] == "rubble" else CELL for cell in way[1:])
    return length // world.hero.traits.speed


def _way_to_the_stair(world: TowerWorld) -> list[Cell]:
    """By the fewest steps, from the hero's cell. Empty if there is none."""
    steps, here = _steps_to_the_stair(world.layout), cell_of(world.hero.at)
    way = [here] if here in steps else []
    while way and steps[way[-1]]:
        way.append(min(world.layout.neighbours[way[-1]], key=steps.__getitem__))
    return way


@lru_cache(maxsize=1)
def _within_reach(layout: Layout, here: Cell, fallen_rings: int) -> dict[Cell, int]:
    def open_ways(cell: Cell) -> list[Cell]:
        return [way for way in layout.neighbours[cell] if layout.steps[way] >= fallen_rings]

    return steps_from(here, open_ways)


@lru_cache(maxsize=1)
def _steps_to_the_stair(layout: Layout) -> dict[Cell, int]:
    return steps_from(layout.floor.exit, layout.neighbours.__getitem__)
