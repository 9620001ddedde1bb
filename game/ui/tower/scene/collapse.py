"""X4 and I3: ceilings that crack, shed dust, fall, and rise again."""

from game.engine.records import Cell
from game.engine.tower.geometry import SECOND
from game.ui.tower.scene.frame import Shot
from game.ui.tower.scene.generated_textures import EMBERS, GRAIN
from game.ui.tower.scene.lighting import SIDES, beyond, by_wall
from game.ui.tower.scene.looks import TIER
from game.ui.tower.scene.mesh import veil
from game.ui.tower.scene.space import SIDE, centre_of, moved, scatter
from game.ui.tower.scene.stonework import TILED, hang

FALL_TICKS = 15  # the last of the warning, so that the slab lands as it kills
SPREAD_TICKS = 30
CRAWLSPACE = 0.4  # what is left over a crushed hero, so that there is something to see
STREAMS, GRAINS = 5, 12
DUST_WITHIN = 3 * SIDE


def draw_cracking(shot: Shot, cell: Cell, age: int) -> None:
    middle, height = centre_of(cell), shot.plan.look.height
    ticks = age - (0 if "stop" in shot.world.hero.effects else shot.playback.behind)
    fallen = max(1 - (shot.world.ceiling.warning - ticks) / FALL_TICKS, 0) ** 2
    underside = height * (1 - fallen)
    if fallen:
        underside = draw_slab(shot, cell, underside)
    spread = min(0.3 + max(ticks, 0) / SPREAD_TICKS, 1)
    left, right = 0.5 - spread / 2, 0.5 + spread / 2
    part = (left, left, right, right) if sum(cell) % 2 else (right, left, left, right)
    shot.light_as(cell)
    shot.solid.flat(EMBERS, middle, underside - 0.008, SIDE * spread, part, glow=1)
    shot.solid.flat("ceiling_cracked", middle, underside - 0.004, SIDE * spread, part)
    if shot.eye.distance(middle) < DUST_WITHIN:
        _draw_dust(shot, cell, underside)


def draw_slab(shot: Shot, cell: Cell, underside: float) -> float:
    """The block of ceiling that fills a cell from above. Returns how low it was drawn."""
    plan, (x, y) = shot.plan, centre_of(cell)
    if max(abs(shot.eye.at[0] - x), abs(shot.eye.at[1] - y)) <= 1:
        underside = max(underside, CRAWLSPACE, shot.eye.at[2] + 0.1)
    height = plan.look.height - underside
    if underside:
        shot.light_as(cell)
        shot.solid.flat("ceiling", (x, y), underside, SIDE, TILED)
    for side in SIDES:
        if height > 0 and not plan.is_walled(cell, side):
            shot.light_as(beyond(cell, side))
            size, top = (SIDE, height), plan.look.height
            part = (0, 1 - height / TIER, 2, 1)
            hang(shot.solid, "fallen_block", cell, side, top, size, part, glow=0.1)
            for aside in () if underside else (-0.55, 0.05, 0.6):
                foot = moved(by_wall(cell, side, -0.1, 0), (side[1], side[0], 0), aside)
                shot.solid.billboard("rubble", foot, 0.3 + 0.25 * scatter(*cell, int(aside * 4)))
    return underside


def _draw_dust(shot: Shot, cell: Cell, top: float) -> None:
    """Thin streams from the cracks, each with a chip of stone in it."""
    (x, y), seconds = centre_of(cell), shot.world.attempt.collapse / SECOND
    if "stop" not in shot.world.hero.effects:  # under which even the dust hangs still
        seconds -= shot.playback.behind / SECOND
    shot.light_as(cell)
    for stream in range(STREAMS):
        east, south, lead = (scatter(*cell, stream, n) for n in range(3))
        east, south = x + 1.5 * (east - 0.5), y + 1.5 * (south - 0.5)
        for grain in range(GRAINS):
            fall = (seconds * 0.9 + lead + grain / GRAINS) % 1
            stray = (grain * 7 % 5 - 2) * fall * 0.016
            at = east + stray, south - stray, top * (1 - fall**1.7)
            shot.haze.billboard(GRAIN, at, 0.03, wash=veil("earth4", 1 - fall * 0.7), widened=0.35)
        fall = (seconds * 1.3 + lead) % 1
        shot.solid.billboard("tower_pebble", (east, south, top * (1 - fall**2)), 0.07, glow=0.5)
