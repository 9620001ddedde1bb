"""Works through all that an action has set off, one link of the chain at a time.

Rules only note the moments that come. When an action is over, `resolve` fires the triggers that
wait for each, and their effects may bring more moments. A trigger fires at most once in a turn, in
slot order, so every chain ends (rule A9).
"""

from collections.abc import Callable
from typing import Any

from game.engine.effects import triggers as effects
from game.engine.effects.pieces import Piece
from game.engine.effects.triggers import Effect, Trigger
from game.engine.overworld import announcements, hero_effects, triggers
from game.engine.overworld.conditions import applies
from game.engine.overworld.events import Triggered
from game.engine.overworld.health import kill
from game.engine.overworld.rules import Champion
from game.engine.overworld.state import HERO_ID, Actor
from game.engine.overworld.turn import Occasion, PutOff, Turn

NEARBY = 4  # When the hero steps or waits, the other is a foe within this many steps.

HANDLERS: dict[type, Callable[[Turn, Any, Occasion, str], None]] = {
    effects.Strike: hero_effects.strike,
    effects.Announce: hero_effects.announce,
    effects.Leap: hero_effects.leap,
    effects.Swap: hero_effects.swap,
    effects.Swing: hero_effects.swing,
    effects.FreeStep: hero_effects.free_step,
    effects.Put: hero_effects.put,
    effects.Delay: announcements.delay,
    effects.Hasten: announcements.hasten,
    effects.Echo: announcements.echo,
    effects.Mirror: announcements.mirror,
    effects.Lead: announcements.lead,
    effects.Extend: announcements.extend,
    effects.Retarget: announcements.retarget,
    effects.Provoke: announcements.provoke,
}


def resolve(turn: Turn) -> None:
    while turn.waiting or turn.dying:
        remove_the_dead(turn)
        if turn.world.state.death:
            turn.waiting.clear()
        elif turn.waiting:
            link = turn.waiting.pop(0)
            if isinstance(link, PutOff):
                carry_out(turn, *link)
            else:
                fire_all(turn, link)


def remove_the_dead(turn: Turn) -> None:
    """Kill those whom something other than a blow has left with no health."""
    world = turn.world
    while turn.dying:
        creature = turn.dying.pop(0)
        if not creature.hp and creature.id in world.creatures:
            kill(turn, creature, HERO_ID, pays=True, leaves_body=not world.is_drop(creature.cell))


def fire_all(turn: Turn, occasion: Occasion) -> None:
    """Fire the triggers that the owner has by its kind, its pieces and its statuses."""
    world, owner, moment = turn.world, occasion.owner, occasion.moment
    if trap := occasion.trap:
        if (owner.id, trap.id, 0) not in turn.fired:
            turn.fired.add((owner.id, trap.id, 0))
            triggers.fire(turn, occasion, trap.id, trap.triggers)
        return
    held = list(owner.statuses)
    for source in world.powers_of(owner):
        for index, trigger in enumerate(source.triggers):
            if trigger.on != moment or (owner.id, source.id, index) in turn.fired:
                continue
            if (other := _first_other(turn, trigger, occasion)) is None:
                continue
            turn.fired.add((owner.id, source.id, index))
            if isinstance(source, Piece | Champion):
                turn.events.append(Triggered(owner.id, source.id))
            for effect in trigger.do:
                carry_out(turn, effect, occasion._replace(other=other), source.id)
    for name in held:
        if world.rules.statuses[name].ends_on == moment:
            owner.statuses.pop(name, None)


def carry_out(turn: Turn, effect: Effect, occasion: Occasion, source: str) -> None:
    is_misplaced = occasion.owner.id != HERO_ID and isinstance(effect, effects.HeroEffect)
    if not (turn.world.state.death or is_misplaced):
        HANDLERS.get(type(effect), triggers.carry_out)(turn, effect, occasion, source)


def _first_other(turn: Turn, trigger: Trigger, occasion: Occasion) -> Actor | None:
    """Find whom a trigger is about. A step or a wait is tried against each near foe in sight."""
    world, others = turn.world, [occasion.other]
    if occasion.moment in ("step", "wait"):
        hero = world.hero.cell
        near = world.foes_near(hero, NEARBY)
        others = [one for one in near if world.in_sight(hero, one.face(hero))]
        if occasion.moment == "wait":  # An archer can be farther off.
            others += [maker for maker, windup in world.warnings() if hero in windup.cells]
    return next((one for one in others if applies(world, trigger, occasion.owner, one)), None)
