"""Bot-played trials of the Journey's tower, by a hero who arrives as a thorough player does."""

from typing import NamedTuple

from game.bots.campaign.rewards import answer_talk
from game.bots.tower.player import Bot, CampaignBot
from game.engine.campaign import regions, tower_visit
from game.engine.campaign.commands import Raise
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.rules import TRAITS, Difficulty
from game.engine.campaign.state import CampaignSetup
from game.engine.records import Refusal
from game.engine.session import Command, Opening, Session
from game.engine.tower.events import Hit
from game.engine.tower.floor import Layout
from game.engine.tower.game import Tower
from game.engine.tower.geometry import SECOND
from game.engine.tower.state import HERO_ID
from tools.balance.runs import CONTENT

DOOR = "tower"
LONGEST = 40 * 60 * SECOND


class Arrival(NamedTuple):
    hero_class: str = "samurai"
    weapon: str | None = None  # left out, the class's own
    level: int = 27
    upgrade: int = 7
    keepsakes: int = 3  # of each kind
    difficulty: Difficulty = "standard"
    floor: int = 1
    seed: str = "1"


class Outcome(NamedTuple):
    won: bool
    deaths: int
    levels: int  # gained
    seconds: int
    wounds: dict[str, int]  # the damage taken, by its cause


def enter(arrival: Arrival) -> Session:
    """A Journey that has just come into the tower, with the levels spread over all four traits."""
    session = Session(Opening(arrival.seed, CampaignSetup(CONTENT.campaign, arrival.hero_class)))
    journey = session.game
    assert isinstance(journey, CampaignGame)
    progress = journey.progress
    progress.wielded = arrival.weapon or progress.wielded
    progress.upgrades[progress.wielded] = arrival.upgrade
    kept = journey.campaign.keepsakes.values()
    for_flask = [one.id for one in kept if one.flask_uses or one.flask_heals]
    progress.keepsakes = for_flask * arrival.keepsakes
    journey.hero.weapons = list(dict.fromkeys([*journey.hero.weapons, progress.wielded]))
    journey.state.difficulty = arrival.difficulty
    journey.gain_exp(journey.exp_for(arrival.level))
    journey.state.rewards_owed = 0
    while progress.unspent:
        session.apply(_next_raise(journey))
    journey.state.marks += journey.sites[DOOR][1].needs
    regions.go_to(journey, DOOR, session.dice)
    regions.refresh(journey, session.dice)
    regions.populate(journey, session.dice)
    tower_visit.begin(journey, DOOR, session.dice)
    if arrival.floor > 1:
        _skip_to(session, journey, arrival.floor)
    return session


def climb(arrival: Arrival, bot: Bot | None = None, lives: int = 10) -> Outcome:
    """Until the beacon, or the last of so many deaths. From floor 10 it is the Warden's trial."""
    session, bot = enter(arrival), bot or CampaignBot()
    journey, tower = session.game, session.part
    assert isinstance(journey, CampaignGame)
    assert isinstance(tower, Tower)
    wounds: dict[str, int] = {}
    while not journey.state.won and tower.state.deaths < lives and tower.state.turn < LONGEST:
        levelled = journey.progress.unspent and tower.scene == "tower"
        if journey.state.talk:
            events = session.apply(answer_talk(journey, journey.state.talk))
        else:
            events = session.apply(_next_raise(journey) if levelled else bot.choose(tower))
        assert not isinstance(events, Refusal)
        for event in events:
            if isinstance(event, Hit) and event.target == HERO_ID:
                wounds[event.cause] = wounds.get(event.cause, 0) + event.damage
    levels = journey.progress.level - arrival.level
    return Outcome(
        journey.state.won, tower.state.deaths, levels, tower.state.turn // SECOND, wounds
    )


def _next_raise(journey: CampaignGame) -> Command:
    return Raise(min(TRAITS, key=journey.progress.traits.__getitem__))


def _skip_to(session: Session, journey: CampaignGame, floor: int) -> None:
    state, reached = journey.state, journey.state.tower_visit
    assert reached
    reached.state.floor = floor
    reached.state.seen = bytearray(len(Layout(journey.campaign.floors[floor - 1]).grounds))
    state.left_off = reached
    tower_visit.begin(journey, DOOR, session.dice)
