"""The small maps that lands are made of: sites with their slots, and arenas."""

from typing import NamedTuple

from game.engine.overworld.map import Placed
from game.engine.overworld.rules import Rules
from game.engine.records import Cell
from game.maps.loader import LoadedMap


class Template(NamedTuple):
    """A site or an arena, which can be mirrored and moved as a whole."""

    grounds: dict[Cell, str]
    things: tuple[Placed, ...]
    heart: Cell  # The map's start stands here.
    named: dict[str, Cell]

    @classmethod
    def of(cls, loaded: LoadedMap, rules: Rules) -> "Template":
        ids = {ground.glyph: ground.id for ground in rules.grounds.values()}
        rows = enumerate(loaded.map.grounds)
        grounds = {(x, y): ids[glyph] for y, row in rows for x, glyph in enumerate(row)}
        return cls(grounds, loaded.map.things, loaded.map.start, dict(loaded.named))

    @property
    def size(self) -> tuple[int, int]:
        x, y = max(self.grounds)
        return x + 1, y + 1

    def placed(self, corner: Cell, mirrors: tuple[bool, bool], rules: Rules) -> "Template":
        """Mirror it from west to east, from north to south, or both, and move it to a corner."""
        width, height = self.size

        def at(cell: Cell, side: int = 1) -> Cell:
            x = width - side - cell[0] if mirrors[0] else cell[0]
            y = height - side - cell[1] if mirrors[1] else cell[1]
            return corner[0] + x, corner[1] + y

        return Template(
            {at(cell): ground for cell, ground in self.grounds.items()},
            tuple(
                Placed(one.kind, at(one.cell, rules.creatures[one.kind].size))
                for one in self.things
            ),
            at(self.heart),
            {name: at(cell) for name, cell in self.named.items()},
        )
