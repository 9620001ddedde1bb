"""Draws an enemy in the stance that tells its next move (rule J7)."""

from math import sin
from typing import NamedTuple

from game.ui.catacomb.scene.sprites import Look, stand
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Point
from game.ui.graphics.poses import Pose
from game.ui.widgets.frames import MIDDLE


class Bearing(NamedTuple):
    """In art pixels."""

    lean: int = 0  # toward the hero
    sink: int = 0
    rise: int = 0
    glow: str = ""
    quiver: int = 0  # how far it darts to and fro
    double: int = 0  # how far behind it a faint copy stands


BEARINGS = {
    "jab": Bearing(lean=10, sink=1),
    "swing": Bearing(lean=-8, glow="stone2"),
    "heave": Bearing(lean=-18, rise=2, glow="blood3", quiver=1),
    "feint": Bearing(lean=10, glow="dusk2", double=34),
    "flurry": Bearing(lean=16, sink=2, quiver=4),
    "whirl": Bearing(rise=1, glow="blood4", quiver=9, double=12),
    "crush": Bearing(lean=8, rise=4, glow="blood2"),
    "guard": Bearing(lean=-6, sink=2, glow="spirit0"),
    "parry": Bearing(lean=-14, sink=1, glow="spirit1", double=10),
    "riposte": Bearing(lean=22, sink=2, glow="blood3"),
    "echo": Bearing(glow="spirit1", double=-14),
    "winded": Bearing(lean=-10, sink=4),
}


def draw_telling(
    canvas: Canvas, look: Look, feet: Point, tell: str, breath: Pose, zoom: int, now: float
) -> None:
    """An enemy that faces left, and stands as its tell says."""
    bearing = BEARINGS.get(tell, Bearing())
    x, y = feet[0] - bearing.lean + sin(now * 11) * bearing.quiver, feet[1]
    pose = breath._replace(squash=breath.squash + bearing.sink, hop=bearing.rise)
    if bearing.glow:
        canvas.glow((x, y - 44), 66, bearing.glow, 0.5 + sin(now * 5) * 0.1)
    if bearing.double:
        stand(canvas, look, (x + bearing.double, y), pose._replace(alpha=85), zoom, True)
    stand(canvas, look, (x, y), pose, zoom, True)
    if tell in ("guard", "parry"):
        canvas.sprite("crypt_shield", (x - 30, y - 38), 2, MIDDLE)
