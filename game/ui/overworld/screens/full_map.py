"""The whole map. A click on it, or on a place below it, travels there."""

from functools import partial

from game.content.wording import name_of, say
from game.engine.overworld.routes import Trip
from game.engine.records import Cell
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.geometry import Box, Point
from game.ui.input.controls import on_pad
from game.ui.overworld.hero_control import HeroControl
from game.ui.overworld.hud.minimap import paint_view_frame
from game.ui.overworld.orders import nearest_merchant
from game.ui.overworld.presenter import OverworldPresenter
from game.ui.overworld.tooltips.cells import ground_summary
from game.ui.screen import Overlay, Screen
from game.ui.terrain.map_picture import fitted, painted_picture
from game.ui.widgets.buttons import BUTTON_HEIGHT, Hint, button, footer
from game.ui.widgets.frames import MIDDLE, frame, page_title, panel
from game.ui.widgets.hero import portrait
from game.ui.widgets.text import BODY, PAGE_TITLE, shortened

ROOM = Box(40, 116, 1200, 440)
SMALLEST_FIGURE = 12  # With less room than this to a cell, creatures are dots.
MOST_CREATURES = 1500


class FullMapView(Overlay):
    is_play = True
    opened_by = "map"

    def __init__(self, under: Screen, presenter: OverworldPresenter, control: HeroControl) -> None:
        super().__init__(under)
        self.presenter, self.control, self.world = presenter, control, control.world
        land = presenter.scene.land
        width, height = fitted(land, ROOM[2:])
        self.area = Box(ROOM.centre[0] - width // 2, ROOM.centre[1] - height // 2, width, height)
        self.side = width / self.world.map.width
        self.picture = Picture("full map", partial(painted_picture, land, (width, height)), land)
        creatures = list(self.world.creatures.values())[:MOST_CREATURES]
        things = [(f"icon_{one.kind}", one.cell) for one in self.world.state.loose_weapons]
        things = [*things[:MOST_CREATURES], *((one.kind, one.cell) for one in creatures)]
        self.figures = tuple((sprite, self._spot(cell)) for sprite, cell in things)

    def travel_to(self, cell: Cell) -> None:
        """Go to the place, and not to a foe on it, which will have moved on by then."""
        creature = self.world.creature_at(cell)
        if orders := self.control.orders_at(cell):
            is_foe = creature and self.control.known.is_foe(creature)
            self.back()
            self.control.set_out(Trip(cell) if is_foe else orders[0].trip)

    def _spot(self, cell: Cell) -> Point:
        return self.area.x + (cell[0] + 0.5) * self.side, self.area.y + (cell[1] + 0.5) * self.side

    def _places(self) -> list[tuple[str, Cell]]:
        world, known = self.world, self.control.known
        places = [(known.grace_name(world.hero.home), world.hero.home)] if world.first_step else []
        if cell := nearest_merchant(world):
            places.append((known.name_at(cell), cell))
        if (lost := world.state.lost_runes) and lost.value:
            places.append((say("tip.lost_runes"), lost.cell))
        return places

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            page_title(canvas, shortened(self.presenter.place, PAGE_TITLE, 1100))
            self._paint_map(canvas)
            self._paint_pointer(canvas)
            places = self._places()
            for index, (name, cell) in enumerate(places):
                box = Box(648 + (index - len(places) / 2) * 296, 614, 280, BUTTON_HEIGHT)
                if button(canvas, box, name, partial(self.travel_to, cell), f"pick_{index + 1}"):
                    canvas.sprite("brackets", self._spot(cell), 1, MIDDLE)
            keys = [] if on_pad() else [Hint(say("key.click"), say("map.travel"))]
            footer(canvas, keys, say("hint.close"), self.back)

    def _paint_map(self, canvas: Canvas) -> None:
        world = self.world
        panel(canvas, self.area.inset(-12))
        canvas.stretch(self.picture, self.area)
        cells = Box(0, 0, world.map.width, world.map.height)
        paint_view_frame(canvas, self.presenter.camera.view, self.area, cells)
        _paint_figures(canvas, self.figures, self.side)
        marks = [("grace", cell) for cell in world.graces[:200]]
        if lost := world.state.lost_runes:
            marks.append(("dropped_runes", lost.cell))
        for sprite, cell in marks:
            canvas.glow(self._spot(cell), 30, strength=0.6)
            canvas.sprite(sprite, self._spot(cell), 1, (0.5, 0.7))
        x, y = self._spot(world.hero.cell)
        badge = Box(x - 13, y - 13 - int(self.age * 2) % 2, 26, 26)
        canvas.fill(badge.inset(1), "ink")
        frame(canvas, badge, "bright")
        canvas.sprite(portrait(world.hero_class), badge.centre, 1, MIDDLE)

    def _paint_pointer(self, canvas: Canvas) -> None:
        def click() -> None:
            self.travel_to(self._cell_pointed_at())

        if canvas.spots.add("map", self.area, click, focusable=False):
            cell = self._cell_pointed_at()
            frame(canvas, Box(*self._spot(cell), 0, 0).inset(-self.side / 2 - 2), "bright")
            creature = self.world.creature_at(cell)
            words = name_of(creature.kind) if creature else ground_summary(self.world, cell)
            canvas.text((640, 590), words, BODY, "centre")

    def _cell_pointed_at(self) -> Cell:
        spot, pointer = self.spots.named("map"), self.window.pointer
        if spot is None or pointer is None:
            return self.world.hero.cell
        across, down = pointer[0] - spot.box.x, pointer[1] - spot.box.y
        return int(across / self.side), int(down / self.side)


@cached_paint
def _paint_figures(canvas: Canvas, figures: tuple[tuple[str, Point], ...], side: float) -> None:
    for kind, (x, y) in figures:
        if side >= SMALLEST_FIGURE:
            canvas.sprite(kind, (x, y), 0.5 if side < 24 else 1, (0.5, 0.6))
        else:
            canvas.fill(Box(x - 1, y - 1, 3, 3), "white" if kind.startswith("icon_") else "blood3")
