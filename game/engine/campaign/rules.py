"""The Journey's own figures, as read from resources/data/journey."""

from typing import Annotated, Literal

from msgspec import field

from game.engine.records import (
    Amount,
    Factor,
    Few,
    Id,
    Positive,
    PositiveFactor,
    PositiveSmall,
    Record,
    Small,
    Table,
    refers_to,
)
from game.engine.tower.rules import TRAITS, Trait

__all__ = ["TRAITS", "Trait"]

RegionId = Annotated[str, refers_to("regions")]
SiteId = Annotated[str, refers_to("sites")]
MarkId = Annotated[str, refers_to("marks")]
DeedId = Annotated[str, refers_to("bosses and seals")]
GoodsId = Annotated[str, refers_to("goods")]
KeepsakeId = Annotated[str, refers_to("keepsakes")]
FixtureId = Annotated[str, refers_to("fixtures")]

Difficulty = Literal["gentle", "standard", "harsh"]
DIFFICULTIES: tuple[Difficulty, ...] = ("gentle", "standard", "harsh")


class Origin(Record, frozen=True):
    """What a class begins with, besides its health and weapon."""

    focus: PositiveSmall
    traits: dict[Trait, Small]


class Keepsake(Record, frozen=True):
    id: Id
    most: PositiveSmall
    worth: Amount  # in runes, of one more than that
    flask_uses: Small = 0
    flask_heals: Amount = 0


class Levels(Record, frozen=True):
    first_exp: Positive
    more_exp: Amount  # for each level than for the last
    gains: dict[Trait, PositiveSmall]  # what a point gives in the overworld; see tuning.toml
    most_speed: Positive
    stamina_a_focus: Positive  # catacomb gear's stamina that makes a point of focus
    hp_a_gear_health: Positive


class Smithing(Record, frozen=True):
    percent: PositiveFactor  # more damage for each upgrade
    prices: Few[Positive]  # of each upgrade in turn
    lagging_percent: PositiveFactor  # of the price, for a weapon that is behind the hero's best
    most_by_seals: Few[Small]  # how far a weapon can be taken, by the seals held
    most_in_later_cycles: Few[Small]


class Goal(Record, frozen=True):
    """J8: something to do next."""

    id: Id
    site: SiteId
    done_by: MarkId  # a mark
    after: Few[MarkId] = ()
    unless: Few[MarkId] = ()  # marks, any of which makes it moot
    by_way_of: SiteId | None = None  # a gate, which stands in for the site until it is open


class Tuning(Record, frozen=True):
    first_region: RegionId
    levels: Levels
    smithing: Smithing
    origins: Table[Origin]
    harm_percent: dict[Difficulty, PositiveFactor]  # of the damage that the hero takes
    cycle_percent: Factor  # more health, damage and reward for foes in each new cycle
    seals: Table[Id]  # by catacomb
    spoils: dict[DeedId, Few[GoodsId]]  # goods, by boss
    opened_as: dict[FixtureId, FixtureId] = field(
        default_factory=dict
    )  # what a fixture becomes once used
