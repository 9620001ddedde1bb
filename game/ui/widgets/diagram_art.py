"""Paints a before-and-after diagram in the board's own art, as large as its box allows."""

from functools import partial
from math import hypot
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from game.content.wording import say
from game.engine.records import Cell
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.sprites import rgb, sprite_image
from game.ui.widgets.diagrams import Area, AreaKind, Diagram, Figure, Frame
from game.ui.widgets.frames import frame

CELL = 32  # This and the sizes of all pictures here are in art pixels.
TALLEST_FIGURE = 36  # A larger one that stands on one cell is shrunk, so that it hides nobody.
ZOOMS = (3, 2, 1.5, 1.25, 1)
CAPTION, LOSS = Style(14, "dim", "title"), Style(14, "white", "bold", edge="outline")
CAPTION_WIDTH, CAPTION_HEIGHT, GAP = 80, 18, 6


class AreaLook(NamedTuple):
    outline: str
    fill: str
    pattern: str


AREA_LOOKS: dict[AreaKind, AreaLook] = {
    "next": AreaLook("skin3", "blood1", "blood4"),
    "later": AreaLook("bone1", "dusk1", "dusk3"),
    "own": AreaLook("spirit2", "spirit0", "spirit1"),
}


class Panel(NamedTuple):
    """Says where a picture and its caption go."""

    picture: Box
    caption: Box


@cached_paint
def paint_diagram(canvas: Canvas, box: Box, diagram: Diagram) -> None:
    """Stack the two pictures, or set them side by side if they can be larger that way."""
    columns, rows = zip(*diagram.cells(), strict=True)
    wide, high = max(columns) - min(columns) + 1, max(rows) - min(rows) + 1
    middle = (min(columns) + wide / 2) * CELL, (min(rows) + high / 2) * CELL - 2

    def zoom_in(panels: tuple[Panel, Panel]) -> float:
        room = panels[0].picture
        fits = (z for z in ZOOMS if wide * CELL * z <= room.w and high * CELL * z <= room.h)
        return next(fits, 0)

    panels = max(_stacked(box), _side_by_side(box), key=zoom_in)
    zoom = zoom_in(panels) or 1
    for name, shown, panel in zip(Diagram._fields, diagram, panels, strict=True):
        style = CAPTION.coloured("dim" if name == "before" else "text")
        words, room = say(f"card.{name}"), panel.caption.w - 6
        canvas.text(panel.caption.centre, words, style, "centre", room=room)
        _paint_frame(canvas, panel.picture, shown, middle, zoom)


def _stacked(box: Box) -> tuple[Panel, Panel]:
    high = (box.h - GAP) // 2
    caption = Box(box.x, box.y, CAPTION_WIDTH, high)
    picture = Box(caption.right, box.y, box.w - caption.w, high)
    down = high + GAP
    return Panel(picture, caption), Panel(picture.moved(0, down), caption.moved(0, down))


def _side_by_side(box: Box) -> tuple[Panel, Panel]:
    wide = (box.w - GAP) // 2
    caption = Box(box.x, box.y - 2, wide, CAPTION_HEIGHT)
    picture = Box(box.x, caption.bottom, wide, box.bottom - caption.bottom)
    across = wide + GAP
    return Panel(picture, caption), Panel(picture.moved(across, 0), caption.moved(across, 0))


def _paint_frame(canvas: Canvas, box: Box, shown: Frame, middle: Point, zoom: float) -> None:
    size = int(box.w / zoom), int(box.h / zoom)
    origin = round(size[0] / 2 - middle[0]), round(size[1] / 2 - middle[1])
    picture = Picture((shown, size, origin), partial(_image_of, shown, size, origin))
    canvas.sprite(picture, (box.x, box.y), zoom)
    frame(canvas, box.inset(-1), "earth2")
    for figure in shown.figures:
        if figure.loss:
            x, y = _corner(figure.cell, origin)
            at = box.x + (x + CELL / 2) * zoom, min(box.y + (y + CELL) * zoom - 4, box.bottom - 9)
            canvas.text(at, f"−{figure.loss}", LOSS, "centre")


def _corner(cell: Cell, origin: Cell) -> Cell:
    return origin[0] + cell[0] * CELL, origin[1] + cell[1] * CELL


def _image_of(shown: Frame, size: Cell, origin: Cell) -> Image.Image:
    image = Image.new("RGB", size)
    grass = sprite_image("sheet_grass")
    for x in range(0, size[0], grass.width):
        image.paste(grass, (x, 0))
    pen = ImageDraw.Draw(image, "RGBA")
    pen.rectangle((0, 0, *size), (*rgb("grass0"), 110))
    for x in range(origin[0] % CELL, size[0], CELL):
        pen.line((x, 0, x, size[1]), (*rgb("void"), 60))
    for y in range(origin[1] % CELL, size[1], CELL):
        pen.line((0, y, size[0], y), (*rgb("void"), 60))
    for cell, name in shown.decals:
        decal, (x, y) = sprite_image(name), _corner(cell, origin)
        image.paste(decal, (x + (CELL - decal.width) // 2, y + (CELL - decal.height) // 2), decal)
    for area in shown.areas:
        _draw_area(image, area, origin)
    if shown.aim:
        x, y = _corner(shown.aim, origin)
        pen.rounded_rectangle((x + 2, y + 2, x + CELL - 3, y + CELL - 3), 3, outline=rgb("gold3"))
    for figure in sorted(shown.figures, key=lambda figure: figure.cell[1]):
        _draw_figure(image, figure, origin)
    for start, end in shown.arrows:
        _draw_arrow(pen, _corner(start, origin), _corner(end, origin))
    return image.convert("RGBA")


def _draw_area(image: Image.Image, area: Area, origin: Cell) -> None:
    """Draw one outline round all its cells. What falls later has dots in place of stripes."""
    look = AREA_LOOKS[area.kind]
    cells, pattern = Image.new("L", image.size), Image.new("L", image.size)
    for cell in area.cells:
        x, y = _corner(cell, origin)
        cells.paste(255, (x, y, x + CELL, y + CELL))
    outer = cells.filter(ImageFilter.MinFilter(3))
    inner = outer.filter(ImageFilter.MinFilter(3))
    pen, (width, height) = ImageDraw.Draw(pattern), image.size
    if area.kind == "later":
        pen.point([(x + y % 8, y) for y in range(0, height, 4) for x in range(0, width, 8)], 255)
    else:
        for x in range(0, width + height, 6):
            pen.line((x, 0, x - height, height), 150)
    image.paste(rgb(look.fill), mask=inner.point(lambda level: level * 0.55))
    image.paste(rgb(look.pattern), mask=ImageChops.multiply(inner, pattern))
    image.paste(rgb(look.outline), mask=ImageChops.subtract(outer, inner))


def _draw_figure(image: Image.Image, figure: Figure, origin: Cell) -> None:
    (x, y), side = _corner(figure.cell, origin), CELL * figure.size
    body = sprite_image(figure.sprite)
    if figure.held:
        body = body.copy()
        body.alpha_composite(sprite_image(figure.held))
    if body.height > (most := TALLEST_FIGURE * figure.size):
        body = ImageOps.contain(body, (most, most), Image.Resampling.NEAREST)
    if figure.faces_left:
        body = ImageOps.mirror(body)
    shadow = sprite_image("shadow")
    image.paste(shadow, (x + (side - shadow.width) // 2, y + side - shadow.height), shadow)
    left, top = x + (side - body.width) // 2, y + side - 2 - body.height
    if figure.is_target:
        rim = ImageOps.expand(body.getchannel("A"), 1).filter(ImageFilter.MaxFilter(3))
        image.paste(rgb("gold3"), (left - 1, top - 1), rim)
    image.paste(body, (left, top), body)
    for index, name in enumerate(figure.marks):
        mark = sprite_image(name)
        mark = mark.reduce(2) if mark.width >= CELL else mark
        image.paste(mark, (x + side - 10, y - 2 + index * 12), mark)


def _draw_arrow(pen: ImageDraw.ImageDraw, start: Cell, end: Cell) -> None:
    """Draw an arrow from the edge of one cell to the middle of another."""
    length = hypot(end[0] - start[0], end[1] - start[1])
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    tail, neck, tip = 14, length - 4, length + 4
    side = [(tail, 2), (neck, 2), (neck, 6)]
    outline = [*side, (tip, 0), *((along, -aside) for along, aside in reversed(side))]
    x, y = start[0] + CELL / 2, start[1] + CELL / 2 + 2
    points = [
        (x + along * dx - aside * dy, y + along * dy + aside * dx) for along, aside in outline
    ]
    pen.polygon(points, rgb("spirit2"), rgb("water1"))
