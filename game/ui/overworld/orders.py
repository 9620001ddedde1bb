"""What a click on a cell can mean, with the obvious thing first."""

from typing import NamedTuple

from game.content.wording import name_of, say
from game.engine.campaign.sites import Road
from game.engine.effects.pieces import Piece
from game.engine.grid import nearest
from game.engine.overworld import commands
from game.engine.overworld.abilities import abilities_of, art_on, focus_cost
from game.engine.overworld.commands import Attack, Command, Spin, Strike, UseSkill
from game.engine.overworld.hero_actions import blow_of
from game.engine.overworld.legal_commands import missiles, usable_weapons, why_illegal
from game.engine.overworld.odds import chance_to_kill
from game.engine.overworld.routes import Trip
from game.engine.overworld.state import Creature
from game.engine.overworld.stats import reach_of
from game.engine.overworld.threats import average_damage
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.overworld import aiming, sites
from game.ui.overworld.aiming import SKILL
from game.ui.overworld.collapse_facts import rest_label
from game.ui.overworld.knowledge import Knowledge
from game.ui.widgets.descriptions import first_said
from game.ui.widgets.pieces import piece_icon

MOST_LISTED = 12


class Order(NamedTuple):
    label: str
    icon: str
    trip: Trip


def orders_at(known: Knowledge, cell: Cell, held: str, readied: str | None = None) -> list[Order]:
    """A lurker is taken for what it seems to be."""
    world, creature = known.world, known.world.creature_at(cell)
    if creature and is_friend(world, creature):
        return []
    if creature and known.is_foe(creature):
        return [_strike_order(world, creature, strike_with(world, creature, held, readied))]
    if creature and (kind := known.apparent_kind(creature)):
        otherwise = "order.trade" if world.species(creature).merchant else "order.use"
        label = first_said(f"wilds.use.{kind}", otherwise)
        if known.campaign and isinstance(site := known.site_at(cell), Road):
            label = sites.road_label(known.campaign, site)
        return [Order(label, "icon_talk", Trip(cell, creature.id))] if label else []
    if cell in known.secret or not world.hero_may_enter(cell):
        return []
    orders = orders_on(world, cell)
    if cell == world.hero.cell:
        return [*orders, Order(say("order.wait"), "icon_wait", Trip(cell, then=commands.Wait()))]
    return [*orders, Order(say("order.walk"), "icon_quickstep", Trip(cell))]


def every_order(known: Knowledge, cell: Cell, held: str) -> list[Order]:
    """This also offers to strike a lurker, for a player who has seen through it."""
    world, orders = known.world, orders_at(known, cell, held)
    creature = world.creature_at(cell)
    if orders and creature and not world.species(creature).harmless:
        strikes = [one for one in strikes_at(world, creature, held) if _is_affordable(world, one)]
        strikes += [Attack(creature.id, missile) for missile in missiles(world)]
        # With many weapons, those that need no step come first.
        strikes.sort(key=lambda one: (one.weapon != held, why_illegal(world, one) is not None))
        orders += [_strike_order(world, creature, strike) for strike in strikes]
    elif cell == world.hero.cell:
        orders += [
            Order(name_of(tonic), f"icon_{tonic}", Trip(cell, then=commands.Consume(tonic)))
            for tonic in world.hero.supplies
            if tonic in world.rules.tonics
        ]
    payable = (piece for piece in abilities_of(world) if aiming.can_pay(world, piece))
    acts = [order for piece in payable for order in ability_orders(known, piece, cell)]
    return list(dict.fromkeys([*orders[:1], *acts, *orders[1:]]))[:MOST_LISTED]


def ability_orders(known: Knowledge, piece: Piece, cell: Cell) -> list[Order]:
    """List the order to use a piece on a cell, if it can be aimed there. The hero takes no step."""
    world = known.world
    act = aiming.act_at(world, piece, cell)
    if act is None or (act.x, act.y) not in aiming.known_aims(known, piece):
        return []
    return [Order(name_of(piece.id), piece_icon(piece.id), Trip(world.hero.cell, then=act))]


def is_friend(world: World, creature: Creature) -> bool:
    return world.species(creature).role in ("ward", "decoy")


def orders_on(world: World, cell: Cell) -> list[Order]:
    """List what can be done by standing on a cell."""
    found: list[tuple[str, str, Command]] = []
    if (value := world.runes_at(cell)) is not None:
        found.append((say("order.recover", amount=value), "icon_runes", commands.Recover()))
    for weapon in dict.fromkeys(world.weapons_at(cell)):
        label = say("order.take", name=name_of(weapon))
        found.append((label, f"icon_{weapon}", commands.Take(weapon)))
    if world.is_grace(cell):
        found.append((rest_label(world), "grace", commands.Rest()))
    return [Order(label, icon, Trip(cell, then=command)) for label, icon, command in found]


def strikes_at(world: World, creature: Creature, held: str) -> list[Strike]:
    """List every way to strike a creature with a weapon, with the one in hand first."""
    weapons = sorted(usable_weapons(world), key=lambda weapon: weapon != held)
    pairs = ((Attack(creature.id, one), skill_strike(world, creature, one)) for one in weapons)
    return [strike for pair in pairs for strike in pair if strike]


def skill_strike(world: World, creature: Creature, weapon: str) -> Strike | None:
    skill = world.rules.skill_of(world.rules.weapons[weapon])
    if skill and not art_on(world, weapon):
        return Spin(weapon) if skill.area else UseSkill(creature.id, weapon)
    return None


def strike_with(world: World, creature: Creature, held: str, readied: str | None) -> Strike:
    """Choose what is readied, or else the weapon in hand, unless another is plainly better."""
    if readied == SKILL and (skill := skill_strike(world, creature, held)):
        return skill
    if readied and readied in missiles(world):
        return Attack(creature.id, readied)
    steps, weapons = creature.steps_to(world.hero.cell), world.rules.weapons
    if steps < weapons[held].effects.reach[0]:  # It is too near for a bow.
        carried = [weapons[name] for name in usable_weapons(world)]
        fit = [weapon for weapon in carried if weapon.effects.reach[0] <= steps]
        return Attack(creature.id, max(fit, key=average_damage, default=weapons[held]).id)
    # Where blows do nothing but damage, a punch that is sure to kill is the best of them.
    punch = Attack(creature.id, world.rules.tuning.unarmed)
    if world.has_plain_rules and chance_to_kill(world, creature, blow_of(world.rules, punch)) == 1:
        return punch
    return Attack(creature.id, held)


def strikes_in_reach(
    world: World, held: str, readied: str | None = None, wanted: int | None = None
) -> list[Strike]:
    """List a strike for each foe that needs no step: the `wanted` first, then the weakest."""
    probe = UseSkill(0, held) if readied == SKILL else Attack(0, readied or held)
    near = world.hero_targets((1, reach_of(world, blow_of(world.rules, probe))[1]))
    foes = [one for one in near if one.id == wanted or not _is_scenery(world, one)]
    foes.sort(key=lambda one: (one.id != wanted, not world.is_threat(one), one.hp))
    strikes = dict.fromkeys(
        strike_with(world, foe, held, readied) for foe in foes if not foe.lurking
    )
    return [strike for strike in strikes if why_illegal(world, strike) is None]


def strike_name(world: World, strike: Strike) -> str:
    """A skill that several of the hero's weapons have is named with its weapon."""
    skill = blow_of(world.rules, strike).skill
    if skill is None:
        return name_of(strike.weapon)
    skills = [world.rules.weapons[weapon].skill for weapon in usable_weapons(world)]
    is_shared = skills.count(skill.id) > 1
    return f"{name_of(skill.id)} ({name_of(strike.weapon)})" if is_shared else name_of(skill.id)


def nearest_merchant(world: World) -> Cell | None:
    merchants = [one.cell for one in world.creatures.values() if world.species(one).merchant]
    return nearest(world.hero.cell, merchants)


def _strike_order(world: World, creature: Creature, strike: Strike) -> Order:
    icon = f"icon_{blow_of(world.rules, strike).name}"
    return Order(strike_name(world, strike), icon, Trip(creature.cell, creature.id, strike))


def _is_scenery(world: World, creature: Creature) -> bool:
    return world.species(creature).obstacle or world.species(creature).role is not None


def _is_affordable(world: World, strike: Strike) -> bool:
    skill = blow_of(world.rules, strike).skill
    return skill is None or focus_cost(world, skill.focus) <= world.hero.focus
