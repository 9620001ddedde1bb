"""Where the bot goes in a land that collapses: to as much as there is time for, and to the gate."""

from game.bots.campaign.navigation import Navigator, StepCount, Task
from game.bots.campaign.shopping import purchase
from game.engine.campaign import camps
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.goals import open_goals
from game.engine.campaign.sites import Camp, Fog, Grace, Landmark, Prize, Shop, Site
from game.engine.grid import steps_between
from game.engine.overworld.collapse import stands_for, turns_left
from game.engine.overworld.commands import Drink, Recover, Rest
from game.engine.overworld.world import World
from game.engine.records import Cell

WORTH: dict[Prize, int] = {
    "piece": 6, "flask_seed": 4, "smithing": 6, "bargain": 3, "wares": 2, "weapon": 1, "runes": 1,
}  # fmt: skip
TURNS_PER_FOE = 5  # It expects a fight to last this long for each foe.
NEAR = 8  # It goes this far out of its way for a grace or for lost runes.
GIVES_UP_AFTER = 45  # It spends no more turns at peace than this on the way to one site.


def is_on_doomed_ground(world: World, cell: Cell) -> bool:
    return not can_wait_on(world, cell, 1)


def can_wait_on(world: World, cell: Cell, turns: int) -> bool:
    """Whether the hero could stay on a cell for so many turns before the warning of its fall."""
    collapse = world.map.collapse
    return collapse is None or stands_for(world, cell, turns + collapse.warning - 1)


class ExpeditionRoute:
    """Chooses the next task in an Expedition. It reads the land's map, as a player does."""

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._given_up: set[str] = set()
        self._target: Landmark | None = None
        self._steps_taken = 0

    def way_out(self, game: CampaignGame) -> StepCount:
        return self._navigator.steps_to(game, _last_grace(game).cell)

    def next_task(self, game: CampaignGame) -> Task:
        if upkeep := self._upkeep(game):
            return upkeep
        goal = game.sites[open_goals(game)[0].site][1]
        if not isinstance(goal, Fog):
            return self._navigator.use(game, goal)
        if landmark := self._next_landmark(game):
            return self._visit(game, landmark)
        grace = _last_grace(game)
        if not _is_fresh(game) and not game.is_hunted:
            return Rest() if game.hero.cell == grace.cell else self.way_out(game)
        return self._navigator.use(game, goal)

    def _upkeep(self, game: CampaignGame) -> Task | None:
        world, hero, lost = game.world, game.hero, game.state.world.lost_runes
        if lost and lost.value and can_wait_on(world, lost.cell, NEAR):
            steps = self._navigator.steps_to(game, lost.cell)
            if steps(hero.cell) <= NEAR:
                return Recover() if lost.cell == hero.cell else steps
        if game.is_hunted:
            return None
        if hero.flasks and hero.max_hp - hero.hp >= world.rules.tuning.flask_heals:
            return Drink()
        if hero.flasks:
            return None
        rest = world.map.collapse.rest_turns if world.map.collapse else 0
        for grace in world.graces:
            steps = self._navigator.steps_to(game, grace)
            if steps(hero.cell) <= NEAR and can_wait_on(world, grace, rest + steps(hero.cell)):
                return Rest() if grace == hero.cell else steps
        return None

    def _next_landmark(self, game: CampaignGame) -> Landmark | None:
        wanted = [one for one in game.region.landmarks.values() if self._is_wanted(game, one)]
        self._steps_taken += 1
        if self._target and self._steps_taken > GIVES_UP_AFTER:
            self._given_up.add(self._target.id)
        if self._target not in wanted or self._steps_taken > GIVES_UP_AFTER:
            tour = self._best_tour(game, game.hero.cell, 0, wanted)[1]
            self._target, self._steps_taken = tour[0] if tour else None, 0
        return self._target

    def _is_wanted(self, game: CampaignGame, landmark: Landmark) -> bool:
        site = game.region.sites[landmark.site]
        if landmark.id in self._given_up or not can_wait_on(game.world, site.cell, 2):
            return False
        if isinstance(site, Camp):
            has_lost_ward = camps.has_ward(game, site) and not camps.ward_of(game, site)
            return bool(camps.foes_of(game, site)) and not (game.has(site.id) or has_lost_ward)
        return not game.has(site.id)

    def _best_tour(
        self, game: CampaignGame, start: Cell, turns: int, wanted: list[Landmark]
    ) -> tuple[float, list[Landmark]]:
        """Try every order of sites that there is time for. A shop is worth more when it is late."""
        best: tuple[float, list[Landmark]] = -turns / 100, []
        for landmark in wanted:
            site = game.region.sites[landmark.site]
            done = turns + self._navigator.steps_to(game, site.cell)(start)
            done += TURNS_PER_FOE * len(landmark.foes)
            if can_wait_on(game.world, site.cell, done):
                others = [one for one in wanted if one is not landmark]
                worth, tour = self._best_tour(game, site.cell, done, others)
                own = sum(WORTH[prize] for prize in landmark.prizes)
                worth += own / (1 + len(tour)) if isinstance(site, Shop) else own
                if worth > best[0]:
                    best = worth, [landmark, *tour]
        return best

    def _visit(self, game: CampaignGame, landmark: Landmark) -> Task:
        site: Site = game.region.sites[landmark.site]
        if isinstance(site, Camp):
            foes = camps.foes_of(game, site)
            nearest = min(foes, key=lambda foe: foe.steps_to(game.hero.cell))
            is_there = steps_between(site.cell, game.hero.cell) <= site.radius
            return self._navigator.steps_to(game, nearest.cell if is_there else site.cell)
        if isinstance(site, Shop):
            if game.shop is not site:
                return self._navigator.steps_to(game, site.cell)
            if ware := purchase(game, site):
                return ware
            self._given_up.add(landmark.id)
            return self.next_task(game)
        task = self._navigator.use(game, site)
        if not callable(task):
            self._given_up.add(landmark.id)  # It is tried once, whatever comes of it.
        return task


def _last_grace(game: CampaignGame) -> Grace:
    graces = (site for site in game.region.sites.values() if isinstance(site, Grace))
    return next(grace for grace in graces if turns_left(game.world, grace.cell) is None)


def _is_fresh(game: CampaignGame) -> bool:
    hero = game.hero
    return hero.hp == hero.max_hp and hero.flasks >= game.world.rules.tuning.flask_uses
