"""Smooths movement, by drawing a moment between the last two states that the engine gave."""

from game.engine.tower.game import Tower
from game.engine.tower.geometry import DEGREE, SECOND
from game.engine.tower.state import Fighter
from game.ui.graphics.geometry import clamp
from game.ui.tower.scene.space import UNIT, Spot, spot_of


class SmoothMotion:
    """Says where things are drawn. The picture is `lag` ticks behind the engine."""

    def __init__(self, game: Tower) -> None:
        self._game = game
        self.lag = 0.0
        self._ticks = self._moving_ticks = 0  # They differ by the pause that follows a blow.
        self.before_command()

    def before_command(self) -> None:
        world = self._world = self._game.world
        self._turn, self._clock = self._game.state.turn, world.attempt.clock
        self._facing = world.hero.facing
        fighters = world.hero, *world.awake_monsters()
        self._before = {fighter.id: (fighter.at, fighter.walked) for fighter in fighters}

    def after_command(self) -> None:
        if self._game.world is not self._world:
            self.before_command()
        self.lag = self._ticks = self._game.state.turn - self._turn
        self._moving_ticks = self._world.attempt.clock - self._clock

    def update(self, seconds: float) -> None:
        self.lag = max(self.lag - seconds * SECOND, 0)

    @property
    def behind(self) -> float:
        """Subtract this from any of the attempt's clocks, to get the time that is drawn."""
        return self._share_left * self._moving_ticks

    @property
    def yaw(self) -> float:
        now = self._game.world.hero.facing / DEGREE
        return now + ((self._facing / DEGREE - now + 180) % 360 - 180) * self._share_left

    def spot(self, fighter: Fighter) -> Spot:
        (x, y), share = spot_of(fighter.at), self._share_left
        old_x, old_y = spot_of(self._before.get(fighter.id, (fighter.at, 0))[0])
        return x + (old_x - x) * share, y + (old_y - y) * share

    def walked(self, fighter: Fighter) -> float:
        return (fighter.walked - self.last_step(fighter) * self._share_left) / UNIT

    def last_step(self, fighter: Fighter) -> int:
        """Return how far the fighter walked during the last command."""
        return fighter.walked - self._before.get(fighter.id, (fighter.at, fighter.walked))[1]

    def progress(self, fighter: Fighter) -> float:
        """Return how far the fighter is through its phase, from 0 to 1."""
        return clamp((fighter.elapsed - self.behind) / max(fighter.duration, 1), 0, 1)

    @property
    def _share_left(self) -> float:
        return clamp(self.lag / self._ticks, 0, 1) if self._ticks else 0
