"""O1: exact chances for a command, from the rules alone.

A creature either moves or strikes, so the only ones that can harm the hero in a turn are those
next to where the hero's action ends. Each strikes once, by its own roll. Counting those that
another creature might fell first makes the chance of death too high, never too low.
"""

from collections import defaultdict
from fractions import Fraction
from math import prod

from game.engine.grid import shifted
from game.engine.overworld.combat import cell_after
from game.engine.overworld.commands import Attack, Command, Drink, Move, Rest, Spin, UseSkill
from game.engine.overworld.hero import blow_of, flask_gain
from game.engine.overworld.rules import Blow
from game.engine.overworld.state import Creature
from game.engine.overworld.world import World
from game.engine.records import Cell, Record

NEVER, CERTAIN = Fraction(0), Fraction(1)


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
        case Move(direction):
            return Odds(_death(world, shifted(hero.cell, direction), hero.hp))
        case Drink():
            return Odds(_death(world, hero.cell, hero.hp + flask_gain(world)))
        case Rest():
            return Odds(NEVER)
    return Odds(_death(world, hero.cell, hero.hp))


def chance_to_fell(target: Creature, blow: Blow) -> Fraction:
    return Fraction(blow.accuracy, 100) if blow.damage >= target.hp else NEVER


def _aimed(world: World, target: Creature, blow: Blow) -> Odds:
    hp, kill = world.hero.hp, chance_to_fell(target, blow)
    death = (1 - kill) * _death(world, cell_after(world, target, blow, felled=False), hp)
    if kill:
        cell = cell_after(world, target, blow, felled=True)
        death += kill * _death(world, cell, hp, {target.id: CERTAIN})
    return Odds(death, Fraction(blow.accuracy, 100), kill)


def _area(world: World, blow: Blow) -> Odds:
    felled = {target.id: chance_to_fell(target, blow) for target in world.hero_targets()}
    hit = 1 - (1 - Fraction(blow.accuracy, 100)) ** len(felled)
    kill = 1 - prod((1 - chance for chance in felled.values()), start=CERTAIN)
    return Odds(_death(world, world.hero.cell, world.hero.hp, felled), hit, kill)


def _death(
    world: World, cell: Cell, hp: int, felled: dict[int, Fraction] | None = None
) -> Fraction:
    """The chance that blows on `cell` add up to `hp`; `felled` is each one's chance to be down."""
    attackers = [
        (creature, weapon)
        for creature in world.creatures_around(cell)
        if world.is_threat(creature) and (weapon := world.rules.arm_of(world.species(creature)))
    ]
    if sum(weapon.damage for _, weapon in attackers) < hp:
        return NEVER
    hp_left = {hp: CERTAIN}
    for creature, weapon in attackers:
        lands = Fraction(weapon.accuracy, 100) * (1 - (felled or {}).get(creature.id, NEVER))
        after: defaultdict[int, Fraction] = defaultdict(Fraction)
        for left, chance in hp_left.items():
            after[left] += chance * (1 - lands)
            after[max(left - weapon.damage, 0)] += chance * lands
        hp_left = after
    return hp_left[0]
