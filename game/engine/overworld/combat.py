"""Blows: the roll to hit, the damage, the triggers, and the kill."""

from collections.abc import Sequence

from game.engine.effects.statuses import DAZED
from game.engine.effects.triggers import Moment
from game.engine.grid import around
from game.engine.overworld import statuses
from game.engine.overworld.attacks import Blow
from game.engine.overworld.events import Attacked
from game.engine.overworld.health import kill, wound
from game.engine.overworld.state import HERO_ID, Actor, Creature, Hero
from game.engine.overworld.stats import accuracy_of, damage_of
from game.engine.overworld.triggers import Occasion, fire, fire_all, gain_focus
from game.engine.overworld.turn import Turn
from game.engine.records import Cell


def strike_for_hero(turn: Turn, targets: list[Creature], blow: Blow) -> bool:
    """Roll the hero's blow against each target. Return whether it killed the first."""
    world, hero = turn.world, turn.world.hero
    # All damage is settled first, so that a bannerman who falls still guards against this blow.
    damages = [damage_of(world, hero, target, blow).value for target in targets]
    killed = []
    for target, damage in zip(targets, damages, strict=True):
        hp_before = target.hp
        if _roll(turn, hero, target, blow, damage):
            if target is targets[0] and blow.skill is None:
                gain_focus(turn, hero, target, world.rules.tuning.focus_per_hit)
            _fire_on_hit(turn, hero, target, blow, hp_before)
        _provoke(turn, target)
        killed.append(not target.hp)
        if not target.hp:
            is_crushed = blow.effects.crushes and world.species(target).falls_to is not None
            leaves_body = not (is_crushed or world.is_drop(target.cell))
            kill(turn, target, HERO_ID, pays=True, leaves_body=leaves_body)
    return killed[0]


def strike(turn: Turn, attacker: Creature, target: Actor, blow: Blow) -> None:
    """Roll a creature's blow. Against another creature, it does nothing but damage."""
    world, hp_before = turn.world, target.hp
    hit = _roll(turn, attacker, target, blow, damage_of(world, attacker, target, blow).value)
    if isinstance(target, Hero):
        if hit and target.hp:
            _fire_on_hit(turn, attacker, target, blow, hp_before)
    elif not target.hp:
        in_heros_fight = attacker.following or target.following
        kill(turn, target, attacker.id, pays=in_heros_fight and world.rules.tuning.crossfire_pays)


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
    for other in filter(None, map(world.creature_at, cells)):
        if world.are_rivals(attacker, other) and world.can_be_hit(other, turn.number):
            other.grudge = attacker.id
            strike(turn, attacker, other, blow)
    # The hero comes last, so that a death drops the runes that were just won as well.
    if world.hero.cell in cells and world.hero.hp:
        strike(turn, attacker, world.hero, blow)


def finish_blow(turn: Turn, attacker: Actor, blow: Blow, cells: Sequence[Cell]) -> None:
    """Fire the triggers that act on the cells of a blow, such as the one that leaves fire."""
    _fire(turn, "strike", blow, attacker, attacker, cells)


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


def _fire_on_hit(turn: Turn, attacker: Actor, target: Actor, blow: Blow, hp_before: int) -> None:
    taken = hp_before - target.hp
    _fire(turn, "hit", blow, attacker, target, [target.cell], taken)
    fire_all(turn, Occasion("struck", target, attacker, damage=taken))


def _fire(
    turn: Turn,
    moment: Moment,
    blow: Blow,
    attacker: Actor,
    other: Actor,
    cells: Sequence[Cell],
    damage: int = 0,
) -> None:
    occasion = Occasion(moment, attacker, other, cells, damage)
    fire(turn, occasion, blow.name, blow.effects.triggers)
    fire_all(turn, occasion)


def _provoke(turn: Turn, creature: Creature) -> None:
    """A creature that the hero has attacked follows, whether or not the blow hit (rule C1)."""
    species = turn.world.species(creature)
    if "follow" in species.behaviours:
        creature.following = True
    if species.sight:
        if creature.lurking and creature.hp:  # It was found out, and loses a turn.
            statuses.give(turn, creature, DAZED, 1)
        creature.following, creature.unseen, creature.lurking = True, 0, False
        creature.alerted = turn.world.rules.tuning.patience
