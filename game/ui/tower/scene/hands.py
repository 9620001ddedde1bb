"""The hero's weapon and shield. They hang before the eye, and take the light of where it is."""

from math import cos, pi, radians, sin
from typing import NamedTuple

from game.engine.tower.state import Hero
from game.ui.graphics.geometry import clamp
from game.ui.graphics.sprites import has_sprite, sprite_or
from game.ui.tower.scene.interpolation import Playback
from game.ui.tower.scene.mesh import FIGURE, NO_WASH, Mesh, dye
from game.ui.tower.scene.space import Eye, moved, scaled

SIZE = 384  # of a sprite, on a page 720 high
ARM = 0.3  # from the eye
GUARD_SECONDS = 0.1


class Grip(NamedTuple):
    """Where the middle of a sprite's foot is, from the middle of the page's foot."""

    right: float
    down: float
    tilt: float = 0  # degrees clockwise

    def toward(self, other: "Grip", share: float) -> "Grip":
        return Grip(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))


AT_REST, DRAWN_BACK = Grip(440, 8), Grip(450, 0, 6)
CUT_FROM, CUT_TO = Grip(420, 0, 26), Grip(40, 14, -5)
FOLLOWED, RETURNING = Grip(-30, 150, -16), Grip(240, 170, -24)
JARRED, LOWERED = Grip(470, 50, 12), Grip(520, 150, 6)
COILED, THRUST = Grip(430, 24, 2), Grip(170, 0)
FLASK_DOWN, FLASK_UP = Grip(-300, 380, -10), Grip(-90, 44, 12)
SHIELD_DOWN, SHIELD_UP = Grip(-420, 420, -20), Grip(-140, 4)


class Hands:
    def __init__(self, hero_class: str, hero: Hero, weapon: str) -> None:
        """A weapon that has no art of its own is the class's."""
        self._art = f"hand_{hero_class}"
        self._weapon = sprite_or(f"{self._art}_{weapon}", self._art)
        self._thrusts = has_sprite(f"{self._weapon}_thrust")
        self._guard = float(hero.phase == "block")
        self._dropped = float(not hero.hp)
        self.jolt = 0.0  # of the shield, from 1 as a blow lands on it
        self.sway = 0.0  # they trail behind a turn

    def update(self, hero: Hero, seconds: float) -> None:
        step = seconds / GUARD_SECONDS
        self._guard = clamp(self._guard + (step if hero.phase == "block" else -step * 0.7), 0, 1)
        self._dropped = 0 if hero.hp else min(self._dropped + seconds * 3, 1)
        self.jolt = max(self.jolt - seconds * 5, 0)
        self.sway *= 0.0001**seconds

    def draw(self, mesh: Mesh, eye: Eye, playback: Playback, stride: float, bob: float) -> None:
        hero = playback.game.world.hero
        progress = playback.progress(hero)
        pose, grip = (_thrust if self._thrusts else _swing)(hero, progress)
        raised = 1 - (1 - self._guard) ** 2
        drift = (
            14 * bob * sin(stride) + clamp(self.sway, -40, 40),
            10 * bob * abs(cos(stride)) + 420 * self._dropped,
        )
        draught = min(sin(progress * pi) * 1.8, 1) if hero.phase == "drink" else 0
        _hold(mesh, eye, self._weapon + pose, grip.toward(LOWERED, max(raised, draught)), drift)
        if draught:
            _hold(mesh, eye, f"{self._art}_flask", FLASK_DOWN.toward(FLASK_UP, draught), drift)
        if raised:
            grip = SHIELD_DOWN.toward(SHIELD_UP, raised).toward(SHIELD_DOWN, self.jolt * 0.16)
            wash = dye("gold4", self.jolt * 0.3)
            _hold(mesh, eye, f"{self._art}_guard", grip, (drift[0] / 2, drift[1]), wash)


def _swing(hero: Hero, progress: float) -> tuple[str, Grip]:
    if hero.phase == "windup":
        return "_windup", AT_REST.toward(DRAWN_BACK, progress)
    if hero.phase == "strike":  # the blow lands at once, so the blade is already well across
        return "_strike", CUT_FROM.toward(CUT_TO, 1 - 0.6 * (1 - progress) ** 2)
    if hero.phase == "recover" and progress < 0.35:
        return "_strike", CUT_TO.toward(FOLLOWED, progress / 0.35)
    if hero.phase == "recover":
        return "", RETURNING.toward(AT_REST, sin((progress - 0.35) / 0.65 * pi / 2))
    if hero.phase == "stagger":
        return "_windup" if progress < 0.6 else "", JARRED.toward(AT_REST, progress**2)
    return "", AT_REST


def _thrust(hero: Hero, progress: float) -> tuple[str, Grip]:
    """Of a weapon that is aimed: it goes to the crosshair and comes straight back."""
    if hero.phase == "windup":
        return "_windup", AT_REST.toward(COILED, progress)
    if hero.phase == "strike":
        return "_thrust", COILED.toward(THRUST, 1 - 0.3 * (1 - progress) ** 2)
    if hero.phase == "recover":
        return "", THRUST.toward(AT_REST, sin(progress * pi / 2))
    return _swing(hero, progress)


def _hold(
    mesh: Mesh, eye: Eye, art: str, grip: Grip, drift: tuple[float, float], wash: bytes = NO_WASH
) -> None:
    unit = ARM / eye.lens[1] / 360  # one of the page's, at arm's length
    narrowed = min(eye.aspect * 9 / 16, 1)
    foot = moved(eye.at, eye.ahead, ARM)
    foot = moved(foot, eye.right, (grip.right * narrowed + drift[0]) * unit)
    foot = moved(foot, eye.up, -(360 + grip.down + drift[1]) * unit)
    level, rise = cos(radians(grip.tilt)) * SIZE * unit, sin(radians(grip.tilt)) * SIZE * unit
    across = moved(scaled(eye.right, level), eye.up, -rise)
    down = moved(scaled(eye.up, -level), eye.right, -rise)
    corner = moved(moved(foot, across, -0.5), down, -1)
    mesh.quad(art, corner, across, down, glow=0.72, wash=wash, manner=FIGURE)
