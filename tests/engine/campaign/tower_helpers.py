"""Build Journeys whose hero has just gone into a tower of small floors."""

from msgspec.structs import replace

from game.engine.campaign.commands import Leave, Use
from game.engine.session import Session
from game.engine.tower.events import Hit, Slain
from tests.engine.tower.helpers import EAST, NO_COLLAPSE, Climb, floor_of
from tests.shipped import CONTENT
from tools.balance.tower_trials import Arrival, enter

CAMPAIGN = CONTENT.campaign


class CampaignClimb(Climb):
    """This plays a Journey on the first of some small floors, which run east."""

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
        self.journey.state.tower_visit.has_talked = True  # The Warden fights at once.

    def slay(self):
        self.monster.hp = 1
        return self.until(Slain, "forward attack", EAST)

    def die(self):
        """Let the ceiling kill the hero."""
        self.game.world.attempt.collapse = 10**7
        self.hold(5)
        assert self.session.scene == "death"

    def first_hit(self, **monster):
        """Attack a monster that stands still in front of the hero, and return the first hit."""
        self.monster.at = self.hero.at[0] + 5000, self.hero.at[1]
        self.game.world.set_awake(self.monster, True)
        self.monster.begin(monster.pop("phase", "roar"), 500)
        self.monster.aim, self.monster.rest, self.monster.will_guard = (-1, 0), 500, True
        self.monster.hp = monster.pop("hp", self.monster.hp)
        return self.until(Hit, "attack", EAST)
