"""Reads or generates the tower's floors, and checks them against its rules."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.content.checks.tower import weight_fault
from game.content.tables import convert, read_record
from game.engine.records import Positive, Record
from game.engine.tower.floor import Floor, Weight
from game.engine.tower.rules import Item, Pace, Rules
from game.files import BadFileError, located
from game.maps.generate.tower_floors import ImpossibleRecipeError, Recipe, generate_floor
from game.maps.legend import LEGEND_TABLE
from game.maps.maze.reader import LoadedMaze, at_cell, load_maze
from game.maps.sidecar import read_sidecar

Amount = Annotated[int, Meta(ge=0, le=100_000)]


class SheetWeight(Record, frozen=True):
    """A weight as a map maker writes it, with rows and cells counted from 1."""

    kind: Literal["swing", "roll"]
    row: Positive
    cell: Positive
    along: Literal["x", "y"]
    cells: Annotated[int, Meta(ge=0, le=255)] = 0
    period: Annotated[int, Meta(ge=30, le=100_000)] = 160
    ahead: Amount = 0

    def placed(self) -> Weight:
        cell, travel = (self.cell - 1, self.row - 1), self.cells if self.kind == "roll" else 0
        return Weight(self.kind, cell, self.along, self.period, travel, self.ahead)


class Sheet(Record, frozen=True):
    """The file NAME.toml beside NAME.maze, which holds what the maze format has no numbers for."""

    rank: Amount = 0
    pace: Pace | None = None
    needs: tuple[Item, ...] = ()
    weights: tuple[SheetWeight, ...] = ()


class FloorList(Record, frozen=True):
    """The file floors.toml, which names the designed floors from the lowest up."""

    floors: Annotated[tuple[str, ...], Meta(min_length=1)]


class Recipes(Record, frozen=True):
    """The file generator.toml, which has a recipe for each generated floor."""

    floors: Annotated[tuple[Recipe, ...], Meta(min_length=1)]


def designed_floors(folder: Path, mazes: Path, rules: Rules) -> tuple[Floor, ...]:
    names = read_record(folder / "floors.toml", FloorList).floors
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
    """Read a maze, with its sheet if it has one. A BadFileError lists every problem found."""
    maze = load_maze(path, rules)
    sidecar, floor = read_sidecar(path), maze.floor
    # A legend in the same file is meant for a text map of the same name.
    keys = {key: value for key, value in sidecar.table.items() if key != LEGEND_TABLE}
    sheet = convert(keys, Sheet, sidecar.path)
    weights = tuple(each.placed() for each in sheet.weights)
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
