"""How creatures find their way: after the hero, away from the hero, after a rival, and home."""

from functools import cache
from itertools import takewhile

from game.engine.grid import SLANTS, around, cheapest_path, squared_distance, steps_between
from game.engine.overworld.attacks import blow_with
from game.engine.overworld.combat import strike
from game.engine.overworld.events import Moved
from game.engine.overworld.state import Creature
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell

STEP, CROWDED = 10, 40  # A path pays for each cell, and more if somebody stands there now.
MOST_CELLS_SEARCHED = 120
WATCHED = 14  # Farther from the hero than this, nobody would see a creature pace about.


def hunt(turn: Turn, creature: Creature) -> bool:
    if creature.following:
        _go_towards(turn, creature, turn.world.hero.cell)
    return creature.following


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
        _go_towards(turn, creature, rival.cell)
    return True


def roam(turn: Turn, creature: Creature) -> bool:
    """Walk back home, and there pace about now and then."""
    world, home = turn.world, creature.home or creature.cell
    if world.is_far_from_home(creature):
        _go_towards(turn, creature, home)
    elif steps_between(creature.cell, world.hero.cell) <= WATCHED and not turn.dice.below(4):
        near = [
            c
            for c in _free_steps(world, creature)
            if steps_between(c, home) <= world.rules.tuning.roam
        ]
        if near:
            turn.step(creature, turn.dice.pick(near))
    return True


def back_away(turn: Turn, creature: Creature, steps: int) -> None:
    world, start = turn.world, creature.cell
    for _ in range(steps):
        choices = [creature.cell, *_free_steps(world, creature)]
        world.move(creature, max(choices, key=lambda cell: squared_distance(cell, world.hero.cell)))
    if creature.cell != start:
        turn.events.append(Moved(creature.id, *creature.cell))


def close_in(turn: Turn, creature: Creature, steps: int) -> None:
    _walk(turn, creature, turn.world.hero.cell, steps)


def _go_towards(turn: Turn, creature: Creature, goal: Cell) -> None:
    strides = {"slow": turn.number % 2, "even": 1, "fast": 2}
    _walk(turn, creature, goal, strides[turn.world.species(creature).pace])


def _walk(turn: Turn, creature: Creature, goal: Cell, strides: int) -> None:
    for cell in approach(turn.world, creature, goal, strides, turn.world.hero.cell):
        turn.step(creature, cell)


def approach(world: World, creature: Creature, goal: Cell, strides: int, hero: Cell) -> list[Cell]:
    """List the steps that it would take towards a goal, if the hero stood on the given cell."""
    species = world.species(creature)
    if not strides:
        return []

    def is_empty(cell: Cell) -> bool:
        return cell != hero and not world.creature_at(cell)

    @cache
    def cost_of(cell: Cell) -> int:
        if not world.is_safe_for(species, cell):
            return 0
        return STEP if is_empty(cell) else STEP + CROWDED

    def exits(cell: Cell) -> list[tuple[Cell, int]]:
        ways = zip(around(cell), map(cost_of, around(cell)), SLANTS, strict=True)
        return [(other, cost + slant) for other, cost, slant in ways if cost]

    path = cheapest_path(
        creature.cell,
        exits,
        lambda cell: STEP * max(steps_between(cell, goal) - 1, 0),
        MOST_CELLS_SEARCHED,
    )
    return list(takewhile(is_empty, (path or [])[:strides]))


def _free_steps(world: World, creature: Creature) -> list[Cell]:
    species = world.species(creature)
    return [c for c in around(creature.cell) if world.is_empty(c) and world.is_safe_for(species, c)]
