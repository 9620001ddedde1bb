"""Paints the flat ground, and the small things that lie on it."""

from collections import defaultdict
from collections.abc import Generator, Iterable
from functools import cache

from game.engine.records import Cell, Record
from game.ui.graphics.geometry import cell_hash
from game.ui.graphics.sprites import sprite_image
from game.ui.terrain.chunk_painter import ChunkPainter, above, cover_of
from game.ui.terrain.land import cells_of
from game.ui.terrain.sizes import TILE

LUSH_BELOW, DEEP_BELOW, DRY_ABOVE = 110, 144, 147  # These are levels of the "patches" picture.
BARE_FORMS = ("wall", "cliff", "bridge")

Covers = dict[str, set[Cell]]  # Each material has the cells that it covers.


class Material(Record, frozen=True):
    """One entry of resources/data/looks/materials.toml."""

    id: str
    edge: str  # This baked noise frays it.
    # Each rim begins where the cover passes a threshold. "sheet" is the material itself.
    rims: tuple[tuple[float, str], ...]
    moves: bool = False


def paint_materials(painter: ChunkPainter) -> Generator[None, None, Covers]:
    """Paint each material in turn, and return where each lies."""
    found, biome = _covers(painter), painter.biome
    materials = painter.land.content.table("looks/materials", Material)
    for name, material in materials.items():
        if found[name] and (cover := cover_of(found[name], painter.chunk, material.edge)):
            yield
            for threshold, colour in material.rims:
                mask = cover.point(above(threshold), "1")
                paint = biome.image(f"sheet_{name}") if colour == "sheet" else biome.rgb(colour)
                painter.flat.paste(paint, mask=mask)
            if name != "deep":  # It lies within the water, which moves already.
                painter.moving.paste(255 if material.moves else 0, mask=mask)
    return {name: found[name] for name in materials}


def _covers(painter: ChunkPainter) -> Covers:
    """Lush and dry grass, trails and dark water belong to no ground. They are only looks."""
    bases, patches = painter.bases, _patches()
    found: Covers = defaultdict(set)
    for cell, look in bases.items():
        found[look.material].add(cell)
    cliffs = {cell for cell, look in bases.items() if look.form == "cliff"}
    found["depths"] |= {
        (x, y)
        for x, y in cliffs  # A cliff that falls into the sea stands in it.
        if not found["depths"].isdisjoint(((x - 1, y + 1), (x, y + 1), (x + 1, y + 1)))
        or ((x, y + 2) in found["depths"] and (x, y - 1) in cliffs)
    }
    water = found["water"] = found["water"] | found["depths"]
    damp = water | {cell for cell, look in bases.items() if look.damp}
    level = {(x, y): patches[y % 256 * 256 + x % 256] for x, y in bases}
    sheltered = _grown(_grown(damp | found["wind"]))
    found["lush"] = {cell for cell in bases if level[cell] < LUSH_BELOW} | _grown(damp)
    found["dry"] = {cell for cell in bases if level[cell] > DRY_ABOVE} - sheltered
    # In a region, deep water drowns and paving is unsafe, so neither may be a mere look there.
    if painter.biome.is_plain:
        shallows = _grown(_grown(bases.keys() - water)) if water else set()
        found["deep"] = {cell for cell in water - shallows if level[cell] < DEEP_BELOW}
        found["dirt"] = painter.land.trails & bases.keys()
        found["floor"] = found.pop("hallowed", set())
    found["road"] |= _grown(found["road"]) & {cell for cell, look in bases.items() if look.paved}
    return found


def scatter_decals(painter: ChunkPainter, covers: Covers) -> None:
    topmost = {cell: material for material, cells in covers.items() for cell in cells}
    banks = (_grown(covers["water"]) - covers["water"]) & painter.bases.keys()
    topmost |= {cell: "shore" for cell in banks if painter.bases[cell].shore}
    for cell in cells_of(painter.chunk):
        look = painter.land.look_at(cell)
        if tokens := look.tokens:
            name = tokens[(cell[0] + cell[1] * (len(tokens) // 2)) % len(tokens)]
            painter.stamp(name, cell, ((TILE - painter.biome.image(name).width) // 2, 3))
        elif look.form not in BARE_FORMS and painter.bases[cell].form not in BARE_FORMS:
            tries, names = painter.biome.decals.get(topmost.get(cell, "grass"), (0, ()))
            for roll in (cell_hash(*cell, salt) for salt in range(tries)):
                if roll % 100 < 48 and (name := names[(roll >> 8) % len(names)]):
                    wide, high = painter.biome.image(name).size
                    offset = (roll >> 14) % (TILE - wide), (roll >> 20) % (TILE - high)
                    painter.stamp(name, cell, offset)


@cache
def _patches() -> bytes:
    return sprite_image("patches").getchannel("R").tobytes()


def _grown(cells: Iterable[Cell]) -> set[Cell]:
    return {
        near for x, y in cells for near in ((x, y), (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
    }
