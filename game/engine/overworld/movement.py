"""How creatures find their way: after the hero, away from the hero, after a rival, and home."""

from functools import partial
from itertools import takewhile

from game.engine.effects.stats import Stat
from game.engine.grid import (
    around,
    cheapest_path,
    footprint,
    squared_distance,
    steps_between,
)
from game.engine.overworld.attacks import blow_with
from game.engine.overworld.combat import strike
from game.engine.overworld.events import Moved
from game.engine.overworld.state import Creature
from game.engine.overworld.stats import stat
from game.engine.overworld.turn import Occasion, Turn
from game.engine.overworld.world import World
from game.engine.records import Cell

STEP, CROWDED = 10, 40  # A path pays for each cell, and more if somebody stands there now.
MOST_CELLS_SEARCHED = 120
WATCHED = 14  # Farther from the hero than this, nobody would see a creature pace about.


def flee(turn: Turn, creature: Creature) -> bool:
    """A thief runs with what it took, and stumbles every third turn."""
    if creature.loot and turn.number % 3:
        back_away(turn, creature, 1)
    return bool(creature.loot)


def feud(turn: Turn, creature: Creature) -> bool:
    """Go for the creature of another family that last struck it."""
    if creature.grudge is None:
        return False
    world = turn.world
    rival, weapon = world.creatures.get(creature.grudge), world.species(creature).body
    if not (rival and weapon and world.is_threat(rival)):
        creature.grudge = None
        return False
    if steps_between(creature.cell, rival.cell) == 1:
        strike(turn, creature, rival, blow_with(weapon))
    else:
        go_towards(turn, creature, rival.cell)
    return True


def roam(turn: Turn, creature: Creature) -> bool:
    """Walk back home, and there pace about now and then."""
    world = turn.world
    if creature.home and world.is_far_from_home(creature):
        go_towards(turn, creature, creature.home)
    elif not world.has_misses:  # Dice must wait until all that a preview shows is done (rule A2).
        turn.idlers.append(creature)
    else:
        pace_about(turn, creature)
    return True


def pace_about(turn: Turn, creature: Creature) -> None:
    world, home, roam = turn.world, creature.home or creature.cell, turn.world.rules.tuning.roam
    if steps_between(creature.cell, world.hero.cell) <= WATCHED and not turn.dice.below(4):
        near = [cell for cell in _free_steps(world, creature) if steps_between(cell, home) <= roam]
        if near:
            turn.step(creature, turn.dice.pick(near))


def back_away(turn: Turn, creature: Creature, steps: int) -> None:
    world, start = turn.world, creature.cell
    for _ in range(_strides(world, creature, steps)):
        choices = [creature.cell, *_free_steps(world, creature)]
        world.move(creature, max(choices, key=lambda cell: squared_distance(cell, world.hero.cell)))
    if creature.cell != start:
        turn.events.append(Moved(creature.id, *creature.cell))
        turn.spring_trap(creature)


def close_in(turn: Turn, creature: Creature, steps: int) -> None:
    _walk(turn, creature, turn.world.hero.cell, steps)


def go_towards(turn: Turn, creature: Creature, goal: Cell) -> None:
    strides = {"slow": turn.number % 2, "even": 1, "fast": 2}
    _walk(turn, creature, goal, strides[turn.world.species(creature).pace])


def _strides(world: World, creature: Creature, steps: int) -> int:
    return stat(world, creature, "pace", Stat(steps)).value if steps > 0 else 0


def _walk(turn: Turn, creature: Creature, goal: Cell, strides: int) -> None:
    world, hero = turn.world, turn.world.hero
    path = approach(world, creature, goal, _strides(world, creature, strides), hero.cell)
    for cell in path:
        turn.step(creature, cell)
        if turn.spring_trap(creature):
            break
    if path and creature.steps_to(hero.cell) == 1:
        turn.note(Occasion("approach", hero, creature))


def approach(world: World, creature: Creature, goal: Cell, strides: int, hero: Cell) -> list[Cell]:
    """List the steps that it would take towards a goal, if the hero stood on the given cell."""
    if not strides or creature.steps_to(goal) <= 1:
        return []
    taken = world.occupied()
    taken.remove(world.hero.cell)
    taken.add(hero)
    key = "approach", creature.kind, creature.cell, goal, strides, frozenset(taken)
    return world.recall(key, partial(_find_steps, world, creature, goal, strides, taken))


def _find_steps(
    world: World, creature: Creature, goal: Cell, strides: int, taken: set[Cell]
) -> list[Cell]:
    species, size, (goal_x, goal_y) = world.species(creature), creature.size, goal
    if size > 1:
        taken -= set(creature.cells)
        taken = {(x - dx, y - dy) for x, y in taken for dx, dy in footprint((0, 0), size)}
    ways = world.safe_steps(species)

    def exits(cell: Cell) -> list[tuple[Cell, int]]:
        return [(to, slant + (STEP + CROWDED if to in taken else STEP)) for to, slant in ways[cell]]

    def estimate(cell: Cell) -> int:
        x, y = cell
        across = x - goal_x if x > goal_x else goal_x - x - size + 1
        down = y - goal_y if y > goal_y else goal_y - y - size + 1
        steps = across if across > down else down  # This is asked too often to call `max`.
        return STEP * (steps - 1) if steps > 1 else 0

    path = cheapest_path(creature.cell, exits, estimate, MOST_CELLS_SEARCHED) or []
    return list(takewhile(lambda cell: cell not in taken, path[:strides]))


def _free_steps(world: World, creature: Creature) -> list[Cell]:
    species, cells = world.species(creature), around(creature.cell)
    return [
        one for one in cells if world.has_room(creature, one) and world.is_safe_for(species, one)
    ]
