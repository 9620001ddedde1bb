"""Opens the images that a map refers to. One that cannot be used is a warning, never an error."""

import base64
import io
import warnings
from pathlib import Path

from PIL import Image, ImageChops

from game.files import MAX_BYTES, BadFileError, quoted, read_bytes
from game.maps.tiled.nodes import Colour, Node
from game.maps.tiled.reading import Reading
from game.maps.tiled.tile_data import data_text

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TGA")
MAX_PIXELS = MAX_BYTES // 4  # of one image: 4096 x 4096
MAX_PIXELS_IN_ALL = 2 * MAX_PIXELS


class UnusableImageError(Exception):
    """Says why, in words that follow the image's name."""


class Pictures:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._opened: dict[tuple[Path, Colour | None], Image.Image | None] = {}
        self._pixels_left = MAX_PIXELS_IN_ALL

    def of(self, owner: Node) -> Image.Image | None:
        """The image of a tileset, tile or image layer, in RGBA."""
        element = owner.fields.get("image")
        node, key, colour_key = (
            (element, "source", "trans")
            if isinstance(element, Node)
            else (owner, "image", "transparentcolor")
        )
        clear = node.colour(colour_key)
        if name := node.text(key):
            path = self._reading.follow(node, key)
            if (path, clear) not in self._opened:
                self._opened[path, clear] = self._open(node, quoted(name), path, clear)
            return self._opened[path, clear]
        if node is not owner and (embedded := node.child("data")):
            return self._open(node, "embedded here", embedded, clear)
        return None

    def _open(
        self, node: Node, name: str, source: Path | Node, clear: Colour | None
    ) -> Image.Image | None:
        try:
            image = self._decode(source)
        except UnusableImageError as why:
            self._reading.warn(node, f"the image {name} {why}; the game's own art stands in.")
            return None
        if clear:
            _make_transparent(image, clear)
        return image

    def _decode(self, source: Path | Node) -> Image.Image:
        too_large = UnusableImageError("is beyond the limit for a map's images")
        if self._pixels_left <= 0:
            raise too_large
        try:
            data = read_bytes(source) if isinstance(source, Path) else _embedded(source)
            with warnings.catch_warnings(action="ignore"):  # our own limit is the stricter one
                image = Image.open(io.BytesIO(data), formats=FORMATS)
                pixels = image.width * image.height
                if pixels > min(MAX_PIXELS, self._pixels_left):
                    raise too_large
                self._pixels_left -= pixels
                image.load()
                return image if image.mode == "RGBA" else image.convert("RGBA")
        except BadFileError:
            raise UnusableImageError("is missing or cannot be read") from None
        except Image.DecompressionBombError:
            raise too_large from None
        except (OSError, ValueError, SyntaxError, EOFError):
            raise UnusableImageError(f"is damaged, or none of {', '.join(FORMATS)}") from None


def declared_size(owner: Node) -> tuple[int, int]:
    """The size that the file gives for an image, or zeros."""
    element = owner.fields.get("image")
    if isinstance(element, Node):
        return element.whole("width", 0), element.whole("height", 0)
    return owner.whole("imagewidth", 0), owner.whole("imageheight", 0)


def _make_transparent(image: Image.Image, colour: Colour) -> None:
    kept = Image.new("L", image.size)
    for channel, value in zip("RGB", colour, strict=False):
        differs = [255 * (level != value) for level in range(256)]
        kept = ImageChops.lighter(kept, image.getchannel(channel).point(differs))
    image.putalpha(ImageChops.darker(kept, image.getchannel("A")))


def _embedded(data: Node) -> bytes:
    return base64.b64decode(data_text(data))
