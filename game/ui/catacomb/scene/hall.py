"""Draws the burial hall, where duels are fought, chests are opened and runs end."""

from math import pi, sin

from game.ui.catacomb.scene import animation
from game.ui.catacomb.scene.animation import DRAINED, RECOVERY, REVEALED, Side, breathing, tween
from game.ui.catacomb.scene.layout import HALL_CORNER
from game.ui.catacomb.scene.looks import FOOT, MIDDLE, Figure, PlaceLook, Stance
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, cell_hash

ZOOM, FLOOR, HERO_X, FOE_X = 3, 208, 220, 420
TORCHES = (127, 513)
SPARKLES = ((283, 102), (358, 88), (320, 75), (374, 131), (299, 83), (342, 104))
AURAS = {"rest": "vigour1", "potion": "blood4"}


class Hall:
    """Draws one frame of the hall. `now` is the clock of its flames, dust and breathing."""

    def __init__(self, canvas: Canvas, hero: Figure, now: float) -> None:
        self._canvas, self._hero, self._now = canvas, hero, now

    def draw_background(self, place: PlaceLook, with_treasure: bool) -> None:
        canvas, now = self._canvas, self._now
        painting = place.treasure_hall if with_treasure else "hall_duel"
        canvas.sprite(f"{place.sprites}_{painting}", HALL_CORNER, 1)
        for number, pillar in enumerate(TORCHES):
            frame, brightness = animation.flicker(now, number * 5)
            canvas.sprite(f"{place.sprites}_torch_{frame}", (pillar, 133), 2, FOOT)
            canvas.glow((pillar, 92), 52, place.hall_light, 0.16 + brightness * 0.14)
        for speck in range(30):
            roll = cell_hash(speck, 5)
            life = (now / (7 + roll % 6) + (roll >> 8) % 100 / 100) % 1
            x, y = (roll >> 4) % 640 + sin(now * 0.7 + speck) * 6, 200 - roll % 50 - life * 90
            canvas.fill(Box(x, y, 1, 1), place.dust, round(sin(life * pi) * 12) * 17)
        for ripple in range(16 if place.flooded else 0):
            roll = cell_hash(ripple, 7)
            life = (now / (2 + roll % 3) + (roll >> 8) % 100 / 100) % 1
            x, y, half = (roll >> 4) % 640, 182 + (roll >> 12) % 44, 2 + round(life * 10)
            canvas.fill(Box(x - half, y, half * 2, 1), "water4", round(sin(life * pi) * 6) * 17)

    def draw_standoff(self, foe: Figure, stance: Stance) -> None:
        """Between rounds, the foe stands in the stance of its tell (rule J7)."""
        canvas, now, breath = self._canvas, self._now, breathing(self._now, 1)
        self._hero.draw(canvas, (HERO_X, FLOOR), breathing(now), ZOOM)
        x = FOE_X - stance.lean + sin(now * 11) * stance.shake
        pose = breath._replace(squash=breath.squash + stance.sink, hop=stance.rise)
        if stance.glow:
            canvas.glow((x, FLOOR - 44), 66, stance.glow, 0.5 + sin(now * 5) * 0.1)
        if stance.double:
            foe.draw(canvas, (x + stance.double, FLOOR), pose._replace(alpha=85), ZOOM, flip=True)
        foe.draw(canvas, (x, FLOOR), pose, ZOOM, flip=True)
        if stance.shield:
            canvas.sprite("crypt_shield", (x - 30, FLOOR - 38), 2, MIDDLE)

    def draw_round(self, foe: Figure, sides: tuple[Side, Side], age: float, flashes: bool) -> None:
        canvas, (ours, theirs) = self._canvas, sides
        hero_x, foe_x = HERO_X + ours.advance_at(theirs, age), FOE_X - theirs.advance_at(ours, age)
        # Each fighter has a side, an opponent, a place and a direction. The stronger is in front.
        fighters = [(ours, theirs, hero_x, 1), (theirs, ours, foe_x, -1)]
        for side, other, x, facing in sorted(fighters, key=lambda fighter: fighter[0].spent):
            is_foe = facing < 0
            pose = side.pose_at(other, age) or breathing(self._now, 1 if is_foe else 0)
            pose = pose._replace(flash=pose.flash and flashes)
            if not side.after.hp:
                remains = "crypt_remains" if is_foe else "gravestone_cross"
                canvas.sprite(remains, (x, FLOOR + 6), ZOOM, FOOT, alpha=255 - pose.alpha)
            (foe if is_foe else self._hero).draw(canvas, (x, FLOOR), pose, ZOOM, flip=is_foe)
            self._draw_shield_or_aura(side, x, facing, age)
        if flashes and ours.spent and theirs.spent and animation.MEETING <= age < animation.PARTING:
            canvas.glow((320, FLOOR - 52), 70, "bright", 0.7)
            canvas.sprite("hit_spark", (320, FLOOR - 52), ZOOM, MIDDLE, flip=int(age * 20) % 2 == 0)
        for side, other, x, facing in fighters:
            if flashes and other.lands and animation.IMPACT <= age < RECOVERY:
                sprite, ahead = ("hit_spark", 34) if side.action == "defend" else ("slash", 8)
                at = x + facing * ahead, FLOOR - 44
                canvas.sprite(sprite, at, ZOOM, MIDDLE, flip=facing > 0)

    def draw_chest(self, age: float) -> None:
        shine = self._draw_rays(age)
        self._canvas.sprite("shadow", (320, 200), 4, MIDDLE)
        self._canvas.sprite("chest_open" if shine else "chest_closed", (320, 206), ZOOM, FOOT)
        self._hero.draw(self._canvas, (210, 200), breathing(self._now), ZOOM)
        self._draw_sparkles(shine)

    def draw_seal(self, icon: str, age: float) -> None:
        """A seal rises from the remains of its keeper."""
        shine = self._draw_rays(age)
        y = tween(((0, 190), (0.7, 128)), age) + round(sin(self._now * 2) * 2)
        self._canvas.sprite("crypt_remains", (320, FLOOR + 6), ZOOM, FOOT)
        self._canvas.sprite(icon, (320, y), 2, MIDDLE)
        self._hero.draw(self._canvas, (210, FLOOR), breathing(self._now), ZOOM)
        self._draw_sparkles(shine)

    def draw_ending(self, won: bool) -> None:
        canvas, now = self._canvas, self._now
        if won:
            canvas.sprite("crypt_rays", (320, 200), 1, FOOT, alpha=round(225 + 30 * sin(now * 2)))
            self._hero.draw(canvas, (320, 220), breathing(now), ZOOM)
            canvas.sprite("gold", (268, 240), 2, FOOT)
            canvas.sprite("gold", (372, 236), 2, FOOT, flip=True)
        else:
            canvas.glow((320, 190), 70, "stone3", 0.4)
            canvas.sprite("gravestone_cross", (320, 226), ZOOM, FOOT)
            canvas.sprite("crypt_remains", (352, 236), 2, FOOT)

    def _draw_shield_or_aura(self, side: Side, x: float, facing: int, age: float) -> None:
        canvas = self._canvas
        shown = tween(((0, 0), (REVEALED, 1), (RECOVERY, 1), (DRAINED, 0)), age)
        if shown and side.action == "defend":
            at = x + facing * 30, FLOOR - 38
            canvas.glow(at, 44, "spirit1", 0.4 * shown)
            canvas.sprite("crypt_shield", at, 2, MIDDLE, alpha=round(255 * shown))
        elif shown and (colour := AURAS.get(side.action)):
            canvas.glow((x, FLOOR - 40), 60, colour, 0.35 * shown)
            for speck in range(14):
                roll = cell_hash(speck, 9)
                y = FLOOR - (roll % 40 + age * (40 + speck * 2))
                canvas.fill(Box(x - 34 + (roll >> 8) % 68, y, 2, 3), colour, round(shown * 15) * 17)

    def _draw_rays(self, age: float) -> float:
        """Return how far the rays have faded in, from 0 to 1."""
        shine = tween(((0.1, 0), (0.45, 1)), age)
        alpha = round(shine * (225 + 30 * sin(self._now * 2)))
        self._canvas.sprite("crypt_rays", (320, 155), 1, FOOT, alpha=alpha)
        self._canvas.glow((320, 150), 75, "gold3", 0.55 * shine)
        return shine

    def _draw_sparkles(self, shine: float) -> None:
        for number, (x, y) in enumerate(SPARKLES):
            if arm := round(max(sin(self._now * 3 + number * 2.1), 0) * 5 * shine):
                self._canvas.fill(Box(x - arm, y, arm * 2 + 1, 1), "bright")
                self._canvas.fill(Box(x, y - arm, 1, arm * 2 + 1), "bright")
