"""Everything about a campaign that changes, and what it begins from."""

from typing import Annotated

from msgspec import Meta, field

from game.engine.campaign.catacomb_rules import CatacombTuning
from game.engine.campaign.conversations import Conversation
from game.engine.campaign.rules import (
    DeedId,
    Difficulty,
    Goal,
    Keepsake,
    KeepsakeId,
    MarkId,
    Quest,
    RegionId,
    SiteId,
    Trait,
    Tuning,
)
from game.engine.campaign.schools import School
from game.engine.campaign.sites import CatacombId, GraceId, Region, TowerDoorId
from game.engine.campaign.tower_rules import TowerArt, TowerTuning, TowerWeapon
from game.engine.catacomb.rules import Wall
from game.engine.catacomb.state import CatacombState, GearId
from game.engine.effects.pieces import PieceId
from game.engine.effects.triggers import CreatureId
from game.engine.overworld.attacks import CarriedId, SupplyId, WeaponId
from game.engine.overworld.rules import Rules as OverworldRules
from game.engine.overworld.state import ChampionId, LostRunes, WorldState
from game.engine.records import (
    Amount,
    Cell,
    Count,
    Few,
    Id,
    Mutable,
    OneOrMore,
    Percent,
    Positive,
    PositiveCount,
    Record,
    Small,
    Table,
    refers_to,
)
from game.engine.tower.floor import Floor
from game.engine.tower.rules import Rules as TowerRules
from game.engine.tower.state import TowerState

MOST_CYCLES, MOST_LETTERS = 1000, 2000

Words = Annotated[str, Meta(max_length=MOST_LETTERS)]
StowedId = Annotated[str, refers_to("weapons and pieces")]


class Progress(Mutable):
    """How far the hero has grown. Health, runes and goods are kept in `world.hero`."""

    traits: dict[Trait, Amount]
    wielded: CarriedId  # The hero takes this weapon into catacombs and the tower.
    level: Positive = 1
    exp: Count = 0  # This counts from level 1.
    unspent: Amount = 0  # No trait has been raised yet for this many levels.
    upgrades: dict[WeaponId, Small] = field(default_factory=dict)
    gear: list[GearId] = field(default_factory=list)  # It comes from the catacombs.
    keepsakes: list[KeepsakeId] = field(default_factory=list)
    stowed: list[StowedId] = field(default_factory=list)  # These are weapons and pieces.
    health_given: Percent = 0  # This share of full health has been paid for something.

    @property
    def best_upgrade(self) -> int:
        return max(self.upgrades.values(), default=0)


class Legacy(Record, frozen=True):
    """What a hero takes into a new cycle."""

    progress: Progress
    weapons: OneOrMore[CarriedId]
    supplies: dict[SupplyId, PositiveCount]
    difficulty: Difficulty
    pieces: Few[PieceId] = ()
    arts: Few[tuple[WeaponId, PieceId]] = ()


class Story(Record, frozen=True):
    """What the maker of an adventure wrote on its maps. It changes no rule."""

    id: Id
    words: dict[str, Words]  # Each stands in for an entry that the wording lacks.


class Campaign(Record, frozen=True):
    """All of a campaign's data and maps."""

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
    schools: Table[School] = field(default_factory=dict)
    conversations: Table[Conversation] = field(default_factory=dict)
    quests: Table[Quest] = field(default_factory=dict)
    tower_arts: Table[TowerArt] = field(default_factory=dict)
    story: Story | None = None  # Only an adventure has one (rule U5).

    @property
    def bosses(self) -> list[str]:
        """These are the bosses that can be met, with the tower's last. The data may hold more."""
        outdoors = dict.fromkeys(fog.boss for one in self.regions.values() for fog in one.fogs)
        return [*outdoors, *self.tower_bosses]

    @property
    def tower_bosses(self) -> list[str]:
        return [kind.id for kind in self.tower.monsters.values() if kind.boss]


class CampaignSetup(Record, frozen=True, tag="journey"):
    """What one campaign is played by: its data, and the hero who begins it."""

    campaign: Campaign
    hero_class: Id
    runes: Count = 0
    cycle: Annotated[int, Meta(ge=1, le=MOST_CYCLES)] = 1
    legacy: Legacy | None = None
    difficulty: Difficulty = "standard"  # A legacy brings its own instead.


class Haunt(Record, frozen=True):
    """The champion that ended the last run, and the talisman that it took (rule N4)."""

    kind: Id
    champion: Id
    piece: Id | None = None


class ExpeditionSetup(CampaignSetup, frozen=True, tag="expedition"):
    """The campaign was generated from the seed. The other fields say what else went into it."""

    rank: Small = 0
    haunt: Haunt | None = None

    @property
    def follows_from_seed(self) -> bool:
        """Whether anyone who types the seed, the class and the rank gets this same run."""
        builds = self.campaign.tuning.builds
        return self.haunt is None and not (builds and builds.withheld)


class Nemesis(Record, frozen=True):
    """A creature that killed the hero, and is now a champion that holds the runes (rule N4)."""

    region: RegionId
    home: Cell
    kind: CreatureId
    champion: ChampionId
    runes: Count


class OpenTalk(Record, frozen=True):
    """The topic that waits for the hero's reply."""

    site: SiteId
    topic: Id


class Exchange(Record, frozen=True):
    """Something that was said to the hero, and the hero's reply."""

    site: SiteId
    topic: Id
    reply: Id


class FarRunes(Record, frozen=True):
    """Runes lost in a region other than the one that the hero is in."""

    region: Id  # For runes that lie in the tower, this is its door.
    heap: LostRunes


class CatacombVisit(Mutable):
    """A visit to a catacomb."""

    catacomb: CatacombId
    state: CatacombState
    seals: Few[DeedId]  # The hero held these on entering.
    walls: tuple[Wall, ...] = ()


class TowerVisit(Mutable):
    """The climb of the tower."""

    state: TowerState
    door: TowerDoorId
    slain: list[int] = field(default_factory=list)  # These monsters have already paid.
    forfeited: Count = 0  # The last death cost these runes for good.
    has_talked: bool = False  # The boss has spoken since the hero came in at the door.


class CampaignState(Mutable, tag="journey"):
    """All that a save needs to know of a campaign in play, with the state of each engine."""

    progress: Progress
    region: RegionId
    world: WorldState  # It stands still while the hero is in a catacomb or the tower.
    grace: GraceId  # The hero returns here after death.
    difficulty: Difficulty = "standard"
    turn: Count = 0
    # A mark is the id of a site used, a keepsake bought, a boss beaten or a seal won (rule J2).
    marks: list[MarkId] = field(default_factory=list)
    far_runes: FarRunes | None = None
    catacomb_visit: CatacombVisit | None = None
    tower_visit: TowerVisit | None = None
    left_off: TowerVisit | None = None  # The climb waits here while the hero is outside (rule J9).
    won: bool = False
    offers: Few[PieceId] = ()  # The hero must choose one of these, or decline them (rule A13).
    rewards_owed: Small = 0
    rewards_dealt: Count = 0
    passed_over: tuple[PieceId, ...] = ()  # These were offered and not taken, and come again last.
    # The build can be changed until the overworld's turn is past this.
    found_on: Count | None = None
    talk: OpenTalk | None = None
    waves_sent: dict[SiteId, Small] = field(default_factory=dict)
    embers: Small = 0
    lost: bool = False  # The hero has died with no ember left.
    nemeses: Few[Nemesis] = ()
    exchanges: list[Exchange] = field(default_factory=list)  # The journal keeps these.
    seen_elsewhere: dict[RegionId, bytes] = field(default_factory=dict)  # See `world.seen`.
    ending: Id | None = None  # A reply has won the campaign, and not a fight.
