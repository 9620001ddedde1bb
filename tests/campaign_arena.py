"""Set up arenas under the Journey's overworld rules, and whole Journeys on its real maps."""

from functools import cache

from msgspec.structs import replace

from game.cli.protocol.lines import parse_action
from game.engine.campaign import regions
from game.engine.campaign.sites import Talk
from game.engine.campaign.state import CampaignSetup
from game.engine.overworld.state import Spill
from game.engine.records import Refusal
from game.engine.session import Opening, Session
from game.storage.replay import read_replay
from tests.arena import FixedDice, arena
from tests.shipped import CONTENT
from tests.storage.games import FIXTURES

POISON_TO_HERO, POISON_TO_CREATURE = 14, 45
hits_and_never_spawns = FixedDice(50)  # Every blow hits, and no patch spawns.


@cache
def first_campaign():
    """Return the first release's Journey, where blows can miss and a shove stops a wind-up."""
    return read_replay(FIXTURES / "journey-1" / "overworld.lgsave").opening.setup.campaign


def rules():
    return first_campaign().overworld


def glyph(kind):
    return rules().creatures[kind].glyph


def fight(picture, *, dice=hits_and_never_spawns, hunting=True, focus=20, **options):
    """Start an arena whose creatures are at home where they stand, and already hunt the hero."""
    game = arena(picture, **{"dice": dice, "rules": rules()} | options)
    game.hero.focus = game.hero.max_focus = focus
    for creature in game.world.creatures.values():
        creature.home, creature.lurking = creature.cell, game.world.species(creature).lurks
        creature.following = hunting and game.world.is_threat(creature) and not creature.lurking
    return game


def without_calls(campaign):
    """Return a campaign in which nobody calls out to a hero who passes."""

    def quiet(site):
        return replace(site, calls_at=None) if isinstance(site, Talk) else site

    regions = {
        name: replace(region, sites={id_: quiet(site) for id_, site in region.sites.items()})
        for name, region in campaign.regions.items()
    }
    return replace(campaign, regions=regions)


class Journey:
    """This plays a Journey on its real maps, and can put the hero at any site."""

    def __init__(self, hero_class="samurai", seed="trek", runes=0, campaign=None):
        setup = CampaignSetup(campaign or without_calls(CONTENT.campaign), hero_class, runes)
        self.session = Session(Opening(seed, setup))
        self.game = self.session.game
        self.hero, self.progress, self.state = self.game.hero, self.game.progress, self.game.state

    def go_to(self, site):
        regions.go_to(self.game, site, self.session.dice)
        return self

    def fixture(self, site):
        return self.game.world.creature_at(self.game.sites[site][1].cell)

    def the(self, kind):
        return next((c for c in self.game.world.creatures.values() if c.kind == kind), None)

    def send(self, line):
        """`use SITE` stands for using the fixture there."""
        verb, _, rest = line.partition(" ")
        if verb == "use" and rest in self.game.sites:
            line = f"use {self.fixture(rest).id}"
        command = parse_action(self.session, line)
        assert command is not None, f"{line!r} is no command"
        return self.session.apply(command)

    def do(self, *lines):
        events = []
        for line in lines:
            outcome = self.send(line)
            assert not isinstance(outcome, Refusal), f"{line!r} was refused: {outcome.reason}"
            events += outcome
        return events

    def refusal(self, line):
        before = self.session.digest()
        outcome = self.send(line)
        assert isinstance(outcome, Refusal), f"{line!r} was accepted"
        assert self.session.digest() == before
        return outcome.reason

    def fell(self, creature):
        """Bring any creature next to the hero, and kill it with the fist."""
        world = self.game.world
        room = world.room_for(world.species(creature), self.hero.cell, 1)
        world.move(creature, room[0])
        creature.hp = 1
        return self.do(f"attack {creature.id} fist")

    def die(self):
        """Kill the hero with a fire on the hero's cell."""
        self.hero.hp = 1
        self.state.world.spills += (Spill(self.hero.cell, "fire", self.state.world.turn + 9),)
        return self.do("wait")
