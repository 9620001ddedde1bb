"""Bot-played trials of the Journey's tower, by a hero who arrives as a thorough player does."""

from typing import NamedTuple

from game.bots.tower import Ascender, Bot
from game.content.openings import Choices, opening_for
from game.engine.journey import ascent, lands
from game.engine.journey.commands import Raise
from game.engine.journey.game import Journey
from game.engine.journey.rules import TRAITS, Difficulty
from game.engine.records import Refusal
from game.engine.session import Command, Session
from game.engine.tower.events import Hit
from game.engine.tower.game import Tower
from game.engine.tower.geometry import SECOND
from game.engine.tower.layout import Layout
from game.engine.tower.state import HERO_ID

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
    session = Session(opening_for(Choices("journey", arrival.hero_class, arrival.seed)))
    journey = session.game
    assert isinstance(journey, Journey)
    pilgrim = journey.pilgrim
    pilgrim.wielded = arrival.weapon or pilgrim.wielded
    pilgrim.upgrades[pilgrim.wielded] = arrival.upgrade
    pilgrim.keepsakes = [*journey.campaign.keepsakes] * arrival.keepsakes
    journey.hero.weapons = list(dict.fromkeys([*journey.hero.weapons, pilgrim.wielded]))
    journey.state.difficulty = arrival.difficulty
    journey.gain_exp(journey.exp_for(arrival.level))
    while pilgrim.unspent:
        session.apply(_next_raise(journey))
    journey.state.marks += journey.sites[DOOR][1].needs
    lands.go_to(journey, DOOR, session.dice)
    lands.refresh(journey, session.dice)
    lands.populate(journey, session.dice)
    ascent.begin(journey, DOOR, session.dice)
    if arrival.floor > 1:
        _skip_to(session, journey, arrival.floor)
    return session


def climb(arrival: Arrival, bot: Bot | None = None, lives: int = 10) -> Outcome:
    """Until the beacon, or the last of so many deaths. From floor 10 it is the Warden's trial."""
    session, bot = enter(arrival), bot or Ascender()
    journey, tower = session.game, session.part
    assert isinstance(journey, Journey)
    assert isinstance(tower, Tower)
    wounds: dict[str, int] = {}
    while not journey.state.won and tower.state.deaths < lives and tower.state.turn < LONGEST:
        levelled = journey.pilgrim.unspent and tower.scene == "tower"
        events = session.apply(_next_raise(journey) if levelled else bot.choose(tower))
        assert not isinstance(events, Refusal)
        for event in events:
            if isinstance(event, Hit) and event.target == HERO_ID:
                wounds[event.cause] = wounds.get(event.cause, 0) + event.damage
    levels = journey.pilgrim.level - arrival.level
    return Outcome(
        journey.state.won, tower.state.deaths, levels, tower.state.turn // SECOND, wounds
    )


def _next_raise(journey: Journey) -> Command:
    return Raise(min(TRAITS, key=journey.pilgrim.traits.__getitem__))


def _skip_to(session: Session, journey: Journey, floor: int) -> None:
    state, reached = journey.state, journey.state.ascent
    assert reached
    reached.state.floor = floor
    reached.state.seen = bytearray(len(Layout(journey.campaign.floors[floor - 1]).ways))
    state.left_off = reached
    ascent.begin(journey, DOOR, session.dice)
