"""Words that come and go: figures over monsters, and lines under the crosshair."""

from collections.abc import Sequence
from dataclasses import dataclass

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
from game.ui.tower.buried_stair import revert_advice, revert_seconds
from game.ui.tower.crosshair import CUE_RADIUS
from game.ui.tower.key_labels import item_and_key
from game.ui.tower.scene.impacts import monster_of
from game.ui.tower.scene.scene import Scene
from game.ui.tower.scene.space import Vec, spot_of

FIGURE_SECONDS, LINE_SECONDS, LESSON_SECONDS = 0.8, 1.5, 4.0
MOST_LINES = 2
JUST_AFTER = 0.45  # seconds after a blow, in which a block was meant for it
BELOW_THE_CUES = CUE_RADIUS + 48  # from the crosshair: a blow from behind must show
FIGURE = Style(34, "bright", "bold", edge="outline")
BLOCKED = FIGURE._replace(size=20, colour="steel2")
LINE = Style(19, "text", "bold")


@dataclass
class Figure:
    words: str
    style: Style
    at: Vec
    left: float = FIGURE_SECONDS


class News:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._stage = scene, scene.world
        self._figures: list[Figure] = []
        self._lines: dict[Line, float] = {}  # with the seconds left to each
        self._just_struck = 0.0

    def tell(self, key: str, seconds: float = LINE_SECONDS, /, **values: object) -> None:
        self._lines[line(f"tower.news.{key}", **values)] = seconds

    def refuse(self, reason: str) -> None:
        self._lines[line(f"refusal.{reason}")] = LINE_SECONDS

    def hear_guard(self) -> None:
        """The player is asking for a block."""
        if self._just_struck > 0 and can_block(self._stage.hero):
            self.tell("too_late")
        self._just_struck = 0

    def hear(self, events: Sequence[object]) -> None:
        for event in events:
            self._hear_of_fighting(event)
            self._hear_of_the_boss(event)
            self._hear_of_the_journey(event)
            match event:
                case ev.PanelClicked():
                    self.tell("click")
                case ev.PickedUp("revert") if revert_advice(self._stage) == "keep":
                    self._lines[_keep_revert(self._stage)] = LESSON_SECONDS
                case ev.PickedUp(item):
                    self._lines[_how_to_use(item)] = LESSON_SECONDS
                case ev.ItemUsed(item):
                    self._lines.pop(_how_to_use(item), None)
                    if item == "revert":
                        self._lines.pop(_keep_revert(self._stage), None)
                case ev.WoreOff(item):
                    self.tell("wore_off", name=name_of(item))
                case ev.Noticed(actor) if monster_of(self._stage, actor) is self._stage.boss:
                    self.tell("sealed", LESSON_SECONDS)

    def _hear_of_the_journey(self, event: object) -> None:
        match event:
            case RunesWon(amount):
                self.tell("ascent.runes", amount=amount)
            case RunesRecovered(amount):
                self.tell("ascent.recovered", LESSON_SECONDS, amount=amount)
            case ev.Drank(healed):
                self.tell("ascent.drank", amount=healed)

    def _hear_of_the_boss(self, event: object) -> None:
        """Why a swing at him, or a block of his blow, came to so little."""
        world = self._stage
        if not (boss := world.boss):
            return
        match event:
            case ev.Swung(actor) if actor == HERO_ID:
                if self._is_too_far(boss):
                    self.tell("too_far", 0.6)
            case ev.Hit() if event.target == boss.id:
                self._lines.pop(line("tower.news.too_far"), None)
            case ev.Hit(blocked=True) if event.actor == boss.id and world.tuning.parry_and_dodge:
                if world.rules.moves[boss.move or ""].heavy:
                    self.tell("too_heavy", 2)

    def _hear_of_fighting(self, event: object) -> None:
        match event:
            case ev.Hit(actor, parried=True):
                too_far = actor and self._is_too_far(monster_of(self._stage, actor))
                self.tell("far_parry" if too_far else "parry", 0.9)
            case ev.Hit(actor, blocked=False) if actor and event.target == HERO_ID:
                move = self._stage.rules.moves[monster_of(self._stage, actor).move or ""]
                self._just_struck = 0 if move.heavy else JUST_AFTER
            case ev.Hit() if event.target != HERO_ID and event.blocked:
                self._float(say("tower.news.blocked"), BLOCKED, event.target)
            case ev.Hit() if event.target != HERO_ID:
                self._float(str(event.damage), FIGURE, event.target)
            case ev.GuardBroke(actor) if actor == HERO_ID:
                self.tell("guard_broken")
            case ev.GuardBroke(actor):
                self._figures = [figure for figure in self._figures if figure.style != BLOCKED]
                self.tell("foe_guard_broken", name=name_of(monster_of(self._stage, actor).kind))
            case ev.Slain(actor, kind, exp):
                if exp:
                    style = FIGURE._replace(size=22, colour="gold")
                    self._float(say("tower.news.exp", exp=exp), style, actor, 0.66)
                if self._stage.rules.monsters[kind].boss:
                    self.tell("unsealed", LESSON_SECONDS)

    def update(self, seconds: float) -> None:
        self._just_struck -= seconds
        for figure in self._figures:
            figure.left -= seconds
        self._figures = [figure for figure in self._figures if figure.left > 0]
        self._lines = {
            words: left - seconds for words, left in self._lines.items() if left > seconds
        }

    def paint(self, canvas: Canvas) -> None:
        for figure in self._figures:
            if seen := self._scene.eye.project(figure.at):
                risen = 48 * (1 - (figure.left / FIGURE_SECONDS) ** 2)
                at = seen[0] * canvas.width + 120, seen[1] * canvas.height - risen
                canvas.text(at, figure.words, figure.style, "centre", _fading(figure.left))
        x, y = canvas.width // 2, canvas.height // 2 + BELOW_THE_CUES
        for words, left in list(self._lines.items())[-MOST_LINES:]:
            half = width_of("".join(span.words for span in words), LINE) / 2 + 70
            alpha = _fading(left)
            stops = [level * alpha // 255 for level in (0, 190, 210, 210, 190, 0)]
            canvas.gradient(Box(x - half, y - 16, half * 2, 32), "void", stops)
            canvas.text((x, y), words, LINE, "centre", alpha)
            y += 34

    def _is_too_far(self, monster: Monster) -> bool:
        world = self._stage
        reach = world.tuning.hero.swing.reach + world.radius(monster)
        return distance(world.hero.at, monster.at) > reach

    def _float(self, words: str, style: Style, actor: int, z: float = 0.8) -> None:
        monster = monster_of(self._stage, actor)
        if self._stage.sees(self._stage.hero.at, monster.at):
            self._figures.append(Figure(words, style, (*spot_of(monster.at), z)))


def _how_to_use(item: str) -> Line:
    key, effect = key_label(f"use_{item}"), say(f"tower.effect.{item}")
    return line("tower.news.pickup", name=name_of(item), key=key, effect=effect)


def _keep_revert(world: TowerWorld) -> Line:
    return line("tower.news.keep", item=item_and_key("revert"), seconds=revert_seconds(world))


def _fading(seconds_left: float) -> int:
    return min(round(seconds_left * 30) * 32, 255)
