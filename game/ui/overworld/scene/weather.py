"""Leaves, fireflies, embers and snow. Each speck's place follows from the time alone."""

from functools import cache
from math import sin

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, cell_hash
from game.ui.terrain.biome import Weather

FIELD = (656, 376)  # the specks repeat over the land, in fields a little larger than a usual view
OVERHANG = 8


def paint_weather(canvas: Canvas, weather: Weather, area: Box, seconds: float) -> None:
    (wide, high), (east, south) = FIELD, weather.speed
    left, top = area.x - OVERHANG, area.y - OVERHANG
    for sprite, x, y, pace, phase in _specks(weather):
        time = seconds * pace
        alpha = min(round(130 + 260 * sin(time * 1.7 + phase)), 255) if weather.blinks else 230
        if alpha <= 0:
            continue
        across = (x + east * time + weather.sway * sin(time * 0.9 + phase) - left) % wide
        down = (y + south * time + weather.sway / 2 * sin(time * 0.7 + phase * 2) - top) % high
        for dx in range(int(across), int(area.w) + OVERHANG, wide):
            for dy in range(int(down), int(area.h) + OVERHANG, high):
                canvas.sprite(sprite, (left + dx, top + dy), 1, alpha=alpha)


@cache
def _specks(weather: Weather) -> list[tuple[str, int, int, float, float]]:
    """Each one's sprite, start, pace and phase."""
    return [
        (
            weather.sprites[index % len(weather.sprites)],
            cell_hash(index, 1) % FIELD[0],
            cell_hash(index, 2) % FIELD[1],
            0.6 + cell_hash(index, 3) % 80 / 100,
            cell_hash(index, 4) % 628 / 100,
        )
        for index in range(weather.count)
    ]
