"""Plays the Journey from the first step to the beacon, by the goal that the screen shows.

It fights what hunts it, opens the treasure that it passes, and never goes back to kill for gain.
"""

from collections.abc import Callable
from functools import partial
from random import Random

from game.bots import catacomb
from game.bots.campaign.navigation import CHASE, Navigator, steps_to_foes
from game.bots.campaign.rewards import answer_offer
from game.bots.campaign.shopping import purchase
from game.bots.campaign.styles import Search, StepsFrom, Style, is_foe
from game.bots.tower import player
from game.bots.tower.combat import charge
from game.bots.tower.perception import Observation, SeenMonster
from game.engine.campaign.commands import Raise, Travel, Use
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.goals import open_goals, waypoint
from game.engine.campaign.rules import Trait
from game.engine.campaign.sites import Camp, Shop, Site
from game.engine.catacomb.game import Catacomb
from game.engine.effects.statuses import BARED
from game.engine.grid import steps_between
from game.engine.overworld.commands import Drink, Recover, Wait
from game.engine.overworld.state import Creature
from game.engine.overworld.threats import lures
from game.engine.overworld.world import World
from game.engine.records import Cell, Continue
from game.engine.session import Command
from game.engine.tower.commands import Hold
from game.engine.tower.game import Tower
from game.engine.tower.geometry import SECOND
from game.engine.tower.world import TowerWorld

TRAINING: dict[str, tuple[Trait, ...]] = {
    "samurai": ("strength", "health", "defence", "strength", "health"),
    "bandit": ("health", "strength", "strength", "defence", "health", "strength", "speed"),
    "wretch": ("strength", "health", "strength", "defence", "health"),
}
USUAL_TRAINING = TRAINING["samurai"]
TAKES_LAST_GOAL = ("bandit",)
DETOUR, RUNE_DETOUR = 22, 60  # It walks this far for treasure or a grace, and for lost runes.
GRACE_NEAR = 12  # A grace this few steps from a merchant serves it.
LURE_WEIGHT = 4  # A step towards a lure is worth this many others.
WALK_WEIGHT = 10  # So is a step on the road, or the bot would wait rather than cross snow.
RESTLESS = 6  # A step counts once more for each this many turns with no progress.
TRADES_BLOWS = 20  # When it is pinned down, it ignores this percentage of warnings.
PATIENCE = 40  # It changes its plan after this many turns with no progress.
TOO_TOUGH = 14  # It leaves alone what needs more plain hits than this, unless that is a boss.


class Bot:
    turn_limit = 400_000

    def __init__(self, style: Style = "planner", overlooks: int = 0) -> None:
        """The bot `overlooks` that percentage of warnings, as a new player might."""
        self._style, self._overlooks = style, overlooks
        self.positions = 0  # Its searches have looked at this many.
        self._random = Random(0)
        self._navigator = Navigator()
        self._duellist, self._climber = catacomb.Bot(), _Climber(overlooks)
        self._chases: dict[int, tuple[int, int]] = {}  # Each is least health, turns since.
        self._shopping_from: str | None = None  # It will go back to this grace.

    def won(self, game: CampaignGame) -> bool:
        return game.state.won

    def deaths(self, game: CampaignGame) -> int:
        return game.state.world.deaths

    def choose(self, game: CampaignGame) -> Command:
        progress, part = game.progress, game.part
        if progress.unspent:
            training = TRAINING.get(game.hero_class, USUAL_TRAINING)
            wish = Raise(training[(progress.level - progress.unspent - 1) % len(training)])
            if wish in game.commands():
                return wish
        if isinstance(part, Catacomb):
            return self._duellist.choose(part)
        if isinstance(part, Tower):
            return self._climber.choose(part)
        if game.scene == "reward":
            return answer_offer(game)
        if game.scene == "death":
            return Continue()
        return self._outdoors(game)

    def _outdoors(self, game: CampaignGame) -> Command:
        world, seen = game.world, self._navigator.look(game)
        foes = [one for one in seen if _is_target(game, one) and self._is_worth_chasing(game, one)]
        spots = _best_lures(world)
        if spots:
            steps: StepsFrom = partial(_steps_to_lure, spots)
        elif foes:
            steps = steps_to_foes(world, _most_urgent(game, foes, seen))
            steps = partial(_weighted, self._impatience(foes), steps)
        elif callable(task := self._next_task(game)):
            steps = partial(_steps_of_hero, task)
        else:
            return task
        search = Search(world, seen, steps)
        # Foes that take turns can keep a bot dodging for ever, so at last it trades a blow.
        is_pinned = foes and not game.boss and self._impatience(foes) * RESTLESS > PATIENCE // 2
        if self._random.random() * 100 < (TRADES_BLOWS if is_pinned else 0) + self._overlooks:
            search.overlook_warnings()
        command = search.choose(self._style) if foes else search.walk()
        self.positions += search.positions
        return command

    def _is_worth_chasing(self, game: CampaignGame, foe: Creature) -> bool:
        """A chase is given up once it has gone on for long with no wound to show for it."""
        least, turns = self._chases.get(foe.id, (foe.hp, 0))
        self._chases[foe.id] = (foe.hp, 0) if foe.hp < least else (least, turns + 1)
        is_upon_hero = foe.steps_to(game.hero.cell) <= (2 if foe.is_open else 1)
        return turns < PATIENCE or game.boss is not None or is_upon_hero

    def _impatience(self, foes: list[Creature]) -> int:
        """The longer nobody is wounded, the more it is worth to close in. This ends any dance."""
        return 1 + min(self._chases[foe.id][1] for foe in foes) // RESTLESS

    def _next_task(self, game: CampaignGame) -> Command | Callable[[Cell], int]:
        """Give something to do here, or else a count of the steps to the next thing."""
        hero, lost = game.hero, game.state.world.lost_runes
        steps_to = partial(self._navigator.steps_to, game)
        if lost and lost.value and steps_to(lost.cell)(hero.cell) <= RUNE_DETOUR:
            return Recover() if lost.cell == hero.cell else steps_to(lost.cell)
        if not game.is_hunted and (upkeep := self._upkeep(game)):
            return upkeep
        site = self._next_site(game)
        if not game.is_hunted and (grace := self._navigator.short_cut(game, site.cell)):
            return Travel(grace)
        if isinstance(site, Camp):
            self._navigator.note_tried(game, site)
        if isinstance(site, Camp) or steps_between(site.cell, hero.cell) > 1:
            return steps_to(site.cell)
        if isinstance(site, Shop):
            return purchase(game) or Wait()
        fixture = game.world.creature_at(site.cell)
        assert fixture, "a grace is found by coming next to it, and every other site is a fixture"
        return Use(fixture.id) if Use(fixture.id) in game.commands() else steps_to(site.cell)

    def _upkeep(self, game: CampaignGame) -> Command | None:
        hero, tuning, here = game.hero, game.world.rules.tuning, game.state.grace
        if back := self._shopping_from:
            if purchase(game):
                return None
            self._shopping_from = None
            return Travel(back)
        region, grace = game.sites[here]
        near = region is game.region and steps_between(grace.cell, hero.cell) <= 1
        if near and purchase(game) and (market := self._market(game)):
            self._shopping_from = here
            return Travel(market)
        worn = hero.flasks < tuning.flask_uses or hero.hp * 10 < hero.max_hp * 8
        if (near and worn) or (not hero.flasks and hero.hp * 2 < hero.max_hp):
            return Travel(here)
        if hero.flasks and hero.max_hp - hero.hp >= tuning.flask_heals:
            return Drink()
        return None

    def _market(self, game: CampaignGame) -> str | None:
        """Find the known grace in this region that is nearest to its merchant."""
        sites = game.region.sites
        shop = next(site for site in sites.values() if isinstance(site, Shop))
        steps = self._navigator.steps_to(game, shop.cell)
        near = (name for name in game.graces if name in sites)
        return next((name for name in near if steps(sites[name].cell) <= GRACE_NEAR), None)

    def _next_site(self, game: CampaignGame) -> Site:
        sites, here = game.region.sites.values(), game.hero.cell
        if self._shopping_from and purchase(game):
            return next(site for site in sites if isinstance(site, Shop))

        def steps(site: Site) -> int:
            return self._navigator.steps_to(game, site.cell)(here)

        near = [site for site in self._navigator.unvisited(game) if steps(site) <= DETOUR]
        return min(near, key=steps) if near else self._goal(game)

    def _goal(self, game: CampaignGame) -> Site:
        """Of goals in other regions, some classes take the last, so that both orders are played."""
        goals = open_goals(game)
        abroad = game.sites[goals[0].site][0] is not game.region
        return waypoint(
            game, goals[-1 if abroad and game.hero_class in TAKES_LAST_GOAL else 0].site
        )


class _Climber(player.CampaignBot):
    """In real time, it overlooks warnings for whole seconds."""

    def __init__(self, overlooks: int) -> None:
        super().__init__()
        self._overlooks = overlooks

    def fight(self, world: TowerWorld, foe: SeenMonster, glimpse: Observation, turn: int) -> Hold:
        if self._overlooks and Random(turn // SECOND).random() * 100 < self._overlooks:
            return charge(world, foe)
        return super().fight(world, foe, glimpse, turn)


def _best_lures(world: World) -> list[Cell]:
    """Prefer the lures that can be used, and of them those with the longest daze."""
    worth = {cell: lure.dazes if lure.is_usable else 0 for cell, lure in lures(world).items()}
    return [cell for cell in worth if worth[cell] == max(worth.values())]


def _steps_to_lure(spots: list[Cell], world: World) -> int:
    return LURE_WEIGHT * min(steps_between(world.hero.cell, spot) for spot in spots)


def _weighted(weight: int, steps: StepsFrom, world: World) -> float:
    return weight * steps(world)


def _steps_of_hero(steps_from: Callable[[Cell], int], world: World) -> int:
    return WALK_WEIGHT * steps_from(world.hero.cell)


def _is_target(game: CampaignGame, foe: Creature) -> bool:
    world, species = game.world, game.world.species(foe)
    damage = world.rules.weapons[game.progress.wielded].damage
    if not is_foe(world, foe) or (species.hp > TOO_TOUGH * damage and not species.boss):
        return False
    steps = foe.steps_to(game.hero.cell)
    return (foe.following and (steps <= CHASE or species.boss)) or steps == 1


def _most_urgent(game: CampaignGame, foes: list[Creature], seen: list[Creature]) -> list[Creature]:
    """What heals a boss comes first, unless the boss lies open. So does what raids a ward."""
    boss, species = game.boss, game.world.species
    if boss and BARED in boss.statuses:
        return [boss]
    if any(species(one).role == "ward" for one in seen):
        return [foe for foe in foes if species(foe).raids] or foes
    return [foe for foe in foes if species(foe).conjured and species(foe).heals] or foes
