"""Carries out the player's orders: the weapon held, the walk under way, and each command."""

from collections.abc import Callable, Hashable, Sequence
from itertools import product

from game.content.wording import name_of, say
from game.engine.campaign.commands import Wield
from game.engine.campaign.events import BossBeaten, BossWoke, GraceFound
from game.engine.effects.pieces import Piece
from game.engine.grid import around, steps_between
from game.engine.overworld import threats
from game.engine.overworld.auto_walk import AutoWalk, Stop, can_follow
from game.engine.overworld.collapse import is_announced, is_in_time
from game.engine.overworld.commands import Act, Command, Move, Recover, Strike, Wait
from game.engine.overworld.events import WorldReset
from game.engine.overworld.legal_commands import missiles, usable_weapons
from game.engine.overworld.routes import Trip, route
from game.engine.overworld.state import Creature
from game.engine.records import Cell, Refusal
from game.engine.session import Command as AnyCommand
from game.engine.session import Event
from game.ui.overworld import aiming, orders, previews, sites
from game.ui.overworld.auto_wait import AutoWait, foe_to_await
from game.ui.overworld.compass import Compass
from game.ui.overworld.danger_confirm import DangerConfirm
from game.ui.overworld.log import Log
from game.ui.overworld.orders import Order
from game.ui.overworld.previews import Plan
from game.ui.overworld.scene.scene import Scene
from game.ui.play.run import Run

STEP_SECONDS, WAIT_SECONDS = 0.12, 0.25
LAST_ACT_SECONDS = 0.3  # This passes between arriving and acting, so that both can be seen.
FARTHEST_CLICK = 24  # The widest view shows about this many cells to each side.
QUICK_SEARCH = 2500  # A route that is only being pointed at searches this many cells.
SOON = 3  # No attack takes more turns than this to walk out of.
WORTH_SAVING = (WorldReset, GraceFound, BossWoke, BossBeaten)


class HeroControl:
    """The only way in which the overworld's screens change the game."""

    def __init__(self, run: Run, scene: Scene, log: Log, compass: Compass | None) -> None:
        self.run, self.scene, self.log, self.compass = run, scene, log, compass
        self.services, self.board, self.world = scene.services, scene.board, scene.world
        self.known, self.campaign = self.board.known, self.board.known.campaign
        self.on_arrival: Callable[[Trip], None] = lambda trip: None
        self.on_events: Callable[[Sequence[Event]], None] = lambda events: None
        self.walk: AutoWalk | None = None
        self.interrupted: Trip | None = None  # The player may resume this walk.
        self.readied: str | None = None  # The next click uses the slot with this intent.
        self.target: int | None = None  # This creature was last struck or singled out.
        self.pockets: set[str] = set()  # These supplies have a place in the pouch.
        self.cache = previews.TurnCache(self._moment)
        self._outlook, self._outlook_at = previews.Outlook(self.known), run.recorder.length
        self._confirm = DangerConfirm(self.board, log)
        self._waiting: AutoWait | None = None
        self._until_next_step = 0.0
        if not self.campaign and run.view_state.held in self.weapons:
            self.hold(run.view_state.held)

    def _moment(self) -> Hashable:
        goal = self.compass and self.compass.wanted
        return self.run.recorder.length, self.held, self.readied, self.target, goal

    @property
    def held(self) -> str:
        return self.board.held

    @property
    def weapons(self) -> list[str]:
        """These can be held. In a campaign the fist cannot."""
        return (
            [*dict.fromkeys(self.world.hero.weapons)]
            if self.campaign
            else usable_weapons(self.world)
        )

    @property
    def fighting(self) -> bool:
        return threats.opponent(self.world) is not None

    @property
    def outlook(self) -> previews.Outlook:
        if self._outlook_at != self.run.recorder.length:
            self._outlook, self._outlook_at = previews.Outlook(self.known), self.run.recorder.length
        return self._outlook

    @property
    def abilities(self) -> dict[str, Piece]:
        return aiming.abilities_by_intent(self.world, self.held)

    @property
    def chosen(self) -> Piece | None:
        """This is the ability that the player is aiming, if any."""
        return self.abilities.get(self.readied) if self.readied else None

    # These answer questions about orders.

    def aims(self, intent: str | None) -> list[Cell]:
        """List the cells on which a slot can be used without a step, with the likeliest first."""
        return self.cache.get(self._aims, intent) if intent else []

    def _aims(self, intent: str) -> list[Cell]:
        world = self.world
        if piece := self.abilities.get(intent):
            return aiming.known_aims(self.known, piece)
        if intent != aiming.SKILL and intent not in missiles(world):
            return []
        strikes = orders.strikes_in_reach(world, self.held, intent, self.target)
        targets = filter(None, (previews.target_of(world, strike) for strike in strikes))
        return [target.face(world.hero.cell) for target in targets]

    def orders_at(self, cell: Cell) -> list[Order]:
        if piece := self.chosen:
            return orders.ability_orders(self.known, piece, cell)
        return orders.orders_at(self.known, cell, self.held, self.readied)

    def order_at_hand(self) -> Order | None:
        """Return what the Use key does."""
        world, hero = self.world, self.world.hero.cell
        if self.interrupted and (self.interrupted.cell == hero or self.fighting):
            self.interrupted = None
        if self.interrupted:
            return Order(say("order.go_on"), "icon_quickstep", self.interrupted)
        found = orders.orders_on(world, hero)
        for one in world.creatures_around(hero):
            # During a boss's fight, the fog at the hero's back will not part.
            is_usable = world.species(one).harmless and not self.known.boss
            if is_usable and (not self.campaign or sites.is_offered(self.campaign, one)):
                found += self.orders_at(one.cell)
        for cell in filter(world.is_grace, around(hero)):
            found += [] if self.fighting else orders.orders_on(world, cell)
        if not found and (foe := self.cache.get(self._foe_to_await)):
            return Order(say("wilds.bide"), "icon_wait", Trip(hero, foe.id, Wait()))
        return found[0] if found else None

    def plan(self, trip: Trip) -> Plan | None:
        """Pointing at a cell finds the way, so the click that follows need not do so again."""
        return self.cache.get(self._plan, trip)

    def must_pick(self, trip: Trip, plan: Plan) -> bool:
        """Whether a step that was not itself clicked would be onto or off a cell soon struck."""
        if not plan.route or plan.route[0] == trip.cell:
            return False
        aimed = (
            threats.aiming_at(self.world, end) for end in (self.world.hero.cell, plan.route[0])
        )
        return any(windup.left <= SOON for attacks in aimed for _, windup in attacks)

    def needs_care(self, step: Cell) -> bool:
        """Whether a step is too risky to be taken by a key that is only being held."""
        world, here = self.world, self.world.hazard_at(self.world.hero.cell)
        wades_in = threats.wounds_at(world, step) and world.hazard_at(step) != here
        sudden = (one for one in world.creatures.values() if not world.species(one).sight)
        is_near = any(threats.could_reach_hero(world, one) for one in sudden)
        is_cracked = is_announced(world, step) and not is_announced(world, world.hero.cell)
        return wades_in or is_near or is_cracked or not world.is_empty(step) or self.fighting

    def _plan(self, trip: Trip) -> Plan | None:
        """In a fight the route takes no heed of danger, because dodging is the player's job."""
        world, compass = self.world, self.compass
        if isinstance(trip.then, Act):
            steps: list[Cell] | None = []
        elif self.fighting:
            steps = route(world, trip, wary=False)
        elif compass and trip == compass.trip() and compass.way and world.is_empty(compass.way[0]):
            steps = compass.way if is_in_time(world, compass.way) else route(world, trip)
        else:
            steps = route(world, trip, QUICK_SEARCH, in_view=self._in_view(trip.cell))
        return None if steps is None else self.outlook.plan(trip, steps)

    def _in_view(self, goal: Cell) -> set[Cell]:
        """Zoomed out, the window shows more than the hero has seen, and a click may go there."""
        hero = self.world.hero.cell
        is_seen = self.world.state.has_seen(goal, self.world.map.width)
        if is_seen or steps_between(hero, goal) > FARTHEST_CLICK:
            return set()
        columns, rows = (range(min(xy) - 2, max(xy) + 3) for xy in zip(hero, goal, strict=True))
        return set(product(columns, rows))

    def _foe_to_await(self) -> Creature | None:
        return foe_to_await(self.world, self.held)

    # These give orders.

    def hold(self, weapon: str) -> None:
        """This takes no turn. Outside a campaign it is not even a command (rule W1)."""
        if weapon == self.held:
            return
        if self.campaign:
            self.send(Wield(weapon))
        else:
            self.board.held = self.run.view_state.held = weapon
            self.readied = None
        self.board.say(name_of(weapon), "text", self.world.hero.cell, minor=True)

    def hold_next(self) -> None:
        weapons = self.weapons
        if len(weapons) == 1:
            self.log.tell("log.one_weapon")
        self.hold(weapons[(weapons.index(self.held) + 1) % len(weapons)])

    def act_on(self, cell: Cell) -> None:
        if found := self.orders_at(cell):
            self.set_out(found[0].trip)
        elif self.chosen:
            self.log.tell("refusal.bad_aim")
        elif (creature := self.world.creature_at(cell)) and orders.is_friend(self.world, creature):
            self.log.tell("log.friend", name=name_of(creature.kind))
        else:
            self.log.tell("refusal.wall" if self.world.ground_at(cell) else "refusal.edge")

    def choose(self, intent: str) -> None:
        """Ready an ability for aiming, or put it away again. One that needs no aim is used now."""
        piece, aims = self.abilities[intent], self.aims(intent)
        if self.readied == intent:
            self.readied = None
        elif not aiming.can_pay(self.world, piece):
            self.log.tell("refusal.no_focus")
        elif not aims:
            key, values = aiming.why_no_aim(self.world, piece)
            self.log.tell(f"log.{key}", **values)
        elif aiming.needs_no_aim(piece):
            self.order(Act(piece.id, *aims[0]))
        else:
            self.readied = intent

    def order(self, command: Command) -> None:
        """Act at once, and call off any walk."""
        self.walk = self.interrupted = None
        if not self._confirm.holds_back(command, self.outlook, is_stray=False):
            self.send(command)

    def set_out(self, trip: Trip, drawn: list[Cell] | None = None) -> None:
        """A `drawn` way is taken in place of the wariest, if it will stand for long enough."""
        self.walk = self._waiting = None
        if trip.then == Wait() and (foe := self.world.creatures.get(trip.creature or -1)):
            self._wait(AutoWait(self.world, foe))
            return
        is_open = drawn and can_follow(self.world, drawn) and self.world.is_empty(drawn[0])
        plan = self.outlook.plan(trip, drawn) if drawn and is_open else self.plan(trip)
        if plan and self.must_pick(trip, plan):
            self.log.tell("travel.pick")
            self._confirm.call_out(say("wilds.float.pick"), self.world.hero.cell)
            return
        if plan and plan.first:
            is_stray = trip != self.interrupted and plan.route[:1] != [trip.cell]
            if self._confirm.holds_back(plan.first, self.outlook, is_stray):
                return
        self.interrupted = None
        self.walk = AutoWalk(self.world, trip, plan.route if plan else None)
        self._step(self.walk)

    def halt(self) -> bool:
        """Stop a walk so that it can be resumed, or stop waiting. Return whether either went on."""
        walk, waiting, self.walk, self._waiting = self.walk, self._waiting, None, None
        if walk and not isinstance(walk.trip.then, Strike):
            self.interrupted = walk.trip
        return bool(walk or waiting)

    def send(self, command: AnyCommand) -> None:
        was_unarmed, events = not self.world.hero.weapons, self.run.send(command)
        if isinstance(events, Refusal):
            self.log.tell(f"refusal.{events.reason}")
            return
        self._waiting = None
        self._confirm.forget()
        if isinstance(command, Strike):
            self.target = getattr(command, "target", self.target)
        if self.chosen or not isinstance(command, Move):
            self.readied = None
        if not isinstance(command, Move | Wield):
            self.walk = None
        if self.walk:
            self.walk.observe(events)
        if was_unarmed and self.world.hero.weapons:
            self.hold(self.world.hero.weapons[0])
        if any(isinstance(event, WORTH_SAVING) for event in events):
            self.services.games.save()
        self.on_events(events)

    # These carry on with a walk or a wait.

    def update(self, seconds: float) -> None:
        self._confirm.update(seconds)
        self._until_next_step -= seconds * self.services.settings.animation_speed / 100
        if self.walk and self._until_next_step <= 0:
            self._step(self.walk)
        elif self.walk and self._until_next_step < STEP_SECONDS / 2:
            self.walk.plan()
        elif self._waiting and self._until_next_step <= 0:
            self._wait(self._waiting)

    def _wait(self, waiting: AutoWait) -> None:
        self.send(Wait())
        self._waiting = waiting if waiting.goes_on(self.held) else None
        self._until_next_step = WAIT_SECONDS

    def _step(self, walk: AutoWalk) -> None:
        command = walk.next()
        if isinstance(command, Stop):
            self._stop(walk.trip, command)
            return
        self.send(command)
        if not isinstance(command, Move) or self.world.state.death:
            self.walk = None
        is_arriving = not walk.ahead and walk.trip.then is not None
        self._until_next_step = LAST_ACT_SECONDS if is_arriving else STEP_SECONDS

    def _stop(self, trip: Trip, stop: Stop) -> None:
        if stop.reason in ("threat", "struck", "risk", "ground", "collapse"):
            self.halt()
        self.walk, name = None, name_of(stop.kind)
        has_fetched = stop.reason == "gone" and trip.then == Recover()  # The last step did so.
        if stop.reason == "done":
            self.on_arrival(trip)
        elif stop.reason not in ("struck", "fight") and not has_fetched:  # Those are in the log.
            self.log.tell(
                f"travel.{stop.reason}", name=name.lower() if stop.reason == "ground" else name
            )
        if stop.reason in ("threat", "risk", "collapse"):
            self.board.say(say("float.alarm"), "bad", self.world.hero.cell)
