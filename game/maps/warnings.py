"""What is allowed in a map, but its maker would regret."""

from collections.abc import Iterator

from game.engine.grid import around
from game.engine.overworld.map import Map
from game.engine.overworld.rules import Ground, Rules
from game.engine.records import Cell
from game.maps.legend import Legend
from game.maps.reachability import Areas

CRAMPED = 25  # a start with no more room than this, and most of the map outside, is walled in
NOWHERE_TO_START = "there is no start, and no free cell to put the hero on."


def layout_warnings(region: Map, rules: Rules) -> Iterator[str]:
    traders = {kind.id for kind in rules.creatures.values() if kind.merchant}
    merchants = [thing.cell for thing in region.things if thing.kind in traders]
    areas = Areas(region.grounds, Legend(rules).open_glyphs)
    for cell in merchants:
        areas.shut(cell)  # M1: he never steps aside
    room = areas.reach_from(region.start)
    if room == 1 or room <= min(CRAMPED, areas.count_unreached()):
        cause = "cannot move" if room == 1 else f"can reach only {room} cells"
        yield f"the start at {describe_cell(region.start)} is walled in: the hero {cause}."
    for glyph in (ground.glyph for ground in rules.grounds.values() if ground.grace):
        for cell in region.cells_of(glyph):
            if not areas.is_reached(cell):
                yield f"the grace at {describe_cell(cell)} cannot be reached from the start."
    for cell in merchants:
        if not any(map(areas.is_reached, around(cell))):
            yield f"the merchant at {describe_cell(cell)} cannot be reached from the start."


def missing_features(region: Map, rules: Rules) -> Iterator[str]:
    """What a finished map usually has and this one has not, with the way to add it."""
    used = [
        ground
        for ground in rules.grounds.values()
        if any(ground.glyph in row for row in region.grounds)
    ]
    if all(ground.open_to != "nobody" for ground in used):
        yield (
            "the map has no walls, so the hero can walk everywhere. Draw them with # in text; in "
            "Tiled, put their tiles or shapes on a layer named Walls or Collision."
        )
    placed = (rules.creatures.get(thing.kind) for thing in region.things)
    has_foes = any(kind and not kind.harmless for kind in placed)
    if not (has_foes or any(_breeds(ground, region) for ground in used)):
        yield (
            "the map has nothing to fight. Add a ground that breeds creatures: n, & or ~ in text; "
            "in Tiled, a tile or rectangle of the class graveyard, gust_of_wind or puddle."
        )


def _breeds(ground: Ground, region: Map) -> bool:
    cells = region.cells_of(ground.glyph) if ground.west or ground.east else ()
    return any(ground.west if region.in_west(cell) else ground.east for cell in cells)


def describe_cell(cell: Cell) -> str:
    return f"cell ({cell[0]}, {cell[1]})"
