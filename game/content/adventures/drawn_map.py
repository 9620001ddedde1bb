"""One map of an adventure as it was drawn: its things, with their names and their properties."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.content.adventures.properties import MapProperties, ObjectProperties, properties_of
from game.content.packs.pack import LONGEST_ID
from game.engine.grid import squared_distance
from game.engine.overworld.rules import Rules
from game.engine.records import Cell
from game.files import BadFileError, LimitError, located
from game.maps.legend import Scope, normal_name
from game.maps.loader import load_map
from game.maps.properties import Described
from game.maps.warnings import describe_cell

LARGEST_SIDE, MOST_THINGS = 200, 800


class Spot(NamedTuple):
    """A grace, a fixture or a foe."""

    name: str  # One that its maker left without a name is called after its kind and its cell.
    kind: str  # A grace has none.
    cell: Cell
    properties: ObjectProperties
    located: Callable[[str], str]  # It puts the spot's file and place in front of a cause.

    def error(self, cause: str) -> BadFileError:
        return BadFileError(self.located(cause))


class DrawnMap:
    """Reads one map, and gives each grace and each thing on it a name and its properties.

    A map without a grace gets one at its start, so that the hero has somewhere to return.
    """

    def __init__(self, path: Path, rules: Rules, scope: Scope, taken_names: set[str]) -> None:
        loaded = load_map(path, rules, scope=scope)
        self.path, self.art, self.sources, self.map = path, loaded.art, loaded.sources, loaded.map
        self.name, self.warnings = short_id(path.stem), list(loaded.warnings)
        self._refuse_what_cannot_be_played(rules)
        assert loaded.described, "the scope asks for properties"
        self.located = loaded.described.located
        self.properties = properties_of(loaded.described, MapProperties, self.warnings)
        self.title = self.properties.title or loaded.name
        self._objects = {one.cell: one for one in loaded.objects if one.name or one.properties}
        self._taken_names = taken_names
        self.graces = [self._spot("", cell) for cell in self._graces(rules)]
        self.things = [self._spot(thing.kind, thing.cell) for thing in self.map.things]
        for unused in self._objects.values():
            if unused.properties and unused.cell != self.map.start:
                cause = f"nothing at {describe_cell(unused.cell)} can use these properties."
                self.warnings.append(unused.located(cause))

    def _refuse_what_cannot_be_played(self, rules: Rules) -> None:
        side = max(self.map.width, self.map.height)
        if side > LARGEST_SIDE or len(self.map.things) > MOST_THINGS:
            cause = f"an adventure's map has a limit of {LARGEST_SIDE} x {LARGEST_SIDE} cells"
            raise LimitError(located(self.path, f"{cause} and {MOST_THINGS} things."))
        for thing in self.map.things:
            if thing.kind not in rules.creatures:
                cause = f"the {thing.kind} at {describe_cell(thing.cell)} must be in a coffer."
                raise BadFileError(located(self.path, f"{cause} Give one the property holds."))

    def _graces(self, rules: Rules) -> list[Cell]:
        """The nearest to the start comes first, and the hero begins with it found."""
        glyphs = [ground.glyph for ground in rules.grounds.values() if ground.grace]
        cells = [cell for glyph in glyphs for cell in self.map.cells_of(glyph)]
        if not cells:
            (x, y), rows = self.map.start, list(self.map.grounds)
            rows[y] = rows[y][:x] + glyphs[0] + rows[y][x + 1 :]
            self.map, cells = replace(self.map, grounds=tuple(rows)), [self.map.start]
        return sorted(cells, key=lambda cell: squared_distance(cell, self.map.start))

    def _spot(self, kind: str, cell: Cell) -> Spot:
        def at_cell(cause: str) -> str:
            return located(self.path, f"at {describe_cell(cell)}: {cause}")

        described = self._objects.pop(cell, Described({}, at_cell))
        name = short_id(described.name)
        if not name or name in self._taken_names:  # Tiled gives a copy the same name.
            name = f"{self.name[:14]}_{short_id(kind or 'grace')[-16:]}_{cell[0]}_{cell[1]}"
        self._taken_names.add(name)
        properties = properties_of(described, ObjectProperties, self.warnings)
        return Spot(name, kind, cell, properties, described.located)


def short_id(written: str) -> str:
    return re.sub(r"\W", "_", normal_name(written))[:LONGEST_ID]
