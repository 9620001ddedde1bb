"""J3: announced cells. They lie on the ground, and show again through whatever stands on them."""

from collections.abc import Collection
from functools import lru_cache
from math import hypot

from game.engine.grid import around, squared_distance, steps_between
from game.engine.records import Cell
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.overworld.scene.attack_animator import Telegraph
from game.ui.overworld.scene.camera import middle_of
from game.ui.overworld.scene.wild_animator import WildAnimator
from game.ui.terrain.sizes import TILE

FLASH_SECONDS = 0.25
THROUGH_FIGURES, NEXT_UP, FAR_OFF, OUT_OF_REACH = 100, 140, 60, 90  # alphas
WITHIN = 2  # art pixels by which a later attack's border lies inside that of one due now
SOON = 2  # turns. What falls later is drawn faintly, so that what presses stands out.


def turns_by_cell(telegraphs: Collection[Telegraph]) -> dict[Cell, int]:
    """The soonest that each announced cell is struck."""
    latest_first = sorted(telegraphs, key=lambda telegraph: -telegraph.turns)
    return {cell: telegraph.turns for telegraph in latest_first for cell in telegraph.cells}


def paint_hatching(
    canvas: Canvas, animator: WildAnimator, moving: bool, on_top: bool = False
) -> None:
    """`on_top` of the figures it is only a rim, faint but on the hero's steps."""
    spared = (
        {actor_sprite.cell for actor_sprite in animator.actor_sprites.values()} if on_top else ()
    )
    steps = around(animator.hero.cell)
    soon = f"warned_{int(animator.now * 8) % 4 * moving}"
    for (x, y), turns in turns_by_cell(animator.telegraphs.values()).items():
        if turns > SOON and not on_top:
            faint = NEXT_UP if turns == SOON + 1 else FAR_OFF
            canvas.sprite("warned_later", (x * TILE, y * TILE), 1, alpha=faint)
        elif turns <= SOON and (x, y) not in spared:
            tile = (soon if turns == 1 else "warned_later") + "_rim" * on_top
            is_faint = on_top and not (turns == 1 and (x, y) in steps)
            canvas.sprite(tile, (x * TILE, y * TILE), 1, alpha=THROUGH_FIGURES if is_faint else 255)


def paint_lures(canvas: Canvas, animator: WildAnimator, on_top: bool = False) -> None:
    """Those within reach show again `on_top` of the figures, so that no pillar hides one."""
    for cell, lure in animator.lures.items():
        if not on_top or (lure.is_usable and cell != animator.hero.cell):
            alpha = 255 if lure.is_usable else OUT_OF_REACH
            sprite = "lure_long" if lure.is_long else "lure"
            canvas.sprite(sprite, (cell[0] * TILE, cell[1] * TILE), 1, alpha=alpha)
    for cell in animator.baits if on_top else ():
        canvas.sprite("mark_open", middle_of(cell), 1, (0.5, 0.5))


def paint_outlines(
    canvas: Canvas, animator: WildAnimator, picked: int | None, flashing: bool
) -> None:
    """Each attack has one border, and a dotted line to its maker if that stands apart."""
    for actor, telegraph in sorted(animator.telegraphs.items(), key=lambda pair: -pair[1].turns):
        ink = "white" if actor == picked else "blood4" if telegraph.turns == 1 else "gold3"
        ink = "gold1" if ink == "gold3" and telegraph.turns > SOON else ink
        for edge in _edges(telegraph.cells, 0 if telegraph.turns == 1 else WITHIN):
            canvas.fill(edge, ink)
        if flashing and (glare := 1 - (animator.now - telegraph.since) / FLASH_SECONDS) > 0:
            for x, y in telegraph.cells:
                canvas.fill(Box(x * TILE, y * TILE, TILE, TILE), "bright", round(glare * 10) * 9)
        if telegraph.cells and (maker := animator.actor_sprites.get(actor)):
            nearest = min(telegraph.cells, key=lambda cell: squared_distance(cell, maker.cell))
            if steps_between(nearest, maker.cell) > 1 and not _surrounds(
                telegraph.cells, maker.cell
            ):
                _paint_tether(canvas, maker.cell, nearest, ink)


def _surrounds(cells: Collection[Cell], middle: Cell) -> bool:
    spans = ([cell[axis] for cell in cells] for axis in (0, 1))
    return all(min(span) < at < max(span) for at, span in zip(middle, spans, strict=True))


def _paint_tether(canvas: Canvas, origin: Cell, target: Cell, ink: str) -> None:
    (x, y), (to_x, to_y) = middle_of(origin), middle_of(target)
    length = hypot(to_x - x, to_y - y)
    for along in range(16, round(length) - 12, 7):
        dot = Box(x + (to_x - x) * along / length, y + (to_y - y) * along / length, 0, 0)
        canvas.fill(dot.inset(-2), "ink", 200)
        canvas.fill(dot.inset(-1), ink)


@lru_cache(maxsize=32)
def _edges(cells: tuple[Cell, ...], inset: int) -> list[Box]:
    edges = []
    for x, y in cells:
        left, top, side = x * TILE + inset, y * TILE + inset, TILE - 2 * inset
        sides = {
            (x, y - 1): Box(left, top, side, 2),
            (x, y + 1): Box(left, top + side - 2, side, 2),
            (x - 1, y): Box(left, top, 2, side),
            (x + 1, y): Box(left + side - 2, top, 2, side),
        }
        edges += [edge for beyond, edge in sides.items() if beyond not in cells]
    return edges
