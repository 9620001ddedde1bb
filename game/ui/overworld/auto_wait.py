"""Letting a foe come: one order that waits until there is something to decide."""

from game.engine.grid import steps_between
from game.engine.overworld.collapse import is_announced
from game.engine.overworld.commands import Wait
from game.engine.overworld.state import Creature
from game.engine.overworld.threats import harm_of, opponent
from game.engine.overworld.world import World
from game.ui.overworld.orders import strikes_in_reach

PATIENCE = 2  # A foe may come no nearer for this many turns, since a slow one often stands still.


def foe_to_await(world: World, held: str) -> Creature | None:
    """Find a foe that is on its way, while nothing is announced, in reach or doing harm."""
    foe = opponent(world)
    if foe is None or world.species(foe).boss or "hunt" not in world.species(foe).behaviours:
        return None
    if is_announced(world, world.hero.cell):
        return None
    is_quiet = not (foe.dazed_for or foe.loot or world.warnings() or any(harm_of(world, Wait())))
    is_far = steps_between(foe.cell, world.hero.cell) > 1
    return foe if is_quiet and is_far and not strikes_in_reach(world, held) else None


class AutoWait:
    """Watches a foe come, and says after each turn whether to wait again."""

    def __init__(self, world: World, foe: Creature) -> None:
        self._world, self._idle = world, 0
        self._nearest = steps_between(foe.cell, world.hero.cell)

    def goes_on(self, held: str) -> bool:
        foe = foe_to_await(self._world, held)
        if foe is None:
            return False
        away = steps_between(foe.cell, self._world.hero.cell)
        self._idle = 0 if away < self._nearest else self._idle + 1
        self._nearest = min(away, self._nearest)
        return self._idle < PATIENCE
