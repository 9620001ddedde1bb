"""Draws the hero's weapon, shield and flask. They hang just in front of the camera."""

from math import cos, pi, radians, sin
from typing import NamedTuple

from game.engine.tower.state import Hero
from game.ui.graphics.geometry import clamp
from game.ui.graphics.sprites import has_sprite, sprite_or
from game.ui.tower.scene.mesh import FIGURE, dye
from game.ui.tower.scene.renderer import Frame
from game.ui.tower.scene.space import Spot, cell_at, moved, scaled

SPRITE_SIZE = 384  # This is measured on a page that is 720 high.
ARM_LENGTH, GUARD_SECONDS = 0.3, 0.1


class Grip(NamedTuple):
    """The offset of a sprite's bottom centre from the page's, and its clockwise tilt in degrees."""

    right: float
    down: float
    tilt: float = 0

    def toward(self, other: "Grip", share: float) -> "Grip":
        return Grip(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))


AT_REST, STAGGERED, LOWERED = Grip(440, 8), Grip(470, 50, 12), Grip(520, 150, 6)
SWING_BACK, SWING_FROM, SWING_TO = Grip(450, 0, 6), Grip(420, 0, 26), Grip(40, 14, -5)
FOLLOW_THROUGH, RETURNING = Grip(-30, 150, -16), Grip(240, 170, -24)
THRUST_FROM, THRUST_TO = Grip(430, 24, 2), Grip(170, 0)
FLASK_DOWN, FLASK_UP = Grip(-300, 380, -10), Grip(-90, 44, 12)
SHIELD_DOWN, SHIELD_UP = Grip(-420, 420, -20), Grip(-140, 4)


class Hands:
    """Animates the sprites whose names begin with `sprite`. A weapon may have its own set."""

    def __init__(self, sprite: str, hero: Hero, weapon: str) -> None:
        self._sprite, self._hero = sprite, hero
        self._weapon = sprite_or(f"{sprite}_{weapon}", sprite)
        self._pose = _thrust if has_sprite(f"{self._weapon}_thrust") else _swing
        self._guard = 1.0 if hero.phase == "block" else 0.0
        self._dropped = 0.0 if hero.hp else 1.0
        self.jolt = 0.0  # This is set to 1 when a blow lands on the shield.
        self.sway = 0.0  # The hands trail this far behind a turn.

    def update(self, seconds: float) -> None:
        speed = 1 if self._hero.phase == "block" else -0.7
        self._guard = clamp(self._guard + speed * seconds / GUARD_SECONDS, 0, 1)
        self._dropped = 0 if self._hero.hp else min(self._dropped + seconds * 3, 1)
        self.jolt = max(self.jolt - seconds * 5, 0)
        self.sway *= 0.0001**seconds

    def draw(self, frame: Frame, stride: float, bob: float) -> None:
        progress, raised = frame.motion.progress(self._hero), 1 - (1 - self._guard) ** 2
        pose, grip = self._pose(self._hero.phase, progress)
        dx = 14 * bob * sin(stride) + clamp(self.sway, -40, 40)
        dy = 10 * bob * abs(cos(stride)) + 420 * self._dropped
        drinking = min(sin(progress * pi) * 1.8, 1) if self._hero.phase == "drink" else 0
        frame.held.lamps = frame.plan.lamps(cell_at(frame.camera.at))
        _hold(frame, self._weapon + pose, grip.toward(LOWERED, max(raised, drinking)), (dx, dy))
        if drinking:
            _hold(frame, f"{self._sprite}_flask", FLASK_DOWN.toward(FLASK_UP, drinking), (dx, dy))
        if raised:
            grip = SHIELD_DOWN.toward(SHIELD_UP, raised).toward(SHIELD_DOWN, self.jolt * 0.16)
            _hold(frame, f"{self._sprite}_guard", grip, (dx / 2, dy), gold=self.jolt * 0.3)


def _swing(phase: str, progress: float) -> tuple[str, Grip]:
    """Return the ending of the weapon's sprite name, and its grip."""
    if phase == "windup":
        return "_windup", AT_REST.toward(SWING_BACK, progress)
    if phase == "strike":  # The blow lands at once, so the blade is already well across.
        return "_strike", SWING_FROM.toward(SWING_TO, 1 - 0.6 * (1 - progress) ** 2)
    if phase == "recover" and progress < 0.35:
        return "_strike", SWING_TO.toward(FOLLOW_THROUGH, progress / 0.35)
    if phase == "recover":
        return "", RETURNING.toward(AT_REST, sin((progress - 0.35) / 0.65 * pi / 2))
    if phase == "stagger":
        return "_windup" if progress < 0.6 else "", STAGGERED.toward(AT_REST, progress**2)
    return "", AT_REST


def _thrust(phase: str, progress: float) -> tuple[str, Grip]:
    """A weapon that is aimed goes to the crosshair, and comes straight back."""
    if phase == "windup":
        return "_windup", AT_REST.toward(THRUST_FROM, progress)
    if phase == "strike":
        return "_thrust", THRUST_FROM.toward(THRUST_TO, 1 - 0.3 * (1 - progress) ** 2)
    if phase == "recover":
        return "", THRUST_TO.toward(AT_REST, sin(progress * pi / 2))
    return _swing(phase, progress)


def _hold(frame: Frame, sprite: str, grip: Grip, offset: Spot, gold: float = 0) -> None:
    camera, tilt = frame.camera, radians(grip.tilt)
    unit = ARM_LENGTH / camera.lens[1] / 360  # This is one unit of the page, at arm's length.
    foot = moved(camera.at, camera.ahead, ARM_LENGTH)
    right = grip.right * min(camera.aspect * 9 / 16, 1) + offset[0]  # A narrow window pulls it in.
    foot = moved(foot, camera.right, right * unit)
    foot = moved(foot, camera.up, -(360 + grip.down + offset[1]) * unit)
    level, rise = cos(tilt) * SPRITE_SIZE * unit, sin(tilt) * SPRITE_SIZE * unit
    across = moved(scaled(camera.right, level), camera.up, -rise)
    down = moved(scaled(camera.up, -level), camera.right, -rise)
    corner = moved(moved(foot, across, -0.5), down, -1)
    frame.held.quad(sprite, corner, across, down, dye("gold4", gold, glow=0.72), style=FIGURE)
