"""The catacomb's board and hall with their light baked in, its flames and its small marks."""

from math import pi, sin
from pathlib import Path

from PIL import Image, ImageDraw

from game.ui.render.catacomb_plan import FLAME_FRAMES
from tools.art import light, pixels
from tools.art.catacomb import board, hall
from tools.art.catacomb.parts import part
from tools.art.depths import hazards
from tools.art.pixels import rgba


def sprites() -> dict[str, Image.Image]:
    wall = part("wall").copy()
    light.wash(wall, "void", (212, 212))
    found = {
        "crypt_board": board.board(),
        "crypt_hall_duel": hall.hall(hall.DUEL_LIGHTS),
        "crypt_hall_gold": hall.hall(hall.TREASURE_LIGHTS),
        "crypt_rays": hall.rays(),
        "crypt_wall": wall,
        "crypt_enemy_ring": _enemy_ring(),
    }
    for frame in range(FLAME_FRAMES):
        found[f"crypt_torch_{frame}"] = hazards.flame(frame).image()
        found[f"crypt_sconce_{frame}"] = _swayed(part("wall_torch"), 6, frame)
    return found | pixels.load(Path(board.__file__).parent)


def _swayed(torch: Image.Image, flame_rows: int, frame: int) -> Image.Image:
    """A wave runs up the flame, and moves its tip the most."""
    image = torch.copy()
    for y in range(flame_rows):
        sway = sin(y * 0.7 + frame * 2 * pi / FLAME_FRAMES) * 1.7 * (1 - y / flame_rows)
        shift = round(sway)
        image.paste(torch.crop((shift, y, torch.width + shift, y + 1)), (0, y))
    return image


def _enemy_ring() -> Image.Image:
    """Barbed, so that it differs from the hero's in more than colour."""
    ring = Image.new("RGBA", (34, 12))
    pen = ImageDraw.Draw(ring)
    pen.ellipse((3, 1, 30, 10), outline=rgba("blood3"))
    for tip, root in ((0, 3), (33, 30)):
        pen.polygon([(tip, 5), (root, 3), (root, 8), (tip, 6)], rgba("blood3"))
    return ring
