"""Takes a recorded Expedition through its lands quickly, by arranging each fight for one blow."""

from functools import cache

from game.content.new_game import Choices, opening_for
from game.engine.campaign import camps
from game.engine.campaign.commands import Choose, Use
from game.engine.campaign.sites import Camp, Road
from game.engine.grid import around, flood
from game.engine.overworld.commands import Attack, Wait
from game.engine.records import Continue, Refusal
from game.engine.session import Session
from game.storage.recorder import Recorder
from tests.shipped import CONTENT


@cache
def opening(seed="1", **choices):
    return opening_for(Choices("expedition", seed=seed, **choices), CONTENT)


def new_expedition(seed="1", **choices):
    return Recorder(Session(opening(seed, **choices)))


class Stager:
    """Only `outwait` is true play. The rest changes the state, so its replay does not verify."""

    def __init__(self, recorder, send=None):
        self.game, self._send = recorder.session.game, send or recorder.apply

    def send(self, command):
        outcome = self._send(command)
        assert not isinstance(outcome, Refusal), outcome
        while self.game.state.offers:
            self._send(Choose(self.game.state.offers[0]))
        return outcome

    def outwait(self):
        """Stand still until the run is lost."""
        while not self.game.state.lost:
            self.send(Continue() if self.game.state.world.death else Wait())

    def stand_beside(self, cell):
        world, hero = self.game.world, self.game.hero
        hero.cell, hero.hp, world.state.clock = next(self._free_beside(cell)), hero.max_hp, 0

    def _free_beside(self, cell):
        world = self.game.world
        return (one for one in around(cell) if world.hero_may_enter(one) and world.is_empty(one))

    def walk_to(self, cell):
        world, hero = self.game.world, self.game.hero
        steps, at = flood(cell, world.hero_may_enter), hero.cell
        while steps.get(at, 0) > 3:
            at = min((one for one in around(at) if one in steps), key=steps.get)
            if steps[at] % 3 == 0 and world.is_empty(at):
                hero.cell, hero.hp, world.state.clock = at, hero.max_hp, 0
                self.send(Wait())

    def fell(self, foe):
        while self.game.world.holds(foe) and not self.game.state.won:
            self.stand_beside(foe.cell)
            foe.hp, foe.lurking = 1, False
            self.send(Attack(foe.id, self.game.hero.weapons[0]))

    def win_camps(self, count):
        """Win the first fights of this land, and take every other foe but the boss away."""
        world, region = self.game.world, self.game.region
        sites = (region.sites[one.site] for one in region.landmarks.values())
        fights = [site for site in sites if isinstance(site, Camp)][:count]
        kept = {camps.foes_of(self.game, camp)[0].id for camp in fights}
        for foe in list(filter(world.is_threat, world.creatures.values())):
            if foe.id not in kept and not world.species(foe).boss:
                world.remove(foe)
        for camp in fights:
            self.walk_to(camp.cell)
            while foes := camps.foes_of(self.game, camp):
                self.fell(foes[0])
        return fights

    def beat_boss(self):
        """Go on to the next land, if there is one."""
        world = self.game.world
        boss = next(one for one in world.creatures.values() if world.species(one).boss)
        self.walk_to(boss.cell)
        self.fell(boss)
        for road in [site for site in self.game.region.sites.values() if isinstance(site, Road)]:
            self.stand_beside(road.cell)
            self.send(Use(world.creature_at(road.cell).id))

    def win(self, camps_a_land=0):
        while not self.game.state.won:
            self.win_camps(camps_a_land)
            self.beat_boss()

    def lose_to(self, kind):
        """Die with no ember left, at the hands of a foe that is put beside the hero."""
        game, world = self.game, self.game.world
        for other in list(filter(world.is_threat, world.creatures.values())):
            world.remove(other)
        world.add_at_home(kind, next(self._free_beside(game.hero.cell))).following = True
        game.state.embers, game.hero.hp = 0, 1
        self.outwait()
