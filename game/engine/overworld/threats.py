"""What anyone who knows the rules can tell about the coming turn by looking."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.effects.statuses import BARED
from game.engine.effects.triggers import Damage, Give
from game.engine.grid import around, footprint, square, steps_between
from game.engine.overworld.attack_patterns import first_in_reach, pattern_of
from game.engine.overworld.attacks import TelegraphedAttack, Weapon, blow_with
from game.engine.overworld.charges import (
    course,
    daze_after,
    end_of,
    lines_to_obstacles,
    obstacle_in,
)
from game.engine.overworld.commands import Command, Move, Rest, Spin, Strike, Wait
from game.engine.overworld.events import Attacked, Suffered
from game.engine.overworld.hero_actions import blow_of
from game.engine.overworld.movement import approach
from game.engine.overworld.outcomes import attackers, harms_from, outcomes_of
from game.engine.overworld.preview import preview
from game.engine.overworld.rules import STRIKE
from game.engine.overworld.shapes import covered
from game.engine.overworld.state import HERO_ID, Creature, Windup
from game.engine.overworld.stats import damage_of
from game.engine.overworld.statuses import is_immune
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell

FIGHT_RANGE = 6  # A follower that is farther off than this is no fight yet.


class Harm(NamedTuple):
    """The damage that the hero may take in the coming turn."""

    least: int = 0
    most: int = 0
    then: int = 0  # This much is announced for the turn after, and no step would escape it.
    rests_on_roll: bool = False  # A hit would call that off.
    to_stay: int = 0  # After a free step, staying on the new cell would cost up to this.


class Lure(NamedTuple):
    """What would come of drawing a charge through a cell and into an obstacle."""

    dazes: int  # The charger would lie open for this many turns.
    is_long: bool
    is_usable: bool  # The hero can be there when it takes aim, and nothing falls there then.


def turns_to_rise(world: World, pile: Creature) -> int | None:
    """Count the hero's actions left to break a pile (rule C5), or return None if it is no pile."""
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
    """Find the nearest follower with a pattern that is a boss, is near, or is taking aim."""
    hero = world.hero.cell
    fighting = [
        other
        for other in world.creatures.values()
        if other.following
        and "fight" in world.species(other).behaviours
        and (
            other.windup
            or world.species(other).boss
            or (other.steps_to(hero) <= FIGHT_RANGE and world.in_sight(other.face(hero), hero))
        )
    ]
    return min(fighting, key=lambda other: other.steps_to(hero), default=None)


def aiming_at(world: World, cell: Cell) -> list[tuple[Creature, Windup]]:
    """List the attacks that are announced on a cell, with their makers."""
    return [(maker, windup) for maker, windup in world.warnings() if cell in windup.cells]


def lures(world: World) -> dict[Cell, Lure]:
    """Find where the hero would draw a charge into an obstacle, if one comes next."""
    hunters = (one for one in world.creatures.values() if one.following)
    bosses = (one for one in hunters if world.species(one).boss)
    return {cell: lure for boss in bosses for cell, lure in _lures(world, boss)}


def _lures(world: World, charger: Creature) -> Iterator[tuple[Cell, Lure]]:
    attack, corner = _next_charge(world, charger)
    if not (attack and attack.crash):
        return
    actions, ready = actions_until_next(charger), replace(charger, cell=corner)
    struck = {cell for _, one in world.warnings() if one.left == actions for cell in one.cells}
    lines = (line for start in ready.cells for line in lines_to_obstacles(world, attack, start))
    for cell in dict.fromkeys(chain.from_iterable(lines)):
        if world.hero_may_enter(cell) and not world.creature_at(cell) and cell not in ready.cells:
            charge = course(world, attack, ready, cell)
            if cell in charge and (met := obstacle_in(world, charge)):
                daze = daze_after(attack.crash, ready.face(met.cell), met.cell)
                near = steps_between(world.hero.cell, cell) <= steps_in(world, actions)
                yield cell, Lure(daze.turns, daze == attack.crash.long, near and cell not in struck)


def _next_charge(world: World, charger: Creature) -> tuple[TelegraphedAttack | None, Cell]:
    """Return what it will announce next, and the cell where it will stand then."""
    attacks, windup = world.rules.attacks, charger.windup
    if windup is None:
        pattern = pattern_of(world, charger)
        is_down = BARED in charger.statuses
        return None if is_down else attacks.get(pattern[charger.pattern_index]), charger.cell
    attack = attacks[windup.attack]
    if not (attack.crash and attack.then) or obstacle_in(world, windup.cells):
        return None, charger.cell
    return attacks[attack.then], end_of(world, charger, windup.cells, dodged=True)


def recoil_after(world: World, maker: Creature, hero: Cell) -> TelegraphedAttack | None:
    """Return its own attack under which it would walk, if the hero stepped to that cell."""
    attacks = world.rules.attacks
    later = [one for one in maker.delayed if one.left > 1 and attacks[one.attack].recoil]
    if not (later and maker.windup and maker.windup.left == 1):
        return None
    steps = approach(world, maker, hero, attacks[maker.windup.attack].advances, hero)
    return _recoil_over(world, later, footprint(steps[-1], maker.size)) if steps else None


def baits(world: World) -> list[Cell]:
    """List the safe steps after which a boss would walk under what it has launched."""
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
    """Return the launched attack that would hurt its own maker, who stands on that cell."""
    maker = world.creature_at(cell)
    return _recoil_over(world, delayed, maker.cells if maker else (cell,))


def _recoil_over(
    world: World, delayed: Iterable[Windup], body: tuple[Cell, ...]
) -> TelegraphedAttack | None:
    over = (one.attack for one in delayed if any(cell in one.cells for cell in body))
    attacks = map(world.rules.attacks.__getitem__, over)
    return next((attack for attack in attacks if attack.recoil), None)


def actions_until_next(creature: Creature) -> int:
    """Count the hero's actions until its attack falls, or else until it can announce one."""
    return creature.windup.left if creature.windup else creature.dazed_for + 1


def steps_in(world: World, actions: int) -> int:
    return actions + 1 if world.hero.has_free_step else actions


def wounds_at(world: World, cell: Cell) -> bool:
    """Whether the ground there would damage the hero, or give a status that nothing keeps off."""
    ground = world.hazard_to_hero(cell)
    return ground is not None and any(
        isinstance(effect, Damage)
        or (isinstance(effect, Give) and not is_immune(world, world.hero, effect.status))
        for effect in ground.all_effects()
    )


def damage_to_hero(world: World, maker: Creature, attack: TelegraphedAttack | Weapon) -> int:
    return damage_of(world, maker, world.hero, blow_with(attack)).value


def when_due(world: World, turns: int) -> World:
    """Return the world without those of the hero's statuses that end before so many turns."""
    lasting = {name: left for name, left in world.hero.statuses.items() if left > turns}
    if lasting != world.hero.statuses:
        world = world.fork()
        world.hero.statuses = lasting
    return world


def damage_when_due(world: World, maker: Creature, windup: Windup) -> int:
    return damage_to_hero(when_due(world, windup.left), maker, world.rules.attacks[windup.attack])


def next_attack(world: World, creature: Creature) -> TelegraphedAttack | Weapon | None:
    """Return what it announced, or would begin if the hero stayed, or has next in its pattern."""
    if creature.windup:
        return world.rules.attacks[creature.windup.attack]
    if not (pattern := pattern_of(world, creature)):
        return None
    index = first_in_reach(world, creature, world.hero.cell)
    name = pattern[creature.pattern_index % len(pattern) if index is None else index]
    return world.species(creature).body if name == STRIKE else world.rules.attacks[name]


def cells_struck(world: World, strike: Strike, origin: Cell) -> list[Cell]:
    """List the cells that the hero's blow would cover, if it were struck from `origin`."""
    if isinstance(strike, Spin):
        return [cell for cell in around(origin) if world.is_clear(cell)]
    effects = blow_of(world.rules, strike).effects
    return list(covered(world, effects, origin, world.creatures[strike.target].face(origin)))


def harm_of(world: World, command: Command) -> Harm:
    """Return a legal command's range of harm. It ignores that one foe may kill another first."""
    if isinstance(command, Rest):
        return Harm()
    if not world.has_misses:
        return _harm_in_preview(world, command)
    turns = [turn for _, turn in outcomes_of(world, command)]
    if isinstance(command, Move) and world.hero.has_free_step:
        return Harm(to_stay=harm_of(turns[0].world, Wait()).most)
    harms = [_harm_in(turn) for turn in turns]
    traps = [_inescapable(turn.world, steps_in(world, 1)) for turn in turns]
    least, most = min(harm.least for harm in harms), max(harm.most for harm in harms)
    return Harm(least, most, max(traps), min(traps) < max(traps))


def _harm_in_preview(world: World, command: Command) -> Harm:
    turn = preview(world, command)
    taken = damage_to_hero_in(turn)
    if turn.is_free_step:
        return Harm(taken, taken, to_stay=damage_to_hero_in(preview(turn.world, Wait())))
    return Harm(taken, taken)


def damage_to_hero_in(turn: Turn) -> int:
    blows = (e.damage for e in turn.events if isinstance(e, Attacked) and e.target == HERO_ID)
    return sum(blows) + suffered_by_hero(turn)


def suffered_by_hero(turn: Turn) -> int:
    """Add up what the ground and statuses have taken from the hero in a turn."""
    return sum(e.damage for e in turn.events if isinstance(e, Suffered) and e.actor == HERO_ID)


def _harm_in(turn: Turn) -> Harm:
    harms = [harm for one in attackers(turn.world) if (harm := harms_from(turn.world, one))]
    sure = sum(min(harm) for harm in harms if sum(harm.values()) == 100)
    suffered = suffered_by_hero(turn)
    return Harm(suffered + sure, suffered + sum(map(max, harms)))


def _inescapable(world: World, steps: int) -> int:
    """Return the least damage that falls in the turn after next, wherever the hero then steps."""
    later = [(maker, windup) for maker, windup in world.warnings() if windup.left == 2]

    def falls_on(cell: Cell) -> int:
        struck = ((maker, one.attack) for maker, one in later if cell in one.cells)
        return sum(
            damage_to_hero(world, maker, world.rules.attacks[name]) for maker, name in struck
        )

    ways = square(world.hero.cell, steps)
    return min(
        falls_on(way)
        for way in ways
        if way == world.hero.cell or (world.hero_may_enter(way) and world.is_empty(way))
    )
