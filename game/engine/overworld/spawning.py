"""J5: a patch of breeding ground keeps only so many creatures alive."""

from collections import Counter

from game.engine.dice import Dice
from game.engine.grid import steps_between
from game.engine.overworld.events import Spawned
from game.engine.overworld.state import Creature
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World


def fill(world: World, dice: Dice) -> None:
    for number, (spawn, _) in enumerate(world.patches):
        for _ in range(spawn.most or 0):
            _breed(world, dice, number)


def replenish(turn: Turn) -> None:
    world = turn.world
    alive = Counter(creature.patch for creature in world.creatures.values())
    for number, (spawn, _) in enumerate(world.patches):
        wanted = alive[number] < (spawn.most or 0) and turn.dice.chance(spawn.chance)
        if wanted and (born := _breed(world, turn.dice, number)):
            turn.events.append(Spawned(born.id, born.kind, *born.cell))


def _breed(world: World, dice: Dice, number: int) -> Creature | None:
    spawn, cells = world.patches[number]
    free = [
        cell
        for cell in cells
        if world.is_empty(cell) and steps_between(cell, world.hero.cell) >= world.wilds.spawn_gap
    ]
    if not free:
        return None
    born = world.settle(spawn.kind, dice.pick(free))
    born.patch = number
    return born
