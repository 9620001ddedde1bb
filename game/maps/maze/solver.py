"""Proves that a floor can be climbed without a fight, and that its items are needed (rule P6)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush

from msgspec.structs import replace

from game.engine.dice import Dice
from game.engine.records import Cell, Refusal
from game.engine.tower.ceiling import crack_times
from game.engine.tower.commands import Command, Hold, Use
from game.engine.tower.events import Hit
from game.engine.tower.floor import Floor, Layout
from game.engine.tower.game import Tower
from game.engine.tower.geometry import CELL, SECOND, Point, cell_of, distance, middle_of
from game.engine.tower.rules import Item, Rules
from game.engine.tower.state import HERO_ID, TowerSetup
from game.engine.tower.world import TowerWorld
from game.maps.maze.walker import PAUSE, Walker, cheapest_route

MAX_WAIT = 20 * SECOND  # The solver waits this long for a gap in the traps.
MAX_HOLD_TICKS = 8  # After this long, the solver corrects its course.
PLAIN_COST, RUBBLE_COST, IN_SIGHT_COST = 1, 3, 12
RUNNER_SPEED_PERCENT = 110
SUBTICKS = 1000  # The runner's time is counted in this many parts of a tick.


@dataclass
class Solution:
    """Holds the commands that the solver played, and how they ended."""

    commands: list[Command] = field(default_factory=list)
    ticks: int = 0
    failure: str | None = None  # It is None if the hero reached the exit unharmed.
    attacker: int | None = None  # This index in `Floor.spawns` is the monster that hit the hero.


def solve(rules: Rules, floor: Floor, delay: int = 0) -> Solution:
    """Play a floor with a new, empty-handed hero, who first stands still for `delay` ticks."""
    playthrough = _Playthrough(rules, floor)
    route = _peaceful_route(playthrough.world)
    if route is None:
        return Solution(failure="every way passes a monster, or a needed item is missing")
    if delay:
        playthrough.play(Hold(delay))
    playthrough.follow(route)
    return playthrough.solution


def item_to_use(world: TowerWorld, segment: Sequence[Cell]) -> Item | None:
    """Return a needed item that the hero holds and should use before walking this segment."""
    is_useful = {
        "haste": True,
        "stop": True,
        "dexterity": any(world.layout.grounds[cell] == "rubble" for cell in segment),
        "revert": any(world.ceiling.age(cell) is not None for cell in segment[1:]),
    }
    for item in world.floor.needs:
        if is_useful[item] and world.hero.items[item] and item not in world.hero.effects:
            return item
    return None


def can_outrun_collapse(rules: Rules, floor: Floor) -> bool:
    """Tell whether a hero without items might reach the exit before the ceiling falls."""
    return _Runner(rules, floor).escapes(floor.pace.head_start)


def with_longest_head_start(rules: Rules, floor: Floor, max_seconds: int) -> Floor | None:
    """Give the floor the longest head start with which it still needs its items, if any."""
    runner, seconds = _Runner(rules, floor), 0
    while seconds <= max_seconds and not runner.escapes(seconds * SECOND):
        seconds += 1
    if seconds == 0:
        return None
    return replace(floor, pace=replace(floor.pace, head_start=(seconds - 1) * SECOND))


def _peaceful_route(world: TowerWorld) -> list[Cell] | None:
    """Find a route to each needed item in turn and then to the exit, away from monsters."""
    floor, costs = world.floor, _costs(world)
    goals = [{each.cell for each in floor.pickups if each.item == item} for item in floor.needs]
    route = [floor.start]
    for cells in (*goals, {floor.exit}):
        part = cheapest_route(route[-1], world.open_neighbours, costs.get, cells.__contains__)
        if part is None:
            return None
        route += part[1:]
    return route


def _costs(world: TowerWorld) -> dict[Cell, int]:
    """Return the cost of entering each cell. A cell too near a monster is left out."""
    grounds = world.layout.grounds
    costs = {cell: RUBBLE_COST if grounds[cell] == "rubble" else PLAIN_COST for cell in grounds}
    for monster in world.attempt.monsters:
        species = world.species(monster)
        for cell in world.layout.view_from(cell_of(monster.at), 2 * species.sight // CELL):
            gap = distance(monster.at, middle_of(cell))
            if gap <= (species.sight if species.boss else CELL):
                costs.pop(cell, None)
            elif gap <= species.sight and cell in costs:
                costs[cell] += IN_SIGHT_COST
    return costs


class _Playthrough:
    """Follows a route by the real rules, and notes the first thing that goes wrong."""

    def __init__(self, rules: Rules, floor: Floor) -> None:
        self.game = Tower(TowerSetup(rules, (floor,), ""))
        self.world = self.game.world
        self.dice = Dice("")
        self.solution = Solution()
        self.walker = Walker(self.world, self.world.layout.dart_holes.__contains__)

    @property
    def is_over(self) -> bool:
        return self.game.state.won or self.solution.failure is not None

    def play(self, command: Command) -> None:
        events = self.game.apply(command, self.dice)
        assert not isinstance(events, Refusal)
        self.solution.commands.append(command)
        self.solution.ticks = self.game.state.turn
        for event in events:
            if isinstance(event, Hit) and event.target == HERO_ID:
                self._fail(f"hurt by {event.cause}")
                self.solution.attacker = None if event.actor is None else event.actor - 1
        if self.world.attempt.death:
            self._fail(f"killed by {self.world.attempt.death.killer}")

    def follow(self, route: list[Cell]) -> None:
        while len(route) > 1 and not self.is_over:
            segment = self.walker.first_segment(route)
            route = route[len(segment) - 1 :]
            self._cross(segment)
        if not self.is_over:
            self._fail("the exit is sealed")

    def _cross(self, segment: Sequence[Cell]) -> None:
        deadline = self.game.state.turn + MAX_WAIT
        if item := item_to_use(self.world, segment):
            self.play(Use(item))
        while not self.is_over and not self.walker.try_start(segment):
            self._play_before(deadline, PAUSE)
        while not self.is_over and self.walker.points:
            self._play_before(deadline + MAX_WAIT, self.walker.step(MAX_HOLD_TICKS))

    def _play_before(self, deadline: int, hold: Hold) -> None:
        self.play(hold)
        if self.game.state.turn > deadline:
            self._fail("held up")

    def _fail(self, cause: str) -> None:
        x, y = cell_of(self.world.hero.at)
        self.solution.failure = self.solution.failure or f"{cause} at row {y + 1}, cell {x + 1}"


class _Runner:
    """Stands for a perfect player without items. Where the runner fails, every player does.

    The runner knows the floor, cuts every corner and passes through monsters and traps. The search
    tries only a few points between two cells, and a tenth more speed makes up for that.
    """

    def __init__(self, rules: Rules, floor: Floor) -> None:
        self.tuning = rules.tuning
        self.layout = Layout(floor)
        furthest = max(self.layout.steps.values())
        self.cracks = crack_times(replace(floor.pace, head_start=0), furthest)

    def escapes(self, head_start: int) -> bool:
        layout, floor, tuning = self.layout, self.layout.floor, self.tuning
        frontier = [(0, floor.start, middle_of(floor.start))]
        reached = set()
        while frontier:
            time, cell, point = heappop(frontier)
            cracks_at = head_start + self.cracks[layout.steps[cell]]
            falls_at = (cracks_at + tuning.crack_duration) * SUBTICKS
            if (cell, point) in reached or time > falls_at:
                continue
            if cell == floor.exit:
                return True
            reached.add((cell, point))
            percent = tuning.traps.rubble_percent if layout.grounds[cell] == "rubble" else 100
            speed = tuning.hero.traits.speed * RUNNER_SPEED_PERCENT * percent
            for neighbour in layout.neighbours[cell]:
                for crossing in self._crossings(cell, neighbour):
                    arrival = time + distance(point, crossing) * SUBTICKS * 100**2 // speed
                    if arrival <= falls_at and (neighbour, crossing) not in reached:
                        heappush(frontier, (arrival, neighbour, crossing))
        return False

    def _crossings(self, cell: Cell, other: Cell) -> Iterator[Point]:
        """Yield the middle of the edge between two cells, and the furthest point to each side."""
        (x, y), (dx, dy) = middle_of(cell), (other[0] - cell[0], other[1] - cell[1])
        x, y, ways = x + dx * CELL // 2, y + dy * CELL // 2, self.layout.neighbours
        yield x, y
        for sx, sy in ((dy, dx), (-dy, -dx)):
            beside, beyond = (cell[0] + sx, cell[1] + sy), (other[0] + sx, other[1] + sy)
            is_open = beside in ways[cell] and beyond in ways[other] and beyond in ways[beside]
            offset = CELL // 2 if is_open else CELL // 2 - self.tuning.hero.radius
            yield x + sx * offset, y + sy * offset
