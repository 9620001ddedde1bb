"""Animates a still sprite. A recipe is a series of poses, which each move or bend it a little."""

from functools import partial
from typing import NamedTuple

from PIL import Image, ImageFilter

from game.ui.graphics.atlas import Picture
from game.ui.graphics.sprites import rgb, sprite_image, sprite_or

FIST = (22, 20)  # Every hero holds a weapon here.
PAD = 8  # A sprite has this much room round it for a swung weapon and an outline.


class Pose(NamedTuple):
    seconds: float
    reach: int = 0  # The actor moves this many art pixels toward whatever it faces.
    hop: int = 0
    stride: bool = False  # The pose uses the _walk frame.
    squash: int = 0  # Everything above the knees sinks by this many rows.
    swing: int = 0  # The held weapon turns this many degrees anticlockwise about the fist.
    flash: bool = False
    alpha: int = 255
    turned: bool = False


Recipe = tuple[Pose, ...]

IDLE = (Pose(0.5), Pose(0.5, squash=1))
WALK = (Pose(0.06, hop=2, stride=True), Pose(0.06))
ATTACK = (Pose(0.07, -2, squash=1, swing=90), Pose(0.06, 8, stride=True, swing=-90), Pose(0.09, 3))
SPIN = (
    Pose(0.07, squash=1, swing=90),
    *(Pose(0.05, swing=-90, turned=n % 2 == 1) for n in range(4)),
)
SLAM = (Pose(0.04, hop=4, stride=True), Pose(0.04, hop=7, stride=True), Pose(0.14, squash=3))
HURT = (Pose(0.06, -2, flash=True), Pose(0.08, -1))
DODGE = (Pose(0.08, -5, stride=True), Pose(0.08, -2))
DIE = (Pose(0.08, flash=True), Pose(0.1, squash=3, alpha=180), Pose(0.1, squash=6, alpha=80))
APPEAR = tuple(Pose(0.08, squash=3 - n, alpha=50 + n * 55) for n in range(4))
VANISH = tuple(Pose(0.08, hop=n, alpha=200 - n * 55) for n in range(4))
RISE = (*(Pose(0.08, squash=9 - n * 3) for n in range(3)), Pose(0.06, flash=True))
SHOOT = (Pose(0.07, 1, squash=1), Pose(0.06, 3), Pose(0.09, 1))
LEAP = (*(Pose(0.04, hop=hop, stride=True) for hop in (8, 15, 18, 14, 7)), Pose(0.1, squash=3))
CHARGE = (*(Pose(0.05, 3, stride=n % 2 == 0, squash=2) for n in range(4)), Pose(0.1, 2))
ROAR = (Pose(0.15, squash=4), Pose(0.08, hop=4, flash=True), Pose(0.3, hop=2), Pose(0.1, squash=2))
PLUNGE = tuple(Pose(0.08, hop=-3 * n, squash=2 * n, alpha=240 - 45 * n) for n in range(5))
TOPPLE = (
    *(Pose(0.11, 1 - n % 2 * 2, squash=n // 2, flash=n in (0, 5)) for n in range(8)),
    *(Pose(0.14, squash=4 + n, alpha=220 - n * 35) for n in range(6)),
)
IMPACT = ATTACK[0].seconds  # The blow comes this long after an attack begins.


def length_of(recipe: Recipe) -> float:
    return sum(pose.seconds for pose in recipe)


def pose_at(recipe: Recipe, seconds: float) -> Pose | None:
    """Return the pose at this time, or None before the recipe begins and after it ends."""
    for pose in recipe:
        if 0 <= seconds < pose.seconds:
            return pose
        seconds -= pose.seconds
    return None


def posed(name: str, pose: Pose, weapon: str = "", outline: str = "") -> Picture:
    """Return a sprite in a pose, with PAD pixels on each side. `weapon` is a `held_*` sprite."""
    name = sprite_or(f"{name}_walk", name) if pose.stride else name
    key = (name, weapon, pose.swing if weapon else 0, pose.squash, pose.flash, outline)
    return Picture(key, partial(_draw_pose, *key))


def _draw_pose(
    name: str, weapon: str, swing: int, squash: int, flash: bool, outline: str
) -> Image.Image:
    art = sprite_image(name)
    size = (art.width + 2 * PAD, art.height + 2 * PAD)
    body = Image.new("RGBA", size)
    body.paste(art, (PAD, PAD))
    if weapon:
        held = Image.new("RGBA", size)
        held.paste(sprite_image(weapon), (PAD, PAD))
        body.alpha_composite(held.rotate(swing, center=(FIST[0] + PAD, FIST[1] + PAD)))
    upper = (0, 0, size[0], PAD + art.height - 7)
    image = body.copy()
    image.paste((0, 0, 0, 0), upper)
    image.alpha_composite(body.crop(upper), (0, squash))
    shape = image.getchannel("A")
    if flash:
        image.paste(rgb("white"), mask=shape)
    if outline:
        outlined = Image.new("RGBA", size)
        outlined.paste(rgb(outline), mask=shape.filter(ImageFilter.MaxFilter(3)))
        image = Image.alpha_composite(outlined, image)
    return image
