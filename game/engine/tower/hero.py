"""What the hero does in a tick, and with items and levels between ticks."""

from msgspec.structs import replace

from game.engine.tower import fighting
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
from game.engine.tower.stage import Stage
from game.engine.tower.state import Monster


def act(stage: Stage, hold: Hold) -> None:
    fighting.pass_tick(stage, stage.hero)
    _fight(stage, hold)
    _walk(stage, hold)
    _pick_up(stage)


def speed(stage: Stage, at: Point, later: int = 0) -> int:
    """How far a step from a point would carry the hero, now or some ticks later."""
    hero, figures = stage.hero, stage.figures
    haste = figures.haste_percent if hero.effects.get("haste", 0) > later else 100  # I1
    nimble = hero.effects.get("dexterity", 0) > later  # I2
    slowed = not nimble and stage.layout.grounds[cell_of(at)] == "rubble"
    footing = figures.traps.rubble_percent if slowed else 100  # X3
    busy = hero.phase != "ready" and not later
    effort = figures.hero.busy_speed_percent if busy else 100
    return hero.traits.speed * haste * footing * effort // 100**3


def use(stage: Stage, item: Item) -> None:
    hero = stage.hero
    hero.items[item] -= 1
    hero.effects[item] = stage.figures.lasts[item]
    if item == "revert":
        stage.attempt.risen_at = stage.attempt.collapse
        stage.ceiling.refresh()
    stage.events.append(ItemUsed(item))


def against_drinking(stage: Stage) -> str | None:
    hero = stage.hero
    if not (stage.figures.hero.flask and hero.flasks):
        return "ascent.flask_empty"
    if hero.hp == hero.traits.health:
        return "ascent.unhurt"
    return "ascent.drinking" if hero.phase == "drink" else None


def drink(stage: Stage) -> None:
    """It heals at once, and then leaves the hero open."""
    hero, flask = stage.hero, stage.figures.hero.flask
    assert flask
    healed = min(flask.heals, hero.traits.health - hero.hp)
    hero.hp += healed
    hero.flasks -= 1
    hero.begin("drink", flask.drinking)
    stage.events.append(Drank(healed))


def wear_effects(stage: Stage) -> None:
    effects = stage.hero.effects
    for item in list(effects):
        effects[item] -= 1
        if not effects[item]:
            del effects[item]
            stage.events.append(WoreOff(item))


def raise_trait(stage: Stage, trait: Trait) -> None:
    hero = stage.hero
    gain = getattr(stage.figures.hero.gains, trait)
    hero.traits = replace(hero.traits, **{trait: getattr(hero.traits, trait) + gain})
    hero.hp += gain if trait == "health" else 0
    hero.unspent -= 1
    stage.events.append(TraitRaised(trait))


def _fight(stage: Stage, hold: Hold) -> None:
    """F2: one phase at a time. The guard wins over the sword, and cuts short all but a strike."""
    hero, swing = stage.hero, stage.figures.hero.swing
    if hero.elapsed >= hero.lasts:
        if hero.phase == "windup":
            hero.begin("strike", swing.strike)
            stage.events.append(Swung(hero.id, swing.id))
        elif hero.phase == "strike":
            hero.begin("recover", swing.recover)
        elif hero.phase != "ready" and not (hero.phase == "block" and hold.block):
            hero.begin("ready")
    if hold.block and hero.phase in ("ready", "windup", "recover") and fighting.can_block(hero):
        hero.begin("block", stage.figures.guard.shortest)
    elif hold.attack and not hold.block and hero.phase == "ready":
        hero.begin("windup", swing.windup)
        stage.events.append(WoundUp(hero.id, swing.id))
    if hero.phase == "strike" and not hero.landed:
        _land(stage)


def _land(stage: Stage) -> None:
    hero, swing, edge = stage.hero, stage.figures.hero.swing, stage.figures.hero.edge
    struck = [foe for foe in _near(stage) if fighting.reaches(stage, hero, swing, foe)]
    struck.sort(key=lambda foe: distance(hero.at, foe.at))
    for foe in struck if edge and edge.sweeps else struck[:1]:
        fighting.strike(stage, hero, swing, foe)


def _walk(stage: Stage, hold: Hold) -> None:
    ahead, aside = hold.forward - hold.back, hold.right - hold.left
    if ahead or aside:
        x, y = heading(stage.hero.facing)
        way = x * ahead - y * aside, y * ahead + x * aside
        stride(stage, stage.hero, resized(way, speed(stage, stage.hero.at)), _near(stage))  # P2


def _near(stage: Stage) -> list[Monster]:
    x, y = stage.hero.at
    span = stage.figures.hero.swing.reach + CELL
    return [
        monster
        for monster in stage.attempt.monsters
        if abs(monster.at[0] - x) < span and abs(monster.at[1] - y) < span and monster.hp
    ]


def _pick_up(stage: Stage) -> None:
    hero, cell = stage.hero, cell_of(stage.hero.at)
    if stage.attempt.heap == cell:
        stage.attempt.heap = None
        stage.events.append(HeapTaken())
    for pickup in stage.attempt.pickups:
        if pickup.cell == cell:
            if distance(hero.at, middle_of(cell)) <= stage.figures.pick_up_within:
                stage.attempt.pickups.remove(pickup)
                hero.items[pickup.item] = hero.items.get(pickup.item, 0) + 1
                stage.events.append(PickedUp(pickup.item))
            return
