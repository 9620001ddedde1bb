"""The great words across the screen when a life or a run ends."""

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box
from game.ui.widgets.frames import rule


def paint_verdict(
    canvas: Canvas, words: str, shown: float = 1, won: bool = False, y: int = 196
) -> None:
    """On a page; `shown` fades it in from 0 to 1."""
    ink, light = ("gold", "gold1") if won else ("blood3", "blood1")
    band = Box(canvas.whole.x, y - 112, canvas.width, 230)
    canvas.gradient(band, "void", [round(level * shown) for level in (0, 225, 240, 225, 0)], True)
    canvas.glow((640, y), 260, light, (0.4 if won else 0.16) * shown)
    style = Style(104, ink, "display", 12)
    canvas.text((640, y), words, style, "centre", round(255 * shown), room=1200)
    rule(canvas, (640, y + 64), round(620 * shown), light)
