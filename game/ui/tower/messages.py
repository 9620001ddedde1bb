"""Shows words that come and go: damage numbers over monsters, and lines under the crosshair."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.wording import Line, line, name_of, say
from game.engine.overworld.events import RunesRecovered, RunesWon
from game.engine.tower import events as ev
from game.engine.tower.combat import can_block
from game.engine.tower.geometry import distance
from game.engine.tower.state import HERO_ID, Monster
from game.engine.tower.world import TowerWorld
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box
from game.ui.input.controls import key_label
from game.ui.tower.crosshair import ARROW_RADIUS
from game.ui.tower.goals import revert_advice, revert_line
from game.ui.tower.scene.space import Camera, Vec, spot_of

FLOAT_SECONDS, LINE_SECONDS, LONG_SECONDS = 0.8, 1.5, 4.0
LATE_BLOCK_SECONDS = 0.45  # A block that comes this soon after a blow was meant for that blow.
MOST_LINES, ABOVE_ITEMS = 2, 140
DAMAGE, LINE = Style(34, "bright", "bold", edge="outline"), Style(19, "text", "bold")
BLOCKED, EXP = DAMAGE._replace(size=20, colour="steel2"), DAMAGE._replace(size=22, colour="gold")


class FloatingText(NamedTuple):
    words: str
    style: Style
    at: Vec
    shown_until: float


class Messages:
    """The messages of one attempt at a floor."""

    def __init__(self, world: TowerWorld) -> None:
        self._world = world
        self._now = self._late_block_until = 0.0
        self._floating: list[FloatingText] = []
        self._lines: dict[Line, float] = {}  # Each line is shown until this time.

    def tell(self, key: str, seconds: float = LINE_SECONDS, /, **values: object) -> None:
        self._lines[line(f"tower.news.{key}", **values)] = self._now + seconds

    def refuse(self, reason: str) -> None:
        self._lines[line(f"refusal.{reason}")] = self._now + LINE_SECONDS

    def note_block_pressed(self) -> None:
        if self._now < self._late_block_until and can_block(self._world.hero):
            self.tell("too_late")
        self._late_block_until = 0

    def show(self, events: Sequence[object]) -> None:
        for event in events:
            self._show_combat(event)
            self._show_item(event)
            if boss := self._world.boss:
                self._show_boss_fight(event, boss)

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._floating = [text for text in self._floating if text.shown_until > self._now]
        self._lines = {words: until for words, until in self._lines.items() if until > self._now}

    def paint(self, canvas: Canvas, camera: Camera) -> None:
        for words, style, at, until in self._floating:
            if point := camera.project(at):
                risen = 48 * (1 - ((until - self._now) / FLOAT_SECONDS) ** 2)
                x, y = point[0] * canvas.width + 120, point[1] * canvas.height - risen
                canvas.text((x, y), words, style, "centre", self._alpha(until))
        x, y = canvas.width // 2, canvas.height // 2 + ARROW_RADIUS + 48  # They cover no arrow.
        y = min(y, canvas.height - ABOVE_ITEMS)
        for spans, until in list(self._lines.items())[-MOST_LINES:]:
            half = width_of("".join(span.words for span in spans), LINE) / 2 + 70
            stops = [level * self._alpha(until) // 255 for level in (0, 190, 210, 210, 190, 0)]
            canvas.gradient(Box(x - half, y - 16, half * 2, 32), "void", stops)
            canvas.text((x, y), spans, LINE, "centre", self._alpha(until))
            y += 34

    def _show_combat(self, event: object) -> None:
        world = self._world
        match event:
            case ev.Hit(int(actor), parried=True):
                self.tell("far_parry" if self._is_too_far(world.monster(actor)) else "parry", 0.9)
            case ev.Hit(int(actor), blocked=False) if event.target == HERO_ID:
                is_heavy = self._uses_heavy_move(world.monster(actor))
                self._late_block_until = 0 if is_heavy else self._now + LATE_BLOCK_SECONDS
            case ev.Hit(blocked=True) if event.target != HERO_ID:
                self._float(say("tower.news.blocked"), BLOCKED, event.target)
            case ev.Hit() if event.target != HERO_ID:
                self._float(str(event.damage), DAMAGE, event.target)
            case ev.GuardBroke(actor) if actor == HERO_ID:
                self.tell("guard_broken")
            case ev.GuardBroke(actor):
                self._floating = [text for text in self._floating if text.style != BLOCKED]
                self.tell("foe_guard_broken", name=name_of(world.monster(actor).kind))
            case ev.Slain(actor, kind, exp):
                if exp:
                    self._float(say("tower.news.exp", exp=exp), EXP, actor, 0.66)
                if world.rules.monsters[kind].boss:
                    self.tell("unsealed", LONG_SECONDS)
            case ev.PanelClicked():
                self.tell("click")

    def _show_item(self, event: object) -> None:
        match event:
            case ev.PickedUp("revert") if revert_advice(self._world) == "keep":
                self._lines[revert_line("tower.news.keep", self._world)] = self._now + LONG_SECONDS
            case ev.PickedUp(item):
                self._lines[_how_to_use(item)] = self._now + LONG_SECONDS
            case ev.ItemUsed(item):
                self._lines.pop(_how_to_use(item), None)
                if item == "revert":
                    self._lines.pop(revert_line("tower.news.keep", self._world), None)
            case ev.WoreOff(item):
                self.tell("wore_off", name=name_of(item))
            case ev.Drank(healed):
                self.tell("ascent.drank", amount=healed)
            case RunesWon(amount):
                self.tell("ascent.runes", amount=amount)
            case RunesRecovered(amount):
                self.tell("ascent.recovered", LONG_SECONDS, amount=amount)

    def _show_boss_fight(self, event: object, boss: Monster) -> None:
        match event:
            case ev.Noticed(boss.id):
                self.tell("sealed", LONG_SECONDS)
            case ev.Swung(actor) if actor == HERO_ID and self._is_too_far(boss):
                self.tell("too_far", 0.6)
            case ev.Hit(target=boss.id):
                self._lines.pop(line("tower.news.too_far"), None)
            case ev.Hit(boss.id, blocked=True) if self._world.tuning.parry_and_dodge:
                if self._uses_heavy_move(boss):
                    self.tell("too_heavy", 2)

    def _uses_heavy_move(self, monster: Monster) -> bool:
        move = self._world.move_of(monster)
        return move is not None and move.heavy

    def _is_too_far(self, monster: Monster) -> bool:
        reach = self._world.tuning.hero.swing.reach + self._world.radius(monster)
        return distance(self._world.hero.at, monster.at) > reach

    def _float(self, words: str, style: Style, monster_id: int, z: float = 0.8) -> None:
        at, until = self._world.monster(monster_id).at, self._now + FLOAT_SECONDS
        if self._world.sees(self._world.hero.at, at):
            self._floating.append(FloatingText(words, style, (*spot_of(at), z), until))

    def _alpha(self, shown_until: float) -> int:
        return min(round((shown_until - self._now) * 30) * 32, 255)


def _how_to_use(item: str) -> Line:
    key, effect = key_label(f"use_{item}"), say(f"tower.effect.{item}")
    return line("tower.news.pickup", name=name_of(item), key=key, effect=effect)
