"""What is always on screen out of doors: the hero's state, a boss's, and marks over figures."""

from game.content.wording import name_of, say
from game.engine.journey.game import Journey
from game.engine.journey.sites import Find
from game.engine.overworld.blows import harm_to
from game.ui.geometry import Box, Point
from game.ui.render.canvas import Canvas
from game.ui.render.fonts import width_of
from game.ui.render.overworld.omens import turns_by_cell
from game.ui.render.overworld.puppet import Puppet
from game.ui.render.overworld.wild_scene import WildScene, height_of
from game.ui.views.classic.hud import COUNT, LOW_HEALTH, paint_condition, paint_words, portrait
from game.ui.widgets.arms import facts
from game.ui.widgets.frames import MIDDLE, Trail, bar, gem, panel, slot
from game.ui.widgets.text import NAME, SMALL, runes

VITALS = Box(12, 12, 372, 120)
WEAPON = Box(104, 102, 190, 24)
MINIMAP_ROOM = 274


def top_room(canvas: Canvas) -> Box:
    """Between the vitals and the minimap."""
    left, right = VITALS.right + 12, round(canvas.width) - MINIMAP_ROOM
    width = min(right - left, 720)
    return Box((left + right - width) // 2, 12, width, 0)


def paint_vitals(
    canvas: Canvas, journey: Journey, scene: WildScene, health: Trail, at_stake: int
) -> None:
    """`at_stake` is the health that the action pointed at could cost."""
    hero, shown, pilgrim = journey.hero, scene.stage.hero, journey.pilgrim
    panel(canvas, VITALS)
    slot(canvas, (24, 24), portrait(journey.hero_class), zoom=4)
    canvas.text((108, 32), name_of(journey.hero_class), NAME, room=156)
    runes(canvas, (368, 32), hero.runes)
    stake = min(at_stake / shown.max_hp, health.share)
    label = f"{shown.hp}/{shown.max_hp}"
    bar(canvas, Box(110, 48, 258, 20), health.share - stake, "health", label, health.lost + stake)
    if health.share <= LOW_HEALTH:
        canvas.sprite("icon_warning", (352, 58), 2, MIDDLE)
    focus = say("wilds.hud.focus", focus=hero.focus, most=hero.max_focus)
    bar(canvas, Box(110, 77, 258, 18), hero.focus / hero.max_focus, "spirit", focus)
    floor, ceiling = (journey.exp_for(pilgrim.level + more) for more in (0, 1))
    canvas.text(
        (60, 106),
        say("wilds.hud.level", level=pilgrim.level),
        SMALL.inked("gold"),
        "centre",
        room=74,
    )
    bar(canvas, Box(24, 115, 72, 8), (pilgrim.exp - floor) / (ceiling - floor), "gold")
    weapon = journey.world.rules.weapons[scene.held]
    ink = "bright" if canvas.spots.hovered == "swap" else "dim"
    canvas.text(
        (108, 113), f"{name_of(weapon.id)}  {facts(weapon)}", SMALL.inked(ink), room=WEAPON.w - 8
    )
    for index, seal in enumerate(journey.figures.seals.values()):
        at, tint = (308 + index * 25, 113), "plain" if journey.has(seal) else "stone0"
        canvas.sprite(f"icon_{seal}", at, 0.75, MIDDLE, tint=tint)


def paint_boss(canvas: Canvas, boss: Puppet, health: Trail) -> None:
    box = top_room(canvas)._replace(h=62)
    panel(canvas, box)
    name = say("wilds.hud.enraged", name=name_of(boss.kind)) if boss.enraged else name_of(boss.kind)
    canvas.text(
        (box.centre[0], box.y + 19),
        name,
        NAME.inked("bad" if boss.enraged else "gold"),
        "centre",
        room=box.w - 40,
    )
    gauge = Box(box.x + 18, box.y + 33, box.w - 36, 18)
    bar(canvas, gauge, health.share, "health", lost=health.lost)
    canvas.text((gauge.right - 6, gauge.centre[1]), f"{boss.hp:,}", COUNT, "right")
    if not boss.enraged:
        gem(canvas, (gauge.centre[0], gauge.bottom + 3))  # where its second phase begins


def paint_over_figures(canvas: Canvas, journey: Journey, scene: WildScene) -> None:
    stage, camera = scene.stage, scene.camera
    for cell, turns in turns_by_cell(stage.omens.values()).items():
        if turns > 1:
            box = camera.box_of(cell)
            canvas.text((round(box.x) + 13, round(box.y) + 14), str(turns), COUNT, "centre")
    for puppet in stage.puppets.values():
        if not puppet.gone:
            if puppet is not stage.hero and puppet.id != scene.boss:
                paint_condition(canvas, scene, puppet)
            _paint_marks(canvas, journey, scene, puppet)
    paint_words(canvas, scene)


def _paint_marks(canvas: Canvas, journey: Journey, scene: WildScene, puppet: Puppet) -> None:
    stage = scene.stage
    sign, until = stage.signs.get(puppet.id, ("", 0))
    marks = [*[sign] * (stage.now < until), *puppet.marks]
    omen, speaks = stage.omens.get(puppet.id), puppet.kind == "lamplighter"
    if not (marks or omen or speaks):
        return
    cell = scene.camera.box_of(puppet.position(stage.now))
    tall = 28 if scene.window.settings.glyph_mode else height_of(puppet.kind) + 4
    x, y = round(cell.centre[0]), round(cell.bottom - tall * scene.camera.units) - 12
    if omen:
        damage = harm_to(journey.hero, journey.world.rules.heavies[omen.attack].damage)
        _paint_omen_tag(canvas, (x, y - 26 * bool(marks)), str(damage))
    for index, mark in enumerate(marks):
        canvas.sprite(f"mark_{mark}", (x + 28 * index - 14 * (len(marks) - 1), y), 2, MIDDLE)
    site = journey.region.site_at(puppet.cell) if speaks else None
    if isinstance(site, Find) and not journey.has(site.id):
        canvas.sprite("icon_talk", (x + 12, y + int(stage.now * 2) % 2 * 2), 1, MIDDLE)


def _paint_omen_tag(canvas: Canvas, at: Point, damage: str) -> None:
    width = round(width_of(damage, COUNT) / 2) * 2 + 26
    box = Box(at[0] - width / 2, at[1] - 10, width, 20)
    canvas.fill(box, "void", 225)
    canvas.sprite("icon_warning", (box.x + 10, at[1]), 1, MIDDLE)
    canvas.text((box.right - 5, at[1]), damage, COUNT, "right")
