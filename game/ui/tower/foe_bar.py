"""The name and health of the monster being fought, at the top of the screen."""

from game.content.wording import has, name_of, say
from game.engine.tower.combat import reaches
from game.engine.tower.geometry import CELL, DEGREE, distance, towards, within_arc
from game.engine.tower.state import Monster
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.tower.hud import health_of
from game.ui.tower.scene.scene import Scene
from game.ui.widgets.frames import Trail, bar
from game.ui.widgets.text import NAME, VALUE

WITHIN, HALF_ARC = 5 * CELL // 2, 45 * DEGREE
LINGERS, GUARD_LINGERS = 0.8, 2.0  # seconds
SLIVER = 10  # of the bar, which the living always keep
DODGE, PARRY = ("blood1", "white"), ("void", "gold")  # a caption's plate and ink
SAFE, GUARD = ("void", "good"), ("void", "text")


class FoeBar:
    def __init__(self, scene: Scene) -> None:
        self._stage = scene.world
        self.monster: Monster | None = None
        self._health = Trail(1)
        self._left = self._guard_left = 0.0
        self.update(0)

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if foe := self._stage.boss or self._faced():
            if foe is not self.monster:
                self._health = Trail(health_of(foe))
            self.monster, self._left = foe, LINGERS
        elif self._left < 0:
            self.monster = None
        if self.monster:
            self._health.update(health_of(self.monster), seconds)
        boss = self._stage.boss
        if boss is None or boss.phase not in ("block", "ready"):
            self._guard_left = 0
        else:
            guards = boss.phase == "block"
            self._guard_left = GUARD_LINGERS if guards else self._guard_left - seconds

    def paint(self, canvas: Canvas) -> None:
        if (monster := self.monster) is None:
            return
        x, width = canvas.width // 2, 400 if self._stage.species(monster).boss else 240
        canvas.gradient(Box(x - 260, 16, 520, 60), "void", (0, 220, 235, 220, 0))
        name, style = name_of(monster.kind), NAME._replace(spacing=1)
        if monster.enraged:
            name, style = say("tower.rage.name", name=name), style.coloured("bad")
        canvas.text((x, 36), name, style, "centre", room=500)
        share = max(self._health.share, SLIVER / width) if monster.hp else 0
        bar(canvas, Box(x - width / 2, 54, width, 12), share, lost=self._health.lost)
        captions = filter(None, (self._caption(monster), self._guard_caption()))
        for row, (key, (plate, ink)) in enumerate(captions):
            y = 93 + 32 * row
            canvas.gradient(Box(x - 210, y - 15, 420, 30), plate, (0, 235, 245, 245, 235, 0))
            canvas.text((x, y), say(key), VALUE.coloured(ink), "centre")

    def _caption(self, monster: Monster) -> tuple[str, tuple[str, str]] | None:
        """What it is doing and how to meet that: the key of the words, and their colours."""
        world, answer = self._stage, f"tower.answer.{monster.move}"
        under_way = monster.phase in ("windup", "strike") or world.attempt.stones
        if under_way and monster.hp and has(answer):
            move, clear = world.rules.moves[monster.move or ""], f"{answer}_clear"
            if has(clear) and not (monster.landed or reaches(world, monster, move, world.hero)):
                return clear, SAFE
            return answer, DODGE if move.heavy or move.stones_every else PARRY
        return None

    def _guard_caption(self) -> tuple[str, tuple[str, str]] | None:
        """It outlasts a brief guard, so that it can be read, but only while he stands idle."""
        if self._guard_left <= 0:
            return None
        edge = self._stage.tuning.hero.weapon_effects
        return "tower.answer.pierce" if edge and edge.pierces else "tower.answer.guard", GUARD

    def _faced(self) -> Monster | None:
        world, at = self._stage, self._stage.hero.at
        faced = [
            monster
            for monster in world.awake_monsters()
            if distance(at, monster.at) < WITHIN
            and within_arc(world.hero.aim, towards(at, monster.at), HALF_ARC)
            and world.sees(at, monster.at)
        ]
        return min(faced, key=lambda monster: distance(at, monster.at), default=None)
