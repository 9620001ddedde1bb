"""What the hero does in a tick, and with items and levels between ticks."""

from msgspec.structs import replace

from game.engine.tower import combat
from game.engine.tower.commands import Hold
from game.engine.tower.events import (
    Drank,
    HeapTaken,
    ItemUsed,
    PickedUp,
    Swung,
    TraitRaised,
    WoreOff,
    WoundUp,
)
from game.engine.tower.geometry import CELL, Point, cell_of, distance, heading, middle_of, resized
from game.engine.tower.movement import stride
from game.engine.tower.rules import Item, Trait
from game.engine.tower.state import Monster
from game.engine.tower.world import TowerWorld


def act(world: TowerWorld, hold: Hold) -> None:
    combat.pass_tick(world, world.hero)
    _fight(world, hold)
    _walk(world, hold)
    _pick_up(world)


def speed(world: TowerWorld, at: Point, later: int = 0) -> int:
    """How far a step from a point would carry the hero, now or some ticks later."""
    hero, tuning = world.hero, world.tuning
    haste = tuning.haste_percent if hero.effects.get("haste", 0) > later else 100  # I1
    nimble = hero.effects.get("dexterity", 0) > later  # I2
    slowed = not nimble and world.layout.grounds[cell_of(at)] == "rubble"
    footing = tuning.traps.rubble_percent if slowed else 100  # X3
    busy = hero.phase != "ready" and not later
    effort = tuning.hero.busy_speed_percent if busy else 100
    return hero.traits.speed * haste * footing * effort // 100**3


def use(world: TowerWorld, item: Item) -> None:
    hero = world.hero
    hero.items[item] -= 1
    hero.effects[item] = world.tuning.lasts[item]
    if item == "revert":
        world.attempt.risen_at = world.attempt.collapse
        world.ceiling.refresh()
    world.events.append(ItemUsed(item))


def against_drinking(world: TowerWorld) -> str | None:
    hero = world.hero
    if not (world.tuning.hero.flask and hero.flasks):
        return "ascent.flask_empty"
    if hero.hp == hero.traits.health:
        return "ascent.unhurt"
    return "ascent.drinking" if hero.phase == "drink" else None


def drink(world: TowerWorld) -> None:
    """It heals at once, and then leaves the hero open."""
    hero, flask = world.hero, world.tuning.hero.flask
    assert flask
    healed = min(flask.heals, hero.traits.health - hero.hp)
    hero.hp += healed
    hero.flasks -= 1
    hero.begin("drink", flask.drinking)
    world.events.append(Drank(healed))


def wear_effects(world: TowerWorld) -> None:
    effects = world.hero.effects
    for item in list(effects):
        effects[item] -= 1
        if not effects[item]:
            del effects[item]
            world.events.append(WoreOff(item))


def raise_trait(world: TowerWorld, trait: Trait) -> None:
    hero = world.hero
    gain = getattr(world.tuning.hero.gains, trait)
    hero.traits = replace(hero.traits, **{trait: getattr(hero.traits, trait) + gain})
    hero.hp += gain if trait == "health" else 0
    hero.unspent -= 1
    world.events.append(TraitRaised(trait))


def _fight(world: TowerWorld, hold: Hold) -> None:
    """F2: one phase at a time. The guard wins over the sword, and cuts short all but a strike."""
    hero, swing = world.hero, world.tuning.hero.swing
    if hero.elapsed >= hero.lasts:
        if hero.phase == "windup":
            hero.begin("strike", swing.strike)
            world.events.append(Swung(hero.id, swing.id))
        elif hero.phase == "strike":
            hero.begin("recover", swing.recover)
        elif hero.phase != "ready" and not (hero.phase == "block" and hold.block):
            hero.begin("ready")
    if hold.block and hero.phase in ("ready", "windup", "recover") and combat.can_block(hero):
        hero.begin("block", world.tuning.guard.shortest)
    elif hold.attack and not hold.block and hero.phase == "ready":
        hero.begin("windup", swing.windup)
        world.events.append(WoundUp(hero.id, swing.id))
    if hero.phase == "strike" and not hero.landed:
        _land(world)


def _land(world: TowerWorld) -> None:
    hero, swing, edge = world.hero, world.tuning.hero.swing, world.tuning.hero.effects
    struck = [foe for foe in _near(world) if combat.reaches(world, hero, swing, foe)]
    struck.sort(key=lambda foe: distance(hero.at, foe.at))
    for foe in struck if edge and edge.sweeps else struck[:1]:
        combat.strike(world, hero, swing, foe)


def _walk(world: TowerWorld, hold: Hold) -> None:
    ahead, aside = hold.forward - hold.back, hold.right - hold.left
    if ahead or aside:
        x, y = heading(world.hero.facing)
        way = x * ahead - y * aside, y * ahead + x * aside
        stride(world, world.hero, resized(way, speed(world, world.hero.at)), _near(world))  # P2


def _near(world: TowerWorld) -> list[Monster]:
    x, y = world.hero.at
    span = world.tuning.hero.swing.reach + CELL
    return [
        monster
        for monster in world.attempt.monsters
        if abs(monster.at[0] - x) < span and abs(monster.at[1] - y) < span and monster.hp
    ]


def _pick_up(world: TowerWorld) -> None:
    hero, cell = world.hero, cell_of(world.hero.at)
    if world.attempt.heap == cell:
        world.attempt.heap = None
        world.events.append(HeapTaken())
    for pickup in world.attempt.pickups:
        if pickup.cell == cell:
            if distance(hero.at, middle_of(cell)) <= world.tuning.pick_up_within:
                world.attempt.pickups.remove(pickup)
                hero.items[pickup.item] = hero.items.get(pickup.item, 0) + 1
                world.events.append(PickedUp(pickup.item))
            return
