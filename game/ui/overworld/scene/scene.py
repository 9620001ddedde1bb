"""Draws the overworld in layers: ground, marks on it, items, figures, weather and effects."""

from collections import deque
from collections.abc import Sequence
from math import floor, hypot, inf, sin
from operator import mul

from msgspec.structs import replace

from game.engine.overworld import awareness
from game.engine.overworld.state import Creature
from game.engine.overworld.turn import Turn
from game.engine.records import Cell
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.graphics.pixel_layer import NO_TINT, Tint
from game.ui.graphics.shaders import Light
from game.ui.overworld.knowledge import Knowledge
from game.ui.overworld.scene import areas, floor_marks, glyphs, preview_marks
from game.ui.overworld.scene.animator import Animator
from game.ui.overworld.scene.arena_fog import Mist
from game.ui.overworld.scene.board import Board
from game.ui.overworld.scene.camera import Camera, middle_of
from game.ui.overworld.scene.cracks import Cracks
from game.ui.overworld.scene.falling_land import FallingLand
from game.ui.overworld.scene.figures import FigurePainter, picture_box
from game.ui.overworld.scene.ground import ground_painter
from game.ui.overworld.scene.outcome import Outcome, outcome_of
from game.ui.overworld.scene.scenery import FOOT, Scenery, flickering, in_steps
from game.ui.overworld.scene.unseen import paint_unseen
from game.ui.services import Services
from game.ui.terrain.sizes import LIFT, TILE
from game.ui.widgets.frames import MIDDLE

HURT_SECONDS, GLOW_SECONDS, DAWN_SECONDS = 0.22, 0.9, 0.6
ENDING_ALPHA, COMING_ALPHA = 205, 170  # A spill has these in its last turn, and in a preview.
OVER_STRIPES_ALPHA = 130  # Stripes must be seen through whatever stands up from them.
HURT, GLOW, DARK = Tint(1.25, 0.8, 0.8), Tint(1.9, 1.6, 1.0, 0.4), Tint(0, 0, 0)


class Scene:
    """Joins a board to its animator, its camera and its land, and draws it."""

    def __init__(self, services: Services, known: Knowledge, biome: str = "") -> None:
        self.services, self.settings, self.world = services, services.settings, known.world
        self.board = Board(known)
        self.animator = Animator(self.board)
        self.camera = Camera(services.window, self.board)
        self.mist = Mist()
        self.arrived_at = -DAWN_SECONDS  # The view grows light from this time on.
        self.preview: Turn | None = None  # This is the result of the action that is pointed at.
        self.aims: Sequence[Cell] = ()  # The chosen ability can be used on these cells.
        self.sight_of: int | None = None  # What this creature can see is shown.
        self._previewed: Turn | None = None  # The board's outcome is that of this turn.
        self._sight: tuple[object, tuple[Cell, ...]] = None, ()  # Its cells last for a turn.
        self._biome = biome
        self.is_ready = False  # Until its ground has been painted, it is shown as darkness.
        self._has_waited = False
        self._drawn_turns = deque([-1], maxlen=3)
        self.update_land()
        self.update(0)

    @property
    def panels(self) -> Sequence[Box]:
        """The interface covers these parts of the layout, and the camera keeps a fight off them."""
        return self.camera.panels

    @panels.setter
    def panels(self, panels: Sequence[Box]) -> None:
        self.camera.panels = panels

    def taken(self) -> list[Box]:
        """List the parts of the layout that show a figure or an announced cell."""
        board, camera = self.board, self.camera
        self._note_preview()
        cells = board.striped_cells()
        cells.update(*(area.cells for area in board.areas()), board.outcome.grounds)
        boxes = (Box(x * TILE, y * TILE, TILE, TILE) for x, y in cells)
        return self.figure_boxes() + camera.to_layout(boxes)

    def figure_boxes(self) -> list[Box]:
        """List the parts of the layout that show a figure, or its ghost in a preview."""
        board, moves = self.board, self.board.outcome.moves
        figures = [one for one in board.figures.values() if not (one.gone or one.lurking)]
        boxes = [picture_box(one, one.position(board.now)) for one in figures]
        boxes += [picture_box(one, moves[one.id]) for one in figures if one.id in moves]
        return [*self.camera.to_layout(boxes), *map(self.camera.box_of, board.outcome.placed)]

    def creature_at(self, point: Point) -> Creature | None:
        """Find the creature that stands at a point of the layout, or whose picture is there."""
        board, camera, known = self.board, self.camera, self.board.known
        cell = camera.cell_at(point)
        if known.apparent_kind(standing := self.world.creature_at(cell)):
            return standing
        if cell == self.world.hero.cell:
            return None
        for figure in sorted(board.figures.values(), key=lambda one: -one.cell[1] - one.size):
            creature = self.world.creatures.get(figure.id)
            [box] = camera.to_layout([picture_box(figure, figure.position(board.now))])
            if known.apparent_kind(creature) and box.holds(point):
                return creature
        return None

    def update_land(self) -> None:
        self.land = self.services.lands.land_for(
            self.board.known.map, self.world.rules, self._biome
        )
        self.scenery = Scenery(self.services, self.land)
        self.cracks = Cracks(self.board, self.scenery)
        self.falling = FallingLand(self.board, self.scenery)

    def update(self, seconds: float) -> None:
        self.animator.update(seconds, self.camera.cells(margin=3))
        self.falling.update()
        self.mist.update(seconds)
        self.camera.update(seconds, self.animator.busy)

    def _note_preview(self) -> None:
        """No preview is shown while a turn is still being played out."""
        turn = None if self.animator.busy else self.preview
        if turn is not self._previewed:
            self._previewed = turn
            self.board.outcome = outcome_of(self.world, turn) if turn else Outcome()

    def draw(self, tint: Tint) -> None:
        self._note_preview()
        board, layer, now = self.board, self.services.window.layer, self.board.now
        if not (self.is_ready or self._get_ready()):
            layer.begin((1, 1)).fill(Box(0, 0, 1, 1), "void")
            layer.present(max(self.services.window.get_framebuffer_size()), tint=DARK)
            return
        if tint == NO_TINT and (dawn := (now - self.arrived_at) / DAWN_SECONDS) < 1:
            tint = Tint(dawn, dawn, dawn)
        may_flash = tint == NO_TINT and not self.settings.reduced_flashing
        hurt = max(1 - (now - board.hurt_at) / HURT_SECONDS, 0) if may_flash else 0
        flash = NO_TINT.toward(HURT, hurt)
        tremor = clamp(1 - (now - board.shaken_at) / HURT_SECONDS, 0, 1)
        shake = 0 if self.settings.reduced_motion else round(sin(now * 90) * 2 * tremor)
        view = self.camera.view.moved(shake, 0).moved(*self.falling.shake())
        size = layer.size_for(self.camera.zoom)
        area = Box(floor(view.x), floor(view.y), *size)
        canvas = layer.begin(size)
        with canvas.shifted(-area.x, -area.y):
            if self.settings.glyph_mode:
                self.scenery.change_grounds(board.grounds, board.fallen_bands)
                glyphs.paint_ground(canvas, board, self.land, area)
                self.cracks.paint(canvas, area, board.fallen_bands)
                self._paint_floor_marks(canvas)
                glyphs.paint_figures(canvas, board)
                self._paint_top_marks(canvas)
            elif self.land.art:
                self._draw_art(canvas, area, NO_TINT)
            else:  # A flash that is put in the light saves a pass over every pixel.
                self._draw_art(canvas, area, flash)
                flash = NO_TINT
        if may_flash:
            tint = flash.toward(GLOW, max(1 - (now - board.glowed_at) / GLOW_SECONDS, 0) ** 2)
        layer.present(self.camera.zoom, (view.x - area.x, view.y - area.y), tint)

    def _get_ready(self) -> bool:
        """Spread the painting of the ground over some frames, and return whether it is done."""
        window, board = self.services.window, self.board
        ground, area = ground_painter(window.ctx), self.camera.view.inset(-1)
        self.scenery.change_grounds(board.grounds, board.fallen_bands)
        if window.work_until == inf and not self.settings.glyph_mode:
            ground.get_ready(self.land, area, inf)
        self.is_ready = self.settings.glyph_mode or ground.is_ready(self.land, area)
        if not self.is_ready:
            if self._has_waited:  # The first frame has been busy enough with making the scene.
                ground.get_ready(self.land, area, window.work_until)
            self._has_waited, self.arrived_at = True, board.now
        return self.is_ready

    @property
    def is_dark(self) -> bool:
        return self._has_waited and not self.is_ready

    def _draw_art(self, canvas: Canvas, area: Box, flash: Tint) -> None:
        board, scenery = self.board, self.scenery
        self.falling.prepare(area)
        scenery.look_at(area, board.now)
        self._drawn_turns.append(self.world.state.turn)
        if self._drawn_turns[0] == self.world.state.turn:  # A turn's first frames are busy enough.
            scenery.look_ahead()
        light = self._light(area, flash)
        scenery.paint_ground(canvas, light)
        paint_unseen(canvas, self.world, self.camera.cells())
        self.falling.paint_slabs(canvas)
        self.cracks.paint(canvas, area, self.land.fallen)
        self._paint_floor_marks(canvas)
        self._paint_items(canvas, area.inset(-4 * TILE))
        FigurePainter(canvas, board, scenery).paint()
        self.falling.paint_dust(canvas)
        scenery.paint_overhead(canvas)
        scenery.paint_weather(canvas)
        self.mist.paint(canvas, area, 0 if self.settings.reduced_motion else board.now)
        self._paint_top_marks(canvas)
        canvas.flush(light)

    def _light(self, area: Box, flash: Tint) -> Light:
        """Return the biome's sky, and the lamps in order of distance from the view's middle."""
        flicker = 1 + 0.04 * sin(in_steps(self.board.now) * 3)
        sources = [(cell, 145.0, flicker) for cell in self.scenery.lights]
        for figure in self.board.figures.values():
            if figure.look.lamp or (figure.species and figure.species.merchant):
                sources.append((figure.cell, *(figure.look.lamp or (50.0, 0.35))))
        if lost := self.world.state.lost_runes:
            sources.append((lost.cell, 60.0, 0.5))
        placed = ((middle_of(cell), radius, strength) for cell, radius, strength in sources)
        lamps = [(x - area.x, y + 5 - area.y, radius, power) for (x, y), radius, power in placed]
        lamps.sort(key=lambda lamp: hypot(lamp[0] - area.w / 2, lamp[1] - area.h / 2))
        sky = self.land.biome.sky
        sun, dusk = (tuple(map(mul, levels, flash)) for levels in (sky.sun, sky.dusk))
        return Light(replace(sky, sun=sun, dusk=dusk), lamps)

    def _paint_floor_marks(self, canvas: Canvas) -> None:
        """Flames and traps stand up through the areas, and other spills lie under them."""
        board, highlights, announced = self.board, self.board.highlights, self.board.areas()
        self._paint_spills(canvas, upright=False)
        self._paint_coming_grounds(canvas)
        areas.paint_area(canvas, self._cells_in_sight(), areas.SIGHT)
        for maker, area in board.outcome.changed.items():
            if (old := board.telegraphs.get(maker)) and not set(old.cells) <= set(area.cells):
                areas.paint_area(
                    canvas, old.cells, areas.FADED if old.turns == 1 else areas.FADED_LATER
                )
        areas.paint_area(canvas, tuple(one.cell for one in board.reactions), areas.REACTING)
        standing = {cell for one in board.figures.values() if not one.lurking for cell in one.cells}
        areas.paint_announced(canvas, announced, standing)
        if not self.settings.reduced_flashing:
            floor_marks.paint_glare(canvas, board)
        if board.foe is not None:
            floor_marks.paint_grid(canvas, board.fight_cells())
        self._paint_spills(canvas, upright=True)
        floor_marks.paint_footprints(canvas, board)
        floor_marks.paint_threads(canvas, board, announced)
        floor_marks.paint_lures(canvas, board)
        areas.paint_area(canvas, tuple(highlights.reach), areas.REACH)
        areas.paint_area(canvas, tuple(self.aims), areas.AIMS)
        if len(highlights.covered) > 1:
            areas.paint_area(canvas, tuple(highlights.covered), areas.STRUCK)
        for pending in board.reactions:
            warning = board.known.looks.warning(pending.reaction)
            self.scenery.paint_warning(canvas, warning, pending.cell)
        floor_marks.paint_route(canvas, self.world.hero.cell, highlights.route)
        preview_marks.paint_under_figures(canvas, board)
        floor_marks.paint_cursor(canvas, board)

    def _paint_spills(self, canvas: Canvas, upright: bool) -> None:
        looks, grounds, spills = self.board.known.looks, self.world.rules.grounds, []
        for spill in self.board.spills:
            look = looks.ground(spill.ground)
            if bool(grounds[spill.ground].trap or (look.spill and look.spill.glow)) == upright:
                spills.append((spill, look))
        for spill, look in spills:
            if look.spill and look.spill.bank:
                canvas.sprite(look.spill.bank, middle_of(spill.cell), 1, MIDDLE)
        striped = self.board.striped_cells() if upright and spills else ()
        for spill, look in spills:
            alpha = ENDING_ALPHA if spill.until <= self.world.state.turn + 1 else 255
            self.scenery.paint_spill(
                canvas, look, spill.cell, OVER_STRIPES_ALPHA if spill.cell in striped else alpha
            )

    def _paint_coming_grounds(self, canvas: Canvas) -> None:
        grounds = self.board.outcome.grounds
        for cell, ground in grounds.items():
            look = self.board.known.looks.ground(ground)
            self.scenery.paint_spill(canvas, look, cell, COMING_ALPHA)
        areas.paint_area(canvas, tuple(grounds), areas.LAID)

    def _cells_in_sight(self) -> tuple[Cell, ...]:
        world, watcher = self.world, self.world.creatures.get(self.sight_of or -1)
        if watcher is None:
            return ()
        if (moment := (watcher.id, watcher.cell, world.state.turn)) != self._sight[0]:
            self._sight = moment, tuple(awareness.sight_of(world, watcher))
        return self._sight[1]

    def _paint_items(self, canvas: Canvas, near: Box) -> None:
        state, now = self.world.state, self.board.now
        for weapon in state.loose_weapons:
            x, y = middle_of(weapon.cell)
            if near.holds((x, y)):
                canvas.sprite("shadow", (x, y + 10), 1, MIDDLE)
                bob = round(sin(now * 2.5 + x + y))
                canvas.sprite(f"icon_{weapon.kind}", (x, y + bob), 1, MIDDLE)
        if state.lost_runes and not (state.death and self.animator.busy):
            x, y = middle_of(state.lost_runes.cell)
            canvas.glow((x, y), 30, strength=0.5)
            canvas.sprite(flickering("dropped_runes", now), (x, y + TILE // 2 - LIFT), 1, FOOT)

    def _paint_top_marks(self, canvas: Canvas) -> None:
        preview_marks.paint_over_figures(canvas, self.board, self.settings.glyph_mode)
        for cell in self.board.baits:
            canvas.sprite("mark_open", middle_of(cell), 1, MIDDLE)
        self.animator.effects.paint(canvas, self.board.now, self.settings.reduced_motion)
