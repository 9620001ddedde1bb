"""Warns of what a map is allowed to have, but its maker probably did not mean."""

from collections.abc import Iterator

from game.engine.grid import around
from game.engine.overworld.map import Map
from game.engine.overworld.rules import Ground, Rules
from game.engine.records import Cell
from game.maps.legend import Legend
from game.maps.reachability import FloodFill

# A start is walled in if it has no more cells than this, and most of the map lies outside.
WALLED_IN_CELLS = 25


def layout_warnings(game_map: Map, rules: Rules) -> Iterator[str]:
    """Warn of a start that is walled in, and of graces and merchants that are out of reach."""
    merchant_kinds = {kind.id for kind in rules.creatures.values() if kind.merchant}
    merchants = [thing.cell for thing in game_map.things if thing.kind in merchant_kinds]
    fill = FloodFill(game_map.grounds, Legend(rules).open_glyphs)
    for cell in merchants:
        fill.block(cell)  # A merchant never steps aside (rule M1).
    reached = fill.fill_from(game_map.start)
    if reached == 1 or reached <= min(WALLED_IN_CELLS, fill.count_unreached()):
        cause = "cannot move" if reached == 1 else f"can reach only {reached} cells"
        yield f"the start at {describe_cell(game_map.start)} is walled in: the hero {cause}."
    for glyph in (ground.glyph for ground in rules.grounds.values() if ground.grace):
        for cell in game_map.cells_of(glyph):
            if not fill.is_reached(cell):
                yield f"the grace at {describe_cell(cell)} cannot be reached from the start."
    for cell in merchants:
        if not any(map(fill.is_reached, around(cell))):
            yield f"the merchant at {describe_cell(cell)} cannot be reached from the start."


def missing_features(game_map: Map, rules: Rules) -> Iterator[str]:
    """Say what a finished map usually has and this one does not, and how to add it."""
    cells = "".join(game_map.grounds)
    used = [ground for ground in rules.grounds.values() if ground.glyph in cells]
    if all(ground.open_to != "nobody" for ground in used):
        yield (
            "the map has no walls, so the hero can walk everywhere. Draw them with # in text; in "
            "Tiled, put their tiles or shapes on a layer named Walls or Collision."
        )
    placed = (rules.creatures.get(thing.kind) for thing in game_map.things)
    has_enemies = any(kind and not kind.harmless for kind in placed)
    if not (has_enemies or any(_spawns_creatures(ground, game_map) for ground in used)):
        yield (
            "the map has nothing to fight. Add a ground that breeds creatures: n, & or ~ in text; "
            "in Tiled, a tile or rectangle of the class graveyard, gust_of_wind or puddle."
        )


def _spawns_creatures(ground: Ground, game_map: Map) -> bool:
    cells = game_map.cells_of(ground.glyph) if ground.west or ground.east else ()
    return any(ground.west if game_map.in_west(cell) else ground.east for cell in cells)


def describe_cell(cell: Cell) -> str:
    return f"cell ({cell[0]}, {cell[1]})"
