"""Walks the hero along a route, one command at a time, and stops before any trouble."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Literal

from game.engine.grid import around, direction_to, square, steps_between
from game.engine.overworld.collapse import is_in_time
from game.engine.overworld.commands import Command, Move
from game.engine.overworld.events import Attacked, BandAnnounced
from game.engine.overworld.ground import cells_hurt_by
from game.engine.overworld.legal_commands import why_illegal
from game.engine.overworld.odds import odds_of
from game.engine.overworld.routes import Trip, route
from game.engine.overworld.state import HERO_ID, Creature
from game.engine.overworld.threats import could_reach_hero, opponent, wounds_at
from game.engine.overworld.world import World
from game.engine.records import Cell

REPLANNED_STEPS = 12


@dataclass(frozen=True)
class Stop:
    reason: Literal[
        "done", "struck", "threat", "risk", "gone", "no_way", "fight", "ground", "collapse"
    ]
    kind: str = ""  # This is the id of the creature or the ground that is the cause.


class AutoWalk:
    """Ask for `next`, apply it, and pass the events to `observe`, until `next` is a Stop.

    The first command is always given, because the player chose it and could see what was near.
    """

    def __init__(self, world: World, trip: Trip, planned: list[Cell] | None = None) -> None:
        """`planned` is the trip's route, if that has just been found."""
        self.world = world
        self.trip = trip
        self.ahead = list(planned or ())
        self._planned_at = None if planned is None else self._now()
        self._has_way = True
        self._known = {one.id for one in _sudden_attackers(world) if could_reach_hero(world, one)}
        self._begun = False
        self._stop: Stop | None = None

    def observe(self, events: Sequence[object]) -> None:
        for blow in (event for event in events if isinstance(event, Attacked)):
            # Walking up to a creature gives it the first blow, and the player asked for that.
            if blow.target == HERO_ID and blow.actor != self.trip.creature:
                self._stop = self._stop or Stop("struck")
        collapse, hero = self.world.map.collapse, self.world.hero.cell
        bands = [event.band for event in events if isinstance(event, BandAnnounced)]
        if collapse and collapse.band_at(hero) in bands and self.ahead:
            self._stop = self._stop or Stop("collapse")

    def plan(self) -> None:
        """Find the way on. `next` does so too, but a window can do it in a less busy frame."""
        if self._stop or self._planned_at == self._now() or self._target_is_gone():
            return
        self._planned_at, self._has_way = self._now(), True
        if self._is_chase() or not self._way_is_clear():
            found = self._replanned()
            self._has_way = found is not None
            self.ahead = self.ahead if found is None else found

    def next(self) -> Command | Stop:
        if self._stop:
            return self._stop
        command = self._wanted()
        if isinstance(command, Stop):
            return command
        if self._begun and (stop := self._trouble(command)):
            return stop
        self._begun, self._planned_at = True, None
        if isinstance(command, Move):
            del self.ahead[0]
        else:
            self._stop = Stop("done")
        return command

    def _wanted(self) -> Command | Stop:
        world, last = self.world, self.trip.then
        if self._target_is_gone():
            return Stop("gone")
        self.plan()
        if not self._has_way:
            return Stop("no_way")
        if self.ahead:
            return Move(direction_to(world.hero.cell, self.ahead[0]))
        if last is None:
            return Stop("done")
        return Stop("gone") if self._begun and why_illegal(world, last) else last

    def _now(self) -> Hashable:
        return self.world.state.turn, self.world.hero.cell

    def _target_is_gone(self) -> bool:
        return self.trip.creature is not None and self.trip.creature not in self.world.creatures

    def _is_chase(self) -> bool:
        world, target = self.world, self.trip.creature
        return target is not None and not world.species(world.creatures[target]).harmless

    def _replanned(self) -> list[Cell] | None:
        """Only the near part of a long route is planned again, so that no step takes long."""
        if self._is_chase() or len(self.ahead) <= REPLANNED_STEPS:
            return route(self.world, self.trip)
        detour = route(self.world, Trip(self.ahead[REPLANNED_STEPS]))
        whole = (detour or []) + self.ahead[REPLANNED_STEPS + 1 :]
        if not (is_in_time(self.world, self.ahead) and is_in_time(self.world, whole)):
            return route(self.world, self.trip)
        return whole if detour else None

    def _way_is_clear(self) -> bool:
        """A route is kept while it is safe, so that the hero does not dither as far things move."""
        world, soon = self.world, self.ahead[:5]
        if not (can_follow(world, self.ahead) and all(map(world.is_empty, soon))):
            return False
        nearby = {other for cell in soon for other in around(cell)}
        return not any(world.is_threat(c) for cell in nearby for c in world.creatures_around(cell))

    def _trouble(self, command: Command) -> Stop | None:
        world = self.world
        if foe := opponent(world):
            return Stop("fight", foe.kind)
        if odds_of(world, command).death:
            return Stop("risk")
        if not isinstance(command, Move):
            return None
        step = self.ahead[0]
        for creature in _sudden_attackers(world):
            arrives = creature.id not in self._known and could_reach_hero(world, creature)
            if creature.id != self.trip.creature and (arrives or creature.cell in around(step)):
                return Stop("threat", creature.kind)
        for pending in world.state.reactions:
            if step in cells_hurt_by(world, pending):
                return Stop("ground", pending.reaction)
        ground = world.hazard_at(step)
        is_new = step != self.trip.cell and ground != world.hazard_at(world.hero.cell)
        return Stop("ground", ground.id) if ground and is_new and wounds_at(world, step) else None


def can_follow(world: World, way: Sequence[Cell]) -> bool:
    """A way goes out of date when its ground gives way, or when something moves the hero."""
    begins_here = bool(way) and steps_between(world.hero.cell, way[0]) == 1
    return begins_here and all(map(world.hero_may_enter, way)) and is_in_time(world, way)


def _sudden_attackers(world: World) -> list[Creature]:
    """List the creatures within two steps that attack a neighbour without noticing it first."""
    near = filter(None, map(world.creature_at, square(world.hero.cell, 2)))
    return [one for one in near if "attack_hero" in world.species(one).behaviours]
