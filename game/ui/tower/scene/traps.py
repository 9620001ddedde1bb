"""Draws spikes, pressed panels, darts, weights and a boss's falling stones (rules X1 to X3)."""

from math import ceil

from game.engine.records import Cell
from game.engine.tower.floor import Weight
from game.engine.tower.state import Dart, PressedPanel, Stone
from game.engine.tower.traps import ticks_since_rise, weight_at, weight_tuning
from game.ui.tower.scene import space
from game.ui.tower.scene.mesh import FIGURE, PIXEL, Paint, blend
from game.ui.tower.scene.renderer import Frame
from game.ui.tower.scene.space import CELL_SIZE, UNIT, Spot, centre_of, moved, scaled, spot_of
from game.ui.tower.scene.walls import SPIKE_PLATES

RISE_TICKS, SINK_TICKS, WARNING_TICKS = 6, 24, 30
SPIKE_HEIGHT = 0.36
SPIKE_TIPS = 0.35  # The points begin this far down their sprite.
SPIKE_ROWS = [plate + row for plate in range(SPIKE_PLATES) for row in (0.31, 0.5, 0.69)]
DART_HEIGHT, DART_LENGTH = 0.5, 0.5


def spikes_shown(ticks: float, up: int, period: int) -> float:
    """Return how far spikes are out. They are fully out while they hurt, and peep out before."""
    if ticks < up:
        return 1
    sinking, rising = 1 - (ticks - up) / SINK_TICKS, 1 - (period - ticks) / RISE_TICKS
    return max(sinking, rising, 0.2 if period - ticks < WARNING_TICKS else 0)


def draw_spikes(frame: Frame, cell: Cell) -> None:
    world, camera, (x, y) = frame.world, frame.camera, centre_of(cell)
    spikes = world.tuning.traps.spikes
    ticks = ticks_since_rise(spikes, world.layout.steps.get(cell, 0), world.attempt.clock)
    shown = spikes_shown((ticks - frame.motion.behind) % spikes.period, spikes.up, spikes.period)
    if not shown:
        return
    frame.light_at((x, y))
    height = SPIKE_HEIGHT * shown
    part = 0, SPIKE_TIPS, SPIKE_PLATES, SPIKE_TIPS + (1 - SPIKE_TIPS) * shown
    # The holes make a square grid, so the rows may run whichever way shows their faces.
    run_east = abs(y - camera.at[1]) > abs(x - camera.at[0])
    if cell == space.cell_at(camera.at):
        run_east = abs(camera.ahead[1]) > abs(camera.ahead[0])
    across = (CELL_SIZE, 0, 0) if run_east else (0, CELL_SIZE, 0)
    for row in SPIKE_ROWS:
        offset = row * CELL_SIZE / SPIKE_PLATES - 1
        corner = (x - 1, y + offset, height) if run_east else (x + offset, y - 1, height)
        frame.solid.quad("spikes", corner, across, (0, 0, -height), Paint(0.6), part, FIGURE)


def draw_pressed_panel(frame: Frame, panel: PressedPanel) -> None:
    """The plate darkens, and the holes that will shoot begin to glow."""
    frame.blended.flat(PIXEL, (*centre_of(panel.cell), 0.008), 0.72, blend("void", 0.45))
    darts = frame.world.tuning.traps.darts
    if panel.elapsed < darts.delay + darts.volley * darts.apart:
        cell, (dx, dy) = frame.world.layout.dart_holes[panel.cell]
        holes = space.by_wall(cell, (-dx, -dy), 0.1, DART_HEIGHT)
        frame.halo(holes, 0.7, "blood3", 0.3 + 0.7 * panel.elapsed / darts.delay)


def draw_dart(frame: Frame, dart: Dart) -> None:
    direction, bright = (*dart.direction, 0), Paint(0.95)
    behind = frame.world.tuning.traps.darts.speed / UNIT * frame.motion.behind
    tip = moved((*spot_of(dart.at), DART_HEIGHT), direction, -behind)
    tail, shaft = moved(tip, direction, -DART_LENGTH), scaled(direction, DART_LENGTH)
    for vane in ((0, 0, -0.12), (direction[1] * 0.12, direction[0] * 0.12, 0)):
        frame.solid.quad("dart", moved(tail, vane, -0.5), shaft, vane, bright, style=FIGURE)
    frame.solid.billboard("dart_head_on", moved(tail, (0, 0, -0.08)), 0.16, bright)
    frame.halo(tip, 0.2, "blood4", 0.6)


def draw_weight(frame: Frame, weight: Weight) -> None:
    traps, clock = frame.world.tuning.traps, frame.world.attempt.clock - frame.motion.behind
    old, new = (spot_of(weight_at(traps, weight, ceil(clock) - back)) for back in (1, 0))
    share_left = ceil(clock) - clock
    spot = new[0] + (old[0] - new[0]) * share_left, new[1] + (old[1] - new[1]) * share_left
    if frame.world.ceiling.has_fallen(space.cell_at(spot)):
        return
    radius = weight_tuning(traps, weight).radius / UNIT
    _draw_groove(frame, weight, radius * 0.6)
    if not frame.sees_some_of(spot, radius):
        return
    frame.light_at(spot)
    frame.shadow(spot, radius)
    if weight.kind == "swing":
        _draw_pendulum(frame, centre_of(weight.cell), spot, radius)
    else:
        sprite = f"tower_roller_{int(sum(spot) * 5) % 4}"
        frame.solid.billboard(sprite, (*spot, 0), radius * 2, Paint(0.45))


def draw_stone(frame: Frame, stone: Stone) -> None:
    traps, spot = frame.world.tuning.traps, spot_of(stone.at)
    ticks_left, radius = stone.ticks_left + frame.motion.behind, traps.stone.radius / UNIT
    reach = radius + frame.world.tuning.hero.radius / UNIT
    frame.blended.flat("tower_stone_mark", (*spot, 0.012), reach * 2, blend("plain", 0.9, glow=1))
    frame.shadow(spot, reach * (1 - ticks_left / traps.stone_warning), 0.6)
    z = frame.look.height * (1 - (1 - min(ticks_left / 20, 1)) ** 2)
    frame.light_at(spot)
    frame.solid.billboard("tower_stone", (*spot, z), radius * 2, Paint(0.4))


def _draw_groove(frame: Frame, weight: Weight, half: float) -> None:
    """A weight wears a track in the floor, which shows where it is not safe to stand."""
    (x, y), length = centre_of(weight.cell), (weight.cells + 0.9) * CELL_SIZE
    wide, high = (length, half * 2) if weight.along == "x" else (half * 2, length)
    corner = (x - 0.9, y - half, 0.006) if weight.along == "x" else (x - half, y - 0.9, 0.006)
    part = (0, 0, ceil(wide * 8), ceil(high * 8))  # Fog is worked out for each texel, so use many.
    frame.blended.quad(PIXEL, corner, (wide, 0, 0), (0, high, 0), blend("void", 0.4), part)


def _draw_pendulum(frame: Frame, pivot: Spot, spot: Spot, radius: float) -> None:
    top, swung = frame.look.height, abs(spot[0] - pivot[0]) + abs(spot[1] - pivot[1])
    ball = *spot, 0.34 + swung**2 * 0.4 / top
    chain, width = moved(ball, (*pivot, top - radius * 1.2), -1), scaled(frame.camera.right, 0.08)
    corner, links = moved((*pivot, top), width, -0.5), (0, 0, 1, round(top * 3))
    frame.solid.quad("tower_chain", corner, width, chain, Paint(0.4), links, FIGURE)
    near, scale = frame.camera.nearer(ball, 0.12)
    frame.solid.speck("tower_weight", near, radius * 2.8 * scale, Paint(0.6))
