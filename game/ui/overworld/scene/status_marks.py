"""The states that are marked over a figure. Each has a sprite, `mark_STATE`."""

from game.engine.overworld.damage import guard_of
from game.engine.overworld.state import Creature
from game.engine.overworld.world import World


def hero_marks(world: World) -> tuple[str, ...]:
    hero = world.hero
    return _holding(
        hidden=world.hides(hero.cell),
        free_step=hero.has_free_step,
        poisoned=hero.poison,
        warded=hero.ward,
        keen=hero.keen,
    )


def creature_marks(world: World, creature: Creature) -> tuple[str, ...]:
    if creature.lurking or not world.is_threat(creature):
        return ()
    species = world.species(creature)
    return _holding(
        open=creature.bared or (creature.rest and not (species.armour or species.conjured)),
        guarded=guard_of(world, creature),
        exposed=creature.exposed,
        poisoned=creature.poison,
    )


def _holding(**states: int) -> tuple[str, ...]:
    return tuple(name for name, holds in states.items() if holds)
