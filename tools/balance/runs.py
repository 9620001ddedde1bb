"""Whole Journeys, with a ledger for each stage and a snapshot at each trial."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from game.bots.campaign.player import Bot
from game.bots.running import play
from game.content.content import Content
from game.content.new_game import Choices, opening_for
from game.engine.campaign.events import Arrived, BossWoke
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.rules import Difficulty
from game.engine.records import Refusal
from game.engine.session import Command, Event, Opening, Session, Snapshot
from game.engine.tower.game import Tower
from tools.balance import length

CONTENT = Content()
TOWER, WARDEN = "tower", "hollow_warden"


@dataclass
class Ledger:
    """Each figure is by stage: a region with its catacomb, or the tower."""

    next_cycle: Opening = field(init=False)
    won: bool = False
    level: dict[str, int] = field(default_factory=dict)  # on first meeting the stage's boss
    deaths: Counter[str] = field(default_factory=Counter)
    turns: Counter[str] = field(default_factory=Counter)
    wounds: Counter[str] = field(default_factory=Counter)  # in hundredths of the hero's health
    kills: Counter[str] = field(default_factory=Counter)
    purse: dict[str, int] = field(default_factory=dict)  # runes held on meeting that boss
    snapshots: dict[str, Snapshot] = field(default_factory=dict)  # by boss, and by place entered
    acts: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))  # in all


def journey_of(session: Session) -> CampaignGame:
    assert isinstance(session.game, CampaignGame)
    return session.game


def health_share(game: CampaignGame) -> float:
    part = game.part
    if isinstance(part, Tower):
        return part.world.hero.hp / part.world.hero.traits.health
    return part.state.hero.hp / part.state.hero.max_hp


def opening(hero_class: str, seed: int, difficulty: Difficulty | None = None) -> Opening:
    return opening_for(Choices("journey", hero_class, str(seed), difficulty=difficulty), CONTENT)


def run(start: Opening, bot: Bot) -> Ledger:
    session = Session(start)
    game, ledger = journey_of(session), Ledger()

    def apply(command: Command) -> Sequence[Event] | Refusal:
        for act, count in length.acts_of(game, command).items():
            ledger.acts[act] += count
        return session.apply(command)

    ledger.acts["words"] = length.words_told_to_all()
    ledger.snapshots[game.state.region] = session.snapshot()
    before = _tally(game)
    for events in play(session, bot, bot.turn_limit, apply):
        ledger.acts["words"] += length.words_found(events)
        world, now = TOWER if isinstance(game.part, Tower) else game.state.region, _tally(game)
        for counter, old, new in zip(
            (ledger.turns, ledger.deaths, ledger.kills, ledger.wounds), before, now, strict=True
        ):
            counter[world] += max(new - old, 0)
        before = now
        for trial in _trials_begun(game, events):
            if trial not in ledger.snapshots:
                ledger.snapshots[trial] = session.snapshot()
                if trial == WARDEN or game.boss:
                    ledger.level[world], ledger.purse[world] = game.progress.level, game.hero.runes
    ledger.won = game.state.won
    ledger.next_cycle = replace(start, setup=game.next_cycle())
    return ledger


def _tally(game: CampaignGame) -> tuple[int, int, int, int]:
    world = game.state.world
    return game.state.turn, world.deaths, world.kills, round(100 - 100 * health_share(game))


def _trials_begun(game: CampaignGame, events: Sequence[object]) -> list[str]:
    if isinstance(game.part, Tower) and game.part.world.boss:
        return [WARDEN]
    bosses = [event.kind for event in events if isinstance(event, BossWoke)]
    return bosses + [event.place for event in events if isinstance(event, Arrived)]
