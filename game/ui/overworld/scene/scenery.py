"""Paints the land: its ground, the props that stand on it, its roofs and its weather."""

from collections.abc import Collection, Mapping
from functools import cache, partial
from math import sin

from game.engine.records import Cell
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, cell_hash
from game.ui.graphics.grace_light import paint_grace_light
from game.ui.graphics.shaders import Light
from game.ui.graphics.sprites import sprite_or
from game.ui.overworld.scene.camera import middle_of
from game.ui.overworld.scene.ground import chunks_under, ground_painter
from game.ui.services import Services
from game.ui.terrain.biome import Weather
from game.ui.terrain.chunks import chunk_frame, overhead_picture
from game.ui.terrain.decals import decal_of, decals_on
from game.ui.terrain.ground_looks import GroundLook
from game.ui.terrain.land import Land, Prop
from game.ui.terrain.sizes import CHUNK, TILE
from game.ui.widgets.frames import MIDDLE

FOOT = (0.5, 1)
COPING = 8  # A wall overlaps the cell behind it by this many pixels.
OVERHEAD_ALPHA = 140
GROUND_RATE = 12  # Under a still camera, the ground is lit anew this many times a second.
WARNING_RATE = 6  # A reaction's warning shows this many frames a second.
WEATHER_TILE, WEATHER_MARGIN = (656, 376), 8  # Weather repeats in tiles a little over a view.


class Scenery:
    """In each frame, call `look_at` first, and then paint the layers from the bottom up."""

    def __init__(self, services: Services, land: Land) -> None:
        self.services, self.land = services, land
        self.area = Box(0, 0, 0, 0)
        self.lights: list[Cell] = []  # These props are near enough to light the area.
        self._now = self._drift = 0.0  # The second clock stands still while motion is reduced.
        self._props: list[tuple[float, Prop]] = []
        self.picture = cache(self._make_picture)

    def change_grounds(self, changes: Mapping[Cell, str], fallen_bands: int) -> None:
        if changes != self.land.changes or fallen_bands != self.land.fallen:
            self.land.let_fall(fallen_bands)
            self.land.change(changes)
            self.area = Box(0, 0, 0, 0)  # The props in view are looked for again.

    def look_at(self, area: Box, now: float) -> None:
        self._now, self._drift = now, 0 if self.services.settings.reduced_motion else now
        if area == self.area:
            return
        self.area, near = area, area.inset(-4 * TILE)
        seen = area.inset(-TILE)._replace(h=area.h + (5 if self.land.biome.is_plain else 3) * TILE)
        props = [prop for chunk in chunks_under(near) for prop in self.land.props(chunk)]
        self.lights = [one.cell for one in props if one.kind == "light" and near.holds(one.foot)]
        self._props = [(prop.cell[1] - 0.1, prop) for prop in props if seen.holds(prop.foot)]

    def look_ahead(self) -> None:
        """Call this in a frame with time to spare, before its ground is painted."""
        ground_painter(self.services.window.ctx).look_ahead(self.land, self.area, self._drift)

    def paint_ground(self, canvas: Canvas, light: Light) -> None:
        """A changed cell has a decal on it until the ground there has been painted again."""
        land, painter = self.land, ground_painter(self.services.window.ctx)
        painter.draw(land, self.area, light, in_steps(self._drift), self.services.window.work_until)
        unpainted = {cell: land.changed_look(cell) for cell in painter.unpainted(land)}
        for name, x, y in decals_on(land, unpainted):
            canvas.sprite(name, (x, y), 1, lit=True)
        for cell in self.lights:
            paint_grace_light(canvas, middle_of(cell), self._drift)

    def props(self, taken: Collection[Cell], striped: Collection[Cell]) -> list[tuple[float, Prop]]:
        """List the props in view, each with the row by which to sort it among the figures."""
        land, props = self.land, [*self._props]
        for x, y in taken:
            if (look := land.look_at((x, y))).clumps and (x, y) not in striped:
                props.append((y + 0.1, Prop(f"{look.id}_front", (x, y), "cover")))
            if not land.biome.is_plain and land.look_at(before := (x, y + 1)).form == "wall":
                props.append((y + 0.9, Prop(land.wall_piece(before), before, "coping")))
        return props

    def paint_prop(
        self, canvas: Canvas, prop: Prop, taken: Collection[Cell], watched: Collection[Cell | None]
    ) -> None:
        """A prop gives way to a figure on its cell, and fades in front of a `watched` cell."""
        (x, y), kind = prop.cell, prop.kind
        if kind == "loop":
            name = self._frame(prop.sprite, prop.rate, prop.cell)
            canvas.sprite(name, prop.foot, 1, FOOT, flip=(x + y) % 2 == 1)
        elif kind == "light" or (kind == "faint" and prop.cell not in taken):
            name = flickering(prop.sprite, self._now + 0.3 * (x + y))
            canvas.sprite(name, prop.foot, 1, FOOT, alpha=150 if kind == "faint" else 255)
        elif kind != "faint":
            alpha = 100 if kind in ("tree", "pillar") and (x, y - 1) in watched else 255
            picture = self.picture(prop.sprite, kind == "coping")
            canvas.sprite(picture, prop.foot, 1, FOOT, alpha=alpha, lit=True)

    def paint_spill(self, canvas: Canvas, look: GroundLook, cell: Cell, alpha: int = 255) -> None:
        """Paint a ground that an attack has left on a cell."""
        at, spill = middle_of(cell), look.spill
        if spill is None and (decal := decal_of(self.land, look.id)):
            canvas.sprite(decal, at, 1, MIDDLE, alpha=alpha)
            return
        if spill is None:
            canvas.fill(Box(*at, 0, 0).inset(2 - TILE / 2), look.ink, alpha // 2)
            return
        if spill.glow:
            canvas.glow(at, 30, spill.glow, 0.4 * alpha / 255)
        frame = self._frame(spill.sprite, spill.rate, cell)
        canvas.sprite(frame, at, 1, MIDDLE, flip=cell_hash(*cell, 1) % 2 == 1, alpha=alpha)

    def paint_warning(self, canvas: Canvas, sprite: str, cell: Cell) -> None:
        """Paint the sign of a cell that is about to react."""
        canvas.sprite(self._frame(sprite, WARNING_RATE, cell), middle_of(cell), 1, MIDDLE)

    def paint_overhead(self, canvas: Canvas) -> None:
        """Lay a map's roofs and treetops on again, thinly, so that figures show through."""
        land, milliseconds = self.land, int(self._drift * 1000)
        for chunk in filter(land.has_overhead, chunks_under(self.area)):
            make = partial(overhead_picture, land, chunk, milliseconds)
            version = land, chunk_frame(land, chunk, milliseconds)
            at = chunk[0] * CHUNK, chunk[1] * CHUNK
            canvas.sprite(Picture(("overhead", chunk), make, version), at, 1, alpha=OVERHEAD_ALPHA)

    def paint_weather(self, canvas: Canvas) -> None:
        """The place of each speck follows from the time alone."""
        if (weather := self.land.biome.weather) is None:
            return
        (wide, high), (east, south), area = WEATHER_TILE, weather.speed, self.area
        left, top = area.x - WEATHER_MARGIN, area.y - WEATHER_MARGIN
        for sprite, x, y, pace, phase in _specks(weather):
            time = self._drift * pace
            alpha = min(round(130 + 260 * sin(time * 1.7 + phase)), 255) if weather.blinks else 230
            if alpha <= 0:
                continue
            across = (x + east * time + weather.sway * sin(time * 0.9 + phase) - left) % wide
            down = (y + south * time + weather.sway / 2 * sin(time * 0.7 + phase * 2) - top) % high
            for dx in range(int(across), int(area.w) + WEATHER_MARGIN, wide):
                for dy in range(int(down), int(area.h) + WEATHER_MARGIN, high):
                    canvas.sprite(sprite, (left + dx, top + dy), 1, alpha=alpha)

    def _frame(self, name: str, rate: int, cell: Cell) -> str:
        return f"{name}_{int(self._drift * rate + cell_hash(*cell) % 16 / 4) % 4}"

    def _make_picture(self, name: str, only_coping: bool = False) -> Picture:
        """The picture comes through the biome, so that its sheet is not kept for good."""
        biome = self.land.biome
        if only_coping:
            return Picture(
                (biome.id, name, COPING), lambda: biome.image(name).crop((0, 0, TILE, COPING))
            )
        return Picture((biome.id, name), partial(biome.image, name))


def in_steps(seconds: float) -> float:
    """Water, mist and lamplight move slowly, so most frames can share the last one's ground."""
    return int(seconds * GROUND_RATE) / GROUND_RATE


def flickering(name: str, now: float, second: str = "idle") -> str:
    """Return a sprite and its second frame by turns, if it has one."""
    return sprite_or(f"{name}_{second}", name) if int(now / 0.3) % 2 else name


@cache
def _specks(weather: Weather) -> list[tuple[str, int, int, float, float]]:
    """List each speck's sprite, start, pace and phase."""
    return [
        (
            weather.sprites[index % len(weather.sprites)],
            cell_hash(index, 1) % WEATHER_TILE[0],
            cell_hash(index, 2) % WEATHER_TILE[1],
            0.6 + cell_hash(index, 3) % 80 / 100,
            cell_hash(index, 4) % 628 / 100,
        )
        for index in range(weather.count)
    ]
