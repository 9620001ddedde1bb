"""Works out damage, accuracy and armour from modifiers, with the reasons for each.

Nothing here changes the world, so the rules, the odds, bots and tooltips all ask the same code.
"""

from collections.abc import Iterable

from game.engine.effects.stats import Modifier, Stat, StatName
from game.engine.overworld.attacks import Blow
from game.engine.overworld.conditions import applies
from game.engine.overworld.state import Actor, Creature, Hero
from game.engine.overworld.world import World


def stat(
    world: World, actor: Actor, name: StatName, base: Stat, other: Actor | None = None
) -> Stat:
    """Apply all of an actor's modifiers of one stat to a base. `other` is its opponent, if any."""
    for source in world.powers_of(actor):
        if source.modifiers:
            base = _modified(world, base, name, source.id, source.modifiers, actor, other)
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
    else:
        damage = damage.changed("crossfire", percent=world.rules.tuning.crossfire_percent)
    is_turned = not blow.damage or any(not part.percent for part in damage.parts)
    return damage if damage.value or is_turned else damage._replace(value=1)


def reach_of(world: World, blow: Blow) -> tuple[int, int]:
    """Return the least and the most steps from which the hero can strike with a blow."""
    least, most = blow.effects.reach
    return least, max(stat(world, world.hero, "reach", Stat(most)).value, least)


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
    if not (pierced or world.has_plain_rules):
        bearers = (one for one in world.creatures.values() if world.species(one).banner)
        near = (one for one in bearers if one.steps_to(target.cell) <= world.rules.tuning.aid_range)
        guards += [(world.species(one).banner, "banner") for one in near if one is not target]
        if target.following and not target.is_open:
            guards.append((world.species(target).shield, "shield"))
    return max(guards)


def healing_of(world: World, actor: Actor, amount: int) -> int:
    """The health that an actor really gains when it is healed by an amount."""
    return min(stat(world, actor, "healing", Stat(amount)).value, world.max_hp(actor) - actor.hp)


def _modified(
    world: World,
    number: Stat,
    name: StatName,
    source: str,
    modifiers: Iterable[Modifier],
    owner: Actor,
    other: Actor | None,
) -> Stat:
    for modifier in modifiers:
        if modifier.stat != name or (other is None and _asks_about_other(modifier)):
            continue
        if applies(world, modifier, owner, other or owner):
            number = number.changed(source, modifier.add, modifier.percent)
    return number


def _asks_about_other(modifier: Modifier) -> bool:
    return any(condition.who == "other" for condition in (*modifier.when, *modifier.unless))
