"""A stair that falls before the hero can reach it: finding Revert, keeping it and using it."""

from functools import lru_cache
from typing import Literal

from game.bots.tower_senses import lacks_revert, sought_revert
from game.engine.records import Cell
from game.engine.tower.ceiling import timetable
from game.engine.tower.geometry import CELL, SECOND, cell_of
from game.engine.tower.layout import Layout, walk
from game.engine.tower.stage import Stage

NEAR_STEPS = 3


def revert_advice(stage: Stage) -> Literal["keep", "press", "run"] | None:
    """None unless Revert is in hand or at work, and the stair needs it."""
    hero, ceiling = stage.hero, stage.ceiling
    raised = "revert" in hero.effects
    if not (raised or hero.items.get("revert")):
        return None
    way = _way_to_the_stair(stage)
    ticks = _ticks_along(stage, way)
    if not way or not _is_buried(stage, ticks):
        return None
    if raised:
        return "run"
    barred = any(ceiling.age(cell) is not None for cell in way[: NEAR_STEPS + 1])
    return "press" if barred and ticks < stage.figures.lasts["revert"] else "keep"


def search_advice(stage: Stage) -> Literal["find", "cut_off", "spent"] | None:
    """None unless the hero lacks a Revert that the floor needs."""
    if not lacks_revert(stage):
        return None
    reached = _within_reach(stage.layout, cell_of(stage.hero.at), stage.ceiling.fallen_rings)
    if revert := sought_revert(stage):
        return "find" if reached.keys() & {revert, stage.floor.exit} else "cut_off"
    return None if stage.floor.exit in reached else "spent"


def revert_seconds(stage: Stage) -> int:
    return stage.figures.lasts["revert"] // SECOND


def _is_buried(stage: Stage, in_ticks: int) -> bool:
    attempt, floor = stage.attempt, stage.floor
    if stage.boss or attempt.at_hall or attempt.at_peace:
        return stage.ceiling.has_fallen(floor.exit)
    falls = timetable(floor.pace, stage.layout.steps[floor.exit])[-1] + stage.ceiling.warning
    return "revert" in floor.needs or attempt.collapse + in_ticks >= falls


def _ticks_along(stage: Stage, way: list[Cell]) -> int:
    grounds, slowed = stage.layout.grounds, stage.figures.traps.rubble_percent
    length = sum(CELL * 100 // slowed if grounds[cell] == "rubble" else CELL for cell in way[1:])
    return length // stage.hero.traits.speed


def _way_to_the_stair(stage: Stage) -> list[Cell]:
    """By the fewest steps, from the hero's cell. Empty if there is none."""
    steps, here = _steps_to_the_stair(stage.layout), cell_of(stage.hero.at)
    way = [here] if here in steps else []
    while way and steps[way[-1]]:
        way.append(min(stage.layout.ways[way[-1]], key=steps.__getitem__))
    return way


@lru_cache(maxsize=1)
def _within_reach(layout: Layout, here: Cell, fallen_rings: int) -> dict[Cell, int]:
    def open_ways(cell: Cell) -> list[Cell]:
        return [way for way in layout.ways[cell] if layout.steps[way] >= fallen_rings]

    return walk(here, open_ways)


@lru_cache(maxsize=1)
def _steps_to_the_stair(layout: Layout) -> dict[Cell, int]:
    return walk(layout.floor.exit, layout.ways.__getitem__)
