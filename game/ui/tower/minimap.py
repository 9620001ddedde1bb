"""Paints the minimap and the full map. Both show only cells that the hero has seen."""

from functools import cache, partial
from itertools import product
from math import atan2, ceil, degrees

from PIL import Image, ImageDraw

from game.content.wording import name_of, say, say_or
from game.engine.records import Cell
from game.engine.tower.geometry import SECOND, cell_of
from game.engine.tower.traps import passes_through
from game.engine.tower.world import TowerWorld
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.graphics.sprites import rgb
from game.ui.screen import Overlay, Screen
from game.ui.tower import goals, hud
from game.ui.tower.scene.looks import MapSymbol
from game.ui.tower.scene.scene import Scene
from game.ui.tower.scene.space import CELL_SIZE
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import MIDDLE, panel, panel_art
from game.ui.widgets.text import ASIDE, BODY, HEADING, SMALL, paragraph, shortened

PITCH = 9  # A cell is this many pixels wide, before any zoom.
MINIMAP_CELLS, FULL_MAP_CELLS = 9, 33
FULL_MAP = Box(160, 20, 960, 680)
ARROW_STEP = 360 / 32
PIN_OFFSET = 0.4  # A pin stands this share of a cell outside the map, so it is not taken for one.
WALLS = {(0, -1): (0, 0, 1, 0), (0, 1): (0, 1, 1, 1), (-1, 0): (0, 0, 0, 1), (1, 0): (1, 0, 1, 1)}


class FloorMapView(Overlay):
    """The full map, with the floor's hint and a legend. Time stands still while it is open."""

    is_play = True
    opened_by = "floor_map"

    def __init__(self, under: Screen, scene: Scene, name: str, hint: str) -> None:
        super().__init__(under)
        self._scene, self._name, self._hint = scene, name, hint

    def paint(self, canvas: Canvas) -> None:
        floor, art, x = self._scene.world.floor, self._scene.art, FULL_MAP.right - 280
        cells = min(max(floor.width, floor.height), FULL_MAP_CELLS)
        legend = [("you", hero_arrow(0), 1.5)]
        legend += [(name, symbol_picture(self._scene, name), 3) for name in art.map_legend]
        with canvas.page():
            panel(canvas, FULL_MAP, shortened(self._name, HEADING, FULL_MAP.w - 80))
            _paint_map(canvas, self._scene, (500, 384), cells, min(600 // (cells * PITCH), 6))
            style = ASIDE._replace(size=18, colour="text")
            paragraph(canvas, (x, 112), self._hint, style, 250, height=180)
            for row, (name, picture, zoom) in enumerate(legend):
                y = 316 + row * 35
                canvas.sprite(picture, (x + 16, y), zoom, MIDDLE)
                canvas.text((x + 46, y), say_or(f"tower.map.{name}", name_of(name)), BODY)
            box = Box(x, FULL_MAP.bottom - 72, 250, BUTTON_HEIGHT)
            button(canvas, box, say("hint.close"), self.back, "back")


def paint_minimap(canvas: Canvas, scene: Scene) -> Box:
    size = MINIMAP_CELLS * PITCH * 2
    box = Box(round(canvas.width) - size - 48, 16, size + 32, size + 78)
    x, status = box.centre[0], _collapse_status(scene.world)
    panel_art(canvas, box)
    canvas.text((x, 40), hud.floor_number(scene.game), hud.LABEL, "centre", room=box.w - 24)
    _paint_map(canvas, scene, (x, 58 + size / 2), MINIMAP_CELLS, 2)
    canvas.text((x, box.bottom - 20), status, SMALL.coloured("soft"), "centre", room=box.w - 14)
    return box


def _collapse_status(world: TowerWorld) -> str:
    if world.collapse_waits():
        return say("tower.ceiling.over" if world.attempt.collapse_ended else "tower.ceiling.waits")
    if not world.ceiling.cracked_rings:
        ticks = world.floor.pace.head_start - world.attempt.collapse
        return say("tower.ceiling.holds", seconds=ceil(ticks / SECOND))
    if (steps := hud.steps_to_collapse(world)) > 1:
        return say("tower.ceiling.away", steps=steps)
    return say("tower.ceiling.next" if steps == 1 else "tower.ceiling.here")


def _paint_map(canvas: Canvas, scene: Scene, middle: Point, cells: int, zoom: int) -> None:
    """Paint at most `cells` each way round the hero, so that a floor's size costs nothing."""
    game, world, pitch, here = scene.game, scene.world, PITCH * zoom, cell_of(scene.world.hero.at)
    columns = _range_round(here[0], cells, world.floor.width)
    rows = _range_round(here[1], cells, world.floor.height)
    x, y = middle[0] - len(columns) * pitch // 2, middle[1] - len(rows) * pitch // 2
    rings = world.ceiling.cracked_rings, world.ceiling.fallen_rings
    draw = partial(_map_image, scene, columns, rows, cells)
    picture = Picture(("tower map", cells), draw, (world, here, rings, len(scene.found_panels)))

    def point_of(cell: Cell) -> Point:
        """A cell that is off the map is pinned to its edge."""
        column = clamp(cell[0] - columns.start, -PIN_OFFSET, len(columns) - 1 + PIN_OFFSET)
        row = clamp(cell[1] - rows.start, -PIN_OFFSET, len(rows) - 1 + PIN_OFFSET)
        return x + (column + 0.55) * pitch, y + (row + 0.55) * pitch

    def is_shown(cell: Cell) -> bool:
        return cell[0] in columns and cell[1] in rows and game.has_seen(cell)

    marked, stair = world.marked_revert(), world.floor.exit
    if not is_shown(stair) and _is_stair_known(scene):  # It comes first, so that it hides no wall.
        if stair[0] in columns and stair[1] in rows:
            canvas.sprite(symbol_picture(scene, "stair"), point_of(stair), zoom, MIDDLE)
        else:
            bearing = degrees(atan2(stair[0] - here[0], here[1] - stair[1]))
            canvas.sprite(hero_arrow(bearing), point_of(stair), zoom / 2, MIDDLE, tint="gold")
    canvas.sprite(picture, (x, y), zoom)
    things = [(pickup.cell, f"pickup_{pickup.item}") for pickup in world.attempt.pickups]
    if world.attempt.lost_runes_at:
        things.append((world.attempt.lost_runes_at, "icon_runes"))
    for cell, sprite in things:
        if cell == marked or (is_shown(cell) and symbol_at(scene, cell) != "fallen"):
            canvas.sprite(sprite, point_of(cell), zoom / (3 if cell == marked else 4), MIDDLE)
    east, south = (length / CELL_SIZE for length in scene.camera.at[:2])
    at = x + (east - columns.start) * pitch + zoom / 2, y + (south - rows.start) * pitch + zoom / 2
    canvas.sprite(hero_arrow(scene.camera.yaw), at, zoom / 2, MIDDLE)


def _is_stair_known(scene: Scene) -> bool:
    world = scene.world
    is_boss_dead = not all(boss.hp for boss in world.bosses())
    is_pointed_to = scene.points_to_stair and not world.marked_revert()
    is_seen = scene.game.has_seen(world.floor.exit)
    return is_seen or is_boss_dead or is_pointed_to or goals.revert_advice(world) is not None


def _range_round(middle: int, most: int, size: int) -> range:
    first = max(min(middle - most // 2, size - most), 0)
    return range(first, min(first + most, size))


def hero_arrow(yaw: float) -> Picture:
    angle = round(yaw / ARROW_STEP) * ARROW_STEP % 360

    def draw() -> Image.Image:
        image = Image.new("RGBA", (96, 96))
        pen = ImageDraw.Draw(image)
        # A dark edge sets it apart from the symbols under it, and hides no wall beside it.
        pen.polygon(((48, 6), (78, 80), (48, 68), (18, 80)), rgb("void"))
        pen.polygon(((48, 20), (67, 68), (48, 58), (29, 68)), rgb("white"))
        return image.rotate(-angle).reduce(4)

    return Picture(("hero arrow", angle), draw)


def symbol_at(scene: Scene, cell: Cell) -> str | None:
    world = scene.world
    if not scene.game.has_seen(cell):
        return None
    if cell == world.floor.exit:
        return "stair"
    if world.ceiling.age(cell) is not None:
        return "fallen" if world.ceiling.has_fallen(cell) else "cracking"
    for weight in world.floor.weights:
        if passes_through(weight, cell):
            return weight.kind
    is_found = (scene.game.state.floor, cell) in scene.found_panels
    ground = "panel" if is_found else world.layout.grounds[cell]
    return ground if ground in scene.art.map_symbols else "plain"


def symbol_picture(scene: Scene, name: str) -> Picture:
    return Picture(("map symbol", name), partial(_symbol_image, scene.art.map_symbols[name]))


@cache
def _symbol_image(symbol: MapSymbol) -> Image.Image:
    image = Image.new("RGBA", (PITCH + 1, PITCH + 1), rgb(symbol.background))
    for points in symbol.lines:
        ImageDraw.Draw(image).line(points, rgb(symbol.colour))
    return image


def _map_image(scene: Scene, columns: range, rows: range, cells: int) -> Image.Image:
    image = Image.new("RGBA", (cells * PITCH + 1, cells * PITCH + 1))
    pen, walls = ImageDraw.Draw(image), []
    for cell in product(columns, rows):
        x, y = (cell[0] - columns.start) * PITCH, (cell[1] - rows.start) * PITCH
        if (name := symbol_at(scene, cell)) is None:
            pen.point((x + PITCH // 2, y + PITCH // 2), rgb("stone0"))
            continue
        image.paste(_symbol_image(scene.art.map_symbols[name]), (x, y))
        for side, (left, top, right, bottom) in WALLS.items():
            if scene.plan.has_wall(cell, side):
                start = x + left * PITCH, y + top * PITCH
                walls.append((*start, x + right * PITCH, y + bottom * PITCH))
    for wall in walls:  # They come last, since each symbol overlaps the next by one pixel.
        pen.line(wall, rgb("bone2"))
    return image
