"""A codex page with more to say than figures: advice, announced attacks, what a thing does."""

from game.content.wording import line, name_of, say
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import width_of
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import sprite_image
from game.ui.menus.browser import DETAIL
from game.ui.play.codex_pages import Attack, Page
from game.ui.widgets.diagrams import diagram
from game.ui.widgets.frames import MIDDLE, divider
from game.ui.widgets.text import ASIDE, BODY, HEADING, NAME, SMALL, VALUE, paragraph, value_row

PORTRAIT, ATTACKS = 160, 618
ROOMY, DENSE = (80, 72), (61, 54)  # a row's height and its diagram's, for nine attacks or twelve
NOTE = SMALL._replace(size=14)


def paint_spread(canvas: Canvas, page: Page) -> None:
    with canvas.shifted(DETAIL.x, DETAIL.y):
        zoom = max(min(PORTRAIT // max(sprite_image(page.sprite).size), 4), 1)
        canvas.glow((104, 104), 96, "gold1", 0.35)
        canvas.sprite(page.sprite, (104, 104), zoom, MIDDLE)
        canvas.text((200, 34), name_of(page.id), HEADING._replace(size=26), room=430)
        paragraph(canvas, (200, 66), say(f"lore.{page.id}"), ASIDE.coloured("soft"), 430, height=46)
        _paint_figures(canvas, page)
        divider(canvas, (DETAIL.w / 2, 200), DETAIL.w - 60, set_gem=True)
        advice = line(f"counsel.{page.id}")
        paragraph(canvas, (26, 224), advice, BODY.coloured("text"), DETAIL.w - 52, height=56)
        columns = 3 if len(page.attacks) > 4 else 2
        pitch, size = DENSE if len(page.attacks) > 9 else ROOMY
        for index, attack in enumerate(page.attacks):
            (row, column), width = divmod(index, columns), ATTACKS // columns
            _paint_attack(canvas, Box(24 + column * width, 280 + row * pitch, width, size), attack)
        pitch = min(230 // max(len(page.notes), 1), 100)
        for index, (heading, words) in enumerate(page.notes):
            top = 290 + index * pitch
            canvas.text((26, top), heading, NAME.coloured("gold"), room=DETAIL.w - 52)
            paragraph(canvas, (26, top + 24), words, BODY, DETAIL.w - 52, height=pitch - 28)
        if 0 < len(page.attacks) <= 7:  # the key takes the place of the last two
            paragraph(canvas, (632, 484), say("codex.key"), ASIDE, 380, "right", height=44)


def _paint_figures(canvas: Canvas, page: Page) -> None:
    """Two to a row, unless one is too long for half of it and the page has rows to spare."""
    place, spare = 0, len(page.figures) <= 4
    for name, value in page.figures.items():
        label = say(f"codex.figure.{name}")
        wide = spare and width_of(label, BODY) + width_of(value, VALUE) > 190
        place += wide and place % 2
        row = Box(200 + place % 2 * 226, 110 + place // 2 * 26, 430 if wide else 204, 26)
        value_row(canvas, row, label, value)
        place += 1 + wide


def _aftermath(attack: Attack) -> str:
    heavy = attack.heavy
    cases = {
        f"rolls_{heavy.rolls}": heavy.rolls,
        "loosed": attack.loosed,
        "crash": heavy.crash,
        "bares": heavy.bares,
        "chained": heavy.then,
        "spent": heavy.ends == "spent",
        "open": heavy.recover,
    }
    return next((name for name, holds in cases.items() if holds), "ready")


def _paint_attack(canvas: Canvas, box: Box, attack: Attack) -> None:
    heavy, x, room = attack.heavy, box.x + box.h + 8, box.w - box.h - 16
    diagram(canvas, box[:2], heavy.effects, round(box.h))
    lines = [
        (name_of(heavy.id), VALUE.coloured("gold")),
        (say("codex.deals", damage=heavy.damage), NOTE.coloured("text")),
        (say(f"codex.after.{_aftermath(attack)}", turns=heavy.recover), NOTE),
    ]
    if attack.late:
        lines.append((say("codex.late"), NOTE.coloured("bad")))
    for index, (words, style) in enumerate(lines):
        canvas.text((x, box.y + box.h // 9 + index * (box.h // 4)), words, style, room=room)
