"""A climb in the player's hands. P1: frames of any length become whole ticks of the rules."""

from collections.abc import Sequence

from game.content.wording import name_of
from game.engine.campaign.commands import Leave
from game.engine.records import Refusal
from game.engine.session import Command
from game.engine.tower.commands import Use
from game.engine.tower.events import FloorBegan, WoundUp
from game.engine.tower.geometry import SECOND
from game.engine.tower.rules import Item
from game.engine.tower.state import HERO_ID
from game.ui.play.run import Run
from game.ui.services import Services
from game.ui.tower.input import ClimbInput
from game.ui.tower.presenter import TowerPresenter

MOST_TICKS_A_FRAME = 6  # the rest of a stall is dropped


class Play:
    def __init__(self, services: Services, run: Run) -> None:
        self.services, self.run = services, run
        self.presenter = TowerPresenter(services, run.session)
        self.game, self.journey = self.presenter.game, self.presenter.journey
        self._arrive()

    def _arrive(self) -> None:
        self.climb_input = ClimbInput(self.game.world.hero.facing)
        self.waiting = True  # for a first move, so that there is time to read and look round
        self._owed = 0.0  # the part of a tick that has passed since the last whole one

    def update(self, seconds: float) -> None:
        self.climb_input.turn(seconds)
        if not self.waiting:
            ticks, self._owed = divmod(min(self._owed + seconds * SECOND, MOST_TICKS_A_FRAME), 1)
            if ticks:
                self._hold(int(ticks))
        self.aim()
        self.presenter.update(seconds)
        self.presenter.scene.playback.lag = 1 - self._owed

    def aim(self) -> None:
        """Looking does not wait for a tick."""
        self.presenter.scene.gaze = self.climb_input.yaw, self.climb_input.pitch

    def use(self, item: Item) -> None:
        if self.game.world.hero.items.get(item):
            self.send(Use(item))
        else:
            self.presenter.news.tell("none_held", name=name_of(item))

    def leave(self) -> None:
        self.run.send(Leave())
        self.services.games.show_scene()
        self.services.games.save()

    def send(self, command: Command) -> Sequence[object]:
        self.presenter.settle()
        events = self.run.send(command)
        if isinstance(events, Refusal):
            self.presenter.news.refuse(events.reason)
            return ()
        self.presenter.show(events)
        if any(isinstance(event, FloorBegan) for event in events):
            self._arrive()
            self.aim()
            self.services.games.save()
        return events

    def _hold(self, ticks: int) -> None:
        attempt = self.game.world.attempt
        began = attempt.clock
        hold = self.climb_input.hold(ticks)
        events = self.send(hold)
        if hold.block:
            self.presenter.news.hear_guard()
        swung = any(isinstance(event, WoundUp) and event.actor == HERO_ID for event in events)
        self.climb_input.spend(attempt.clock - began, swung, attempt.hero.phase == "block")
