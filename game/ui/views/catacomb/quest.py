"""What the screens show of the Journey's one hero, which a catacomb itself knows nothing of."""

from typing import NamedTuple

from game.engine.journey.game import Journey
from game.engine.session import Session


class Quest(NamedTuple):
    place: str
    seal: str  # that lies, or lay, here
    seals: int
    all_seals: int
    level: int
    progress: float  # toward the next level
    unspent: int
    runes: int
    weapon: str
    upgrade: int
    gentle: bool


def quest_of(session: Session) -> Quest | None:
    """None unless the hero is in one of the Journey's catacombs."""
    journey = session.game
    if not isinstance(journey, Journey) or journey.state.delve is None:
        return None
    pilgrim, place = journey.pilgrim, journey.state.delve.catacomb
    reached, next_level = journey.exp_for(pilgrim.level), journey.exp_for(pilgrim.level + 1)
    return Quest(
        place=place,
        seal=journey.figures.seals[place],
        seals=len(journey.seals),
        all_seals=len(journey.figures.seals),
        level=pilgrim.level,
        progress=(pilgrim.exp - reached) / (next_level - reached),
        unspent=pilgrim.unspent,
        runes=journey.hero.runes,
        weapon=pilgrim.wielded,
        upgrade=pilgrim.upgrades.get(pilgrim.wielded, 0),
        gentle=journey.state.difficulty == "gentle",
    )
