"""Fires triggers, and carries out each kind of effect."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.engine.effects import triggers as effects
from game.engine.effects.triggers import Effect, Moment, Trigger
from game.engine.overworld import events, shoving, statuses
from game.engine.overworld.health import heal, suffer
from game.engine.overworld.state import HERO_ID, Actor, Creature, Hero, Spill
from game.engine.overworld.stats import applies, armour_of
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell

SAPPED = "sapped"  # A loss of focus is reported as this ailment.


class Occasion(NamedTuple):
    """A moment that has come, and who is part of it."""

    moment: Moment
    owner: Actor
    other: Actor
    cells: Sequence[Cell] = ()  # The blow fell on these.
    damage: int = 0  # The blow took this much health.


def fire_all(turn: Turn, occasion: Occasion) -> None:
    """Fire the triggers that the owner has by its kind and by its statuses."""
    for source in turn.world.powers_of(occasion.owner):
        fire(turn, occasion, source.id, source.triggers)


def fire(turn: Turn, occasion: Occasion, source: str, triggers: Iterable[Trigger]) -> None:
    """Fire those of some triggers that wait for this moment. `source` is the id of their holder."""
    for trigger in triggers:
        is_due = trigger.on == occasion.moment
        if is_due and applies(turn.world, trigger, occasion.owner, occasion.other):
            for effect in trigger.do:
                _carry_out(turn, effect, occasion, source)


def _carry_out(turn: Turn, effect: Effect, occasion: Occasion, source: str) -> None:
    owner, other = occasion.owner, occasion.other
    match effect:
        case effects.GainFocus(amount):
            gain_focus(turn, owner, other, amount)
        case effects.Drain(percent):
            if owner.hp:
                heal(turn, owner, owner, occasion.damage * percent // 100)
        case effects.Steal(runes):
            _steal(turn, owner, other, runes)
        case effects.Lay(ground, turns):
            _lay(turn, ground, occasion.cells or [owner.cell], turns)
        case _:
            target = owner if effect.to == "self" else other
            if target.hp:
                _affect(turn, target, effect, occasion, source)


def _affect(turn: Turn, target: Actor, effect: Effect, occasion: Occasion, source: str) -> None:
    match effect:
        case effects.Give(status, turns):
            statuses.give(turn, target, status, turns, is_blow=occasion.moment == "hit")
        case effects.Damage():
            suffer(turn, target, damage_from(turn.world, effect, target), effect.cause or source)
        case effects.Heal(amount):
            heal(turn, occasion.owner, target, amount)
        case effects.Shove(cells):
            shoving.shove(turn, target, occasion.owner.cell, cells)
        case effects.SapFocus(amount) if isinstance(target, Hero) and target.focus:
            target.focus = max(target.focus - amount, 0)
            turn.events.append(events.Afflicted(HERO_ID, SAPPED))


def damage_from(world: World, effect: effects.Damage, target: Actor) -> int:
    """The health that an effect of damage would take from an actor."""
    if isinstance(target, Hero):
        damage = effect.amount * target.damage_taken // 100
    elif effect.armour:
        damage = effect.amount * (100 - armour_of(world, target)) // 100
    else:
        damage = effect.amount
    return damage if effect.kills else min(damage, target.hp - 1)


def gain_focus(turn: Turn, owner: Actor, other: Actor, amount: int) -> None:
    """Only a foe gives focus, so that none can be had by beating on a pillar (rule J4)."""
    if isinstance(owner, Hero) and (isinstance(other, Hero) or turn.world.is_threat(other)):
        owner.focus = min(owner.focus + amount, owner.max_focus)


def _steal(turn: Turn, thief: Actor, victim: Actor, runes: int) -> None:
    if isinstance(thief, Creature) and isinstance(victim, Hero) and victim.runes:
        loot = min(runes, victim.runes)
        victim.runes -= loot
        thief.loot += loot
        turn.events.append(events.Robbed(thief.id, loot))


def _lay(turn: Turn, ground: str, cells: Sequence[Cell], turns: int) -> None:
    state = turn.world.state
    fresh = [cell for cell in cells if turn.world.hero_may_enter(cell)]
    kept = [old for old in state.spills if old.cell not in fresh]
    state.spills = [*kept, *(Spill(cell, ground, turn.number + turns) for cell in fresh)]
