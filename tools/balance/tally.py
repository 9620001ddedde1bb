"""Counts what happens in a fight: turns, wounds, stands on the stripes, and kinds of kill."""

from collections import Counter
from collections.abc import Sequence

from game.engine.overworld import events
from game.engine.overworld.commands import Move
from game.engine.overworld.shoving import COLLISION
from game.engine.overworld.state import HERO_ID
from game.engine.overworld.threats import aiming_at
from game.engine.overworld.world import World

Tally = Counter[str]


def count_choice(tally: Tally, world: World, command: object) -> None:
    """Count a command before it is carried out."""
    warnings = [windup.left for _, windup in aiming_at(world, world.hero.cell)]
    tally["turns"] += 1
    if warnings:
        tally["on stripes"] += 1
        tally["stood"] += 0 if isinstance(command, Move) else 1
    if 1 in warnings:
        tally["about to be struck"] += 1
        tally["stood to the last"] += 0 if isinstance(command, Move) else 1


def count_events(tally: Tally, world: World, happened: Sequence[object]) -> None:
    """A kill is indirect if crossfire, a collision, the ground, a keg or a drop made it."""
    kinds, direct = world.rules.creatures, dict[int, bool]()
    surroundings = {COLLISION, *world.rules.grounds, *world.rules.reactions, *kinds}
    damage = 0
    for event in happened:
        match event:
            case events.Attacked():
                direct[event.target] = event.actor == HERO_ID
                damage += event.damage if event.target == HERO_ID else 0
            case events.Suffered():
                direct[event.actor] = event.cause not in surroundings
                damage += event.damage if event.actor == HERO_ID else 0
            case events.Shoved():
                direct[event.actor] = False
            case events.Killed() if kinds[event.kind].role == "ward":
                tally["wards lost"] += 1
            case events.Killed() if kinds[event.kind].fights:
                tally["kills"] += 1
                tally["indirect"] += 0 if direct.get(event.actor) else 1
    tally["wounds"] += round(100 * damage / world.hero.max_hp)


def share(tally: Tally, part: str, whole: str) -> str:
    """Give a percentage with the counts behind it."""
    return f"{tally[part] / max(tally[whole], 1):.0%} ({tally[part]:,} of {tally[whole]:,})"
