"""What each glyph of a map stands for."""

import re
from collections.abc import Iterator
from itertools import islice

from game.engine.overworld.map import Map
from game.engine.overworld.rules import Rules
from game.files import MAX_PROBLEMS, BadFileError, located, quoted
from game.maps.sidecar import Sidecar

START_GLYPH = "@"
LONGEST_NAME = 100
SEPARATORS = re.compile(r"[\s_-]+")


def plain_name(name: str) -> str:
    """A class as the game spells it. Case does not matter, and a space or hyphen is a `_`."""
    return SEPARATORS.sub("_", name[:LONGEST_NAME].strip().lower())


class Legend:
    def __init__(self, rules: Rules) -> None:
        self.grounds = {ground.glyph: ground.id for ground in rules.grounds.values()}
        self.things = {species.glyph: species.id for species in rules.creatures.values()}
        self.things |= {arm.glyph: arm.id for arm in rules.weapons.values() if arm.glyph}
        self.glyphs = {name: glyph for glyph, name in (self.grounds | self.things).items()}
        self.names = self.glyphs | {"start": START_GLYPH}  # all that a Tiled class can say
        self.open_glyphs = {
            ground.glyph for ground in rules.grounds.values() if ground.open_to != "nobody"
        }

    def rows_of(self, region: Map) -> list[str]:
        """The map in its ASCII form, things over grounds."""
        rows = [list(row) for row in region.grounds]
        for thing in region.things:
            rows[thing.cell[1]][thing.cell[0]] = self.glyphs[thing.kind]
        rows[region.start[1]][region.start[0]] = START_GLYPH
        return ["".join(row) for row in rows]


LEGEND_TABLE = "legend"


def own_glyphs(sidecar: Sidecar, legend: Legend) -> dict[str, str]:
    """For each glyph in the table, the game's glyph that means the same."""
    table = sidecar.table.get(LEGEND_TABLE, {})
    if not isinstance(table, dict):
        cause = 'legend must be a table: [legend], and then lines such as "+" = "wall".'
        raise BadFileError(located(sidecar.path, cause))
    if faults := list(islice(_faults(table, legend), MAX_PROBLEMS)):
        raise BadFileError(*(located(sidecar.path, f"in [legend]: {cause}") for cause in faults))
    return {glyph: legend.names[plain_name(name)] for glyph, name in table.items()}


def unused_keys(sidecar: Sidecar) -> Iterator[str]:
    """A warning, since the same file may also serve a maze of that name."""
    if others := [key for key in sidecar.table if key != LEGEND_TABLE]:
        listed = ", ".join(map(quoted, others[:5]))
        yield located(sidecar.path, f"a text map uses only [legend], and not {listed}.")


def _faults(table: dict[str, object], legend: Legend) -> Iterator[str]:
    for glyph, name in table.items():
        if len(glyph) != 1 or glyph in "\r\n":
            yield f"{quoted(glyph)} is not one character of a row."
        elif not isinstance(name, str):
            yield f'{quoted(glyph)} needs a class between quotes, such as "wall".'
        elif plain_name(name) not in legend.names:
            classes = ", ".join(legend.names)
            yield f"{quoted(glyph)} cannot be {quoted(name)}. This mode has {classes}."
