"""Single fights of a run, played again from their snapshots in another way."""

from collections import Counter
from functools import partial

from msgspec.structs import replace

from game.bots.campaign.player import Bot
from game.bots.running import play
from game.engine.session import Session, Snapshot
from game.engine.tower.game import Tower
from tools.balance.runs import WARDEN, counted, journey_of
from tools.balance.tally import Tally

LONGEST = 400  # A fight outdoors that lasts more turns than this counts as lost.
LONGEST_CLIMB = 30_000  # These are the tower's ticks.


def attempt(snapshot: Snapshot, bot: Bot, dice: int = 0) -> Tally:
    """Play a fight with one life. Any other `dice` than 0 deal it differently."""
    if dice:
        opening = replace(snapshot.opening, seed=f"{snapshot.opening.seed}/{dice}")
        snapshot = replace(snapshot, opening=opening)
    session, tally = Session.restore(snapshot), Counter(fights=1)
    game = journey_of(session)
    deaths, is_indoors = game.state.world.deaths, isinstance(game.part, Tower)
    apply = session.apply if is_indoors else partial(counted, session, tally=tally)
    for _ in play(session, bot, LONGEST_CLIMB if is_indoors else LONGEST, apply):
        if game.state.world.deaths > deaths:
            break
        if game.has(WARDEN) if is_indoors else not game.is_hunted:
            tally["won"] += 1
            break
    else:
        tally["timed out"] += 1
    return tally
