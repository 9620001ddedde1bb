"""Any catacomb may show these small marks, and the Journey's enemies, keepers and tells."""

from pathlib import Path

from PIL import Image, ImageDraw

from tools.art import light, pixels
from tools.art.catacomb import hall
from tools.art.catacomb.parts import part
from tools.art.pixels import rgba

# These skeletons of the overworld have other names in a catacomb.
BORROWED = {"skeletal_swordsman": "heavy_skeletal_swordsman", "grave_robber": "skeletal_bandit_b"}


def sprites() -> dict[str, Image.Image]:
    wall = part("wall").copy()
    light.gradient(wall, "void", (212, 212))
    painted = {"crypt_wall": wall, "crypt_rays": hall.rays(), "crypt_enemy_ring": _enemy_ring()}
    for kind, original in BORROWED.items():
        painted |= {kind + pose: pixels.load()[original + pose] for pose in ("", "_walk")}
    return painted | pixels.load(Path(hall.__file__).parent)


def _enemy_ring() -> Image.Image:
    """The ring has barbs, so that it differs from the hero's in more than colour."""
    ring = Image.new("RGBA", (34, 12))
    pen = ImageDraw.Draw(ring)
    pen.ellipse((3, 1, 30, 10), outline=rgba("blood3"))
    for tip, root in ((0, 3), (33, 30)):
        pen.polygon([(tip, 5), (root, 3), (root, 8), (tip, 6)], rgba("blood3"))
    return ring
