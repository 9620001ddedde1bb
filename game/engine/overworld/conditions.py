"""Answers the conditions of modifiers, triggers and aims."""

from collections.abc import Callable
from typing import Any

from game.engine.effects import conditions as of
from game.engine.effects.conditions import Conditional
from game.engine.grid import around, moved, ray, sign_toward, steps_between
from game.engine.overworld.state import Actor, Creature, Hero
from game.engine.overworld.world import World


def applies(world: World, rule: Conditional, owner: Actor, other: Actor) -> bool:
    """Whether all of a rule's `when` hold, and none of its `unless`."""
    for conditions, wanted in ((rule.when, True), (rule.unless, False)):
        for condition in conditions:
            actor, second = (owner, other) if condition.who == "self" else (other, owner)
            if ANSWERS[type(condition)](world, condition, actor, second) != wanted:
                return False
    return True


def steps_apart(one: Actor, other: Actor) -> int:
    near = one.face(other.cell)
    return steps_between(near, other.face(near))


def _on_stripes(world: World, condition: of.OnStripes, actor: Actor, _second: Actor) -> bool:
    others = (windup for maker, windup in world.warnings() if maker is not actor)
    areas = [windup.cells for windup in others if windup.left == 1 or not condition.due]
    areas.append(tuple(world.falling))
    if isinstance(actor, Creature):
        areas += [blow.cells for blow in world.hero.windups]
    over = [area for area in areas if any(cell in area for cell in actor.cells)]
    return len(over) >= condition.at_least


def _on_ground(world: World, condition: of.OnGround, actor: Actor, _second: Actor) -> bool:
    surfaces = filter(None, map(world.surface_at, actor.cells))
    return any(surface.id in condition.grounds for surface in surfaces)


def _beside(world: World, condition: of.Beside, actor: Actor, _second: Actor) -> bool:
    if condition.what == "object":
        return any(world.species(one).role for one in world.creatures_around(actor.cell))
    return any(
        map(world.is_wall if condition.what == "wall" else world.is_drop, around(actor.cell))
    )


def _backed(world: World, _condition: of.Backed, actor: Actor, second: Actor) -> bool:
    front = second.face(actor.cell)
    if actor is second or front == actor.cell:  # The hero may stand where the other has just died.
        return False
    dx, dy = sign_toward(front, actor.cell)
    behind = actor.cell[0] + dx, actor.cell[1] + dy
    thing = world.creature_at(behind)
    is_object = thing is not None and world.species(thing).role == "object"
    return is_object or not world.is_clear(behind)


def _neighbours(world: World, condition: of.Neighbours, actor: Actor, _second: Actor) -> bool:
    near = world.creatures_on(cell for own in actor.cells for cell in around(own))
    return (
        len([one for one in near if one is not actor and world.is_threat(one)])
        >= condition.at_least
    )


def _stepped(world: World, condition: of.Stepped, actor: Actor, second: Actor) -> bool:
    here, trail = world.hero.cell, world.hero.trail
    foe = second if isinstance(actor, Hero) else actor
    if not trail:
        return False
    left = trail[-1]
    if condition.way == "onward":
        return len(trail) > 1 and moved(left, trail[-2], left) == here
    if isinstance(foe, Hero):
        return False
    if condition.way == "past":
        return foe.steps_to(left) == foe.steps_to(here) == 1
    if condition.way == "towards":
        return moved(here, left, here) in foe.cells
    return any(cell in foe.cells for cell in ray(here, left, 3)[1:])


# Each is given the world, the condition, the actor that it is about, and the second actor.
ANSWERS: dict[type, Callable[[World, Any, Actor, Actor], bool]] = {
    of.IsHero: lambda _world, _it, actor, _: isinstance(actor, Hero),
    of.Unaware: lambda _world, _it, actor, _: isinstance(actor, Creature) and not actor.following,
    of.Open: lambda _world, _it, actor, _: isinstance(actor, Creature) and actor.is_open,
    of.WindingUp: lambda world, _it, actor, _: (
        isinstance(actor, Creature) and actor.windup is not None and world.holds(actor)
    ),
    of.Unmovable: lambda world, _it, actor, _: (
        isinstance(actor, Creature) and world.is_unmovable(actor)
    ),
    of.Hostile: lambda world, _it, actor, _: isinstance(actor, Creature) and world.is_threat(actor),
    of.HpBelow: lambda world, it, actor, _: actor.hp * 100 < world.max_hp(actor) * it.percent,
    of.OfFamily: lambda world, it, actor, _: (
        isinstance(actor, Creature) and world.species(actor).family in it.families
    ),
    of.HasStatus: lambda _world, it, actor, _: it.status in actor.statuses,
    of.Has: lambda _world, it, actor, _: (
        isinstance(actor, Hero) and actor.focus >= it.focus and actor.runes >= it.runes
    ),
    of.Apart: lambda _world, it, actor, second: (
        it.steps[0] <= steps_apart(actor, second) <= it.steps[1]
    ),
    of.OnStripes: _on_stripes,
    of.OnGround: _on_ground,
    of.Beside: _beside,
    of.Backed: _backed,
    of.Neighbours: _neighbours,
    of.Stepped: _stepped,
}
