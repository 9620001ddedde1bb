"""The tower's rules and floors, read from their files and checked against one another."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.content.checks.tower import faults_in_tower_rules, weight_fault
from game.content.tables import convert, read_record, read_table, refuse
from game.engine.records import Positive, Record
from game.engine.tower.floor import Floor, Weight
from game.engine.tower.rules import AttackMove, Item, Pace, Rules, Species, Tuning
from game.files import BadFileError, located
from game.maps.generate.tower_floors import ImpossibleRecipeError, Recipe, generate_floor
from game.maps.legend import LEGEND_TABLE
from game.maps.maze.reader import LoadedMaze, at_cell, load_maze
from game.maps.sidecar import read_sidecar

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
    refuse(faults_in_tower_rules(rules), folder)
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
    causes = [(weight.cell, weight_fault(weight, floor)) for weight in weights]
    if faults := [at_cell(sidecar.path, cell, cause) for cell, cause in causes if cause]:
        raise BadFileError(*faults)
    floor = replace(
        floor,
        pace=sheet.pace or floor.pace,
        spawns=tuple(replace(spawn, rank=spawn.rank + sheet.rank) for spawn in floor.spawns),
        weights=weights,
        needs=sheet.needs,
    )
    return LoadedMaze(floor, (*maze.warnings, *sidecar.warnings))


def _run(weight: SheetWeight) -> tuple[int, int]:
    return (weight.cells if weight.kind == "roll" else 0), weight.ahead
