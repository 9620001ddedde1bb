"""What each glyph of a map stands for."""

import re

from game.engine.overworld.map import Map
from game.engine.overworld.rules import Rules

START_GLYPH = "@"
MAX_SIDE = 1024
TOO_LARGE = f"the map is larger than the limit of {MAX_SIDE} x {MAX_SIDE} cells."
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

    def picture(self, region: Map) -> list[str]:
        """The map in its ASCII form, things over grounds."""
        rows = [list(row) for row in region.grounds]
        for thing in region.things:
            rows[thing.cell[1]][thing.cell[0]] = self.glyphs[thing.kind]
        rows[region.start[1]][region.start[0]] = START_GLYPH
        return ["".join(row) for row in rows]
