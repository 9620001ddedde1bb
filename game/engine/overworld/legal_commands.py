"""Which commands the hero may give now, and why not the others."""

from game.engine.grid import OFFSETS, shifted
from game.engine.overworld.abilities import abilities_of, aims_for, art_on, can_aim, focus_cost
from game.engine.overworld.collapse import can_spare, rest_turns
from game.engine.overworld.commands import (
    Act,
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
from game.engine.overworld.stats import reach_of
from game.engine.overworld.world import World

MOVES = tuple(map(Move, OFFSETS))


def usable_weapons(world: World) -> list[str]:
    """List each kind of weapon that the hero carries, and then the fist (rule W1)."""
    return [*dict.fromkeys(world.hero.weapons), world.rules.tuning.unarmed]


def missiles(world: World) -> list[str]:
    """List the hero's thrown supplies. An attack names one as it names a weapon."""
    return [supply for supply in world.hero.supplies if supply in world.rules.weapons]


def legal_commands(world: World) -> list[Command]:
    carried = list(dict.fromkeys(world.hero.weapons))
    legal: list[Command] = [Wait(), *(one for one in MOVES if not _against_move(world, one))]
    candidates: list[Command] = [
        *_possible_strikes(world, [*usable_weapons(world), *missiles(world)])
    ]
    candidates += [Drink(), *map(Consume, world.hero.supplies)]
    candidates += [Rest(), Recover()]
    candidates += map(Take, dict.fromkeys(world.weapons_at(world.hero.cell)))
    candidates += map(Drop, carried)
    if world.merchant_nearby():
        candidates += [*map(Buy, world.rules.prices()), *map(Sell, carried)]
    legal += [command for command in candidates if why_illegal(world, command) is None]
    for piece in abilities_of(world):
        if focus_cost(world, piece.focus) <= world.hero.focus:
            legal += [Act(piece.id, *cell) for cell in aims_for(world, piece)]
    return legal


def legal_strikes(world: World, weapons: list[str]) -> list[Strike]:
    """List the legal attacks and skills of some weapons. Anything else that is named is skipped."""
    weapons = [name for name in weapons if name in world.rules.weapons]
    return [one for one in _possible_strikes(world, weapons) if not _against_strike(world, one)]


def _possible_strikes(world: World, weapons: list[str]) -> list[Strike]:
    most = _longest_reach(world, weapons)
    aimed: list[Strike] = [
        way(target.id, weapon)
        for target in world.hero_targets((1, most))
        for weapon in weapons
        for way in (Attack, UseSkill)
    ]
    return [*aimed, *map(Spin, weapons)] if aimed else []


def _longest_reach(world: World, weapons: list[str]) -> int:
    def find() -> int:
        ways = (way(0, weapon) for weapon in weapons for way in (Attack, UseSkill))
        return max((reach_of(world, blow_of(world.rules, way))[1] for way in ways), default=1)

    is_fixed = world.has_plain_rules  # Nothing can then modify a weapon's reach.
    return world.recall(("reach", *weapons), find, spills=False) if is_fixed else find()


def why_illegal(world: World, command: Command) -> str | None:
    """Return the reason for refusing a command, if there is one."""
    match command:
        case Move():
            return _against_move(world, command)
        case Attack() | UseSkill() | Spin():
            return _against_strike(world, command)
        case Act():
            return _against_act(world, command)
        case Rest():
            return _against_rest(world)
    return _against_other(world, command)


def _against_act(world: World, act: Act) -> str | None:
    piece = next((one for one in abilities_of(world) if one.id == act.piece), None)
    if piece is None:
        return "not_worn"
    if focus_cost(world, piece.focus) > world.hero.focus:
        return "no_focus"
    return None if can_aim(world, piece, (act.x, act.y)) else "bad_aim"


def _against_rest(world: World) -> str | None:
    if not world.is_grace(world.hero.cell):
        return "no_grace"
    taken = rest_turns(world)
    return "no_time" if taken and not can_spare(world, taken) else None


def _against_other(world: World, command: Command) -> str | None:
    hero, most_supplies = world.hero, world.rules.tuning.most_supplies
    match command:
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
    skill = None if art_on(world, strike.weapon) else skill
    if isinstance(strike, Spin) and not (skill and skill.area):
        return "no_spin"
    if isinstance(strike, UseSkill) and (skill is None or skill.area):
        return "no_aimed_skill"
    if (
        skill
        and not isinstance(strike, Attack)
        and focus_cost(world, skill.focus) > world.hero.focus
    ):
        return "no_focus"
    if isinstance(strike, Spin):
        return None if world.hero_targets() else "nobody_in_reach"
    target, reach = (
        world.creatures.get(strike.target),
        reach_of(world, blow_of(world.rules, strike)),
    )
    if target and world.species(target).harmless:
        return "merchant_is_safe" if world.species(target).merchant else "no_foe"
    if target and world.hero_reaches(target, reach):
        return None
    return "out_of_reach" if reach == (1, 1) else "out_of_range"
