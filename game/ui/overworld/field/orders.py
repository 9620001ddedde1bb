"""What a click on a cell can mean in the Journey. Lurkers are taken for what they seem."""

from game.content.wording import has, name_of, say
from game.engine.campaign.game import CampaignGame
from game.engine.grid import steps_between
from game.engine.overworld.commands import Attack, Consume, Spin, Strike, UseSkill
from game.engine.overworld.hero_actions import blow_of
from game.engine.overworld.legal_commands import missiles, usable_weapons, why_illegal
from game.engine.overworld.routes import Trip
from game.engine.overworld.state import Creature
from game.engine.overworld.threats import average_damage
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.campaign.overlay import site_name
from game.ui.overworld import orders as classic
from game.ui.overworld.orders import Order, skill_strike, strike_order

DISGUISES = {"hungry_coffer": "coffer"}  # any other lurker passes for the ground
MOST_LISTED = 12


def seeming(creature: Creature | None) -> str | None:
    """The kind that it appears to be, if it appears at all."""
    if creature is None:
        return None
    return DISGUISES.get(creature.kind) if creature.lurking else creature.kind


def is_foe(world: World, creature: Creature) -> bool:
    return not (creature.lurking or world.species(creature).harmless)


def name_at(journey: CampaignGame, cell: Cell) -> str:
    world, site = journey.world, journey.region.site_at(cell)
    creature = world.creature_at(cell)
    if site and (world.is_grace(cell) or (creature and world.species(creature).harmless)):
        return site_name(site.id, creature.kind if creature else "grace")
    ground = world.hazard_at(cell) or world.ground_at(cell)
    return name_of(seeming(creature) or ground.id) if ground else say("ground.beyond")


def orders_at(world: World, cell: Cell, held: str, readied: str | None) -> list[Order]:
    """The obvious one first. `readied` is "skill", a missile, or nothing."""
    creature = world.creature_at(cell)
    if creature and is_foe(world, creature):
        return [strike_order(world, creature, strike_with(world, creature, held, readied))]
    if creature and (kind := seeming(creature)):
        key = f"wilds.use.{kind}"
        label = say(key if has(key) else "order.trade")
        return [Order(label, "icon_talk", Trip(cell, creature.id))] if label else []
    if creature:
        return [Order(say("order.walk"), "icon_quickstep", Trip(cell))]
    return classic.orders_at(world, cell, held)


def every_order(world: World, cell: Cell, held: str) -> list[Order]:
    """Here a lurker can be struck, by a player who has seen through it."""
    orders, creature = orders_at(world, cell, held, None), world.creature_at(cell)
    if creature and not world.species(creature).harmless:
        strikes = [
            *(s for s in classic.strikes_at(world, creature, held) if is_paid_for(world, s)),
            *(Attack(creature.id, missile) for missile in missiles(world)),
        ]
        # With many weapons, those that need no step come first.
        strikes.sort(key=lambda one: (one.weapon != held, why_illegal(world, one) is not None))
        orders += [strike_order(world, creature, strike) for strike in strikes]
    elif cell == world.hero.cell:
        orders += [
            Order(name_of(tonic), f"icon_{tonic}", Trip(cell, then=Consume(tonic)))
            for tonic in world.hero.supplies
            if tonic in world.rules.tonics
        ]
    return list(dict.fromkeys(orders))[:MOST_LISTED]


def is_paid_for(world: World, strike: Strike) -> bool:
    skill = blow_of(world.rules, strike).skill
    return skill is None or skill.focus <= world.hero.focus  # J4


def strike_with(world: World, creature: Creature, held: str, readied: str | None) -> Strike:
    if readied == "skill" and (skill := skill_strike(world, creature, held)):
        return skill
    if readied in missiles(world):
        return Attack(creature.id, str(readied))
    steps, weapons = steps_between(creature.cell, world.hero.cell), world.rules.weapons
    if steps < weapons[held].effects.reach[0]:  # too near for a bow
        fit = (
            weapon for weapon in usable_weapons(world) if weapons[weapon].effects.reach[0] <= steps
        )
        return Attack(creature.id, max(fit, key=lambda weapon: average_damage(weapons[weapon])))
    return Attack(creature.id, held)


def strikes_in_reach(
    world: World, held: str, readied: str | None, wanted: int | None
) -> list[Strike]:
    """One for each foe that needs no step: that singled out first, then the weakest fighter."""
    foes = [one for one in world.hero_targets((1, 7)) if not one.lurking]
    foes = [one for one in foes if one.id == wanted or not world.species(one).obstacle]
    foes.sort(key=lambda one: (one.id != wanted, not world.is_threat(one), one.hp))
    strikes = dict.fromkeys(strike_with(world, foe, held, readied) for foe in foes)
    return [strike for strike in strikes if why_illegal(world, strike) is None]


def target_of(world: World, strike: object) -> Creature | None:
    if isinstance(strike, Spin):
        return next(iter(world.hero_targets()), None)
    return world.creatures.get(strike.target) if isinstance(strike, Attack | UseSkill) else None
