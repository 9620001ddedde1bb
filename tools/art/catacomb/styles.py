"""A style sets one catacomb's stone, light and floor apart from another's."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from tools.art.catacomb.perspective import Vec
from tools.art.tower.sculpt import Canvas

# Each ramp maps to the ramp that replaces it, and to one digit for each of its tones.
Recolouring = dict[str, tuple[str, str]]


@dataclass(frozen=True)
class BoardStyle:
    ambient: Vec = (0.42, 0.49, 0.66)
    torchlight: Vec = (1.2, 0.85, 0.08)
    props: tuple[str, ...] = ("urn", "scattered_bones", "candles", "coffin")
    recolour: Recolouring = field(default_factory=dict)
    # This marks the floor of the room whose corner is given, before the walls are painted.
    litter: Callable[[Canvas, Random, int, int], None] = lambda c, rng, x, y: None
    moss: float = 0.5  # This share of the walls has moss.


@dataclass(frozen=True)
class HallStyle:
    # They are listed from the ends of the hall inwards.
    walls: tuple[str, str, str] = ("wall", "wall_niche", "wall_moss")
    floor: str = "floor"
    ambient: Vec = (0.27, 0.36, 0.5)
    fog: Vec = (20, 21, 38)
    torchlight: Vec = (3.9, 2.5, 0.62)
    halo: Vec = (0.4, 0.26, 0.06)  # This is the glow round a torch.
    beyond: Vec = (0.5, 2.6, 3.4)  # This is the light that comes through the arch.
    props: tuple[tuple[str, float, float], ...] = (
        ("urn", -1.7, 0.4),
        ("urn", 1.62, 0.3),
        ("scattered_bones", 1.75, 0.7),
        ("scattered_bones", -1.35, 0.55),
    )
    candles: tuple[tuple[float, float], ...] = ((1.33, 0.6), (-1.95, 0.5))
    rubble: bool = True
    flooded: bool = False


def recolour(c: Canvas, materials: Recolouring) -> Canvas:
    for (x, y), (ramp, tone) in list(c.pixels.items()):
        if ramp in materials:
            other, tones = materials[ramp]
            c.dot(x, y, other, int(tones[tone]))
    return c
