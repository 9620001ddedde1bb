"""Which cells wear which material. Lush and dry grass, trails and dark water are only looks."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from game.engine.records import Cell
from game.ui.graphics.sprites import sprite_image


class Material(NamedTuple):
    edge: str  # the baked noise that frays it
    # Each rim is where the material's cover passes a threshold, from the outside in,
    # and "sheet" is the material itself.
    rims: tuple[tuple[float, str], ...]
    moves: bool = False


_BANK = ((0.1, "grass2"), (0.17, "bone0"), (0.28, "earth2"), (0.36, "earth1"))
_SLIME = ((0.22, "grass1"), (0.32, "ink"), (0.39, "vigour0"), (0.44, "dusk0"))
MATERIALS = {  # in the order of painting
    "lush": Material("lush", ((0.5, "sheet"),)),
    "dry": Material("lush", ((0.5, "sheet"),)),
    "dirt": Material("dirt", ((0.4, "grass2"), (0.49, "earth2"), (0.55, "sheet"))),
    "road": Material("soil", ((0.26, "grass2"), (0.36, "earth2"), (0.43, "sheet"))),
    "soil": Material("soil", ((0.3, "grass2"), (0.4, "grass1"), (0.46, "earth0"), (0.52, "sheet"))),
    "wind": Material("wind", ((0.36, "grass5"), (0.46, "sheet"))),
    "thatch": Material("wind", ((0.36, "grass1"), (0.5, "reed0"))),
    "undergrowth": Material("wind", ((0.2, "grass2"), (0.36, "grass1"), (0.6, "grass0"))),
    "water": Material("water", (*_BANK, (0.42, "water4"), (0.46, "water3"), (0.62, "sheet")), True),
    "deep": Material("deep", ((0.5, "sheet"),), True),
    "depths": Material("water", ((0.44, "water3"), (0.48, "water0"), (0.58, "sheet")), True),
    "mire": Material("water", (*_SLIME, (0.5, "sheet")), True),
    "paving": Material("floor", ((0.24, "grass2"), (0.33, "grass1"), (0.4, "sheet"))),
    "floor": Material("floor", ((0.22, "grass2"), (0.31, "grass1"), (0.38, "sheet"))),
    "hallowed": Material("floor", ((0.2, "grass2"), (0.29, "stone0"), (0.38, "sheet"))),
    "scorch": Material("wind", ((0.25, "earth1"), (0.36, "ink"), (0.5, "sheet"))),
    "drift": Material("soil", ((0.22, "grass4"), (0.34, "steel1"), (0.44, "sheet"))),
}
LUSH_BELOW, DEEP_BELOW, DRY_ABOVE = 110, 144, 147  # levels of the "patches" picture


def materials(grounds: dict[Cell, str], trails: set[Cell], classic: bool) -> dict[str, set[Cell]]:
    """`grounds` gives ground ids, and should reach three cells beyond those that matter."""

    def of(*ids: str) -> set[Cell]:
        return {cell for cell, ground in grounds.items() if ground in ids}

    patches = _patches()
    level = {(x, y): patches[y % 256 * 256 + x % 256] for x, y in grounds}
    depths = of("deep_water")
    depths |= {
        (x, y)
        for x, y in of("cliff")  # one that falls into the sea stands in it
        if not depths.isdisjoint(((x - 1, y + 1), (x, y + 1), (x + 1, y + 1)))
        or ((x, y + 2) in depths and grounds.get((x, y - 1)) == "cliff")
    }
    water = of("puddle", "crab_pool") | depths
    damp = water | of("wall", "graveyard", "tree", "mire", "fire", "vent")
    sheltered = grown(grown(damp | of("gust_of_wind")))
    worn = {
        "lush": {cell for cell in grounds if level[cell] < LUSH_BELOW} | grown(damp),
        "dry": {cell for cell in grounds if level[cell] > DRY_ABOVE} - sheltered,
        "soil": of("graveyard", "nest"),
        "wind": of("gust_of_wind"),
        "water": water,
    }
    if classic:
        shallows = grown(grown(grounds.keys() - water)) if water else set()
        return worn | {
            "dirt": trails & grounds.keys(),
            "deep": {cell for cell in water - shallows if level[cell] < DEEP_BELOW},
            "floor": of("floor", "grace"),
        }
    # Where deep water drowns and paving is unsafe, neither may be mistaken for a mere look.
    return worn | {
        "road": of("road") | (grown(of("road")) & of("floor", "paving")),
        "thatch": of("tall_grass"),
        "undergrowth": of("tree", "crag"),
        "depths": depths,
        "mire": of("mire"),
        "paving": of("paving"),
        "hallowed": of("floor", "grace"),
        "scorch": of("fire", "vent"),
        "drift": of("snowdrift"),
    }


@cache
def _patches() -> bytes:
    return sprite_image("patches").getchannel("R").tobytes()


def grown(cells: Iterable[Cell]) -> set[Cell]:
    return {
        near for x, y in cells for near in ((x, y), (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
    }
