"""Classic's ground is put together from these textures and walls."""

from PIL import Image

from game.ui.terrain.sizes import WALL_VARIANTS
from tools.art import pixels, walls
from tools.art.textures import sheet

MATERIALS = ("grass", "lush", "dry", "dirt", "soil", "wind", "water", "deep", "floor")


def sprites() -> dict[str, Image.Image]:
    found = {f"sheet_{name}": pixels.to_image(sheet(name)) for name in MATERIALS}
    return found | walls.pieces(sheet("wall_top"), sheet("wall_face"), WALL_VARIANTS)
