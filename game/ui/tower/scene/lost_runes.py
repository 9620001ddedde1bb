"""Runes lost in the Journey, under a column of golden motes."""

from math import sin

from game.engine.records import Cell
from game.ui.tower.scene.frame import Shot
from game.ui.tower.scene.generated_textures import GRAIN
from game.ui.tower.scene.mesh import veil
from game.ui.tower.scene.space import centre_of, scatter

ASIDE = 0.4  # clear of an item that lies in the same cell


def draw_heap(shot: Shot, cell: Cell) -> None:
    x, y = (along + ASIDE for along in centre_of(cell))
    if not shot.sees((x, y)):
        return
    art = "dropped_runes_idle" if int(shot.seconds * 3) % 2 else "dropped_runes"
    shot.solid.billboard(art, (x, y, 0), 0.5, glow=0.95)
    shot.halo((x, y, 0.25), 0.6, "gold1", 0.4 + 0.06 * sin(shot.seconds * 2), behind=True)
    for mote in range(12):
        risen = (shot.seconds * 0.3 + scatter(mote, 1)) % 1
        at = x + 0.4 * (scatter(mote, 2) - 0.5), y + 0.4 * (scatter(mote, 3) - 0.5), risen
        shot.haze.speck(GRAIN, at, 0.016, veil("gold3", 1.2 - risen, adds=True), 0.9)
