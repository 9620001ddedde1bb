"""Everything about an overworld game that changes, and what it begins from."""

from msgspec import field

from game.engine.overworld.region import Placed, Region
from game.engine.overworld.rules import Rules
from game.engine.records import Amount, Cell, Mutable, Record

HERO_ID = 0


class ClassicSetup(Record, frozen=True, tag="classic"):
    rules: Rules
    region: Region
    hero_class: str
    runes: Amount = 0


class Hero(Mutable):
    cell: Cell
    hp: int
    max_hp: int
    runes: int
    flasks: int
    weapons: list[str]
    home: Cell  # where the hero returns after death


class Creature(Mutable):
    """Any actor but the hero: piles of bones and merchants too."""

    id: int
    kind: str
    cell: Cell
    hp: int
    following: bool = False
    was: str | None = None  # of a pile: the kind that fell
    fell_on: int | None = None  # of a pile: the turn


class LostRunes(Record, frozen=True):
    cell: Cell
    value: int


class Death(Record, frozen=True, tag="death"):
    """How the hero died. It is an event, and stays in the state until the player goes on."""

    killer: str
    weapon: str
    skill: str | None
    damage: int
    hp_before: int
    cell: Cell
    left: LostRunes
    forfeited: int  # the value of an earlier, unrecovered heap


class WorldState(Mutable, tag="classic"):
    hero: Hero
    turn: int = 0
    last_id: int = HERO_ID
    creatures: dict[int, Creature] = field(default_factory=dict)  # in order of arrival
    loose_weapons: list[Placed] = field(default_factory=list)
    lost_runes: LostRunes | None = None
    death: Death | None = None
    deaths: int = 0
    kills: int = 0
