"""Whole Journeys, with a ledger for each stage and a snapshot at each trial."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.bots.journey import Bot
from game.bots.running import play
from game.content.openings import Choices, opening_for
from game.engine.journey.events import Arrived, BossWoke
from game.engine.journey.game import Journey
from game.engine.session import Session, Snapshot
from game.engine.tower.game import Tower

TOWER, WARDEN = "tower", "hollow_warden"


@dataclass
class Ledger:
    """Each figure is by stage: a region with its catacomb, or the tower."""

    hero_class: str
    won: bool = False
    level: dict[str, int] = field(default_factory=dict)  # on first meeting the stage's boss
    deaths: Counter[str] = field(default_factory=Counter)
    turns: Counter[str] = field(default_factory=Counter)
    wounds: Counter[str] = field(default_factory=Counter)  # in hundredths of the hero's health
    kills: Counter[str] = field(default_factory=Counter)
    snapshots: dict[str, Snapshot] = field(default_factory=dict)  # by boss, and by place entered


def journey_of(session: Session) -> Journey:
    assert isinstance(session.game, Journey)
    return session.game


def health_share(game: Journey) -> float:
    part = game.part
    if isinstance(part, Tower):
        return part.stage.hero.hp / part.stage.hero.traits.health
    return part.state.hero.hp / part.state.hero.max_hp


def run(hero_class: str, seed: int, overlooks: int = 0) -> Ledger:
    session = Session(opening_for(Choices("journey", hero_class, str(seed))))
    game, bot, ledger = journey_of(session), Bot(overlooks=overlooks), Ledger(hero_class)
    ledger.snapshots[game.state.region] = session.snapshot()
    before = _tally(game)
    for events in play(session, bot, bot.turn_limit):
        stage, now = TOWER if isinstance(game.part, Tower) else game.state.region, _tally(game)
        for counter, old, new in zip(
            (ledger.turns, ledger.deaths, ledger.kills, ledger.wounds), before, now, strict=True
        ):
            counter[stage] += max(new - old, 0)
        before = now
        for trial in _trials_begun(game, events):
            if trial not in ledger.snapshots:
                ledger.snapshots[trial] = session.snapshot()
                if trial == WARDEN or game.boss:
                    ledger.level[stage] = game.pilgrim.level
    ledger.won = game.state.won
    return ledger


def _tally(game: Journey) -> tuple[int, int, int, int]:
    world = game.state.world
    return game.state.turn, world.deaths, world.kills, round(100 - 100 * health_share(game))


def _trials_begun(game: Journey, events: Sequence[object]) -> list[str]:
    if isinstance(game.part, Tower) and game.part.stage.boss:
        return [WARDEN]
    bosses = [event.kind for event in events if isinstance(event, BossWoke)]
    return bosses + [event.place for event in events if isinstance(event, Arrived)]
