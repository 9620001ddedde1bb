"""X1 to X3: spikes, trodden panels, darts, weights, and the stones that a boss shakes loose."""

from math import ceil

from game.engine.records import Cell
from game.engine.tower.floor import Weight
from game.engine.tower.state import Dart, PressedPanel, Stone
from game.engine.tower.traps import ticks_since_rise, weight_at, weight_tuning
from game.ui.graphics.geometry import clamp
from game.ui.tower.scene.frame import Shot
from game.ui.tower.scene.generated_textures import GRAIN
from game.ui.tower.scene.lighting import by_wall
from game.ui.tower.scene.mesh import FIGURE, veil
from game.ui.tower.scene.space import SIDE, UNIT, Spot, cell_at, centre_of, moved, scaled, spot_of
from game.ui.tower.scene.stonework import SPIKE_PLATES

SPIKES_RISE, SPIKES_SINK, SPIKES_STIR = 6, 24, 30  # ticks
SPIKE_HEIGHT, SPIKE_TIP = 0.36, 0.35  # the second is where the points begin in their sprite
SPIKE_ROWS = [
    (plate + row) * SIDE / SPIKE_PLATES - 1
    for plate in range(SPIKE_PLATES)
    for row in (0.31, 0.5, 0.69)
]
DART_HEIGHT, DART_LENGTH = 0.5, 0.5


def spikes_shown(beat: float, up: int, period: int) -> float:
    """From 0 to 1. They stand tall whenever they hurt, and show their tips just before."""
    if beat < up:
        return 1
    left = period - beat
    sinking = 1 - (beat - up) / SPIKES_SINK
    return clamp(max(sinking, 1 - left / SPIKES_RISE, 0.2 * (left < SPIKES_STIR)), 0, 1)


def draw_spikes(shot: Shot, cell: Cell) -> None:
    spikes, (x, y) = shot.world.tuning.traps.spikes, centre_of(cell)
    beat = ticks_since_rise(spikes, shot.world.layout.steps.get(cell, 0), shot.world.attempt.clock)
    shown = spikes_shown((beat - shot.playback.behind) % spikes.period, spikes.up, spikes.period)
    if not shown:
        return
    shot.light_as(cell)
    height, part = (
        SPIKE_HEIGHT * shown,
        (0, SPIKE_TIP, SPIKE_PLATES, SPIKE_TIP + (1 - SPIKE_TIP) * shown),
    )
    # The holes make a square grid, so the rows may run whichever way shows their faces.
    run_east = abs(y - shot.eye.at[1]) > abs(x - shot.eye.at[0])
    if cell == cell_at(shot.eye.at):
        run_east = abs(shot.eye.ahead[1]) > abs(shot.eye.ahead[0])
    for row in SPIKE_ROWS:
        corner = (x - 1, y + row, height) if run_east else (x + row, y - 1, height)
        across = (SIDE, 0, 0) if run_east else (0, SIDE, 0)
        shot.solid.quad("spikes", corner, across, (0, 0, -height), part, glow=0.6, manner=FIGURE)


def draw_trigger(shot: Shot, trigger: PressedPanel) -> None:
    """The plate sinks, and the holes that it has armed begin to burn."""
    shot.haze.flat(GRAIN, centre_of(trigger.cell), 0.008, 0.72, wash=veil("void", 0.45))
    darts = shot.world.tuning.traps.darts
    if trigger.elapsed < darts.delay + darts.volley * darts.apart:
        cell, (dx, dy) = shot.world.layout.dart_holes[trigger.cell]
        holes = by_wall(cell, (-dx, -dy), 0.1, DART_HEIGHT)
        shot.halo(holes, 0.7, "blood3", 0.3 + 0.7 * trigger.elapsed / darts.delay)


def draw_dart(shot: Shot, dart: Dart) -> None:
    way = (*dart.direction, 0)
    flown = shot.world.tuning.traps.darts.speed / UNIT * shot.playback.behind
    tip = moved((*spot_of(dart.at), DART_HEIGHT), way, -flown)
    tail, shaft = moved(tip, way, -DART_LENGTH), scaled(way, DART_LENGTH)
    for vane in ((0, 0, -0.12), (way[1] * 0.12, way[0] * 0.12, 0)):
        shot.solid.quad("dart", moved(tail, vane, -0.5), shaft, vane, glow=0.95, manner=FIGURE)
    shot.solid.billboard("dart_head_on", moved(tail, (0, 0, -0.08)), 0.16, glow=0.95)
    shot.halo(tip, 0.2, "blood4", 0.6)


def draw_weight(shot: Shot, weight: Weight) -> None:
    traps, clock = shot.world.tuning.traps, shot.playback.clock
    old, new = (spot_of(weight_at(traps, weight, ceil(clock) - back)) for back in (1, 0))
    undone = ceil(clock) - clock
    spot = new[0] + (old[0] - new[0]) * undone, new[1] + (old[1] - new[1]) * undone
    if shot.world.ceiling.has_fallen(cell_at(spot)):
        return
    _draw_groove(shot, weight)
    radius = weight_tuning(traps, weight).radius / UNIT
    if not shot.sees_some_of(spot, radius):
        return
    shot.light_at(spot)
    shot.shadow(spot, radius)
    if weight.kind == "swing":
        _draw_pendulum(shot, centre_of(weight.cell), spot, radius)
    else:
        frame = int((spot[0] + spot[1]) * 5) % 4
        art = f"tower_roller_{frame}"
        shot.solid.billboard(art, (*spot, 0), radius * 2, glow=0.45)


def draw_stone(shot: Shot, stone: Stone) -> None:
    traps, spot = shot.world.tuning.traps, spot_of(stone.at)
    left, radius = stone.ticks_left + shot.playback.behind, traps.stone.radius / UNIT
    harm = radius + shot.world.tuning.hero.radius / UNIT
    shot.haze.flat("tower_stone_mark", spot, 0.012, harm * 2, wash=veil("plain", 0.9), glow=1)
    shot.shadow(spot, harm * (1 - left / traps.stone_warning), 0.6)
    z = shot.plan.look.height * (1 - (1 - min(left / 20, 1)) ** 2)
    shot.light_at(spot)
    shot.solid.billboard("tower_stone", (*spot, z), radius * 2, glow=0.4)


def _draw_groove(shot: Shot, weight: Weight) -> None:
    """The track that it has worn, which shows where it is safe to stand."""
    half = weight_tuning(shot.world.tuning.traps, weight).radius / UNIT * 0.6
    (x, y), long = centre_of(weight.cell), (weight.cells + 0.9) * SIDE
    wide, high = (long, half * 2) if weight.along == "x" else (half * 2, long)
    corner = (x - 0.9, y - half, 0.006) if weight.along == "x" else (x - half, y - 0.9, 0.006)
    part = (0, 0, ceil(wide * 8), ceil(high * 8))  # many texels, for the fog to thicken over
    shot.haze.quad(GRAIN, corner, (wide, 0, 0), (0, high, 0), part, wash=veil("void", 0.4))


def _draw_pendulum(shot: Shot, pivot: Spot, spot: Spot, radius: float) -> None:
    top = shot.plan.look.height
    swung = abs(spot[0] - pivot[0]) + abs(spot[1] - pivot[1])
    bob = *spot, 0.34 + swung**2 * 0.4 / top
    hanging = moved(bob, (*pivot, top - radius * 1.2), -1)
    width = scaled(shot.eye.right, 0.08)
    corner, links = moved((*pivot, top), width, -0.5), (0, 0, 1, round(top * 3))
    shot.solid.quad("tower_chain", corner, width, hanging, links, glow=0.4, manner=FIGURE)
    near, scale = shot.eye.nearer(bob, 0.12)
    size = radius * 2.8 * scale
    foot = near[0], near[1], near[2] - size / 2
    shot.solid.billboard("tower_weight", foot, size, glow=0.6)
