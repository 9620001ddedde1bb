"""Loads the GLSL programs in resources/shaders, and gives them the light of a scene."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.content.paths import RESOURCES
from game.engine.records import Record

if TYPE_CHECKING:  # The art tools read a biome's Sky, and they run with no display.
    from arcade import ArcadeContext
    from arcade.gl import Program

FOLDER = RESOURCES / "shaders"
Levels = tuple[float, float, float]  # These are red, green and blue.


class Sky(Record, frozen=True):
    """The colours of the light out of doors, which a biome gives."""

    sun: Levels = (1.12, 1.04, 0.86)
    dusk: Levels = (0.5, 0.5, 0.74)
    lamp: Levels = (0.95, 0.52, -0.2)
    mist: Levels = (0, 0, 0)


MAX_LAMPS = 6
Lamp = tuple[float, float, float, float]  # Each has an x, a y, a radius and a strength.


class Light(NamedTuple):
    sky: Sky
    lamps: Sequence[Lamp]


def set_light(program: "Program", light: Light) -> None:
    """Set the uniforms of light.glsl."""
    program["sky"] = (*light.sky.sun, *light.sky.dusk, *light.sky.lamp)
    numbers = [number for lamp in light.lamps[:MAX_LAMPS] for number in lamp]
    program["lamps"] = numbers + [0.0] * (MAX_LAMPS * 4 - len(numbers))


def load_program(
    ctx: "ArcadeContext", name: str, fragment: str = "", switch: str = ""
) -> "Program":
    """Load NAME.vert and NAME.frag or FRAGMENT.frag, with NAME.geom if there is one.

    `switch` names a `#define` to turn on.
    """
    geometry = f"{name}.geom"
    return ctx.program(
        vertex_shader=_source(f"{name}.vert"),
        fragment_shader=_source(f"{fragment or name}.frag"),
        geometry_shader=_source(geometry) if (FOLDER / geometry).exists() else None,
        defines={switch: "1"},
    )


def _source(file: str) -> str:
    text = (FOLDER / file).read_text(encoding="utf-8")
    return re.sub(r"#include (\S+)", lambda found: _source(found[1]), text)
