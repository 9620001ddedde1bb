"""Checks the tower's rules against one another, and floors and a state against the rules."""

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
    unmet,
)
from game.engine.records import Cell
from game.engine.tower.floor import EAST_WALL, GROUNDS, NORTH_WALL, PANELS, Floor, Weight
from game.engine.tower.geometry import CELL, Point, cell_of
from game.engine.tower.layout import walk
from game.engine.tower.rules import Rules, exp_for
from game.engine.tower.state import HERO_ID, Monster, TowerState
from game.maps.maze.reader import MAX_SIDE

SHORTEST_WINDUP = 24  # F5: 0.4 s
WALL_DIGITS = frozenset(map(str, range((NORTH_WALL | EAST_WALL) + 1)))
GROUND_DIGITS = frozenset(map(str, range(len(GROUNDS))))
DIRECTIONS = frozenset(((0, -1), (1, 0), (0, 1), (-1, 0)))


def faults_in_tower(rules: Rules) -> Iterator[Fault]:
    tables = _tables_of(rules)
    yield from (("tuning.toml", cause) for cause in bad_references(rules.tuning, tables))
    yield from bad_references_in("moves.toml", rules.moves, tables)
    yield from bad_references_in("monsters.toml", rules.monsters, tables)
    for move in rules.moves.values():
        if move.windup < SHORTEST_WINDUP:
            yield "moves.toml", f"in [{move.id}]: windup must be at least {SHORTEST_WINDUP}."
    for kind in rules.monsters.values():
        if kind.rest[0] > kind.rest[1]:
            yield "monsters.toml", f"in [{kind.id}]: rest must be [least, most]."
    if all(kind.boss for kind in rules.monsters.values()):
        yield "monsters.toml", "at least one monster must not be a boss."


def faults_in_floors(floors: Sequence[Floor], rules: Rules) -> Iterator[str]:
    """What the reader of maze files makes sure of. No tower is larger than the largest maze."""
    rows = [row for floor in floors for row in floor.walls]
    sides = (*map(len, rows), *(floor.height for floor in floors))
    if max(sides) > MAX_SIDE or sum(map(len, rows)) > MAX_SIDE**2:
        yield f"they are larger than the limit of {MAX_SIDE} x {MAX_SIDE} cells."
        return
    for number, floor in enumerate(floors, 1):
        causes = (
            list(_in_rows(floor))
            or list(bad_references(floor, _tables_of(rules, floor)))
            or list(_in_layout(floor))
        )
        yield from (f"on floor {number}: {cause}" for cause in causes)


def _in_rows(floor: Floor) -> Iterator[str]:
    widths = set(map(len, (*floor.walls, *floor.grounds)))
    is_oblong = len(widths) == 1 and len(floor.grounds) == floor.height
    return unmet(
        {
            "its rows must be of one length": is_oblong,
            "every wall must be of a known kind": WALL_DIGITS.issuperset("".join(floor.walls)),
            "every ground must be a known one": GROUND_DIGITS.issuperset("".join(floor.grounds)),
        }
    )


def _in_layout(floor: Floor) -> Iterator[str]:
    taken = [floor.start, floor.exit, *(lair.cell for lair in floor.lairs)]
    yield from unmet(
        {
            "the start, the exit and every monster must each have a cell": are_distinct(taken),
            "the exit cannot be reached from the start": floor.exit in _reached(floor),
        }
    )
    yield from filter(None, (weight_fault(weight, floor) for weight in floor.weights))


def weight_fault(weight: Weight, floor: Floor) -> str | None:
    x, y = weight.cell
    track = [(x + n, y) if weight.along == "x" else (x, y + n) for n in range(weight.cells + 1)]
    if weight.cell not in Area(floor.width, floor.height):
        return "this weight is outside the maze."
    if weight.kind == "roll" and not weight.cells:
        return "this weight needs `cells`, to say how far it rolls."
    if not all(far in floor.ways_from(near) for near, far in pairwise(track)):
        return "this weight would roll through a wall."
    return None


def faults_in_climb(state: TowerState, rules: Rules, floors: Sequence[Floor]) -> Iterator[str]:
    """Only the first is sure to come, because each check relies on those before it."""
    if state.floor > len(floors):
        yield f"there is no floor {state.floor}."
        return
    floor, attempt, champion = floors[state.floor - 1], state.attempt, rules.tuning.hero
    yield from bad_references(state, _tables_of(rules, floor))
    heroes, monsters = (attempt.hero, state.entrant), attempt.monsters
    born = [(number, lair.kind, lair.rank + 1) for number, lair in enumerate(floor.lairs, 1)]
    bodies = [
        (attempt.hero.at, champion.radius),
        *((one.at, rules.monsters[one.kind].radius) for one in monsters),
        *((one.at, 0) for one in attempt.darts),
        *((one.at, 0) for one in attempt.stones),
    ]
    yield from unmet(
        {
            "seen must have a mark for each cell": len(state.seen) == floor.width * floor.height,
            "the monsters must be those of the floor": born
            == [(one.id, one.kind, one.level) for one in monsters],
            "everything must be within the floor's walls": all(
                _is_within(floor, point, radius) for point, radius in bodies
            ),
            "each monster's phase must fit its moves": all(
                _can_act(one, rules) for one in monsters
            ),
            "hp must not be over health": all(
                one.hp <= one.traits.health for one in (*heroes, *monsters)
            ),
            f"the hero's id must be {HERO_ID}": all(hero.id == HERO_ID for hero in heroes),
            "the hero's level must fit its exp": all(
                hero.exp
                < exp_for(hero.level + 1, champion.first_level_exp, champion.more_exp_a_level)
                for hero in heroes
            ),
            "darts must fly straight": all(one.direction in DIRECTIONS for one in attempt.darts),
        }
    )
    is_cut_off = not attempt.death and cell_of(attempt.hero.at) not in _reached(floor)
    yield from unmet(
        {
            "the hero cannot be reached from the start": not is_cut_off,
            "each trigger must be a panel": all(
                one.cell in _reached(floor) and floor.ground(one.cell) in PANELS
                for one in attempt.triggers
            ),
        }
    )


def _tables_of(rules: Rules, floor: Floor | None = None) -> Tables:
    tables: Tables = {"moves": rules.moves, "monsters": rules.monsters}
    return {**tables, CELLS: Area(floor.width, floor.height)} if floor else tables


@lru_cache(maxsize=32)
def _reached(floor: Floor) -> frozenset[Cell]:
    """Remembered, because every keyframe of a replay asks."""
    return frozenset(walk(floor.start, floor.ways_from))


def _is_within(floor: Floor, point: Point, radius: int) -> bool:
    """A body's step is at most half its radius, and must not take its middle off the floor."""
    margin = radius // 2
    inside = Area(floor.width * CELL - 2 * margin, floor.height * CELL - 2 * margin)
    return (point[0] - margin, point[1] - margin) in inside


def _can_act(monster: Monster, rules: Rules) -> bool:
    if monster.enraged and not rules.monsters[monster.kind].second_pattern:
        return False
    return monster.move is not None or monster.phase not in ("windup", "strike")
