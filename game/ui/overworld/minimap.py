"""The minimap and the full map, with who and what is on them."""

from functools import cached_property, partial
from itertools import product

from PIL import Image

from game.content.wording import say
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.overworld.scene.camera import Camera
from game.ui.terrain.land import Land
from game.ui.terrain.map_picture import flat_chart
from game.ui.terrain.sizes import TILE
from game.ui.widgets.frames import MIDDLE, frame, panel
from game.ui.widgets.text import NAME, SMALL, shortened

MINIMAP_CELLS = (75, 24)
DOT = 3
Dot = tuple[Cell, str]


class Charts:
    def __init__(self, world: World, land: Land, camera: Camera) -> None:
        self.world = world
        self.land = land
        self.camera = camera
        self._dots: tuple[Dot, ...] | None = None

    @cached_property
    def _flat(self) -> Image.Image:
        return flat_chart(self.land)

    def forget(self) -> None:
        """The world has changed."""
        self._dots = None

    def minimap_box(self, canvas: Canvas) -> Box:
        return Box(round(canvas.width) - 262, 12, 250, 118)

    def paint_minimap(self, canvas: Canvas, place: str) -> None:
        box, cells = self.minimap_box(canvas), self._cells_shown()
        panel(canvas, box)
        dot = min(MINIMAP_CELLS[0] * DOT // cells.w, MINIMAP_CELLS[1] * DOT // cells.h)
        wide, high = cells.w * dot, cells.h * dot
        chart = Box(box.x + (box.w - wide) // 2, box.y + 46 - high // 2, wide, high)
        crop = (int(cells.x), int(cells.y), int(cells.right), int(cells.bottom))
        canvas.stretch(Picture("minimap", partial(self._flat.crop, crop), (self.land, crop)), chart)
        self.paint_view(canvas, chart, cells)
        with canvas.shifted(chart.x - cells.x * dot, chart.y - cells.y * dot):
            _paint_dots(canvas, self._dots_in(cells), dot)
        name = NAME._replace(size=15, colour="gold")
        canvas.text((box.x + 16, box.y + 97), shortened(place, name, 170), name, room=140)
        turn = say("hud.turn", turn=self.world.state.turn)
        canvas.text((box.right - 16, box.y + 97), turn, SMALL._replace(size=14), "right")

    def paint_view(self, canvas: Canvas, chart: Box, cells: Box) -> None:
        """Frame the part of a chart that is in the window."""
        view, dot = self.camera.view, chart.w / cells.w

        def spot(x: float, y: float) -> Point:
            return (
                round(clamp(chart.x + (x / TILE - cells.x) * dot, chart.x, chart.right)),
                round(clamp(chart.y + (y / TILE - cells.y) * dot, chart.y, chart.bottom)),
            )

        (left, top), (right, bottom) = spot(view.x, view.y), spot(view.right, view.bottom)
        frame(canvas, Box(left, top, right - left, bottom - top), "text", 110)

    def _cells_shown(self) -> Box:
        region, (x, y) = self.world.map, self.world.hero.cell
        wide, high = min(region.width, MINIMAP_CELLS[0]), min(region.height, MINIMAP_CELLS[1])
        left = clamp(x - wide // 2, 0, region.width - wide)
        return Box(left, clamp(y - high // 2, 0, region.height - high), wide, high)

    def _dots_in(self, cells: Box) -> tuple[Dot, ...]:
        world = self.world
        if self._dots is None:
            dots = self._creature_dots()
            dots += [(cell, "gem") for cell in world.graces]
            if lost := world.state.lost_runes:
                dots.append((lost.cell, "icon_rune_small"))
            dots.append((world.hero.cell, "hero"))
            self._dots = tuple(dot for dot in dots if cells.holds(dot[0]))
        return self._dots

    def _creature_dots(self) -> list[Dot]:
        return [
            (creature.cell, "merchant" if self.world.species(creature).merchant else "foe")
            for creature in self.world.creatures.values()
        ]


@cached_paint
def _paint_dots(canvas: Canvas, dots: tuple[Dot, ...], side: float) -> None:
    """Each kind has its own shape, and is pale within a dark edge, so that hue tells nothing."""
    for (x, y), look in dots:
        if look == "foe":
            canvas.fill(Box(x * side, y * side, side, side).inset(-1), "ink")
    for (x, y), look in dots:
        box = Box(x * side, y * side, side, side)
        if look == "hero":
            canvas.fill(box.inset(-2), "ink")
            canvas.fill(box.inset(-1), "white")
        elif look == "foe":
            canvas.fill(box, "blood4")
        elif look == "merchant":
            arms = (Box(box.x - 2, box.y, side + 4, side), Box(box.x, box.y - 2, side, side + 4))
            for (inset, colour), arm in product(((-1, "ink"), (0, "spirit2")), arms):
                canvas.fill(arm.inset(inset), colour)
        else:
            canvas.sprite(look, box.centre, 1, MIDDLE)
