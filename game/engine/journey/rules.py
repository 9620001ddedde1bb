"""The Journey's own figures, as read from resources/data/journey."""

from typing import Literal

from msgspec import field

from game.engine.records import Amount, Positive, Record
from game.engine.tower.rules import TRAITS, Trait

__all__ = ["TRAITS", "Trait"]

Difficulty = Literal["gentle", "standard", "harsh"]
DIFFICULTIES: tuple[Difficulty, ...] = ("gentle", "standard", "harsh")


class Origin(Record, frozen=True):
    """What a class begins with, besides its health and weapon."""

    focus: Positive
    traits: dict[Trait, Amount]


class Keepsake(Record, frozen=True):
    id: str
    most: Positive
    worth: Amount  # in runes, of one more than that
    flask_uses: Amount = 0
    flask_heals: Amount = 0


class Levels(Record, frozen=True):
    first_exp: Positive
    more_exp: Amount  # for each level than for the last
    gains: dict[Trait, Positive]  # what a point gives in the overworld; see figures.toml
    most_speed: Positive
    stamina_a_focus: Positive  # catacomb gear's stamina that makes a point of focus
    hp_a_gear_health: Positive


class Smithing(Record, frozen=True):
    percent: Positive  # more damage for each upgrade
    prices: tuple[Positive, ...]  # of each upgrade in turn
    lagging_percent: Positive  # of the price, for a weapon that is behind the hero's best
    most_by_seals: tuple[Amount, ...]  # how far a weapon can be taken, by the seals held
    most_in_later_cycles: tuple[Amount, ...]


class Goal(Record, frozen=True):
    """J8: something to do next."""

    id: str
    site: str
    done_by: str  # a mark
    after: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()  # marks, any of which makes it moot
    by_way_of: str | None = None  # a gate, which stands in for the site until it is open


class Figures(Record, frozen=True):
    first_region: str
    levels: Levels
    smithing: Smithing
    origins: dict[str, Origin]
    harm_percent: dict[Difficulty, Positive]  # of the damage that the hero takes
    cycle_percent: Amount  # more health, damage and reward for foes in each new cycle
    seals: dict[str, str]  # by catacomb
    spoils: dict[str, tuple[str, ...]]  # goods, by boss
    opened_as: dict[str, str] = field(default_factory=dict)  # what a fixture becomes once used
