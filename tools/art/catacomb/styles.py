"""What sets one catacomb's look apart from another's: its stone, its light and its floor."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from tools.art.catacomb.perspective import Vec
from tools.art.tower.sculpt import Canvas

Recut = dict[str, tuple[str, str]]  # for a ramp: another, and its tone for each of the first's


@dataclass(frozen=True)
class BoardStyle:
    ambient: Vec = (0.42, 0.49, 0.66)
    torchlight: Vec = (1.2, 0.85, 0.08)
    props: tuple[str, ...] = ("urn", "scattered_bones", "candles", "coffin")
    recut: Recut = field(default_factory=dict)
    # Marks the floor of the room whose corner is given, before the walls go up.
    litter: Callable[[Canvas, Random, int, int], None] = lambda c, rng, x, y: None
    moss: float = 0.5  # the share of walls that have some


@dataclass(frozen=True)
class HallStyle:
    walls: tuple[str, str, str] = ("wall", "wall_niche", "wall_moss")  # from the ends inwards
    floor: str = "floor"
    ambient: Vec = (0.27, 0.36, 0.5)
    fog: Vec = (20, 21, 38)
    torchlight: Vec = (3.9, 2.5, 0.62)
    halo: Vec = (0.4, 0.26, 0.06)  # round a torch
    beyond: Vec = (0.5, 2.6, 3.4)  # the light through the arch
    props: tuple[tuple[str, float, float], ...] = (
        ("urn", -1.7, 0.4),
        ("urn", 1.62, 0.3),
        ("scattered_bones", 1.75, 0.7),
        ("scattered_bones", -1.35, 0.55),
    )
    candles: tuple[tuple[float, float], ...] = ((1.33, 0.6), (-1.95, 0.5))
    rubble: bool = True
    flooded: bool = False


def recut(c: Canvas, materials: Recut) -> Canvas:
    for (x, y), (ramp, tone) in list(c.pixels.items()):
        if ramp in materials:
            other, tones = materials[ramp]
            c.dot(x, y, other, int(tones[tone]))
    return c
