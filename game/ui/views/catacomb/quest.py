"""What the screens show of the Journey's one hero, which a catacomb itself knows nothing of."""

from typing import NamedTuple

from game.engine.session import Session


class Quest(NamedTuple):
    place: str
    seal: str  # that lies, or lay, here
    seals: int
    all_seals: int
    level: int
    progress: float  # toward the next level
    runes: int
    weapon: str
    upgrade: int


def quest_of(session: Session) -> Quest | None:
    """None outside the Journey."""
    return None
