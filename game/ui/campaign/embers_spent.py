"""Shows on a death screen what the death has cost a hero who has only so many lives (rule N4)."""

from game.content.wording import line
from game.engine.campaign.game import CampaignGame
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box
from game.ui.widgets.frames import MIDDLE

WORDS, PITCH, Y = Style(20, "text"), 42, 300


def paint_embers_spent(canvas: Canvas, game: CampaignGame | None) -> None:
    """Paint the embers that are left, and after them the one that has just gone out."""
    if game is None or game.tuning.embers is None:
        return
    left, is_over = game.state.embers, game.state.lost
    words = line(f"fallen.{'over' if is_over else 'ember' if left else 'last_ember'}", left=left)
    icons = 0 if is_over else left + 1
    width = icons * PITCH + width_of("".join(span.words for span in words), WORDS)
    x = round(640 - width / 2)
    canvas.gradient(Box(x - 120, Y - 24, width + 240, 48), "void", (0, *[225] * 6, 0))
    for index in range(icons):
        icon = "hud_ember" if index < left else "hud_ember_spent"
        canvas.sprite(icon, (x + index * PITCH + 16, Y), 2, MIDDLE)
    canvas.text((x + icons * PITCH, Y), words, WORDS)
