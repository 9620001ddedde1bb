"""The chance that the hero is dead when the turn ends (rule O1).

The turn is played by the real rules on small copies of the world, one creature at a time and once
for every way that the dice can fall. Each copy keeps only the creatures that still matter, so
copies that differ in nothing else become one case. The search ends when the cases that are left
can no longer change the whole per cent that is shown.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from msgspec import msgpack
from msgspec.structs import replace

from game.engine.dice import Dice, every_outcome
from game.engine.grid import around, steps_between
from game.engine.overworld.behaviours import act
from game.engine.overworld.commands import Command
from game.engine.overworld.crossfire import Crossfire
from game.engine.overworld.game import play_hero
from game.engine.overworld.outcomes import CERTAIN, harms_from, prospects_of
from game.engine.overworld.state import HERO_ID, Creature
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World

NEVER = Fraction(0)
MOST_CASES = 1500  # Past this many, the answer is an upper bound.
HORIZON = 12  # A creature with nothing announced is out of the fight at this many steps.


class AtMost(Fraction):
    """A chance that was too tangled to work out, and is known to be no higher than this."""


@dataclass(frozen=True)
class Case:
    """One way that the turn may stand, part of the way through."""

    world: World
    creatures: list[Creature]  # These are the ones that still matter.
    next_actor: int
    least: Fraction  # The chance of death from here lies between these two.
    most: Fraction


def chance_of_death(world: World, command: Command) -> Fraction:
    """The command must be on offer."""
    prospects = prospects_of(world, command)
    if not any(sum(map(max, one.harms)) >= one.hp_left for one in prospects):
        return NEVER
    search = Search()
    for chance, after in every_outcome(partial(_after_hero, world, _in_fight(world), command)):
        search.add(chance, after, HERO_ID)
    while not search.is_settled():
        if search.cases_seen > MOST_CASES:
            return AtMost(search.most)
        search.play_next_case()
    return search.most


class Search:
    """The open cases, and the bounds that they put on the chance of death."""

    def __init__(self) -> None:
        self.least = self.most = NEVER
        self.cases_seen = 0
        self._cases: dict[tuple[int, bytes], Case] = {}
        self._chances: defaultdict[tuple[int, bytes], Fraction] = defaultdict(Fraction)

    def is_settled(self) -> bool:
        return _as_shown(self.least) == _as_shown(self.most)

    def add(self, chance: Fraction, world: World, acted: int) -> None:
        self.cases_seen += 1
        case, key = _case_of(world, acted)
        self.least += chance * case.least
        self.most += chance * case.most
        if case.least < case.most:
            self._cases[case.next_actor, key] = case
            self._chances[case.next_actor, key] += chance

    def play_next_case(self) -> None:
        """The earliest goes first, so that all the ways of reaching a case have been added up."""
        key = min(self._cases)
        case, chance = self._cases.pop(key), self._chances.pop(key)
        self.least -= chance * case.least
        self.most -= chance * case.most
        for share, after in every_outcome(partial(_after_creature, case)):
            self.add(chance * share, after, case.next_actor)


def _as_shown(chance: Fraction) -> tuple[int, bool]:
    """Only a chance that is exactly 0% or 100% is shown as that."""
    return round(chance * 100), chance in (NEVER, CERTAIN)


def _in_fight(world: World) -> list[Creature]:
    hero = world.hero.cell
    return [
        one
        for one in world.creatures.values()
        if steps_between(one.cell, hero) <= HORIZON or one.windup or one.delayed or one.grudge
    ]


def _after_hero(world: World, creatures: list[Creature], command: Command, dice: Dice) -> World:
    copy = world.copy_with(creatures)
    copy.state.turn += 1
    play_hero(Turn(copy, dice, copy.state.turn, copy.hero.cell), command)
    return copy


def _after_creature(case: Case, dice: Dice) -> World:
    copy = case.world.copy_with(case.creatures)
    turn = Turn(copy, dice, copy.state.turn, copy.hero.cell)
    turn.beside_hero = frozenset(around(copy.hero.cell))
    act(turn, copy.creatures[case.next_actor])
    return copy


def _case_of(world: World, acted: int) -> tuple[Case, bytes]:
    """The case, and a key that is the same for cases that must end alike."""
    hero = world.hero
    if not hero.hp:
        return Case(world, [], acted, CERTAIN, CERTAIN), b""
    near = (*world.creatures_around(hero.cell), *world.winding_up())
    harms = {
        one.id: harm
        for one in near
        if one.id > acted and (harm := harms_from(world, hero.cell, [(CERTAIN, one)]))
    }
    most = _chance_to_lose(hero.hp, harms.values())
    if not most:
        return Case(world, [], acted, NEVER, NEVER), b""
    crossfire = Crossfire(world, acted, (world.creatures[id_] for id_ in harms))
    sure = (harm for id_, harm in harms.items() if id_ not in crossfire.at_risk)
    kept = [
        one
        for one in world.creatures.values()
        if one.id in crossfire.present or world.species(one).harmless  # A fixture blocks sight.
    ]
    telling = [one if one.id in crossfire.at_risk else replace(one, hp=0) for one in kept]
    case = Case(world, kept, min(crossfire.actors), _chance_to_lose(hero.hp, sure), most)
    return case, msgpack.encode((hero.hp, hero.cell, telling))


def _chance_to_lose(hp: int, harms: Iterable[dict[int, Fraction]]) -> Fraction:
    """The chance that separate blows, each with its chances of damage, add up to `hp`."""
    hp_left = {hp: CERTAIN}
    for harm in harms:
        after: defaultdict[int, Fraction] = defaultdict(Fraction)
        unhurt = 1 - sum(harm.values())
        for left, chance in hp_left.items():
            after[left] += chance * unhurt
            for damage, likelihood in harm.items():
                after[max(left - damage, 0)] += chance * likelihood
        hp_left = after
    return hp_left.get(0, NEVER)
