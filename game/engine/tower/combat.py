"""F2 to F4, F6: blows, guards and wounds, alike for the hero and for monsters."""

from typing import NamedTuple

from game.engine.tower.events import GuardBroke, Hit, LevelGained, Slain
from game.engine.tower.geometry import (
    DEGREE,
    QUARTER,
    Point,
    heading,
    length,
    resized,
    towards,
    within_arc,
)
from game.engine.tower.movement import slide
from game.engine.tower.rules import AttackMove, WeaponEffects
from game.engine.tower.state import Death, Fighter, Hero, Monster
from game.engine.tower.world import TowerWorld

SLOWEST_KNOCK = 20


class Blow(NamedTuple):
    cause: str
    damage: int
    push: Point = (0, 0)  # the way it travels
    knock: int = 0
    blockable: bool = False
    by: Fighter | None = None
    move: AttackMove | None = None
    staggers: bool = False


def aim_of(fighter: Fighter) -> Point:
    if isinstance(fighter, Hero):
        return heading(fighter.facing)
    assert isinstance(fighter, Monster)
    return fighter.aim


def ranked(world: TowerWorld, amount: int, rank: int) -> int:
    return amount * (100 + world.tuning.hunt.rank_percent * rank) // 100


def pass_tick(world: TowerWorld, fighter: Fighter) -> None:
    """Run a fighter's timers, block meter and knock-back on by one tick."""
    fighter.elapsed += 1
    fighter.flash = max(0, fighter.flash - 1)
    fighter.mercy = max(0, fighter.mercy - 1)
    if fighter.phase == "block":
        _drain(world, fighter, 1)
    elif fighter.broken:
        fighter.broken -= 1
    else:
        fighter.meter = min(fighter.meter + world.tuning.guard.refill, world.full_meter(fighter))
    if fighter.knock != (0, 0):
        slide(world, fighter, fighter.knock)
        speed = length(fighter.knock) * world.tuning.impact.knock_keeps_percent // 100
        fighter.knock = resized(fighter.knock, speed if speed >= SLOWEST_KNOCK else 0)


def can_block(fighter: Fighter) -> bool:
    return fighter.meter > 0 and not fighter.broken


def faces(fighter: Fighter, push: Point) -> bool:
    """Whether a blow that travels this way meets the fighter's front, as a parry needs."""
    return within_arc(aim_of(fighter), (-push[0], -push[1]), QUARTER)


def reaches(world: TowerWorld, attacker: Fighter, move: AttackMove, target: Fighter) -> bool:
    gap = towards(attacker.at, target.at)
    return (
        length(gap) <= move.reach + world.radius(target)
        and within_arc(aim_of(attacker), gap, move.arc * DEGREE)
        and world.sees(attacker.at, target.at)  # P3
    )


def blow_due(world: TowerWorld, monster: Monster) -> int | None:
    """Ticks until a blow that can be parried meets the hero, if one is near enough to."""
    move = world.rules.moves.get(monster.move or "")
    if not move or move.heavy or move.stones_every or monster.landed:
        return None
    if monster.phase not in ("windup", "strike"):
        return None
    left = monster.lasts - monster.elapsed
    waits, strikes = (left, move.strike) if monster.phase == "windup" else (0, left)
    gap = length(towards(monster.at, world.hero.at)) - move.reach - world.radius(world.hero)
    if gap > move.lunge * strikes:
        return None
    return waits + (max(gap, 0) // move.lunge if move.lunge else 0)


def is_reeling(world: TowerWorld, monster: Monster) -> bool:
    """From a parry or a broken guard, which lasts longer than a flinch."""
    return monster.phase == "stagger" and monster.lasts > world.tuning.impact.stagger


def strike(world: TowerWorld, attacker: Fighter, move: AttackMove, target: Fighter) -> None:
    attacker.landed = True
    cause = attacker.kind if isinstance(attacker, Monster) else "hero"
    damage = move.damage_at(attacker.traits.strength)
    if (stakes := world.tuning.stakes) and isinstance(target, Monster):
        damage = damage * stakes.reeling_percent // 100 if is_reeling(world, target) else damage
    push = towards(attacker.at, target.at)
    world.attempt.pause = world.tuning.impact.pause
    blow, edge = (
        Blow(cause, damage, push, move.knock, True, attacker, move),
        world.tuning.hero.effects,
    )
    if edge and isinstance(target, Monster):
        _cut(world, target, blow, edge)
    else:
        suffer(world, target, blow)


def suffer(world: TowerWorld, target: Fighter, blow: Blow) -> None:
    if target.phase == "dead":
        return
    guard = world.tuning.guard
    blocked = blow.blockable and target.phase == "block"
    facing_it = faces(target, blow.push)
    in_time = target is world.hero and target.elapsed <= guard.parry_within
    light = blow.move is not None and not blow.move.heavy
    parried = blocked and facing_it and in_time and light
    damage, knock = blow.damage, blow.knock // 2 if blocked else blow.knock
    if blocked:
        defence = target.traits.defence if facing_it else target.traits.defence // 4 + 1
        damage = max(1, damage * guard.halving_defence // (guard.halving_defence + defence))  # F3
    if blocked and (stakes := world.tuning.stakes):
        if parried:
            damage = damage * stakes.parried_percent // 100
            knock = knock * stakes.parried_knock_percent // 100
        elif blow.move and blow.move.heavy:
            damage = max(damage, blow.damage * stakes.heavy_percent // 100)
    actor = blow.by.id if blow.by else None
    world.events.append(Hit(actor, target.id, blow.cause, damage, blocked, parried))
    if damage >= target.hp:
        kill(world, target, blow._replace(damage=damage))
        return
    target.hp -= damage
    if not (isinstance(target, Monster) and world.species(target).boss):
        target.knock = resized(blow.push, knock)
    if blocked:
        _clash(world, target, blow, parried)
    else:
        _reel(world, target, blow)


def kill(world: TowerWorld, target: Fighter, blow: Blow) -> None:
    hp_before, target.hp = target.hp, 0
    target.begin("dead", world.tuning.impact.dying)
    target.knock, target.flash = (0, 0), 0
    if not isinstance(target, Monster):
        death = Death(blow.cause, blow.move.id if blow.move else None, blow.damage, hp_before)
        world.attempt.death = death
        world.events.append(death)
        return
    world.set_awake(target, False)
    if blow.by and world.species(target).boss and world.tuning.hunt.boss_ends_peril:
        world.attempt.stones.clear()
        world.attempt.at_peace = True
    earned = blow.by is world.hero and not target.spent
    exp = ranked(world, world.species(target).exp, target.level - 1) if earned else 0
    world.events.append(Slain(target.id, target.kind, exp))
    _gain(world, exp)


def _cut(world: TowerWorld, target: Monster, blow: Blow, edge: WeaponEffects) -> None:
    """A blow of the hero's, with what the weapon's edge adds."""
    damage, hp_before, hero = blow.damage, target.hp, world.hero
    for percent, applies in (
        (edge.opening_percent, target.phase in ("recover", "stagger")),
        (edge.wounded_percent, 2 * target.hp <= target.traits.health),
        (edge.bane_percent, target.kind in edge.bane_of),
    ):
        damage = damage * percent // 100 if applies else damage
    keener = blow._replace(damage=damage, blockable=not edge.pierces, staggers=edge.staggers)
    suffer(world, target, keener)
    hero.hp = min(hero.hp + (hp_before - target.hp) * edge.heals_percent // 100, hero.traits.health)


def _clash(world: TowerWorld, blocker: Fighter, blow: Blow, parried: bool) -> None:
    guard = world.tuning.guard
    if blow.by is world.hero:
        world.hero.begin("stagger", guard.rebound)
    if blow.by and parried:
        blow.by.begin("stagger", (world.tuning.stakes or guard).parry_stagger)
    elif blow.move:
        _drain(world, blocker, blow.move.drain)


def _reel(world: TowerWorld, target: Fighter, blow: Blow) -> None:
    impact = world.tuning.impact
    target.flash = impact.flash
    if isinstance(target, Monster):
        species = world.species(target)
        flinches = species.flinches or (blow.staggers and not species.boss)
        shaken = flinches and target.phase not in ("strike", "stagger")
    else:
        shaken = blow.by is not None  # traps hurt, but leave the hero free to run
    if shaken:
        target.begin("stagger", impact.stagger)


def _drain(world: TowerWorld, fighter: Fighter, amount: int) -> None:
    fighter.meter = max(0, fighter.meter - amount)
    if fighter.meter == 0:
        fighter.broken = world.tuning.guard.broken_for
        if isinstance(fighter, Monster):
            fighter.begin("stagger", world.tuning.guard.parry_stagger)
        else:
            fighter.begin("ready")
        world.events.append(GuardBroke(fighter.id))


def _gain(world: TowerWorld, exp: int) -> None:
    hero = world.hero
    hero.exp += exp
    while hero.exp >= world.exp_for(hero.level + 1):
        hero.level += 1
        hero.unspent += 1
        world.events.append(LevelGained(hero.level))
