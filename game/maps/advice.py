"""What is allowed in a map, but its maker would regret."""

from collections.abc import Iterator

from game.engine.grid import around
from game.engine.overworld.region import Region
from game.engine.overworld.rules import Rules
from game.engine.records import Cell
from game.maps.areas import Areas
from game.maps.legend import Legend

CRAMPED = 25  # a start with no more room than this, and most of the map outside, is walled in


def regrets(region: Region, rules: Rules) -> Iterator[str]:
    traders = {kind.id for kind in rules.creatures.values() if kind.merchant}
    merchants = [thing.cell for thing in region.things if thing.kind in traders]
    areas = Areas(region.grounds, Legend(rules).open_glyphs)
    for cell in merchants:
        areas.shut(cell)  # M1: he never steps aside
    room = areas.reach_from(region.start)
    if room == 1 or room <= min(CRAMPED, areas.count_unreached()):
        cause = "cannot move" if room == 1 else f"can reach only {room} cells"
        yield f"the start at {spelled(region.start)} is walled in: the hero {cause}."
    for glyph in (ground.glyph for ground in rules.grounds.values() if ground.grace):
        for cell in region.cells_of(glyph):
            if not areas.is_reached(cell):
                yield f"the grace at {spelled(cell)} cannot be reached from the start."
    for cell in merchants:
        if not any(map(areas.is_reached, around(cell))):
            yield f"the merchant at {spelled(cell)} cannot be reached from the start."


def spelled(cell: Cell) -> str:
    return f"cell ({cell[0]}, {cell[1]})"
