"""A turn in progress: what every part of it needs, and what has happened so far."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.overworld.events import Event, Moved
from game.engine.overworld.state import Creature
from game.engine.overworld.world import World
from game.engine.records import Cell


class Birth(NamedTuple):
    """A creature that is about to appear."""

    kind: str
    near: Cell  # It is put here. If it is scattered, this is where its summoner stands.
    apart: tuple[int, int] | None = None  # It is scattered this many steps from the hero.


@dataclass(slots=True)
class Turn:
    """Every rule that changes the world is given the turn, and adds to its events."""

    world: World
    dice: Dice
    number: int
    began_at: Cell  # The hero leaves runes here if this turn is fatal (rule R4).
    events: list[Event] = field(default_factory=list)
    beside_hero: frozenset[Cell] = frozenset()  # This is set once the hero has acted.
    # The last three wait for the end of the turn, so that every announced blow falls as shown.
    shove: tuple[Cell, int] | None = None  # The hero is shoved from this cell, by this many.
    births: list[Birth] = field(default_factory=list)
    recoils: dict[int, dict[str, int]] = field(default_factory=dict)  # Keys are maker and attack.

    @classmethod
    def now(cls, world: World, dice: Dice) -> "Turn":
        return cls(world, dice, world.state.turn, world.hero.cell)

    def step(self, creature: Creature, cell: Cell) -> None:
        self.world.move(creature, cell)
        self.events.append(Moved(creature.id, cell[0], cell[1]))
