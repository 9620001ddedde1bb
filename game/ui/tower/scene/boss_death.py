"""A boss's fall, which takes longer on screen than in the rules: he reels, kneels and topples."""

from bisect import bisect
from math import sin

from game.engine.tower.state import Monster

KNEELS, TOPPLES = 1.2, 2.7  # seconds after the last blow
SAGS = 0.35  # seconds before each, in which he is seen to give way


class Downfall:
    def __init__(self, boss: Monster) -> None:
        self.boss = boss
        self.seconds = 0.0

    @property
    def frame(self) -> int:
        return bisect((KNEELS, TOPPLES), self.seconds)

    def update(self, seconds: float) -> bool:
        """True as he meets the floor: first with his knees, and then with all of him."""
        frame = self.frame
        self.seconds += seconds
        return self.frame > frame

    def carriage(self) -> tuple[float, float, float]:
        """His lean, height off the ground and stretch, as for any monster."""
        if self.seconds >= TOPPLES:
            return 0, 0, 1
        left = (KNEELS, TOPPLES)[self.frame] - self.seconds
        sag = max(1 - left / SAGS, 0) ** 2
        shudder = 0 if self.frame else 0.03 * sin(self.seconds * 45)
        return shudder + 0.2 * sag * self.frame, 0, 1 - 0.2 * sag
