"""Paints one page of the codex, with a small diagram for each telegraphed attack."""

from itertools import product
from math import ceil

from game.content.wording import has, line, name_of, say, say_or
from game.engine.grid import ray
from game.engine.overworld.attacks import AttackEffects
from game.engine.overworld.shapes import OUTLINES
from game.engine.records import Cell
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import Style, TextSize, width_of
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.sprites import sprite_image
from game.ui.menus.browser import DETAIL
from game.ui.menus.summaries import mode_name
from game.ui.play.codex_pages import ListedAttack, Page
from game.ui.widgets.diagram_art import paint_diagram
from game.ui.widgets.diagrams import Diagram
from game.ui.widgets.frames import MIDDLE, divider
from game.ui.widgets.text import ASIDE, BODY, HEADING, NAME, VALUE, paragraph, value_row

WIDTH = DETAIL.w
TITLE, LORE, NOTE = HEADING._replace(size=26), ASIDE.coloured("soft"), Style(14, "dim")
ATTACKS_A_PAGE, ATTACKS_A_SHEET = 12, 9  # A page with more shows them a sheet at a time.
LARGE_ATTACKS_A_SHEET = 6
DIAGRAM_CELLS = 9
AIMED_SHAPES = ("one", "line", "cone", "burst", "plus", "bar", "flurry")


def attack_sheets(attacks: tuple[ListedAttack, ...]) -> list[tuple[ListedAttack, ...]]:
    a_page, a_sheet = ATTACKS_A_PAGE, ATTACKS_A_SHEET
    if TextSize.percent > 100:
        a_page = a_sheet = LARGE_ATTACKS_A_SHEET
    if len(attacks) <= a_page:
        return [attacks]
    return [attacks[start : start + a_sheet] for start in range(0, len(attacks), a_sheet)]


def paint_page(canvas: Canvas, page: Page, met: bool, has_legend: bool) -> None:
    """Paint a page at the origin. One with more to say than its stats gets a smaller picture."""
    if met and page.diagram:
        _paint_diagram_page(canvas, page, page.diagram())
        return
    if met and page.chapter and (has(f"counsel.{page.id}") or page.attacks or page.notes):
        _paint_long_page(canvas, page)
        if page.attacks and has_legend:  # It takes the place of the last two attacks.
            paragraph(canvas, (632, 484), say("codex.key"), ASIDE, 380, "right", height=44)
        return
    x, zoom = WIDTH / 2, max(min(192 // sprite_image(page.sprite).height, 5), 1)
    canvas.glow((x, 160), 130, "gold1", 0.35)
    canvas.sprite(page.sprite, (x, 156), zoom, MIDDLE, tint="plain" if met else "void")
    title = name_of(page.id) if met else say("codex.unmet")
    canvas.text((x, 34), title, TITLE, "centre", room=WIDTH - 48)
    lore = say_or(f"lore.{page.id}") if met else say("codex.seek", mode=mode_name(page.mode))
    paragraph(canvas, (x, 274), lore, LORE, WIDTH - 70, "centre", height=54)
    divider(canvas, (x, 324), WIDTH - 80, set_gem=True)
    for index, (name, value) in enumerate(page.stats.items() if met else ()):
        row = Box(50, 340 + index * 29, WIDTH - 100, 28)
        value_row(canvas, row, say(f"codex.figure.{name}"), value)


def _paint_diagram_page(canvas: Canvas, page: Page, diagram: Diagram | None) -> None:
    zoom = min(128 // max(sprite_image(page.sprite).size), 6) or 1
    canvas.glow((104, 96), 90, "gold1", 0.35)
    canvas.sprite(page.sprite, (104, 96), zoom, MIDDLE)
    canvas.text((200, 34), name_of(page.id), TITLE, room=430)
    paragraph(canvas, (200, 68), page.text, BODY._replace(size=17, colour="text"), 430, height=70)
    _paint_stats(canvas, page.stats, 130)
    divider(canvas, (WIDTH / 2, 192), WIDTH - 60, set_gem=True)
    if diagram:
        paint_diagram(canvas, Box(24, 208, WIDTH - 48, 216), diagram)
    for heading, words in page.notes[:1]:
        canvas.text((26, 448), heading, NAME.coloured("gold"), room=WIDTH - 52)
        paragraph(canvas, (26, 474), words, BODY, WIDTH - 52, height=52)


def _paint_long_page(canvas: Canvas, page: Page) -> None:
    zoom = max(min(160 // max(sprite_image(page.sprite).size), 4), 1)
    canvas.glow((104, 104), 96, "gold1", 0.35)
    canvas.sprite(page.sprite, (104, 104), zoom, MIDDLE)
    canvas.text((200, 34), name_of(page.id), TITLE, room=430)
    paragraph(canvas, (200, 66), say_or(f"lore.{page.id}"), LORE, 430, height=46)
    _paint_stats(canvas, page.stats, 110 if len(page.stats) <= 6 else 100)
    divider(canvas, (WIDTH / 2, 200), WIDTH - 60, set_gem=True)
    if page.has_advice and has(advice := f"counsel.{page.id}"):
        paragraph(canvas, (26, 224), line(advice), BODY.coloured("text"), WIDTH - 52, height=56)
    if page.attacks:
        _paint_attacks(canvas, page.attacks)
    for index, (heading, words) in enumerate(page.notes):
        pitch = min(230 // len(page.notes), 100)
        top = (290 if has(advice) else 230) + index * pitch
        canvas.text((26, top), heading, NAME.coloured("gold"), room=WIDTH - 52)
        paragraph(canvas, (26, top + 24), words, BODY, WIDTH - 52, height=pitch - 28)


def _paint_stats(canvas: Canvas, stats: dict[str, str], top: int) -> None:
    """Paint two to a row. A long one takes a whole row, if the page has rows to spare."""
    place, pitch = 0, min(26, 96 // max(ceil(len(stats) / 2), 1))
    for name, value in stats.items():
        label = say(f"codex.figure.{name}")
        wide = len(stats) <= 4 and width_of(label, BODY) + width_of(value, VALUE) > 190
        if wide and place % 2:
            place += 1
        row = Box(200 + place % 2 * 226, top + place // 2 * pitch, 430 if wide else 204, pitch)
        value_row(canvas, row, label, value)
        place += 2 if wide else 1


def _paint_attacks(canvas: Canvas, attacks: tuple[ListedAttack, ...]) -> None:
    columns = 3 if len(attacks) > 4 else 2
    most_pitch = 80 if len(attacks) < 8 else 66
    width, pitch = 618 // columns, min(244 // ceil(len(attacks) / columns), most_pitch)
    size = pitch * 9 // 10
    for index, listed in enumerate(attacks):
        attack, x, y = listed.attack, 24 + index % columns * width, 280 + index // columns * pitch
        _paint_shape(canvas, (x, y), attack.effects, size)
        lines = [
            (name_of(attack.id), VALUE.coloured("gold")),
            (say("codex.deals", damage=attack.damage), NOTE.coloured("text")),
            (say(f"codex.after.{_what_follows(listed)}", turns=attack.recover), NOTE),
        ]
        if listed.second_phase:
            lines.append((say("codex.late"), NOTE.coloured("bad")))
        for number, (words, style) in enumerate(lines):
            at = (x + size + 8, y + size // 9 + number * (size // 4))
            canvas.text(at, words, style, room=width - size - 16)


def _what_follows(listed: ListedAttack) -> str:
    """Return the first key under `codex.after` in the wording that is true of an attack."""
    attack = listed.attack
    cases = {
        f"rolls_{attack.rolls}": attack.rolls,
        "loosed": listed.delayed,
        "crash": attack.crash,
        "bares": attack.bares,
        "chained": attack.then,
        "spent": attack.ends == "spent",
        "open": attack.recover,
    }
    return next((name for name, holds in cases.items() if holds), "ready")


def _diagram_cells(effects: AttackEffects) -> tuple[Cell, Cell, set[Cell]]:
    """Return the attacker's cell, the hero's to its east, and the cells struck on open ground."""
    least, most = effects.reach
    distance, middle = max(least, min(most, 3)), DIAGRAM_CELLS // 2
    length = min(max(distance, effects.size), DIAGRAM_CELLS) if effects.shape in AIMED_SHAPES else 0
    attacker = (max(middle - (length + 1) // 2, 0), middle)
    hero = (attacker[0] + distance, middle)
    if effects.shape == "one":
        return attacker, hero, {hero}
    outline = ray if effects.shape == "line" else OUTLINES[effects.shape]
    return attacker, hero, set(outline(attacker, hero, effects.size)) - {attacker}


@cached_paint
def _paint_shape(canvas: Canvas, at: Point, effects: AttackEffects, size: int) -> None:
    (attacker, hero, struck), side = _diagram_cells(effects), size // DIAGRAM_CELLS

    def square(cell: Cell) -> Box:
        return Box(at[0] + cell[0] * side, at[1] + cell[1] * side, side - 1, side - 1)

    canvas.fill(Box(at[0] - 1, at[1] - 1, size + 1, size + 1), "void")
    for cell in product(range(DIAGRAM_CELLS), range(DIAGRAM_CELLS)):
        canvas.fill(square(cell), "blood3" if cell in struck else "shade")
    canvas.fill(square(attacker), "white")
    canvas.fill(square(hero).inset(1), "void")
    canvas.fill(square(hero).inset(2), "gold")
