"""Tells the player what there is to do: the goal, the caption, and the way to lost runes."""

from collections.abc import Callable, Iterable
from pathlib import Path

from game.content.wording import Line, has, line, say
from game.engine.overworld.legal_commands import usable_weapons
from game.engine.overworld.threats import average_damage, turns_to_rise
from game.engine.records import Cell
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import width_of
from game.ui.graphics.geometry import Box, clamp
from game.ui.graphics.hotspots import Action
from game.ui.input.controls import key_label
from game.ui.overworld.action_bar import bar_box, deed_box
from game.ui.overworld.goal_rows import GoalRow, paint_goal_rows
from game.ui.overworld.hud import COUNT, LOW_HEALTH, VITALS
from game.ui.overworld.log import bearing
from game.ui.overworld.play import Play
from game.ui.overworld.scene.scene import Scene
from game.ui.play.lessons import HINT_LINE
from game.ui.widgets.buttons import Hint, hints, hints_width
from game.ui.widgets.frames import MIDDLE, frame
from game.ui.widgets.text import line_for_device

LEARNT_AFTER_KILLS = 3


def greet(play: Play) -> None:
    if play.world.state.turn:
        play.narrator.tell("log.welcome_back")
        return
    play.narrator.tell("log.welcome", place=play.presenter.place)
    if play.services.settings.hints:
        play.narrator.tell("log.welcome_click")
        play.narrator.tell("log.welcome_help")


def _scenario_goal(play: Play) -> Line:
    """What one of the game's own scenarios is about."""
    path = play.run.map_path or Path()
    key = f"maps.goal.{path.stem}"
    return line(key) if path.parent == play.services.content.maps and has(key) else ()


def goal(play: Play) -> GoalRow | None:
    """The most pressing thing to do, if anything is."""
    hero, lost = play.world.hero, play.world.state.lost_runes
    hints = play.services.settings.hints
    if hints and hero.hp <= hero.max_hp * LOW_HEALTH:
        if hero.flasks:
            return GoalRow("icon_flask", line_for_device("goal.flask"), "flask")
        return GoalRow("icon_travel", line_for_device("goal.go_grace"), "go_grace")
    if lost and lost.value:
        words = line_for_device(
            "goal.runes", amount=lost.value, where=bearing(hero.cell, lost.cell)
        )
        return GoalRow("icon_runes", words, "go_runes")
    if scenario := _scenario_goal(play):
        return GoalRow("icon_goal", scenario)
    return _lesson(play) if hints and play.world.state.kills < LEARNT_AFTER_KILLS else None


def _lesson(play: Play) -> GoalRow | None:
    world, hero, state = play.world, play.world.hero, play.world.state
    if any(turns_to_rise(world, other) for other in world.hero_targets()):
        return GoalRow("icon_goal", line_for_device("goal.pile"))
    if not state.kills:
        key = "goal.fight" if state.turn > 3 else "goal.begin"
        return GoalRow(
            "icon_goal", line_for_device(key, next=key_label("next"), use=key_label("use"))
        )
    best = max(average_damage(world.rules.weapons[weapon]) for weapon in usable_weapons(world))
    wares = [ware for ware in world.rules.stock() if (ware.price or 0) <= hero.runes]
    if any(average_damage(ware) > best for ware in wares):
        return GoalRow("icon_travel", line_for_device("goal.trade"), "go_merchant")
    if hero.hp < hero.max_hp:
        return GoalRow("icon_travel", line_for_device("goal.rest"), "go_grace")
    return None


def paint_goal(canvas: Canvas, play: Play, act: Callable[[str], object]) -> None:
    if row := goal(play):
        paint_goal_rows(canvas, [row], VITALS, act)


def _caption_box(words: Line, above: Box) -> Box:
    width = _width(words) + 140
    return Box(above.centre[0] - width // 2, above.y - 34, width, 28)


@cached_paint
def paint_caption(canvas: Canvas, words: Line, above: Box) -> None:
    if words:
        box = _caption_box(words, above)
        canvas.gradient(box, "void", (0, *[205] * 6, 0))
        canvas.text(box.centre, words, HINT_LINE, "centre")


def kept_clear(canvas: Canvas, play: Play, bar: Box, caption: Line) -> list[Box]:
    """What an action's tooltip should not hide: above all, two cells each way from the hero."""
    hero = play.scene.camera.box_of(play.world.hero.cell)
    above = deed_box(canvas) if play.deed_at_hand() else bar_box(canvas)
    clear = [hero.inset(-2 * hero.w), above, bar, *play.presenter.panels]
    return [*clear, _caption_box(caption, above)] if caption else clear


def paint_ways_out(canvas: Canvas, keys: dict[str, Action], pack: str, bar: Box) -> Box:
    """The keys to the other screens, in the corner that the action `bar` leaves."""
    words = {"log": "log", "help": "help", "pack": pack, "map": "map", "back": "menu"}
    items = [Hint(key_label(key), say(f"hint.{words[key]}"), keys[key]) for key in words]
    rows, right = [items[:2], items[2:]], canvas.width - 22
    if right - hints_width(rows[1]) < bar.right + 12:
        rows = [items[:1], items[1:3], items[3:]]
    bottom = bar.y if right - hints_width(rows[-1]) < bar.right else canvas.height
    for place, row in enumerate(reversed(rows)):
        hints(canvas, (right, bottom - 26 - place * 34), row, "right", backed=True)
    width, height = max(map(hints_width, rows)) + 12, len(rows) * 34 + 10
    return Box(right + 6 - width, bottom - height, width, height)


def paint_deadly_steps(canvas: Canvas, scene: Scene, cells: Iterable[Cell]) -> None:
    if not scene.animator.busy:
        for cell in cells:
            box = scene.camera.box_of(cell).inset(6)
            frame(canvas, box, "bad", 200)
            canvas.sprite("icon_skull", box.centre, 2, MIDDLE)


def paint_rune_pointer(
    canvas: Canvas, scene: Scene, top: int, steps_to: Callable[[Cell], int]
) -> None:
    """While the lost runes are out of view, mark their way at the window's edge."""
    lost = scene.world.state.lost_runes
    if lost is None or not lost.value:
        return
    x, y = scene.camera.box_of(lost.cell).centre
    if not canvas.whole.holds((x, y)):
        x, y = round(clamp(x, 34, canvas.width - 34)), round(clamp(y, top, canvas.height - 216))
        canvas.glow((x, y), 40)
        canvas.sprite("icon_runes", (x, y), 1, MIDDLE)
        if steps := steps_to(lost.cell):
            canvas.text((x, y + 24), str(steps), COUNT, "centre")


def _width(words: Line) -> int:
    return round(width_of("".join(span.words for span in words), HINT_LINE))
