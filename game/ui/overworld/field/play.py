"""The Journey out of doors, in the player's hands."""

from collections.abc import Callable, Hashable, Sequence

from game.content.wording import name_of, say
from game.engine.campaign.commands import Use, Wield
from game.engine.campaign.events import BossBeaten, BossWoke, GraceFound
from game.engine.campaign.sites import Road
from game.engine.grid import around, steps_between
from game.engine.overworld.auto_walk import Stop
from game.engine.overworld.commands import Command, Move, Recover, Strike, Wait
from game.engine.overworld.routes import Trip, route
from game.engine.overworld.state import Creature
from game.engine.overworld.threats import aiming_at, opponent, wounds_at
from game.engine.records import Cell, Continue
from game.engine.session import Command as AnyCommand
from game.engine.session import Event
from game.ui.input.controls import key_label
from game.ui.overworld.field import gates, orders
from game.ui.overworld.field.auto_wait import AutoWait, foe_to_await
from game.ui.overworld.field.danger_confirm import DangerConfirm
from game.ui.overworld.field.presenter import FieldPresenter
from game.ui.overworld.orders import Order, Preview, deeds_at, preview_of
from game.ui.overworld.play import Play
from game.ui.overworld.scene.wild_scene import WildScene
from game.ui.play.run import Run
from game.ui.services import Services

BIDE_SECONDS = 0.25
SOON = 3  # turns, which is as long as any attack takes to walk out of


class FieldPlay(Play):
    TELLS_OF_NO_RISK = False
    presenter: FieldPresenter
    scene: WildScene

    def __init__(
        self,
        services: Services,
        run: Run,
        presenter: FieldPresenter,
        on_arrival: Callable[[Trip], None],
        on_outcome: Callable[[Sequence[Event]], None],
    ) -> None:
        super().__init__(services, run, presenter, on_arrival)
        self.journey = presenter.journey
        self.readied: str | None = None  # "skill" or a missile, for the next click on a foe
        self.pockets: set[str] = set()  # the supplies that have a place in the pouch
        self._on_outcome = on_outcome
        self._thoughts = DangerConfirm(self)
        self._biding: AutoWait | None = None
        self._awaited: tuple[Hashable, Creature | None] = (None, None)
        presenter.aim_for(run.view_state.goal)

    @property
    def moment(self) -> Hashable:
        return super().moment, self.readied, self.presenter.compass.wanted

    @property
    def fighting(self) -> bool:
        return opponent(self.world) is not None

    def update(self, seconds: float) -> None:
        self._thoughts.update(seconds)
        super().update(seconds)
        if self._biding and self._until_next_step <= 0:
            self._bide(self._biding)

    def _bide(self, auto_wait: AutoWait) -> None:
        self._send(Wait())
        self._biding = auto_wait if auto_wait.goes_on(self.held) else None
        self._until_next_step = BIDE_SECONDS

    def halt(self) -> bool:
        was_biding, self._biding = self._biding is not None, None
        return super().halt() or was_biding

    def set_out(self, trip: Trip) -> None:
        foe = self.world.creatures.get(trip.creature or -1)
        if foe and trip.then == Wait():
            self._bide(AutoWait(self.world, foe))
        else:
            self._biding = None
            super().set_out(trip)

    def _foe_to_await(self) -> Creature | None:
        """Worked out once a turn, though it is asked for every frame."""
        if self._awaited[0] != self.moment:
            self._awaited = self.moment, foe_to_await(self.world, self.held)
        return self._awaited[1]

    def switch_goal(self) -> None:
        if not (other := self.presenter.compass.other):
            self.narrator.tell("log.one_goal")
            return
        self.run.view_state.goal = other
        self.travel = self.interrupted = None
        self.presenter.aim_for(other)

    @property
    def arms(self) -> list[str]:
        return list(dict.fromkeys(self.world.hero.weapons))

    def hold(self, weapon: str) -> None:
        if weapon != self.held:
            self._send(Wield(weapon))
            self.scene.animator.say(name_of(weapon), "text", self.world.hero.cell, minor=True)

    def hold_next(self) -> None:
        if len(self.arms) == 1:
            self.narrator.tell("log.one_weapon")
        self.hold(self.arms[(self.arms.index(self.held) + 1) % len(self.arms)])

    def name_at(self, cell: Cell) -> str:
        return orders.name_at(self.journey, cell)

    def needs_care(self, step: Cell) -> bool:
        world, here = self.world, self.world.hazard_at(self.world.hero.cell)
        wades_in = wounds_at(world, step) and world.hazard_at(step) != here
        return wades_in or not world.is_empty(step) or self.fighting

    def go_to_goal(self) -> None:
        compass, tell = self.presenter.compass, self.narrator.tell
        if trip := compass.trip():
            if self.world.is_grace(trip.cell):
                tell("travel.by_grace")
            self.set_out(trip)
        elif compass.cell and steps_between(compass.cell, self.world.hero.cell) <= 1:
            tell("log.at_goal", key=key_label("use"))
        else:
            tell("travel.no_way" if compass.cell else "travel.nowhere")

    def use(self, fixture: int) -> None:
        self._send(Use(fixture))

    def orders_at(self, cell: Cell, every: bool = False) -> list[Order]:
        if cell in self.scene.animator.secret:
            return []
        if every:
            return orders.every_order(self.world, cell, self.held)
        found = orders.orders_at(self.world, cell, self.held, self.readied)
        if isinstance(site := self.journey.region.site_at(cell), Road):
            return [one._replace(label=gates.road_label(self.journey, site)) for one in found]
        return found

    def deed_at_hand(self) -> Order | None:
        left = self.interrupted
        if left and (left.cell == self.world.hero.cell or self.fighting):
            self.interrupted = None
        if not (deed := super().deed_at_hand()) and (foe := self._foe_to_await()):
            trip = Trip(self.world.hero.cell, foe.id, Wait())
            return Order(say("wilds.bide"), "icon_wait", trip)
        return deed

    def _deeds_nearby(self) -> list[Order]:
        world, journey, deeds = self.world, self.journey, []
        if journey.boss:  # the fog at the hero's back will not part
            return []
        for one in world.creatures_around(world.hero.cell):
            if world.species(one).harmless and gates.is_worth_using(journey, one):
                deeds += self.orders_at(one.cell)
        for cell in filter(world.is_grace, around(world.hero.cell)):
            deeds += [] if self.fighting else deeds_at(world, cell)
        return deeds

    def _plan(self, trip: Trip) -> Preview | None:
        """J3: in a fight the way takes no heed of danger, for dodging is the player's."""
        world, compass = self.world, self.presenter.compass
        if self.fighting:
            return preview_of(world, trip, route(world, trip, wary=False))
        if trip == compass.trip() and compass.way and world.is_empty(compass.way[0]):
            return preview_of(world, trip, compass.way)
        return super()._plan(trip)

    def must_pick(self, trip: Trip, plan: Preview) -> bool:
        """Whether a step that was not itself clicked would be onto or off a cell soon struck."""
        if not plan.route or plan.route[0] == trip.cell:
            return False
        ends = (self.world.hero.cell, plan.route[0])
        return any(one.left <= SOON for cell in ends for _, one in aiming_at(self.world, cell))

    def order(self, command: Command | Continue) -> None:
        if not self._thoughts.stays_to_die(command):
            super().order(command)

    def _set_out(self, trip: Trip, plan: Preview | None) -> None:
        if plan and self.must_pick(trip, plan):
            self.narrator.tell("travel.pick")
            self._thoughts.call_out("pick", self.world.hero.cell)
            warned = True
        elif plan and plan.route:
            warned = self._thoughts.strays_into_harm(trip, plan.route[0])
        else:
            warned = self._thoughts.stays_to_die(trip.then)
        if warned:
            self.travel = None
        else:
            super()._set_out(trip, plan)

    def _needs_asking(self, command: Command | Continue | None) -> bool:
        return self._thoughts.steps_to_die(command)

    def _stop(self, trip: Trip, stop: Stop) -> None:
        fetched = stop.reason == "gone" and trip.then == Recover()  # by the last step
        if stop.reason == "ground":
            self.halt()
            self.narrator.tell("travel.ground", name=name_of(stop.kind).lower())
        elif stop.reason in ("fight", "struck") or fetched:  # the log has told it
            self.travel = None
        else:
            super()._stop(trip, stop)

    def _hear(self, command: AnyCommand, outcome: Sequence[Event]) -> None:
        target, self._biding = self.target, None
        super()._hear(command, outcome)
        self.target = self.target if isinstance(command, Strike) else target
        self.readied = self.readied if isinstance(command, Move) else None
        if any(isinstance(event, GraceFound | BossWoke | BossBeaten) for event in outcome):
            self.services.games.save()
        if not isinstance(command, Move | Wield):  # done, before a menu can take it for halted
            self.travel = None
        self._on_outcome(outcome)
