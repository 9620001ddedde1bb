"""What happened in a turn, in order. Tags and fields are those of the headless protocol."""

from collections.abc import Container, Sequence

from msgspec import field

from game.engine.overworld.state import Death
from game.engine.records import Cell, Record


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
    damage: int  # This is the blow's full damage, even past a kill, and 0 on a miss.


class Killed(Record, frozen=True, tag="fell"):
    actor: int
    kind: str
    by: int
    remains: str | None  # It has become a pile of this kind.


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


# Classic's data gives rise to none of the events below.


class Announced(Record, frozen=True, tag="announce"):
    actor: int
    attack: str
    cells: tuple[Cell, ...]
    turns: int


class AttackFell(Record, frozen=True, tag="unleash"):
    """An announced attack falls. An `attack` follows for each actor that it meets."""

    actor: int
    attack: str
    cells: tuple[Cell, ...]
    launched: bool = field(default=False, name="loosed")


class Launched(Record, frozen=True, tag="loose"):
    """An attack is on its way, and will fall whatever its maker does meanwhile."""

    actor: int
    attack: str


class Crashed(Record, frozen=True, tag="crash"):
    actor: int
    obstacle: int


class Noticed(Record, frozen=True, tag="notice"):
    actor: int


class GaveUp(Record, frozen=True, tag="give_up"):
    """A follower turns for home, and has its full health again."""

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
    ailment: str  # This is the id of a status, or "sapped" for a loss of focus.


class Suffered(Record, frozen=True, tag="suffer"):
    actor: int
    cause: str  # This names a ground, a status, an attack or "backlash".
    damage: int


class CreatureHealed(Record, frozen=True, tag="mend"):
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


class Acted(Record, frozen=True, tag="act"):
    piece: str
    x: int
    y: int


class Triggered(Record, frozen=True, tag="trigger"):
    """A piece, or a champion's power, takes effect. What it does follows."""

    actor: int
    source: str


class Collided(Record, frozen=True, tag="collide"):
    """An actor was shoved into what is on this cell."""

    actor: int
    x: int
    y: int


class Staggered(Record, frozen=True, tag="stagger"):
    """A creature has lost poise. With none left, it lies open."""

    actor: int
    poise: int


class FocusGained(Record, frozen=True, tag="focus"):
    amount: int
    cause: str  # This is a piece, a tonic, or "crossfire", "collision" or "stand".


class AnnouncementChanged(Record, frozen=True, tag="reannounce"):
    actor: int
    attack: str
    cells: tuple[Cell, ...]
    turns: int


class Laid(Record, frozen=True, tag="lay"):
    """A ground covers or replaces these cells."""

    ground: str
    cells: tuple[Cell, ...]


class Reacted(Record, frozen=True, tag="react"):
    reaction: str
    x: int
    y: int


class BandAnnounced(Record, frozen=True, tag="crumble"):
    """A band of the map will fall in so many turns."""

    band: int
    turns: int


class BandFell(Record, frozen=True, tag="collapse"):
    band: int


Event = (
    Moved
    | Attacked
    | Killed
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
    | AttackFell
    | Launched
    | Crashed
    | Noticed
    | GaveUp
    | Sprang
    | Enraged
    | Shoved
    | Afflicted
    | Suffered
    | CreatureHealed
    | Robbed
    | Consumed
    | SteppedFree
    | ExpWon
    | Acted
    | Triggered
    | Collided
    | Staggered
    | FocusGained
    | AnnouncementChanged
    | Laid
    | Reacted
    | BandAnnounced
    | BandFell
)


def witnessed(actors: Container[int], events: Sequence[object]) -> list[object]:
    """Leave out the steps and blows of other actors, which are most of a large map's events."""
    return [
        event
        for event in events
        if (type(event) is not Moved and type(event) is not Attacked)
        or event.actor in actors
        or (type(event) is Attacked and event.target in actors)
    ]
