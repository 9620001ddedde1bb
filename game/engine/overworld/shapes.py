"""The cells that each shape of attack covers."""

from collections.abc import Callable
from itertools import takewhile

from game.engine.effects.areas import Area
from game.engine.grid import around, beside, between, ray, sign_toward, square, steps_between
from game.engine.overworld.attacks import AttackEffects
from game.engine.overworld.state import Actor
from game.engine.overworld.world import World
from game.engine.records import Cell

Outline = Callable[[Cell, Cell, int], list[Cell]]  # It takes an origin, a target and a size.
ALL_ROUND = ("around", "ring", "cross", "diagonals", "star")
AIMED = ("arc", "line", "cone", "bar")


def covered(
    world: World, effects: AttackEffects | Area, attacker: Actor | Cell, target: Cell
) -> tuple[Cell, ...]:
    """List the cells of an attack from an actor or a cell. None is inside or behind a wall."""
    body = (attacker,) if isinstance(attacker, tuple) else attacker.cells
    key = effects.shape, effects.size, body, target
    cells = world.known_areas.get(key)
    if cells is None:
        face = attacker if isinstance(attacker, tuple) else attacker.face(target)
        origins = body if effects.shape in ALL_ROUND else (face,)
        found = (cell for one in origins for cell in _from_cell(world, effects, one, target))
        gap = 1 if effects.shape == "ring" else 0
        is_outside = (c for c in found if all(steps_between(c, one) > gap for one in body))
        cells = world.known_areas[key] = tuple(dict.fromkeys(is_outside))
    return cells


def _from_cell(
    world: World, effects: AttackEffects | Area, origin: Cell, target: Cell
) -> list[Cell]:
    if origin == target and effects.shape in AIMED:
        return []
    if effects.shape == "one":
        return [target]
    if effects.shape == "line":
        near = [*between(origin, target), target]  # It keeps to the line of sight.
        cells = [*near, *ray(origin, target, effects.size)[len(near) :]]
        return list(takewhile(world.is_clear, cells[: effects.size]))
    centre = target if effects.shape in ("burst", "plus", "bar", "flurry") else origin
    return [
        cell
        for cell in OUTLINES[effects.shape](origin, target, effects.size)
        if cell != origin and world.is_clear(cell) and world.in_sight(centre, cell)
    ]


def _ring(origin: Cell, _target: Cell, size: int) -> list[Cell]:
    return [cell for cell in square(origin, size) if steps_between(cell, origin) > 1]


def _cross(origin: Cell, _target: Cell, size: int) -> list[Cell]:
    return [cell for way in beside(origin) for cell in ray(origin, way, size)]


def _diagonals(origin: Cell, _target: Cell, size: int) -> list[Cell]:
    return [cell for way in around(origin)[1::2] for cell in ray(origin, way, size)]


def _star(origin: Cell, _target: Cell, size: int) -> list[Cell]:
    return [cell for way in around(origin) for cell in ray(origin, way, size)]


def _bar(origin: Cell, target: Cell, size: int) -> list[Cell]:
    """A bar runs through the target, at a right angle to the way there."""
    dx, dy = sign_toward(origin, target)
    return [(target[0] - dy * n, target[1] + dx * n) for n in range(-size, size + 1)]


def _rows(origin: Cell, target: Cell, size: int) -> list[Cell]:
    """These are every other row or column, whichever lie across the way to the target."""
    axis = 1 if abs(target[1] - origin[1]) >= abs(target[0] - origin[0]) else 0
    return [cell for cell in square(origin, size) if (cell[axis] - target[axis]) % 2 == 0]


def _chequer(origin: Cell, target: Cell, size: int) -> list[Cell]:
    return [cell for cell in square(origin, size) if (sum(cell) - sum(target)) % 2 == 0]


def _arc(origin: Cell, target: Cell, size: int) -> list[Cell]:
    """An arc is the neighbour towards the target, and `size` more on either side of it."""
    dx, dy = sign_toward(origin, target)
    ring = around(origin)
    middle = ring.index((origin[0] + dx, origin[1] + dy))
    return [ring[(middle + turn) % len(ring)] for turn in range(-size, size + 1)]


def _cone(origin: Cell, target: Cell, size: int) -> list[Cell]:
    """A cone is narrower than the angle of a knight's move, whose squared cosine is 4/5."""
    ax, ay = target[0] - origin[0], target[1] - origin[1]

    def within(cell: Cell) -> bool:
        bx, by = cell[0] - origin[0], cell[1] - origin[1]
        along = ax * bx + ay * by
        return along > 0 and 5 * along**2 > 4 * (ax**2 + ay**2) * (bx**2 + by**2)

    return list(filter(within, square(origin, size)))


OUTLINES: dict[str, Outline] = {
    "around": lambda origin, _target, size: square(origin, size),
    "ring": _ring,
    "cross": _cross,
    "diagonals": _diagonals,
    "star": _star,
    "rows": _rows,
    "bar": _bar,
    "arc": _arc,
    "cone": _cone,
    "burst": lambda _origin, target, size: square(target, size),
    "plus": lambda _origin, target, size: [target, *_cross(target, target, size)],
    "chequer": _chequer,
    "flurry": lambda _origin, target, size: _chequer(target, target, size),
}
