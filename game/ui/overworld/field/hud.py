"""What is always on screen out of doors: the hero's state, and a boss's."""

from game.content.wording import Line, name_of, say
from game.engine.campaign.game import CampaignGame
from game.engine.effects.stats import Stat
from game.engine.overworld.attacks import Weapon
from game.engine.overworld.stats import stat
from game.engine.overworld.world import World
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.overworld.field.tags import HEIGHT, omen_tag, paint_omen_tag
from game.ui.overworld.hud import COUNT, LOW_HEALTH
from game.ui.overworld.scene.actor_sprite import ActorSprite
from game.ui.overworld.scene.wild_scene import WildScene
from game.ui.widgets.frames import MIDDLE, Trail, bar, gem, panel, slot
from game.ui.widgets.hero import paint_hero_name, portrait
from game.ui.widgets.text import BODY, NAME, SMALL, runes

VITALS = Box(12, 12, 372, 120)
WEAPON = Box(104, 102, 190, 24)
MINIMAP_ROOM = 274
TAG_ROOM, NAME_ROOM = 110, 250  # in a boss's bar


def top_room(canvas: Canvas) -> Box:
    """Between the vitals and the minimap."""
    left, right = VITALS.right + 12, round(canvas.width) - MINIMAP_ROOM
    width = min(right - left, 720)
    return Box((left + right - width) // 2, 12, width, 0)


def boss_box(canvas: Canvas) -> Box:
    return top_room(canvas)._replace(h=86)


def weapon_facts(world: World, weapon: Weapon) -> str:
    damage = stat(world, world.hero, "damage", Stat(weapon.damage)).value
    return say("figure.blow", damage=damage, accuracy=weapon.accuracy)


def paint_vitals(
    canvas: Canvas, journey: CampaignGame, scene: WildScene, health: Trail, at_stake: int
) -> None:
    """`at_stake` is the health that the action pointed at could cost."""
    hero, shown, progress = journey.hero, scene.animator.hero, journey.progress
    panel(canvas, VITALS)
    slot(canvas, (24, 24), portrait(journey.hero_class), zoom=4)
    paint_hero_name(canvas, (108, 32), journey.hero_class)
    runes(canvas, (368, 32), hero.runes)
    stake = min(at_stake / shown.max_hp, health.share)
    label = f"{shown.hp}/{shown.max_hp}"
    bar(canvas, Box(110, 48, 258, 20), health.share - stake, "health", label, health.lost + stake)
    if health.share <= LOW_HEALTH:
        canvas.sprite("icon_warning", (352, 58), 2, MIDDLE)
    focus = say("wilds.hud.focus", focus=hero.focus, most=hero.max_focus)
    bar(canvas, Box(110, 77, 258, 18), hero.focus / hero.max_focus, "spirit", focus)
    floor, ceiling = (journey.exp_for(progress.level + more) for more in (0, 1))
    canvas.text(
        (60, 106),
        say("wilds.hud.level", level=progress.level),
        SMALL.coloured("gold"),
        "centre",
        room=74,
    )
    bar(canvas, Box(24, 115, 72, 8), (progress.exp - floor) / (ceiling - floor), "gold")
    weapon = journey.world.rules.weapons[scene.held]
    ink = (
        "bright" if canvas.spots.hovered == "swap" else "good" if "keen" in hero.statuses else "dim"
    )
    canvas.text(
        (108, 113),
        f"{name_of(weapon.id)}  {weapon_facts(journey.world, weapon)}",
        SMALL.coloured(ink),
        room=WEAPON.w - 8,
    )
    for index, seal in enumerate(journey.tuning.seals.values()):
        at, tint = (308 + index * 25, 113), "plain" if journey.has(seal) else "stone0"
        canvas.sprite(f"icon_{seal}", at, 0.75, MIDDLE, tint=tint)


def paint_boss(canvas: Canvas, scene: WildScene, boss: ActorSprite, health: Trail) -> None:
    """With the damage that it has announced, which over its head would hide a cell."""
    box = boss_box(canvas)
    panel(canvas, box)
    name = say("wilds.hud.enraged", name=name_of(boss.kind)) if boss.enraged else name_of(boss.kind)
    left = min(max(box.w - TAG_ROOM - NAME_ROOM, 14), TAG_ROOM)
    room = box.w - left - TAG_ROOM
    canvas.text(
        (box.x + left + room / 2, box.y + 19),
        name,
        NAME.coloured("bad" if boss.enraged else "gold"),
        "centre",
        room=room,
    )
    if telegraph := scene.animator.telegraphs.get(boss.id):
        damage, width = omen_tag(scene.world, telegraph.attack, telegraph.turns)
        paint_omen_tag(canvas, Box(box.right - 18 - width, box.y + 9, width, HEIGHT), damage)
    gauge = Box(box.x + 18, box.y + 33, box.w - 36, 18)
    bar(canvas, gauge, health.share, "health", lost=health.lost)
    canvas.text((gauge.right - 6, gauge.centre[1]), f"{boss.hp:,}", COUNT, "right")
    if not boss.enraged:
        gem(canvas, (gauge.centre[0], gauge.bottom + 3))  # where its second phase begins


def paint_intent(canvas: Canvas, words: Line) -> None:
    box = boss_box(canvas)
    canvas.text(
        (box.centre[0], box.bottom - 18), words, BODY.coloured("text"), "centre", room=box.w - 28
    )
