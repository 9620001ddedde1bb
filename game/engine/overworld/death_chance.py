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
from itertools import islice

from msgspec import msgpack
from msgspec.structs import replace

from game.engine.dice import Dice, every_outcome
from game.engine.grid import shifted, square
from game.engine.overworld.behaviours import let_act
from game.engine.overworld.commands import Command, Move, Strike, UseSkill
from game.engine.overworld.crossfire import Crossfire, can_be_traced
from game.engine.overworld.game import gives_others_a_turn
from game.engine.overworld.hero_actions import blow_of
from game.engine.overworld.outcomes import CERTAIN, attackers, harms_from, outcomes_of
from game.engine.overworld.preview import every_preview
from game.engine.overworld.state import HERO_ID, Creature
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World

NEVER = Fraction(0)
MOST_CASES = 1500  # Past this many, the answer is an upper bound.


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
    """The command must be legal."""
    if not world.has_misses:
        return _by_whole_turns(world, command)
    if not gives_others_a_turn(world, command) or _is_clearly_safe(world, command):
        return NEVER
    if not (world.has_plain_rules or can_be_traced(world.rules)):
        return _by_whole_turns(world, command)
    search = Search()
    for chance, turn in outcomes_of(world, command):
        search.add(chance, turn.world, HERO_ID)
    while not search.is_settled():
        if search.cases_seen > MOST_CASES:
            return AtMost(search.most)
        search.play_next_case()
    return search.most


def is_out_of_danger(world: World) -> bool:
    """Whether no step, and nothing else but a blow, can end in the hero's death."""
    return world.has_plain_rules and _can_bear(
        world, world.creatures_on(square(world.hero.cell, 2))
    )


def _can_bear(world: World, near: Iterable[Creature]) -> bool:
    """Under plain rules, whether the hero would live even if all of them hit."""
    weapons = filter(None, (world.rules.weapon_of(world.species(one)) for one in near))
    return sum(weapon.damage for weapon in weapons) * world.hero.damage_taken < world.hero.hp * 100


def _by_whole_turns(world: World, command: Command) -> Fraction:
    """Play the whole turn for every way that the dice can fall. Without misses there is one."""
    death, seen = NEVER, NEVER
    for chance, turn in islice(every_preview(world, command), MOST_CASES):
        death += chance if turn.world.state.death else NEVER
        seen += chance
    return death if seen == CERTAIN else AtMost(death + CERTAIN - seen)


def _is_clearly_safe(world: World, command: Command) -> bool:
    """Most commands are far from any danger, and this spares them the search."""
    hero, cell = world.hero, world.hero.cell
    if isinstance(command, Move):
        cell = shifted(cell, command.direction)
    near = world.creatures_around(cell)
    if not world.has_plain_rules:
        is_busy = isinstance(command, Strike) or hero.statuses or world.hazard_at(cell)
        return not (is_busy or any(map(world.is_threat, near)) or world.winding_up())
    if isinstance(command, UseSkill):  # A skill may move the hero.
        reach = blow_of(world.rules, command).effects.reach[1]
        near = list(filter(None, map(world.creature_at, square(cell, reach + 1))))
    return _can_bear(world, near)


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
        if world.hero.hp:
            case, key = _narrowed_case(world, acted)
        else:
            case, key = Case(world, [], acted, CERTAIN, CERTAIN), b""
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


def _after_creature(case: Case, dice: Dice) -> World:
    world = case.world.fork(case.creatures)
    let_act(Turn(world, dice), [world.creatures[case.next_actor]])
    return world


def _narrowed_case(world: World, acted: int) -> tuple[Case, bytes]:
    """Keep only the creatures that matter. Cases with the same key must end alike."""
    hero = world.hero
    waiting = (one for one in attackers(world) if one.id > acted)
    harms = {one.id: harm for one in waiting if (harm := harms_from(world, one))}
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
    return case, msgpack.encode((hero.hp, hero.cell, hero.statuses, telling))


def _chance_to_lose(hp: int, harms: Iterable[dict[int, int]]) -> Fraction:
    """Return the chance that separate blows, each with its percentages of damage, add up to `hp`.

    It counts in whole numbers, which are many times quicker than fractions.
    """
    hp_left, ways = {hp: 1}, 1
    for harm in harms:
        after: defaultdict[int, int] = defaultdict(int)
        unhurt = 100 - sum(harm.values())
        for left, count in hp_left.items():
            after[left] += count * unhurt
            for damage, percent in harm.items():
                after[max(left - damage, 0)] += count * percent
        hp_left, ways = after, ways * 100
    return Fraction(hp_left[0], ways) if hp_left.get(0) else NEVER
