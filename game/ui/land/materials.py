"""Which cells wear which material. Lush and dry grass, trails and deep water are only looks."""

from collections.abc import Iterable

from game.engine.records import Cell
from game.ui.art import sprite_image

# In the order of painting. Each rim is where the material's cover passes a threshold, from the
# outside in, and "sheet" is the material itself.
RIMS: dict[str, tuple[tuple[float, str], ...]] = {
    "lush": ((0.5, "sheet"),),
    "dry": ((0.5, "sheet"),),
    "dirt": ((0.4, "grass2"), (0.49, "earth2"), (0.55, "sheet")),
    "soil": ((0.3, "grass2"), (0.4, "grass1"), (0.46, "earth0"), (0.52, "sheet")),
    "wind": ((0.36, "grass5"), (0.46, "sheet")),
    "water": (
        (0.1, "grass2"),
        (0.17, "bone0"),
        (0.28, "earth2"),
        (0.36, "earth1"),
        (0.42, "water4"),
        (0.46, "water3"),
        (0.62, "sheet"),
    ),
    "deep": ((0.5, "sheet"),),
    "floor": ((0.22, "grass2"), (0.31, "grass1"), (0.38, "sheet")),
}
LUSH_BELOW, DEEP_BELOW, DRY_ABOVE = 110, 144, 147  # levels of the "patches" picture


def materials(grounds: dict[Cell, str], trails: set[Cell]) -> dict[str, set[Cell]]:
    """`grounds` gives ground ids, and should reach three cells beyond those that matter."""

    def of(*ids: str) -> set[Cell]:
        return {cell for cell, ground in grounds.items() if ground in ids}

    patches = sprite_image("patches").getchannel("R").tobytes()
    level = {(x, y): patches[y % 256 * 256 + x % 256] for x, y in grounds}
    water, damp = of("puddle"), of("wall", "graveyard", "puddle")
    shallows = grown(grown(grounds.keys() - water)) if water else set()
    sheltered = grown(grown(damp | of("gust_of_wind")))
    return {
        "lush": {cell for cell in grounds if level[cell] < LUSH_BELOW} | grown(damp),
        "dry": {cell for cell in grounds if level[cell] > DRY_ABOVE} - sheltered,
        "dirt": trails & grounds.keys(),
        "soil": of("graveyard"),
        "wind": of("gust_of_wind"),
        "water": water,
        "deep": {cell for cell in water - shallows if level[cell] < DEEP_BELOW},
        "floor": of("floor", "grace"),
    }


def grown(cells: Iterable[Cell]) -> set[Cell]:
    return {
        near for x, y in cells for near in ((x, y), (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
    }
