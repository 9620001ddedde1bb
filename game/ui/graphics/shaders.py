"""Loads the GLSL programs in resources/shaders."""

import re

from arcade import ArcadeContext
from arcade.gl import Program

from game.content.paths import RESOURCES

FOLDER = RESOURCES / "shaders"


def load_program(ctx: ArcadeContext, name: str, fragment: str = "", switch: str = "") -> Program:
    """NAME.vert and NAME.frag (or FRAGMENT.frag), with NAME.geom if there is one.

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
