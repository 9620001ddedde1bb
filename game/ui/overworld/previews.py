"""Works out what an order would lead to before it is given, and keeps the answers for a turn."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple, TypeVar

from game.engine.grid import OFFSETS, direction_to, shifted
from game.engine.overworld.commands import Attack, Command, Move, Rest, Spin, Strike, UseSkill, Wait
from game.engine.overworld.death_chance import NEVER, chance_of_death
from game.engine.overworld.hero_actions import blow_of
from game.engine.overworld.legal_commands import why_illegal
from game.engine.overworld.outcomes import CERTAIN, HORIZON, outcomes_of
from game.engine.overworld.preview import preview
from game.engine.overworld.routes import Trip
from game.engine.overworld.state import Creature
from game.engine.overworld.stats import damage_of
from game.engine.overworld.threats import Harm, cells_struck, damage_to_hero_in, harm_of
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.overworld.knowledge import Knowledge

T = TypeVar("T")


class Plan(NamedTuple):
    """The way that a trip would take, its first command, and that command's chance of death."""

    route: list[Cell]
    first: Command | None
    death: Fraction


class Forecast(NamedTuple):
    """What the hero's next command would do, as it is marked on the land."""

    cell: Cell  # It leaves the hero here.
    harm: Harm
    covered: list[Cell]
    blows: dict[Cell, int]  # A hit would deal this much to the foe on each of these cells.


class Outlook:
    """Answers what each command would do in one turn of the game, and works each out only once."""

    def __init__(self, known: Knowledge) -> None:
        self._known, self._world = known, known.world
        self.result = cache(self._result)
        self.death_chance = cache(self._death_chance)
        self.forecast = cache(self._forecast)
        self.deadly_steps = cache(self._deadly_steps)

    def plan(self, trip: Trip, route: list[Cell]) -> Plan:
        first = Move(direction_to(self._world.hero.cell, route[0])) if route else trip.then
        return Plan(route, first, self.death_chance(first))

    def _result(self, command: Command | None) -> Turn | None:
        """Return the whole turn. Where blows can miss there is no single result, but only odds."""
        world = self._world
        if world.has_misses or command is None or why_illegal(world, command):
            return None
        return None if isinstance(command, Rest) else preview(world, command)

    def _death_chance(self, command: Command | None) -> Fraction:
        """Every step and slot asks this in each turn, so far and idle creatures are left out."""
        world = self._world
        if world.has_misses or command is None or why_illegal(world, command):
            return death_chance(world, command)
        near = [
            one
            for one in world.creatures.values()
            if one.following
            or one.windup
            or one.delayed
            or one.steps_to(world.hero.cell) <= HORIZON
        ]
        return CERTAIN if preview(world, command, near).world.state.death else NEVER

    def _deadly_steps(self) -> dict[Cell, Fraction]:
        """Find the neighbouring cells on which death is likelier than where the hero stands."""
        hero, staying = self._world.hero.cell, self.death_chance(Wait())
        chances = {shifted(hero, way): self.death_chance(Move(way)) for way in OFFSETS}
        return {cell: chance for cell, chance in chances.items() if chance > staying}

    def _forecast(self, command: Command | None) -> Forecast | None:
        world = self._world
        if world.has_misses:
            return _forecast_by_odds(self._known, command)
        if (result := self.result(command)) is None:
            return None
        lost = damage_to_hero_in(result)
        cells = cells_struck(world, command, world.hero.cell) if isinstance(command, Strike) else []
        return Forecast(result.world.hero.cell, Harm(lost, lost), cells, {})


def death_chance(world: World, command: Command | None) -> Fraction:
    """A command that would be refused takes no turn, and so is safe."""
    if command is None or why_illegal(world, command):
        return NEVER
    return chance_of_death(world, command)


def target_of(world: World, command: Command | None) -> Creature | None:
    if isinstance(command, Spin):
        return next(iter(world.hero_targets()), None)
    return world.creatures.get(command.target) if isinstance(command, Attack | UseSkill) else None


def _forecast_by_odds(known: Knowledge, command: Command | None) -> Forecast | None:
    world, hero = known.world, known.world.hero
    if command is None or why_illegal(world, command):
        return None
    harm = harm_of(world, command)
    if isinstance(command, Move):
        return Forecast(shifted(hero.cell, command.direction), harm, [], {})
    if not isinstance(command, Strike):
        return Forecast(hero.cell, harm, [], {})
    blow, cells = blow_of(world.rules, command), cells_struck(world, command, hero.cell)
    foes = filter(known.is_foe, filter(None, map(world.creature_at, cells)))
    blows = {foe.cell: damage_of(world, hero, foe, blow).value for foe in foes}
    *_, (_, worst_roll) = outcomes_of(world, command)
    return Forecast(worst_roll.world.hero.cell, harm, cells, blows)


class TurnCache:
    """Keeps the last answer of each function until the `moment` of play changes."""

    def __init__(self, moment: Callable[[], Hashable]) -> None:
        self._moment = moment
        self._last_frame: Hashable = None
        self._busy = False  # A turn has just been played, and has not been drawn yet.
        self._known: dict[str, tuple[Hashable, Any]] = {}

    def get(self, work: Callable[..., T], *arguments: Hashable, may_lag: bool = False) -> T:
        """An answer that `may_lag` is not worked out in a turn's own frame, which is busy."""
        key, known = (self._moment(), arguments), self._known.get(work.__name__)
        if known is None or (known[0] != key and not (may_lag and self._busy)):
            known = self._known[work.__name__] = key, work(*arguments)
        answer: T = known[1]
        return answer

    def begin_frame(self) -> None:
        now = self._moment()
        self._busy, self._last_frame = now != self._last_frame and not self._busy, now

    def catch_up(self) -> bool:
        """Call this before any input. It returns whether an old answer may be on screen."""
        was_busy, self._busy = self._busy, False
        return was_busy
