"""Giving statuses to actors and counting them down, and wearing down poise."""

from game.engine.effects.statuses import BARED, DAZED
from game.engine.overworld.events import Afflicted, Staggered
from game.engine.overworld.state import Actor, Creature, Hero
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World

MOST_TURNS = 1000  # A save can hold no longer status.


def give(turn: Turn, actor: Actor, name: str, turns: int, is_blow: bool = False) -> None:
    """Give a status. Making one longer is an event only if a blow did it, and not the ground."""
    world = turn.world
    if name == DAZED and isinstance(actor, Creature):
        wear_poise(turn, actor)
    if is_immune(world, actor, name):
        return
    status, had = world.rules.statuses[name], actor.statuses.get(name, 0)
    for cured in status.prevents:
        actor.statuses.pop(cured, None)
    if name == DAZED and isinstance(actor, Creature):
        actor.windup = None
        if steady := world.rules.tuning.steady_turns:  # No foe can be kept dazed (rule A9).
            actor.steady_until = turn.number + turns + steady
    actor.statuses[name] = max(had, turns)
    if status.respite:
        actor.statuses[status.respite.status] = min(turns + status.respite.turns, MOST_TURNS)
    if turns > had and (is_blow or not had) and not status.helpful:
        turn.events.append(Afflicted(actor.id, name))


def is_immune(world: World, actor: Actor, name: str) -> bool:
    respite = world.rules.statuses[name].respite
    if respite and respite.status in actor.statuses:
        return True
    if isinstance(actor, Hero):
        if any(name in piece.prevents for piece in world.worn()):
            return True
    else:
        is_thing = world.species(actor).role is not None  # A keg cannot be dazed or poisoned.
        is_steady = world.is_unmovable(actor) or world.state.turn < actor.steady_until
        if is_thing or (name == DAZED and is_steady):
            return True
    return any(name in world.rules.statuses[held].prevents for held in actor.statuses)


def wear_poise(turn: Turn, creature: Creature, amount: int = 1) -> None:
    """With no poise left, its wind-up breaks and it lies open. It rises with all (rule A4)."""
    world, full = turn.world, turn.world.max_poise(creature)
    is_safe = BARED in creature.statuses or turn.number < creature.steady_until
    if not (full and creature.hp) or is_safe:
        return
    creature.poise_lost = min(creature.poise_lost + amount, full)
    turn.events.append(Staggered(creature.id, full - creature.poise_lost))
    if creature.poise_lost == full:
        tuning = world.rules.tuning
        creature.poise_lost, creature.windup = 0, None
        creature.rallies_at = world.enrages_at(creature)  # One opening must not skip a phase.
        creature.statuses |= {DAZED: tuning.stagger_turns, BARED: tuning.stagger_turns + 1}
        creature.steady_until = turn.number + tuning.stagger_turns + tuning.steady_turns


def turns_steady(world: World, creature: Creature) -> int:
    """Count the coming turns in which a creature that has just risen can lose no poise."""
    return 0 if BARED in creature.statuses else max(creature.steady_until - world.state.turn - 1, 0)


def set_turns(actor: Actor, name: str, turns: int) -> None:
    """Set a status with no event and no immunity, as a creature's own attacks do."""
    if turns:
        actor.statuses[name] = turns
    else:
        actor.statuses.pop(name, None)


def count_down(actor: Actor) -> None:
    """Take a turn off each status. A creature's daze runs down only as it loses actions."""
    for name, turns in list(actor.statuses.items()):
        if not (name == DAZED and isinstance(actor, Creature)):
            set_turns(actor, name, turns - 1)
