"""What the hero does: fighting, walking and picking up in a tick, and using items between ticks."""

from msgspec.structs import replace

from game.engine.tower import combat, events
from game.engine.tower.commands import Hold
from game.engine.tower.geometry import CELL, Point, cell_of, distance, middle_of, resized
from game.engine.tower.movement import walk
from game.engine.tower.rules import AttackMove, Item, Trait
from game.engine.tower.state import Monster
from game.engine.tower.world import TowerWorld


def act(world: TowerWorld, hold: Hold) -> None:
    combat.pass_tick(world, world.hero)
    world.hero.art_ready_in = max(world.hero.art_ready_in - 1, 0)
    _fight(world, hold)
    _walk(world, hold)
    _pick_up(world)


def speed(world: TowerWorld, at: Point, later: int = 0) -> int:
    """Return the hero's speed at a point, now or some ticks later (rules P2, X3, I1 and I2)."""
    hero, tuning = world.hero, world.tuning
    has_haste = hero.effects.get("haste", 0) > later
    has_dexterity = hero.effects.get("dexterity", 0) > later
    is_slowed = world.layout.grounds[cell_of(at)] == "rubble" and not has_dexterity
    haste = tuning.haste_percent if has_haste else 100
    rubble = tuning.traps.rubble_percent if is_slowed else 100
    busy = tuning.hero.busy_speed_percent if hero.phase != "ready" and not later else 100
    return hero.traits.speed * haste * rubble * busy // 100**3


def use_item(world: TowerWorld, item: Item) -> None:
    world.hero.items[item] -= 1
    world.hero.effects[item] = world.tuning.item_durations[item]
    if item == "revert":
        world.attempt.reverted_at = world.attempt.collapse
        world.ceiling.refresh()
    world.events.append(events.ItemUsed(item))


def count_down_effects(world: TowerWorld) -> None:
    effects = world.hero.effects
    for item in list(effects):
        effects[item] -= 1
        if not effects[item]:
            del effects[item]
            world.events.append(events.WoreOff(item))


def why_cannot_drink(world: TowerWorld) -> str | None:
    hero = world.hero
    if not (world.tuning.hero.flask and hero.flasks):
        return "ascent.flask_empty"
    if hero.hp == hero.traits.health:
        return "ascent.unhurt"
    return "ascent.drinking" if hero.phase == "drink" else None


def drink(world: TowerWorld) -> None:
    """Heal at once. For a moment afterwards, the hero can neither attack nor block."""
    hero, flask = world.hero, world.tuning.hero.flask
    assert flask
    healed = min(flask.heals, hero.traits.health - hero.hp)
    hero.hp += healed
    hero.flasks -= 1
    hero.begin("drink", flask.drinking)
    world.events.append(events.Drank(healed))


def raise_trait(world: TowerWorld, trait: Trait) -> None:
    hero = world.hero
    gain = getattr(world.tuning.hero.gains, trait)
    hero.traits = replace(hero.traits, **{trait: getattr(hero.traits, trait) + gain})
    if trait == "health":
        hero.hp += gain
    hero.unspent -= 1
    world.events.append(events.TraitRaised(trait))


def _fight(world: TowerWorld, hold: Hold) -> None:
    """Blocking wins over attacking, and it can cut short a wind-up or a recovery (rule F2)."""
    hero, art, (swing, _) = world.hero, world.tuning.hero.art, world.hero_attack
    if hero.elapsed >= hero.duration:
        if hero.phase == "windup":
            hero.begin("strike", swing.strike)
            world.events.append(events.Swung(hero.id, swing.id))
        elif hero.phase == "strike":
            hero.begin("recover", swing.recover)
        elif hero.phase != "ready" and not (hero.phase == "block" and hold.block):
            hero.begin("ready")
    if hold.block and hero.phase in ("ready", "windup", "recover") and combat.can_block(hero):
        hero.begin("block", world.tuning.guard.shortest)
    elif hero.phase == "ready" and not hold.block:
        if hold.art and art and not hero.art_ready_in:
            hero.art_ready_in = art.recharge
            world.events.append(events.ArtBegan(art.id))
            _wind_up(world, art.move, is_art=True)
        elif hold.attack:
            _wind_up(world, world.tuning.hero.swing, is_art=False)
    if hero.phase == "strike":
        _lunge(world)
        if not hero.landed:
            _strike(world)


def _wind_up(world: TowerWorld, move: AttackMove, is_art: bool) -> None:
    world.hero.uses_art = is_art
    world.hero.begin("windup", move.windup)
    world.events.append(events.WoundUp(world.hero.id, move.id))


def _lunge(world: TowerWorld) -> None:
    if (art := world.art_in_use) and art.move.lunge:
        x, y = resized(world.hero.aim, art.move.lunge)
        walk(world, world.hero, (-x, -y) if art.springs_back else (x, y), _nearby_monsters(world))


def _strike(world: TowerWorld) -> None:
    hero, (swing, effects) = world.hero, world.hero_attack
    targets = [one for one in _nearby_monsters(world) if combat.reaches(world, hero, swing, one)]
    targets.sort(key=lambda monster: distance(hero.at, monster.at))
    for monster in targets if effects.sweeps else targets[:1]:
        combat.strike(world, hero, swing, monster)


def _walk(world: TowerWorld, hold: Hold) -> None:
    """A step has the same length in every direction, diagonals included (rule P2)."""
    ahead, aside = _axis(hold.forward, hold.back), _axis(hold.right, hold.left)
    if ahead or aside:
        x, y = world.hero.aim
        step = resized((x * ahead - y * aside, y * ahead + x * aside), speed(world, world.hero.at))
        walk(world, world.hero, step, _nearby_monsters(world))


def _axis(positive_key: bool, negative_key: bool) -> int:
    if positive_key == negative_key:
        return 0
    return 1 if positive_key else -1


def _nearby_monsters(world: TowerWorld) -> list[Monster]:
    """Rule out most monsters cheaply, before any exact test of reach or collision."""
    (x, y), span = world.hero.at, world.hero_attack[0].reach + CELL
    return [
        monster
        for monster in world.attempt.monsters
        if abs(monster.at[0] - x) < span and abs(monster.at[1] - y) < span and monster.hp
    ]


def _pick_up(world: TowerWorld) -> None:
    hero, attempt, cell = world.hero, world.attempt, cell_of(world.hero.at)
    if attempt.lost_runes_at == cell:
        attempt.lost_runes_at = None
        world.events.append(events.RunesPickedUp())
    pickup = next((pickup for pickup in attempt.pickups if pickup.cell == cell), None)
    if pickup and distance(hero.at, middle_of(cell)) <= world.tuning.pick_up_within:
        attempt.pickups.remove(pickup)
        hero.items[pickup.item] = hero.items.get(pickup.item, 0) + 1
        world.events.append(events.PickedUp(pickup.item))
