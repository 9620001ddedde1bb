"""What a tower bot knows of things that move: only what is in sight, and only after a delay."""

from collections import deque
from typing import NamedTuple

from game.engine.records import Cell
from game.engine.tower.geometry import CELL, SECOND, Point, distance
from game.engine.tower.rules import AttackMove
from game.engine.tower.state import Phase
from game.engine.tower.world import TowerWorld

REACTION_TIME = SECOND // 4
EYESIGHT = 5 * CELL


class SeenMonster(NamedTuple):
    """What the bot can tell about a monster by looking at it."""

    kind: str
    at: Point
    phase: Phase
    phase_ends: int  # A player learns this tick from the animation.
    move: AttackMove | None


class Observation(NamedTuple):
    """What the bot saw and heard at one tick."""

    turn: int
    monsters: tuple[SeenMonster, ...] = ()
    clicks: tuple[Cell, ...] = ()  # The darts of these panels have not passed yet.
    stone_shadows: tuple[Point, ...] = ()


class Perception:
    """Holds each observation back for the bot's reaction time."""

    def __init__(self) -> None:
        self._pending: deque[Observation] = deque()
        self._known = Observation(0)

    def perceive(self, world: TowerWorld, turn: int) -> Observation:
        """Look now, and return the latest observation that there has been time to react to."""
        self._pending.append(_observe(world, turn))
        while self._pending and self._pending[0].turn <= turn - REACTION_TIME:
            self._known = self._pending.popleft()
        return self._known


def looks_cracked(world: TowerWorld, cell: Cell) -> bool:
    """A fallen cell counts as cracked too."""
    return (world.ceiling.age(cell) or 0) >= REACTION_TIME


def _observe(world: TowerWorld, turn: int) -> Observation:
    eye, attempt, darts = world.hero.at, world.attempt, world.tuning.traps.darts
    monsters = tuple(
        SeenMonster(one.kind, one.at, one.phase, turn + one.ticks_left, world.move_of(one))
        for one in world.awake_monsters()
        if distance(eye, one.at) <= EYESIGHT and world.sees(eye, one.at)
    )
    volley_ends = darts.delay + darts.volley * darts.apart
    panels = attempt.pressed_panels
    clicks = tuple(panel.cell for panel in panels if panel.elapsed < volley_ends or attempt.darts)
    return Observation(turn, monsters, clicks, tuple(stone.at for stone in attempt.stones))
