"""The colours of the light out of doors. A biome gives them, and the shaders use them."""

from game.engine.records import Record

Levels = tuple[float, float, float]  # red, green and blue


class Sky(Record, frozen=True):
    sun: Levels = (1.12, 1.04, 0.86)
    dusk: Levels = (0.5, 0.5, 0.74)
    lamp: Levels = (0.95, 0.52, -0.2)
    mist: Levels = (0, 0, 0)
