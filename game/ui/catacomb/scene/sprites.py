"""What the board and the hall share: the pixel layer under the page, figures and firelight."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from game.content.content import Content
from game.ui.canvas_window import CanvasWindow
from game.ui.catacomb.scene.layout import FLAME_FRAMES
from game.ui.graphics import poses
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import PAGE, Point, cell_hash
from game.ui.graphics.pixel_layer import Tint
from game.ui.graphics.poses import Pose
from game.ui.graphics.sprites import rgb, sprite_or

ART = 2  # layout units to an art pixel
FLICKERS_A_SECOND = 8
Track = Sequence[tuple[float, float]]  # (seconds, value), in order


class Look(NamedTuple):
    sprite: str
    weapon: str = ""  # a hero's is a sprite of its own, so that it can swing


def hero_look(content: Content, hero_class: str, weapon: str = "") -> Look:
    """With the weapon of its class, unless another is given."""
    classes = content.overworld.classes
    hero = classes.get(hero_class) or next(iter(classes.values()))
    held = sprite_or(f"held_{weapon or hero.weapon}", "")
    return Look(sprite_or(f"{hero.id}_bare", "wretch_bare"), held)


def enemy_look(kind: str) -> Look:
    return Look(kind)


@contextmanager
def page_scene(window: CanvasWindow, tint: Tint) -> Iterator[Canvas]:
    """Draw in art pixels from the page's top left, so that scene and interface line up."""
    scale = window.layout_scale
    canvas = window.layer.begin(window.layer.size_for(ART * scale))
    window.layer.target.clear(color=(*rgb("void"), 255))  # far cheaper than a fill
    sides = zip(window.get_framebuffer_size(), PAGE, strict=True)
    left, top = ((pixels / scale - page) // 2 / ART for pixels, page in sides)
    with canvas.shifted(ceil(left), ceil(top)):
        yield canvas
    window.layer.present(ART * scale, (ceil(left) - left, ceil(top) - top), tint)


def stand(
    canvas: Canvas, look: Look, feet: Point, pose: Pose, zoom: int = 1, flip: bool = False
) -> None:
    """A figure over its shadow."""
    x, y = round(feet[0]), round(feet[1])
    canvas.sprite("shadow", (x, y), zoom, (0.5, 0.5), alpha=pose.alpha)
    at = (x, y + (poses.PAD + 2 - pose.hop) * zoom)
    picture = poses.posed(look.sprite, pose, look.weapon)
    canvas.sprite(picture, at, zoom, (0.5, 1), flip=flip, alpha=pose.alpha)


def breathing(now: float, number: int = 0) -> Pose:
    """Each `number` keeps its own time."""
    return poses.IDLE[int(now * 2 + number * 0.37) % 2]


def flicker(now: float, number: int) -> tuple[int, float]:
    """A flame's frame, and its brightness from 0 to 1."""
    step = int(now * FLICKERS_A_SECOND)
    return (step + number) % FLAME_FRAMES, cell_hash(step, number) % 8 / 7


def along(track: Track, seconds: float) -> float:
    """The value at a moment, in straight lines between the track's points."""
    for (start, first), (end, last) in pairwise(track):
        if seconds < end:
            return first + (last - first) * max(seconds - start, 0) / (end - start)
    return track[-1][1]
