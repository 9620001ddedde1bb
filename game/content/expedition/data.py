"""What the Expedition's data files say. They are in resources/data/expedition."""

from typing import Annotated, Literal

from msgspec import field

from game.engine.campaign.catacomb_rules import Tier
from game.engine.campaign.rules import Smithing, Strength
from game.engine.campaign.sites import Choking, Prize, Purpose, WareId
from game.engine.campaign.tower_rules import FloorId
from game.engine.effects.areas import Reach
from game.engine.effects.conditions import StatusId
from game.engine.effects.stats import Modifier
from game.engine.effects.triggers import CreatureId, Trigger
from game.engine.overworld.state import ChampionId
from game.engine.records import (
    Amount,
    Few,
    Id,
    OneOrMore,
    Percent,
    Positive,
    PositiveSmall,
    Record,
    Small,
    refers_to,
)
from game.maps.generate.land_terrain import Country, Paving

LandId = Annotated[str, refers_to("lands")]
HazardId = Annotated[Id, refers_to("hazards")]
Role = Literal["closer", "shooter", "spoiler", "heavy"]
ROLES: tuple[Role, ...] = ("closer", "shooter", "spoiler", "heavy")


class Land(Record, frozen=True):
    """One of the lands from which a run draws three."""

    id: Id
    country: Country
    foes: Strength  # Its creatures' own figures are this strong, and a stage scales them from it.
    boss: Strength
    bosses: OneOrMore[CreatureId]
    merchant: CreatureId
    catacomb: Id | None = None


class Stage(Record, frozen=True):
    """How hard and how rich the first land of a run is, or the second, or the third."""

    foes: Strength
    boss: Strength
    champion_percent: Percent  # A fight with a reward has a champion this often.
    reinforcements: Small  # It also has this many more foes than its site has slots.
    ally_every: PositiveSmall  # One of the land's foes joins the boss after each this many turns.
    most_allies: Reach
    choking: Choking
    weapons: OneOrMore[WareId]  # Merchants and hoards have some of these.
    catacomb: Tier
    floor: FloorId
    tower: Strength


class Group(Record, frozen=True):
    """Creatures that are met together. A site's slots are filled from these lists."""

    id: Id
    closer: OneOrMore[CreatureId]
    shooter: OneOrMore[CreatureId]
    spoiler: OneOrMore[CreatureId]
    heavy: OneOrMore[CreatureId]

    def kinds(self, role: Role) -> tuple[str, ...]:
        kinds: tuple[str, ...] = getattr(self, role)
        return kinds


class SitePlan(Record, frozen=True):
    """What the map maps/expedition/sites/ID.tmx is for."""

    id: Id
    purpose: Purpose
    hazard: HazardId
    lands: Few[LandId] = ()  # With none, it suits every land.
    fixture: CreatureId | None = None


class PurposeRules(Record, frozen=True):
    """What a site of one purpose gives, and what stands at its heart."""

    prizes: Few[Prize]
    fixture: CreatureId | None = None
    runes: Amount = 0


class Schedule(Record, frozen=True):
    """When each band of a land falls, and the ground that it leaves (rule N3)."""

    ground: Id
    bands: PositiveSmall
    first: Positive
    period: Positive
    warning: PositiveSmall
    rest_turns: Small


class Tuning(Record, frozen=True):
    """The file tuning.toml explains each field."""

    embers: Small
    early_sites: OneOrMore[OneOrMore[Purpose]]
    late_sites: OneOrMore[OneOrMore[Purpose]]
    flask_seed: Id
    thief: CreatureId
    thief_turns: PositiveSmall
    supplies: Few[WareId]
    weapons_for_sale: Small
    runes_for_declining: Amount
    greeter: CreatureId
    first_coffer: CreatureId
    stages: OneOrMore[Stage]
    purposes: dict[Purpose, PurposeRules]
    collapse: Schedule
    paving: Paving
    smithing: Smithing
    keepsakes: dict[Id, Positive] = field(default_factory=dict)
    fog_percent: dict[CreatureId, Positive] = field(default_factory=dict)


class Rank(Record, frozen=True):
    """A rule that makes a run harder (rule N9). Each rank sets one of these fields."""

    id: Id
    champions: bool = False  # Every fight with a reward has a champion.
    patrols: Small = 0  # This many lone foes wait on each land's roads.
    reinforcements: Small = 0  # Every fight has this many more foes.
    stagger_turns: PositiveSmall | None = None  # A broken poise dazes for this many turns.
    status_modifiers: dict[StatusId, Few[Modifier]] = field(default_factory=dict)  # They add to it.
    foe_triggers: Few[Trigger] = ()  # Every ordinary foe gains these.
    enraged_bosses: bool = False  # Every boss uses its second pattern from the start.
    boss_champions: Few[ChampionId] = ()  # Every boss is a champion of one of these kinds.
    offered: PositiveSmall | None = None
    talismans: Small | None = None
    embers: Small | None = None
