"""The states that are marked over a figure. Each has a sprite, `mark_STATE`."""

from game.engine.overworld.state import Creature
from game.engine.overworld.stats import guard_of
from game.engine.overworld.world import World


def hero_marks(world: World) -> tuple[str, ...]:
    hero = world.hero
    return _holding(
        hidden=world.hides(hero.cell),
        free_step=hero.has_free_step,
        poisoned=hero.statuses.get("poisoned", 0),
        warded=hero.statuses.get("warded", 0),
        keen=hero.statuses.get("keen", 0),
    )


def creature_marks(world: World, creature: Creature) -> tuple[str, ...]:
    if creature.lurking or not world.is_threat(creature):
        return ()
    species = world.species(creature)
    return _holding(
        open=creature.statuses.get("bared", 0)
        or (creature.dazed_for and not (species.armour or species.conjured)),
        guarded=guard_of(world, creature)[0],
        exposed=creature.statuses.get("exposed", 0),
        poisoned=creature.statuses.get("poisoned", 0),
    )


def _holding(**states: int) -> tuple[str, ...]:
    return tuple(name for name, holds in states.items() if holds)
