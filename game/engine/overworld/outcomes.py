"""How things may stand once the hero has acted, and what may then strike the hero.

Each creature rolls against the hero at most once in a turn, and what it has loosed never misses.
Whether either strikes follows from its own state and the hero's cell. One that another might fell
first is counted all the same, so these are the worst that can happen.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.grid import shifted
from game.engine.overworld.ailments import hp_left_at, with_tonic
from game.engine.overworld.attack_patterns import coming_blow
from game.engine.overworld.attacks import Blow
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
from game.engine.overworld.damage import (
    accuracy_on,
    after_blow,
    cell_after,
    drained,
    harm_to,
    victims,
)
from game.engine.overworld.delayed_attacks import damage_due
from game.engine.overworld.hero_actions import blow_of, flask_gain
from game.engine.overworld.state import Creature, Hero
from game.engine.overworld.world import World
from game.engine.records import Cell

CERTAIN = Fraction(1)
Fates = Sequence[tuple[Fraction, Creature]]  # how one creature may be after the hero's action


class Prospect(NamedTuple):
    chance: Fraction
    hp: int  # after the hero's action
    hp_left: int  # and then after the ground and poison
    harms: list[dict[int, Fraction]]  # for each creature that may strike, the chance of each damage


class Outcome(NamedTuple):
    """One way in which the hero's action may turn out."""

    chance: Fraction
    hero: Hero
    cell: Cell
    fates: Mapping[int, Fates]  # of those that it touches, by id


def prospects_of(world: World, command: Command) -> list[Prospect]:
    """None for a command after which nobody else acts."""
    if isinstance(command, Rest) or (isinstance(command, Move) and world.hero.has_free_step):
        return []
    return [prospect_after(world, outcome) for outcome in outcomes_of(world, command)]


def outcomes_of(world: World, command: Command) -> list[Outcome]:
    hero = world.hero
    match command:
        case Move(direction):
            return [Outcome(CERTAIN, hero, shifted(hero.cell, direction), {})]
        case Attack() | UseSkill():
            return _aimed(world, world.creatures[command.target], blow_of(world.rules, command))
        case Spin():
            blow = blow_of(world.rules, command)
            fates = {target.id: _fates(world, target, blow) for target in world.hero_targets()}
            return _by_boss(world, Outcome(CERTAIN, hero, hero.cell, fates))
        case Drink():
            hero = replace(hero, hp=hero.hp + flask_gain(world))
        case Consume(tonic):
            hero = with_tonic(hero, world.rules.tonics[tonic])
    return [Outcome(CERTAIN, hero, hero.cell, {})]


def _aimed(world: World, target: Creature, blow: Blow) -> list[Outcome]:
    """The roll against the target also decides the hero's cell and health, so it comes first."""
    struck = victims(world, target, blow, world.state.turn + 1)
    fates = {other.id: _fates(world, other, blow) for other in struck}
    healed = replace(world.hero, hp=world.hero.hp + drained(world, target, blow))
    outcomes = []
    for (chance, after), hero in zip(fates[target.id], (healed, world.hero), strict=True):
        cell = cell_after(world, target, blow, felled=not after.hp)
        settled = {**fates, target.id: [(CERTAIN, after)]}
        outcomes += _by_boss(world, Outcome(chance, hero, cell, settled)) if chance else []
    return outcomes


def _by_boss(world: World, outcome: Outcome) -> list[Outcome]:
    """The roll against a boss also decides whether what it has summoned is still there."""
    fates = outcome.fates
    boss = next((id_ for id_ in fates if world.species(world.creatures[id_]).boss), None)
    if boss is None:
        return [outcome]
    gone: dict[int, Fates] = {id_: [] for id_, one in world.creatures.items() if one.is_summoned}
    return [
        outcome._replace(
            chance=outcome.chance * share,
            fates={**fates, boss: [(CERTAIN, after)], **({} if after.hp else gone)},
        )
        for share, after in fates[boss]
        if share
    ]


def _fates(world: World, target: Creature, blow: Blow) -> Fates:
    """A hit, then a miss."""
    lands = Fraction(accuracy_on(world, target, blow), 100)
    return [
        (lands, after_blow(world, target, blow, hit=True)),
        (1 - lands, after_blow(world, target, blow, hit=False)),
    ]


def prospect_after(world: World, outcome: Outcome) -> Prospect:
    chance, hero, cell, fates = outcome
    near = [*world.creatures_around(cell), *world.winding_up()]
    suspects = {creature.id: [(CERTAIN, creature)] for creature in near}
    harms = (harms_from(world, cell, fate) for fate in {**suspects, **fates}.values())
    left = hp_left_at(world, hero, cell) if world.rules.tuning.wilds else hero.hp
    return Prospect(chance, hero.hp, left, [harm for harm in harms if harm])


def harms_from(world: World, cell: Cell, fates: Fates) -> dict[int, Fraction]:
    harms: defaultdict[int, Fraction] = defaultdict(Fraction)
    for chance, creature in fates:
        if not (chance and creature.hp):
            continue
        due = damage_due(world, creature, cell) if creature.delayed else ()
        sure, struck = sum(harm_to(world.hero, damage) for damage in due), Fraction(0)
        if blow := coming_blow(world, creature, cell):
            struck = chance * Fraction(blow.accuracy, 100)
            harms[sure + harm_to(world.hero, blow.damage)] += struck
        if sure and struck < chance:
            harms[sure] += chance - struck
    return harms
