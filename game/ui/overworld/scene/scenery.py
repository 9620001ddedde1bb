"""Paints the land: its ground, what stands on it, and its weather."""

from collections.abc import Collection
from functools import partial
from itertools import product

from game.engine.records import Cell
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, cell_hash
from game.ui.graphics.grace_light import paint_grace_light
from game.ui.graphics.shaders import Light
from game.ui.graphics.sprites import has_sprite
from game.ui.overworld.scene.camera import middle_of
from game.ui.overworld.scene.ground import chunks_under, ground_painter
from game.ui.overworld.scene.overhead_layers import paint_overhead
from game.ui.overworld.scene.weather import paint_weather
from game.ui.services import Services
from game.ui.terrain.land import Land, Prop
from game.ui.terrain.sizes import TILE

MIDDLE, FOOT = (0.5, 0.5), (0.5, 1)
WET = ("puddle", "crab_pool", "mire")
COVERS = ("tall_grass", "snowdrift")  # these are drawn over a figure's legs
COPING = 8  # pixels by which a wall overlaps the cell behind it
FRAMES_A_SECOND = {"blaze": 8, "fumes": 4, "bubbles": 3, "spill_fire": 8, "spill_mire": 3}
CROWNS = {"lone": (0, 1), "tall": (0, 1)}  # cells hidden: to each side, and up


class Scenery:
    """Each frame: `look`, then the ground, the `standing` props, what is overhead, and weather."""

    def __init__(self, services: Services, land: Land) -> None:
        self.services = services
        self.land = land
        self.area = Box(0, 0, 0, 0)
        self.graces: list[Cell] = []  # those near enough to light the area
        self._now = self._drift = 0.0
        self._seen: list[tuple[float, Prop]] = []
        self._pictures: dict[str, Picture] = {}

    def look(self, area: Box, now: float) -> None:
        self._now, self._drift = now, 0 if self.services.settings.reduced_motion else now
        if area == self.area:
            return
        self.area, near = area, area.inset(-4 * TILE)
        seen = area.inset(-TILE)._replace(h=area.h + (3 if self.land.biome.id else 5) * TILE)
        props = [prop for chunk in chunks_under(near) for prop in self.land.props(chunk)]
        self.graces = [one.cell for one in props if one.kind == "grace" and near.holds(one.foot)]
        self._seen = [(prop.cell[1] - 0.1, prop) for prop in props if seen.holds(prop.foot)]

    def paint_ground(self, canvas: Canvas, light: Light) -> None:
        ground_painter(self.services.window.ctx).draw(self.land, self.area, light, self._drift)
        for cell in self.graces:
            paint_grace_light(canvas, middle_of(cell), self._drift)

    def look_ahead(self) -> None:
        """For a frame with time to spare, before its ground is painted."""
        ground_painter(self.services.window.ctx).look_ahead(self.land, self.area, self._drift)

    def standing(self, taken: Collection[Cell]) -> list[tuple[float, Prop]]:
        """The props in view, each with the row by which to sort it among the figures."""
        land, props = self.land, [*self._seen]
        for x, y in taken:
            if (ground := land.ground_at((x, y))) in COVERS:
                props.append((y + 0.1, Prop(f"{ground}_front", (x, y), "cover")))
            if land.biome.id and land.ground_at(before := (x, y + 1)) == "wall":
                props.append((y + 0.9, Prop(land.wall_piece(before), before, "coping")))
        return props

    def underfoot(self, cell: Cell) -> str:
        """The sprite that goes under a figure there."""
        return "ripple" if self.land.ground_at(cell) in WET else "shadow"

    def paint_prop(
        self, canvas: Canvas, prop: Prop, taken: Collection[Cell], cursor: Cell | None
    ) -> None:
        (x, y), kind = prop.cell, prop.kind
        if kind in ("wall", "cover"):
            canvas.sprite(self._picture(prop.sprite), prop.foot, 1, FOOT, lit=True)
        elif kind == "coping":
            piece = self._picture(prop.sprite)
            coping = Picture((piece.key, kind), lambda: piece.make().crop((0, 0, TILE, COPING)))
            canvas.sprite(coping, prop.foot, 1, FOOT, lit=True)
        elif kind == "loop":
            name = _frame_of(prop.sprite, prop.cell, self._drift)
            canvas.sprite(name, prop.foot, 1, FOOT, flip=bool((x + y) % 2))
        elif kind in CROWNS:
            wide, high = CROWNS[kind]
            crown = product(range(x - wide, x + wide + 1), range(y - high, y))
            alpha = 100 if any(cell in taken or cell == cursor for cell in crown) else 255
            canvas.sprite(self._picture(prop.sprite), prop.foot, 1, FOOT, alpha=alpha, lit=True)
        elif kind == "grace" or prop.cell not in taken:
            idle = f"{prop.sprite}_idle"
            name = idle if int(self._now / 0.3 + x + y) % 2 and has_sprite(idle) else prop.sprite
            canvas.sprite(name, prop.foot, 1, FOOT, alpha=150 if kind == "gust" else 255)

    def paint_spill(self, canvas: Canvas, ground: str, cell: Cell, alpha: int = 255) -> None:
        """The "fire" or "mire" that an attack has left on a cell. It goes under the figures."""
        at = middle_of(cell)
        if ground == "fire":
            canvas.glow(at, 30, "blood3", 0.4 * alpha / 255)
        frame = _frame_of(f"spill_{ground}", cell, self._drift)
        canvas.sprite(frame, at, 1, MIDDLE, flip=cell_hash(*cell, 1) % 2 == 1, alpha=alpha)

    def paint_overhead(self, canvas: Canvas) -> None:
        paint_overhead(canvas, self.land, self.area, self._drift)

    def paint_weather(self, canvas: Canvas) -> None:
        if weather := self.land.biome.weather:
            paint_weather(canvas, weather, self.area, self._drift)

    def _picture(self, name: str) -> Picture:
        """Through the biome, so that its sheet is not kept for good as others are."""
        if name not in self._pictures:
            biome = self.land.biome
            self._pictures[name] = Picture((biome.id, name), partial(biome.image, name))
        return self._pictures[name]


def _frame_of(name: str, cell: Cell, seconds: float) -> str:
    return f"{name}_{int(seconds * FRAMES_A_SECOND[name] + cell_hash(*cell) % 16 / 4) % 4}"
