"""Which commands the hero may give now, and why not the others."""

from game.engine.grid import OFFSETS, shifted
from game.engine.overworld.commands import (
    Attack,
    Buy,
    Command,
    Consume,
    Drink,
    Drop,
    Move,
    Recover,
    Rest,
    Sell,
    Spin,
    Strike,
    Take,
    UseSkill,
    Wait,
)
from game.engine.overworld.hero_actions import blow_of
from game.engine.overworld.state import Creature
from game.engine.overworld.world import World


def usable_weapons(world: World) -> list[str]:
    """List each kind of weapon that the hero carries, and then the fist (rule W1)."""
    return [*dict.fromkeys(world.hero.weapons), world.rules.tuning.unarmed]


def missiles(world: World) -> list[str]:
    """List the hero's thrown supplies. An attack names one as it names a weapon."""
    return [supply for supply in world.hero.supplies if supply in world.rules.weapons]


def legal_commands(world: World) -> list[Command]:
    carried = list(dict.fromkeys(world.hero.weapons))
    weapons = [*usable_weapons(world), *missiles(world)]
    candidates: list[Command] = [Wait(), *map(Move, OFFSETS)]
    for target in _within_any_reach(world, weapons):
        for weapon in weapons:
            candidates += [Attack(target.id, weapon), UseSkill(target.id, weapon)]
    candidates += [*map(Spin, carried), Drink(), *map(Consume, world.hero.supplies)]
    candidates += [Rest(), Recover()]
    candidates += map(Take, dict.fromkeys(world.weapons_at(world.hero.cell)))
    candidates += map(Drop, carried)
    if world.merchant_nearby():
        candidates += [*map(Buy, world.rules.prices()), *map(Sell, carried)]
    return [command for command in candidates if why_illegal(world, command) is None]


def _within_any_reach(world: World, weapons: list[str]) -> list[Creature]:
    ways = [way(0, weapon) for weapon in weapons for way in (Attack, UseSkill)]
    return world.hero_targets((1, max(blow_of(world.rules, way).effects.reach[1] for way in ways)))


def why_illegal(world: World, command: Command) -> str | None:
    """Give the reason for refusing a command, if there is one."""
    hero, most_supplies = world.hero, world.rules.tuning.most_supplies
    match command:
        case Move():
            return _against_move(world, command)
        case Attack() | UseSkill() | Spin():
            return _against_strike(world, command)
        case Buy() | Sell() if not world.merchant_nearby():
            return "no_merchant"
        case Buy(weapon) if weapon not in world.rules.prices():
            return "not_for_sale"
        case Buy(ware) if hero.supplies.get(ware, 0) >= most_supplies:
            return "pack_full"
        case Consume(tonic) if tonic not in hero.supplies or tonic not in world.rules.tonics:
            return "no_tonic"
        case Drop(weapon) | Sell(weapon) if weapon not in hero.weapons:
            return "not_carried"
        case Take(weapon) if weapon not in world.weapons_at(hero.cell):
            return "not_lying_here"
        case Drink() if not hero.flasks:
            return "flask_empty"
        case Rest() if not world.is_grace(hero.cell):
            return "no_grace"
        case Recover() if world.runes_at(hero.cell) is None:
            return "no_runes_here"
    return None


def _against_move(world: World, move: Move) -> str | None:
    cell = shifted(world.hero.cell, move.direction)
    if not world.hero_may_enter(cell):
        return "wall" if world.ground_at(cell) else "edge"
    return None if world.is_empty(cell) else "occupied"


def _against_strike(world: World, strike: Strike) -> str | None:
    if strike.weapon not in usable_weapons(world) and strike.weapon not in missiles(world):
        return "not_carried"
    skill = world.rules.skill_of(world.rules.weapons[strike.weapon])
    if isinstance(strike, Spin) and not (skill and skill.area):
        return "no_spin"
    if isinstance(strike, UseSkill) and (skill is None or skill.area):
        return "no_aimed_skill"
    if skill and not isinstance(strike, Attack) and skill.focus > world.hero.focus:
        return "no_focus"
    if isinstance(strike, Spin):
        return None if world.hero_targets() else "nobody_in_reach"
    target, reach = world.creatures.get(strike.target), blow_of(world.rules, strike).effects.reach
    if target and world.species(target).harmless:
        return "merchant_is_safe" if world.species(target).merchant else "no_foe"
    if any(other is target for other in world.hero_targets(reach)):
        return None
    return "out_of_reach" if reach == (1, 1) else "out_of_range"
