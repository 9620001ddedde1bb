"""The tower's rules and floors, read from their files and checked against one another."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.content.tables import convert, read_record, read_table
from game.engine.records import Positive, Record
from game.engine.tower.floor import Floor, Weight
from game.engine.tower.rules import AttackMove, Item, Pace, Rules, Species, Tuning
from game.files import BadFileError, located
from game.maps.generate.tower_floors import ImpossibleRecipeError, Recipe, generate_floor
from game.maps.legend import LEGEND_TABLE
from game.maps.maze.reader import LoadedMaze, at_cell, load_maze
from game.maps.sidecar import read_sidecar

SHORTEST_WINDUP = 24  # F5: 0.4 s

Modest = Annotated[int, Meta(ge=0, le=100_000)]


class SheetWeight(Record, frozen=True):
    """A weight as a map maker writes it, with rows and cells counted from 1."""

    kind: Literal["swing", "roll"]
    row: Positive
    cell: Positive
    along: Literal["x", "y"]
    cells: Annotated[int, Meta(ge=0, le=255)] = 0
    period: Annotated[int, Meta(ge=30, le=100_000)] = 160
    ahead: Modest = 0


class Sheet(Record, frozen=True):
    """NAME.toml beside NAME.maze: what the maze format has no numbers for."""

    rank: Modest = 0
    pace: Pace | None = None
    needs: tuple[Item, ...] = ()
    weights: tuple[SheetWeight, ...] = ()


class Storeys(Record, frozen=True):
    floors: Annotated[tuple[str, ...], Meta(min_length=1)]


class Recipes(Record, frozen=True):
    floors: Annotated[tuple[Recipe, ...], Meta(min_length=1)]


def load_tower_rules(folder: Path) -> Rules:
    rules = Rules(
        tuning=read_record(folder / "tuning.toml", Tuning),
        moves=read_table(folder / "moves.toml", AttackMove),
        monsters=read_table(folder / "monsters.toml", Species),
    )
    if faults := list(_faults(rules, folder)):
        raise BadFileError(*faults)
    return rules


def designed_floors(folder: Path, mazes: Path, rules: Rules) -> tuple[Floor, ...]:
    names = read_record(folder / "floors.toml", Storeys).floors
    return tuple(
        replace(load_floor(mazes / f"{name}.maze", rules).floor, name=name) for name in names
    )


def generated_floors(folder: Path, rules: Rules, seed: str) -> tuple[Floor, ...]:
    path = folder / "generator.toml"
    try:
        return tuple(
            generate_floor(rules, recipe, f"floor {number} of {seed}")
            for number, recipe in enumerate(read_record(path, Recipes).floors, 1)
        )
    except ImpossibleRecipeError as error:
        raise BadFileError(located(path, "it asks for a floor that cannot be climbed.")) from error


def load_floor(path: Path, rules: Rules) -> LoadedMaze:
    """A maze, with its sheet if it has one. Raises BadFileError with every problem found."""
    maze = load_maze(path, rules)
    sidecar, floor = read_sidecar(path), maze.floor
    keys = {key: value for key, value in sidecar.table.items() if key != LEGEND_TABLE}
    sheet = convert(keys, Sheet, sidecar.path, "")  # a legend is for a text map of the same name
    weights = tuple(
        Weight(each.kind, (each.cell - 1, each.row - 1), each.along, each.period, *_run(each))
        for each in sheet.weights
    )
    if faults := list(_misplaced(weights, floor, sidecar.path)):
        raise BadFileError(*faults)
    floor = replace(
        floor,
        pace=sheet.pace or floor.pace,
        lairs=tuple(replace(lair, rank=lair.rank + sheet.rank) for lair in floor.lairs),
        weights=weights,
        needs=sheet.needs,
    )
    return LoadedMaze(floor, (*maze.warnings, *sidecar.warnings))


def _run(weight: SheetWeight) -> tuple[int, int]:
    return (weight.cells if weight.kind == "roll" else 0), weight.ahead


def _misplaced(weights: tuple[Weight, ...], floor: Floor, path: Path) -> Iterator[str]:
    for weight in weights:
        x, y = weight.cell
        track = [(x + n, y) if weight.along == "x" else (x, y + n) for n in range(weight.cells + 1)]
        if x >= floor.width or y >= floor.height:
            yield at_cell(path, weight.cell, "this weight is outside the maze.")
        elif weight.kind == "roll" and not weight.cells:
            yield at_cell(path, weight.cell, "this weight needs `cells`, to say how far it rolls.")
        elif not all(far in floor.ways_from(near) for near, far in pairwise(track)):
            yield at_cell(path, weight.cell, "this weight would roll through a wall.")


def _faults(rules: Rules, folder: Path) -> Iterator[str]:
    moves, monsters = folder / "moves.toml", folder / "monsters.toml"
    for move in rules.moves.values():
        if move.windup < SHORTEST_WINDUP:
            yield located(moves, f"in [{move.id}]: windup must be at least {SHORTEST_WINDUP}.")
        if move.then and move.then not in rules.moves:
            yield located(moves, f"in [{move.id}]: there is no move {move.then!r}.")
    for species in rules.monsters.values():
        for name in (*species.pattern, *species.second_pattern):
            if name not in rules.moves:
                yield located(monsters, f"in [{species.id}]: there is no move {name!r}.")
    if all(species.boss for species in rules.monsters.values()):
        yield located(monsters, "at least one monster must not be a boss.")
