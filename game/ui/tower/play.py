"""Sends the player's input to the engine. Frames of any length become whole ticks (rule P1)."""

from collections.abc import Sequence

from game.engine.campaign.commands import Leave
from game.engine.records import Refusal
from game.engine.session import Command
from game.engine.tower.events import FloorBegan, WoundUp
from game.engine.tower.geometry import SECOND
from game.engine.tower.state import HERO_ID
from game.ui.play.run import Run
from game.ui.services import Services
from game.ui.tower.input import ClimbInput
from game.ui.tower.presenter import TowerPresenter

MOST_TICKS_A_FRAME = 6  # If a frame takes longer, the rest of its time is dropped.


class Play:
    """A climb that a player controls. All of the tower's views send their commands through it."""

    def __init__(self, services: Services, run: Run) -> None:
        self.services, self.run = services, run
        self.presenter = TowerPresenter(services, run.session)
        self.game, self.campaign = self.presenter.game, self.presenter.campaign
        self._begin_attempt()

    def _begin_attempt(self) -> None:
        self.climb_input = ClimbInput(self.game.world.hero.facing)
        self.waiting = True  # Time waits for the first move, so the player can read and look.
        self._part_of_tick = 0.0

    def update(self, seconds: float) -> None:
        self.climb_input.turn_by_keys(seconds)
        if not self.is_still:
            due = min(self._part_of_tick + seconds * SECOND, MOST_TICKS_A_FRAME)
            ticks, self._part_of_tick = divmod(due, 1)
            if ticks:
                self._hold(int(ticks))
        self.aim()
        self.presenter.update(seconds)
        self.presenter.scene.motion.lag = 1 - self._part_of_tick

    @property
    def time_waits(self) -> bool:
        """A campaign's player chooses this at the door, and any other before the climb."""
        return self.run.view_state.time_waits if self.campaign else self.game.setup.time_waits

    @property
    def is_still(self) -> bool:
        """Where time waits, a blow or a drink that has begun is still carried out (rule J20)."""
        is_at_rest = self.game.world.hero.phase in ("ready", "stagger")
        return self.waiting or (self.time_waits and is_at_rest and self.climb_input.is_idle)

    def aim(self) -> None:
        """Turn the camera now, without waiting for a tick."""
        self.presenter.scene.aim = self.climb_input.yaw, self.climb_input.pitch

    def leave(self) -> None:
        self.run.send(Leave())
        self.services.games.show_scene()
        self.services.games.save()

    def send(self, command: Command) -> Sequence[object]:
        self.presenter.settle()
        events = self.run.send(command)
        if isinstance(events, Refusal):
            self.presenter.messages.refuse(events.reason)
            return ()
        self.presenter.show(events)
        if any(isinstance(event, FloorBegan) for event in events):
            self._begin_attempt()
            self.aim()
            self.services.games.save()
        return events

    def _hold(self, ticks: int) -> None:
        attempt, hold = self.game.world.attempt, self.climb_input.hold(ticks)
        began = attempt.clock
        events = self.send(hold)
        if hold.block:
            self.presenter.messages.note_block_pressed()
        swung = any(isinstance(event, WoundUp) and event.actor == HERO_ID for event in events)
        self.climb_input.after_hold(attempt.clock - began, swung, attempt.hero.phase == "block")
