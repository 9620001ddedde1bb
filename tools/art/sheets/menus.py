"""This sheet holds the lit paintings behind the menus, and the niches of the class cards."""

from PIL import Image, ImageDraw, ImageFilter

from tools.art import light, vista
from tools.art.pixels import rgb, rgba

# Each card's window is cut from the painting at one of these columns.
NICHE_COLUMNS = (256, 444, 170)


def sprites() -> dict[str, Image.Image]:
    found = {"backdrop_title": _title(), "backdrop_menu": _menu()}
    for lit, suffix in ((False, ""), (True, "_lit")):
        found[f"plinth{suffix}"] = _plinth(lit)
        for index, column in enumerate(NICHE_COLUMNS):
            found[f"niche_{index}{suffix}"] = _niche(column, lit)
    return found


def _title() -> Image.Image:
    image = vista.vista().copy()
    light.glow(image, (vista.TREE_X, 115), 235, "gold2", 0.3)
    light.glow(image, (vista.GRACE[0] + 16, vista.GRACE[1] + 13), 45, "gold2", 0.5)
    light.gradient(image, "void", (190, 160, 90, 0, 0, 0, 0))
    light.glow(image, (128, 70), 120, "gold1", 0.16)
    return image


def _menu() -> Image.Image:
    image = vista.vista().copy()
    light.gradient(image, "ink", (150, 150))
    light.gradient(image, "void", (220, 170, 0, 0, 0, 0, 0, 0, 0), down=True)
    light.vignette(image)
    return image


def _niche(column: int, lit: bool) -> Image.Image:
    window = vista.vista().crop((column, 188, column + 132, 292))
    light.gradient(window, "dusk0", (70, 70) if lit else (130, 130))
    light.gradient(window, "ink", (0, 0, 255), down=True)
    arch = Image.new("L", window.size)
    ImageDraw.Draw(arch).rounded_rectangle((1, 1, 130, 160), 44, 255)
    image = Image.new("RGBA", window.size)
    image.paste(rgba("gold1" if lit else "stone0"), mask=arch.filter(ImageFilter.MaxFilter(3)))
    image.paste(window, mask=arch)
    return image


def _plinth(lit: bool) -> Image.Image:
    top, rim, shadow = ("earth2", "gold1", "earth1") if lit else ("stone0", "stone1", "shade")
    image = Image.new("RGBA", (34, 9))
    pen = ImageDraw.Draw(image)
    pen.ellipse((0, 1, 33, 8), rgb("shade"), rgb("void"))
    pen.ellipse((0, 0, 33, 6), rgb(top), rgb(rim))
    pen.ellipse((8, 2, 25, 4), rgb(shadow))
    return image
