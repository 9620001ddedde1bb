"""Whom a creature goes for: the hero, unless a decoy, a ward or a trick draws it elsewhere."""

from game.engine.overworld.state import Creature
from game.engine.overworld.world import World
from game.engine.records import Cell

# A decoy or a ward must be within this many steps, and in sight. A ward must be as near to the
# hero, so that none is lost in a fight that the player cannot see.
NOTICED_WITHIN = 7


def aim_of(world: World, creature: Creature) -> Cell:
    """Return the cell that a creature walks towards and aims at. No decoy fools a boss."""
    hero, species = world.hero, world.species(creature)
    if not (world.born_with and creature.following):
        return hero.cell
    wanted: list[str | None] = [] if species.boss else ["decoy"]
    if species.raids:
        wanted.append("ward")
    kinds = world.rules.creatures
    lures = [
        (wanted.index(role), steps, one.id, one.cell)
        for one in world.creatures.values()
        if (role := kinds[one.kind].role) in wanted
        if (steps := creature.steps_to(one.cell)) <= NOTICED_WITHIN
        if role == "decoy" or one.steps_to(hero.cell) <= NOTICED_WITHIN
        if world.in_sight(creature.cell, one.cell)
    ]
    if lures:
        return min(lures)[-1]
    if not species.boss and (traitor := _traitor_near(world, creature)):
        return traitor.face(creature.cell)
    is_misled = hero.trail and any(world.rules.statuses[one].misleads for one in hero.statuses)
    return hero.trail[-1] if is_misled and creature.steps_to(hero.trail[-1]) else hero.cell


def _traitor_near(world: World, creature: Creature) -> Creature | None:
    """Find a foe in sight whose status lures others, and which is no farther than the hero."""
    statuses = world.rules.statuses
    for other in world.creatures.values():
        if (
            other.statuses
            and other is not creature
            and any(statuses[name].lures for name in other.statuses)
        ):
            cell = other.face(creature.cell)
            is_near = creature.steps_to(cell) <= creature.steps_to(world.hero.cell)
            if is_near and world.in_sight(creature.cell, cell):
                return other
    return None
