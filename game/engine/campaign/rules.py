"""What a campaign's own data files say: levels, smithing, keepsakes and goals."""

from typing import Annotated, Literal

from msgspec import field

from game.engine.effects.pieces import PieceId
from game.engine.records import (
    Amount,
    Factor,
    Few,
    Id,
    OneOrMore,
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
    """Something that is kept for good, and improves the flask or the hero."""

    id: Id
    most: PositiveSmall
    worth: Amount  # A hero who already has the most gets these runes instead.
    flask_uses: Small = 0
    flask_heals: Amount = 0
    max_hp: Amount = 0
    max_focus: Small = 0


class Levels(Record, frozen=True):
    """What each level costs, and what traits and gear give in the overworld."""

    first_exp: Positive
    more_exp: Amount  # Each level needs this much more than the last.
    gains: dict[Trait, PositiveSmall]  # A point gives this much in the overworld.
    most_speed: Positive
    stamina_a_focus: Positive  # This much stamina from catacomb gear is a point of focus.
    hp_a_gear_health: Positive


class Smithing(Record, frozen=True):
    """What upgrades add to a weapon, what they cost, and where they stop."""

    percent: PositiveFactor  # Each upgrade adds this much damage.
    prices: Few[Positive]  # These are for the first upgrade, the second, and so on.
    most_by_seals: Few[Small]  # With no seals, one seal, and so on, upgrades stop here.
    most_in_later_cycles: Few[Small]
    by_weapon: bool = False  # Each weapon is upgraded by itself. Otherwise all go up together.
    lagging_percent: PositiveFactor = 100  # A weapon that is behind the best costs this share.


class Strength(Record, frozen=True):
    """The percentages of its own health, damage and reward that a creature has."""

    health: Positive = 100
    damage: Positive = 100
    reward: Positive = 100
    powers: Positive = 100  # This is for its healing, and the damage that its triggers do.


class Gift(Record, frozen=True):
    """What a camp or a conversation gives, besides words."""

    runes: Amount = 0
    goods: Few[GoodsId] = ()
    pieces: Few[PieceId] = ()
    reward: bool = False  # This is a choice of three pieces.
    levels: Small = 0
    upgrades: Small = 0
    embers: Small = 0
    turns: Small = 0  # The clock of the collapse is put back by this many.
    refill: bool = False


class Builds(Record, frozen=True):
    """How much a hero can wear (rule A12)."""

    weapons: PositiveSmall
    talismans: Small
    spells: Small
    runes_for_declining: Amount  # A declined reward gives this at level 1, and more later.
    offered: PositiveSmall = 3
    withheld: Few[PieceId] = ()  # These are never offered.
    levels_a_reward: PositiveSmall | None = None  # Each level that this divides gives a reward.


class Goal(Record, frozen=True):
    """Something to do next, which the screen shows (rule J8)."""

    id: Id
    site: SiteId
    done_by: MarkId
    after: Few[MarkId] = ()
    unless: Few[MarkId] = ()  # Any of these makes the goal needless.
    by_way_of: SiteId | None = None  # This gate is shown in place of the site until it is open.


class Quest(Record, frozen=True):
    """A task that the journal follows. Conversations and sites do all that happens in it."""

    id: Id
    steps: OneOrMore[MarkId]  # The first begins it, and the journal tells of the last one held.
    outcomes: OneOrMore[MarkId]  # Any one of these ends it.


class Discovery(Record, frozen=True):
    """Maps are dark until they are seen, and bosses unknown until they are met (rule J10)."""

    sight: tuple[PositiveSmall, PositiveSmall]  # The hero sees this far across, and up and down.


class Tuning(Record, frozen=True):
    """A campaign's own numbers and options. An option that is None leaves its feature out."""

    first_region: RegionId
    levels: Levels
    smithing: Smithing
    origins: Table[Origin]
    harm_percent: dict[Difficulty, PositiveFactor]  # The hero takes this share of all damage.
    cycle_percent: Factor  # Each new cycle adds this to foes' health, damage and reward.
    seals: Table[Id]  # Each catacomb holds one.
    spoils: dict[DeedId, Few[GoodsId]]  # Each boss leaves these goods.
    builds: Builds | None = None
    # A fixture, such as a coffer, becomes another once it has been used.
    opened_as: dict[FixtureId, FixtureId] = field(default_factory=dict)
    won_by: Few[MarkId] = ()  # Holding all these wins. With none, the top of the tower does.
    embers: Small | None = None  # The hero comes back only this many times (rule N4).
    travel: bool = True  # The hero can go to any grace that has been found.
    fixed_difficulty: bool = False
    discovery: Discovery | None = None
