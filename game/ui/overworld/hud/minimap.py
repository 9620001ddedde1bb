"""The minimap at the upper right, with who and what is on it."""

from functools import lru_cache, partial
from itertools import product

from PIL import Image

from game.content.wording import say
from game.engine.overworld.collapse import stands_for
from game.engine.records import Cell
from game.ui.campaign.land_map.picture import band_numbers, bands_below
from game.ui.campaign.region_maps import camps_of, unseen_mask
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.graphics.sprites import rgb
from game.ui.overworld.compass import Compass
from game.ui.overworld.scene.scene import Scene
from game.ui.terrain.land import Land
from game.ui.terrain.map_picture import flat_picture
from game.ui.terrain.sizes import TILE
from game.ui.widgets.frames import MIDDLE, frame, panel
from game.ui.widgets.text import NAME, SMALL, shortened

MOST_CELLS, DOT = (75, 24), 3

Dot = tuple[Cell, str]


def minimap_box(canvas: Canvas) -> Box:
    return Box(round(canvas.width) - 262, 12, 250, 118)


class Minimap:
    """Call `refresh` whenever the world has changed."""

    def __init__(self, scene: Scene, compass: Compass | None) -> None:
        self._scene, self._compass, self._world = scene, compass, scene.world
        self._flat = lru_cache(maxsize=1)(_with_bands)
        self.dots = lru_cache(maxsize=1)(self._dots)
        self.refresh = self.dots.cache_clear

    def paint_minimap(self, canvas: Canvas, place: str) -> None:
        box, cells, land = minimap_box(canvas), self.cells(), self._scene.land
        panel(canvas, box)
        dot = min(MOST_CELLS[0] * DOT // cells.w, MOST_CELLS[1] * DOT // cells.h)
        wide, high = cells.w * dot, cells.h * dot
        area = Box(box.x + (box.w - wide) // 2, box.y + 46 - high // 2, wide, high)
        crop = (int(cells.x), int(cells.y), int(cells.right), int(cells.bottom))
        fallen, seen = self._world.state.fallen_bands, self._world.state.seen
        paint = partial(_part_seen, self._flat(land, fallen), seen, crop)
        canvas.stretch(Picture("minimap", paint, (land, fallen, seen, crop)), area)
        paint_view_frame(canvas, self._scene.camera.view, area, cells)
        with canvas.shifted(area.x - cells.x * dot, area.y - cells.y * dot):
            _paint_dots(canvas, self.dots(cells, self._compass and self._compass.cell), dot)
        name = NAME._replace(size=15, colour="gold")
        canvas.text((box.x + 16, box.y + 97), shortened(place, name, 170), name, room=140)
        turn = say("hud.turn", turn=self._world.state.turn)
        canvas.text((box.right - 16, box.y + 97), turn, SMALL._replace(size=14), "right")

    def cells(self) -> Box:
        map_, (x, y) = self._world.map, self._world.hero.cell
        wide, high = min(map_.width, MOST_CELLS[0]), min(map_.height, MOST_CELLS[1])
        left = clamp(x - wide // 2, 0, map_.width - wide)
        return Box(left, clamp(y - high // 2, 0, map_.height - high), wide, high)

    def _dots(self, cells: Box, goal: Cell | None) -> tuple[Dot, ...]:
        world, known, lost = self._world, self._scene.board.known, self._world.state.lost_runes
        near = [one for one in world.creatures.values() if cells.holds(one.cell)]
        dots = [(one.cell, "foe") for one in near if known.is_foe(one)]
        seen = filter(known.apparent_kind, near)
        dots += [(one.cell, "merchant") for one in seen if world.species(one).merchant]
        if game := known.campaign:
            camps = camps_of(game, game.region)
            dots += [(camp.cell, f"minimap_camp_{state}") for camp, state in camps]
        dots += [(goal, "path_goal")] if goal else []
        dots += [(cell, "gem") for cell in world.graces]
        dots += [(lost.cell, "icon_rune_small")] if lost else []
        dots = [dot for dot in dots if stands_for(world, dot[0], 0) and known.has_seen(dot[0])]
        return tuple(dot for dot in (*dots, (world.hero.cell, "hero")) if cells.holds(dot[0]))


def _part_seen(whole: Image.Image, seen: bytes, crop: tuple[int, int, int, int]) -> Image.Image:
    part = whole.crop(crop)
    if seen:
        part.paste(rgb("ink"), mask=unseen_mask(seen, whole.size).crop(crop))
    return part


def _with_bands(land: Land, fallen: int) -> Image.Image:
    """The fallen land is black. The next band is chequered, so that it is not told by hue alone."""
    picture, collapse = flat_picture(land), land.map.collapse
    if collapse and fallen < len(collapse.falls_on):
        for x, y in collapse.cells_of(fallen):
            picture.putpixel((x, y), rgb("blood2" if (x + y) % 2 else "blood0"))
    if collapse:
        picture.paste(rgb("void"), mask=bands_below(band_numbers(collapse), fallen))
    return picture


def paint_view_frame(canvas: Canvas, view: Box, area: Box, cells: Box) -> None:
    """Frame the camera's `view` on a picture of some `cells`, which is painted in an `area`."""
    dot = area.w / cells.w

    def spot(x: float, y: float) -> Point:
        across = clamp(area.x + (x / TILE - cells.x) * dot, area.x, area.right)
        return round(across), round(clamp(area.y + (y / TILE - cells.y) * dot, area.y, area.bottom))

    (left, top), (right, bottom) = spot(view.x, view.y), spot(view.right, view.bottom)
    frame(canvas, Box(left, top, right - left, bottom - top), "text", 110)


@cached_paint
def _paint_dots(canvas: Canvas, dots: tuple[Dot, ...], side: float) -> None:
    """Each kind has its own shape, and is pale within a dark edge, so no hue is needed."""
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
