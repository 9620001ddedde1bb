"""The score of an Expedition (rule N12). It follows from the state alone."""

from typing import NamedTuple

from game.engine.campaign.playthrough import Playthrough

POINTS = {"bosses": 500, "rewards": 100, "levels": 50, "kills": 10, "embers": 500, "victory": 2000}


class ScorePart(NamedTuple):
    """One line of the score. Its name is a key of `POINTS`."""

    name: str
    times: int

    @property
    def points(self) -> int:
        return self.times * POINTS[self.name]


def score_parts(game: Playthrough) -> list[ScorePart]:
    """Embers count only in a victory, so that giving up early never pays."""
    state = game.state
    return [
        ScorePart("bosses", bosses_beaten(game)),
        ScorePart("rewards", state.rewards_dealt),
        ScorePart("levels", game.progress.level - 1),
        ScorePart("kills", state.world.kills),
        ScorePart("embers", state.embers if state.won else 0),
        ScorePart("victory", int(state.won)),
    ]


def score_of(game: Playthrough) -> int:
    return sum(part.points for part in score_parts(game))


def bosses_beaten(game: Playthrough) -> int:
    return sum(game.has(region.boss) for region in game.campaign.regions.values())
