"""Blows, and what comes of them."""

from game.engine.grid import around, squared_distance, steps_between
from game.engine.overworld.events import Attacked, Felled, RunesWon, WeaponDropped
from game.engine.overworld.region import Placed
from game.engine.overworld.rules import Blow
from game.engine.overworld.state import HERO_ID, Creature, Death, Hero, LostRunes
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell

Fighter = Hero | Creature


def strike(turn: Turn, attacker: Fighter, target: Fighter, blow: Blow) -> bool:
    """Roll one blow. True if it fells its target."""
    hit = turn.dice.chance(blow.accuracy)  # C7
    skill = blow.skill.id if blow.skill else None
    damage = blow.damage if hit else 0
    turn.events.append(Attacked(_id(attacker), _id(target), blow.weapon, skill, hit, damage))
    hp_before, target.hp = target.hp, max(target.hp - damage, 0)
    if target.hp:
        return False
    if isinstance(target, Creature):
        _fell(turn, target, by=_id(attacker))
    elif isinstance(attacker, Creature):
        state = turn.world.state
        left = LostRunes(turn.began_at, target.runes)
        forfeited = state.lost_runes.value if state.lost_runes else 0
        state.death = Death(
            attacker.kind, blow.weapon, skill, damage, hp_before, target.cell, left, forfeited
        )
    return True


def strike_area(turn: Turn, attacker: Fighter, blow: Blow) -> None:
    """C4: a separate roll against every actor around, whatever its family."""
    world = turn.world
    for cell in around(attacker.cell):
        if cell == world.hero.cell:
            strike(turn, attacker, world.hero, blow)
        elif (other := world.creature_at(cell)) and world.can_be_hit(other, turn.number):
            strike(turn, attacker, other, blow)


def cell_after(world: World, target: Creature, blow: Blow, felled: bool) -> Cell:
    """Where the hero will stand after striking `target` (W3). Ask before the blow falls."""
    if not (blow.skill and blow.skill.steps_away):
        return world.hero.cell
    vacated = target.cell if felled and world.species(target).falls_to is None else None
    free = [
        cell
        for cell in around(world.hero.cell)
        if world.hero_may_enter(cell) and (world.is_empty(cell) or cell == vacated)
    ]

    def danger(cell: Cell) -> tuple[bool, int, int]:
        neighbours = [c for c in world.creatures_around(cell) if not (felled and c.id == target.id)]
        crowd = sum(world.is_threat(creature) for creature in neighbours)
        return steps_between(cell, target.cell) <= 1, crowd, -squared_distance(cell, target.cell)

    return min(free, key=danger, default=world.hero.cell)


def _id(fighter: Fighter) -> int:
    return fighter.id if isinstance(fighter, Creature) else HERO_ID


def _fell(turn: Turn, creature: Creature, by: int) -> None:
    world = turn.world
    pile = world.species(creature).falls_to
    turn.events.append(Felled(creature.id, creature.kind, by, pile))
    if pile:  # C5
        creature.was, creature.kind, creature.fell_on = creature.kind, pile, turn.number
        creature.hp = world.species(creature).hp
        return
    world.remove(creature)
    if by == HERO_ID:
        _pay_for(turn, creature)


def _pay_for(turn: Turn, creature: Creature) -> None:
    """C6: the runes and weapons of what the hero has slain."""
    world = turn.world
    species = world.rules.creatures[creature.was or creature.kind]
    amount = turn.dice.between(*species.runes)
    world.hero.runes += amount
    world.state.kills += 1
    turn.events.append(RunesWon(amount))
    for weapon in species.weapons:
        world.state.loose_weapons.append(Placed(weapon, creature.cell))
        turn.events.append(WeaponDropped(creature.id, weapon))
