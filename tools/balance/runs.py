"""Whole Journeys, with a ledger for each stage and a snapshot at each camp and boss."""

import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.bots.campaign.player import Bot
from game.bots.running import play
from game.content.content import Content
from game.content.new_game import Choices, next_cycle, opening_for
from game.engine.campaign.camps import camp_at
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.rules import Difficulty
from game.engine.records import Refusal
from game.engine.session import Command, Event, Opening, Session, Snapshot
from game.engine.tower.game import Tower
from tools.balance import length
from tools.balance.tally import Tally, count_choice, count_events

CONTENT = Content()
TOWER, WARDEN = "tower", "hollow_warden"
LONGEST_RUN = 180  # A run that takes more seconds of processor time than this counts as lost.


@dataclass
class Ledger:
    """What a run came to. A stage is a region with its catacomb, or the tower."""

    next_cycle: Opening = field(init=False)
    won: bool = False
    seconds: float = 0  # This is processor time.
    # These are by stage, and the first two are noted on first meeting its boss.
    level: dict[str, int] = field(default_factory=dict)
    rewards: dict[str, int] = field(default_factory=dict)
    deaths: Counter[str] = field(default_factory=Counter)
    # These are by camp and by boss, for the first try at each.
    snapshots: dict[str, Snapshot] = field(default_factory=dict)
    fights: dict[str, Tally] = field(default_factory=dict)
    acts: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))


def journey_of(session: Session) -> CampaignGame:
    assert isinstance(session.game, CampaignGame)
    return session.game


def opening(hero_class: str, seed: int, difficulty: Difficulty | None = None) -> Opening:
    return opening_for(Choices("journey", hero_class, str(seed), difficulty=difficulty), CONTENT)


def run(start: Opening, bot: Bot) -> Ledger:
    session, began = Session(start), time.process_time()
    game, ledger = journey_of(session), Ledger()
    tally: Tally | None = None

    def apply(command: Command) -> Sequence[Event] | Refusal:
        for act, count in length.acts_of(game, command).items():
            ledger.acts[act] += count
        return session.apply(command) if tally is None else counted(session, command, tally)

    ledger.acts["words"] = length.words_told_to_all()
    positions, clock = 0, began
    for events in play(session, bot, bot.turn_limit, apply):
        ledger.acts["words"] += length.words_read(game, events)
        stage = TOWER if isinstance(game.part, Tower) else game.state.region
        ledger.deaths[stage] += game.state.world.deaths - ledger.deaths.total()
        now = time.process_time()
        if tally is not None:
            tally["positions"] += bot.positions - positions
            tally["microseconds"] += round(1e6 * (now - clock))
        positions, clock = bot.positions, now
        if tally is not None and (game.scene == "death" or not game.is_hunted):
            tally["won"] += 0 if game.scene == "death" else 1
            tally = None
        if tally is None and (fight := _fight_in(game)) and fight not in ledger.snapshots:
            ledger.snapshots[fight] = session.snapshot()
            if fight != WARDEN:
                tally = ledger.fights[fight] = Counter(fights=1)
            if fight == WARDEN or game.boss:
                ledger.level[stage] = game.progress.level
                ledger.rewards[stage] = game.state.rewards_dealt
        if now - began > LONGEST_RUN:
            break
    ledger.won, ledger.seconds = game.state.won, time.process_time() - began
    if ledger.won:
        ledger.next_cycle = next_cycle(start, game, CONTENT)
    return ledger


def counted(session: Session, command: Command, tally: Tally) -> Sequence[Event] | Refusal:
    """Give a command in an outdoor fight, and count it and all that comes of it."""
    game = journey_of(session)
    count_choice(tally, game.world, command)
    outcome = session.apply(command)
    if not isinstance(outcome, Refusal):
        count_events(tally, game.world, outcome)
    return outcome


def _fight_in(game: CampaignGame) -> str | None:
    """Name the boss or the camp that the hero is fighting."""
    if isinstance(game.part, Tower):
        return WARDEN if game.part.world.boss else None
    if game.boss:
        return game.boss.kind
    camps = (camp_at(game.region, hunter.home) for hunter in game.hunters)
    return next((camp.id for camp in camps if camp), None)
