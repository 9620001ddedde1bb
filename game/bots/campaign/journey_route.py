"""Where the bot goes in the Journey: to the goal that the screen shows, by the treasure it passes.

It never goes back to kill for gain.
"""

from functools import partial

from game.bots.campaign.navigation import FAR, Navigator, Task
from game.bots.campaign.shopping import purchase
from game.engine.campaign.commands import Travel
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.goals import open_goals, waypoint
from game.engine.campaign.sites import Camp, Hunt, Shop, Site
from game.engine.grid import steps_between
from game.engine.overworld.commands import Drink, Recover, Wait
from game.engine.session import Command

TAKES_LAST_GOAL = ("bandit",)  # These classes take the regions in the other order.
DETOUR, RUNE_DETOUR = 22, 60  # It walks this far for treasure or a grace, and for lost runes.
GRACE_NEAR = 12  # A grace this few steps from a merchant serves it.


class JourneyRoute:
    """Chooses the next task in the Journey or an adventure, with trips to rest and to shop."""

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._shopping_from: str | None = None  # It will go back to this grace.
        self._marks_at_last_trip = 0

    def next_task(self, game: CampaignGame) -> Task:
        """Give something to do here, or else a count of the steps to the next thing."""
        hero, lost = game.hero, game.state.world.lost_runes
        steps_to = partial(self._navigator.steps_to, game)
        if lost and lost.value and steps_to(lost.cell)(hero.cell) <= RUNE_DETOUR:
            return Recover() if lost.cell == hero.cell else steps_to(lost.cell)
        if not game.is_hunted and (upkeep := self._upkeep(game)):
            return upkeep
        site = self.next_site(game)
        if not game.is_hunted and (grace := self._navigator.short_cut(game, site.cell)):
            # A trip that a fight has led this far astray would only meet the same foes again.
            self._shopping_from = None
            return Travel(grace)
        if isinstance(site, Camp):
            self._navigator.note_tried(game, site)
        if isinstance(site, Camp | Hunt) or steps_between(site.cell, hero.cell) > 1:
            return steps_to(site.cell)
        if isinstance(site, Shop):
            return purchase(game) or Wait()
        return self._navigator.use(game, site)

    def _upkeep(self, game: CampaignGame) -> Command | None:
        hero, tuning, here = game.hero, game.world.rules.tuning, game.state.grace
        if back := self._shopping_from:
            if purchase(game):
                return None
            self._shopping_from = None
            return Travel(back)
        region, grace = game.sites[here]
        near = region is game.region and steps_between(grace.cell, hero.cell) <= 1
        # A fight can draw it away from the merchant every time, so it tries once for each deed.
        has_got_on = len(game.state.marks) > self._marks_at_last_trip
        if near and has_got_on and purchase(game) and (market := self._market(game)):
            self._shopping_from, self._marks_at_last_trip = here, len(game.state.marks)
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
        if not (shop := next((site for site in sites.values() if isinstance(site, Shop)), None)):
            return None
        steps = self._navigator.steps_to(game, shop.cell)
        near = (name for name in game.graces if name in sites)
        return next((name for name in near if steps(sites[name].cell) <= GRACE_NEAR), None)

    def next_site(self, game: CampaignGame) -> Site:
        sites, here = game.region.sites.values(), game.hero.cell

        def steps(site: Site) -> int:
            return self._navigator.steps_to(game, site.cell)(here)

        if self._shopping_from and purchase(game):
            shop = next(site for site in sites if isinstance(site, Shop))
            if steps(shop) < FAR:
                return shop
            self._shopping_from = None
        near = [site for site in self._navigator.unvisited(game) if steps(site) <= DETOUR]
        return min(near, key=steps) if near else self._goal(game)

    def _goal(self, game: CampaignGame) -> Site:
        """Of goals in other regions, some classes take the last, so that both orders are played."""
        goals = open_goals(game)
        abroad = game.sites[goals[0].site][0] is not game.region
        return waypoint(
            game, goals[-1 if abroad and game.hero_class in TAKES_LAST_GOAL else 0].site
        )
