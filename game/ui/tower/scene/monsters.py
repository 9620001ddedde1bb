"""F5: monsters as billboards, and the signs by which their blows can be read."""

from functools import cache
from math import pi, sin

from game.engine.tower.combat import is_reeling, reaches, ticks_until_blow
from game.engine.tower.geometry import CELL
from game.engine.tower.rules import AttackMove
from game.engine.tower.state import Monster
from game.ui.graphics.geometry import clamp
from game.ui.graphics.sprites import sprite_image, sprite_or, sprite_or_stand_in
from game.ui.tower.scene.boss_death import TOPPLES, Downfall
from game.ui.tower.scene.frame import Shot
from game.ui.tower.scene.generated_textures import CHEVRON, RING
from game.ui.tower.scene.mesh import NO_WASH, dye, veil
from game.ui.tower.scene.space import UNIT, Spot, Vec, moved, scaled

HEIGHTS = {"stone_imp": 0.86, "pale_reaper": 1.14, "hollow_warden": 1.5}
USUAL_HEIGHT = 1.08
# At arm's length a short monster takes wing, or it would be below the view.
HOVERS, HOVERS_WITHIN = {"stone_imp": 0.3}, 1.7
FOLLOWS_THROUGH = 17  # ticks at most
STRIDE = 0.42
DEATH_FRAMES = 3
GLINTS_BELOW = 0.62  # of the way from the crosshair to the top, which is clear of the panels
# Where a weapon is not the highest thing in its picture: the middle of its blade, in pixels.
BLADES = {
    ("hollow_warden", "cleave"): (26, 18),
    ("hollow_warden", "double_cleave"): (19, 39),
    ("hollow_warden", "back_cleave"): (109, 39),
    ("hollow_warden", "charge"): (17, 46),
    ("hollow_warden", "quake"): (100, 21),
    ("hollow_warden", "rockfall"): (105, 14),
}


def height_of(monster: Monster, ceiling: float) -> float:
    return min(HEIGHTS.get(monster.kind, USUAL_HEIGHT), ceiling - 0.03)


def draw_monster(shot: Shot, monster: Monster, fall: Downfall | None = None) -> None:
    spot, radius = shot.playback.spot(monster), shot.world.radius(monster) / UNIT
    if not shot.sees_some_of(spot, radius):
        return
    move = shot.world.rules.moves.get(monster.move or "")
    art, height = _pose(shot, monster, fall), height_of(monster, shot.plan.look.height)
    lean, hop, stretch = fall.carriage() if fall else _carriage(shot, monster, move)
    # At arm's length it is drawn as if farther off, or its pose would not fit in the picture.
    away = max(shot.eye.distance(spot), 0.01)
    # A boss needs more room, and grows faster as he nears, so that his distance can be judged.
    is_boss = shot.world.species(monster).boss
    seeming = max(away, away * 0.55 + height if is_boss else away * 0.35 + height * 0.9) - lean
    hop = max(hop, _hover(shot, monster, away))
    toward = moved((*shot.eye.at[:2], 0), (*spot, 0), -1)
    foot = moved((*spot, hop), toward, 1 - seeming / away)
    stands = foot[:2] if is_boss else spot
    foot, scale = shot.eye.nearer(foot, max(seeming - away, 0) + 0.2)
    glow = (
        0.62 if monster.awake or (fall and fall.seconds < TOPPLES) else 0.4 if monster.hp else 0.25
    )
    shot.light_at(spot)
    wash = _wash(shot, monster)
    size = height * scale * stretch
    shot.solid.billboard(art, foot, size, glow=glow, wash=wash, widened=1 / stretch)
    shot.shadow(stands, radius * 0.85)
    if move and (monster.phase == "windup" or ticks_until_blow(shot.world, monster)):
        aside, above = _weapon_tip(art, BLADES.get((monster.kind, move.id)))
        tip = moved(moved(foot, shot.eye.right, aside * size), (0, 0, above * size))
        in_sight = shot.eye.at[2] + shot.eye.distance(foot) / shot.eye.lens[1] * GLINTS_BELOW
        _draw_glint(shot, monster, move, (*tip[:2], min(tip[2], in_sight)))
        _draw_reach(shot, monster, move, spot)
    elif is_reeling(shot.world, monster):
        _draw_daze(shot, moved(foot, (0, 0, size * 0.88)))


def _pose(shot: Shot, monster: Monster, fall: Downfall | None) -> str:
    phase = monster.phase
    # The guard stands in, because a blow can only be read from a full set of poses.
    body = sprite_or_stand_in(f"tower_{monster.kind}", "tower_skeleton_guard")
    body = sprite_or(f"{body}_enraged", body) if monster.enraged else body
    if phase == "dead":
        frame = min(int(shot.playback.progress(monster) * 1.5 * DEATH_FRAMES), DEATH_FRAMES - 1)
        pose = f"death_{fall.frame if fall else frame}"
    elif _calls_stones(shot, monster):
        pose = "strike"
    elif phase == "stagger" or (monster.flash and phase in ("ready", "recover")):
        pose = "hurt"
    elif phase == "recover" and monster.elapsed < min(monster.duration * 0.2, FOLLOWS_THROUGH):
        pose = "strike"
    elif phase == "ready" and shot.playback.is_walking(monster):
        pose = f"walk_{int(shot.playback.walked(monster) / STRIDE) % 2}"
    else:
        pose = phase
    return sprite_or(f"{body}_{pose}_{monster.move}", sprite_or(f"{body}_{pose}", body))


def _calls_stones(shot: Shot, monster: Monster) -> bool:
    """He does not slump, as if it were over, until the last has landed."""
    world = shot.world
    return bool(world.attempt.stones) and monster.phase != "roar" and monster is world.boss


def _carriage(shot: Shot, monster: Monster, move: AttackMove | None) -> tuple[float, float, float]:
    """How far it leans toward the eye, how high it is off the ground, and how it is stretched."""
    progress = shot.playback.progress(monster)
    if monster.phase == "windup":
        crouches = move is not None and move.lunge > 0
        return -0.14 * progress, 0, 1 - 0.12 * progress if crouches else 1 + 0.03 * progress
    if monster.phase == "strike" and move and move.lunge and not move.heavy:
        return 0, 0.3 * sin(progress * pi), 1.05
    if _calls_stones(shot, monster):
        return -0.14, 0, 1
    if monster.phase == "strike":
        return 0.2 * min(progress * 3, 1), 0, 0.98
    if monster.phase == "recover":
        return 0.2 * (1 - progress) ** 2, 0, 0.94 + 0.06 * progress**3
    if monster.phase == "roar":
        return 0.03 * sin(shot.seconds * 50), 0, 1.05
    if monster.phase in ("dead", "stagger"):
        return -0.12 * sin(progress * pi), 0, 1
    stepping = abs(sin(shot.playback.walked(monster) / STRIDE * pi))
    breath = 0.012 * sin(shot.seconds * 3 + monster.id)
    return 0, 0.025 * stepping * shot.playback.is_walking(monster), 1 + breath


def _hover(shot: Shot, monster: Monster, away: float) -> float:
    aloft = 1 if monster.hp else max(1 - 3 * shot.playback.progress(monster), 0)
    return HOVERS.get(monster.kind, 0) * clamp(HOVERS_WITHIN - away, 0, 1) * aloft


def _wash(shot: Shot, monster: Monster) -> bytes:
    if monster.flash or (monster.phase == "dead" and monster.elapsed < 4):
        return dye("white", 0.9) if shot.flashes else dye("blood3", 0.35)
    return NO_WASH


@cache
def _weapon_tip(art: str, blade: tuple[int, int] | None) -> tuple[float, float]:
    """A raised weapon is the highest thing in its picture. In heights, from between the feet."""
    shape = sprite_image(art).getchannel("A")
    if blade:
        return (blade[0] - shape.width / 2) / shape.height, 1 - blade[1] / shape.height
    top = (shape.getbbox() or (0, 0))[1]
    left, _, right, _ = shape.crop((0, top, shape.width, top + 1)).getbbox() or (0, 0, 0, 0)
    return (left + right - shape.width) / 2 / shape.height, 1 - (top + 2) / shape.height


def _draw_glint(shot: Shot, monster: Monster, move: AttackMove, tip: Vec) -> None:
    """A white star says that now is the time to parry. A blow that cannot be has none."""
    due, window = ticks_until_blow(shot.world, monster), shot.world.tuning.guard.parry_within
    shot.halo(tip, 0.3, "blood3" if move.heavy else "gold3", shot.playback.progress(monster) * 0.5)
    if due is not None and due <= window:
        near, scale = shot.eye.nearer(tip, 0.3)
        closeness = min(shot.eye.distance(tip) / 1.6, 1)  # or else it would fill the view
        size = (0.2 + 0.14 * due / max(window, 1)) * scale * closeness
        shot.haze.speck("glow", near, size * 2, veil("void"))  # or it is lost on bright steel
        shot.haze.speck("tower_glint", near, size, veil("plain"), 1)


def _draw_reach(shot: Shot, monster: Monster, move: AttackMove, spot: Spot) -> None:
    """The ground that a heavy blow will cover. It pales once the hero is off it."""
    if not move.heavy:
        return
    progress = shot.playback.progress(monster)
    wash = veil("blood3", 0.35 + 0.6 * progress)
    if not move.lunge:
        if not reaches(shot.world, monster, move, shot.world.hero):
            wash = veil("steel2", 0.25)
        reach = (move.reach + shot.world.tuning.hero.radius) / UNIT
        shot.haze.flat(RING, spot, 0.012, reach * 2, wash=wash, glow=1)
        return
    way = monster.aim[0] / CELL, monster.aim[1] / CELL, 0.0
    across = scaled((-way[1], way[0], 0), 1.2)
    long = move.lunge * move.strike / UNIT
    corner = moved(moved((*spot, 0.012), way, long), across, -0.5)
    part = (0, progress * 4, 1, progress * 4 + long * 2)
    shot.haze.quad(CHEVRON, corner, across, scaled(way, -long), part, wash=wash, glow=1)


def _draw_daze(shot: Shot, head: Vec) -> None:
    for star in range(3):
        turn = shot.seconds * 6 + star * 2.1
        at = moved(moved(head, shot.eye.right, 0.2 * sin(turn)), (0, 0, 0.04 * sin(turn + 1.6)))
        shot.haze.speck("tower_glint", shot.eye.nearer(at, 0.1)[0], 0.06, veil("gold3"), 1)
