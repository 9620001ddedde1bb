"""Load the people, creatures, props, icons and effects of every file in tools/art/sprites."""

from PIL import Image

from tools.art import pixels


def sprites() -> dict[str, Image.Image]:
    return pixels.load()
