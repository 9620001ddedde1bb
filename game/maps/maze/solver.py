"""P6: finds a floor's peaceful way, and proves it by playing it through the real rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush

from msgspec.structs import replace

from game.engine.dice import Dice
from game.engine.records import Cell, Refusal
from game.engine.tower.ceiling import timetable
from game.engine.tower.commands import Command, Hold, Use
from game.engine.tower.events import Hit
from game.engine.tower.floor import Floor
from game.engine.tower.game import Tower
from game.engine.tower.geometry import CELL, SECOND, Point, cell_of, distance, middle_of
from game.engine.tower.layout import Layout
from game.engine.tower.rules import Item, Rules
from game.engine.tower.state import HERO_ID, TowerSetup
from game.engine.tower.world import TowerWorld
from game.maps.maze.walker import PAUSE, Walker, cheapest_route

LONGEST_WAIT = 20 * SECOND  # for a gap in the traps
LONGEST_STRIDE = 8  # ticks, between corrections of course
WATCHED_COST = 12  # of a cell in a monster's sight, against 1 for a plain one


@dataclass
class Solution:
    commands: list[Command] = field(default_factory=list)
    ticks: int = 0
    fault: str | None = None  # what spoilt the peace; None if the exit was reached unharmed
    culprit: int | None = None  # the monster at fault, by its place in `Floor.lairs`


def solve(rules: Rules, floor: Floor, seed: str = "", dawdle: int = 0) -> Solution:
    """Play a floor with a new, empty-handed hero, who first stands still for `dawdle` ticks."""
    trial = _Trial(rules, floor, seed)
    route = peaceful_route(trial.world)
    if route is None:
        return Solution(fault="every way passes a monster, or a needed item is missing")
    if dawdle:
        trial.play(Hold(dawdle))
    trial.follow(route)
    return trial.solution


def peaceful_route(world: TowerWorld) -> list[Cell] | None:
    """By way of each needed item in turn, to the exit, keeping clear of monsters."""
    floor, costs = world.floor, _costs(world)
    goals = [{each.cell for each in floor.pickups if each.item == item} for item in floor.needs]
    route = [floor.start]
    for cells in (*goals, {floor.exit}):
        leg = cheapest_route(route[-1], world.ways, costs.get, cells.__contains__)
        if leg is None:
            return None
        route += leg[1:]
    return route


def item_to_use(world: TowerWorld, stretch: Sequence[Cell]) -> Item | None:
    """The needed item, of those in hand, whose time has come with this stretch ahead."""
    hero = world.hero
    due = {
        "haste": True,
        "stop": True,
        "dexterity": any(world.layout.grounds[cell] == "rubble" for cell in stretch),
        "revert": any(world.ceiling.age(cell) is not None for cell in stretch[1:]),
    }
    for item in world.floor.needs:
        if due[item] and hero.items[item] and item not in hero.effects:
            return item
    return None


def _costs(world: TowerWorld) -> dict[Cell, int]:
    layout = world.layout
    costs = {cell: 3 if ground == "rubble" else 1 for cell, ground in layout.grounds.items()}
    for monster in world.attempt.monsters:
        species = world.species(monster)
        for cell in layout.view_from(cell_of(monster.at), 2 * species.sight // CELL):
            gap = distance(monster.at, middle_of(cell))
            if gap <= (species.sight if species.boss else CELL):
                costs.pop(cell, None)
            elif gap <= species.sight and cell in costs:
                costs[cell] += WATCHED_COST
    return costs


class _Trial:
    def __init__(self, rules: Rules, floor: Floor, seed: str) -> None:
        self.game = Tower(TowerSetup(rules, (floor,), ""))
        self.world = self.game.world
        self.dice = Dice(seed)
        self.solution = Solution()
        self.walker = Walker(self.world, self.world.layout.muzzles.__contains__)

    @property
    def is_over(self) -> bool:
        return self.game.state.won or self.solution.fault is not None

    def play(self, command: Command) -> None:
        events = self.game.apply(command, self.dice)
        assert not isinstance(events, Refusal)
        self.solution.commands.append(command)
        self.solution.ticks = self.game.state.turn
        for event in events:
            if isinstance(event, Hit) and event.target == HERO_ID:
                self._fail(f"hurt by {event.cause}")
                self.solution.culprit = None if event.actor is None else event.actor - 1
        if self.world.attempt.death:
            self._fail(f"killed by {self.world.attempt.death.killer}")

    def follow(self, route: list[Cell]) -> None:
        while len(route) > 1 and not self.is_over:
            stretch = self.walker.first_segment(route)
            route = route[len(stretch) - 1 :]
            self._cross(stretch)
        if not self.is_over:
            self._fail("the exit is sealed")

    def _cross(self, stretch: Sequence[Cell]) -> None:
        give_up_at = self.game.state.turn + LONGEST_WAIT
        if item := item_to_use(self.world, stretch):
            self.play(Use(item))
        while not self.is_over and not self.walker.try_start(stretch):
            self._play_until(PAUSE, give_up_at)
        while not self.is_over and self.walker.points:
            self._play_until(self.walker.step(LONGEST_STRIDE), give_up_at + LONGEST_WAIT)

    def _play_until(self, hold: Hold, give_up_at: int) -> None:
        self.play(hold)
        if self.game.state.turn > give_up_at:
            self._fail("held up")

    def _fail(self, fault: str) -> None:
        x, y = cell_of(self.world.hero.at)
        self.solution.fault = self.solution.fault or f"{fault} at row {y + 1}, cell {x + 1}"


FAVOUR_PERCENT = 110
FINE = 1000  # parts of a tick


def can_outrun_collapse(rules: Rules, floor: Floor) -> bool:
    return _Race(rules, floor).is_won(floor.pace.head_start)


def with_longest_head_start(rules: Rules, floor: Floor, most: int) -> Floor | None:
    """The floor with as many seconds' head start as still leave the runner buried."""
    race = _Race(rules, floor)
    seconds = 0
    while seconds <= most and not race.is_won(seconds * SECOND):
        seconds += 1
    if seconds == 0:
        return None
    return replace(floor, pace=replace(floor.pace, head_start=(seconds - 1) * SECOND))


class _Race:
    def __init__(self, rules: Rules, floor: Floor) -> None:
        self.tuning = rules.tuning
        self.layout = Layout(floor)
        self.cracks = timetable(replace(floor.pace, head_start=0), max(self.layout.steps.values()))

    def is_won(self, head_start: int) -> bool:
        floor, tuning = self.layout.floor, self.tuning
        frontier = [(0, floor.start, middle_of(floor.start))]
        reached = set()
        while frontier:
            time, cell, point = heappop(frontier)
            falls = (head_start + self.cracks[self.layout.steps[cell]] + tuning.cracking) * FINE
            if (cell, point) in reached or time > falls:
                continue
            if cell == floor.exit:
                return True
            reached.add((cell, point))
            footing = tuning.traps.rubble_percent if self.layout.grounds[cell] == "rubble" else 100
            pace = tuning.hero.traits.speed * FAVOUR_PERCENT * footing
            for way in self.layout.ways[cell]:
                for gate in self._gates(cell, way):
                    arrival = time + distance(point, gate) * FINE * 100**2 // pace
                    if arrival <= falls and (way, gate) not in reached:
                        heappush(frontier, (arrival, way, gate))
        return False

    def _gates(self, cell: Cell, way: Cell) -> Iterator[Point]:
        """The middle of the gap between two cells, and as near each end as a body can pass."""
        (x, y), (dx, dy) = middle_of(cell), (way[0] - cell[0], way[1] - cell[1])
        x, y = x + dx * CELL // 2, y + dy * CELL // 2
        yield x, y
        for sx, sy in ((dy, dx), (-dy, -dx)):
            beside, beyond = (cell[0] + sx, cell[1] + sy), (way[0] + sx, way[1] + sy)
            ways = self.layout.ways
            is_open = beside in ways[cell] and beyond in ways[way] and beyond in ways[beside]
            span = CELL // 2 - (0 if is_open else self.tuning.hero.radius)
            yield x + sx * span, y + sy * span
