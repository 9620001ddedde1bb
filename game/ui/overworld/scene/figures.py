"""Draws the hero, the creatures and the props, from the back row to the front."""

from collections.abc import Set
from functools import cache, partial
from itertools import groupby
from operator import itemgetter

from PIL import Image, ImageChops, ImageFilter

from game.engine.grid import around
from game.engine.overworld.threats import turns_to_rise
from game.engine.records import Cell
from game.ui.graphics import poses
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point, cell_hash
from game.ui.graphics.poses import PAD, posed
from game.ui.graphics.sprites import sprite_image, sprite_or
from game.ui.overworld.scene.board import Board, Figure
from game.ui.overworld.scene.camera import middle_of
from game.ui.overworld.scene.scenery import FOOT, Scenery, flickering
from game.ui.terrain.land import Prop
from game.ui.terrain.sizes import LIFT, TILE
from game.ui.widgets.frames import MIDDLE

SEEN_THROUGH, IN_GRASS, GATE_IN_A_FIGHT = 180, 190, 80  # These are alphas.
GHOST_SHARE = 0.82  # This much is left of a figure where it overhangs a cell that must be read.
OVER_FIGURE = 0.3  # This much is left of a large one where it overhangs somebody.
TARGET_RIM, CHAMPION_RIM = "gold3", "dusk3"


@cache
def size_of(sprite: str) -> tuple[int, int]:
    """Measure a sprite's width, and its height from its foot to its topmost pixel."""
    art = sprite_image(sprite)
    left, top, right, _ = art.getbbox() or (0, 0, 0, 0)
    return right - left, art.height - top


def foot_of(figure: Figure, place: Point) -> Point:
    """Return the art pixel between the feet of a figure that stands on this cell."""
    (x, y), size = place, figure.size
    return round((x + size / 2) * TILE), round((y + size) * TILE) - LIFT


def picture_box(figure: Figure, place: Point) -> Box:
    """Return the art pixels that a figure's picture covers while it stands still on this cell."""
    (x, y), (width, height) = foot_of(figure, place), size_of(figure.sprite)
    return Box(x - width / 2, y - height, width, height)


def in_its_coat(sprite: str, actor: int) -> str:
    """Return the colouring of a sprite that tells one creature from the others of its kind."""
    return sprite_or(sprite + ("", "_b", "_c")[cell_hash(actor, 1) % 3], sprite)


class FigurePainter:
    """Paints one frame. A giant fades over those behind it, so that nobody is hidden."""

    def __init__(self, canvas: Canvas, board: Board, scenery: Scenery) -> None:
        self.canvas, self.board, self.scenery = canvas, board, scenery
        figures, hero = board.figures.values(), board.hero
        self._readable: set[Cell] = set()  # Whatever overhangs these cells is seen through.
        if board.foe is not None:
            spilt = (spill.cell for spill in board.spills)
            self._readable = {hero.cell, *around(hero.cell), *spilt}
            self._readable.add(board.highlights.cursor or hero.cell)
        actors = {one.cell: one for one in figures if not (one.lurking or one.is_fixture)}
        self._standing = actors.keys()
        behind = ((front, cell) for front in figures for cell in _cells_behind(front))
        self._hidden = [(front, actors[cell]) for front, cell in behind if cell in actors]
        self._outlined = {one.id for _, one in self._hidden}
        if board.foe is not None:  # Grass may hide the hero from foes, but nobody from the player.
            fighters = (one for one in figures if one is hero or one.id in board.fighters)
            self._outlined |= {one.id for one in fighters if scenery.land.look_at(one.cell).clumps}
        self._faded = {
            front.id
            for front, one in self._hidden
            if one is not hero or (one.cell[0] == front.cell[0] and not self._readable)
        }

    def paint(self) -> None:
        board = self.board
        taken = {cell for figure in board.figures.values() for cell in figure.cells}
        watched = {*taken, *self._readable, board.highlights.cursor}
        things: list[tuple[float, Prop | Figure]] = [
            *self.scenery.props(taken, board.striped_cells())
        ]
        things += [
            (one.position(board.now)[1] + one.size - 1, one) for one in board.figures.values()
        ]
        for _, thing in sorted(things, key=itemgetter(0)):
            if isinstance(thing, Prop):
                self.scenery.paint_prop(self.canvas, thing, taken, watched)
            elif thing.lurking or thing.is_fixture:
                self._paint_fixture(thing)
            else:
                self._paint_actor(thing)
        for front, figure in self._hidden:  # The hero, and anyone behind a gate, is drawn again.
            if front.is_fixture or figure is board.hero:
                self._paint_actor(figure)

    def _paint_actor(self, figure: Figure) -> None:
        board, canvas = self.board, self.canvas
        if figure.gone and not figure.acting(board.now):
            return
        pose, (dx, dy) = figure.pose(board.now)
        if pose.flash and self.scenery.services.settings.reduced_flashing:
            pose = pose._replace(flash=False)
        alpha = pose.alpha
        if figure.id in self._faded or ("hidden" in figure.marks and board.foe is None):
            alpha = min(alpha, IN_GRASS if figure is board.hero else SEEN_THROUGH)
        x, y = foot_of(figure, figure.position(board.now))
        name, weapon = self._sprite_of(figure), ""
        under = "ripple" if self.scenery.land.look_at(figure.cell).wet else "shadow"
        under += "_large" if sprite_image(name).width > TILE else ""
        if figure.champion and not figure.gone:
            canvas.glow((x, y - 10), 26 * figure.size, CHAMPION_RIM, 0.55)
        canvas.sprite(under, (x, y - 3), 1, MIDDLE, alpha=alpha)
        if figure is board.hero:
            canvas.sprite("hero_ring", (x, y - 4), 1, MIDDLE)
            is_swinging = pose.swing or pose.reach > 0
            weapon = sprite_or(f"held_{board.swung if is_swinging else board.held}", "")
        picture = posed(name, pose, weapon, self._outline_of(figure))
        foot = x + dx * pose.reach, y + dy * pose.reach - pose.hop + PAD
        self._paint_body(figure, name, picture, foot, figure.faces_left != pose.turned, alpha)

    def _paint_fixture(self, figure: Figure) -> None:
        """A fixture holds still, and so does whatever passes for one."""
        if figure.gone:
            return
        (x, y), look, canvas = middle_of(figure.cell), figure.look, self.canvas
        name, foot = look.crack or self._sprite_of(figure), y + TILE // 2
        if look.crack:
            wall = self.scenery.land.wall_piece(figure.cell, joins=("wall", "mass"))
            self.scenery.paint_prop(canvas, Prop(wall, figure.cell, "wall"), (), ())
        elif not look.in_wall:
            foot -= LIFT
            canvas.sprite("shadow", (x, foot - 3), 1, MIDDLE)
        picture = posed(name, poses.IDLE[0], outline=self._outline_of(figure))
        alpha = SEEN_THROUGH if figure.id in self._faded else 255
        if look.is_fog and self.board.boss is not None:
            alpha = GATE_IN_A_FIGHT
        if look.crack or (look.in_wall and not look.is_fog):
            canvas.sprite(picture, (x, foot + PAD), 1, FOOT, alpha=alpha, lit=True)
        else:
            self._paint_body(figure, name, picture, (x, foot + PAD), False, alpha)

    def _paint_body(
        self, figure: Figure, name: str, picture: Picture, foot: Point, flip: bool, alpha: int
    ) -> None:
        cells, share = self._readable, GHOST_SHARE
        if figure.size > 1:
            cells, share = self._standing & _cells_round(figure), OVER_FIGURE
        if cells and max(size_of(name)) > TILE:
            width, height = (side + 2 * PAD for side in sprite_image(name).size)
            box = Box(foot[0] - width // 2, foot[1] - height, width, height)
            ghost = Picture((picture.key, share), partial(_ghost_of, picture, share))
            _paint_in_parts(self.canvas, (picture, ghost), box, cells - {figure.cell}, flip, alpha)
        else:
            self.canvas.sprite(picture, foot, 1, FOOT, flip=flip, alpha=alpha)

    def _outline_of(self, figure: Figure) -> str:
        board = self.board
        if figure.id in (board.highlights.outlined, board.outcome.target):
            return TARGET_RIM
        if figure.champion:
            return CHAMPION_RIM
        return "white" if figure.id in self._outlined else ""

    def _sprite_of(self, figure: Figure) -> str:
        board, kind = self.board, figure.sprite
        if figure is board.hero:
            return f"{kind}_bare"
        if figure.lurking:
            return sprite_or(f"{kind}_hidden", kind)
        name = (
            sprite_or(f"{kind}_enraged", kind) if figure.enraged else in_its_coat(kind, figure.id)
        )
        creature = board.world.creatures.get(figure.id)
        if figure.bared or figure.id in board.telegraphs:
            return sprite_or(f"{name}_bared" if figure.bared else f"{name}_windup", name)
        if creature and turns_to_rise(board.world, creature) == 1:
            return flickering(kind, board.now, second="stirring")
        return name if figure.enraged else flickering(name, board.now)


def _cells_behind(figure: Figure) -> list[Cell]:
    """List the cells that a figure's sprite stands in front of."""
    x, y = figure.cell
    if (
        not figure.gone
        and figure.species
        and figure.size == 1
        and size_of(figure.kind)[1] >= 1.5 * TILE
    ):
        return [(x - 1, y - 1), (x, y - 1), (x + 1, y - 1)]
    return [(x, y - 1)] if figure.look.in_wall and not figure.gone else []


def _cells_round(figure: Figure) -> set[Cell]:
    return {near for cell in figure.cells for near in around(cell)}.difference(figure.cells)


def _paint_in_parts(
    canvas: Canvas,
    pictures: tuple[Picture, Picture],
    box: Box,
    cells: Set[Cell],
    flip: bool,
    alpha: int,
) -> None:
    """Paint a figure as a ghost over some cells. Few parts are used, because each costs time."""
    columns = range(int(box.x // TILE), int((box.right - 1) // TILE) + 1)
    rows = range(int(box.y // TILE), int((box.bottom - 1) // TILE) + 1)
    (picture, ghost), top = pictures, box.y
    for pattern, like_rows in groupby(rows, lambda y: [(x, y) in cells for x in columns]):
        left, bottom = box.x, min((max(like_rows) + 1) * TILE, box.bottom)
        for is_ghost, run in groupby(zip(columns, pattern, strict=True), itemgetter(1)):
            right = min((max(run)[0] + 1) * TILE, box.right)
            part = Box(left, top, right - left, bottom - top)
            canvas.sprite_part(ghost if is_ghost else picture, box, part, flip, alpha)
            left = right
        top = bottom


def _ghost_of(picture: Picture, share: float) -> Image.Image:
    """The outline stays whole, so that the shape can still be read."""
    image = picture.make()
    shape = image.getchannel("A")
    inside = shape.filter(ImageFilter.MinFilter(3))
    image.putalpha(ImageChops.subtract(shape, inside.point(lambda a: round(a * (1 - share)))))
    return image
