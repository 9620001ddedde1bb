"""A Journey as it stands: the state, joined to its data and to the rule set that is in play."""

from msgspec import msgpack

from game.engine.catacomb.game import Catacomb
from game.engine.journey import outfit
from game.engine.journey.events import LevelGained, TraitRaised
from game.engine.journey.rules import TRAITS, Trait
from game.engine.journey.sites import Grace, Province, Site
from game.engine.journey.state import JourneySetup, JourneyState, Pilgrim
from game.engine.overworld.game import Classic
from game.engine.overworld.rules import Rules
from game.engine.overworld.state import ClassicSetup, Creature, Hero, WorldState
from game.engine.overworld.world import World
from game.engine.tower.game import Tower
from game.engine.tower.rules import exp_for


class Tale:
    """`overworld` is replaced with each change of region; `state` and `hero` never are."""

    def __init__(self, setup: JourneySetup, state: JourneyState | None) -> None:
        self.setup = setup
        self.campaign = setup.campaign
        self.figures = setup.campaign.figures
        self.hero_class = setup.hero_class
        self.state = state or _first_state(setup)
        self.pilgrim = self.state.pilgrim
        self.hero = self.state.world.hero
        self.sites = {
            site.id: (region, site)
            for region in self.campaign.regions.values()
            for site in region.sites.values()
        }
        self.indoors: Catacomb | Tower | None = None
        self.open_region()

    @property
    def part(self) -> Classic | Catacomb | Tower:
        return self.indoors or self.overworld

    @property
    def world(self) -> World:
        return self.overworld.world

    @property
    def region(self) -> Province:
        return self.campaign.regions[self.state.region]

    @property
    def build(self) -> outfit.Build:
        return outfit.build_of(self.setup, self.pilgrim, self.state.difficulty)

    @property
    def seals(self) -> list[str]:
        return [mark for mark in self.state.marks if mark in self.figures.seals.values()]

    @property
    def graces(self) -> list[str]:
        """Those found, in the order of finding."""
        found = (self.sites[mark][1] for mark in self.state.marks if mark in self.sites)
        return [site.id for site in found if isinstance(site, Grace)]

    @property
    def boss(self) -> Creature | None:
        """The one being fought in the overworld."""
        world = self.world
        awake = (creature for creature in world.creatures.values() if creature.following)
        return next((creature for creature in awake if world.species(creature).boss), None)

    @property
    def hunters(self) -> list[Creature]:
        world = self.world
        return [one for one in world.creatures.values() if one.following and world.is_threat(one)]

    @property
    def is_hunted(self) -> bool:
        return bool(self.hunters)

    def has(self, mark: str) -> bool:
        return mark in self.state.marks

    def mark(self, mark: str) -> bool:
        """True if it is new."""
        new = not self.has(mark)
        self.state.marks += [mark] * new
        return new

    def site_of(self, fixture: Creature) -> Site | None:
        return self.region.site_at(fixture.cell) if self.world.species(fixture).harmless else None

    def exp_for(self, level: int) -> int:
        return exp_for(level, self.figures.levels.first_exp, self.figures.levels.more_exp)

    def gain_exp(self, amount: int) -> list[LevelGained]:
        """J1."""
        pilgrim, gained = self.pilgrim, []
        pilgrim.exp += amount
        while pilgrim.exp >= self.exp_for(pilgrim.level + 1):
            pilgrim.level += 1
            pilgrim.unspent += 1
            gained.append(LevelGained(pilgrim.level))
        return gained

    def raise_trait(self, trait: Trait) -> TraitRaised:
        """J1. Indoors, the caller then refits that rule set's own hero."""
        self.pilgrim.unspent -= 1
        self.pilgrim.traits[trait] += 1
        self.refit()
        return TraitRaised(trait)

    def open_region(self) -> None:
        """Join the overworld's state to the map of `state.region`."""
        setup = ClassicSetup(self._rules(), self.region.map, self.hero_class)
        self.overworld = Classic(setup, self.state.world)

    def refit(self) -> None:
        """Bring the overworld's figures up to date, after any change to the hero."""
        hero, build = self.hero, self.build
        self.world.rules = self._rules()
        hero.hp = max(hero.hp + build.max_hp - hero.max_hp, 1)
        hero.focus = max(hero.focus + build.max_focus - hero.max_focus, 0)
        hero.max_hp, hero.max_focus = build.max_hp, build.max_focus
        hero.takes, hero.speed = build.takes, build.speed

    def _rules(self) -> Rules:
        foes = outfit.foe_percent(self.setup, self.region, self.state.marks)
        return outfit.rules_for(self.campaign, self.pilgrim, self.build, self.region, foes)


def _first_state(setup: JourneySetup) -> JourneyState:
    """The hero's figures are left for `refit` and a reset to fill in."""
    campaign, legacy = setup.campaign, setup.legacy
    region = campaign.regions[campaign.figures.first_region]
    grace = next(site for site in region.sites.values() if isinstance(site, Grace))
    weapon = campaign.overworld.classes[setup.hero_class].weapon
    born = campaign.figures.origins[setup.hero_class].traits
    pilgrim = Pilgrim({trait: born.get(trait, 0) for trait in TRAITS}, weapon)
    hero = Hero(region.map.start, 0, 0, setup.runes, 0, [weapon], grace.cell)
    state = JourneyState(pilgrim, region.id, WorldState(hero), grace.id, marks=[grace.id])
    state.difficulty = setup.difficulty
    if legacy:
        state.pilgrim = msgpack.decode(msgpack.encode(legacy.pilgrim), type=Pilgrim)
        hero.weapons, hero.supplies = list(legacy.weapons), dict(legacy.supplies)
        state.difficulty = legacy.difficulty
    return state
