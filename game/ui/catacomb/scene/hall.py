"""The burial hall, where duels are fought, chests are opened and runs end."""

from math import pi, sin

from game.ui.catacomb.scene import round_animation
from game.ui.catacomb.scene.backdrop import Setting
from game.ui.catacomb.scene.layout import HALL_CORNER
from game.ui.catacomb.scene.round_animation import Side
from game.ui.catacomb.scene.sprites import Look, along, breathing, flicker, stand
from game.ui.catacomb.scene.tells import draw_telling
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, cell_hash

# In art pixels.
ZOOM = 3
FLOOR = 208
MARKS = (220, 420)  # where the hero and the enemy stand
TORCHES = (127, 513)
SPARKLES = ((283, 102), (358, 88), (320, 75), (374, 131), (299, 83), (342, 104))
MIDDLE, FOOT = (0.5, 0.5), (0.5, 1)
AURAS = {"rest": "vigour1", "potion": "blood4"}


def draw_hall(canvas: Canvas, setting: Setting, now: float, gilded: bool = False) -> None:
    painting = setting.gilded if gilded else "hall_duel"
    canvas.sprite(f"{setting.name}_{painting}", HALL_CORNER, 1)
    for number, pillar in enumerate(TORCHES):
        frame, brightness = flicker(now, number * 5)
        canvas.sprite(f"{setting.name}_torch_{frame}", (pillar, 133), 2, FOOT)
        canvas.glow((pillar, 92), 52, setting.firelight[0], 0.16 + brightness * 0.14)
    for mote in range(30):
        roll = cell_hash(mote, 5)
        life = (now / (7 + roll % 6) + (roll >> 8) % 100 / 100) % 1
        x, y = (roll >> 4) % 640 + sin(now * 0.7 + mote) * 6, 200 - roll % 50 - life * 90
        canvas.fill(Box(x, y, 1, 1), setting.motes, round(sin(life * pi) * 12) * 17)
    for ripple in range(16 if setting.flooded else 0):
        roll = cell_hash(ripple, 7)
        life = (now / (2 + roll % 3) + (roll >> 8) % 100 / 100) % 1
        x, y, half = (roll >> 4) % 640, 182 + (roll >> 12) % 44, 2 + round(life * 10)
        canvas.fill(Box(x - half, y, half * 2, 1), "water4", round(sin(life * pi) * 6) * 17)


def draw_standoff(canvas: Canvas, looks: tuple[Look, Look], tell: str, now: float) -> None:
    stand(canvas, looks[0], (MARKS[0], FLOOR), breathing(now), ZOOM)
    draw_telling(canvas, looks[1], (MARKS[1], FLOOR), tell, breathing(now, 1), ZOOM, now)


def draw_round(
    canvas: Canvas,
    looks: tuple[Look, Look],
    sides: tuple[Side, Side],
    seconds: float,
    now: float,
    flashes: bool,
) -> None:
    """The fighters, `seconds` into a round."""
    places = [
        MARKS[index]
        + round_animation.advance_at(sides[index], sides[1 - index], seconds) * (1 - 2 * index)
        for index in (0, 1)
    ]
    for index in sorted((0, 1), key=lambda index: sides[index].spent):  # the stronger in front
        side, x = sides[index], places[index]
        pose = round_animation.pose_at(side, sides[1 - index], seconds) or breathing(now, index)
        pose = pose._replace(flash=pose.flash and flashes)
        if not side.after.hp:
            remains = "crypt_remains" if index else "gravestone_cross"
            canvas.sprite(remains, (x, FLOOR + 6), ZOOM, FOOT, alpha=255 - pose.alpha)
        stand(canvas, looks[index], (x, FLOOR), pose, ZOOM, index == 1)
        _draw_stance(canvas, side, x, 1 - 2 * index, seconds)
    if flashes:
        _draw_blows(canvas, sides, places, seconds)


def draw_treasure(canvas: Canvas, hero: Look, seconds: float, now: float) -> None:
    """`seconds` after the lid was lifted."""
    shine = _draw_rays(canvas, seconds, now)
    canvas.sprite("shadow", (320, 200), 4, MIDDLE)
    canvas.sprite("chest_open" if shine else "chest_closed", (320, 206), ZOOM, FOOT)
    stand(canvas, hero, (210, 200), breathing(now), ZOOM)
    _draw_sparkles(canvas, shine, now)


def draw_seal(canvas: Canvas, hero: Look, icon: str, seconds: float, now: float) -> None:
    """It rises from what is left of its keeper."""
    shine = _draw_rays(canvas, seconds, now)
    canvas.sprite("crypt_remains", (320, FLOOR + 6), ZOOM, FOOT)
    height = along(((0, 190), (0.7, 128)), seconds) + round(sin(now * 2) * 2)
    canvas.sprite(icon, (320, height), 2, MIDDLE)
    stand(canvas, hero, (210, FLOOR), breathing(now), ZOOM)
    _draw_sparkles(canvas, shine, now)


def _draw_rays(canvas: Canvas, seconds: float, now: float) -> float:
    """Gives how far they have come up, from 0 to 1."""
    shine = along(((0.1, 0), (0.45, 1)), seconds)
    alpha = round(shine * (225 + 30 * sin(now * 2)))
    canvas.sprite("crypt_rays", (320, 155), 1, FOOT, alpha=alpha)
    canvas.glow((320, 150), 75, "gold3", 0.55 * shine)
    return shine


def _draw_sparkles(canvas: Canvas, shine: float, now: float) -> None:
    for number, (x, y) in enumerate(SPARKLES):
        if arm := round(max(sin(now * 3 + number * 2.1), 0) * 5 * shine):
            canvas.fill(Box(x - arm, y, arm * 2 + 1, 1), "bright")
            canvas.fill(Box(x, y - arm, 1, arm * 2 + 1), "bright")


def draw_ending(canvas: Canvas, hero: Look, won: bool, now: float) -> None:
    if won:
        canvas.sprite("crypt_rays", (320, 200), 1, FOOT, alpha=round(225 + 30 * sin(now * 2)))
        stand(canvas, hero, (320, 220), breathing(now), ZOOM)
        canvas.sprite("gold", (268, 240), 2, FOOT)
        canvas.sprite("gold", (372, 236), 2, FOOT, flip=True)
    else:
        canvas.glow((320, 190), 70, "stone3", 0.4)
        canvas.sprite("gravestone_cross", (320, 226), ZOOM, FOOT)
        canvas.sprite("crypt_remains", (352, 236), 2, FOOT)


def _draw_stance(canvas: Canvas, side: Side, x: float, facing: int, seconds: float) -> None:
    """A raised shield, or the motes of a rest or a potion."""
    shown = along(
        (
            (0, 0),
            (round_animation.REVEALED, 1),
            (round_animation.RECOVERY, 1),
            (round_animation.DRAINED, 0),
        ),
        seconds,
    )
    if not shown:
        return
    if side.action == "defend":
        at = (x + facing * 30, FLOOR - 38)
        canvas.glow(at, 44, "spirit1", 0.4 * shown)
        canvas.sprite("crypt_shield", at, 2, MIDDLE, alpha=round(255 * shown))
    elif colour := AURAS.get(side.action):
        canvas.glow((x, FLOOR - 40), 60, colour, 0.35 * shown)
        for mote in range(14):
            roll = cell_hash(mote, 9)
            y = FLOOR - (roll % 40 + seconds * (40 + mote * 2))
            canvas.fill(Box(x - 34 + (roll >> 8) % 68, y, 2, 3), colour, round(shown * 15) * 17)


def _draw_blows(
    canvas: Canvas, sides: tuple[Side, Side], places: list[float], seconds: float
) -> None:
    if (
        all(side.spent for side in sides)
        and round_animation.MEETING <= seconds < round_animation.PARTING
    ):
        canvas.glow((320, FLOOR - 52), 70, "bright", 0.7)
        canvas.sprite("hit_spark", (320, FLOOR - 52), ZOOM, MIDDLE, flip=int(seconds * 20) % 2 == 0)
    for index, side in enumerate(sides):
        if sides[1 - index].lands and round_animation.IMPACT <= seconds < round_animation.RECOVERY:
            guarded = side.action == "defend"
            at = (places[index] + (1 - 2 * index) * (34 if guarded else 8), FLOOR - 44)
            canvas.sprite("hit_spark" if guarded else "slash", at, ZOOM, MIDDLE, flip=index == 0)
