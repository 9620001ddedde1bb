"""Weapons and other items, in rows and side by side, and the merchant who sells them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.wording import has, name_of, say
from game.engine.overworld.attacks import Weapon, blow_with
from game.engine.overworld.rules import Rules
from game.engine.overworld.threats import average_damage
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box
from game.ui.widgets.descriptions import skill_effects
from game.ui.widgets.frames import SLOT, idle_sprite, panel, row_art, slot
from game.ui.widgets.text import ASIDE, DIM, NAME, SMALL, VALUE, joined, paragraph

NOTE = ASIDE._replace(size=15)
PRICE_ROOM = 96


class StatRow(NamedTuple):
    label: str
    values: Sequence[str]  # There is one for each column.
    gain: int = 0  # The last column is this much better than the first.


def skill_summary(rules: Rules, weapon: Weapon) -> str:
    """Return Classic's sentence about a weapon's skill, or else make one from its data."""
    key, blow = f"skill.{weapon.skill or 'none'}", blow_with(weapon, rules.skill_of(weapon))
    if not has(key) or (weapon.skill and not rules.have_misses()):
        return skill_effects(rules, weapon)
    return say(key, damage=blow.damage, accuracy=blow.accuracy)


def damage_and_accuracy(weapon: Weapon) -> str:
    return say("figure.blow", damage=weapon.damage, accuracy=weapon.accuracy)


def blow_summary(weapon: Weapon, has_misses: bool) -> str:
    return damage_and_accuracy(weapon) if has_misses else say("codex.deals", damage=weapon.damage)


def weapon_row(canvas: Canvas, box: Box, weapon: Weapon, lit: bool, count: int = 1) -> None:
    note = joined(damage_and_accuracy(weapon), name_of(weapon.skill) if weapon.skill else "")
    if width_of(note, SMALL) > box.w - 96 - PRICE_ROOM:  # The comparison names the skill too.
        note = damage_and_accuracy(weapon)
    item_row(canvas, box, f"icon_{weapon.id}", (name_of(weapon.id), note), lit, count, PRICE_ROOM)


def item_row(
    canvas: Canvas,
    box: Box,
    icon: str,
    lines: tuple[str, str],
    lit: bool,
    count: int,
    spare: int = 0,
) -> None:
    """Paint an icon, a name and a note. `spare` is the room to leave at the right of the name."""
    row_art(canvas, box, lit)
    slot(canvas, (box.x, box.y), icon, lit)
    if count > 1:
        style = VALUE._replace(colour="white", edge="outline")
        canvas.text((box.x + SLOT - 6, box.y + 60), f"×{count}", style, "right")
    x, style = box.x + 86, NAME.coloured("bright" if lit else "text")
    canvas.text((x, box.y + 24), lines[0], style, room=box.w - 96 - spare)
    canvas.text((x, box.y + 50), lines[1], SMALL.coloured("soft" if lit else "dim"))


def weapon_stats(weapons: Sequence[Weapon], has_misses: bool = True) -> list[StatRow]:
    rows = [("figure.damage", [weapon.damage for weapon in weapons], "")]
    if has_misses:
        rows.append(("figure.accuracy", [weapon.accuracy for weapon in weapons], "%"))
        rows.append(("figure.average", [average_damage(weapon) for weapon in weapons], ""))
    return [
        StatRow(say(key), [f"{value}{unit}" for value in values], values[-1] - values[0])
        for key, values, unit in rows
    ]


def stat_table(
    canvas: Canvas, first: Box, columns: Sequence[float], rows: Sequence[StatRow], size: int = 17
) -> None:
    """Paint striped rows downward from `first`. Their values are centred on `columns`."""
    style = VALUE._replace(size=size)
    for index, (label, values, gain) in enumerate(rows):
        box = first.moved(0, index * (first.h + 2))
        y = box.centre[1]
        canvas.fill(box, "shade", 90 if index % 2 else 200)
        canvas.text((box.x + 10, y), label, DIM, room=160)
        for x, value in zip(columns, values, strict=True):
            canvas.text((x, y), value, style, "centre")
        if gain:
            colour = "good" if gain > 0 else "bad"
            canvas.text((box.right - 10, y), f"{gain:+}", style.coloured(colour), "right")


def comparison(canvas: Canvas, rules: Rules, held: Weapon, other: Weapon, label: str) -> None:
    """Paint a panel at the origin that compares two weapons. Its lowest 100 units stay free."""
    panel(canvas, Box(0, 0, 400, 472), say("compare.heading"), lit=True)
    columns = (166, 288)
    for x, weapon, caption in zip(
        columns, (held, other), (say("compare.held"), label), strict=True
    ):
        canvas.text((x, 76), caption, NOTE, "centre", room=116)
        slot(canvas, (x - SLOT / 2, 90), f"icon_{weapon.id}", lit=x == columns[1])
        name, style = name_of(weapon.id), NAME._replace(size=16)
        if width_of(name, style) >= 140:  # These capitals are too wide for a long name.
            style = VALUE
        canvas.text((x, 180), name, style, "centre", room=116)
        skill = name_of(weapon.skill) if weapon.skill else say("compare.no_skill")
        style = VALUE._replace(size=17, colour="gold" if weapon.skill else "dim")
        canvas.text((x, 314), skill, style, "centre", room=116)
    stat_table(canvas, Box(16, 203, 368, 30), columns, weapon_stats([held, other]), size=18)
    canvas.text((26, 314), say("figure.skill"), DIM, room=78)
    canvas.text((200, 348), skill_summary(rules, other), ASIDE.coloured("soft"), "centre", room=364)


def paint_merchant(canvas: Canvas, kind: str, speech: str, purse: int, age: float) -> None:
    panel(canvas, Box(24, 20, 1232, 156))
    canvas.glow((160, 126), 90, strength=0.4)
    canvas.sprite(idle_sprite(kind, age), (52, 34), 4)
    canvas.text((208, 70), name_of(kind), Style(32, "gold", "title", 2), room=500)
    paragraph(canvas, (208, 116), speech, Style(19, "soft", "italic"), 800, height=60)
    canvas.text((1224, 72), say("trader.purse"), DIM, "right")
    held, style = f"{purse:,}", Style(34, "gold", "bold")
    canvas.text((1224, 106), held, style, "right")
    widest = max(width_of(held, style), width_of(say("trader.purse"), DIM), 84)
    canvas.sprite("icon_runes", (1224 - round(widest) - 74, 60))
