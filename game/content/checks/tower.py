"""Checks that the tower's rules fit together, and that floors and a stored state fit the rules."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from game.content.checks.references import (
    CELLS,
    Area,
    Fault,
    Tables,
    are_distinct,
    bad_references,
    bad_references_in,
)
from game.engine.records import Cell
from game.engine.tower.floor import (
    EAST_WALL,
    GROUNDS,
    NORTH_WALL,
    PANELS,
    Floor,
    Weight,
    steps_from,
)
from game.engine.tower.geometry import CELL, Point, cell_of
from game.engine.tower.rules import ITEMS, Rules
from game.engine.tower.state import HERO_ID, Attempt, Monster, TowerState
from game.maps.maze.reader import MAX_SIDE

SHORTEST_WINDUP = 24  # Every wind-up lasts at least 0.4 seconds (rule F5).
WALL_DIGITS = frozenset(map(str, range((NORTH_WALL | EAST_WALL) + 1)))
GROUND_DIGITS = frozenset(map(str, range(len(GROUNDS))))
DIRECTIONS = frozenset(((0, -1), (1, 0), (0, 1), (-1, 0)))


def faults_in_tower_rules(rules: Rules) -> Iterator[Fault]:
    tables = _tables_of(rules)
    yield from (("tuning.toml", cause) for cause in bad_references(rules.tuning, tables))
    yield from bad_references_in("moves.toml", rules.moves, tables)
    yield from bad_references_in("monsters.toml", rules.monsters, tables)
    if rules.tuning.item_durations.keys() != set(ITEMS):
        yield "tuning.toml", f"item_durations must name each of {', '.join(ITEMS)}."
    for move in rules.moves.values():
        if move.windup < SHORTEST_WINDUP:
            yield "moves.toml", f"in [{move.id}]: windup must be at least {SHORTEST_WINDUP}."
    for kind in rules.monsters.values():
        if kind.rest[0] > kind.rest[1]:
            yield "monsters.toml", f"in [{kind.id}]: rest must be [least, most]."
    if all(kind.boss for kind in rules.monsters.values()):
        yield "monsters.toml", "at least one monster must not be a boss."


def faults_in_floors(floors: Sequence[Floor], rules: Rules) -> Iterator[str]:
    """Check what the maze reader would. All floors together may be as large as one maze."""
    rows = [row for floor in floors for row in floor.walls]
    sides = (*map(len, rows), *(floor.height for floor in floors))
    if max(sides) > MAX_SIDE or sum(map(len, rows)) > MAX_SIDE**2:
        yield f"they are larger than the limit of {MAX_SIDE} x {MAX_SIDE} cells."
        return
    for number, floor in enumerate(floors, 1):
        causes = (
            list(_faults_in_rows(floor))
            or list(bad_references(floor, _tables_of(rules, floor)))
            or list(_faults_in_layout(floor))
        )
        yield from (f"on floor {number}: {cause}" for cause in causes)


def _faults_in_rows(floor: Floor) -> Iterator[str]:
    widths = {len(row) for row in (*floor.walls, *floor.grounds)}
    if len(widths) != 1 or len(floor.grounds) != floor.height:
        yield "its rows must be of one length."
    if not WALL_DIGITS.issuperset("".join(floor.walls)):
        yield "every wall must be of a known kind."
    if not GROUND_DIGITS.issuperset("".join(floor.grounds)):
        yield "every ground must be a known one."


def _faults_in_layout(floor: Floor) -> Iterator[str]:
    if not are_distinct([floor.start, floor.exit, *(spawn.cell for spawn in floor.spawns)]):
        yield "the start, the exit and every monster must each have a cell."
    if floor.exit not in _reachable(floor):
        yield "the exit cannot be reached from the start."
    yield from filter(None, (weight_fault(weight, floor) for weight in floor.weights))


def weight_fault(weight: Weight, floor: Floor) -> str | None:
    x, y = weight.cell
    track = [(x + n, y) if weight.along == "x" else (x, y + n) for n in range(weight.cells + 1)]
    if weight.cell not in Area(floor.width, floor.height):
        return "this weight is outside the maze."
    if weight.kind == "roll" and not weight.cells:
        return "this weight needs `cells`, to say how far it rolls."
    if not all(far in floor.neighbours(near) for near, far in pairwise(track)):
        return "this weight would roll through a wall."
    return None


def faults_in_tower_state(
    state: TowerState, rules: Rules, floors: Sequence[Floor]
) -> Iterator[str]:
    """The caller must stop at the first fault, because each check relies on those before it."""
    if state.floor > len(floors):
        yield f"there is no floor {state.floor}."
        return
    floor, monsters = floors[state.floor - 1], state.attempt.monsters
    heroes = state.attempt.hero, state.hero_on_entry
    yield from bad_references(state, _tables_of(rules, floor))
    if len(state.seen) != floor.width * floor.height:
        yield "seen must have a mark for each cell."
    expected = [(id_, spawn.kind, spawn.rank + 1) for id_, spawn in enumerate(floor.spawns, 1)]
    if [(monster.id, monster.kind, monster.level) for monster in monsters] != expected:
        yield "the monsters must be those of the floor."
    if not all(_can_act(monster, rules) for monster in monsters):
        yield "each monster's phase must fit its moves."
    if any(fighter.hp > fighter.traits.health for fighter in (*heroes, *monsters)):
        yield "hp must not be over health."
    if any(hero.id != HERO_ID for hero in heroes):
        yield f"the hero's id must be {HERO_ID}."
    if any(hero.exp >= rules.tuning.hero.exp_for(hero.level + 1) for hero in heroes):
        yield "the hero's level must fit its exp."
    yield from _faults_in_positions(state.attempt, rules, floor)


def _faults_in_positions(attempt: Attempt, rules: Rules, floor: Floor) -> Iterator[str]:
    bodies = [(attempt.hero.at, rules.tuning.hero.radius)]
    bodies += [(monster.at, rules.monsters[monster.kind].radius) for monster in attempt.monsters]
    bodies += [(dart.at, 0) for dart in attempt.darts] + [(one.at, 0) for one in attempt.stones]
    if not all(_is_within(floor, point, radius) for point, radius in bodies):
        yield "everything must be within the floor's walls."
    if any(dart.direction not in DIRECTIONS for dart in attempt.darts):
        yield "darts must fly straight."
    if not attempt.death and cell_of(attempt.hero.at) not in _reachable(floor):
        yield "the hero cannot be reached from the start."
    for panel in attempt.pressed_panels:
        if panel.cell not in _reachable(floor) or floor.ground(panel.cell) not in PANELS:
            yield "each pressed panel must be a panel of the floor."


def _tables_of(rules: Rules, floor: Floor | None = None) -> Tables:
    tables: Tables = {"moves": rules.moves, "monsters": rules.monsters}
    return {**tables, CELLS: Area(floor.width, floor.height)} if floor else tables


@lru_cache(maxsize=32)
def _reachable(floor: Floor) -> frozenset[Cell]:
    """The result is cached, because every keyframe of a replay needs it."""
    return frozenset(steps_from(floor.start, floor.neighbours))


def _is_within(floor: Floor, point: Point, radius: int) -> bool:
    """A body's step is at most half its radius, and must not take its middle off the floor."""
    margin = radius // 2
    inside = Area(floor.width * CELL - 2 * margin, floor.height * CELL - 2 * margin)
    return (point[0] - margin, point[1] - margin) in inside


def _can_act(monster: Monster, rules: Rules) -> bool:
    if monster.enraged and not rules.monsters[monster.kind].second_pattern:
        return False
    return monster.move is not None or monster.phase not in ("windup", "strike")
