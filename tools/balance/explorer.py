"""Plays the Journey as a thorough player might, to show how much of it there is."""

from collections import Counter

from game.bots.campaign.journey_route import JourneyRoute
from game.bots.campaign.navigation import FAR, Navigator
from game.bots.campaign.player import Bot
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Barrier, Find, Grace, Shop, Site
from game.engine.session import Command

TRIES = 2  # deaths on the way to a site, after which it is left alone


class Rambler(Bot):
    """Before each goal, it visits every coffer, stone, person and cracked wall that it has seen."""

    def __init__(self, *, overlooks: int = 0) -> None:
        super().__init__("greedy", overlooks)
        self._journey = self._route = ThoroughRoute(self._navigator)

    def choose(self, game: CampaignGame) -> Command:
        if game.scene == "death":
            self._route.note_death()
        return super().choose(game)


class ThoroughRoute(JourneyRoute):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._aside: Site | None = None
        self._deaths_for: Counter[str] = Counter()

    def note_death(self) -> None:
        if self._aside:
            self._deaths_for[self._aside.id] += 1

    def next_site(self, game: CampaignGame) -> Site:
        def steps(site: Site) -> int:
            return self._navigator.steps_to(game, site.cell)(game.hero.cell)

        site = super().next_site(game)
        if isinstance(site, Shop):
            return site
        left = [one for one in self._navigator.seen(game) if self._tempts(one) and steps(one) < FAR]
        if self._aside not in left:
            self._aside = min(left, key=steps, default=None)
        return self._aside or site

    def _tempts(self, site: Site) -> bool:
        secret = isinstance(site, Barrier) and not (site.opens_from or site.guarded)
        return (secret or isinstance(site, Find | Grace)) and self._deaths_for[site.id] < TRIES
