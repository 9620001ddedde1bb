"""Finds the hero's way across the map, round danger, harmful ground and the collapse."""

from collections.abc import Callable, Container, Hashable, Mapping
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import product
from math import inf

from game.engine.grid import SLANTS, around, cheapest_path, steps_between
from game.engine.overworld.collapse import is_in_time, stands_for
from game.engine.overworld.commands import Attack, Command, UseSkill
from game.engine.overworld.ground import cells_hurt_by
from game.engine.overworld.hero_actions import blow_of
from game.engine.overworld.stats import reach_of
from game.engine.overworld.threats import wounds_at
from game.engine.overworld.world import World
from game.engine.records import Cell

# A route pays these for a cell. A straight step costs STEP, and a diagonal one a little more.
STEP, OFF_ROAD, UNPLEASANT, WOUNDING = 10, 2, 40, 500
NEAR_THREAT, IN_REACH, OCCUPIED, ANNOUNCED = 25, 120, 400, 3000
DANGER_BY_OFFSET = [
    (dx, dy, IN_REACH if max(abs(dx), abs(dy)) < 2 else NEAR_THREAT)
    for dx, dy in product(range(-2, 3), repeat=2)
]
THREAT_RANGE = 24  # Creatures farther than this will have moved on before the hero arrives.
MOST_CELLS_SEARCHED = 30_000


@dataclass(frozen=True)
class Trip:
    """An order to go onto a cell, or within reach of a creature, and then give a last command."""

    cell: Cell
    creature: int | None = None
    then: Command | None = None


class StepCosts(dict[Cell, int]):
    """What it costs to enter each cell, worked out when first asked for. 0 bars the way."""

    def __init__(
        self,
        world: World,
        extras: Mapping[Cell, int],
        avoids_spawns: bool,
        in_view: Container[Cell] = (),
    ) -> None:
        self._world, self._extras, self._avoids_spawns = world, extras, avoids_spawns
        self._in_view = in_view
        self._spilled = {one.cell for one in world.state.spills} | {
            one.cell for one in world.state.changed_grounds
        }
        self._by_ground: dict[Hashable, int] = {}
        for other in world.creatures.values():
            if world.species(other).harmless:
                self[other.cell] = 0

    def __missing__(self, cell: Cell) -> int:
        map_ = self._world.map
        if self._world.state.fallen_bands and not stands_for(self._world, cell, 0):
            return self.setdefault(cell, 0)
        ground = cell if cell in self._spilled else (map_.glyph_at(cell), map_.in_west(cell))
        cost = self._by_ground.get(ground)
        if cost is None:
            cost = self._by_ground[ground] = self._for_ground(cell)
        if cost and not (self._world.state.has_seen(cell, map_.width) or cell in self._in_view):
            cost = 0
        if cost:
            cost += self._extras.get(cell, 0)
        self[cell] = cost
        return cost

    def _for_ground(self, cell: Cell) -> int:
        world = self._world
        if not world.hero_may_enter(cell):
            return 0
        spawn = world.spawn_at(cell) if self._avoids_spawns else None
        return _ground_cost(world, cell) + (spawn.chance if spawn else 0)


def route(
    world: World,
    trip: Trip,
    patience: int = MOST_CELLS_SEARCHED,
    wary: bool = True,
    in_view: Container[Cell] = (),
) -> list[Cell] | None:
    """List the cells to step on, or return None if there is no way. A `wary` route avoids foes.

    It keeps to the cells that the hero has seen, and those that the player has `in_view`.
    """
    hero, (least, slack) = world.hero.cell, _reach(world, trip)
    goal = trip.cell if trip.creature is None else world.creatures[trip.creature].face(hero)
    costs = StepCosts(world, _danger(world, trip.creature) if wary else {}, wary, in_view)
    if not slack:
        if not costs[goal]:
            return None
        costs[goal] = STEP  # Every route pays this, and a high cost would have them all tried.
    announced, (goal_x, goal_y) = _about_to_be_hit(world) - {goal} if wary else set(), goal

    def exits(cell: Cell) -> list[tuple[Cell, int]]:
        ways = zip(around(cell), SLANTS, strict=False)
        found = [(other, cost + slant) for other, slant in ways if (cost := costs[other])]
        if cell != hero:
            return found
        free = [(other, cost) for other, cost in found if world.is_empty(other)]
        return [(other, cost + ANNOUNCED if other in announced else cost) for other, cost in free]

    def estimate(cell: Cell) -> int:
        far, near = abs(cell[0] - goal_x) - slack, abs(cell[1] - goal_y) - slack
        if near > far:
            far, near = near, far
        if far > 0:
            return STEP * far + (near if near > 0 else 0)
        if slack <= 1 or (steps_between(cell, goal) >= least and world.in_sight(cell, goal)):
            return 0
        return STEP

    steps = cheapest_path(hero, exits, estimate, patience)
    # A single step is the player's own choice, even onto ground that is about to fall.
    if steps is None or len(steps) <= 1 or is_in_time(world, steps):
        return steps
    if not stands_for(world, goal, steps_between(hero, goal) - slack):
        return None
    return _cheapest_in_time(world, exits, estimate, patience)


def _about_to_be_hit(world: World) -> set[Cell]:
    return world.announced().union(*(cells_hurt_by(world, one) for one in world.state.reactions))


def _cheapest_in_time(
    world: World,
    exits: Callable[[Cell], list[tuple[Cell, int]]],
    estimate: Callable[[Cell], int],
    patience: int,
) -> list[Cell] | None:
    """Keep ahead of the collapse. A dearer way to a cell is followed too, if it is quicker."""
    soonest: dict[Cell, int] = {}
    frontier: list[tuple[int, int, tuple[Cell, ...]]] = [(0, 0, (world.hero.cell,))]
    while frontier and patience:
        _, spent, way = heappop(frontier)
        cell, turn = way[-1], len(way)
        if not estimate(cell):
            return list(way[1:])
        if turn >= soonest.get(cell, inf):
            continue
        soonest[cell], patience = turn, patience - 1
        for other, cost in exits(cell):
            if turn + 1 < soonest.get(other, inf) and stands_for(world, other, turn):
                heappush(frontier, (spent + cost + estimate(other), spent + cost, (*way, other)))
    return None


def ways_to(world: World, goal: Cell) -> dict[Cell, Cell]:
    """Return the next step towards a place from every cell, minding only ground and fixtures."""
    costs = StepCosts(world, {}, avoids_spawns=False)
    ways: dict[Cell, Cell] = {}
    spent, frontier = {goal: 0}, [(0, goal)]
    while frontier:
        cost, cell = heappop(frontier)
        if cost > spent[cell]:
            continue
        cost += costs[cell] or _ground_cost(world, cell)  # The goal may be a fixture.
        for other, slant in zip(around(cell), SLANTS, strict=False):
            if costs[other] and cost + slant < spent.get(other, inf):
                spent[other], ways[other] = cost + slant, cell
                heappush(frontier, (cost + slant, other))
    return ways


def _reach(world: World, trip: Trip) -> tuple[int, int]:
    """Return the least and the most steps from its goal at which a walk may end."""
    if trip.creature is None:
        return 0, 0
    if isinstance(trip.then, Attack | UseSkill):
        return reach_of(world, blow_of(world.rules, trip.then))
    return 1, 1


def _ground_cost(world: World, cell: Cell) -> int:
    if wounds_at(world, cell):
        return STEP + WOUNDING
    if hazard := world.hazard_at(cell):
        return STEP if hazard.wounds else STEP + UNPLEASANT
    ground = world.ground_at(cell)
    has_roads = any(one.road for one in world.rules.grounds.values())
    return STEP + OFF_ROAD if has_roads and not (ground and ground.road) else STEP


def _danger(world: World, target: int | None) -> dict[Cell, int]:
    """Return what creatures add to the cost of the cells that they stand on or threaten."""
    costs = {cell: OCCUPIED for creature in world.creatures.values() for cell in creature.cells}
    for creature in world.creatures.values():
        is_near = steps_between(creature.cell, world.hero.cell) <= THREAT_RANGE
        if is_near and creature.id != target and world.is_threat(creature) and not creature.lurking:
            x, y = creature.cell
            for dx, dy, cost in DANGER_BY_OFFSET:
                cell = x + dx, y + dy
                costs[cell] = costs.get(cell, 0) + cost
    return costs
