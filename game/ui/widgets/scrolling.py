"""A list that is longer than its box: which rows show, and the bar beside them."""

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point, clamp


class Scroll:
    def __init__(self, rows_shown: int, first: int = 0) -> None:
        self.rows_shown = rows_shown
        self.first = first

    def shown(self, rows: int) -> range:
        self.first = int(clamp(self.first, 0, max(rows - self.rows_shown, 0)))
        return range(self.first, min(self.first + self.rows_shown, rows))

    def reveal(self, row: int) -> None:
        self.first = int(clamp(self.first, row - self.rows_shown + 1, row))

    def paint_bar(self, canvas: Canvas, track: Box, rows: int) -> None:
        if rows <= self.rows_shown:
            return

        def drag(point: Point) -> None:
            self.first = round(point[1] * rows - self.rows_shown / 2)

        lit = canvas.spots.add(("scroll", track), track.inset(-6), focusable=False, drag=drag)
        length = max(track.h * self.rows_shown / rows, 24)
        top = track.y + (track.h - length) * self.shown(rows).start / (rows - self.rows_shown)
        canvas.fill(track, "void")
        canvas.fill(Box(track.x, top, track.w, length), "gold" if lit else "gold1")
