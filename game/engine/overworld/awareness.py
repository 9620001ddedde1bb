"""How a creature with sight notices the hero, calls its pack, and gives up (rule J5)."""

from game.engine.grid import steps_between
from game.engine.overworld import events
from game.engine.overworld.state import Creature
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World


def keep_watch(turn: Turn, creature: Creature) -> None:
    world, species = turn.world, turn.world.species(creature)
    creature.alerted = max(creature.alerted - 1, 0)
    if not creature.following:
        if _notices(world, creature):
            _raise_alarm(turn, creature)
    elif species.sight and not (species.boss or species.conjured):
        creature.unseen = 0 if _is_interested(world, creature) else creature.unseen + 1
        if creature.unseen >= world.rules.tuning.patience and not creature.windup:
            creature.following, creature.unseen, creature.hp = False, 0, species.hp
            turn.events.append(events.GaveUp(creature.id))


def _notices(world: World, creature: Creature) -> bool:
    hero = world.hero.cell
    return (
        steps_between(creature.cell, hero) <= world.species(creature).sight
        and not (creature.lurking or world.hides(hero) or world.is_far_from_home(creature))
        and world.in_sight(creature.cell, hero)
    )


def _is_interested(world: World, follower: Creature) -> bool:
    hero, leash = world.hero.cell, world.rules.tuning.leash
    return (
        steps_between(follower.cell, follower.home or follower.cell) <= leash
        and steps_between(follower.cell, hero) <= leash
        and world.sees(follower, hero)
    )


def _raise_alarm(turn: Turn, creature: Creature) -> None:
    world, call_range = turn.world, turn.world.species(creature).call_range
    pack = [
        other
        for other in world.creatures.values()
        if 0 < steps_between(other.cell, creature.cell) <= call_range
        and world.is_threat(other)
        and not (other.following or other.lurking)
        and not (world.are_rivals(creature, other) or world.species(other).boss)
    ]
    for member in (creature, *pack):
        member.following = True
        turn.events.append(events.Noticed(member.id))
