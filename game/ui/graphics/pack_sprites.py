"""Cuts the plain pictures of packs into sprites, when each is first asked for."""

from collections.abc import Sequence

from PIL import Image

from game.content.packs.media import Picture, open_picture, pictures_of
from game.content.packs.pack import Pack, copies_in
from game.files import BadFileError

KINDS = ("", "icon_", "piece_", "mark_", "ground_", "champion_")  # A sprite's name begins so.


class PackSprites:
    def __init__(self, packs: Sequence[Pack]) -> None:
        frames = (
            (number, name, picture)
            for pack in packs
            for picture in pictures_of(pack)
            for number, names in enumerate(picture.use.frames)
            for name in names
        )
        # A file of its own, such as hound_walk.png, counts before a frame of a strip.
        in_order = sorted(frames, key=lambda frame: -frame[0])
        self._frames = {name: (picture, number) for number, name, picture in in_order}
        drawn = {name.removeprefix(kind) for name in self._frames for kind in KINDS}
        copies = sorted(copies_in(packs).items(), key=lambda pair: -len(pair[0]))
        self._copies = {copy: original for copy, original in copies if copy not in drawn}

    def image(self, name: str) -> Image.Image | None:
        """Return None if the pack has no such frame, or a picture that cannot be read."""
        if name not in self._frames:
            return None
        picture, number = self._frames[name]
        try:
            return _frame_of(picture, number)
        except BadFileError:
            return None

    def original_of(self, name: str) -> str | None:
        """Name the sprite that stands in for one of a copy, as `lone_wolf_walk` may."""
        copy = next((copy for copy in self._copies if copy in name), None)
        return name.replace(copy, self._copies[copy]) if copy else None


def _frame_of(picture: Picture, number: int) -> Image.Image | None:
    """A picture that is two or more squares wide is a strip. Any other is one frame."""
    whole, use = open_picture(picture.path), picture.use
    is_strip = whole.width % whole.height == 0
    width = whole.height if is_strip else whole.width
    if number >= whole.width // width:
        return None
    frame = whole.crop((number * width, 0, (number + 1) * width, whole.height))
    longest = max(frame.size)
    if longest > use.largest:
        frame.thumbnail((use.side, use.side), Image.Resampling.BOX)
    elif (zoom := use.side // longest) > 1:
        frame = frame.resize((frame.width * zoom, frame.height * zoom), Image.Resampling.NEAREST)
    return frame
