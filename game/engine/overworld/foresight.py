"""What anyone who knows the rules can tell about the coming turn by looking."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.grid import around, shifted, steps_between
from game.engine.overworld.ailments import hp_left_at, with_tonic
from game.engine.overworld.arms import Heavy, Weapon
from game.engine.overworld.blows import after_blow, cell_after, harm_to, victims
from game.engine.overworld.commands import (
    Attack,
    Command,
    Consume,
    Move,
    Rest,
    Spin,
    Strike,
    UseSkill,
)
from game.engine.overworld.hero import blow_of
from game.engine.overworld.rules import STRIKE
from game.engine.overworld.shapes import covered
from game.engine.overworld.state import Creature, Hero
from game.engine.overworld.tactics import coming_blow, next_place, pattern_of
from game.engine.overworld.world import World
from game.engine.records import Cell

FIGHT_RANGE = 6  # a follower farther off than this is no fight yet


class Harm(NamedTuple):
    """The damage that the hero may take in the coming turn."""

    least: int = 0
    most: int = 0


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


def opponent(world: World) -> Creature | None:
    """The nearest that the hero is in a fight with: a boss, or one that is near or taking aim."""
    hero = world.hero.cell
    fighting = [
        other
        for other in world.creatures.values()
        if other.following
        and world.is_threat(other)
        and (
            other.windup
            or world.species(other).boss
            or (steps_between(other.cell, hero) <= FIGHT_RANGE and world.in_sight(other.cell, hero))
        )
    ]
    return min(fighting, key=lambda other: steps_between(other.cell, hero), default=None)


def aiming_at(world: World, cell: Cell) -> list[Creature]:
    """J3: those that have announced an attack on a cell."""
    return [other for other in world.winding_up() if other.windup and cell in other.windup.cells]


def wounds_at(world: World, cell: Cell) -> bool:
    """Whether the ground there would burn the hero, or poison one who has no ward."""
    ground = world.hazard_at(cell)
    return ground is not None and bool(ground.burns or (ground.poisons and not world.hero.ward))


def next_attack(world: World, creature: Creature) -> Heavy | Weapon | None:
    """What it has announced, or else would begin with if the hero stayed, or else has in mind."""
    if creature.windup:
        return world.rules.heavies[creature.windup.heavy]
    if not (pattern := pattern_of(world, creature)):
        return None
    place = next_place(world, creature, world.hero.cell)
    name = pattern[creature.place % len(pattern) if place is None else place]
    return world.species(creature).body if name == STRIKE else world.rules.heavies[name]


def cells_struck(world: World, strike: Strike, origin: Cell) -> list[Cell]:
    """What the hero's blow would cover, if struck from `origin`."""
    if isinstance(strike, Spin):
        return [cell for cell in around(origin) if world.is_clear(cell)]
    edge = blow_of(world.rules, strike).edge
    return covered(world, edge, origin, world.creatures[strike.target].cell)


def harm_of(world: World, command: Command) -> Harm:
    """Of a command that is on offer in the wilds, from the best rolls to the worst."""
    hero = world.hero
    match command:
        case Rest():
            return Harm()
        case Move(direction):
            return (
                Harm() if hero.has_free_step else _harm(world, hero, shifted(hero.cell, direction))
            )
        case Consume(tonic):
            return _harm(world, with_tonic(hero, world.rules.tonics[tonic]), hero.cell)
        case Attack() | UseSkill() | Spin():
            return _harm_of_striking(world, command)
    return _harm(world, hero, hero.cell)


def _harm_of_striking(world: World, strike: Strike) -> Harm:
    blow = blow_of(world.rules, strike)
    rolls = (True,) if blow.accuracy == 100 else (True, False)
    if isinstance(strike, Spin):
        struck = world.hero_targets()
    else:
        struck = victims(world, world.creatures[strike.target], blow, world.state.turn + 1)
    fates = {one.id: [after_blow(world, one, blow, hit) for hit in rolls] for one in struck}
    harms = [
        _harm(
            world,
            world.hero,
            cell_after(world, struck[0], blow, felled=not after.hp),
            {**fates, after.id: [after]},
        )
        for after in fates[struck[0].id]
    ]
    return Harm(min(harm.least for harm in harms), max(harm.most for harm in harms))


def _harm(
    world: World, hero: Hero, cell: Cell, fates: Mapping[int, list[Creature]] | None = None
) -> Harm:
    least = most = hero.hp - hp_left_at(world, hero, cell)
    near = {one.id: [one] for one in (*world.creatures_around(cell), *world.winding_up())}
    for afters in {**near, **(fates or {})}.values():
        blows = [coming_blow(world, after, cell) if after.hp else None for after in afters]
        least += min(harm_to(hero, b.damage) if b and b.accuracy == 100 else 0 for b in blows)
        most += max(harm_to(hero, blow.damage) if blow else 0 for blow in blows)
    return Harm(least, most)
