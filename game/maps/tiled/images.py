"""Opens the images that a map refers to. A bad image gives a warning, and never an error."""

import io
import warnings
from base64 import b64decode
from pathlib import Path

from PIL import Image, ImageChops

from game.files import MAX_BYTES, BadFileError, quoted, read_bytes
from game.maps.tiled.context import LoadContext
from game.maps.tiled.nodes import Colour, Node
from game.maps.tiled.tile_data import data_text

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TGA")
MAX_PIXELS = MAX_BYTES // 4  # One image may have 4096 x 4096 pixels.
MAX_PIXELS_IN_ALL = 2 * MAX_PIXELS


class UnusableImageError(Exception):
    """An image cannot be used. The text says why, in words that follow the image's name."""


class ImageLoader:
    """Opens the images of one map, each only once, within a limit on their total size."""

    def __init__(self, context: LoadContext) -> None:
        self._context = context
        self._opened: dict[tuple[Path, Colour | None], Image.Image | None] = {}
        self._pixels_left = MAX_PIXELS_IN_ALL

    def image_of(self, owner: Node) -> Image.Image | None:
        """Return the image of a tileset, a tile or an image layer, in RGBA."""
        element = owner.fields.get("image")
        if isinstance(element, Node):  # XML has an element for the image, and JSON does not.
            node, key, clear = element, "source", element.colour("trans")
        else:
            node, key, clear = owner, "image", owner.colour("transparentcolor")
        if name := node.text(key):
            path = self._context.resolve(node, key)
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
            self._context.warn(node, f"the image {name} {why}; the game's own art stands in.")
            return None
        if clear:
            _make_transparent(image, clear)
        return image

    def _decode(self, source: Path | Node) -> Image.Image:
        too_large = UnusableImageError("is beyond the limit for a map's images")
        if self._pixels_left <= 0:
            raise too_large
        try:
            data = read_bytes(source) if isinstance(source, Path) else b64decode(data_text(source))
            with warnings.catch_warnings(action="ignore"):  # The limit here is below Pillow's.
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
    """Return the size that the file gives for an image, or zeros."""
    element = owner.fields.get("image")
    if isinstance(element, Node):
        return element.integer("width", 0), element.integer("height", 0)
    return owner.integer("imagewidth", 0), owner.integer("imageheight", 0)


def _make_transparent(image: Image.Image, colour: Colour) -> None:
    kept = Image.new("L", image.size)
    for channel, value in zip("RGB", colour, strict=False):
        differs = [0 if level == value else 255 for level in range(256)]
        kept = ImageChops.lighter(kept, image.getchannel(channel).point(differs))
    image.putalpha(ImageChops.darker(kept, image.getchannel("A")))
