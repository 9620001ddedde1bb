"""Blows, blocks, parries and deaths, for the hero and monsters alike (rules F2 to F4 and F6).

`strike` turns a fighter's move into a `Blow`, and traps make their own. All go to `take_blow`.
"""

from typing import NamedTuple

from game.engine.tower.events import GuardBroke, Hit, LevelGained, Slain
from game.engine.tower.geometry import DEGREE, QUARTER, Point, length, resized, towards, within_arc
from game.engine.tower.movement import slide
from game.engine.tower.rules import AttackMove
from game.engine.tower.state import Death, Fighter, Hero, Monster
from game.engine.tower.world import TowerWorld

SLOWEST_KNOCK = 20  # A fighter who is thrown back stops below this speed.


class Blow(NamedTuple):
    """Damage on its way to a fighter. A trap's blow has no attacker and no move."""

    cause: str
    damage: int
    direction: Point = (0, 0)
    knock: int = 0
    blockable: bool = False
    attacker: Hero | Monster | None = None
    move: AttackMove | None = None
    staggers: bool = False


def pass_tick(world: TowerWorld, fighter: Fighter) -> None:
    """Advance a fighter's timers, block meter and knock-back by one tick."""
    fighter.elapsed += 1
    fighter.flash = max(0, fighter.flash - 1)
    fighter.trap_immunity = max(0, fighter.trap_immunity - 1)
    if fighter.phase == "block":
        _drain_meter(world, fighter, 1)
    elif fighter.guard_broken_for:
        fighter.guard_broken_for -= 1
    else:
        fighter.meter = min(fighter.meter + world.tuning.guard.refill, world.full_meter(fighter))
    if fighter.knock != (0, 0):
        slide(world, fighter, fighter.knock)
        speed = length(fighter.knock) * world.tuning.impact.knock_keeps_percent // 100
        fighter.knock = resized(fighter.knock, speed if speed >= SLOWEST_KNOCK else 0)


def can_block(fighter: Fighter) -> bool:
    return fighter.meter > 0 and not fighter.guard_broken_for


def faces(fighter: Hero | Monster, direction: Point) -> bool:
    """Say whether a blow that travels in this direction meets the fighter's front."""
    return within_arc(fighter.aim, (-direction[0], -direction[1]), QUARTER)


def reaches(world: TowerWorld, attacker: Hero | Monster, move: AttackMove, target: Fighter) -> bool:
    """The target must be near enough, inside the arc, and not behind a wall (rule P3)."""
    gap = towards(attacker.at, target.at)
    return (
        length(gap) <= move.reach + world.radius(target)
        and within_arc(attacker.aim, gap, move.arc * DEGREE)
        and world.sees(attacker.at, target.at)
    )


def ticks_until_blow(world: TowerWorld, monster: Monster) -> int | None:
    """Return None unless the monster is making an attack that can reach and can be parried."""
    move = world.move_of(monster)
    if not move or move.heavy or move.stones_every or monster.landed:
        return None
    if monster.phase not in ("windup", "strike"):
        return None
    left = monster.ticks_left
    windup_left, strike_left = (left, move.strike) if monster.phase == "windup" else (0, left)
    gap = length(towards(monster.at, world.hero.at)) - move.reach - world.radius(world.hero)
    if gap > move.lunge * strike_left:
        return None
    return windup_left + (max(gap, 0) // move.lunge if move.lunge else 0)


def is_reeling(world: TowerWorld, monster: Monster) -> bool:
    """A monster reels after a parry or a broken guard. That lasts longer than a flinch."""
    return monster.phase == "stagger" and monster.duration > world.tuning.impact.stagger


def strike(
    world: TowerWorld, attacker: Hero | Monster, move: AttackMove, target: Hero | Monster
) -> None:
    attacker.landed = True
    world.attempt.pause = world.tuning.impact.pause
    cause = attacker.kind if isinstance(attacker, Monster) else "hero"
    damage, direction = move.damage_at(attacker.traits.strength), towards(attacker.at, target.at)
    blow = Blow(cause, damage, direction, move.knock, blockable=True, attacker=attacker, move=move)
    if isinstance(target, Monster):
        _strike_monster(world, target, blow)
    elif (art := world.art_in_use) and art.shields:
        world.events.append(Hit(attacker.id, target.id, cause, 0, True, False))
    else:
        take_blow(world, target, blow)


def take_blow(world: TowerWorld, target: Hero | Monster, blow: Blow) -> None:
    if target.phase == "dead":
        return
    blocked = blow.blockable and target.phase == "block"
    parried = blocked and _is_parry(world, target, blow)
    if blocked:
        blow = _after_block(world, target, blow, parried)
    actor = blow.attacker.id if blow.attacker else None
    world.events.append(Hit(actor, target.id, blow.cause, blow.damage, blocked, parried))
    if blow.damage >= target.hp:
        kill(world, target, blow)
        return
    target.hp -= blow.damage
    if not (isinstance(target, Monster) and world.species(target).boss):
        target.knock = resized(blow.direction, blow.knock)
    guard = world.tuning.guard
    if not blocked:
        _flinch(world, target, blow)
    elif parried and blow.attacker:
        blow.attacker.begin("stagger", (world.tuning.parry_and_dodge or guard).parry_stagger)
    elif blow.move:
        if blow.attacker is world.hero:
            world.hero.begin("stagger", guard.rebound)
        _drain_meter(world, target, blow.move.drain)


def kill(world: TowerWorld, target: Fighter, blow: Blow) -> None:
    hp_before, target.hp = target.hp, 0
    target.begin("dead", world.tuning.impact.dying)
    target.knock, target.flash = (0, 0), 0
    if not isinstance(target, Monster):
        move = blow.move.id if blow.move else None
        world.attempt.death = Death(blow.cause, move, blow.damage, hp_before)
        world.events.append(world.attempt.death)
        return
    world.set_awake(target, False)
    species = world.species(target)
    if blow.attacker and species.boss and world.tuning.monsters.boss_death_ends_collapse:
        world.attempt.stones.clear()
        world.attempt.collapse_ended = True
    is_earned = blow.attacker is world.hero and not target.gave_exp
    exp = world.tuning.at_rank(species.exp, target.level - 1) if is_earned else 0
    world.events.append(Slain(target.id, target.kind, exp))
    _gain_exp(world, exp)


def _strike_monster(world: TowerWorld, target: Monster, blow: Blow) -> None:
    """Add what a reeling target and the weapon's effects give to a blow of the hero's."""
    hero, damage, hp_before = world.hero, blow.damage, target.hp
    rewards = world.tuning.parry_and_dodge
    _, effects = world.hero_attack
    if rewards and is_reeling(world, target):
        damage = damage * rewards.reeling_percent // 100
    if target.phase in ("recover", "stagger"):
        damage = damage * effects.opening_percent // 100
    if 2 * target.hp <= target.traits.health:
        damage = damage * effects.wounded_percent // 100
    if target.kind in effects.bane_of:
        damage = damage * effects.bane_percent // 100
    blow = blow._replace(damage=damage, blockable=not effects.pierces, staggers=effects.staggers)
    take_blow(world, target, blow)
    if healed := (hp_before - target.hp) * effects.heals_percent // 100:
        hero.hp = min(hero.hp + healed, hero.traits.health)


def _is_parry(world: TowerWorld, blocker: Hero | Monster, blow: Blow) -> bool:
    """Only the hero parries, with a guard that has just gone up and that faces the blow."""
    if blocker is not world.hero or blow.move is None or blow.move.heavy:
        return False
    return blocker.elapsed <= world.tuning.guard.parry_within and faces(blocker, blow.direction)


def _after_block(world: TowerWorld, blocker: Hero | Monster, blow: Blow, parried: bool) -> Blow:
    """Return what is left of a blocked blow. Defence counts for less from behind (rule F3)."""
    halving, rewards = world.tuning.guard.halving_defence, world.tuning.parry_and_dodge
    defence = blocker.traits.defence
    if not faces(blocker, blow.direction):
        defence = defence // 4 + 1
    damage, knock = max(1, blow.damage * halving // (halving + defence)), blow.knock // 2
    if rewards and parried:
        damage = damage * rewards.parried_percent // 100
        knock = knock * rewards.parried_knock_percent // 100
    elif rewards and blow.move and blow.move.heavy:
        damage = max(damage, blow.damage * rewards.heavy_percent // 100)
    return blow._replace(damage=damage, knock=knock)


def _flinch(world: TowerWorld, target: Fighter, blow: Blow) -> None:
    target.flash = world.tuning.impact.flash
    if isinstance(target, Monster):
        species = world.species(target)
        can_flinch = species.flinches or (blow.staggers and not species.boss)
        flinches = can_flinch and target.phase not in ("strike", "stagger")
    else:
        flinches = blow.attacker is not None  # A trap hurts, but leaves the hero free to run.
    if flinches:
        target.begin("stagger", world.tuning.impact.stagger)


def _drain_meter(world: TowerWorld, fighter: Fighter, amount: int) -> None:
    fighter.meter = max(0, fighter.meter - amount)
    if fighter.meter == 0:
        fighter.guard_broken_for = world.tuning.guard.broken_for
        if isinstance(fighter, Monster):
            fighter.begin("stagger", world.tuning.guard.parry_stagger)
        else:
            fighter.begin("ready")
        world.events.append(GuardBroke(fighter.id))


def _gain_exp(world: TowerWorld, exp: int) -> None:
    hero = world.hero
    hero.exp += exp
    while hero.exp >= world.tuning.hero.exp_for(hero.level + 1):
        hero.level += 1
        hero.unspent += 1
        world.events.append(LevelGained(hero.level))
