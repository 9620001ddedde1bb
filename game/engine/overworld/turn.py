"""A turn in progress: what every part of it needs, and what has happened so far."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.overworld.events import Event, Moved
from game.engine.overworld.state import Creature
from game.engine.overworld.world import World
from game.engine.records import Cell


class Birth(NamedTuple):
    kind: str
    near: Cell  # where it is put, or where its summoner stands if it is
    apart: tuple[int, int] | None = None  # scattered this many steps from the hero


@dataclass(slots=True)
class Turn:
    world: World
    dice: Dice
    number: int
    began_at: Cell  # the hero's cell, where runes are left if this turn is fatal (R4)
    events: list[Event] = field(default_factory=list)
    beside_hero: frozenset[Cell] = frozenset()  # set once the hero has acted
    shove: tuple[Cell, int] | None = None  # the hero's, at the turn's end: from where, how far
    births: list[Birth] = field(default_factory=list)  # also at the turn's end
    recoils: dict[int, dict[str, int]] = field(default_factory=dict)  # by maker and attack, too

    def step(self, creature: Creature, cell: Cell) -> None:
        self.world.move(creature, cell)
        self.events.append(Moved(creature.id, cell[0], cell[1]))
