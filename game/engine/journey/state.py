"""Everything about a Journey that changes, and what it begins from."""

from msgspec import field

from game.engine.catacomb.state import CatacombState
from game.engine.journey.ascent_rules import Arm, AscentFigures
from game.engine.journey.rules import Difficulty, Figures, Goal, Keepsake, Trait
from game.engine.journey.sites import Province
from game.engine.journey.tombs import Tombs
from game.engine.overworld.rules import Rules as OverworldRules
from game.engine.overworld.state import LostRunes, WorldState
from game.engine.records import Amount, Mutable, Positive, Record
from game.engine.tower.floor import Floor
from game.engine.tower.rules import Rules as TowerRules
from game.engine.tower.state import TowerState


class Pilgrim(Mutable):
    """What the one hero is in every scene. Wounds, runes and goods are kept in `world.hero`."""

    traits: dict[Trait, int]  # points
    wielded: str  # the weapon taken into catacombs and the tower
    level: int = 1
    exp: int = 0  # in all
    unspent: int = 0  # levels for which no trait has been raised yet
    upgrades: dict[str, int] = field(default_factory=dict)
    gear: list[str] = field(default_factory=list)  # from the catacombs
    keepsakes: list[str] = field(default_factory=list)


class Legacy(Record, frozen=True):
    """What a hero takes into a new cycle."""

    pilgrim: Pilgrim
    weapons: tuple[str, ...]
    supplies: dict[str, int]
    difficulty: Difficulty


class Campaign(Record, frozen=True):
    """All of the Journey's data."""

    figures: Figures
    overworld: OverworldRules
    regions: dict[str, Province]
    keepsakes: dict[str, Keepsake]
    goals: dict[str, Goal]
    catacomb: Tombs
    tower: TowerRules
    floors: tuple[Floor, ...]
    ascent: AscentFigures
    tower_arms: dict[str, Arm]


class JourneySetup(Record, frozen=True, tag="journey"):
    campaign: Campaign
    hero_class: str
    runes: Amount = 0
    cycle: Positive = 1
    legacy: Legacy | None = None
    difficulty: Difficulty = "standard"  # of a first cycle; a legacy brings its own


class FarRunes(Record, frozen=True):
    """Runes lost in a region other than the one that the hero is in."""

    region: str  # or the tower's door, for those that lie inside
    heap: LostRunes


class Delve(Mutable):
    """A visit to a catacomb."""

    catacomb: str
    state: CatacombState
    seals: tuple[str, ...]  # held on entering


class Ascent(Mutable):
    """The climb of the tower."""

    state: TowerState
    door: str
    slain: list[int] = field(default_factory=list)  # monsters of this floor that have paid
    forfeited: int = 0  # the runes that the last death cost for good


class JourneyState(Mutable, tag="journey"):
    pilgrim: Pilgrim
    region: str
    world: WorldState  # it waits while the hero is in a catacomb or the tower
    grace: str  # where the hero returns after death
    difficulty: Difficulty = "standard"
    turn: int = 0
    # J2: sites used, graces found, keepsakes bought, bosses beaten and seals won, in order.
    marks: list[str] = field(default_factory=list)
    far_runes: FarRunes | None = None
    delve: Delve | None = None
    ascent: Ascent | None = None
    left_off: Ascent | None = None  # J9: the climb, while the hero is outside
    won: bool = False
