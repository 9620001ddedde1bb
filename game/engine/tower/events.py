"""The events of the tower. Their tags and fields are part of the headless protocol.

`x` and `y` name a cell. An `actor` or a `target` is a monster's id, or 0 for the hero.
"""

from game.engine.records import Record
from game.engine.tower.rules import Item, Trait
from game.engine.tower.state import Death


class Noticed(Record, frozen=True, tag="notice"):
    actor: int


class GaveUp(Record, frozen=True, tag="give_up"):
    actor: int


class WoundUp(Record, frozen=True, tag="windup"):
    actor: int
    move: str


class Swung(Record, frozen=True, tag="swing"):
    actor: int
    move: str


class Hit(Record, frozen=True, tag="hit"):
    actor: int | None  # A trap has no actor.
    target: int
    cause: str  # This is "hero", or any value of `Death.killer`.
    damage: int  # This is what was left after any block.
    blocked: bool
    parried: bool


class GuardBroke(Record, frozen=True, tag="guard_break"):
    actor: int


class Enraged(Record, frozen=True, tag="enrage"):
    actor: int


class Slain(Record, frozen=True, tag="slain"):
    actor: int
    kind: str
    exp: int  # It is 0 unless the hero struck the last blow.


class LevelGained(Record, frozen=True, tag="level"):
    level: int


class TraitRaised(Record, frozen=True, tag="raise"):
    trait: Trait


class PickedUp(Record, frozen=True, tag="pickup"):
    item: Item


class ItemUsed(Record, frozen=True, tag="use"):
    item: Item


class ArtBegan(Record, frozen=True, tag="art"):
    art: str


class Drank(Record, frozen=True, tag="drink"):
    healed: int


class RunesPickedUp(Record, frozen=True, tag="heap"):
    pass


class WoreOff(Record, frozen=True, tag="wear_off"):
    item: Item


class PanelClicked(Record, frozen=True, tag="click"):
    x: int
    y: int


class DartShot(Record, frozen=True, tag="dart"):
    x: int
    y: int


class StoneLanded(Record, frozen=True, tag="stone"):
    x: int
    y: int


class CeilingCracked(Record, frozen=True, tag="crack"):
    steps: int  # Every cell up to this many steps from the start has now cracked.


class CeilingFell(Record, frozen=True, tag="collapse"):
    steps: int  # Every cell up to this many steps from the start has now fallen.


class FloorCleared(Record, frozen=True, tag="clear"):
    floor: int


class FloorBegan(Record, frozen=True, tag="floor"):
    """The hero has climbed to this floor, or is trying it again."""

    floor: int


Event = (
    Noticed
    | GaveUp
    | WoundUp
    | Swung
    | Hit
    | GuardBroke
    | Enraged
    | Slain
    | LevelGained
    | TraitRaised
    | PickedUp
    | ItemUsed
    | ArtBegan
    | Drank
    | RunesPickedUp
    | WoreOff
    | PanelClicked
    | DartShot
    | StoneLanded
    | CeilingCracked
    | CeilingFell
    | FloorCleared
    | FloorBegan
    | Death
)
