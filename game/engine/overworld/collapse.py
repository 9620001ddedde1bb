"""The collapse: a map that crumbles band by band, on a schedule in turns (rule N3).

A band is announced some turns ahead. When it falls, all that stands on it is gone for good.
"""

from collections.abc import Iterable

from game.engine.grid import around
from game.engine.overworld import events
from game.engine.overworld.health import kill, wound
from game.engine.overworld.state import HERO_ID
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell

COLLAPSE = "collapse"  # This names it as the cause of a death.


def turns_left(world: World, cell: Cell) -> int | None:
    """Count the turns until a cell falls. That is 0 once it has, and None if it never will."""
    collapse = world.map.collapse
    band = collapse.band_at(cell) if collapse else None
    if collapse is None or band is None:
        return None
    return 0 if band < world.state.fallen_bands else collapse.falls_on[band] - world.state.clock


def stands_for(world: World, cell: Cell, turns: int) -> bool:
    """Whether a cell will still be there after so many turns."""
    left = turns_left(world, cell)
    return left is None or left > turns


def can_spare(world: World, turns: int) -> bool:
    """Whether the hero can stay that long, and still have a full warning to get away in."""
    collapse = world.map.collapse
    return collapse is None or stands_for(world, world.hero.cell, turns + collapse.warning - 1)


def rest_turns(world: World) -> int:
    """Count the turns that a rest would take. A hero with nothing to regain loses none."""
    hero, collapse = world.hero, world.map.collapse
    is_whole = (hero.hp, hero.focus) == (hero.max_hp, hero.max_focus)
    is_fresh = is_whole and hero.flasks >= world.rules.tuning.flask_uses
    return collapse.rest_turns if collapse and not is_fresh else 0


def is_announced(world: World, cell: Cell) -> bool:
    collapse, left = world.map.collapse, turns_left(world, cell)
    return collapse is not None and left is not None and 0 < left <= collapse.warning


def is_in_time(world: World, steps: Iterable[Cell]) -> bool:
    """Whether each cell of a walk that begins now still stands after the turn that enters it."""
    if world.map.collapse is None:
        return True
    return all(stands_for(world, cell, turn) for turn, cell in enumerate(steps, 1))


def steps_to_safety(world: World, start: Cell) -> int | None:
    """Count the steps from a cell to ground that is not announced, whoever is in the way."""
    seen, ring, steps = {start}, {start}, 0
    while ring and all(is_announced(world, cell) for cell in ring):
        ring = {other for cell in ring for other in around(cell) if world.hero_may_enter(other)}
        ring, steps = ring - seen, steps + 1
        seen |= ring
    return steps if ring else None


def announced_bands(world: World) -> list[int]:
    collapse, state = world.map.collapse, world.state
    if collapse is None:
        return []
    standing = range(state.fallen_bands, len(collapse.falls_on))
    return [band for band in standing if collapse.falls_on[band] - state.clock <= collapse.warning]


def pass_turns(turn: Turn, turns: int) -> None:
    """Move the clock on, unless the hero is where it stops."""
    world, collapse = turn.world, turn.world.map.collapse
    if collapse is None or collapse.stops_clock(world.hero.cell):
        return
    known = announced_bands(world)
    world.state.clock += turns
    for band in announced_bands(world):
        left = collapse.falls_on[band] - world.state.clock
        if left <= 0:
            _let_fall(turn, band)
        elif band not in known:
            turn.events.append(events.BandAnnounced(band, left))


def _let_fall(turn: Turn, band: int) -> None:
    world = turn.world

    def has_fallen(cell: Cell) -> bool:
        return turns_left(world, cell) == 0

    world.set_fallen_bands(band + 1)
    turn.events.append(events.BandFell(band))
    for creature in [one for one in world.creatures.values() if any(map(has_fallen, one.cells))]:
        if creature.following:  # Only what the hero was fighting pays.
            kill(turn, creature, HERO_ID, pays=True, leaves_body=False)
        else:
            world.remove(creature)
            turn.events.append(events.Vanished(creature.id))
    if has_fallen(world.hero.cell) and world.hero.hp:
        turn.events.append(events.Suffered(HERO_ID, COLLAPSE, world.hero.hp))
        wound(turn, world.hero, world.hero.hp, COLLAPSE)
