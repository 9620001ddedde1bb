"""Walking somewhere on the player's behalf: round danger, and never into trouble unasked."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import product
from math import inf
from typing import Literal

from game.engine.grid import SLANTS, around, cheapest_path, direction_to, steps_between
from game.engine.overworld.commands import Attack, Command, Move, UseSkill
from game.engine.overworld.events import Attacked
from game.engine.overworld.hero_actions import blow_of
from game.engine.overworld.legal_commands import why_illegal
from game.engine.overworld.odds import odds_of
from game.engine.overworld.state import HERO_ID, Creature
from game.engine.overworld.threats import could_reach_hero, opponent, wounds_at
from game.engine.overworld.world import World
from game.engine.records import Cell

# What a route pays for a cell. A straight step costs STEP and a diagonal one more.
STEP, NEAR_THREAT, IN_REACH, OCCUPIED = 10, 25, 120, 400
OFF_ROAD, SAPPING, WOUNDING, ANNOUNCED = 2, 40, 500, 3000  # in the wilds
DANGER = [  # by the offset from a threat
    (dx, dy, IN_REACH if max(abs(dx), abs(dy)) < 2 else NEAR_THREAT)
    for dx, dy in product(range(-2, 3), repeat=2)
]
FORESIGHT = 24  # creatures farther than this will have moved on before the hero arrives
NEAR_PART = 12
PATIENCE = 30_000


@dataclass(frozen=True)
class Errand:
    """Go onto a cell or within reach of a creature, then give a last command, if any."""

    cell: Cell
    creature: int | None = None
    then: Command | None = None


@dataclass(frozen=True)
class Stop:
    reason: Literal["done", "struck", "threat", "risk", "gone", "no_way", "fight", "ground"]
    kind: str = ""  # of the creature or the ground that is the cause


class Tolls(dict[Cell, int]):
    """What it costs to enter each cell, worked out when first asked for. 0 bars the way."""

    def __init__(self, world: World, extras: Mapping[Cell, int], shuns_lairs: bool) -> None:
        self._world, self._extras, self._shuns_lairs = world, extras, shuns_lairs
        self._spilled = {spill.cell for spill in world.state.spills}
        self._by_ground: dict[Hashable, int] = {}
        for other in world.creatures.values():
            if world.species(other).harmless:
                self[other.cell] = 0

    def __missing__(self, cell: Cell) -> int:
        region = self._world.map
        ground = cell if cell in self._spilled else (region.glyph_at(cell), region.in_west(cell))
        toll = self._by_ground.get(ground)
        if toll is None:
            toll = self._by_ground[ground] = self._for_ground(cell)
        toll = self[cell] = toll and toll + self._extras.get(cell, 0)
        return toll

    def _for_ground(self, cell: Cell) -> int:
        world = self._world
        if not world.hero_may_enter(cell):
            return 0
        spawn = world.spawn_at(cell) if self._shuns_lairs else None
        return _going(world, cell) + (spawn.chance if spawn else 0)


def route(
    world: World, errand: Errand, patience: int = PATIENCE, wary: bool = True
) -> list[Cell] | None:
    """The cells to step on, in order; none if the hero is there. Only a `wary` one dodges."""
    hero, (least, slack) = world.hero.cell, _reach(world, errand)
    goal = errand.cell if errand.creature is None else world.creatures[errand.creature].cell
    tolls = Tolls(world, _crowding(world, errand.creature) if wary else {}, shuns_lairs=wary)
    if not slack:
        if not tolls[goal]:
            return None
        tolls[goal] = STEP  # every route pays it, and a high one would have them all tried
    announced, (goal_x, goal_y) = world.announced() - {goal} if wary else set(), goal

    def exits(cell: Cell) -> list[tuple[Cell, int]]:
        ways = zip(around(cell), SLANTS, strict=False)
        found = [(other, toll + slant) for other, slant in ways if (toll := tolls[other])]
        if cell != hero:
            return found
        free = [(other, cost) for other, cost in found if world.is_empty(other)]
        return [(other, cost + ANNOUNCED * (other in announced)) for other, cost in free]

    def estimate(cell: Cell) -> int:
        far, near = abs(cell[0] - goal_x) - slack, abs(cell[1] - goal_y) - slack
        if near > far:
            far, near = near, far
        if far > 0:
            return STEP * far + (near if near > 0 else 0)
        if slack <= 1 or (steps_between(cell, goal) >= least and world.in_sight(cell, goal)):
            return 0
        return STEP

    return cheapest_path(hero, exits, estimate, patience)


def ways_to(world: World, goal: Cell) -> dict[Cell, Cell]:
    """The next step towards a place from every cell, by the land and its fixtures alone."""
    tolls = Tolls(world, {}, shuns_lairs=False)
    ways: dict[Cell, Cell] = {}
    spent, frontier = {goal: 0}, [(0, goal)]
    while frontier:
        cost, cell = heappop(frontier)
        if cost > spent[cell]:
            continue
        cost += tolls[cell] or _going(world, cell)  # the goal may be a fixture
        for other, slant in zip(around(cell), SLANTS, strict=False):
            if tolls[other] and cost + slant < spent.get(other, inf):
                spent[other], ways[other] = cost + slant, cell
                heappush(frontier, (cost + slant, other))
    return ways


def _reach(world: World, errand: Errand) -> tuple[int, int]:
    """The least and the most steps from its goal at which an errand's walk ends."""
    if errand.creature is None:
        return 0, 0
    if isinstance(errand.then, Attack | UseSkill):
        return blow_of(world.rules, errand.then).effects.reach
    return 1, 1


def _going(world: World, cell: Cell) -> int:
    """What the ground itself costs."""
    if world.rules.tuning.wilds is None:
        return STEP
    if hazard := world.hazard_at(cell):
        return STEP + (WOUNDING if wounds_at(world, cell) else SAPPING * bool(hazard.saps))
    ground = world.ground_at(cell)
    return STEP + OFF_ROAD * (ground is None or ground.id not in ("road", "bridge"))


def _crowding(world: World, quarry: int | None) -> dict[Cell, int]:
    """What creatures add to the cells that they stand on or threaten."""
    tolls = {creature.cell: OCCUPIED for creature in world.creatures.values()}
    for creature in world.creatures.values():
        near = steps_between(creature.cell, world.hero.cell) <= FORESIGHT
        if near and creature.id != quarry and world.is_threat(creature) and not creature.lurking:
            x, y = creature.cell
            for dx, dy, toll in DANGER:
                cell = x + dx, y + dy
                tolls[cell] = tolls.get(cell, 0) + toll
    return tolls


class Travel:
    """Ask for `next`, apply it, and pass what happened to `observe`, until `next` is a Stop.

    The first command is always given: the player chose it, seeing what was near.
    """

    def __init__(self, world: World, errand: Errand, planned: list[Cell] | None = None) -> None:
        """`planned` is the errand's route, if that has just been found."""
        self.world = world
        self.errand = errand
        self.ahead = list(planned or ())
        self._planned_at = None if planned is None else self._now()
        self._has_way = True
        self._known = {c.id for c in _threats_near(world) if could_reach_hero(world, c)}
        self._begun = False
        self._stop: Stop | None = None

    def observe(self, events: Sequence[object]) -> None:
        for event in events:
            if isinstance(event, Attacked) and event.target == HERO_ID:
                # Walking up to a creature gives it the first blow; the player asked for that.
                expected = event.actor == self.errand.creature
                self._stop = self._stop or (None if expected else Stop("struck"))

    def plan(self) -> None:
        """Find the way on. `next` sees to it, but a window does it in a frame with less to do."""
        if self._stop or self._planned_at == self._now() or self._quarry_is_gone():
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
        world, errand = self.world, self.errand
        if self._quarry_is_gone():
            return Stop("gone")
        self.plan()
        if not self._has_way:
            return Stop("no_way")
        if self.ahead:
            return Move(direction_to(world.hero.cell, self.ahead[0]))
        if errand.then is None:
            return Stop("done")
        return Stop("gone") if self._begun and why_illegal(world, errand.then) else errand.then

    def _now(self) -> Hashable:
        return self.world.state.turn, self.world.hero.cell

    def _quarry_is_gone(self) -> bool:
        return self.errand.creature is not None and self.errand.creature not in self.world.creatures

    def _is_chase(self) -> bool:
        return self.errand.creature is not None

    def _replanned(self) -> list[Cell] | None:
        """Only the near part of a long route is planned again, so that no step takes long."""
        if self._is_chase() or len(self.ahead) <= NEAR_PART:
            return route(self.world, self.errand)
        detour = route(self.world, Errand(self.ahead[NEAR_PART]))
        return detour + self.ahead[NEAR_PART + 1 :] if detour else None

    def _way_is_clear(self) -> bool:
        """Keeping a route while it is safe stops the hero from dithering as distant things move."""
        world, soon = self.world, self.ahead[:5]
        if not soon or not all(map(world.is_empty, soon)):
            return False
        nearby = {other for cell in soon for other in around(cell)}
        return not any(world.is_threat(c) for cell in nearby for c in world.creatures_around(cell))

    def _trouble(self, command: Command) -> Stop | None:
        world = self.world
        if odds_of(world, command).death:
            return Stop("risk")
        if not isinstance(command, Move):
            return None
        stepping_beside = around(self.ahead[0])
        for creature in _threats_near(world):
            arrives = creature.id not in self._known and could_reach_hero(world, creature)
            if creature.id != self.errand.creature and (
                arrives or creature.cell in stepping_beside
            ):
                return Stop("threat", creature.kind)
        return None


class WildTravel(Travel):
    """J3: it passes the unaware by, and in a fight gives one command and no more."""

    def _is_chase(self) -> bool:
        quarry = self.errand.creature
        return quarry is not None and not self.world.species(self.world.creatures[quarry]).harmless

    def _trouble(self, command: Command) -> Stop | None:
        world = self.world
        if foe := opponent(world):
            return Stop("fight", foe.kind)
        if odds_of(world, command).death:
            return Stop("risk")
        step = self.ahead[0] if isinstance(command, Move) else None
        if step and step != self.errand.cell and wounds_at(world, step):
            ground = world.hazard_at(step)
            if ground and ground != world.hazard_at(world.hero.cell):
                return Stop("ground", ground.id)
        return None


def _threats_near(world: World) -> list[Creature]:
    """Within two steps: the only ones that matter to the coming turn."""
    (x, y), near = world.hero.cell, range(-2, 3)
    creatures = (world.creature_at((x + dx, y + dy)) for dy in near for dx in near)
    return [creature for creature in creatures if creature and world.is_threat(creature)]
