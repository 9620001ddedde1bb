"""O1: exact chances for a command, from the rules alone.

Each creature strikes the hero at most once in a turn, by its own roll, and whether it will follows
from its own state and the hero's cell. Counting those that another creature might fell first makes
the chance of death too high, never too low.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import prod

from msgspec.structs import replace

from game.engine.grid import shifted
from game.engine.overworld.ailments import hp_left_at, with_tonic
from game.engine.overworld.arms import Blow
from game.engine.overworld.blows import after_blow, cell_after, drained, harm_to, victims
from game.engine.overworld.commands import (
    Attack,
    Command,
    Consume,
    Drink,
    Move,
    Rest,
    Spin,
    UseSkill,
)
from game.engine.overworld.hero import blow_of, flask_gain
from game.engine.overworld.state import Creature, Hero
from game.engine.overworld.tactics import coming_blow
from game.engine.overworld.world import World
from game.engine.records import Cell, Record

NEVER, CERTAIN = Fraction(0), Fraction(1)
Fates = Sequence[tuple[Fraction, Creature]]  # how a creature may be after the hero's action


class Odds(Record, frozen=True):
    death: Fraction
    hit: Fraction | None = None
    kill: Fraction | None = None


def odds_of(world: World, command: Command) -> Odds:
    """The odds of a command that is on offer."""
    hero = world.hero
    match command:
        case Attack() | UseSkill():
            return _aimed(world, world.creatures[command.target], blow_of(world.rules, command))
        case Spin():
            return _area(world, blow_of(world.rules, command))
        case Move() if hero.has_free_step:
            return Odds(NEVER)
        case Move(direction):
            return Odds(_death(world, hero, shifted(hero.cell, direction)))
        case Drink():
            return Odds(_death(world, replace(hero, hp=hero.hp + flask_gain(world)), hero.cell))
        case Consume(tonic):
            return Odds(_death(world, with_tonic(hero, world.rules.tonics[tonic]), hero.cell))
        case Rest():
            return Odds(NEVER)
    return Odds(_death(world, hero, hero.cell))


def chance_to_fell(world: World, target: Creature, blow: Blow) -> Fraction:
    return NEVER if after_blow(world, target, blow, hit=True).hp else Fraction(blow.accuracy, 100)


def _aimed(world: World, target: Creature, blow: Blow) -> Odds:
    """The roll against the target also decides the hero's cell and health, so it comes first."""
    hero, lands = world.hero, Fraction(blow.accuracy, 100)
    struck = victims(world, target, blow, world.state.turn + 1)
    fates = {other.id: _fates(world, other, blow) for other in struck}
    healed = replace(hero, hp=hero.hp + drained(world, target, blow))
    death = NEVER
    for (chance, after), then in zip(fates[target.id], (healed, hero), strict=True):
        if chance:
            cell = cell_after(world, target, blow, felled=not after.hp)
            death += chance * _death(world, then, cell, {**fates, target.id: [(CERTAIN, after)]})
    return Odds(death, lands, chance_to_fell(world, target, blow))


def _area(world: World, blow: Blow) -> Odds:
    targets = world.hero_targets()
    fates = {target.id: _fates(world, target, blow) for target in targets}
    hit = 1 - (1 - Fraction(blow.accuracy, 100)) ** len(targets)
    kill = 1 - prod((1 - chance_to_fell(world, one, blow) for one in targets), start=CERTAIN)
    return Odds(_death(world, world.hero, world.hero.cell, fates), hit, kill)


def _fates(world: World, target: Creature, blow: Blow) -> Fates:
    """A hit, then a miss."""
    lands = Fraction(blow.accuracy, 100)
    return [
        (lands, after_blow(world, target, blow, hit=True)),
        (1 - lands, after_blow(world, target, blow, hit=False)),
    ]


def _death(
    world: World, hero: Hero, cell: Cell, fates: Mapping[int, Fates] | None = None
) -> Fraction:
    """The chance that the ground and the creatures' blows leave a hero on `cell` no health."""
    fates = fates or {}
    hp = hp_left_at(world, hero, cell) if world.rules.figures.wilds else hero.hp
    near = [*world.creatures_around(cell), *world.winding_up()]
    suspects = {creature.id: [(CERTAIN, creature)] for creature in near}
    harms = [_harms(world, cell, fate) for fate in {**suspects, **fates}.values()]
    if sum(max(harm, default=0) for harm in harms) < hp:
        return NEVER
    hp_left = {hp: CERTAIN}
    for harm in filter(None, harms):
        after: defaultdict[int, Fraction] = defaultdict(Fraction)
        for left, chance in hp_left.items():
            after[left] += chance * (1 - sum(harm.values()))
            for damage, likelihood in harm.items():
                after[max(left - damage, 0)] += chance * likelihood
        hp_left = after
    return hp_left.get(0, NEVER)


def _harms(world: World, cell: Cell, fates: Fates) -> dict[int, Fraction]:
    """The chance of each amount of damage that one creature may deal."""
    harms: defaultdict[int, Fraction] = defaultdict(Fraction)
    for chance, creature in fates:
        if creature.hp and (blow := coming_blow(world, creature, cell)):
            harms[harm_to(world.hero, blow.damage)] += chance * Fraction(blow.accuracy, 100)
    return harms
