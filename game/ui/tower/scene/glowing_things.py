"""What shines: torches, the stair, items on the floor, and specks in the air."""

from functools import lru_cache
from math import pi, sin

from game.engine.records import Cell
from game.engine.tower.floor import Pickup
from game.ui.tower.scene.frame import Shot
from game.ui.tower.scene.generated_textures import GRAIN
from game.ui.tower.scene.lighting import FLAME_HEIGHT, OVERHEAD, Side, by_wall
from game.ui.tower.scene.mesh import NO_WASH, dye, veil
from game.ui.tower.scene.space import SIDE, Vec, cell_at, centre_of, moved, scatter
from game.ui.tower.scene.stonework import hang

FLICKERS = 8  # a second
TORCH_FOOT, TORCH_HEIGHT, STAIR_SIZE = 0.56, 0.42, 1.16
CHANDELIER = 1.7
FIRE, BRACKET = (0, 0, 1, 0.5), (0, 0.5, 1, 1)
HOLES = (0.125, 0.375, 0.875, 0.625)
ITEM_LIGHTS = {"haste": "gold3", "dexterity": "vigour1", "revert": "spirit1", "stop": "dusk3"}


def flicker(seconds: float) -> float:
    return 0.96 + 0.08 * scatter(int(seconds * FLICKERS))


def draw_torch(shot: Shot, cell: Cell, side: Side) -> None:
    shot.light_as(cell)
    if side != OVERHEAD:
        _draw_fire(shot, by_wall(cell, side, 0.11, TORCH_FOOT))
        return
    hook = by_wall(cell, side, 0, CHANDELIER)
    shot.solid.billboard("tower_chain", hook, shot.plan.look.height - CHANDELIER, (0, 0, 1, 3))
    for aside in (-0.09, 0.09):
        _draw_fire(shot, moved(moved(hook, shot.eye.right, aside), (0, 0, -0.1)))


def _draw_fire(shot: Shot, foot: Vec) -> None:
    colour = shot.plan.look.flame
    frame = int(shot.seconds * FLICKERS + foot[0] * 7 + foot[1] * 3) % 4
    art, half = f"flame_{frame}", TORCH_HEIGHT / 2
    shot.solid.billboard(art, foot, half, BRACKET, glow=0.7)
    wash = dye(colour) if colour else NO_WASH
    shot.solid.billboard(art, moved(foot, (0, 0, half)), half, FIRE, glow=0.95, wash=wash)
    if shot.sees(foot):
        shot.halo(moved(foot, (0, 0, FLAME_HEIGHT - TORCH_FOOT)), 0.46, colour or "gold1", 0.36)


def draw_stair(shot: Shot) -> None:
    """It is barred and red while a boss keeps it sealed."""
    plan, sealed = shot.plan, shot.world.boss is not None
    glow, wash = (0.6, dye("blood1", 0.85)) if sealed else (0.72, NO_WASH)
    x, y = centre_of(plan.exit)
    shot.light_as(plan.exit)
    size = STAIR_SIZE, STAIR_SIZE
    for side in plan.stairs:
        hang(
            shot.solid, "exit_stair", plan.exit, side, size[1], size, gap=0.02, glow=glow, wash=wash
        )
        if plan.has_dart_holes(plan.exit, side):  # the arch has their place, so they go on its sill
            hang(shot.solid, "wall_darts", plan.exit, side, 0.24, (0.72, 0.24), HOLES, gap=0.03)
        if sealed:
            hang(shot.solid, "exit_seal", plan.exit, side, size[1], size, gap=0.04, glow=0.6)
    if not plan.stairs:
        shot.solid.billboard("exit_stair", (x, y, 0), STAIR_SIZE, glow=glow, wash=wash)
    if sealed:
        return
    heart = by_wall(plan.exit, plan.stairs[0] if plan.stairs else (0, 0), 0.3, 0.55)
    if shot.sees(heart):
        shot.halo(heart, 1.3, "gold1", 0.34 + 0.06 * sin(shot.seconds * 2))
    for cell, side in plan.stair_mouths:
        if shot.sees(mouth := by_wall(cell, side, -0.3, 0.7)):
            shot.halo(mouth, 2.4, "gold2", 0.6)
    for mote in range(28):
        risen = (shot.seconds * 0.22 + scatter(mote, 1)) % 1
        at = x + 1.8 * (scatter(mote, 2) - 0.5), y + 1.8 * (scatter(mote, 3) - 0.5), risen * 1.2
        shot.haze.speck(GRAIN, at, 0.016, veil("gold3", 1.3 - risen, adds=True), 0.9)


def draw_pickup(shot: Shot, pickup: Pickup) -> None:
    x, y = centre_of(pickup.cell)
    z = 0.14 + 0.04 * sin(shot.seconds * 2.6 + x)
    shot.solid.billboard(f"pickup_{pickup.item}", (x, y, z), 0.36, glow=0.95)
    shot.shadow((x, y), 0.16, 0.4)
    if shot.sees((x, y)):
        shot.halo((x, y, z + 0.2), 0.55, ITEM_LIGHTS[pickup.item], 0.4, behind=True)


def draw_air(shot: Shot) -> None:
    """Specks drift round the hero, which makes every step felt."""
    column, row = cell_at(shot.eye.at)
    for cell in ((column + dx, row + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)):
        for mote in range(3 if shot.eye.faces(centre_of(cell), 1) else 0):
            life, age = divmod(shot.seconds / 5 + scatter(*cell, mote), 1)
            east, south, z = _birthplace(cell, mote, int(life))
            at = (cell[0] + east) * SIDE + age / 4, (cell[1] + south) * SIDE, z + age / 5
            strength = 0.55 * sin(age * pi) * min(shot.eye.distance(at) - 0.6, 1)
            wash = veil(shot.plan.look.air, strength, adds=True)
            shot.haze.speck(GRAIN, at, 0.009, wash)


@lru_cache(maxsize=64)
def _birthplace(cell: Cell, mote: int, life: int) -> tuple[float, ...]:
    return tuple(scatter(*cell, mote, life, n) for n in range(3))
