"""Fires a blow's own triggers, and carries out the simple effects. chains.py has the others."""

from collections.abc import Iterable, Sequence

from game.engine.effects import triggers as effects
from game.engine.effects.areas import Area, Place
from game.engine.effects.stats import Stat
from game.engine.effects.triggers import Effect, Trigger
from game.engine.grid import between
from game.engine.overworld import events, ground, shoving, statuses
from game.engine.overworld.conditions import applies, steps_apart
from game.engine.overworld.health import gain_focus, heal, suffer
from game.engine.overworld.shapes import covered
from game.engine.overworld.state import HERO_ID, Actor, Creature, Hero
from game.engine.overworld.stats import armour_of, stat
from game.engine.overworld.turn import Occasion, PutOff, Turn
from game.engine.overworld.world import World
from game.engine.records import Cell

SAPPED = "sapped"  # A loss of focus is reported as this ailment.
NEAREST_WITHIN = 4  # The "nearest" foe must be within this many steps.


def fire(turn: Turn, occasion: Occasion, source: str, triggers: Iterable[Trigger]) -> None:
    """Fire those of some triggers that wait for this moment. `source` is the id of their holder."""
    for trigger in triggers:
        is_due = trigger.on == occasion.moment
        if is_due and applies(turn.world, trigger, occasion.owner, occasion.other):
            for effect in trigger.do:
                carry_out(turn, effect, occasion, source)


def carry_out(turn: Turn, effect: Effect, occasion: Occasion, source: str) -> None:
    world, owner, other = turn.world, occasion.owner, occasion.other
    if isinstance(effect, effects.HeroEffect) and not isinstance(owner, Hero):
        return
    match effect:
        case effects.GainFocus(amount):
            # Only a foe gives focus, so that none can be had by beating on a pillar (rule A9).
            if isinstance(other, Hero) or world.is_threat(other):
                gain_focus(turn, amount, source)
        case effects.Drain(percent):
            heal(turn, owner, owner, occasion.damage * percent // 100)
        case effects.Steal(runes):
            _steal(turn, owner, other, runes)
        case effects.Spend():
            _spend(turn, effect, source)
        case effects.Lay():
            _lay(turn, effect, cells_of(world, effect, occasion))
        case effects.Crack():
            cells = cells_of(world, effect, occasion)
            turn.impacts += [(cell, ground.BLOW) for cell in cells if _is_brittle(world, cell)]
        case Area() if isinstance(effect, effects.SimpleEffect):
            for target in actors_in(turn, effect, occasion):
                _affect(turn, target, effect, occasion, source)
        case _:
            turn.waiting.append(PutOff(effect, occasion, source))


def cells_at(world: World, place: Place, occasion: Occasion) -> Sequence[Cell]:
    owner, other = occasion.owner, occasion.other
    aim, origin = occasion.aim or other.face(owner.cell), occasion.origin or owner.cell
    match place:
        case "self":
            return [owner.cell]
        case "other":
            return [aim]
        case "origin":
            return [origin]
        case "cells":
            return occasion.cells
        case "between":
            return between(owner.cell, aim) if aim != owner.cell else []
        case "nearest":
            foes = world.foes_near(origin, NEAREST_WITHIN)
            cells = [one.face(origin) for one in foes if one is not other and one is not owner]
            return [cell for cell in cells if world.in_sight(origin, cell)][:1]
        case "neighbour":
            near = world.foes_near(other.cell, 2)
            touching = [one for one in near if one is not other and steps_apart(one, other) == 1]
            return [one.face(other.cell) for one in touching[:1]]
        case "stripes":
            return other.windup.cells if isinstance(other, Creature) and other.windup else []


def cells_of(world: World, area: Area, occasion: Occasion) -> Sequence[Cell]:
    anchors = cells_at(world, area.at, occasion)
    if area.shape == "one":
        return anchors
    return list({cell: None for at in anchors for cell in covered(world, area, occasion.owner, at)})


def actors_in(turn: Turn, area: Area, occasion: Occasion) -> list[Actor]:
    """List the living whom an effect reaches. One that covers cells spares its owner."""
    world, owner = turn.world, occasion.owner
    found: list[Actor]
    if area.shape == "one" and area.at in ("self", "other") and not occasion.aim:
        found = [owner if area.at == "self" else occasion.other]
    elif area.shape == "one" and area.at == "self":
        found = [owner]
    else:
        found = [
            one for one in world.actors_on(cells_of(world, area, occasion)) if one is not owner
        ]
    return [
        one
        for one in found
        if world.holds(one) and (isinstance(one, Hero) or world.can_be_hit(one, turn.number))
    ]


def damage_from(world: World, effect: effects.Damage, target: Actor) -> int:
    """Return the health that an effect of damage would take from an actor."""
    if isinstance(target, Hero):
        damage = effect.amount * target.damage_taken // 100
    else:
        share = 0 if world.is_unmovable(target) else effect.share
        damage = effect.amount + world.max_hp(target) * share // 100
        if effect.armour:
            damage = damage * (100 - armour_of(world, target)) // 100
    return damage if effect.kills else min(damage, target.hp - 1)


def _affect(turn: Turn, target: Actor, effect: Effect, occasion: Occasion, source: str) -> None:
    world = turn.world
    match effect:
        case effects.Give(status, turns):
            statuses.give(turn, target, status, turns, is_blow=occasion.moment != "turn")
        case effects.Damage():
            suffer(turn, target, damage_from(world, effect, target), effect.cause or source)
            if isinstance(target, Creature) and not effect.armour:
                statuses.wear_poise(turn, target)
        case effects.Heal(amount):
            heal(turn, occasion.owner, target, amount)
        case effects.Shove(cells, away_from):
            steps, start = (
                stat(world, occasion.owner, "shove", Stat(abs(cells)), target),
                target.cell,
            )
            places = cells_at(world, away_from, occasion)
            source_cells = [occasion.owner.face(target.cell)] if away_from == "self" else places
            for cell in source_cells[:1]:
                shoving.shove(turn, target, cell, steps.value if cells > 0 else -steps.value)
            if target.cell != start:
                turn.credit(steps)
        case effects.Stagger(poise) if isinstance(target, Creature):
            statuses.wear_poise(turn, target, poise)
        case effects.SapFocus(amount) if isinstance(target, Hero) and target.focus:
            target.focus = max(target.focus - amount, 0)
            turn.events.append(events.Afflicted(HERO_ID, SAPPED))


def _steal(turn: Turn, thief: Actor, victim: Actor, runes: int) -> None:
    if isinstance(thief, Creature) and isinstance(victim, Hero) and victim.runes:
        loot = min(runes, victim.runes)
        victim.runes -= loot
        thief.loot += loot
        turn.events.append(events.Robbed(thief.id, loot))


def _spend(turn: Turn, price: effects.Spend, source: str) -> None:
    hero = turn.world.hero
    hero.focus, hero.runes = max(hero.focus - price.focus, 0), max(hero.runes - price.runes, 0)
    hero.runes -= hero.runes * price.purse // 100
    suffer(turn, hero, max(min(hero.max_hp * price.health // 100, hero.hp - 1), 0), source)


def _lay(turn: Turn, effect: effects.Lay, cells: Sequence[Cell]) -> None:
    if effect.turns:
        ground.lay(turn, effect.ground, cells, effect.turns)
        return
    world = turn.world
    is_closed = world.rules.grounds[effect.ground].open_to == "nobody"
    for cell in cells:
        old = world.ground_at(cell)
        # Only a hole can replace a bridge or thin ice. Anything else would mend it.
        is_kept = _is_brittle(world, cell) and not is_closed
        if old and old.open_to == "anyone" and old.id != effect.ground and not is_kept:
            ground.change(turn, effect.ground, cell)


def _is_brittle(world: World, cell: Cell) -> bool:
    under = world.ground_at(cell)
    return under is not None and (under.id, ground.BLOW) in world.reactions_by_cause
