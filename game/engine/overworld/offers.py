"""Which commands the hero may give now, and why not the others."""

from game.engine.grid import OFFSETS, shifted
from game.engine.overworld.commands import (
    Attack,
    Buy,
    Command,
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
from game.engine.overworld.world import World


def arms(world: World) -> list[str]:
    """W1: each kind of weapon carried, then the fist."""
    return [*dict.fromkeys(world.hero.weapons), world.rules.figures.unarmed]


def offers(world: World) -> list[Command]:
    carried = list(dict.fromkeys(world.hero.weapons))
    candidates: list[Command] = [Wait(), *map(Move, OFFSETS)]
    for target in world.hero_targets():
        for weapon in arms(world):
            candidates += [Attack(target.id, weapon), UseSkill(target.id, weapon)]
    candidates += [*map(Spin, carried), Drink(), Rest(), Recover()]
    candidates += map(Take, dict.fromkeys(world.weapons_at(world.hero.cell)))
    candidates += map(Drop, carried)
    if world.merchant_nearby():
        candidates += [*(Buy(weapon.id) for weapon in world.rules.stock()), *map(Sell, carried)]
    return [command for command in candidates if objection(world, command) is None]


def objection(world: World, command: Command) -> str | None:
    """The reason for refusing a command, if there is one."""
    hero = world.hero
    match command:
        case Move():
            return _against_move(world, command)
        case Attack() | UseSkill() | Spin():
            return _against_strike(world, command)
        case Buy() | Sell() if not world.merchant_nearby():
            return "no_merchant"
        case Buy(weapon) if all(ware.id != weapon for ware in world.rules.stock()):
            return "not_for_sale"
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
    if strike.weapon not in arms(world):
        return "not_carried"
    skill = world.rules.skill_of(world.rules.weapons[strike.weapon])
    if isinstance(strike, Spin):
        if not (skill and skill.area):
            return "no_spin"
        return None if world.hero_targets() else "nobody_in_reach"
    if isinstance(strike, UseSkill) and (skill is None or skill.area):
        return "no_aimed_skill"
    target = world.creatures.get(strike.target)
    if target and world.species(target).merchant:
        return "merchant_is_safe"
    return None if target in world.hero_targets() else "out_of_reach"
