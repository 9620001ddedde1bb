"""The ground, walls, trees and rocks of one biome."""

from PIL import Image

from tools.art.land.biome import biome_sprites


def sprites() -> dict[str, Image.Image]:
    return biome_sprites("pale_reach")
