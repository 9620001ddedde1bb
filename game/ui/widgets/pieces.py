"""The card of a talisman, an art or a spell, with its icon, its cost and its school's tag."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import asdict
from PIL import Image, ImageDraw

from game.content.content import Content
from game.content.wording import Line, line, name_of, say
from game.engine.campaign.schools import CatacombPerk, School, TowerPerk
from game.engine.effects.pieces import Piece
from game.engine.records import Record
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.sprites import ICON_STAND_IN, rgb, sprite_image, sprite_or
from game.ui.widgets.buttons import keycap, keycap_width
from game.ui.widgets.descriptions import piece_text
from game.ui.widgets.diagram_art import paint_diagram
from game.ui.widgets.diagrams import Diagram, example_diagram
from game.ui.widgets.frames import MIDDLE, divider, frame, panel_art
from game.ui.widgets.text import ASIDE, VALUE, paragraph

CARD = Box(0, 0, 368, 468)
ICON_AT, RING_RADIUS, ICON_HEIGHT = (184, 98), 35, 128
DIAGRAM = Box(14, 294, 340, 160)
TAG, TITLE, TEXT = Style(15, "text", "title"), Style(26, "gold", "title", 1), Style(17, "text")
TAG_HEIGHT, MOST_GEMS = 26, 6


class SchoolColour(Record, frozen=True):
    """An entry of journey/school_colours.toml."""

    id: str
    colour: str


class Card(NamedTuple):
    """Holds what a card says. A weapon, its skill and a school have cards too."""

    kind: str  # This is a key under `card.kind` in the wording.
    icon: str
    name: str
    text: str | Line
    note: str = ""  # This stands under the name, after a gem for each point of `focus`.
    focus: int = 0
    school: str | None = None
    diagram: Diagram | None = None


def piece_icon(piece: str) -> str:
    return sprite_or(f"piece_{piece}", ICON_STAND_IN)


def school_icon(school: str) -> str:
    return sprite_or(f"school_{school}", "gem_large")


def paint_fitted(canvas: Canvas, sprite: str, at: Point, room: float, tint: str = "plain") -> None:
    """Paint a sprite in the middle of a square, as large as whole pixels allow."""
    fit = room / max(sprite_image(sprite).size)
    canvas.sprite(sprite, at, int(fit) or fit, MIDDLE, tint=tint)


def cost_of(piece: Piece) -> str:
    if piece.focus:
        return say("sheet.focus_cost", focus=piece.focus)
    return say("card.free" if piece.aim else "card.passive")


def school_colour(content: Content, school: str | None) -> str:
    listed = content.table("journey/school_colours", SchoolColour).get(school or "")
    return listed.colour if listed else "gold1"


def perks_of(school: School) -> Line:
    """Say what two worn pieces of a school give, in the catacombs and in the tower."""
    catacomb, tower = (" ".join(_perk_sentences(perk)) for perk in (school.catacomb, school.tower))
    return line("perk.both", catacomb=catacomb, tower=tower)


def _perk_sentences(perk: CatacombPerk | TowerPerk) -> Iterator[str]:
    """A sentence is given the field's value, and how far that is from having no perk."""
    plain = asdict(type(perk)())
    for name, value in asdict(perk).items():
        if value != plain[name]:
            yield say(f"perk.{name}", value=value, change=abs(value - plain[name]))


def piece_card(content: Content, piece: Piece, hero_class: str | None = None) -> Card:
    name, text = name_of(piece.id), piece_text(piece)
    diagram = example_diagram(content, piece.id, hero_class)
    icon, cost = piece_icon(piece.id), cost_of(piece)
    return Card(piece.slot, icon, name, text, cost, piece.focus, piece.school, diagram)


def school_card(school: School) -> Card:
    icon, name = school_icon(school.id), name_of(school.id)
    return Card("school", icon, name, perks_of(school), school=school.id)


def paint_card(canvas: Canvas, content: Content, card: Card, lit: bool, key: str = "") -> None:
    """Paint a card at the origin. `key` is the keycap that chooses it."""
    panel_art(canvas, CARD, lit, solid=True)
    _paint_icon(canvas, card.icon, school_colour(content, card.school))
    left = 16
    if key:
        keycap(canvas, (left, 24), key)
        left += keycap_width(key) + 6
    canvas.text((left, 25), say(f"card.kind.{card.kind}"), TAG.coloured("soft"), room=150 - left)
    if card.school:
        name = name_of(card.school)
        width = min(round(width_of(name, TAG)) + 44, 168)
        box = Box(CARD.w - 12 - width, 12, width, TAG_HEIGHT)
        paint_school_tag(canvas, content, box, card.school, name)
    x = CARD.centre[0]
    canvas.text(
        (x, 188), card.name, TITLE.coloured("bright" if lit else "gold"), "centre", room=336
    )
    _paint_cost(canvas, (x, 213), card)
    if card.diagram:
        paragraph(canvas, (x, 238), card.text, TEXT, 332, "centre", height=61)
        paint_diagram(canvas, DIAGRAM, card.diagram)
    else:
        divider(canvas, (x, 240), 300, set_gem=True)
        paragraph(canvas, (x, 272), card.text, TEXT._replace(size=18), 320, "centre", height=190)


def paint_school_tag(canvas: Canvas, content: Content, box: Box, school: str, words: str) -> None:
    colour = school_colour(content, school)
    canvas.fill(box.inset(2), "ink")
    canvas.fill(box.inset(2), colour, 50)
    frame(canvas, box, colour)
    canvas.sprite(school_icon(school), (box.x + 15, box.centre[1] - 1), 2, MIDDLE)
    canvas.text((box.x + 32, box.centre[1]), words, TAG, room=box.w - 38)


def _paint_icon(canvas: Canvas, icon: str, colour: str) -> None:
    canvas.glow(ICON_AT, 94, colour, 0.75)
    canvas.sprite(Picture(("card ring", colour), partial(_ring, colour)), ICON_AT, 2, MIDDLE)
    canvas.sprite(icon, ICON_AT, min(ICON_HEIGHT // sprite_image(icon).height, 8), MIDDLE)


def _ring(colour: str) -> Image.Image:
    """Draw a thin circle, with a small diamond at each side."""
    middle, radius = RING_RADIUS + 2, RING_RADIUS
    image = Image.new("RGBA", (2 * middle + 1,) * 2)
    pen = ImageDraw.Draw(image)
    pen.circle((middle, middle), radius, outline=(*rgb(colour), 150))
    for x in (middle - radius, middle + radius):
        pen.polygon(
            [(x - 2, middle), (x, middle - 2), (x + 2, middle), (x, middle + 2)], rgb(colour)
        )
    return image


def _paint_cost(canvas: Canvas, at: Point, card: Card) -> None:
    style = VALUE.coloured("spirit1") if card.focus else ASIDE
    gems = min(card.focus, MOST_GEMS)
    gems_width = gems * 16 + 8 if gems else 0
    left = round(at[0] - (gems_width + width_of(card.note, style)) / 2)
    for index in range(gems):
        canvas.sprite("board_focus", (left + index * 16, at[1] - 9))
    canvas.text((left + gems_width, at[1]), card.note, style)
