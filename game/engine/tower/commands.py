"""The hero's commands in the tower. Only `Hold` makes time pass."""

from game.engine.records import Record
from game.engine.tower.geometry import SECOND
from game.engine.tower.rules import Item, Trait

LONGEST_HOLD = 3600 * SECOND


class Hold(Record, frozen=True, tag="tower.hold"):
    """Hold some keys for some ticks. Two short holds do just what one long one does."""

    ticks: int = 1
    forward: bool = False
    back: bool = False
    left: bool = False
    right: bool = False
    attack: bool = False
    block: bool = False
    face: int | None = None  # The hero first turns to this angle, if there is one.
    art: bool = False


class Use(Record, frozen=True, tag="tower.use"):
    item: Item


class Drink(Record, frozen=True, tag="tower.flask"):
    pass


class Raise(Record, frozen=True, tag="tower.raise"):
    trait: Trait


Command = Hold | Use | Drink | Raise
