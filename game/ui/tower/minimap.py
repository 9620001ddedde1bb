"""Maps of what has been seen. They cover only the cells round the hero, on a floor of any size."""

from functools import partial
from itertools import product
from math import ceil

from PIL import Image, ImageDraw

from game.content.wording import say
from game.engine.records import Cell
from game.engine.tower.game import Tower
from game.engine.tower.geometry import SECOND, cell_of
from game.engine.tower.traps import passes_through
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.graphics.sprites import rgb
from game.ui.tower.buried_stair import revert_advice
from game.ui.tower.hud import EFFECT, boss_has_fallen, collapse_waits, steps_ahead
from game.ui.tower.scene.scene import Scene
from game.ui.tower.scene.space import SIDE
from game.ui.widgets.frames import MIDDLE, panel_art
from game.ui.widgets.text import SMALL

PITCH = 9  # pixels to a cell, each drawn twice as large
MINIMAP_CELLS = 9
ARROW_WAYS = 32
PIN_OUT = 0.4  # of a cell, so that a pin is not taken for the stair itself
EDGES = {(0, -1): (0, 0, 1, 0), (0, 1): (0, 1, 1, 1), (-1, 0): (0, 0, 0, 1), (1, 0): (1, 0, 1, 1)}
# A ground colour, an ink, and the lines of a sign. No two differ by colour alone.
SIGNS: dict[str, tuple[str, str, tuple[tuple[int, ...], ...]]] = {
    "plain": ("stone0", "stone0", ()),
    "rubble": ("stone0", "earth4", ((2, 6, 3, 6), (6, 6, 7, 6), (4, 3, 5, 3))),
    "panel": ("stone0", "blood4", ((2, 2, 7, 2, 7, 7, 2, 7, 2, 2), (4, 4, 5, 4, 5, 5, 4, 5))),
    "spikes": ("stone0", "steel2", ((2, 6, 3, 3, 4, 6), (5, 6, 6, 3, 7, 6))),
    "swing": ("stone0", "blood4", ((2, 2, 5, 5), (5, 5, 7, 5, 7, 7, 5, 7, 5, 5), (6, 6, 6, 6))),
    "roll": ("stone0", "earth4", ((4, 2, 5, 2, 7, 4, 7, 5, 5, 7, 4, 7, 2, 5, 2, 4, 4, 2),)),
    "cracking": ("blood2", "gold3", ((2, 2, 5, 4, 4, 5, 7, 7),)),
    "fallen": ("blood0", "blood4", ((3, 3, 6, 6), (3, 6, 6, 3))),
    "stair": ("gold1", "gold4", ((2, 7, 2, 6, 4, 6, 4, 4, 6, 4, 6, 2, 7, 2, 7, 7, 2, 7),)),
}
GROUND_SIGNS = ("rubble", "spikes", "panel")


def paint_minimap(canvas: Canvas, scene: Scene) -> Box:
    game, side = scene.game, MINIMAP_CELLS * PITCH * 2
    box = Box(round(canvas.width) - side - 48, 16, side + 32, side + 78)
    x = box.centre[0]
    panel_art(canvas, box)
    heading = say("tower.hud.floor", number=game.state.floor, count=len(game.setup.floors))
    canvas.text((x, 40), heading, EFFECT, "centre", room=box.w - 24)
    paint_chart(canvas, scene, (x, 58 + side / 2), MINIMAP_CELLS)
    canvas.text(
        (x, box.bottom - 20),
        _collapse_news(game),
        SMALL.coloured("soft"),
        "centre",
        room=box.w - 14,
    )
    return box


def paint_chart(canvas: Canvas, scene: Scene, middle: Point, cells: int, zoom: int = 2) -> None:
    """At most `cells` each way, centred on `middle`."""
    game, world = scene.game, scene.world
    here, sizes = cell_of(world.hero.at), (world.floor.width, world.floor.height)
    wide, high = (min(cells, size) for size in sizes)
    left, top = (
        int(clamp(at - cells // 2, 0, max(size - cells, 0)))
        for at, size in zip(here, sizes, strict=True)
    )
    columns, rows = range(left, left + wide), range(top, top + high)
    rings = world.ceiling.cracked_rings, world.ceiling.fallen_rings
    draw = partial(_draw, scene, columns, rows, cells)
    picture = Picture(("tower chart", cells), draw, (world, here, rings, len(scene.sprung)))
    pitch = PITCH * zoom
    x, y = middle[0] - wide * pitch // 2, middle[1] - high * pitch // 2
    canvas.sprite(picture, (x, y), zoom)
    lying = [(pickup.cell, f"pickup_{pickup.item}") for pickup in world.attempt.pickups]
    lying += [(world.attempt.lost_runes_at, "icon_runes")] if world.attempt.lost_runes_at else []

    def spot(cell: Cell) -> Point:
        """On the chart's edge, if the cell is beyond it."""
        column = clamp(cell[0] - left, -PIN_OUT, wide - 1 + PIN_OUT)
        row = clamp(cell[1] - top, -PIN_OUT, high - 1 + PIN_OUT)
        return x + (column + 0.55) * pitch, y + (row + 0.55) * pitch

    def is_charted(cell: Cell) -> bool:
        return cell[0] in columns and cell[1] in rows and game.has_seen(cell)

    sought = world.marked_revert()
    for cell, art in lying:
        if cell == sought or (is_charted(cell) and _sign_of(scene, cell) != "fallen"):
            canvas.sprite(art, spot(cell), zoom / (3 if cell == sought else 4), MIDDLE)
    if _stair_is_known(game) and not is_charted(world.floor.exit):
        canvas.sprite(sign("stair"), spot(world.floor.exit), zoom, MIDDLE)
    east, south = (length / SIDE for length in scene.eye.at[:2])
    at = x + (east - left) * pitch + zoom / 2, y + (south - top) * pitch + zoom / 2
    canvas.sprite(arrow(scene.eye.yaw), at, zoom / 2, MIDDLE)


def _stair_is_known(game: Tower) -> bool:
    world = game.world
    return game.has_seen(world.floor.exit) or boss_has_fallen(world) or bool(revert_advice(world))


def arrow(yaw: float) -> Picture:
    way = round(yaw / 360 * ARROW_WAYS) % ARROW_WAYS

    def draw() -> Image.Image:
        image = Image.new("RGBA", (96, 96))
        pen = ImageDraw.Draw(image)
        pen.ellipse((2, 2, 93, 93), rgb("void"))  # parts it from the signs round it
        pen.polygon(((48, 6), (74, 76), (48, 62), (22, 76)), rgb("white"))
        return image.rotate(-way * 360 / ARROW_WAYS).reduce(4)

    return Picture(("tower arrow", way), draw)


def sign(name: str) -> Picture:
    def draw() -> Image.Image:
        image = Image.new("RGBA", (PITCH + 1, PITCH + 1))
        _draw_sign(ImageDraw.Draw(image), name, 0, 0)
        return image

    return Picture(("tower sign", name), draw)


def _collapse_news(game: Tower) -> str:
    world = game.world
    if collapse_waits(world):
        return say("tower.ceiling.over" if world.attempt.collapse_ended else "tower.ceiling.waits")
    if not world.ceiling.cracked_rings:
        left = world.floor.pace.head_start - world.attempt.collapse
        return say("tower.ceiling.holds", seconds=ceil(left / SECOND))
    ahead = steps_ahead(world)
    key = "away" if ahead > 1 else "next" if ahead == 1 else "here"
    return say(f"tower.ceiling.{key}", steps=ahead)


def _sign_of(scene: Scene, cell: Cell) -> str | None:
    game, world = scene.game, scene.world
    if not game.has_seen(cell):
        return None
    if world.ceiling.age(cell) is not None and cell != world.floor.exit:
        return "fallen" if world.ceiling.has_fallen(cell) else "cracking"
    if cell == world.floor.exit:
        return "stair"
    for weight in world.floor.weights:
        if passes_through(weight, cell):
            return weight.kind
    ground = "panel" if (game.state.floor, cell) in scene.sprung else world.layout.grounds[cell]
    return ground if ground in GROUND_SIGNS else "plain"


def _draw_sign(pen: ImageDraw.ImageDraw, name: str, x: int, y: int) -> None:
    ground, ink, lines = SIGNS[name]
    pen.rectangle((x, y, x + PITCH, y + PITCH), rgb(ground))
    for points in lines:
        pen.line([at + (y if index % 2 else x) for index, at in enumerate(points)], rgb(ink))


def _draw(scene: Scene, columns: range, rows: range, cells: int) -> Image.Image:
    image = Image.new("RGBA", (cells * PITCH + 1, cells * PITCH + 1))
    pen, walls = ImageDraw.Draw(image), []
    for cell in product(columns, rows):
        x, y = (cell[0] - columns.start) * PITCH, (cell[1] - rows.start) * PITCH
        if (name := _sign_of(scene, cell)) is None:
            pen.point((x + PITCH // 2, y + PITCH // 2), rgb("stone0"))
            continue
        _draw_sign(pen, name, x, y)
        walls += [
            (x + a * PITCH, y + b * PITCH, x + c * PITCH, y + d * PITCH)
            for (dx, dy), (a, b, c, d) in EDGES.items()
            if (cell[0] + dx, cell[1] + dy) not in scene.world.layout.neighbours[cell]
        ]
    for wall in walls:
        pen.line(wall, rgb("bone2"))
    return image
