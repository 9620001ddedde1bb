"""Weapons in lists and side by side, for the trader and the pack."""

from game.content.wording import name_of, say
from game.engine.overworld.attacks import Weapon, blow_with
from game.engine.overworld.rules import Rules
from game.engine.overworld.threats import average_damage
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box
from game.ui.widgets.frames import SLOT, panel, row_art, slot
from game.ui.widgets.text import ASIDE, DIM, NAME, SMALL, VALUE, paragraph

ROW_PITCH, PRICE_ROOM = 78, 96
COLUMNS = (166, 288)
COMPARISON = (400, 472)


def skill_summary(rules: Rules, weapon: Weapon) -> str:
    blow = blow_with(weapon, rules.skill_of(weapon))
    return say(f"skill.{weapon.skill or 'none'}", damage=blow.damage, accuracy=blow.accuracy)


def damage_and_accuracy(weapon: Weapon) -> str:
    return say("figure.blow", damage=weapon.damage, accuracy=weapon.accuracy)


def weapon_row(canvas: Canvas, box: Box, weapon: Weapon, lit: bool, count: int = 1) -> None:
    line = damage_and_accuracy(weapon) + (f"  ·  {name_of(weapon.skill)}" if weapon.skill else "")
    if width_of(line, SMALL) > box.w - 96 - PRICE_ROOM:  # the comparison names the skill too
        line = damage_and_accuracy(weapon)
    item_row(canvas, box, f"icon_{weapon.id}", (name_of(weapon.id), line), lit, count, PRICE_ROOM)


def item_row(
    canvas: Canvas,
    box: Box,
    icon: str,
    lines: tuple[str, str],
    lit: bool,
    count: int,
    spare: int = 0,
) -> None:
    """`spare` is the room to leave at the right of the upper line."""
    row_art(canvas, box, lit)
    slot(canvas, (box.x, box.y), icon, lit)
    if count > 1:
        style = VALUE._replace(colour="white", edge="outline")
        canvas.text((box.x + SLOT - 6, box.y + 60), f"×{count}", style, "right")
    x, ink = box.x + 86, NAME.coloured("bright" if lit else "text")
    canvas.text((x, box.y + 24), lines[0], ink, room=box.w - 96 - spare)
    canvas.text((x, box.y + 50), lines[1], SMALL.coloured("soft" if lit else "dim"))


def comparison(canvas: Canvas, rules: Rules, held: Weapon, other: Weapon, label: str) -> None:
    """A panel at the origin that sets `other` against the weapon in hand; 100 units stay free."""
    panel(canvas, Box(0, 0, *COMPARISON), say("compare.heading"), lit=True)
    captions = (say("compare.held"), label)
    for x, weapon, caption in zip(COLUMNS, (held, other), captions, strict=True):
        canvas.text((x, 76), caption, ASIDE._replace(size=15), "centre", room=116)
        slot(canvas, (x - SLOT / 2, 90), f"icon_{weapon.id}", lit=x == COLUMNS[1])
        name = name_of(weapon.id)
        style = NAME._replace(size=16)  # whose capitals are too wide for a long name
        canvas.text(
            (x, 180), name, style if width_of(name, style) < 140 else VALUE, "centre", room=116
        )
        skill = name_of(weapon.skill) if weapon.skill else say("compare.no_skill")
        canvas.text(
            (x, 314),
            skill,
            VALUE._replace(size=17, colour="gold" if weapon.skill else "dim"),
            "centre",
            room=116,
        )
    rows = (
        ("damage", held.damage, other.damage, ""),
        ("accuracy", held.accuracy, other.accuracy, "%"),
        ("average", average_damage(held), average_damage(other), ""),
    )
    figure = VALUE._replace(size=18)
    for index, (name, old, new, unit) in enumerate(rows):
        y = 218 + index * 32
        canvas.fill(Box(16, y - 15, 368, 30), "shade", 90 if index % 2 else 200)
        canvas.text((26, y), say(f"figure.{name}"), DIM)
        for x, value in zip(COLUMNS, (old, new), strict=True):
            canvas.text((x, y), f"{value}{unit}", figure, "centre")
        if new != old:
            canvas.text(
                (374, y), f"{new - old:+}", figure.coloured("good" if new > old else "bad"), "right"
            )
    canvas.text((26, 314), say("figure.skill"), DIM, room=78)
    summary = skill_summary(rules, other)
    canvas.text((200, 348), summary, ASIDE.coloured("soft"), "centre", room=364)


def paint_merchant(canvas: Canvas, kind: str, speech: str, purse: int, age: float) -> None:
    panel(canvas, Box(24, 20, 1232, 156))
    canvas.glow((160, 126), 90, strength=0.4)
    blink = "_idle" if int(age / 0.6) % 2 else ""
    canvas.sprite(kind + blink, (52, 34), 4)
    canvas.text((208, 70), name_of(kind), Style(32, "gold", "title", 2))
    paragraph(canvas, (208, 116), speech, Style(19, "soft", "italic"), 800, height=60)
    canvas.text((1224, 72), say("trader.purse"), DIM, "right")
    held, style = f"{purse:,}", Style(34, "gold", "bold")
    canvas.text((1224, 106), held, style, "right")
    widest = max(width_of(held, style), width_of(say("trader.purse"), DIM), 84)
    canvas.sprite("icon_runes", (1224 - round(widest) - 74, 60))


NOTE = ASIDE._replace(size=15)
