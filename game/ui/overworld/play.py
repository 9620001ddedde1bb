"""A Classic game in the player's hands: the weapon held, the walk under way, and the next order."""

from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction

from game.content.wording import name_of, say
from game.engine.grid import direction_to, shifted
from game.engine.overworld.auto_walk import AutoWalk, Stop
from game.engine.overworld.commands import Command, Move, Strike
from game.engine.overworld.events import WorldReset
from game.engine.overworld.legal_commands import usable_weapons
from game.engine.overworld.routes import Trip
from game.engine.overworld.threats import could_reach_hero
from game.engine.records import Cell, Continue, Refusal
from game.engine.session import Command as AnyCommand
from game.engine.session import Event
from game.ui.overworld.orders import Order, Preview, deadly_steps, deeds_at, orders_at, preview
from game.ui.overworld.presenter import ClassicPresenter
from game.ui.play.run import Run
from game.ui.services import Services
from game.ui.widgets.text import percent

STEP_SECONDS = 0.12
LAST_ACT_SECONDS = 0.3  # between arriving and acting, so that the two can be told apart


class Play:
    TELLS_OF_NO_RISK = True

    def __init__(
        self,
        services: Services,
        run: Run,
        presenter: ClassicPresenter,
        on_arrival: Callable[[Trip], None],
    ) -> None:
        self.services = services
        self.run = run
        self.presenter = presenter
        run.watcher = presenter
        self.presenter.spectating = False
        self.world = self.presenter.world
        self.scene = self.presenter.scene
        self.narrator = self.presenter.narrator
        self.travel: AutoWalk | None = None
        self.interrupted: Trip | None = None  # a walk to a place, which the player may resume
        self._deadly: tuple[int, dict[Cell, Fraction]] = (-1, {})
        self._previewed: tuple[Hashable, Preview | None] = (None, None)
        self._asked: Move | None = None
        self.skill_ready = False  # whether the next click on a creature uses the weapon's skill
        self.target: int | None = None  # the creature last struck or singled out
        self._on_arrival = on_arrival
        self._until_next_step = 0.0
        if run.view_state.held in usable_weapons(self.world):
            self.hold(run.view_state.held)

    @property
    def held(self) -> str:
        return self.scene.held

    @property
    def deadly_steps(self) -> dict[Cell, Fraction]:
        """Worked out once a turn, though it is drawn every frame."""
        if self._deadly[0] != self.run.recorder.length:
            self._deadly = self.run.recorder.length, deadly_steps(self.world)
        return self._deadly[1]

    @property
    def moment(self) -> Hashable:
        """Routes and odds are worked out again only when this changes."""
        return self.run.recorder.length, self.held, self.skill_ready, self.target

    @property
    def arms(self) -> list[str]:
        """What can be held."""
        return usable_weapons(self.world)

    def orders_at(self, cell: Cell, every: bool = False) -> list[Order]:
        """What a click there means, or for a list `every` order, whatever has been readied."""
        return orders_at(self.world, cell, self.held, self.skill_ready and not every)

    def deed_at_hand(self) -> Order | None:
        """What the Use key does."""
        world = self.world
        deeds = [*deeds_at(world, world.hero.cell), *self._deeds_nearby()]
        if self.interrupted:
            deeds.insert(0, Order(say("order.go_on"), "icon_quickstep", self.interrupted))
        return deeds[0] if deeds else None

    def _deeds_nearby(self) -> list[Order]:
        merchant = self.world.merchant_nearby()
        return self.orders_at(merchant.cell) if merchant else []

    def hold(self, weapon: str) -> None:
        """It takes no turn: the rules let the hero pick a weapon for each attack (W1)."""
        self.scene.held = self.run.view_state.held = weapon
        self.skill_ready = False

    def hold_next(self) -> None:
        self.hold(self.arms[(self.arms.index(self.held) + 1) % len(self.arms)])
        self.narrator.tell("log.hold", name=name_of(self.held))

    def name_at(self, cell: Cell) -> str:
        creature, ground = self.world.creature_at(cell), self.world.ground_at(cell)
        return name_of(creature.kind if creature else ground.id if ground else "")

    def needs_care(self, step: Cell) -> bool:
        return any(could_reach_hero(self.world, other) for other in self.world.creatures.values())

    def act_on(self, cell: Cell) -> None:
        if orders := self.orders_at(cell):
            self.set_out(orders[0].trip)
        else:
            self.narrator.tell("refusal.wall" if self.world.ground_at(cell) else "refusal.edge")

    def order(self, command: Command | Continue) -> None:
        """Act at once, calling off any walk."""
        self.travel = self.interrupted = None
        if not self._needs_asking(command):
            self._send(command)

    def preview(self, trip: Trip) -> Preview | None:
        """Pointing at a cell finds the way, and the click that follows need not do so again."""
        if self._previewed[0] != (trip, self.moment):
            self._previewed = (trip, self.moment), self._plan(trip)
        return self._previewed[1]

    def _plan(self, trip: Trip) -> Preview | None:
        return preview(self.world, trip)

    def set_out(self, trip: Trip) -> None:
        self._set_out(trip, self.preview(trip))

    def _set_out(self, trip: Trip, plan: Preview | None) -> None:
        self.travel = self.interrupted = None
        first = (
            Move(direction_to(self.world.hero.cell, plan.route[0])) if plan and plan.route else None
        )
        if not self._needs_asking(first):
            self.travel = AutoWalk(self.world, trip, plan.route if plan else None)
            self._walk(self.travel)

    def halt(self) -> bool:
        """Stop a walk so that it can be resumed. True if there was one."""
        walk, self.travel = self.travel, None
        if walk and not isinstance(walk.trip.then, Strike):
            self.interrupted = walk.trip
        return walk is not None

    def _needs_asking(self, command: Command | Continue | None) -> bool:
        """A step that is deadlier than standing still must be asked for twice."""
        asked, self._asked = self._asked, None
        if not isinstance(command, Move) or command == asked:
            return False
        chance = self.deadly_steps.get(shifted(self.world.hero.cell, command.direction))
        if chance:
            self._asked = command
            self.narrator.tell("log.deadly_step", chance=percent(chance))
            self.scene.animator.say(
                say("float.deadly", chance=percent(chance)), "bad", self.world.hero.cell
            )
        return bool(chance)

    def update(self, seconds: float) -> None:
        self._until_next_step -= seconds * self.services.settings.animation_speed / 100
        if self.travel and self._until_next_step <= 0:
            self._walk(self.travel)
        elif self.travel and self._until_next_step < STEP_SECONDS / 2:
            self.travel.plan()
        self.presenter.update(seconds)

    def _walk(self, travel: AutoWalk) -> None:
        step = travel.next()
        if isinstance(step, Stop):
            self._stop(travel.trip, step)
            return
        self._send(step)
        if not isinstance(step, Move) or self.world.state.death:
            self.travel = None
        arriving = not travel.ahead and travel.trip.then is not None
        self._until_next_step = LAST_ACT_SECONDS if arriving else STEP_SECONDS

    def _stop(self, trip: Trip, stop: Stop) -> None:
        if stop.reason in ("threat", "struck", "risk"):
            self.halt()
        self.travel = None
        if stop.reason == "done":
            self._on_arrival(trip)
        elif stop.reason != "struck":  # the blow is in the log already
            self.narrator.tell(f"travel.{stop.reason}", name=name_of(stop.kind))
            if stop.reason in ("threat", "risk"):
                self.scene.animator.say(say("float.alarm"), "bad", self.world.hero.cell)

    def _send(self, command: AnyCommand) -> None:
        unarmed = not self.world.hero.weapons
        outcome = self.run.send(command)
        if isinstance(outcome, Refusal):
            self.narrator.tell(f"refusal.{outcome.reason}")
        else:
            self._hear(command, outcome)
            if unarmed and self.world.hero.weapons:
                self.hold(self.world.hero.weapons[0])

    def _hear(self, command: AnyCommand, outcome: Sequence[Event]) -> None:
        self.target = getattr(command, "target", self.target)
        self.skill_ready &= isinstance(command, Move)
        if WorldReset() in outcome:
            self.services.games.save()
        if self.travel:
            self.travel.observe(outcome)
