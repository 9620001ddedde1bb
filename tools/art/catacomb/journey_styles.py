"""Each of the Journey's three catacombs has its own style.

Each is a sheet of its own, so the game loads it only when the hero goes there.
"""

from random import Random
from typing import NamedTuple

from PIL import Image

from game.ui.catacomb.scene.layout import WIDEST
from tools.art.catacomb import board, flames, hall
from tools.art.catacomb.perspective import Light
from tools.art.catacomb.styles import BoardStyle, HallStyle
from tools.art.tower.sculpt import Canvas


class CatacombStyle(NamedTuple):
    board: BoardStyle
    hall: HallStyle
    floor_lights: list[Light]
    flame: str = "nopCDE"  # These are palette keys, from dark to light.


def _carpet(c: Canvas, rng: Random, x: int, y: int) -> None:
    """In some rooms, paint a mourning carpet and the petals that were thrown on it."""
    if rng.random() < 0.55:
        return
    rug = c.box(x + 19, y + 30, x + 51, y + 49)
    c.fill(rug, "dusk", 2)
    c.fill(
        c.box(x + 21, y + 32, x + 49, y + 47) & ~c.box(x + 22, y + 33, x + 48, y + 46), "dusk", 3
    )
    for i in range(x + 19, x + 52, 2):
        c.dot(i, y + 50, "gold", rng.randrange(2))
    for _ in range(6):
        c.stamp(
            rng.choice(["5", "45", "4"]),
            x + rng.randrange(9, 60),
            y + rng.randrange(24, 52),
            "dusk",
        )


def _flood(c: Canvas, rng: Random, x: int, y: int) -> None:
    """Paint a pool with a bright edge. The flagstones show through it."""
    pool = c.oval(x + rng.randrange(26, 44), y + 39, rng.randrange(20, 30), 11)
    for _ in range(3):
        pool |= c.oval(x + rng.randrange(8, 62), y + rng.randrange(28, 48), 13, 6)
    for j, i in zip(*pool.nonzero(), strict=True):
        ramp, tone = c.pixels.get((i, j), ("water", 0))
        if ramp != "water":
            under_water = 2 if tone > 2 else 1
            c.dot(i, j, "water", under_water if pool[j - 1, i] else 3)
    for _ in range(7):
        i, j = x + rng.randrange(8, 56), y + rng.randrange(27, 51)
        c.fill(c.box(i, j, i + rng.randrange(2, 7), j) & pool, "water", rng.choice([3, 3, 4]))
    c.stamp(".443. 44.32 .332.", x + rng.choice([9, 14, 50]), y + rng.randrange(34, 48), "moss")


def _cracks(c: Canvas, rng: Random, x: int, y: int) -> None:
    """Paint cracks between the flagstones, through which the kiln below glows."""
    for left in (rng.randrange(8, 16), rng.randrange(40, 48)):
        i, j = x + left, y + rng.randrange(26, 42)
        path = [(i, j)]
        for _ in range(4):
            i, j = i + rng.randrange(2, 5), j + rng.randrange(-2, 5)
            path.append((i, j))
        c.line([(i, j + 1) for i, j in path], "fire", 0)
        c.line(path, "fire", 2)
        c.line(path[1:3], "fire", 4)


def _duel_lights(hero: tuple[float, float, float], foe: tuple[float, float, float]) -> list[Light]:
    return [Light((-0.52, 1.25, 0.3), hero, 1.0), Light((0.52, 1.25, 0.3), foe, 1.0)]


STYLES = {
    "mourners_rest": CatacombStyle(
        BoardStyle(
            ambient=(0.52, 0.47, 0.68),
            torchlight=(0.95, 0.78, 0.3),
            props=("coffin", "urn", "urn"),  # Here only the rooms that shelter have candles.
            recolour={"stone": ("sandstone", "00123345"), "wood": ("stone", "122346")},
            litter=_carpet,
            moss=0,
        ),
        HallStyle(
            walls=("bone", "bone_worn", "wall_shroud"),
            ambient=(0.4, 0.33, 0.54),
            fog=(30, 20, 42),
            torchlight=(3.2, 2.3, 0.9),
            beyond=(2.6, 1.5, 3.6),
            props=(("coffin", -1.78, 0.25), ("coffin", 1.8, 0.25), ("urn", 2.15, 0.4)),
            candles=(
                (1.2, 0.5),
                (-1.2, 0.55),
                (-2.05, 0.5),
                (1.7, 0.75),
                (-0.42, 0.2),
                (0.42, 0.2),
            ),
            rubble=False,
        ),
        _duel_lights((4.2, 3.0, 1.2), (3.0, 1.9, 3.8)),
    ),
    "drowned_vault": CatacombStyle(
        BoardStyle(
            ambient=(0.38, 0.5, 0.56),
            torchlight=(0.8, 0.95, 0.3),
            props=("urn", "scattered_bones", "coffin", "scattered_bones"),
            recolour={"wood": ("stone", "122346")},
            litter=_flood,
            moss=1,
        ),
        HallStyle(
            walls=("wall_weed", "wall_sluice", "wall_weed"),
            ambient=(0.27, 0.38, 0.42),
            fog=(12, 30, 30),
            torchlight=(2.3, 2.9, 1.0),
            halo=(0.22, 0.34, 0.1),
            beyond=(0.8, 3.4, 2.4),
            props=(("coffin", -1.15, 0.12), ("urn", 1.1, 0.1)),
            candles=(),
            rubble=False,
            flooded=True,
        ),
        _duel_lights((2.6, 3.0, 1.4), (1.0, 3.0, 2.4)),
        "abdVWE",
    ),
    "kiln_ossuary": CatacombStyle(
        BoardStyle(
            ambient=(0.6, 0.44, 0.48),
            torchlight=(1.25, 0.66, 0.12),
            props=("urn", "scattered_bones", "urn", "scattered_bones"),
            recolour={"stone": ("brick", "00124456"), "wood": ("stone", "011236")},
            litter=_cracks,
            moss=0,
        ),
        HallStyle(
            walls=("brick", "wall_furnace", "brick"),
            floor="floor_embers",
            ambient=(0.44, 0.3, 0.34),
            fog=(34, 14, 16),
            torchlight=(3.4, 1.8, 0.5),
            beyond=(7.0, 2.6, 0.4),
            props=(
                ("urn", -1.15, 0.3),
                ("urn", -0.95, 0.2),
                ("urn", 1.05, 0.25),
                ("scattered_bones", 1.7, 0.7),
                ("scattered_bones", -1.8, 0.6),
            ),
            candles=(),
            rubble=False,
        ),
        _duel_lights((4.2, 2.8, 1.0), (5.0, 1.7, 0.6)),
    ),
}


def sprites_of(name: str) -> dict[str, Image.Image]:
    style = STYLES[name]
    return {
        f"{name}_board": board.board(WIDEST, style.board),
        f"{name}_hall_duel": hall.hall(style.floor_lights, style.hall),
        **flames.frames(name, style.flame),
    }
