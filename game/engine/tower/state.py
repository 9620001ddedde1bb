"""Everything about a climb that changes, and what it begins from. Units are in geometry.py."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.engine.records import (
    Amount,
    Cell,
    Count,
    Id,
    Mutable,
    OneOrMore,
    Positive,
    PositiveCount,
    PositiveSmall,
    Record,
    Small,
)
from game.engine.tower.floor import Floor, Pickup
from game.engine.tower.geometry import CELL, Point
from game.engine.tower.rules import Item, MonsterId, MoveId, Rules, Traits

HERO_ID = 0

Component = Annotated[int, Meta(ge=-50_000, le=50_000)]
Vector = tuple[Component, Component]

# "stagger" is reeling from a blow, a parry or a broken guard; "roar" opens a boss's second phase.
Phase = Literal["ready", "windup", "strike", "recover", "block", "stagger", "roar", "drink", "dead"]


class TowerSetup(Record, frozen=True, tag="tower"):
    rules: Rules
    floors: OneOrMore[Floor]
    hero_class: Id  # only the look of the hands


class Fighter(Mutable, kw_only=True):
    id: Count
    at: Point
    traits: Traits
    hp: Count
    meter: Count  # F4: ticks of blocking left
    level: PositiveCount = 1
    phase: Phase = "ready"
    elapsed: Count = 0  # ticks into the phase
    lasts: Count = 0  # the phase's length; "ready" and "block" go on past it
    landed: bool = False  # this strike has met its target
    broken: Count = 0  # ticks until the guard can be raised again
    flash: Count = 0  # ticks left of showing a wound
    mercy: Count = 0  # ticks in which traps do no harm
    knock: Vector = (0, 0)  # the speed of being thrown back
    walked: Count = 0  # the length of all its steps, for a stride to be drawn by

    def begin(self, phase: Phase, lasts: int = 0) -> None:
        self.phase, self.elapsed, self.lasts, self.landed = phase, 0, lasts, False


class Hero(Fighter, kw_only=True):
    facing: Count = 0
    exp: Count = 0  # in all
    unspent: Count = 0  # levels for which no trait has been raised yet
    items: dict[Item, Count] = field(default_factory=dict)
    effects: dict[Item, Positive] = field(default_factory=dict)  # ticks left
    flasks: Small = 0


class Monster(Fighter, kw_only=True):
    """Its level is its rank plus one. The dead stay in the list."""

    kind: MonsterId
    aim: Vector = (0, CELL)  # the way it faces, as a vector
    awake: bool = False
    move: MoveId | None = None  # the attack under way, or the last one
    next_move: Count = 0  # a place in its pattern
    rest: Count = 0  # ticks until it will attack again
    wary: bool = False  # it spends this rest behind its guard
    unseen: Count = 0  # ticks since it saw the hero
    enraged: bool = False  # in its second phase
    spent: bool = False  # it gave its EXP in an earlier attempt


class Trigger(Mutable):
    """A panel that has been trodden on and has not risen again."""

    cell: Cell
    elapsed: Amount = 0


class Dart(Mutable):
    at: Point
    direction: Point


class Stone(Mutable):
    """One that a boss has shaken loose. Its shadow shows until it lands."""

    at: Point
    left: Positive


class Death(Record, frozen=True, tag="death"):
    """How the hero died. It is an event, and stays in the state until the player goes on."""

    killer: Id  # a monster's kind, or ceiling, spikes, dart, swing, roll or stone
    move: MoveId | None
    damage: Count
    hp_before: Count


class Attempt(Mutable):
    """One try at a floor: all that death puts back."""

    hero: Hero
    monsters: list[Monster]
    pickups: list[Pickup]
    clock: Count = 0  # drives spikes and weights
    collapse: Count = 0  # drives the ceiling: a clock that items and bosses can hold
    risen_at: Count = 0  # that clock, when revert was last used
    pause: Amount = 0  # ticks for which a blow freezes everything
    triggers: list[Trigger] = field(default_factory=list)
    darts: list[Dart] = field(default_factory=list)
    stones: list[Stone] = field(default_factory=list)
    death: Death | None = None
    heap: Cell | None = None  # where lost runes lie
    at_hall: bool = False  # it began at a boss's door, and the ceiling stays up
    at_peace: bool = False  # the boss's death has ended the collapse


class TowerState(Mutable, tag="tower"):
    attempt: Attempt
    entrant: Hero  # P5: the hero as they entered this floor
    seen: bytearray  # 1 for each cell seen, in reading order; it outlasts death
    floor: PositiveSmall = 1
    turn: Count = 0  # ticks
    deaths: Count = 0
    kills: Count = 0
    won: bool = False
    met_boss: bool = False  # on this floor: a retry begins at its hall. Only the Journey sets it
