"""Chooses the sprites of the grounds that lie on top of the land, such as ice, ash and cracks."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from game.engine.records import Cell
from game.ui.graphics.sprites import has_sprite, sprite_or
from game.ui.terrain.ground_looks import GroundLook
from game.ui.terrain.land import Land
from game.ui.terrain.sizes import TILE

CORNERS = {(1, 1): 1, (0, 1): 2, (1, 0): 4, (0, 0): 8}  # A cell adds this to each of its corners.


def decal_of(land: Land, name: str) -> str:
    """Name a decal in the biome's own colours where there is one, or nothing if there is none."""
    return sprite_or(f"{land.biome.id}_ground_{name}", sprite_or(f"ground_{name}", ""))


def decals_on(land: Land, looks: Mapping[Cell, GroundLook]) -> Iterator[tuple[str, int, int]]:
    """Yield each sprite with its top left corner in art pixels, the lowest layer first.

    A ground with corner pieces is one patch with a ragged edge. Any other has a sprite a cell.
    """
    corners: dict[tuple[str, int, int], int] = defaultdict(int)
    singles = []
    for (x, y), look in looks.items():
        patch = look.lies_on or look.id
        is_patch = has_sprite(f"ground_{patch}_corner_1")
        if is_patch:
            for (dx, dy), share in CORNERS.items():
                corners[patch, x + dx, y + dy] += share
        if look.lies_on or not is_patch:
            is_down = look.form == "bridge" and not land.span_at((x, y)).eastward
            singles.append((decal_of(land, f"{look.id}_down" if is_down else look.id), x, y))
    for (patch, x, y), number in sorted(corners.items()):
        yield decal_of(land, f"{patch}_corner_{number}"), x * TILE - TILE // 2, y * TILE - TILE // 2
    yield from ((sprite, x * TILE, y * TILE) for sprite, x, y in singles if sprite)
