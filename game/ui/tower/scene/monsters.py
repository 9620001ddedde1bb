"""Draws monsters as billboards, with the signs by which their blows can be read (rule F5)."""

from bisect import bisect
from functools import cache
from math import pi, sin
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.engine.tower import combat
from game.engine.tower.geometry import CELL
from game.engine.tower.rules import AttackMove
from game.engine.tower.state import Monster
from game.ui.graphics.atlas import Picture
from game.ui.graphics.geometry import clamp
from game.ui.graphics.sprites import sprite_image, sprite_or, sprite_or_stand_in
from game.ui.tower.scene.looks import MonsterLook
from game.ui.tower.scene.mesh import Paint, blend, dye
from game.ui.tower.scene.renderer import Frame
from game.ui.tower.scene.space import UNIT, Spot, Vec, moved, scaled

HOVERS_WITHIN, STRIDE = 1.7, 0.42
FOLLOW_THROUGH_TICKS, DEATH_SPRITES = 17, 3
HIGHEST_GLINT = 0.62  # A glint stays under this share of the upper half, clear of the panels.
BOSS_FALLS_AT = (1.2, 2.7)  # A dead boss kneels after these seconds, and then falls flat.


class Posture(NamedTuple):
    lean: float = 0  # The monster leans this far toward the camera.
    hop: float = 0
    stretch: float = 1


def draw_monster(frame: Frame, monster: Monster, flashes: bool, dead_for: float | None) -> None:
    """`dead_for` is given for a boss, whose death takes longer on screen than in the rules."""
    world, camera, spot = frame.world, frame.camera, frame.motion.spot(monster)
    radius, move = world.radius(monster) / UNIT, world.move_of(monster)
    if not frame.sees_some_of(spot, radius):
        return
    look = frame.plan.art.monsters.get(monster.kind) or MonsterLook()
    sprite, height = _sprite(frame, monster, dead_for), min(look.height, frame.look.height - 0.03)
    lean, hop, stretch = _posture(frame, monster) if dead_for is None else _boss_death(dead_for)
    # A close monster is drawn as if farther away, or its pose would not fit in the picture.
    # A boss needs more room, and grows faster as it nears, so that its distance can be judged.
    away, is_boss = max(camera.distance(spot), 0.01), world.species(monster).boss
    drawn_away = max(away, away * 0.55 + height if is_boss else away * 0.35 + height * 0.9) - lean
    aloft = 1 if monster.hp else max(1 - 3 * frame.motion.progress(monster), 0)
    hop = max(hop, look.hover * clamp(HOVERS_WITHIN - away, 0, 1) * aloft)
    foot = moved((*spot, hop), moved((*camera.at[:2], 0), (*spot, 0), -1), 1 - drawn_away / away)
    frame.shadow(foot[:2] if is_boss else spot, radius * 0.85)
    foot, scale = camera.nearer(foot, max(drawn_away - away, 0) + 0.2)
    size, paint = height * scale * stretch, _paint(monster, flashes, dead_for)
    frame.light_at(spot)
    frame.solid.billboard(sprite, foot, size, paint, widen=1 / stretch)
    if move and (monster.phase == "windup" or combat.ticks_until_blow(world, monster)):
        aside, above = _weapon_tip(sprite, look.blades.get(move.id))
        x, y, z = moved(moved(foot, camera.right, aside * size), (0, 0, above * size))
        highest = camera.at[2] + camera.distance(foot) / camera.lens[1] * HIGHEST_GLINT
        _draw_glint(frame, monster, move, (x, y, min(z, highest)))
        if move.heavy:
            _draw_danger_zone(frame, monster, move, spot)
    elif combat.is_reeling(world, monster):
        _draw_stars(frame, moved(foot, (0, 0, size * 0.88)))


def _sprite(frame: Frame, monster: Monster, dead_for: float | None) -> str:
    pose: str = monster.phase
    if dead_for is not None:
        pose = f"death_{bisect(BOSS_FALLS_AT, dead_for)}"
    elif pose == "dead":
        number = int(frame.motion.progress(monster) * 1.5 * DEATH_SPRITES)
        pose = f"death_{min(number, DEATH_SPRITES - 1)}"
    elif _is_dropping_stones(frame, monster):
        pose = "strike"
    elif pose == "stagger" or (monster.flash and pose in ("ready", "recover")):
        pose = "hurt"
    elif pose == "recover" and monster.elapsed < min(monster.duration * 0.2, FOLLOW_THROUGH_TICKS):
        pose = "strike"
    elif pose == "ready" and frame.motion.last_step(monster):
        pose = f"walk_{int(frame.motion.walked(monster) / STRIDE) % 2}"
    body = sprite_or_stand_in(f"tower_{monster.kind}", frame.plan.art.stand_in_monster)
    body = sprite_or(f"{body}_enraged", body) if monster.enraged else body
    return sprite_or(f"{body}_{pose}_{monster.move}", sprite_or(f"{body}_{pose}", body))


def _is_dropping_stones(frame: Frame, monster: Monster) -> bool:
    """A boss holds its pose until the last stone has landed, since the danger is not yet over."""
    world = frame.world
    return bool(world.attempt.stones) and monster.phase != "roar" and monster is world.boss


def _posture(frame: Frame, monster: Monster) -> Posture:
    progress, move = frame.motion.progress(monster), frame.world.move_of(monster)
    match monster.phase:
        case "windup" if move and move.lunge:
            return Posture(lean=-0.14 * progress, stretch=1 - 0.12 * progress)
        case "windup":
            return Posture(lean=-0.14 * progress, stretch=1 + 0.03 * progress)
        case "strike" if move and move.lunge and not move.heavy:
            return Posture(hop=0.3 * sin(progress * pi), stretch=1.05)
        case _ if _is_dropping_stones(frame, monster):
            return Posture(lean=-0.14)
        case "strike":
            return Posture(lean=0.2 * min(progress * 3, 1), stretch=0.98)
        case "recover":
            return Posture(lean=0.2 * (1 - progress) ** 2, stretch=0.94 + 0.06 * progress**3)
        case "roar":
            return Posture(lean=0.03 * sin(frame.seconds * 50), stretch=1.05)
        case "dead" | "stagger":
            return Posture(lean=-0.12 * sin(progress * pi))
    step = abs(sin(frame.motion.walked(monster) / STRIDE * pi))
    breath = 0.012 * sin(frame.seconds * 3 + monster.id)
    return Posture(hop=0.025 * step if frame.motion.last_step(monster) else 0, stretch=1 + breath)


def _boss_death(seconds: float) -> Posture:
    """A dead boss shudders until it kneels, and it sags just before each fall."""
    kneels, lies = BOSS_FALLS_AT
    if seconds >= lies:
        return Posture()
    sag = max(1 - ((kneels if seconds < kneels else lies) - seconds) / 0.35, 0) ** 2
    lean = 0.03 * sin(seconds * 45) if seconds < kneels else 0.2 * sag
    return Posture(lean, stretch=1 - 0.2 * sag)


def _paint(monster: Monster, flashes: bool, dead_for: float | None) -> Paint:
    glow = 0.4 if monster.hp else 0.25
    if monster.awake or (dead_for is not None and dead_for < BOSS_FALLS_AT[-1]):
        glow = 0.62
    if monster.flash or (monster.phase == "dead" and monster.elapsed < 4):
        return dye("white", 0.9, glow) if flashes else dye("blood3", 0.35, glow)
    return Paint(glow)


@cache
def _weapon_tip(sprite: str, blade: tuple[int, int] | None) -> tuple[float, float]:
    """Find the blade, or else the sprite's top. The result is in heights, from between the feet."""
    shape = sprite_image(sprite).getchannel("A")
    if blade:
        return (blade[0] - shape.width / 2) / shape.height, 1 - blade[1] / shape.height
    top = (shape.getbbox() or (0, 0))[1]
    left, _, right, _ = shape.crop((0, top, shape.width, top + 1)).getbbox() or (0, 0, 0, 0)
    return (left + right - shape.width) / 2 / shape.height, 1 - (top + 2) / shape.height


def _draw_glint(frame: Frame, monster: Monster, move: AttackMove, tip: Vec) -> None:
    """The weapon glows through a wind-up, and shows a white star while a block would parry."""
    ticks = combat.ticks_until_blow(frame.world, monster)
    parry_ticks = frame.world.tuning.guard.parry_within
    frame.halo(tip, 0.3, "blood3" if move.heavy else "gold3", frame.motion.progress(monster) * 0.5)
    if ticks is not None and ticks <= parry_ticks:
        near, scale = frame.camera.nearer(tip, 0.3)
        shrink = min(frame.camera.distance(tip) / 1.6, 1)  # A close star would fill the view.
        size = (0.2 + 0.14 * ticks / max(parry_ticks, 1)) * scale * shrink
        frame.blended.speck("glow", near, size * 2, blend("void"))  # It must show on bright steel.
        frame.blended.speck("tower_glint", near, size, blend("plain", glow=1))


def _draw_danger_zone(frame: Frame, monster: Monster, move: AttackMove, spot: Spot) -> None:
    """Mark the ground that a heavy blow will cover. A ring turns pale once the hero is off it."""
    progress = frame.motion.progress(monster)
    paint = blend("blood3", 0.35 + 0.6 * progress, glow=1)
    if move.lunge:
        ahead = monster.aim[0] / CELL, monster.aim[1] / CELL, 0.0
        across, length = scaled((-ahead[1], ahead[0], 0), 1.2), move.lunge * move.strike / UNIT
        corner = moved(moved((*spot, 0.012), ahead, length), across, -0.5)
        arrows, part = Picture("arrows", _arrow), (0, progress * 4, 1, progress * 4 + length * 2)
        frame.blended.quad(arrows, corner, across, scaled(ahead, -length), paint, part)
        return
    if not combat.reaches(frame.world, monster, move, frame.world.hero):
        paint = blend("steel2", 0.25, glow=1)
    reach = (move.reach + frame.world.tuning.hero.radius) / UNIT
    frame.blended.flat(Picture("hatched ring", _hatched_ring), (*spot, 0.012), reach * 2, paint)


def _draw_stars(frame: Frame, head: Vec) -> None:
    for star in range(3):
        angle, camera = frame.seconds * 6 + star * 2.1, frame.camera
        at = moved(moved(head, camera.right, 0.2 * sin(angle)), (0, 0, 0.04 * sin(angle + 1.6)))
        frame.blended.speck("tower_glint", camera.nearer(at, 0.1)[0], 0.06, blend("gold3", glow=1))


def _hatched_ring(size: int = 160) -> Image.Image:
    """Danger is hatched, as it is in the overworld."""
    image, inside = Image.new("RGBA", (size, size)), Image.new("L", (size, size))
    pen, bounds = ImageDraw.Draw(image), (0, 0, size - 1, size - 1)
    for start in range(0, 2 * size, 8):
        pen.line((start, 0, 0, start), (255, 255, 255, 150), 2)
    ImageDraw.Draw(inside).ellipse(bounds, 255)
    image = Image.composite(image, Image.new("RGBA", image.size), inside)
    ImageDraw.Draw(image).ellipse(bounds, outline="white", width=2)
    return image


def _arrow() -> Image.Image:
    image = Image.new("RGBA", (32, 16))
    ImageDraw.Draw(image).line((1, 12, 15, 3, 16, 3, 30, 12), "white", 3)
    return image
