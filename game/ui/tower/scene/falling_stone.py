"""A stone over the hero. Its mark is below the view of one who stands on it, so this shows it.

It is drawn on the scene's small layer, where what moves costs little.
"""

from game.engine.tower.traps import is_overhead
from game.engine.tower.world import TowerWorld
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.tower.scene.space import scatter
from game.ui.widgets.frames import MIDDLE

GRAINS, GRIT_TICKS = 30, 34  # the second is a grain's time to cross the view
GRIT_WIDTH, STREAK = 0.5, 0.09  # as shares of the view
LEAST_SHADOW, MOST_SHADOW = 0.2, 0.5


def warning_left(world: TowerWorld) -> float:
    """From 1 down to 0, for the next stone that would strike the hero. 0 if there is none."""
    left = (stone.ticks_left for stone in world.attempt.stones if is_overhead(world, stone))
    return min(left, default=0) / world.tuning.traps.stone_warning


def draw_overhead(canvas: Canvas, world: TowerWorld, still: bool) -> None:
    """Grit, and a shadow that climbs the view. `still` is for a player who asks for less motion."""
    if not (left := warning_left(world)):
        return
    width, height = canvas.width, canvas.height
    deep = height * (MOST_SHADOW - (MOST_SHADOW - LEAST_SHADOW) * left)
    canvas.gradient(Box(0, height - deep, width, deep), "void", (0, 200, 250), down=True)
    fallen = 0 if still else world.attempt.clock / GRIT_TICKS
    for grain in range(GRAINS):
        x = round(width * (0.5 + (scatter(grain, 1) - 0.5) * GRIT_WIDTH))
        y = (fallen + scatter(grain, 2)) % 1 * height
        canvas.gradient(
            Box(x - 1, y - STREAK * height, 2, STREAK * height), "bone2", (0, 220), down=True
        )
        canvas.sprite("tower_pebble", (x, y), 1, MIDDLE)
