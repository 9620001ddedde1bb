"""The Journey out of doors, in the player's hands."""

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING

from game.bots.travel import Errand, Stop, WildTravel
from game.content.wording import name_of, say
from game.engine.grid import OFFSETS, direction_to, shifted
from game.engine.journey.commands import Use, Wield
from game.engine.journey.events import BossBeaten, BossWoke, GraceFound
from game.engine.overworld.commands import Command, Move, Strike
from game.engine.overworld.foresight import aiming_at, wounds_at
from game.engine.overworld.offers import objection
from game.engine.records import Cell, Continue
from game.engine.session import Command as AnyCommand
from game.engine.session import Event
from game.ui.run import Run
from game.ui.views.classic.orders import Order, Preview, death_chance
from game.ui.views.classic.play import Play
from game.ui.views.journey import orders
from game.ui.views.journey.presenter import FieldPresenter
from game.ui.widgets.text import percent

if TYPE_CHECKING:
    from game.ui.window import GameWindow


class FieldPlay(Play):
    TRAVEL = WildTravel
    presenter: FieldPresenter

    def __init__(
        self,
        window: "GameWindow",
        run: Run,
        presenter: FieldPresenter,
        on_arrival: Callable[[Errand], None],
        on_outcome: Callable[[Sequence[Event]], None],
    ) -> None:
        super().__init__(window, run, presenter, on_arrival)
        self.journey = presenter.journey
        self.readied: str | None = None  # "skill" or a missile, for the next click on a foe
        self._on_outcome = on_outcome
        self._warned_of: Hashable = None

    @property
    def moment(self) -> Hashable:
        return super().moment, self.readied

    @property
    def arms(self) -> list[str]:
        return list(dict.fromkeys(self.world.hero.weapons))

    def hold(self, weapon: str) -> None:
        if weapon != self.held:
            self._send(Wield(weapon))

    def use(self, fixture: int) -> None:
        self._send(Use(fixture))

    def orders_at(self, cell: Cell, every: bool = False) -> list[Order]:
        if every:
            return orders.every_order(self.world, cell, self.held)
        return orders.orders_at(self.world, cell, self.held, self.readied)

    def _deeds_nearby(self) -> list[Order]:
        world = self.world
        near = [
            one for one in world.creatures_around(world.hero.cell) if world.species(one).harmless
        ]
        if self.journey.boss:  # the fog at the hero's back will not part
            return []
        return [order for fixture in near for order in self.orders_at(fixture.cell)]

    def order(self, command: Command | Continue) -> None:
        if not self._should_dodge(command):
            super().order(command)

    def _set_out(self, errand: Errand, plan: Preview | None) -> None:
        if plan and plan.route:
            warned = self._strays_into_harm(errand, plan.route[0])
        else:
            warned = self._should_dodge(errand.then)
        if warned:
            self.travel = None
        else:
            super()._set_out(errand, plan)

    def _strays_into_harm(self, errand: Errand, step: Cell) -> bool:
        """J3: a first step into harm that was not itself clicked must be asked for twice."""
        world, resumed = self.world, errand == self.interrupted
        wades_in = wounds_at(world, step) and not (resumed or wounds_at(world, world.hero.cell))
        if step == errand.cell or not (wades_in or aiming_at(world, step)):
            return False
        return self._warns(Move(direction_to(world.hero.cell, step)), "log.harmful_way")

    def _should_dodge(self, command: Command | Continue | None) -> bool:
        """So must staying on an announced cell, if that may kill and a step would not."""
        world = self.world
        if command is None or isinstance(command, Move | Continue):
            return False
        chance = death_chance(world, command) if aiming_at(world, world.hero.cell) else 0
        steps = [move for move in map(Move, OFFSETS) if objection(world, move) is None]
        if not any(death_chance(world, move) < chance for move in steps):
            return False
        return self._warns(command, "log.deadly_stay", chance=percent(chance))

    def _warns(self, command: Command, key: str, **values: object) -> bool:
        asked = command, self.run.recorder.length
        if asked == self._warned_of:
            return False
        self._warned_of = asked
        self.narrator.tell(key, **values)
        cell = self.world.hero.cell
        cell = shifted(cell, command.direction) if isinstance(command, Move) else cell
        self.scene.stage.say(say("wilds.float.sure"), "bad", cell)
        return True

    def _stop(self, errand: Errand, stop: Stop) -> None:
        if stop.reason == "ground":
            self.halt()
            self.narrator.tell("travel.ground", name=name_of(stop.kind).lower())
        elif stop.reason in (
            "fight",
            "struck",
        ):  # the log has told it. Use must not walk on blindly
            self.travel = None
        else:
            super()._stop(errand, stop)

    def _hear(self, command: AnyCommand, outcome: Sequence[Event]) -> None:
        target = self.target
        super()._hear(command, outcome)
        self.target = self.target if isinstance(command, Strike) else target
        self.readied = self.readied if isinstance(command, Move) else None
        if any(isinstance(event, GraceFound | BossWoke | BossBeaten) for event in outcome):
            self.window.save()
        self._on_outcome(outcome)
