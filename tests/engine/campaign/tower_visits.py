"""A Journey in a tower of small drawn floors."""

from msgspec.structs import replace

from game.engine.campaign.commands import Leave, Use
from game.engine.session import Session
from game.engine.tower.events import Hit, Slain
from tests.engine.tower.staging import EAST, NO_COLLAPSE, Climb, floor_of
from tests.shipped import CONTENT
from tools.balance.tower_trials import Arrival, enter

CAMPAIGN = CONTENT.campaign


class Ascent(Climb):
    """A Journey at the foot of some small floors, which run east."""

    def __init__(self, *drawn, cycle=1, **arrival):
        session = enter(Arrival(**arrival))
        session.apply(Leave())
        floors = tuple(floor_of(each, pace=NO_COLLAPSE) for each in drawn)
        setup = session.opening.setup
        setup = replace(setup, campaign=replace(CAMPAIGN, floors=floors), cycle=cycle)
        session.game.state.left_off = None
        self.session = Session(replace(session.opening, setup=setup), session.game.state)
        self.journey, self.events = self.session.game, []
        self.go_in()

    @property
    def game(self):
        return self.session.part

    def go_in(self):
        door = self.journey.world.creatures.values()
        self.do(Use(next(one.id for one in door if one.kind.startswith("tower_door"))))

    def slay(self):
        self.foe.hp = 1
        return self.until(Slain, "forward attack", EAST)

    def die(self):
        """On the ceiling's account."""
        self.game.world.attempt.collapse = 10**7
        self.hold(5)
        assert self.session.scene == "death"

    def blow(self, **foe):
        """The hero's first, at a monster that stands still in the next cell."""
        self.foe.at = self.hero.at[0] + 5000, self.hero.at[1]
        self.game.world.set_awake(self.foe, True)
        self.foe.begin(foe.pop("phase", "roar"), 500)
        self.foe.aim, self.foe.rest, self.foe.will_guard = (-1, 0), 500, True
        self.foe.hp = foe.pop("hp", self.foe.hp)
        return self.until(Hit, "attack", EAST)
