"""Parts of a careful run, played again from its snapshots in another way."""

from collections.abc import Callable
from typing import NamedTuple

from game.bots.campaign.player import Bot
from game.bots.running import play
from game.engine.campaign.game import CampaignGame
from game.engine.session import Session, Snapshot
from game.engine.tower.game import Tower
from tools.balance.runs import health_share, journey_of

LONGEST = 3000  # turns outside the tower
LONGEST_CLIMB = 30_000  # ticks


class Result(NamedTuple):
    won: bool
    turns: int
    wounds: int  # in hundredths of the hero's health


def attempt(snapshot: Snapshot, bot: Bot, done: Callable[[CampaignGame], bool]) -> Result:
    """Play with one life, until `done`."""
    session = Session.restore(snapshot)
    game, start = journey_of(session), session.turn
    deaths, health, wounds = game.state.world.deaths, health_share(game), 0.0
    for _ in play(session, bot, LONGEST_CLIMB if isinstance(game.part, Tower) else LONGEST):
        wounds += max(health - (health := health_share(game)), 0)
        if game.state.world.deaths > deaths or done(game):
            break
    won = game.state.world.deaths == deaths and done(game)
    return Result(won, session.turn - start, round(100 * wounds))


def beaten(boss: str) -> Callable[[CampaignGame], bool]:
    return lambda game: game.has(boss)
