"""Puts the hero of a generated Expedition wherever a test needs."""

from game.content.expedition.generate import deal_lands
from game.engine.campaign import regions
from game.engine.grid import around, flood
from game.engine.session import Session
from tests.campaign_arena import Journey
from tests.shipped import CONTENT
from tests.staged_runs import opening


class Expedition(Journey):
    def __init__(self, seed="1"):
        self.session = Session(opening(seed))
        self.game = game = self.session.game
        self.hero, self.progress, self.state = game.hero, game.progress, game.state
        self.world, self.collapse = game.world, game.region.map.collapse
        regions.populate(game, self.session.dice)

    @classmethod
    def at(cls, wanted):
        """Stand by the first site with this id or purpose that a first land has. Return both."""
        seed, name = next(
            (seed, site.id)
            for seed in map(str, range(1, 500))
            for site in deal_lands(seed, CONTENT.expedition)[0].sites
            if wanted in (site.id, site.purpose)
        )
        run = cls(seed)
        site = run.game.region.sites[run.game.region.landmarks[name].site]
        run.stand_near(site.cell)
        return run, site

    def stand_near(self, cell):
        near = flood(cell, self.world.hero_may_enter)
        self.hero.cell = next(one for one in near if self.is_plain(one) and one != cell)

    def is_plain(self, cell):
        world = self.world
        return world.hero_may_enter(cell) and world.is_empty(cell) and not world.hazard_at(cell)

    def clear(self, kept=()):
        """Take away every foe but these."""
        for foe in list(filter(self.world.is_threat, self.world.creatures.values())):
            if foe not in kept:
                self.world.remove(foe)
        return self

    def add_beside(self, kind):
        foe = self.world.add_at_home(kind, next(filter(self.is_plain, around(self.hero.cell))))
        foe.following = True
        return foe

    def wait(self, turns):
        return self.do(*["wait"] * turns)
