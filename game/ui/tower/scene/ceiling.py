"""Draws ceilings that crack, drop dust, fall and rise again (rules X4 and I3)."""

from PIL import Image, ImageChops

from game.engine.records import Cell
from game.engine.tower.geometry import SECOND
from game.ui.graphics.atlas import Picture
from game.ui.graphics.sprites import sprite_image
from game.ui.tower.scene.looks import TIER
from game.ui.tower.scene.mesh import PIXEL, PLAIN, Paint, blend
from game.ui.tower.scene.renderer import Frame
from game.ui.tower.scene.space import CELL_SIZE, SIDES, beyond, by_wall, centre_of, moved, noise
from game.ui.tower.scene.walls import TILED

FALL_TICKS = 15  # A slab falls in the last ticks of the warning, so it lands just as it kills.
SPREAD_TICKS = 30
LOWEST_OVER_HERO = 0.4  # A slab stops here over a crushed hero, so that there is a view.
DUST_STREAMS, DUST_GRAINS, DUST_WITHIN = 5, 12, 3 * CELL_SIZE


def draw_cracks(frame: Frame, cell: Cell) -> None:
    middle, ceiling = centre_of(cell), frame.world.ceiling
    behind = 0 if "stop" in frame.world.hero.effects else frame.motion.behind  # Stop freezes it.
    ticks = (ceiling.age(cell) or 0) - behind
    fallen = max(1 - (ceiling.warning - ticks) / FALL_TICKS, 0) ** 2
    underside = frame.look.height * (1 - fallen)
    if fallen:
        underside = draw_slab(frame, cell, underside)
    spread = min(0.3 + max(ticks, 0) / SPREAD_TICKS, 1)
    left, right, size = 0.5 - spread / 2, 0.5 + spread / 2, CELL_SIZE * spread
    part = (left, left, right, right) if sum(cell) % 2 else (right, left, left, right)
    frame.light_at(middle)
    frame.solid.flat(Picture("embers", _embers), (*middle, underside - 0.008), size, Paint(1), part)
    frame.solid.flat("ceiling_cracked", (*middle, underside - 0.004), size, PLAIN, part)
    if frame.camera.distance(middle) < DUST_WITHIN:
        _draw_dust(frame, cell, underside, (frame.world.attempt.collapse - behind) / SECOND)


def draw_slab(frame: Frame, cell: Cell, underside: float) -> float:
    """Draw the block that fills a cell from above, and return how low it was drawn."""
    (x, y), eye, top = centre_of(cell), frame.camera.at, frame.look.height
    if max(abs(eye[0] - x), abs(eye[1] - y)) <= 1:
        underside = max(underside, LOWEST_OVER_HERO, eye[2] + 0.1)
    height = top - underside
    if underside:
        frame.light_at((x, y))
        frame.solid.flat("ceiling", (x, y, underside), CELL_SIZE, part=TILED)
    for side in SIDES:
        if height > 0 and not frame.plan.has_wall(cell, side):
            frame.light_at(centre_of(beyond(cell, side)))
            edge, part = by_wall(cell, side, 0, top), (0, 1 - height / TIER, 2, 1)
            frame.solid.hang("fallen_block", edge, side, (CELL_SIZE, height), Paint(0.1), part)
            for aside in () if underside else (-0.55, 0.05, 0.6):
                foot = moved(by_wall(cell, side, -0.1, 0), (side[1], side[0], 0), aside)
                frame.solid.billboard("rubble", foot, 0.3 + 0.25 * noise(*cell, int(aside * 4)))
    return underside


def _draw_dust(frame: Frame, cell: Cell, top: float, seconds: float) -> None:
    """Draw thin streams that fall from the cracks, each with one pebble in it."""
    middle_x, middle_y = centre_of(cell)
    for stream in range(DUST_STREAMS):
        east, south, lead = (noise(*cell, stream, n) for n in range(3))
        x, y = middle_x + 1.5 * (east - 0.5), middle_y + 1.5 * (south - 0.5)
        for grain in range(DUST_GRAINS):
            fall = (seconds * 0.9 + lead + grain / DUST_GRAINS) % 1
            stray = (grain * 7 % 5 - 2) * fall * 0.016
            at = x + stray, y - stray, top * (1 - fall**1.7)
            frame.blended.billboard(PIXEL, at, 0.03, blend("earth4", 1 - fall * 0.7), widen=0.35)
        fall = (seconds * 1.3 + lead) % 1
        frame.solid.billboard("tower_pebble", (x, y, top * (1 - fall**2)), 0.07, Paint(0.5))


def _embers() -> Image.Image:
    """Keep only the red pixels of a cracked ceiling, which give light of their own."""
    image = sprite_image("ceiling_cracked")
    red, _, blue, _ = image.split()
    hot = ImageChops.subtract(red, blue).point(lambda level: 255 if level > 60 else 0)
    return Image.composite(image, Image.new("RGBA", image.size), hot)
