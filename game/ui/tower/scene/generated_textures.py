"""Pictures made at run time. The white ones are for haze to be drawn with in any colour."""

from PIL import Image, ImageChops, ImageDraw

from game.ui.graphics.atlas import Picture
from game.ui.graphics.sprites import sprite_image


def _disc() -> Image.Image:
    image = Image.new("RGBA", (32, 32))
    ImageDraw.Draw(image).ellipse((0, 0, 31, 31), "white")
    return image


def _hatched_ring(side: int = 160) -> Image.Image:
    """Danger is hatched, as it is in the overworld."""
    image, inside = Image.new("RGBA", (side, side)), Image.new("L", (side, side))
    pen, bounds = ImageDraw.Draw(image), (0, 0, side - 1, side - 1)
    for start in range(0, 2 * side, 8):
        pen.line((start, 0, 0, start), (255, 255, 255, 150), 2)
    ImageDraw.Draw(inside).ellipse(bounds, 255)
    image = Image.composite(image, Image.new("RGBA", image.size), inside)
    ImageDraw.Draw(image).ellipse(bounds, outline="white", width=2)
    return image


def _chevron() -> Image.Image:
    image = Image.new("RGBA", (32, 16))
    ImageDraw.Draw(image).line((1, 12, 15, 3, 16, 3, 30, 12), "white", 3)
    return image


def _embers() -> Image.Image:
    """Only those pixels of a cracked ceiling that give their own light."""
    image = sprite_image("ceiling_cracked")
    red, _, blue, _ = image.split()
    hot = ImageChops.subtract(red, blue).point(lambda level: 255 * (level > 60))
    return Image.composite(image, Image.new("RGBA", image.size), hot)


EMBERS = Picture("embers", _embers)
GRAIN = Picture("grain", lambda: Image.new("RGBA", (1, 1), "white"))
DISC = Picture("disc", _disc)
RING = Picture("ring", _hatched_ring)
CHEVRON = Picture("chevron", _chevron)
