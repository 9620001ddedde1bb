"""What the screens show of the Journey's one hero, which a catacomb itself knows nothing of."""

from typing import NamedTuple

from game.engine.campaign.game import CampaignGame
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
    if not isinstance(journey, CampaignGame) or journey.state.catacomb_visit is None:
        return None
    progress, place = journey.progress, journey.state.catacomb_visit.catacomb
    reached, next_level = journey.exp_for(progress.level), journey.exp_for(progress.level + 1)
    return Quest(
        place=place,
        seal=journey.tuning.seals[place],
        seals=len(journey.seals),
        all_seals=len(journey.tuning.seals),
        level=progress.level,
        progress=(progress.exp - reached) / (next_level - reached),
        unspent=progress.unspent,
        runes=journey.hero.runes,
        weapon=progress.wielded,
        upgrade=progress.upgrades.get(progress.wielded, 0),
        gentle=journey.state.difficulty == "gentle",
    )
