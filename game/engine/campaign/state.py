"""Everything about a Journey that changes, and what it begins from."""

from typing import Annotated

from msgspec import Meta, field

from game.engine.campaign.catacomb_rules import CatacombTuning
from game.engine.campaign.rules import (
    DeedId,
    Difficulty,
    Goal,
    Keepsake,
    KeepsakeId,
    MarkId,
    RegionId,
    Trait,
    Tuning,
)
from game.engine.campaign.sites import CatacombId, GraceId, Region, TowerDoorId
from game.engine.campaign.tower_rules import TowerTuning, TowerWeapon
from game.engine.catacomb.state import CatacombState, GearId
from game.engine.overworld.attacks import ArmId, SupplyId, WeaponId
from game.engine.overworld.rules import Rules as OverworldRules
from game.engine.overworld.state import LostRunes, WorldState
from game.engine.records import (
    Amount,
    Count,
    Few,
    Id,
    Mutable,
    OneOrMore,
    Positive,
    PositiveCount,
    Record,
    Small,
    Table,
)
from game.engine.tower.floor import Floor
from game.engine.tower.rules import Rules as TowerRules
from game.engine.tower.state import TowerState

MOST_CYCLES = 1000


class Progress(Mutable):
    """What the one hero is in every scene. Wounds, runes and goods are kept in `world.hero`."""

    traits: dict[Trait, Amount]  # points
    wielded: ArmId  # the weapon taken into catacombs and the tower
    level: Positive = 1
    exp: Count = 0  # in all
    unspent: Amount = 0  # levels for which no trait has been raised yet
    upgrades: dict[WeaponId, Small] = field(default_factory=dict)
    gear: list[GearId] = field(default_factory=list)  # from the catacombs
    keepsakes: list[KeepsakeId] = field(default_factory=list)


class Legacy(Record, frozen=True):
    """What a hero takes into a new cycle."""

    progress: Progress
    weapons: OneOrMore[ArmId]
    supplies: dict[SupplyId, PositiveCount]
    difficulty: Difficulty


class Campaign(Record, frozen=True):
    """All of the Journey's data."""

    tuning: Tuning
    overworld: OverworldRules
    regions: Table[Region]
    keepsakes: Table[Keepsake]
    goals: Table[Goal]
    catacomb: CatacombTuning
    tower: TowerRules
    floors: OneOrMore[Floor]
    tower_tuning: TowerTuning
    tower_weapons: Table[TowerWeapon]


class CampaignSetup(Record, frozen=True, tag="journey"):
    campaign: Campaign
    hero_class: Id
    runes: Count = 0
    cycle: Annotated[int, Meta(ge=1, le=MOST_CYCLES)] = 1
    legacy: Legacy | None = None
    difficulty: Difficulty = "standard"  # of a first cycle; a legacy brings its own


class FarRunes(Record, frozen=True):
    """Runes lost in a region other than the one that the hero is in."""

    region: Id  # or the tower's door, for those that lie inside
    heap: LostRunes


class CatacombVisit(Mutable):
    """A visit to a catacomb."""

    catacomb: CatacombId
    state: CatacombState
    seals: Few[DeedId]  # held on entering


class TowerVisit(Mutable):
    """The climb of the tower."""

    state: TowerState
    door: TowerDoorId
    slain: list[int] = field(default_factory=list)  # monsters of this floor that have paid
    forfeited: Count = 0  # the runes that the last death cost for good


class CampaignState(Mutable, tag="journey"):
    progress: Progress
    region: RegionId
    world: WorldState  # it waits while the hero is in a catacomb or the tower
    grace: GraceId  # where the hero returns after death
    difficulty: Difficulty = "standard"
    turn: Count = 0
    # J2: sites used, graces found, keepsakes bought, bosses beaten and seals won, in order.
    marks: list[MarkId] = field(default_factory=list)
    far_runes: FarRunes | None = None
    catacomb_visit: CatacombVisit | None = None
    tower_visit: TowerVisit | None = None
    left_off: TowerVisit | None = None  # J9: the climb, while the hero is outside
    won: bool = False
