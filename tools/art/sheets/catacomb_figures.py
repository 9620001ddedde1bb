"""What every catacomb may show: small marks, and the Journey's enemies, keepers and tells."""

from pathlib import Path

from PIL import Image, ImageDraw

from tools.art import light, pixels
from tools.art.catacomb import hall
from tools.art.catacomb.parts import part
from tools.art.pixels import rgba


def sprites() -> dict[str, Image.Image]:
    wall = part("wall").copy()
    light.wash(wall, "void", (212, 212))
    painted = {"crypt_wall": wall, "crypt_rays": hall.rays(), "crypt_enemy_ring": _enemy_ring()}
    # The overworld's swordsman, under the name that he has down here.
    for pose in ("", "_walk"):
        painted[f"skeletal_swordsman{pose}"] = pixels.load()[f"heavy_skeletal_swordsman{pose}"]
    return painted | pixels.load(Path(hall.__file__).parent)


def _enemy_ring() -> Image.Image:
    """Barbed, so that it differs from the hero's in more than colour."""
    ring = Image.new("RGBA", (34, 12))
    pen = ImageDraw.Draw(ring)
    pen.ellipse((3, 1, 30, 10), outline=rgba("blood3"))
    for tip, root in ((0, 3), (33, 30)):
        pen.polygon([(tip, 5), (root, 3), (root, 8), (tip, 6)], rgba("blood3"))
    return ring
