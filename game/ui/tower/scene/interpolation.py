"""The moment that is drawn: somewhere between the last two states that the rules gave."""

from game.engine.tower.game import Tower
from game.engine.tower.geometry import DEGREE, SECOND
from game.engine.tower.state import Fighter
from game.ui.graphics.geometry import clamp
from game.ui.tower.scene.space import UNIT, Spot, spot_of


class Playback:
    def __init__(self, game: Tower) -> None:
        self.game = game
        self.lag = 0.0  # ticks by which the picture is behind the rules
        self._ticks = self._moving_ticks = 0  # from the earlier state; a hit pause is not moving
        self.remember()

    def remember(self) -> None:
        """Call before a command."""
        world = self._stage = self.game.world
        self._turn, self._clock = self.game.state.turn, world.attempt.clock
        self._facing = world.hero.facing
        self._before = {
            each.id: (each.at, each.walked) for each in (world.hero, *world.awake_monsters())
        }

    def catch_up(self) -> None:
        """Call after it."""
        if self.game.world is not self._stage:
            self.remember()
        self.lag = self._ticks = self.game.state.turn - self._turn
        self._moving_ticks = self._stage.attempt.clock - self._clock

    def update(self, seconds: float) -> None:
        self.lag = max(self.lag - seconds * SECOND, 0)

    @property
    def behind(self) -> float:
        """What to take off any of the attempt's counts of ticks."""
        return self._undone * self._moving_ticks

    @property
    def clock(self) -> float:
        return self.game.world.attempt.clock - self.behind

    @property
    def yaw(self) -> float:
        now = self.game.world.hero.facing / DEGREE
        return now + ((self._facing / DEGREE - now + 180) % 360 - 180) * self._undone

    def spot(self, fighter: Fighter) -> Spot:
        (x, y), undone = spot_of(fighter.at), self._undone
        old_x, old_y = spot_of(self._before.get(fighter.id, (fighter.at, 0))[0])
        return x + (old_x - x) * undone, y + (old_y - y) * undone

    def walked(self, fighter: Fighter) -> float:
        return (fighter.walked - self._strode(fighter) * self._undone) / UNIT

    def is_walking(self, fighter: Fighter) -> bool:
        return self._strode(fighter) > 0

    def elapsed(self, fighter: Fighter) -> float:
        return max(fighter.elapsed - self.behind, 0)

    def progress(self, fighter: Fighter) -> float:
        """Through its phase, from 0 to 1."""
        return min(self.elapsed(fighter) / max(fighter.duration, 1), 1)

    def _strode(self, fighter: Fighter) -> int:
        return fighter.walked - self._before.get(fighter.id, (fighter.at, fighter.walked))[1]

    @property
    def _undone(self) -> float:
        return clamp(self.lag / self._ticks, 0, 1) if self._ticks else 0
