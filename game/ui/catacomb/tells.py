"""J7: how a tell is shown: in the way an enemy stands, and on a card over its head."""

from math import sin
from typing import NamedTuple

from game.content.wording import say
from game.engine.catacomb.enemy_ai import is_winded
from game.engine.catacomb.enemy_kinds import WINDED
from game.engine.catacomb.rules import Tuning
from game.engine.catacomb.state import Enemy
from game.ui.catacomb.duel_log import forces_of
from game.ui.catacomb.scene.sprites import Look, stand
from game.ui.graphics.canvas import Canvas, remembered
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.poses import Pose
from game.ui.widgets.frames import MIDDLE, panel_art
from game.ui.widgets.text import NAME

CARD = Box(-124, 128, 248, 64)  # across from where the enemy stands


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


def paint_tell(canvas: Canvas, x: float, figures: Tuning, foe: Enemy) -> None:
    """Some rest by habit, and only one that is out of stamina is called winded."""
    spent = foe.tell == WINDED and is_winded(figures, foe.stamina, foe)
    name = say(f"catacomb.tell.{foe.tell}." + ("spent" if spent else "name"))
    _paint_card(canvas, CARD.moved(x, 0), foe.tell, name, forces_of(figures, foe))


@remembered
def _paint_card(canvas: Canvas, box: Box, tell: str, name: str, forces: str) -> None:
    panel_art(canvas, box, solid=True)
    canvas.sprite(f"tell_{tell}", (box.x + 36, box.centre[1]), 3, MIDDLE)
    key, x = f"catacomb.tell.{tell}", box.x + 152
    heading = say("catacomb.duel.next", tell=name)
    canvas.text((x, box.y + 21), heading, NAME.inked("gold"), "centre", room=172)
    detail = say(f"{key}.card", forces=forces)
    canvas.text((x, box.y + 43), detail, Style(16, "text", "bold"), "centre", room=172)
