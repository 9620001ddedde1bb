"""A campaign as it stands: the state, joined to its data and to the engine that is in play."""

from collections import Counter

from game.engine.campaign import hero_stats
from game.engine.campaign.events import Arrived, LevelGained, TraitRaised
from game.engine.campaign.rules import TRAITS, Trait
from game.engine.campaign.schools import PIECES_FOR_A_PERK, School
from game.engine.campaign.sites import Grace, Region, Shop, Site
from game.engine.campaign.state import CampaignSetup, CampaignState, Progress
from game.engine.catacomb.game import Catacomb
from game.engine.overworld.game import Overworld
from game.engine.overworld.rules import Rules
from game.engine.overworld.state import Creature, Hero, OverworldSetup, WorldState
from game.engine.overworld.world import World
from game.engine.records import copied
from game.engine.tower.game import Tower
from game.engine.tower.rules import exp_for


class Playthrough:
    """Answers questions about a campaign in play, and makes the changes that many rules share.

    Nearly every function in this package takes one as `game`. Its subclass `CampaignGame` takes the
    commands. `overworld` changes with the region, and `indoors` is the engine of any visit.
    """

    def __init__(self, setup: CampaignSetup, state: CampaignState | None) -> None:
        self.setup = setup
        self.campaign = setup.campaign
        self.tuning = setup.campaign.tuning
        self.hero_class = setup.hero_class
        self.state = state or _first_state(setup)
        self.sites = {
            site.id: (region, site)
            for region in self.campaign.regions.values()
            for site in region.sites.values()
        }
        self.indoors: Catacomb | Tower | None = None
        self.open_region()

    @property
    def progress(self) -> Progress:
        return self.state.progress

    @property
    def hero(self) -> Hero:
        return self.state.world.hero

    @property
    def part(self) -> Overworld | Catacomb | Tower:
        return self.indoors or self.overworld

    @property
    def world(self) -> World:
        return self.overworld.world

    @property
    def region(self) -> Region:
        return self.campaign.regions[self.state.region]

    @property
    def stats(self) -> hero_stats.HeroStats:
        return hero_stats.stats_of(self.setup, self.progress, self.state.difficulty)

    @property
    def worn(self) -> list[str]:
        """These are the talismans, spells and arts that the hero wears."""
        return [*self.hero.pieces, *(art for _, art in self.hero.arts)]

    @property
    def worn_by_school(self) -> Counter[str | None]:
        return Counter(self.campaign.overworld.pieces[name].school for name in self.worn)

    @property
    def perks(self) -> list[School]:
        """These schools give their perks, because the hero wears enough of their pieces."""
        worn, schools = self.worn_by_school, self.campaign.schools.values()
        return [school for school in schools if worn[school.id] >= PIECES_FOR_A_PERK]

    def owns(self, weapon: str) -> bool:
        return weapon in self.hero.weapons or weapon in self.progress.stowed

    def leave_tower(self) -> Arrived:
        """Come out at the door, and keep the climb for the hero's return (rule J9)."""
        state = self.state
        state.left_off, state.tower_visit, self.indoors = state.tower_visit, None, None
        return Arrived(state.region)

    def owns_piece(self, piece: str) -> bool:
        return piece in self.worn or piece in self.progress.stowed

    @property
    def seals(self) -> list[str]:
        return [mark for mark in self.state.marks if mark in self.tuning.seals.values()]

    @property
    def graces(self) -> list[str]:
        """These are the graces that the hero has found, in that order."""
        found = (self.sites[mark][1] for mark in self.state.marks if mark in self.sites)
        return [site.id for site in found if isinstance(site, Grace)]

    @property
    def boss(self) -> Creature | None:
        """This is the boss that is being fought in the overworld, if any."""
        world = self.world
        awake = (creature for creature in world.creatures.values() if creature.following)
        return next((creature for creature in awake if world.species(creature).boss), None)

    @property
    def placed_foes(self) -> list[Creature]:
        """These foes have a home here, so a camp or a hunt can ask for their fall.

        A pile that will rise still counts. What a ground breeds does not, since it has no end.
        """
        world = self.world
        placed = (one for one in world.creatures.values() if one.home and one.patch is None)
        return [one for one in placed if world.is_threat(one) or world.species(one).remains]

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
        """Note something that the hero has done for good, and return whether it is new."""
        if self.has(mark):
            return False
        self.state.marks.append(mark)
        return True

    def site_of(self, fixture: Creature) -> Site | None:
        return self.region.site_at(fixture.cell) if self.world.species(fixture).harmless else None

    @property
    def shop(self) -> Shop | None:
        """This is the shop of the merchant next to the hero, if there is one."""
        merchant = self.world.merchant_nearby()
        site = self.site_of(merchant) if merchant else None
        return site if isinstance(site, Shop) else None

    def exp_for(self, level: int) -> int:
        return exp_for(level, self.tuning.levels.first_exp, self.tuning.levels.more_exp)

    def gain_exp(self, amount: int) -> list[LevelGained]:
        """Add EXP, and a point to spend for each level that it gives (rule J1)."""
        progress, builds, gained = self.progress, self.tuning.builds, []
        progress.exp += amount
        while progress.exp >= self.exp_for(progress.level + 1):
            progress.level += 1
            progress.unspent += 1
            gained.append(LevelGained(progress.level))
            if builds and builds.levels_a_reward and progress.level % builds.levels_a_reward == 0:
                self.state.rewards_owed += 1
        return gained

    def raise_trait(self, trait: Trait) -> TraitRaised:
        """Spend a point. In a catacomb or the tower, the caller then updates that engine's hero."""
        self.progress.unspent -= 1
        self.progress.traits[trait] += 1
        self.update_stats()
        return TraitRaised(trait)

    def upgrade(self, weapon: str, level: int) -> None:
        improved = [weapon] if self.tuning.smithing.by_weapon else self.campaign.tower_weapons
        self.progress.upgrades |= dict.fromkeys(improved, level)
        self.update_stats()

    def open_region(self) -> None:
        """Join the overworld's state to the map of `state.region`."""
        setup = OverworldSetup(self._rules(), self.region.map, self.hero_class)
        self.overworld = Overworld(setup, self.state.world)

    def update_stats(self) -> None:
        """Bring the overworld's numbers up to date, after any change to the hero."""
        hero, stats = self.hero, self.stats
        self.world.rules = self._rules()
        hero.hp = max(hero.hp + stats.max_hp - hero.max_hp, 1)
        hero.focus = max(hero.focus + stats.max_focus - hero.max_focus, 0)
        hero.max_hp, hero.max_focus = stats.max_hp, stats.max_focus
        hero.damage_taken, hero.speed = stats.damage_taken, stats.speed

    def _rules(self) -> Rules:
        foes = hero_stats.foe_percent(self.setup, self.region, self.state.marks)
        return hero_stats.rules_for(self.campaign, self.progress, self.stats, self.region, foes)


def _first_state(setup: CampaignSetup) -> CampaignState:
    """The hero's health and focus are left for `update_stats` and a reset to fill in."""
    campaign, legacy = setup.campaign, setup.legacy
    region = campaign.regions[campaign.tuning.first_region]
    grace = region.graces[0]
    weapon = campaign.overworld.classes[setup.hero_class].weapon
    born = campaign.tuning.origins[setup.hero_class].traits
    progress = Progress({trait: born.get(trait, 0) for trait in TRAITS}, weapon)
    hero = Hero(region.map.start, 0, 0, setup.runes, 0, [weapon], grace.cell)
    state = CampaignState(progress, region.id, WorldState(hero), grace.id, marks=[grace.id])
    state.difficulty, state.embers = setup.difficulty, campaign.tuning.embers or 0
    if legacy:
        state.progress = copied(legacy.progress)
        hero.weapons, hero.supplies = list(legacy.weapons), dict(legacy.supplies)
        hero.pieces, hero.arts = legacy.pieces, legacy.arts
        state.difficulty = legacy.difficulty
    return state
