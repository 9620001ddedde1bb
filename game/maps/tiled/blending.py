"""Mixes a layer with what lies under it, by the blend modes of Tiled 1.12."""

from collections.abc import Callable

from PIL import Image, ImageChops, ImageMath

NORMAL = "normal"


def _exclusion(under: Image.Image, over: Image.Image) -> Image.Image:
    return ImageChops.subtract(ImageChops.screen(under, over), ImageChops.multiply(under, over))


def _dodge(under: Image.Image, over: Image.Image) -> Image.Image:
    def band(lower: Image.Image, upper: Image.Image) -> Image.Image:
        quotient: Image.Image = ImageMath.lambda_eval(
            lambda args: args["lower"] * 255 / args["max"](255 - args["upper"], 1),
            lower=lower,
            upper=upper,
        )
        return quotient.convert("L")

    return Image.merge("RGB", list(map(band, under.split(), over.split())))


def _burn(under: Image.Image, over: Image.Image) -> Image.Image:
    return ImageChops.invert(_dodge(ImageChops.invert(under), ImageChops.invert(over)))


MODES: dict[str, Callable[[Image.Image, Image.Image], Image.Image]] = {
    "add": ImageChops.add,
    "multiply": ImageChops.multiply,
    "screen": ImageChops.screen,
    "overlay": ImageChops.overlay,
    "darken": ImageChops.darker,
    "lighten": ImageChops.lighter,
    "color-dodge": _dodge,
    "color-burn": _burn,
    "hard-light": ImageChops.hard_light,
    "soft-light": ImageChops.soft_light,
    "difference": ImageChops.difference,
    "exclusion": _exclusion,
}


def blended(layer: Image.Image, backdrop: Image.Image, mode: str) -> Image.Image:
    """Return the layer in the colours that it takes over a backdrop, or its own over nothing."""
    own = layer.convert("RGB")
    mixed = Image.composite(MODES[mode](backdrop.convert("RGB"), own), own, backdrop)
    mixed.putalpha(layer.getchannel("A"))
    return mixed
