"""What is always on screen in the overworld: vitals, the log, and marks over the figures."""

from game.content.wording import name_of, say
from game.engine.overworld.threats import turns_to_rise
from game.engine.overworld.world import World
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box, clamp
from game.ui.overworld.log import CONCERNS_HERO, LOG_LINES, Entry, Narrator
from game.ui.overworld.scene.actor_sprite import ActorSprite
from game.ui.overworld.scene.animator import WORD_SECONDS
from game.ui.overworld.scene.scene import Scene
from game.ui.widgets.frames import MIDDLE, Trail, bar, panel, slot
from game.ui.widgets.hero import paint_hero_name, portrait
from game.ui.widgets.items import damage_and_accuracy
from game.ui.widgets.text import BODY, SMALL, runes, wrapped

VITALS = Box(12, 12, 372, 96)
LOG_WIDTH = 450
LOG_SHADE = (225, 225, 220, 220, 215, 215, 210, 210, 205, 200, 190, 0)  # alphas, left to right
LOW_HEALTH = 0.3
NUMBER = Style(26, "text", "bold", edge="outline")
COUNT = Style(15, "white", "bold", edge="outline")
MINOR = NUMBER._replace(size=17)
CHANGING_TEXT = (NUMBER, MINOR, BODY)  # what a turn writes


def paint_vitals(canvas: Canvas, scene: Scene, health: Trail) -> None:
    """H1."""
    world, shown = scene.world, scene.animator.hero
    panel(canvas, VITALS)
    slot(canvas, (24, 24), portrait(world.hero_class), zoom=4)
    paint_hero_name(canvas, (108, 34), world.hero_class)
    runes(canvas, (368, 34), world.hero.runes)
    bar(
        canvas,
        Box(110, 50, 258, 20),
        health.share,
        "health",
        f"{shown.hp}/{shown.max_hp}",
        health.lost,
    )
    if health.share <= LOW_HEALTH:
        canvas.sprite("icon_warning", (352, 60), 2, MIDDLE)
    weapon = world.rules.weapons[scene.held]
    flask = say("hud.flask", uses=flask_uses(world))
    room = 252 - width_of(flask, SMALL)
    canvas.text((108, 87), f"{name_of(weapon.id)}  {damage_and_accuracy(weapon)}", SMALL, room=room)
    canvas.text((368, 87), flask, SMALL, "right")


def flask_uses(world: World) -> str:
    return f"{world.hero.flasks}/{world.rules.tuning.flask_uses}"


def log_box(canvas: Canvas) -> Box:
    width = min(canvas.width // 2 - 190, LOG_WIDTH)  # clear of the action bar
    height = 23 * (LOG_LINES + 2 * (width < LOG_WIDTH)) + 12
    return Box(0, round(canvas.height) - height - 12, width, height)


def paint_log(canvas: Canvas, narrator: Narrator) -> None:
    if narrator.latest:
        _paint_log(canvas, log_box(canvas), narrator.latest)


@cached_paint
def _paint_log(canvas: Canvas, box: Box, entries: tuple[Entry, ...]) -> None:
    lines = []
    for entry in entries:
        fresh = entry.turn == entries[-1].turn and entry.rank >= CONCERNS_HERO
        style = BODY.coloured("text" if fresh else "dim")
        lines += [(line, style) for line in wrapped(entry.line, style, box.w - 30)]
    top = box.bottom - 12 - 23 * max(len(lines), LOG_LINES)
    canvas.gradient(Box(0, top, box.w, box.bottom - top), "void", LOG_SHADE)
    canvas.gradient(Box(0, top - 2, box.w, 2), "gold0", (255, 200, 0))
    for index, (line, style) in enumerate(reversed(lines)):
        canvas.text((18, box.bottom - 17 - index * 23), line, style)


def paint_over_figures(canvas: Canvas, scene: Scene) -> None:
    animator = scene.animator
    for actor_sprite in animator.actor_sprites.values():
        if actor_sprite is not animator.hero and not actor_sprite.gone:
            paint_condition(canvas, scene, actor_sprite)
    paint_words(canvas, scene)


def paint_words(canvas: Canvas, scene: Scene) -> None:
    animator, camera = scene.animator, scene.camera
    for word in animator.words:
        age = (animator.now - word.start) / WORD_SECONDS
        cell = camera.box_of(word.cell)
        y = cell.y - 8 - round(26 * (1 - (1 - age) ** 3)) - 24 * word.stacked
        style = (MINOR if word.minor else NUMBER).coloured(word.colour)
        alpha = round(clamp((1 - age) * 3, 0, 1) * 15) * 17
        canvas.text((round(cell.centre[0]), round(y)), word.words, style, "centre", alpha)


def paint_condition(canvas: Canvas, scene: Scene, actor_sprite: ActorSprite) -> None:
    """A bar only on the wounded, the following and the hovered; on a pile, its turns left."""
    creature = scene.world.creatures.get(actor_sprite.id)
    if creature is None or actor_sprite.lurking or scene.world.species(creature).harmless:
        return
    turns = turns_to_rise(scene.world, creature) if creature.kind == actor_sprite.kind else None
    noted = (
        actor_sprite.hp < actor_sprite.max_hp
        or creature.following
        or actor_sprite.id == scene.marks.outlined
    )
    if turns is None and not noted:
        return
    cell = scene.camera.box_of(actor_sprite.position(scene.animator.now))
    x, y = round(cell.centre[0]), round(cell.bottom)
    if turns is None:
        bar(canvas, Box(x - 20, y - 8, 40, 8), actor_sprite.hp / actor_sprite.max_hp)
    else:
        canvas.sprite("icon_wait", (x - 2, y - cell.h * 0.7), 0.75, (1, 0.5))
        canvas.text((x, y - round(cell.h * 0.7)), str(turns), COUNT)
