"""A stone over the hero. Its mark is below the view of one who stands on it, so this shows it."""

from game.content.wording import say
from game.engine.tower.stage import Stage
from game.engine.tower.traps import is_overhead
from game.ui.geometry import Box
from game.ui.render.canvas import Canvas
from game.ui.render.fonts import Style
from game.ui.render.tower.space import scatter
from game.ui.widgets.frames import MIDDLE

WORDS, WORDS_DROP = Style(22, "white", "bold"), 120
GRAINS, GRIT_WIDTH, GRIT_TICKS = 36, 620, 34  # the last is a grain's time to cross the view
LEAST_SHADOW, MOST_SHADOW = 110, 250


def paint_overhead(canvas: Canvas, stage: Stage, still: bool) -> None:
    """`still` is for a player who has asked for less motion."""
    left = [stone.left for stone in stage.attempt.stones if is_overhead(stage, stone)]
    if not left:
        return
    share = min(left) / stage.figures.traps.stone_warning
    _paint_shadow(canvas, 1 - share)
    _paint_grit(canvas, 0 if still else stage.attempt.clock)
    x, y = canvas.width // 2, canvas.height // 2 + WORDS_DROP
    canvas.wash(Box(x - 210, y - 24, 420, 52), "blood0", (0, 240, 250, 250, 240, 0))
    canvas.sprite("icon_warning", (x - 128, y - 4), 2, MIDDLE)
    canvas.text((x + 12, y - 4), say("tower.hud.overhead"), WORDS, "centre", room=240)
    canvas.fill(Box(x - 130 * share, y + 16, 260 * share, 4), "blood4")


def _paint_shadow(canvas: Canvas, nearness: float) -> None:
    """It climbs from the foot of the view as the stone comes down."""
    height = LEAST_SHADOW + (MOST_SHADOW - LEAST_SHADOW) * nearness
    box = Box(0, canvas.height - height, canvas.width, height)
    canvas.wash(box, "void", (0, 190, 245), down=True)


def _paint_grit(canvas: Canvas, clock: int) -> None:
    for grain in range(GRAINS):
        x = canvas.width / 2 + (scatter(grain, 1) - 0.5) * GRIT_WIDTH
        y = (clock / GRIT_TICKS + scatter(grain, 2)) % 1 * canvas.height
        canvas.wash(Box(x - 2, y - 64, 4, 64), "bone2", (0, 220), down=True)
        canvas.sprite("tower_pebble", (x, y), 1 + (grain % 3 == 0), MIDDLE)
