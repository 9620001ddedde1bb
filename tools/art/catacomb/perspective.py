"""Draw textured rectangles in perspective, and light them.

The x axis points east, y points south and z points up. One unit is the side of one texture, which
is 64 of its pixels.
"""

from dataclasses import dataclass
from math import cos, radians, sin, tan

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.ui.catacomb.scene.layout import HALL_SIZE

Floats = NDArray[np.float64]
Vec = tuple[float, float, float]

WIDTH, HEIGHT = HALL_SIZE
FOCAL = 320 / tan(radians(40))  # The picture's 640 pixels span 80 degrees.
FOG_DISTANCE = 5.2
LIGHT_STEPS = 14


@dataclass(frozen=True)
class Quad:
    """A quad is a picture that hangs from its top left `corner`, along `across` and `down`."""

    image: Image.Image
    corner: Vec
    across: Vec
    down: Vec
    glow: float = 0.0  # At 0 it takes the scene's light, and at 1 it shows its own colours.
    billboard: bool = False


@dataclass(frozen=True)
class Light:
    position: Vec
    colour: Vec
    reach: float
    halo: float = 0.0


@dataclass(frozen=True)
class Camera:
    position: Vec
    yaw: float  # This is in degrees, clockwise from north.

    @property
    def forward(self) -> Floats:
        return np.array([sin(radians(self.yaw)), -cos(radians(self.yaw)), 0.0])

    @property
    def right(self) -> Floats:
        return np.array([cos(radians(self.yaw)), sin(radians(self.yaw)), 0.0])

    def project(self, point: Vec | Floats) -> tuple[float, float, float]:
        """Return a point's screen x, screen y and depth."""
        offset = np.array(point) - self.position
        depth = float(offset @ self.forward)
        scale = FOCAL / max(depth, 1e-4)
        return WIDTH / 2 + float(offset @ self.right) * scale, HEIGHT / 2 - offset[2] * scale, depth

    def billboard(self, image: Image.Image, foot: Vec, height: float, glow: float = 0.0) -> Quad:
        """Stand a picture on `foot`, facing the camera."""
        ax, ay, _ = self.right * height * image.width / image.height
        corner = (foot[0] - ax / 2, foot[1] - ay / 2, foot[2] + height)
        return Quad(image, corner, (ax, ay, 0), (0, 0, -height), glow, billboard=True)


class Frame:
    """For each pixel, a frame holds the colour, depth, position and direction of a surface."""

    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        ys, xs = np.mgrid[:HEIGHT, :WIDTH] + 0.5
        self.rays = (
            camera.forward
            + ((xs - WIDTH / 2) / FOCAL)[..., None] * camera.right
            + ((HEIGHT / 2 - ys) / FOCAL)[..., None] * np.array([0, 0, 1.0])
        )
        self.depth = np.full((HEIGHT, WIDTH), 99.0)
        self.colour = np.zeros((HEIGHT, WIDTH, 3))
        self.point = np.zeros((HEIGHT, WIDTH, 3))
        self.normal = np.zeros((HEIGHT, WIDTH, 3))
        self.glow = np.zeros((HEIGHT, WIDTH))
        self.upright = np.zeros((HEIGHT, WIDTH), bool)

    def draw(self, quad: Quad) -> None:
        corner, across, down = map(np.array, (quad.corner, quad.across, quad.down))
        corners = [corner + a * across + b * down for a in (0, 1) for b in (0, 1)]
        xs, ys, depths = zip(*map(self.camera.project, corners), strict=True)
        if max(depths) < 0.05:
            return
        area = np.s_[
            max(int(min(ys)), 0) : max(int(max(ys)) + 2, 0),
            max(int(min(xs)), 0) : max(int(max(xs)) + 2, 0),
        ]
        rays = self.rays[area]
        normal = np.cross(across, down)
        normal = normal / np.linalg.norm(normal)
        offset = corner - self.camera.position
        if offset @ normal > 0:
            normal = -normal
        depth = (offset @ normal) / (rays @ normal + 1e-12)
        local = rays * depth[..., None] - offset
        u, v = local @ across / (across @ across), local @ down / (down @ down)
        width, height = quad.image.size
        tx = np.clip(u * width, 0, width - 1).astype(int)
        ty = np.clip(v * height, 0, height - 1).astype(int)
        texels = np.asarray(quad.image)[ty, tx]
        hit = (u >= 0) & (u <= 1) & (v >= 0) & (v <= 1) & (texels[..., 3] > 0)
        hit &= (depth > 0.05) & (depth < self.depth[area])
        self.depth[area][hit] = depth[hit]
        self.colour[area][hit] = texels[hit][:, :3]
        self.point[area][hit] = (
            corner + (tx[hit, None] + 0.5) / width * across + (ty[hit, None] + 0.5) / height * down
        )
        self.normal[area][hit] = normal
        self.glow[area][hit] = quad.glow
        self.upright[area][hit] = quad.billboard

    def shade(self, lights: list[Light], ambient: Vec, fog: Vec) -> Image.Image:
        total = np.zeros_like(self.colour) + ambient
        for light in lights:
            to_light = np.array(light.position) - self.point
            distance = np.linalg.norm(to_light, axis=-1) + 1e-6
            facing = np.clip((to_light * self.normal).sum(-1) / distance, 0, 1)
            facing = np.where(self.upright, 0.8, 0.45 + 0.55 * facing)
            power = np.clip(1 - distance / light.reach, 0, 1) ** 2 * facing
            total += (np.round(power * LIGHT_STEPS * 2) / LIGHT_STEPS / 2)[..., None] * light.colour
        z = self.point[..., 2]
        is_wall = (np.abs(self.normal[..., 2]) < 0.5) & ~self.upright
        total[is_wall] *= np.clip(0.6 + z * 2.4, 0, 1)[is_wall, None]
        glow = self.glow[..., None]
        lit = self.colour * (total * (1 - glow) + glow)
        clear = np.exp(-((self.depth[..., None] / FOG_DISTANCE) ** 2) * (1 - glow))
        lit = lit * clear + np.array(fog) * (1 - clear)
        for light in lights:
            lit += self._halo(light) * (1 - glow * 0.8)
        # This keeps brightly lit stone gold instead of white.
        lit /= np.maximum(lit.max(-1, keepdims=True) / 255, 1) ** 0.6
        return Image.fromarray(np.clip(lit, 0, 255).astype(np.uint8)).convert("RGBA")

    def _halo(self, light: Light) -> Floats:
        x, y, depth = self.camera.project(light.position)
        if not light.halo or depth < 0.1:
            return np.zeros(3)
        ys, xs = np.mgrid[:HEIGHT, :WIDTH]
        spread = np.hypot(xs - x, ys - y) * depth / FOCAL / light.halo
        power = np.round(np.clip(1 - spread, 0, 1) ** 2 * LIGHT_STEPS) / LIGHT_STEPS
        power *= self.depth > depth - light.halo * 2
        halo: Floats = power[..., None] * np.array(light.colour) / max(light.colour) * (80, 72, 50)
        return halo
