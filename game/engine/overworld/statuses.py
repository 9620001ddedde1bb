"""Giving statuses to actors, and counting them down."""

from game.engine.effects.statuses import DAZED
from game.engine.overworld.events import Afflicted
from game.engine.overworld.state import Actor, Creature
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World


def give(turn: Turn, actor: Actor, name: str, turns: int, is_blow: bool = False) -> None:
    """Give a status. Making one longer is an event only if a blow did it, and not the ground."""
    world = turn.world
    if is_immune(world, actor, name):
        return
    status, had = world.rules.statuses[name], actor.statuses.get(name, 0)
    for cured in status.prevents:
        actor.statuses.pop(cured, None)
    if name == DAZED and isinstance(actor, Creature):
        actor.windup = None
    actor.statuses[name] = max(had, turns)
    if turns > had and (is_blow or not had) and not status.helpful:
        turn.events.append(Afflicted(actor.id, name))


def is_immune(world: World, actor: Actor, name: str) -> bool:
    if name == DAZED and isinstance(actor, Creature) and world.species(actor).boss:
        return True
    return any(name in world.rules.statuses[held].prevents for held in actor.statuses)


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
