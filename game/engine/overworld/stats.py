"""Works out damage, accuracy and armour from modifiers, with the reasons for each.

Nothing here changes the world, so the rules, the odds, bots and tooltips all ask the same code.
"""

from collections.abc import Iterable

from game.engine.effects import conditions
from game.engine.effects.conditions import Condition, Conditional
from game.engine.effects.stats import Modifier, Stat, StatName
from game.engine.overworld.attacks import Blow
from game.engine.overworld.state import Actor, Creature, Hero
from game.engine.overworld.world import World


def stat(
    world: World, actor: Actor, name: StatName, base: Stat, other: Actor | None = None
) -> Stat:
    """Apply all of an actor's modifiers of one stat to a base. `other` is its opponent, if any."""
    for source in world.powers_of(actor):
        base = _modified(world, base, name, source.id, source.modifiers, actor, other or actor)
    return base


def damage_of(world: World, attacker: Actor, target: Actor, blow: Blow) -> Stat:
    """The damage of a hit. Each step rounds down, so their order is part of the rules."""
    damage = Stat(blow.damage)
    damage = _modified(world, damage, "damage", blow.name, blow.effects.modifiers, attacker, target)
    damage = stat(world, target, "damage_taken", damage, attacker)
    damage = stat(world, attacker, "damage", damage, target)
    if isinstance(target, Hero):
        damage = damage.changed("defence", percent=target.damage_taken)
    elif isinstance(attacker, Hero):
        share, source = guard_of(world, target, blow.effects.pierces)
        damage = damage.changed(source, percent=100 - share)
    return damage if damage.value or not blow.damage else damage._replace(value=1)


def accuracy_of(world: World, attacker: Actor, target: Actor, blow: Blow) -> int:
    """The chance of a hit, as a percentage."""
    is_by_hero = isinstance(attacker, Hero)
    if is_by_hero and isinstance(target, Creature) and world.species(target).never_missed:
        return 100
    modifiers = blow.effects.modifiers
    base = _modified(world, Stat(blow.accuracy), "accuracy", blow.name, modifiers, attacker, target)
    return min(stat(world, attacker, "accuracy", base, target).value, 100)


def armour_of(world: World, creature: Creature) -> int:
    return min(stat(world, creature, "armour", Stat(world.species(creature).armour)).value, 100)


def guard_of(world: World, target: Creature, pierced: bool = False) -> tuple[int, str]:
    """The percentage of the hero's blow that is turned aside, and by what. Only the best counts."""
    guards = [(armour_of(world, target), "armour")]
    if not pierced:
        guards += [(world.species(ally).banner, "banner") for ally in world.allies_near(target)]
        if target.following and not target.is_open:
            guards.append((world.species(target).shield, "shield"))
    return max(guards)


def healing_of(world: World, actor: Actor, amount: int) -> int:
    """The health that an actor really gains when it is healed by an amount."""
    return min(stat(world, actor, "healing", Stat(amount)).value, world.max_hp(actor) - actor.hp)


def applies(world: World, rule: Conditional, owner: Actor, other: Actor) -> bool:
    """Whether the conditions of a modifier or a trigger are met."""

    def holds(condition: Condition) -> bool:
        return _holds(world, condition, owner if condition.who == "self" else other)

    return all(map(holds, rule.when)) and not any(map(holds, rule.unless))


def _modified(
    world: World,
    number: Stat,
    name: StatName,
    source: str,
    modifiers: Iterable[Modifier],
    owner: Actor,
    other: Actor,
) -> Stat:
    for modifier in modifiers:
        if modifier.stat == name and applies(world, modifier, owner, other):
            number = number.changed(source, modifier.add, modifier.percent)
    return number


def _holds(world: World, condition: Condition, actor: Actor) -> bool:
    match condition:
        case conditions.IsHero():
            return isinstance(actor, Hero)
        case conditions.Unaware():
            return isinstance(actor, Creature) and not actor.following
        case conditions.Open():
            return isinstance(actor, Creature) and actor.is_open
        case conditions.HpBelow(percent):
            return actor.hp * 100 < world.max_hp(actor) * percent
        case conditions.OfFamily(families):
            return isinstance(actor, Creature) and world.species(actor).family in families
        case conditions.HasStatus(status):
            return status in actor.statuses
