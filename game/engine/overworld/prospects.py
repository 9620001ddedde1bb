"""How things may stand once the hero has acted, and what may then strike the hero.

Each creature strikes the hero at most once in a turn, by its own roll, and whether it will follows
from its own state and the hero's cell. One that another creature might fell first is counted all
the same, so the danger may be told too high, but never too low.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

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
from game.engine.records import Cell

CERTAIN = Fraction(1)
Fates = Sequence[tuple[Fraction, Creature]]  # how one creature may be after the hero's action


class Prospect(NamedTuple):
    chance: Fraction
    hp: int  # after the hero's action
    hp_left: int  # and then after the ground and poison
    harms: list[dict[int, Fraction]]  # for each creature that may strike, the chance of each damage


def prospects_of(world: World, command: Command) -> list[Prospect]:
    """None for a command after which nobody else acts."""
    hero = world.hero
    match command:
        case Rest():
            return []
        case Move(direction):
            cell = shifted(hero.cell, direction)
            return [] if hero.has_free_step else [_prospect(world, hero, cell, CERTAIN, {})]
        case Attack() | UseSkill():
            return _aimed(world, world.creatures[command.target], blow_of(world.rules, command))
        case Spin():
            blow = blow_of(world.rules, command)
            fates = {target.id: _fates(world, target, blow) for target in world.hero_targets()}
            return _by_boss(world, hero, hero.cell, CERTAIN, fates)
        case Drink():
            hero = replace(hero, hp=hero.hp + flask_gain(world))
        case Consume(tonic):
            hero = with_tonic(hero, world.rules.tonics[tonic])
    return [_prospect(world, hero, hero.cell, CERTAIN, {})]


def _aimed(world: World, target: Creature, blow: Blow) -> list[Prospect]:
    """The roll against the target also decides the hero's cell and health, so it comes first."""
    struck = victims(world, target, blow, world.state.turn + 1)
    fates = {other.id: _fates(world, other, blow) for other in struck}
    healed = replace(world.hero, hp=world.hero.hp + drained(world, target, blow))
    prospects = []
    for (chance, after), hero in zip(fates[target.id], (healed, world.hero), strict=True):
        cell = cell_after(world, target, blow, felled=not after.hp)
        prospects += _by_boss(world, hero, cell, chance, {**fates, target.id: [(CERTAIN, after)]})
    return prospects


def _by_boss(
    world: World, hero: Hero, cell: Cell, chance: Fraction, fates: Mapping[int, Fates]
) -> list[Prospect]:
    """The roll against a boss also decides whether what it has summoned is still there."""
    boss = next((id_ for id_ in fates if world.species(world.creatures[id_]).boss), None)
    if boss is None:
        return [_prospect(world, hero, cell, chance, fates)] if chance else []
    gone: dict[int, Fates] = {id_: [] for id_, one in world.creatures.items() if one.is_summoned}
    return [
        _prospect(
            world,
            hero,
            cell,
            chance * share,
            {**fates, boss: [(CERTAIN, after)], **({} if after.hp else gone)},
        )
        for share, after in fates[boss]
        if chance * share
    ]


def _fates(world: World, target: Creature, blow: Blow) -> Fates:
    """A hit, then a miss."""
    lands = Fraction(blow.accuracy, 100)
    return [
        (lands, after_blow(world, target, blow, hit=True)),
        (1 - lands, after_blow(world, target, blow, hit=False)),
    ]


def _prospect(
    world: World, hero: Hero, cell: Cell, chance: Fraction, fates: Mapping[int, Fates]
) -> Prospect:
    near = [*world.creatures_around(cell), *world.winding_up()]
    suspects = {creature.id: [(CERTAIN, creature)] for creature in near}
    harms = (_harms(world, cell, fate) for fate in {**suspects, **fates}.values())
    left = hp_left_at(world, hero, cell) if world.rules.figures.wilds else hero.hp
    return Prospect(chance, hero.hp, left, [harm for harm in harms if harm])


def _harms(world: World, cell: Cell, fates: Fates) -> dict[int, Fraction]:
    harms: defaultdict[int, Fraction] = defaultdict(Fraction)
    for chance, creature in fates:
        if chance and creature.hp and (blow := coming_blow(world, creature, cell)):
            harms[harm_to(world.hero, blow.damage)] += chance * Fraction(blow.accuracy, 100)
    return harms
