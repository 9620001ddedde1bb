"""What a click on a cell can mean, the obvious thing first."""

from fractions import Fraction
from typing import NamedTuple

from game.content.wording import name_of, say
from game.engine.grid import OFFSETS, direction_to, nearest, shifted, steps_between
from game.engine.overworld.commands import (
    Attack,
    Command,
    Move,
    Recover,
    Rest,
    Spin,
    Strike,
    Take,
    UseSkill,
    Wait,
)
from game.engine.overworld.death_chance import NEVER
from game.engine.overworld.hero_actions import blow_of
from game.engine.overworld.legal_commands import usable_weapons, why_illegal
from game.engine.overworld.odds import chance_to_kill, odds_of
from game.engine.overworld.routes import Trip, route
from game.engine.overworld.state import Creature
from game.engine.overworld.world import World
from game.engine.records import Cell

GLANCE = 2500  # cells searched for a route that is only being pointed at


class Order(NamedTuple):
    label: str
    icon: str
    trip: Trip


class Preview(NamedTuple):
    route: list[Cell]
    death: Fraction  # in the coming turn


def orders_at(world: World, cell: Cell, held: str, use_skill: bool = False) -> list[Order]:
    creature = world.creature_at(cell)
    if creature and world.species(creature).merchant:
        return [Order(say("order.trade"), "icon_runes", Trip(cell, creature.id))]
    if creature:
        first = obvious_strike(world, creature, held, use_skill)
        strikes = sorted(strikes_at(world, creature, held), key=lambda strike: strike != first)
        return [strike_order(world, creature, strike) for strike in strikes]
    if not world.hero_may_enter(cell):
        return []
    orders = deeds_at(world, cell)
    if cell == world.hero.cell:
        return [*orders, Order(say("order.wait"), "icon_wait", Trip(cell, then=Wait()))]
    return [*orders, Order(say("order.walk"), "icon_quickstep", Trip(cell))]


def deeds_at(world: World, cell: Cell) -> list[Order]:
    """What can be done by standing on a cell."""
    deeds: list[tuple[str, str, Command]] = []
    if (value := world.runes_at(cell)) is not None:
        deeds.append((say("order.recover", amount=value), "icon_runes", Recover()))
    for weapon in dict.fromkeys(world.weapons_at(cell)):
        deeds.append((say("order.take", name=name_of(weapon)), f"icon_{weapon}", Take(weapon)))
    if world.is_grace(cell):
        deeds.append((say("order.rest"), "grace", Rest()))
    return [Order(label, icon, Trip(cell, then=command)) for label, icon, command in deeds]


def strikes_at(world: World, creature: Creature, held: str) -> list[Strike]:
    """Every way to strike a creature, the weapon in hand first."""
    strikes: list[Strike] = []
    for weapon in sorted(usable_weapons(world), key=lambda weapon: weapon != held):
        strikes.append(Attack(creature.id, weapon))
        if skill := skill_strike(world, creature, weapon):
            strikes.append(skill)
    return strikes


def skill_strike(world: World, creature: Creature, weapon: str) -> Strike | None:
    skill = world.rules.skill_of(world.rules.weapons[weapon])
    if skill is None:
        return None
    return Spin(weapon) if skill.area else UseSkill(creature.id, weapon)


def obvious_strike(world: World, creature: Creature, held: str, use_skill: bool = False) -> Strike:
    """The weapon in hand, unless a fist is sure to finish the job, as it is with a pile."""
    if use_skill and (skill := skill_strike(world, creature, held)):
        return skill
    punch = Attack(creature.id, world.rules.tuning.unarmed)
    sure = chance_to_kill(world, creature, blow_of(world.rules, punch)) == 1
    return punch if sure else Attack(creature.id, held)


def strike_name(world: World, strike: Strike) -> str:
    skill = blow_of(world.rules, strike).skill
    if skill is None:
        return name_of(strike.weapon)
    shared = (
        sum(world.rules.weapons[weapon].skill == skill.id for weapon in usable_weapons(world)) > 1
    )
    return f"{name_of(skill.id)} ({name_of(strike.weapon)})" if shared else name_of(skill.id)


def strike_order(world: World, creature: Creature, strike: Strike) -> Order:
    skill = blow_of(world.rules, strike).skill
    icon = f"icon_{skill.id if skill else strike.weapon}"
    return Order(strike_name(world, strike), icon, Trip(creature.cell, creature.id, strike))


def chosen_target(world: World, wanted: int | None) -> Creature | None:
    """Whom the action bar strikes: the one singled out, or else the weakest that can hit back."""
    return min(
        world.hero_targets(),
        key=lambda other: (other.id != wanted, not world.is_threat(other), other.hp),
        default=None,
    )


def creatures_by_distance(world: World, view: tuple[range, range]) -> list[Creature]:
    """Merchants come last, so that the first is always one to fight, if any is."""
    seen, hero = world.creatures_in(*view), world.hero.cell
    return sorted(
        seen, key=lambda one: (world.species(one).harmless, steps_between(one.cell, hero))
    )


def nearest_merchant(world: World) -> Cell | None:
    merchants = [one.cell for one in world.creatures.values() if world.species(one).merchant]
    return nearest(world.hero.cell, merchants)


def preview(world: World, trip: Trip) -> Preview | None:
    """None if there is no way there."""
    return preview_of(world, trip, route(world, trip, GLANCE))


def preview_of(world: World, trip: Trip, steps: list[Cell] | None) -> Preview | None:
    if steps is None:
        return None
    first = Move(direction_to(world.hero.cell, steps[0])) if steps else trip.then
    return Preview(steps, death_chance(world, first))


def death_chance(world: World, command: Command | None) -> Fraction:
    """What is no command, or is refused, takes no turn and is safe."""
    if command is None or why_illegal(world, command):
        return NEVER
    return odds_of(world, command).death


def deadly_steps(world: World) -> dict[Cell, Fraction]:
    """The neighbouring cells on which death is likelier than where the hero stands."""
    staying = death_chance(world, Wait())
    chances = {shifted(world.hero.cell, way): death_chance(world, Move(way)) for way in OFFSETS}
    return {cell: chance for cell, chance in chances.items() if chance > staying}
