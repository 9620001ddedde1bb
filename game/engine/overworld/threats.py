"""What anyone who knows the rules can tell about the coming turn by looking."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from game.engine.grid import around, square, steps_between
from game.engine.overworld.attack_patterns import first_in_reach, pattern_of
from game.engine.overworld.attacks import TelegraphedAttack, Weapon
from game.engine.overworld.charges import course, daze_after, end_of, obstacle_in, trails_from
from game.engine.overworld.commands import (
    Command,
    Move,
    Rest,
    Spin,
    Strike,
)
from game.engine.overworld.damage import harm_to
from game.engine.overworld.hero_actions import blow_of
from game.engine.overworld.movement import approach
from game.engine.overworld.outcomes import CERTAIN, Outcome, Prospect, outcomes_of, prospect_after
from game.engine.overworld.rules import STRIKE
from game.engine.overworld.shapes import covered
from game.engine.overworld.state import Creature, Windup
from game.engine.overworld.world import World
from game.engine.records import Cell

FIGHT_RANGE = 6  # a follower farther off than this is no fight yet


class Harm(NamedTuple):
    """The damage that the hero may take in the coming turn."""

    least: int = 0
    most: int = 0
    then: int = 0  # of what is announced for the turn after, and no step would escape
    rests_on_roll: bool = False  # a blow that lands would call that off
    to_stay: int = 0  # after a free step, the most that staying on its cell would cost


class Lure(NamedTuple):
    dazes: int  # turns for which the charger would lie open
    is_long: bool  # its run
    is_usable: bool  # the hero can be there as it takes aim, and nothing falls there then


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


def aiming_at(world: World, cell: Cell) -> list[tuple[Creature, Windup]]:
    """J3: the attacks announced on a cell, and whose they are."""
    return [(maker, windup) for maker, windup in world.warnings() if cell in windup.cells]


def lures(world: World) -> dict[Cell, Lure]:
    """Where the hero would draw a charge into an obstacle, if one comes next."""
    hunters = (one for one in world.creatures.values() if one.following)
    bosses = (one for one in hunters if world.species(one).boss)
    return {cell: lure for boss in bosses for cell, lure in _lures(world, boss)}


def _lures(world: World, charger: Creature) -> Iterator[tuple[Cell, Lure]]:
    attack, start = _next_charge(world, charger)
    if not (attack and attack.crash):
        return
    actions = actions_until_next(charger)
    struck = {cell for _, one in world.warnings() if one.left == actions for cell in one.cells}
    for cell in dict.fromkeys(chain.from_iterable(trails_from(world, attack, start))):
        if world.hero_may_enter(cell) and not world.creature_at(cell):
            charge = course(world, attack, start, cell)
            if cell in charge and obstacle_in(world, charge):
                daze = daze_after(attack.crash, start, charge[-1])
                near = steps_between(world.hero.cell, cell) <= actions + world.hero.has_free_step
                yield cell, Lure(daze.turns, daze == attack.crash.long, near and cell not in struck)


def _next_charge(world: World, charger: Creature) -> tuple[TelegraphedAttack | None, Cell]:
    """What it will announce next, and from where."""
    attacks, windup = world.rules.attacks, charger.windup
    if windup is None:
        pattern = pattern_of(world, charger)
        return None if charger.bared else attacks.get(pattern[charger.place]), charger.cell
    attack = attacks[windup.attack]
    if not (attack.crash and attack.then) or obstacle_in(world, windup.cells):
        return None, charger.cell
    return attacks[attack.then], end_of(world, charger, windup.cells, dodged=True)


def recoil_after(world: World, maker: Creature, hero: Cell) -> TelegraphedAttack | None:
    """What it would close in under, of its own making, if the hero stepped to that cell."""
    attacks = world.rules.attacks
    later = [one for one in maker.delayed if one.left > 1 and attacks[one.attack].recoil]
    if not (later and maker.windup and maker.windup.left == 1):
        return None
    steps = approach(world, maker, hero, attacks[maker.windup.attack].advances, hero)
    return recoil_on(world, later, steps[-1]) if steps else None


def baits(world: World) -> list[Cell]:
    """The safe steps after which a boss would close in under what it has loosed."""
    makers = [one for one in world.winding_up() if one.delayed]
    return [
        cell
        for maker in makers
        for cell in around(world.hero.cell)
        if world.hero_may_enter(cell) and world.is_empty(cell)
        if all(one.left > 1 for _, one in aiming_at(world, cell))
        if recoil_after(world, maker, cell)
    ]


def recoil_on(world: World, delayed: Iterable[Windup], cell: Cell) -> TelegraphedAttack | None:
    over = (world.rules.attacks[one.attack] for one in delayed if cell in one.cells)
    return next((attack for attack in over if attack.recoil), None)


def actions_until_next(creature: Creature) -> int:
    """Of the hero's, until what it has announced falls, or else until it can announce."""
    return creature.windup.left if creature.windup else creature.rest + 1


def wounds_at(world: World, cell: Cell) -> bool:
    """Whether the ground there would burn the hero, or poison one who has no ward."""
    ground = world.hazard_at(cell)
    return ground is not None and bool(ground.burns or (ground.poisons and not world.hero.ward))


def next_attack(world: World, creature: Creature) -> TelegraphedAttack | Weapon | None:
    """What it has announced, or else would begin with if the hero stayed, or else has in mind."""
    if creature.windup:
        return world.rules.attacks[creature.windup.attack]
    if not (pattern := pattern_of(world, creature)):
        return None
    place = first_in_reach(world, creature, world.hero.cell)
    name = pattern[creature.place % len(pattern) if place is None else place]
    return world.species(creature).body if name == STRIKE else world.rules.attacks[name]


def cells_struck(world: World, strike: Strike, origin: Cell) -> list[Cell]:
    """What the hero's blow would cover, if struck from `origin`."""
    if isinstance(strike, Spin):
        return [cell for cell in around(origin) if world.is_clear(cell)]
    effects = blow_of(world.rules, strike).effects
    return covered(world, effects, origin, world.creatures[strike.target].cell)


def harm_of(world: World, command: Command) -> Harm:
    """Of a command that is on offer in the wilds, from the best rolls to the worst."""
    if isinstance(command, Rest):
        return Harm()
    outcomes = outcomes_of(world, command)
    harms = [_harm(prospect_after(world, outcome)) for outcome in outcomes]
    if isinstance(command, Move) and world.hero.has_free_step:
        return Harm(to_stay=harms[0].most)
    traps = [_inescapable(world, outcome) for outcome in outcomes]
    least, most = min(harm.least for harm in harms), max(harm.most for harm in harms)
    return Harm(least, most, max(traps), min(traps) < max(traps))


def _inescapable(world: World, outcome: Outcome) -> int:
    """The least that falls in the turn after next, wherever the hero then steps."""
    cell, later = outcome.cell, []
    for maker, windup in world.warnings():
        fates = outcome.fates.get(maker.id, [(CERTAIN, maker)])
        alive = (after for chance, after in fates if chance and after.hp)
        if windup.left == 2 and any(windup in (one.windup, *one.delayed) for one in alive):
            later.append(windup)

    def falls_on(way: Cell) -> int:
        struck = (world.rules.attacks[one.attack] for one in later if way in one.cells)
        return sum(harm_to(world.hero, attack.damage) for attack in struck)

    ways = square(cell, 1 + world.hero.has_free_step)
    open_ways = (way for way in ways if world.hero_may_enter(way) and not world.creature_at(way))
    return min(map(falls_on, (cell, *open_ways)))


def _harm(prospect: Prospect) -> Harm:
    sure = sum(min(harm) for harm in prospect.harms if sum(harm.values()) == 1)
    ground = prospect.hp - prospect.hp_left
    return Harm(ground + sure, ground + sum(map(max, prospect.harms)))
