"""How a creature with sight notices the hero, calls its pack, and gives up (rule J5)."""

from game.engine.effects.statuses import DAZED
from game.engine.grid import flood, square, steps_between
from game.engine.overworld import events, statuses
from game.engine.overworld.state import Creature
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell


def keep_watch(turn: Turn, creature: Creature) -> None:
    world, species = turn.world, turn.world.species(creature)
    creature.alerted = max(creature.alerted - 1, 0)
    if not creature.following:
        if _notices(world, creature, world.hero.cell) and not _is_shut_in(world, creature):
            _raise_alarm(turn, creature)
    elif species.sight and not (species.boss or species.conjured):
        creature.unseen = 0 if _is_interested(world, creature) else creature.unseen + 1
        if creature.unseen >= world.rules.tuning.patience and not creature.windup:
            creature.following, creature.unseen, creature.hp = False, 0, world.max_hp(creature)
            turn.events.append(events.GaveUp(creature.id))


def provoke(turn: Turn, creature: Creature) -> None:
    """A creature that the hero has attacked follows, whether or not the blow hit (rule C1)."""
    world, species = turn.world, turn.world.species(creature)
    if "follow" in species.behaviours:
        creature.following = True
    if not species.sight or _is_shut_in(world, creature):
        return
    if creature.lurking and creature.hp:  # It was found out, and loses a turn.
        statuses.give(turn, creature, DAZED, 1)
    if world.rules.tuning.alarm_range and not creature.following:
        _raise_alarm(turn, creature)
    creature.following, creature.unseen, creature.lurking = True, 0, False
    creature.alerted = world.rules.tuning.patience


def sight_of(world: World, creature: Creature) -> list[Cell]:
    """List the cells on which a creature would notice the hero."""
    if _is_shut_in(world, creature):
        return []
    cells = square(creature.cell, world.species(creature).sight + creature.size - 1)
    return [
        cell for cell in cells if world.hero_may_enter(cell) and _notices(world, creature, cell)
    ]


def _notices(world: World, creature: Creature, hero: Cell) -> bool:
    return (
        creature.steps_to(hero) <= world.species(creature).sight
        and not (creature.lurking or world.hides(hero) or world.is_far_from_home(creature))
        and world.in_sight(creature.face(hero), hero)
    )


def _is_shut_in(world: World, creature: Creature) -> bool:
    """A boss never gives up, so it must not wake for a hero who is outside its arena."""
    if creature.following or not world.species(creature).boss:
        return False
    return world.hero.cell not in flood(creature.cell, world.is_passable)


def _is_interested(world: World, follower: Creature) -> bool:
    hero, leash = world.hero.cell, world.rules.tuning.leash
    return (
        steps_between(follower.cell, follower.home or follower.cell) <= leash
        and steps_between(follower.cell, hero) <= leash
        and world.sees(follower, hero)
    )


def _raise_alarm(turn: Turn, creature: Creature) -> None:
    world = turn.world

    def hears(other: Creature) -> bool:
        is_kin, reach = not world.are_rivals(creature, other), world.rules.tuning.alarm_range
        reach = max(reach, world.species(creature).call_range) if is_kin else reach
        return 0 < steps_between(other.cell, creature.cell) <= reach

    pack = [
        other
        for other in world.creatures.values()
        if world.is_threat(other) and hears(other)
        if not (other.following or other.lurking or world.species(other).boss)
    ]
    for member in (creature, *pack):
        member.following = True
        turn.events.append(events.Noticed(member.id))
