"""The events of a catacomb. Their tags and fields are part of the headless protocol."""

from game.engine.catacomb.state import ChestOpened, Round
from game.engine.records import Record


class Moved(Record, frozen=True, tag="move"):
    actor: int
    x: int
    y: int


class Healed(Record, frozen=True, tag="heal"):
    """The hero drank a potion on the board. A potion in a duel is part of the round instead."""

    amount: int


class DuelBegan(Record, frozen=True, tag="duel"):
    foe: int
    kind: str


class Ambushed(Record, frozen=True, tag="ambush"):
    """A hunter has reached the hero, who will begin the duel with no stamina."""

    foe: int
    kind: str


class Killed(Record, frozen=True, tag="fell"):
    actor: int
    kind: str


class MovesRefilled(Record, frozen=True, tag="refill"):
    moves: int


class Prayed(Record, frozen=True, tag="pray"):
    shrine: str


class Burnt(Record, frozen=True, tag="burn"):
    """A vent has burnt whoever ended the turn on it."""

    actor: int
    damage: int


class Ended(Record, frozen=True, tag="end"):
    won: bool
    score: int


Event = (
    Moved
    | Healed
    | Ambushed
    | DuelBegan
    | Round
    | Killed
    | ChestOpened
    | MovesRefilled
    | Ended
    | Prayed
    | Burnt
)
