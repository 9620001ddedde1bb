"""Blows: the roll to hit, the damage, the triggers, and the kill."""

from collections.abc import Sequence

from game.engine.grid import around
from game.engine.overworld.attacks import Blow
from game.engine.overworld.awareness import provoke
from game.engine.overworld.events import Attacked
from game.engine.overworld.health import gain_focus, kill, wound
from game.engine.overworld.state import HERO_ID, Actor, Creature, Hero
from game.engine.overworld.stats import accuracy_of, damage_of
from game.engine.overworld.statuses import wear_poise
from game.engine.overworld.triggers import fire
from game.engine.overworld.turn import Occasion, Turn
from game.engine.overworld.world import World
from game.engine.records import Cell

CROSSFIRE = "crossfire"


def strike_for_hero(turn: Turn, targets: list[Creature], blow: Blow) -> bool:
    """Roll the hero's blow against each target. Return whether it killed the first."""
    world, hero = turn.world, turn.world.hero
    # All damage is settled first, so that a bannerman who falls still guards against this blow.
    damages = [damage_of(world, hero, target, blow) for target in targets]
    killed = []
    for target, damage in zip(targets, damages, strict=True):
        hp_before = target.hp
        if hp_before and _roll(turn, hero, target, blow, damage.value):
            if target is targets[0] and blow.skill is None and world.is_threat(target):
                gain_focus(turn, world.rules.tuning.focus_per_hit)
            _fire_on_hit(turn, hero, target, blow, hp_before, [one.cell for one in targets])
        provoke(turn, target)
        killed.append(not target.hp)
        if not target.hp:
            is_crushed = blow.effects.crushes and world.species(target).falls_to is not None
            leaves_body = not (is_crushed or world.is_drop(target.cell))
            kill(turn, target, HERO_ID, pays=True, leaves_body=leaves_body)
    for damage in damages:
        turn.credit(damage)
    return killed[0]


def strike(
    turn: Turn, attacker: Creature, target: Actor, blow: Blow, cells: Sequence[Cell] = ()
) -> None:
    """Roll a creature's blow. `cells` are all that it covers, if it was announced."""
    world, hp_before, tuning = turn.world, target.hp, turn.world.rules.tuning
    hit = _roll(turn, attacker, target, blow, damage_of(world, attacker, target, blow).value)
    if hit and target.hp and (isinstance(target, Hero) or tuning.crossfire_has_effects):
        _fire_on_hit(turn, attacker, target, blow, hp_before, cells or [target.cell])
    if isinstance(target, Hero):
        return
    if hit and cells and world.is_threat(target):
        wear_poise(turn, target)
        gain_focus(turn, tuning.focus_per_crossfire, CROSSFIRE)
        turn.note(
            Occasion("crossfire", world.hero, target, cells, origin=attacker.face(target.cell))
        )
    if not target.hp:
        pays = (attacker.following or target.following) and tuning.crossfire_pays
        is_over_drop = tuning.crossfire_has_effects and world.is_drop(target.cell)
        kill(turn, target, attacker.id, pays, leaves_body=not is_over_drop)


def strike_area(turn: Turn, attacker: Creature, blow: Blow) -> None:
    """Roll against every actor around, whatever its family (rule C4)."""
    world = turn.world
    for cell in around(attacker.cell):
        if cell == world.hero.cell:
            strike(turn, attacker, world.hero, blow)
        elif (other := world.creature_at(cell)) and world.can_be_hit(other, turn.number):
            strike(turn, attacker, other, blow)


def strike_cells(turn: Turn, attacker: Creature, blow: Blow, cells: Sequence[Cell]) -> None:
    """Let an announced attack fall. It spares its maker's family, and angers others (rule J3)."""
    world = turn.world
    world.falling = cells
    for other in victims_of(world, attacker, cells):
        if world.holds(other) and world.can_be_hit(other, turn.number):
            if world.species(other).role is None:
                other.grudge = attacker.id
            strike(turn, attacker, other, blow, cells)
    # The hero comes last, so that a death drops the runes that were just won as well.
    if world.hero.cell in cells and world.hero.hp:
        strike(turn, attacker, world.hero, blow, cells)
    world.falling = ()


def victims_of(world: World, attacker: Creature, cells: Sequence[Cell]) -> list[Creature]:
    """List the creatures on some cells that an attacker's blow does not spare."""
    statuses = world.rules.statuses
    return [
        other
        for other in world.creatures_on(cells)
        if other is not attacker and not world.species(other).harmless
        if world.are_rivals(attacker, other) or any(statuses[one].outcast for one in other.statuses)
    ]


def finish_blow(turn: Turn, attacker: Actor, blow: Blow, cells: Sequence[Cell]) -> None:
    """Fire the triggers that act on the cells of a blow, such as the one that leaves fire."""
    occasion = Occasion("strike", attacker, attacker, cells)
    fire(turn, occasion, blow.name, blow.effects.triggers)
    turn.note(occasion)


def _roll(turn: Turn, attacker: Actor, target: Actor, blow: Blow, damage: int) -> bool:
    """Roll to hit, and deal the damage on a hit (rule C7)."""
    hit = turn.dice.chance(accuracy_of(turn.world, attacker, target, blow))
    skill = blow.skill.id if blow.skill else None
    turn.events.append(
        Attacked(attacker.id, target.id, blow.weapon, skill, hit, damage if hit else 0)
    )
    if hit:
        killer = attacker.kind if isinstance(attacker, Creature) else blow.weapon
        wound(turn, target, damage, killer, blow)
    return hit


def _fire_on_hit(
    turn: Turn, attacker: Actor, target: Actor, blow: Blow, hp_before: int, cells: Sequence[Cell]
) -> None:
    occasion = Occasion("hit", attacker, target, cells, hp_before - target.hp)
    fire(turn, occasion, blow.name, blow.effects.triggers)
    turn.note(occasion)
    turn.note(Occasion("struck", target, attacker, cells, occasion.damage))
