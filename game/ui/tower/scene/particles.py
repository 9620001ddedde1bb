"""Sparks, chips and clouds of dust, each thrown once and then left to fall."""

from random import Random
from typing import NamedTuple

from game.ui.tower.scene.generated_textures import GRAIN
from game.ui.tower.scene.mesh import Art, Mesh, veil
from game.ui.tower.scene.space import Eye, Vec, moved

MOST = 260


class Spray(NamedTuple):
    colour: str
    number: int
    speed: float
    size: float
    seconds: float
    gravity: float = 5
    frames: tuple[Art, ...] = (GRAIN,)  # played once through its life
    shines: bool = False
    strength: float = 1
    spread: float = 0  # how far from its source each may start


DUST = tuple(f"tower_dust_{n}" for n in range(4))
SPARKS = Spray("gold3", 26, 2.0, 0.012, 0.4, shines=True)
CLASH = Spray("plain", 1, 0, 0.4, 0.2, 0, tuple(f"tower_spark_{n}" for n in range(4)), True)
CHIPS = Spray("bone2", 16, 1.5, 0.018, 0.55)
SOULS = Spray("gold3", 26, 0.5, 0.012, 1.1, -0.9, shines=True, spread=0.25)
STONES = Spray("plain", 16, 2.4, 0.09, 0.8, 5, ("tower_pebble",), spread=0.5)
CLOUD = Spray("stone4", 10, 0.8, 0.75, 0.9, 0, DUST, strength=0.8, spread=0.7)


class Mote(NamedTuple):
    spray: Spray
    start: Vec
    velocity: Vec
    born: float


class Motes:
    def __init__(self) -> None:
        self._motes: list[Mote] = []
        self._chance = Random()
        self._now = 0.0

    def throw(self, spray: Spray, source: Vec) -> None:
        for _ in range(spray.number):
            start = moved(source, self._any_way(), spray.spread)
            velocity = moved((0, 0, spray.speed / 3), self._any_way(), spray.speed)
            self._motes.append(Mote(spray, start, velocity, self._now))
        del self._motes[:-MOST]

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._motes = [each for each in self._motes if self._now - each.born < each.spray.seconds]

    def draw(self, haze: Mesh, eye: Eye) -> None:
        for spray, start, velocity, born in self._motes:
            age = self._now - born
            x, y, z = moved(start, velocity, age)
            at = x, y, max(z - spray.gravity * age * age / 2, spray.size / 3)
            wash = veil(
                spray.colour, spray.strength * (1 - (age / spray.seconds) ** 2), spray.shines
            )
            art = spray.frames[int(age / spray.seconds * len(spray.frames))]
            haze.speck(
                art, at, spray.size * min(eye.distance(at), 1), wash, 0.9 if spray.shines else 0
            )

    def _any_way(self) -> Vec:
        uniform = self._chance.uniform
        return uniform(-1, 1), uniform(-1, 1), uniform(-0.7, 0.7)
