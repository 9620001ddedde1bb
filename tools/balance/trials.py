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


def attempt(
    snapshot: Snapshot, bot: Bot, done: Callable[[CampaignGame], bool], weapon: str | None = None
) -> Result:
    """One life, until `done`. A `weapon` replaces the wielded one, with the same upgrades."""
    session = Session.restore(snapshot)
    if weapon:
        session = _armed(session, weapon)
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


def _armed(session: Session, weapon: str) -> Session:
    """Restored once more, so that a catacomb or the tower takes up the new weapon too."""
    game = journey_of(session)
    progress = game.progress
    progress.upgrades = {weapon: progress.upgrades.get(progress.wielded, 0)}
    progress.wielded, game.hero.weapons, game.hero.supplies = weapon, [weapon], {}
    return Session.restore(session.snapshot())
