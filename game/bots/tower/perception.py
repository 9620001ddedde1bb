"""What a tower bot knows of the things that move: only what is in sight, and only after a delay."""

from collections import deque
from typing import NamedTuple

from game.engine.records import Cell
from game.engine.tower.geometry import CELL, Point, distance
from game.engine.tower.rules import AttackMove
from game.engine.tower.state import Phase
from game.engine.tower.world import TowerWorld

REACTION = 15  # ticks: 250 ms
EYESIGHT = 5 * CELL


class Foe(NamedTuple):
    kind: str
    at: Point
    aim: Point
    phase: Phase
    ends: int  # the turn at which the phase will end, as a player learns from its animation
    move: AttackMove | None


class Glimpse(NamedTuple):
    turn: int
    foes: tuple[Foe, ...] = ()
    clicks: tuple[Cell, ...] = ()  # panels whose darts are still to pass
    shadows: tuple[Point, ...] = ()  # of falling stones


class Senses:
    def __init__(self) -> None:
        self._pending: deque[Glimpse] = deque()
        self._known = Glimpse(0)

    def perceive(self, world: TowerWorld, turn: int) -> Glimpse:
        """Look now, and return the latest glimpse that there has been time to react to."""
        self._pending.append(_glimpse(world, turn))
        while self._pending and self._pending[0].turn <= turn - REACTION:
            self._known = self._pending.popleft()
        return self._known


def looks_cracked(world: TowerWorld, cell: Cell) -> bool:
    """Or fallen."""
    return (world.ceiling.age(cell) or 0) >= REACTION


def lacks_revert(world: TowerWorld) -> bool:
    """The floor needs it, and it is neither in hand nor at work."""
    hero = world.hero
    return "revert" in world.floor.needs and not (hero.items["revert"] or "revert" in hero.effects)


def sought_revert(world: TowerWorld) -> Cell | None:
    """Where the maps mark the one that the hero lacks."""
    lying = (each.cell for each in world.attempt.pickups if each.item == "revert")
    return next(lying, None) if lacks_revert(world) else None


def _glimpse(world: TowerWorld, turn: int) -> Glimpse:
    eye, attempt = world.hero.at, world.attempt
    foes = [
        Foe(
            monster.kind,
            monster.at,
            monster.aim,
            monster.phase,
            turn + monster.lasts - monster.elapsed,
            world.rules.moves.get(monster.move or ""),
        )
        for monster in world.hunters()
        if distance(eye, monster.at) <= EYESIGHT and world.sees(eye, monster.at)
    ]
    darts = world.tuning.traps.darts
    volley_ends = darts.delay + darts.volley * darts.apart
    return Glimpse(
        turn,
        tuple(foes),
        tuple(
            each.cell for each in attempt.triggers if each.elapsed < volley_ends or attempt.darts
        ),
        tuple(stone.at for stone in attempt.stones),
    )
