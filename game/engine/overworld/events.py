"""What happened in a turn, in order. Tags and fields are those of the headless protocol."""

from collections.abc import Container, Sequence
from typing import Literal

from game.engine.overworld.state import Death
from game.engine.records import Cell, Record

Ailment = Literal["dazed", "poisoned", "exposed", "sapped"]


class Moved(Record, frozen=True, tag="move"):
    actor: int
    x: int
    y: int


class Attacked(Record, frozen=True, tag="attack"):
    actor: int
    target: int
    weapon: str
    skill: str | None
    hit: bool
    damage: int  # the blow's full force; 0 on a miss


class Felled(Record, frozen=True, tag="fell"):
    actor: int
    kind: str
    by: int
    remains: str | None  # the kind of pile that it became


class Spawned(Record, frozen=True, tag="spawn"):
    actor: int
    kind: str
    x: int
    y: int


class Vanished(Record, frozen=True, tag="despawn"):
    actor: int


class Revived(Record, frozen=True, tag="revive"):
    actor: int
    kind: str


class RunesWon(Record, frozen=True, tag="runes"):
    amount: int


class RunesRecovered(Record, frozen=True, tag="recover"):
    amount: int


class Healed(Record, frozen=True, tag="heal"):
    amount: int


class WeaponDropped(Record, frozen=True, tag="drop"):
    actor: int
    weapon: str


class WeaponTaken(Record, frozen=True, tag="take"):
    weapon: str


class Bought(Record, frozen=True, tag="buy"):
    weapon: str
    price: int


class CouldNotAfford(Record, frozen=True, tag="cannot_afford"):
    weapon: str
    price: int


class Sold(Record, frozen=True, tag="sell"):
    weapon: str
    price: int


class GraceTouched(Record, frozen=True, tag="grace"):
    """The hero will return to another grace from now on."""

    x: int
    y: int


class WorldReset(Record, frozen=True, tag="reset"):
    pass


# The rest happen only in the wilds.


class Announced(Record, frozen=True, tag="announce"):
    actor: int
    attack: str
    cells: tuple[Cell, ...]
    turns: int


class Unleashed(Record, frozen=True, tag="unleash"):
    """An announced attack falls. An `attack` follows for each actor that it meets."""

    actor: int
    attack: str
    cells: tuple[Cell, ...]
    loosed: bool = False


class Loosed(Record, frozen=True, tag="loose"):
    """An attack is on its way, and will fall whatever its maker does meanwhile."""

    actor: int
    attack: str


class Crashed(Record, frozen=True, tag="crash"):
    actor: int
    obstacle: int


class Noticed(Record, frozen=True, tag="notice"):
    actor: int


class GaveUp(Record, frozen=True, tag="give_up"):
    """It turns for home, and is whole again."""

    actor: int


class Sprang(Record, frozen=True, tag="spring"):
    actor: int


class Enraged(Record, frozen=True, tag="enrage"):
    actor: int


class Shoved(Record, frozen=True, tag="shove"):
    actor: int
    x: int
    y: int


class Afflicted(Record, frozen=True, tag="afflict"):
    actor: int
    ailment: Ailment


class Suffered(Record, frozen=True, tag="suffer"):
    actor: int
    cause: str  # "poison", "backlash", or a ground
    damage: int


class Mended(Record, frozen=True, tag="mend"):
    actor: int
    target: int
    amount: int


class Robbed(Record, frozen=True, tag="rob"):
    actor: int
    amount: int


class Consumed(Record, frozen=True, tag="consume"):
    tonic: str


class SteppedFree(Record, frozen=True, tag="free_step"):
    pass


class ExpWon(Record, frozen=True, tag="exp"):
    amount: int


Event = (
    Moved
    | Attacked
    | Felled
    | Spawned
    | Vanished
    | Revived
    | RunesWon
    | RunesRecovered
    | Healed
    | WeaponDropped
    | WeaponTaken
    | Bought
    | CouldNotAfford
    | Sold
    | GraceTouched
    | Death
    | WorldReset
    | Announced
    | Unleashed
    | Loosed
    | Crashed
    | Noticed
    | GaveUp
    | Sprang
    | Enraged
    | Shoved
    | Afflicted
    | Suffered
    | Mended
    | Robbed
    | Consumed
    | SteppedFree
    | ExpWon
)


def witnessed(actors: Container[int], events: Sequence[object]) -> list[object]:
    """Without the steps and blows of others, which on a large map are nearly all there is."""
    return [
        event
        for event in events
        if (type(event) is not Moved and type(event) is not Attacked)
        or event.actor in actors
        or (type(event) is Attacked and event.target in actors)
    ]
