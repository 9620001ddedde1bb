"""A codex page with more to say than figures: advice, announced attacks, what a thing does."""

from game.content.wording import line, name_of, say
from game.ui.art import sprite_image
from game.ui.codex import Attack, Page
from game.ui.geometry import Box, Point
from game.ui.render.canvas import Canvas
from game.ui.views.browser import DETAIL
from game.ui.widgets.diagrams import SIZE, diagram
from game.ui.widgets.frames import MIDDLE, rule
from game.ui.widgets.text import ASIDE, BODY, FIGURE, HEADING, NAME, SMALL, figure_row, paragraph

PORTRAIT, COLUMN, ROW = 160, 206, 80
NOTE = SMALL._replace(size=14)


def paint_spread(canvas: Canvas, page: Page) -> None:
    with canvas.shifted(DETAIL.x, DETAIL.y):
        zoom = max(min(PORTRAIT // max(sprite_image(page.sprite).size), 4), 1)
        canvas.glow((104, 104), 96, "gold1", 0.35)
        canvas.sprite(page.sprite, (104, 104), zoom, MIDDLE)
        canvas.text((200, 34), name_of(page.id), HEADING._replace(size=26), room=430)
        paragraph(canvas, (200, 66), say(f"lore.{page.id}"), ASIDE.inked("soft"), 430, height=46)
        _paint_figures(canvas, page)
        rule(canvas, (DETAIL.w / 2, 200), DETAIL.w - 60, set_gem=True)
        advice = line(f"counsel.{page.id}")
        paragraph(canvas, (26, 224), advice, BODY.inked("text"), DETAIL.w - 52, height=56)
        for index, attack in enumerate(page.attacks):
            _paint_attack(canvas, (24 + index % 3 * COLUMN, 280 + index // 3 * ROW), attack)
        for index, (heading, words) in enumerate(page.notes):
            top = 300 + index * 100
            canvas.text((26, top), heading, NAME.inked("gold"), room=DETAIL.w - 52)
            paragraph(canvas, (26, top + 28), words, BODY, DETAIL.w - 52, height=66)
        if 0 < len(page.attacks) <= 7:  # the key takes the place of the last two
            paragraph(canvas, (632, 484), say("codex.key"), ASIDE, 380, "right", height=44)


def _paint_figures(canvas: Canvas, page: Page) -> None:
    """Beside the portrait; but those in words go below, where a page has the room."""
    rows = [(say(f"codex.figure.{name}"), value) for name, value in page.figures.items()]
    roomy = not (page.attacks or page.notes)
    below = [row for row in rows if roomy and not row[1][0].isdigit()]
    for index, row in enumerate(row for row in rows if row not in below):
        figure_row(canvas, Box(200 + index % 2 * 226, 110 + index // 2 * 26, 204, 26), *row)
    for index, row in enumerate(below):
        figure_row(canvas, Box(26, 290 + index * 30, DETAIL.w - 52, 28), *row)


def _paint_attack(canvas: Canvas, at: Point, attack: Attack) -> None:
    heavy, x, room = attack.heavy, at[0] + SIZE + 8, COLUMN - SIZE - 16
    diagram(canvas, at, heavy.edge)
    after = "chained" if heavy.then else "spent" if heavy.ends == "spent" else "open"
    lines = [
        (name_of(heavy.id), FIGURE.inked("gold")),
        (say("codex.deals", damage=heavy.damage), NOTE.inked("text")),
        (say(f"codex.after.{after}", turns=heavy.recover), NOTE),
    ]
    if attack.late:
        lines.append((say("codex.late"), NOTE.inked("bad")))
    for index, (words, style) in enumerate(lines):
        canvas.text((x, at[1] + 8 + index * 18), words, style, room=room)
