"""The hero's panel at the upper left (rule H1), and the rack of weapons under the minimap."""

from functools import partial
from math import ceil

from game.content.wording import name_of, say
from game.engine.campaign.game import CampaignGame
from game.engine.effects.stats import Stat
from game.engine.overworld.stats import stat
from game.engine.overworld.world import World
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.geometry import Box
from game.ui.overworld.hero_control import HeroControl
from game.ui.overworld.hud import collapse_clock
from game.ui.overworld.hud.minimap import minimap_box
from game.ui.overworld.scene.board import Board
from game.ui.widgets.campaign_wording import collects_seals
from game.ui.widgets.descriptions import weapon_effects
from game.ui.widgets.frames import MIDDLE, Trail, bar, frame, panel, slot
from game.ui.widgets.hero import paint_hero_name, portrait
from game.ui.widgets.text import SMALL, runes
from game.ui.widgets.tooltip import Row, Tip, tooltip

VITALS = Box(12, 12, 372, 120)
FOCUS_ROOM = 24  # The panel is this much lower for a hero who has no focus.
LOW_HEALTH = 0.3
PEG, PEGS_IN_A_ROW = 35, 7


def vitals_box(world: World) -> Box:
    return VITALS if world.hero.max_focus else VITALS._replace(h=VITALS.h - FOCUS_ROOM)


def weapon_box(world: World) -> Box:
    return Box(104, vitals_box(world).bottom - 30, 190, 24)


def flask_uses(world: World) -> str:
    return f"{world.hero.flasks}/{world.rules.tuning.flask_uses}"


def paint_vitals(canvas: Canvas, board: Board, health: Trail, at_stake: int) -> None:
    """`at_stake` is the health that the action pointed at could cost."""
    world, hero, shown = board.world, board.world.hero, board.hero
    panel(canvas, vitals_box(world))
    slot(canvas, (24, 24), portrait(world.hero_class), zoom=4)
    paint_hero_name(canvas, (108, 32), world.hero_class)
    runes(canvas, (368, 32), hero.runes)
    stake, label = min(at_stake / shown.max_hp, health.share), f"{shown.hp}/{shown.max_hp}"
    bar(canvas, Box(110, 48, 258, 20), health.share - stake, "health", label, health.lost + stake)
    if health.share <= LOW_HEALTH:
        canvas.sprite("icon_warning", (352, 58), 2, MIDDLE)
    if hero.max_focus:
        focus = say("wilds.hud.focus", focus=hero.focus, most=hero.max_focus)
        bar(canvas, Box(110, 77, 258, 18), hero.focus / hero.max_focus, "spirit", focus)
    damage, words = damage_in_hand(world, board.held)
    colour = "good" if damage > world.rules.weapons[board.held].damage else "dim"
    style, row = (
        SMALL.coloured("bright" if canvas.spots.hovered == "swap" else colour),
        weapon_box(world),
    )
    canvas.text((108, row.y + 11), f"{name_of(board.held)}  {words}", style, room=row.w - 8)
    if board.known.campaign:
        _paint_progress(canvas, board.known.campaign)
    else:
        flask = say("hud.flask", uses=flask_uses(world))
        canvas.text((368, row.y + 11), flask, SMALL, "right", room=368 - row.right)


def _paint_progress(canvas: Canvas, game: CampaignGame) -> None:
    level, exp = game.progress.level, game.progress.exp
    floor, ceiling = game.exp_for(level), game.exp_for(level + 1)
    words = say("wilds.hud.level", level=level)
    canvas.text((60, 106), words, SMALL.coloured("gold"), "centre", room=74)
    bar(canvas, Box(24, 115, 72, 8), (exp - floor) / (ceiling - floor), "gold")
    for index, seal in enumerate(game.tuning.seals.values() if collects_seals(game) else ()):
        tint = "plain" if game.has(seal) else "stone0"
        canvas.sprite(f"icon_{seal}", (308 + index * 25, 113), 0.75, MIDDLE, tint=tint)


def damage_in_hand(world: World, name: str) -> tuple[int, str]:
    """Return a weapon's damage under the hero's statuses, and that in words with any accuracy."""
    weapon = world.rules.weapons[name]
    damage = stat(world, world.hero, "damage", Stat(weapon.damage)).value
    if not world.has_misses:
        return damage, str(damage)
    accuracy = min(stat(world, world.hero, "accuracy", Stat(weapon.accuracy)).value, 100)
    return damage, say("figure.blow", damage=damage, accuracy=accuracy)


def rack_box(canvas: Canvas, control: HeroControl) -> Box:
    """One weapon is no choice, and takes no room."""
    minimap, count = minimap_box(canvas), len(control.weapons)
    wide, rows = min(count, PEGS_IN_A_ROW) * PEG, ceil(count / PEGS_IN_A_ROW) if count > 1 else 0
    top = minimap.bottom + 4 + (collapse_clock.HEIGHT + 4 if control.world.map.collapse else 0)
    return Box(minimap.right - 2 - wide, top, wide, rows * PEG)


def paint_rack(canvas: Canvas, control: HeroControl) -> list[Box]:
    box = rack_box(canvas, control)
    for index, weapon in enumerate(control.weapons if box.h else ()):
        row, column = divmod(index, PEGS_IN_A_ROW)
        peg, hold = (
            Box(box.x + column * PEG, box.y + row * PEG, PEG, PEG),
            partial(control.hold, weapon),
        )
        is_pointed = canvas.spots.add(("rack", weapon), peg, hold, focusable=False)
        _paint_peg(canvas, peg, weapon, weapon == control.held, is_pointed)
    return [box] if box.h else []


@cached_paint
def _paint_peg(canvas: Canvas, peg: Box, weapon: str, is_held: bool, is_pointed: bool) -> None:
    canvas.fill(peg, "gold0" if is_held else "shade", 235)
    frame(canvas, peg, "gold" if is_held or is_pointed else "void")
    canvas.sprite(f"icon_{weapon}", (peg.x + PEG // 2, peg.y + PEG // 2), 1, MIDDLE)


def paint_rack_tip(canvas: Canvas, control: HeroControl) -> None:
    match canvas.spots.hovered:
        case ("rack", str(name)):
            rules, (_, words) = control.world.rules, damage_in_hand(control.world, name)
            remark = weapon_effects(rules, rules.weapons[name])
            tip = Tip(name_of(name), [Row(say("figure.damage"), words)], remark=remark)
            tooltip(canvas, tip, rack_box(canvas, control), [minimap_box(canvas)])
