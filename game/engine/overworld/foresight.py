"""What anyone who knows the rules can tell about the coming turn by looking."""

from game.engine.grid import steps_between
from game.engine.overworld.arms import Weapon
from game.engine.overworld.state import Creature
from game.engine.overworld.world import World


def turns_to_rise(world: World, pile: Creature) -> int | None:
    """How many more actions the hero has in which to break a pile (C5). None if it is no pile."""
    remains = world.species(pile).remains
    if remains is None or pile.fell_on is None:
        return None
    return pile.fell_on + remains.turns - world.state.turn


def could_reach_hero(world: World, creature: Creature) -> bool:
    """Whether it is next to the hero, or one step could bring it there."""
    hero = world.hero.cell
    if steps_between(creature.cell, hero) > 2 or not world.is_threat(creature):
        return False
    return any(
        steps_between(cell, hero) == 1 for cell in (creature.cell, *world.steps_for(creature))
    )


def average_damage(weapon: Weapon) -> int:
    return round(weapon.damage * weapon.accuracy / 100)
