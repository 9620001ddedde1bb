"""A small plan of the cells that an announced attack strikes."""

from game.engine.grid import ray
from game.engine.overworld.attacks import AttackEffects
from game.engine.overworld.shapes import OUTLINES
from game.engine.records import Cell
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.geometry import Box, Point

CELLS = 9
AIMED = ("one", "line", "cone", "burst", "plus", "bar", "flurry")


def plan_of(edge: AttackEffects) -> tuple[Cell, Cell, set[Cell]]:
    """The striker, the hero to its east, and the cells struck on open ground."""
    least, most = edge.reach
    distance, middle = max(least, min(most, 3)), CELLS // 2
    length = min(max(distance, edge.size), CELLS) if edge.shape in AIMED else 0
    origin = (max(middle - (length + 1) // 2, 0), middle)
    target = (origin[0] + distance, middle)
    if edge.shape == "one":
        return origin, target, {target}
    outline = ray if edge.shape == "line" else OUTLINES[edge.shape]
    return origin, target, set(outline(origin, target, edge.size)) - {origin}


@cached_paint
def diagram(canvas: Canvas, at: Point, edge: AttackEffects, size: int) -> None:
    """The striker is a whole pale cell, and the hero a dot."""
    (origin, target, struck), side = plan_of(edge), size // CELLS

    def square(cell: Cell) -> Box:
        return Box(at[0] + cell[0] * side, at[1] + cell[1] * side, side - 1, side - 1)

    canvas.fill(Box(at[0] - 1, at[1] - 1, size + 1, size + 1), "void")
    for cell in ((x, y) for y in range(CELLS) for x in range(CELLS)):
        canvas.fill(square(cell), "blood3" if cell in struck else "shade")
    canvas.fill(square(origin), "white")
    canvas.fill(square(target).inset(1), "void")
    canvas.fill(square(target).inset(2), "gold")
