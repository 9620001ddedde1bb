"""Draws torches, the stair, items and runes on the floor, and the dust in the air."""

from functools import lru_cache
from itertools import product
from math import pi, sin

from game.engine.records import Cell
from game.engine.tower.floor import Pickup
from game.ui.tower.scene.lighting import CENTRE, FLAME_HEIGHT
from game.ui.tower.scene.mesh import PIXEL, PLAIN, Paint, blend, dye
from game.ui.tower.scene.renderer import Frame
from game.ui.tower.scene.space import Side, Spot, Vec, by_wall, cell_at, centre_of, moved, noise

FLICKERS_A_SECOND = 8
TORCH_FOOT, TORCH_HEIGHT, CHANDELIER_HEIGHT, STAIR_SIZE = 0.56, 0.42, 1.7, 1.16
FLAME_PART, BRACKET_PART, HOLES_PART = (0, 0, 1, 0.5), (0, 0.5, 1, 1), (0.125, 0.375, 0.875, 0.625)


def fire_brightness(seconds: float) -> float:
    return 0.96 + 0.08 * noise(int(seconds * FLICKERS_A_SECOND))


def draw_torch(frame: Frame, cell: Cell, side: Side) -> None:
    frame.light_at(centre_of(cell))
    if side != CENTRE:
        _draw_flame(frame, by_wall(cell, side, 0.11, TORCH_FOOT))
        return
    hook, length = (*centre_of(cell), CHANDELIER_HEIGHT), frame.look.height - CHANDELIER_HEIGHT
    frame.solid.billboard("tower_chain", hook, length, part=(0, 0, 1, 3))
    for aside in (-0.09, 0.09):
        _draw_flame(frame, moved(moved(hook, frame.camera.right, aside), (0, 0, -0.1)))


def _draw_flame(frame: Frame, foot: Vec) -> None:
    colour, half = frame.look.flame, TORCH_HEIGHT / 2
    sprite = f"flame_{int(frame.seconds * FLICKERS_A_SECOND + foot[0] * 7 + foot[1] * 3) % 4}"
    frame.solid.billboard(sprite, foot, half, Paint(0.7), BRACKET_PART)
    paint = dye(colour, glow=0.95) if colour else Paint(0.95)
    frame.solid.billboard(sprite, moved(foot, (0, 0, half)), half, paint, FLAME_PART)
    if frame.sees(foot):
        frame.halo(moved(foot, (0, 0, FLAME_HEIGHT - TORCH_FOOT)), 0.46, colour or "gold1", 0.36)


def draw_stair(frame: Frame) -> None:
    """The stair is red and barred while a boss keeps it sealed."""
    plan, solid, is_sealed = frame.plan, frame.solid, frame.world.boss is not None
    paint = dye("blood1", 0.85, glow=0.6) if is_sealed else Paint(0.72)
    middle, size = centre_of(plan.exit), (STAIR_SIZE, STAIR_SIZE)
    frame.light_at(middle)
    for side in plan.stair_sides:
        solid.hang("exit_stair", by_wall(plan.exit, side, 0.02, STAIR_SIZE), side, size, paint)
        if (plan.exit, side) in plan.dart_walls:  # The stair covers the holes, so they go lower.
            top = by_wall(plan.exit, side, 0.03, 0.24)
            solid.hang("wall_darts", top, side, (0.72, 0.24), PLAIN, HOLES_PART)
        if is_sealed:
            top = by_wall(plan.exit, side, 0.04, STAIR_SIZE)
            solid.hang("exit_seal", top, side, size, Paint(0.6))
    if not plan.stair_sides:
        solid.billboard("exit_stair", (*middle, 0), STAIR_SIZE, paint)
    if is_sealed:
        return
    if frame.sees(arch := by_wall(plan.exit, plan.stair_side, 0.3, 0.55)):
        frame.halo(arch, 1.3, "gold1", 0.34 + 0.06 * sin(frame.seconds * 2))
    for cell, side in plan.stair_doorways:
        if frame.sees(doorway := by_wall(cell, side, -0.3, 0.7)):
            frame.halo(doorway, 2.4, "gold2", 0.6)
    _draw_rising_gold(frame, middle, count=28, width=1.8, height=1.2, speed=0.22, alpha=1.3)


def draw_pickup(frame: Frame, pickup: Pickup) -> None:
    x, y = centre_of(pickup.cell)
    z = 0.14 + 0.04 * sin(frame.seconds * 2.6 + x)
    frame.solid.billboard(f"pickup_{pickup.item}", (x, y, z), 0.36, Paint(0.95))
    frame.shadow((x, y), 0.16, 0.4)
    if frame.sees((x, y)):
        frame.halo((x, y, z + 0.2), 0.55, frame.plan.art.item_light(pickup.item), 0.4, behind=True)


def draw_lost_runes(frame: Frame, cell: Cell) -> None:
    x, y = (middle + 0.4 for middle in centre_of(cell))  # An item may lie in the middle.
    if frame.sees((x, y)):
        sprite = "dropped_runes_idle" if int(frame.seconds * 3) % 2 else "dropped_runes"
        frame.solid.billboard(sprite, (x, y, 0), 0.5, Paint(0.95))
        frame.halo((x, y, 0.25), 0.6, "gold1", 0.4 + 0.06 * sin(frame.seconds * 2), behind=True)
        _draw_rising_gold(frame, (x, y), count=12, width=0.4, height=1, speed=0.3, alpha=1.2)


def _draw_rising_gold(
    frame: Frame, spot: Spot, count: int, width: float, height: float, speed: float, alpha: float
) -> None:
    for speck in range(count):
        risen = (frame.seconds * speed + noise(speck, 1)) % 1
        x, y = spot[0] + width * (noise(speck, 2) - 0.5), spot[1] + width * (noise(speck, 3) - 0.5)
        paint = blend("gold3", alpha - risen, glow=0.9, adds=True)
        frame.blended.speck(PIXEL, (x, y, risen * height), 0.016, paint)


def draw_air(frame: Frame) -> None:
    """Specks drift round the hero, so that every step can be seen as movement."""
    column, row = cell_at(frame.camera.at)
    for cell in product(range(column - 1, column + 2), range(row - 1, row + 2)):
        for speck in range(3 if frame.camera.faces(centre_of(cell), 1) else 0):
            life, age = divmod(frame.seconds / 5 + noise(*cell, speck), 1)
            at = moved(_speck_start(cell, speck, int(life)), (0.25, 0, 0.2), age)
            strength = 0.55 * sin(age * pi) * min(frame.camera.distance(at) - 0.6, 1)
            frame.blended.speck(PIXEL, at, 0.009, blend(frame.look.air, strength, adds=True))


@lru_cache(maxsize=64)
def _speck_start(cell: Cell, speck: int, life: int) -> Vec:
    east, south, z = (noise(*cell, speck, life, n) for n in range(3))
    return moved((*centre_of(cell), 0), (2 * east - 1, 2 * south - 1, z))
