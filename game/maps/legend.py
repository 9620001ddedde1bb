"""Says what each glyph of a map stands for, and reads a map maker's own `[legend]`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from game.engine.overworld.map import Map
from game.engine.overworld.rules import Rules
from game.files import BadFileError, located, quoted
from game.maps.limits import MAX_NAME_LENGTH, MAX_PROBLEMS
from game.maps.sidecar import Sidecar

START_GLYPH = "@"
LEGEND_TABLE = "legend"
SEPARATORS = re.compile(r"[\s_-]+")


@dataclass(frozen=True)
class Scope:
    """What a map may name and read, which is more for an adventure, and less inside a pack."""

    folder: Path | None = None  # The map may refer to no file outside this.
    ids: Mapping[str, str] = field(default_factory=dict)  # `hound` may stand for `marsh:hound`.
    glyphs: Mapping[str, str] = field(default_factory=dict)  # These lead from a glyph to an id.
    has_properties: bool = False  # The properties of the map and its objects mean something.


ANYWHERE = Scope()


class Legend:
    """Translates between the glyphs of a text map and the ids of grounds and things.

    `grounds` and `things` go from a glyph to an id, and `glyphs` goes back. `names` adds the start
    to `glyphs`, and so holds every class that a Tiled map can use.
    """

    def __init__(self, rules: Rules, scope: Scope = ANYWHERE) -> None:
        self.grounds = {ground.glyph: ground.id for ground in rules.grounds.values()}
        self.things = {species.glyph: species.id for species in rules.creatures.values()}
        self.things |= {each.glyph: each.id for each in rules.weapons.values() if each.glyph}
        self.glyphs = {name: glyph for glyph, name in (self.grounds | self.things).items()}
        self.names = self.glyphs | {"start": START_GLYPH}
        self.names |= {
            normal_name(short): self.glyphs[name]
            for short, name in scope.ids.items()
            if name in self.glyphs
        }
        self.open_glyphs = {
            ground.glyph for ground in rules.grounds.values() if ground.open_to != "nobody"
        }

    def rows_of(self, game_map: Map) -> list[str]:
        """Return the map as the rows of a text map, in which things hide their grounds."""
        rows = [list(row) for row in game_map.grounds]
        for thing in game_map.things:
            rows[thing.cell[1]][thing.cell[0]] = self.glyphs[thing.kind]
        rows[game_map.start[1]][game_map.start[0]] = START_GLYPH
        return ["".join(row) for row in rows]


def normal_name(name: str) -> str:
    """Spell a class as the game does, so that `Lone Wolf` and `lone-wolf` become `lone_wolf`."""
    return SEPARATORS.sub("_", name[:MAX_NAME_LENGTH].strip().lower())


def read_custom_glyphs(sidecar: Sidecar, legend: Legend) -> dict[str, str]:
    """Map each glyph in the sidecar's `[legend]` to the game's glyph that means the same."""
    table = sidecar.table.get(LEGEND_TABLE, {})
    if not isinstance(table, dict):
        cause = 'legend must be a table: [legend], and then lines such as "+" = "wall".'
        raise BadFileError(located(sidecar.path, cause))
    if causes := list(islice(_bad_entries(table, legend), MAX_PROBLEMS)):
        raise BadFileError(*(located(sidecar.path, f"in [legend]: {cause}") for cause in causes))
    return {glyph: legend.names[normal_name(name)] for glyph, name in table.items()}


def _bad_entries(table: dict[str, object], legend: Legend) -> Iterator[str]:
    for glyph, name in table.items():
        if len(glyph) != 1 or glyph in "\r\n":
            yield f"{quoted(glyph)} is not one character of a row."
        elif not isinstance(name, str):
            yield f'{quoted(glyph)} needs a class between quotes, such as "wall".'
        elif normal_name(name) not in legend.names:
            classes = ", ".join(legend.names)
            yield f"{quoted(glyph)} cannot be {quoted(name)}. This mode has {classes}."
