"""What a climb begins from, and everything in it that changes during play."""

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
from game.engine.tower.geometry import CELL, Point, heading
from game.engine.tower.rules import Item, MonsterId, MoveId, Rules, Traits

HERO_ID = 0

Component = Annotated[int, Meta(ge=-50_000, le=50_000)]
Vector = tuple[Component, Component]

# A blow, a parry or a broken guard makes a fighter stagger. A monster roars when it is enraged.
Phase = Literal["ready", "windup", "strike", "recover", "block", "stagger", "roar", "drink", "dead"]


class TowerSetup(Record, frozen=True, tag="tower"):
    rules: Rules
    floors: OneOrMore[Floor]
    hero_class: Id  # The class sets only the look of the hands.
    time_waits: bool = False  # The window sends ticks only while the player acts (rule J20).


class Fighter(Mutable, kw_only=True):
    """What the hero and monsters have in common. A fighter is always in exactly one phase."""

    id: Count
    at: Point
    traits: Traits
    hp: Count
    meter: Count  # The fighter can block for this many more ticks (rule F4).
    level: PositiveCount = 1
    phase: Phase = "ready"
    elapsed: Count = 0  # The phase began this many ticks ago.
    duration: Count = 0  # The phase lasts this long, but "ready" and "block" can go on longer.
    landed: bool = False  # The present strike has already hit.
    guard_broken_for: Count = 0
    flash: Count = 0  # A wound is shown for this many more ticks.
    trap_immunity: Count = 0
    knock: Vector = (0, 0)  # The fighter is being thrown back at this velocity.
    walked: Count = 0  # The window animates the walk by this total distance.

    @property
    def ticks_left(self) -> int:
        return self.duration - self.elapsed

    def begin(self, phase: Phase, duration: int = 0) -> None:
        self.phase, self.elapsed, self.duration, self.landed = phase, 0, duration, False


class Hero(Fighter, kw_only=True):
    facing: Count = 0
    exp: Count = 0
    unspent: Count = 0  # No trait has been raised yet for this many levels.
    items: dict[Item, Count] = field(default_factory=dict)
    effects: dict[Item, Positive] = field(default_factory=dict)  # Each has this many ticks left.
    flasks: Small = 0
    uses_art: bool = False  # The present attack, or else the last one, is the weapon's art.
    art_ready_in: Count = 0

    @property
    def aim(self) -> Point:
        return heading(self.facing)


class Monster(Fighter, kw_only=True):
    """A monster's level is its rank plus one. It stays in the state after its death."""

    kind: MonsterId
    aim: Vector = (0, CELL)  # It faces along this vector.
    awake: bool = False
    move: MoveId | None = None  # This is its present attack, or else its last one.
    next_move: Count = 0  # This is an index into its pattern.
    rest: Count = 0  # It will not attack for this many ticks.
    will_guard: bool = False  # It blocks during this rest.
    unseen: Count = 0  # It last saw the hero this many ticks ago.
    enraged: bool = False
    gave_exp: bool = False  # A campaign's hero has already killed it in an earlier attempt.


class PressedPanel(Mutable):
    """A panel that the hero has stepped on, and that has not risen again."""

    cell: Cell
    elapsed: Amount = 0


class Dart(Mutable):
    at: Point
    direction: Point


class Stone(Mutable):
    """A stone that a boss has shaken loose. Its shadow shows until it lands."""

    at: Point
    ticks_left: Positive


class Death(Record, frozen=True, tag="death"):
    """How the hero died. It is an event, and it stays in the state until Continue."""

    killer: Id  # This is a kind of monster, or else ceiling, spikes, dart, swing, roll or stone.
    move: MoveId | None
    damage: Count
    hp_before: Count


class Attempt(Mutable):
    """One try at a floor. A death throws all of it away."""

    hero: Hero
    monsters: list[Monster]
    pickups: list[Pickup]
    clock: Count = 0  # Spikes and weights move by this clock.
    collapse: Count = 0  # The ceiling falls by this clock, which items and bosses can stop.
    reverted_at: Count = 0  # This was the value of `collapse` when Revert was last used.
    pause: Amount = 0  # A blow freezes everything for this many more ticks.
    pressed_panels: list[PressedPanel] = field(default_factory=list)
    darts: list[Dart] = field(default_factory=list)
    stones: list[Stone] = field(default_factory=list)
    death: Death | None = None
    lost_runes_at: Cell | None = None
    at_hall: bool = False  # The attempt began at the boss's hall, so the ceiling stays up.
    collapse_ended: bool = False


class TowerState(Mutable, tag="tower"):
    """All that a save needs to know of a climb. Its turns are ticks."""

    attempt: Attempt
    hero_on_entry: Hero  # Each attempt at this floor begins with a copy of this hero (rule P5).
    seen: bytearray  # This has a byte for each cell, row by row, which is 1 once the cell is seen.
    floor: PositiveSmall = 1
    turn: Count = 0
    deaths: Count = 0
    kills: Count = 0
    won: bool = False
    met_boss: bool = False  # A campaign sets this, and the next attempt then begins at the hall.
