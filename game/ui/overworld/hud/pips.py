"""Paints each announced area's one pip, which counts the hero's actions until the blow falls."""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import dist, hypot

from PIL import Image, ImageOps

from game.engine.grid import beside, square
from game.engine.overworld.collapse import announced_bands
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.sprites import rgb, sprite_image
from game.ui.overworld.scene.areas import OWN, Area
from game.ui.overworld.scene.scene import Scene
from game.ui.widgets.frames import MIDDLE

SIDE = 28  # A pip takes this much room.
BAND_RANGE = 6  # A band's pip is within this many steps of the hero.
DIGIT = Style(17, "text", "bold", edge="none")


def paint_pip(canvas: Canvas, at: Point, turns: int, is_own: bool = False) -> None:
    sprite: str | Picture = "board_pip_next" if turns <= 1 else "board_pip_later"
    colour = "void" if turns <= 1 else "text"
    if is_own:
        sprite, colour = Picture("own_pip", partial(_recoloured, "board_pip_later")), "white"
    x, y = round(at[0]), round(at[1])
    canvas.sprite(sprite, (x - 1, y - 1), 2, MIDDLE)
    canvas.text((x, y), str(turns), DIGIT.coloured(colour), "centre")


def _recoloured(sprite: str) -> Image.Image:
    art = sprite_image(sprite)
    dark, middle, light = map(rgb, ("void", "water2", "water4"))
    image = ImageOps.colorize(art.convert("L"), dark, light, middle, 10, 140, 40)
    image.putalpha(art.getchannel("A"))
    return image


def paint_pips(canvas: Canvas, scene: Scene, avoided: Sequence[Box]) -> list[Box]:
    """Put each pip on its outline, clear of what is `avoided`, and return the room they take."""
    areas = tuple(sorted(scene.board.areas(), key=lambda area: area.turns))
    origin, window = scene.camera.box_of((0, 0)), canvas.whole.inset(SIDE / 2)
    pips: list[Box] = []
    for area, spots in zip(areas, _spots_for(areas, scene.board.hero.cell), strict=True):
        blocked = [*pips, *avoided, *scene.panels]
        tried: list[tuple[float, int, Box]] = []
        for x, y in spots:
            box = Box(origin.x + x * origin.w, origin.y + y * origin.h, 0, 0).inset(-SIDE / 2)
            if window.holds(box.centre):
                tried.append((sum(map(box.overlap, blocked)), len(tried), box))
                if not tried[-1][0]:
                    break
        if tried:
            pips.append(min(tried)[2])
            paint_pip(canvas, pips[-1].centre, area.turns, area.look is OWN)
    struck = (
        [scene.camera.box_of(cell) for area in areas for cell in area.cells]
        if scene.world.map.collapse
        else []
    )
    for (x, y), turns in _band_pips(scene.world, scene.world.hero.cell, scene.world.state.clock):
        box = Box(origin.x + x * origin.w, origin.y + y * origin.h, 0, 0).inset(-SIDE / 2)
        if not any(map(box.overlap, [*pips, *avoided, *scene.panels, *struck])):
            paint_pip(canvas, box.centre, turns)
            return [*pips, box]
    return pips


@lru_cache(maxsize=1)
def _band_pips(world: World, hero: Cell, clock: int) -> list[tuple[Point, int]]:
    """List places for the pip of an announced band, where it meets firm ground near the hero."""
    collapse, bands, found = world.map.collapse, announced_bands(world), []
    for x, y in square(hero, BAND_RANGE) if collapse and bands else ():
        if collapse and collapse.band_at((x, y)) == bands[0]:
            firm = (one for one in beside((x, y)) if collapse.band_at(one) != bands[0])
            for out_x, out_y in filter(world.hero_may_enter, firm):
                at = (x + out_x + 1) / 2, (y + out_y + 1) / 2
                found.append((at, collapse.falls_on[bands[0]] - clock))
    return sorted(found, key=lambda one: abs(dist(one[0], (hero[0] + 0.5, hero[1] + 0.5)) - 2))


@lru_cache(maxsize=4)
def _spots_for(areas: tuple[Area, ...], hero: Cell) -> list[list[Point]]:
    """List the places on each area's outline, in cells, with the best first.

    A place is best where it touches no other area, and is neither on the hero's steps nor far off.
    """
    found = []
    for area in areas:
        own, ranks = set(area.cells), dict[Point, tuple[bool, bool, float]]()
        others = {cell for other in areas if other is not area for cell in other.cells}
        for x, y in area.cells:
            for out_x, out_y in (cell for cell in beside((x, y)) if cell not in own):
                at_x, at_y = (x + out_x + 1) / 2, (y + out_y + 1) / 2
                is_shared = (x, y) in others or (out_x, out_y) in others
                from_ideal = abs(hypot(at_x - hero[0] - 0.5, at_y - hero[1] - 0.5) - 3)
                ranks[at_x, at_y] = False, is_shared, from_ideal
                across, down = abs(out_y - y) / 2, abs(out_x - x) / 2
                for corner in ((at_x - across, at_y - down), (at_x + across, at_y + down)):
                    ranks[corner] = True, is_shared, from_ideal
        found.append(sorted(ranks, key=ranks.__getitem__))
    return found
