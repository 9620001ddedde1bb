"""Shows the name and health of the monster being fought, and how to answer its move."""

from game.content.wording import has, name_of, say
from game.engine.tower.combat import reaches
from game.engine.tower.geometry import CELL, DEGREE, distance, towards, within_arc
from game.engine.tower.state import Monster
from game.engine.tower.world import TowerWorld
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.widgets.frames import Trail, bar
from game.ui.widgets.text import NAME, VALUE

SHOWN_WITHIN, HALF_ARC = 5 * CELL // 2, 45 * DEGREE
LINGER_SECONDS = 0.8
GUARD_SECONDS = 2.0  # A guard can be brief, so its caption stays while the boss stands idle.
SHORTEST_BAR = 10  # A living monster always shows this much health.


class MonsterBar:
    """Follows the boss, or else the nearest monster that the hero faces."""

    def __init__(self, world: TowerWorld) -> None:
        self._world = world
        self.monster: Monster | None = None
        self._health = Trail(1)
        self._seconds_left = self._guard_seconds = 0.0
        self.update(0)

    def update(self, seconds: float) -> None:
        boss = self._world.boss
        self._seconds_left -= seconds
        if monster := boss or self._nearest_faced():
            if monster is not self.monster:
                self._health = Trail(monster.hp / monster.traits.health)
            self.monster, self._seconds_left = monster, LINGER_SECONDS
        elif self._seconds_left < 0:
            self.monster = None
        if self.monster:
            self._health.update(self.monster.hp / self.monster.traits.health, seconds)
        self._guard_seconds = self._guard_seconds - seconds if boss and boss.phase == "ready" else 0
        if boss and boss.phase == "block":
            self._guard_seconds = GUARD_SECONDS

    def paint(self, canvas: Canvas) -> None:
        if (monster := self.monster) is None:
            return
        x, width = canvas.width // 2, 400 if self._world.species(monster).boss else 240
        canvas.gradient(Box(x - 260, 16, 520, 60), "void", (0, 220, 235, 220, 0))
        name, style = name_of(monster.kind), NAME._replace(spacing=1)
        if monster.enraged:
            name, style = say("tower.rage.name", name=name), style.coloured("bad")
        canvas.text((x, 36), name, style, "centre", room=500)
        share = max(self._health.share, SHORTEST_BAR / width) if monster.hp else 0
        bar(canvas, Box(x - width / 2, 54, width, 12), share, lost=self._health.lost)
        for row, (key, background, colour) in enumerate(self._captions(monster)):
            y = 93 + 32 * row
            canvas.gradient(Box(x - 210, y - 15, 420, 30), background, (0, 235, 245, 245, 235, 0))
            canvas.text((x, y), say(key), VALUE.coloured(colour), "centre")

    def _captions(self, monster: Monster) -> list[tuple[str, str, str]]:
        """Each caption is a key of the wording, a background and a colour for the words."""
        world, key, captions = self._world, f"tower.answer.{monster.move}", []
        is_attacking = monster.phase in ("windup", "strike") or world.attempt.stones
        if is_attacking and monster.hp and has(key) and (move := world.move_of(monster)):
            is_clear = not (monster.landed or reaches(world, monster, move, world.hero))
            if is_clear and has(f"{key}_clear"):
                captions.append((f"{key}_clear", "void", "good"))
            elif move.heavy or move.stones_every:
                captions.append((key, "blood1", "white"))
            else:
                captions.append((key, "void", "gold"))
        if self._guard_seconds > 0:
            effects = world.tuning.hero.weapon_effects
            key = "tower.answer.pierce" if effects and effects.pierces else "tower.answer.guard"
            captions.append((key, "void", "text"))
        return captions

    def _nearest_faced(self) -> Monster | None:
        world, hero = self._world, self._world.hero
        faced = [
            monster
            for monster in world.awake_monsters()
            if distance(hero.at, monster.at) < SHOWN_WITHIN
            and within_arc(hero.aim, towards(hero.at, monster.at), HALF_ARC)
            and world.sees(hero.at, monster.at)
        ]
        return min(faced, key=lambda monster: distance(hero.at, monster.at), default=None)
