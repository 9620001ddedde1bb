"""The card that tells of one place on a land's map."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from PIL import Image

from game.content.wording import name_of, say, say_or
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Prize
from game.engine.grid import squared_distance
from game.engine.overworld.collapse import is_in_time, turns_left
from game.engine.records import Cell
from game.ui.campaign.land_map.picture import LandPicture
from game.ui.campaign.land_map.places import Place
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.sprites import sprite_image, sprite_or
from game.ui.widgets.descriptions import turns
from game.ui.widgets.frames import MIDDLE, divider, frame, panel, slot
from game.ui.widgets.text import ASIDE, BODY, HEADING, NAME, VALUE, paragraph

CARD = Box(740, 170, 516, 490)
LEFT, WIDTH = CARD.x + 20, CARD.w - 40
SECTION, CAPTION = Style(13, "dim", "title", 1), Style(14, "soft")
PRIZE_ICONS: dict[Prize, str] = {
    "piece": "prize_piece",
    "weapon": "prize_weapon",
    "flask_seed": "icon_flask",
    "runes": "icon_runes",
    "wares": "icon_pack",
    "smithing": "icon_upgrade",
    "bargain": "prize_bargain",
}
STATE_COLOURS = {"done": "good", "beaten": "good", "lost": "bad"}


def champion_icon(power: str) -> str:
    return sprite_or(f"champion_{power}", "icon_warning")


def fitted(sprite: str, side: int) -> Picture:
    """Return a sprite without its margin, made smaller if it is wider or taller than `side`."""
    return Picture(("fitted", sprite, side), partial(_fitted, sprite, side))


def _fitted(sprite: str, side: int) -> Image.Image:
    art = sprite_image(sprite)
    art = art.crop(art.getbbox())
    art.thumbnail((side, side), Image.Resampling.BOX)
    return art


def paint_card(
    canvas: Canvas, game: CampaignGame, land: LandPicture, place: Place, walk: Sequence[Cell] | None
) -> None:
    panel(canvas, CARD, lit=True)
    _paint_heading(canvas, place)
    if place.boss:
        _paint_advice(canvas, place)
    else:
        _paint_foes(canvas, place, CARD.y + 144)
        _paint_stakes(canvas, game, land, place, CARD.y + 280)
    if place.cell:
        _paint_timing(canvas, game, place.cell, walk, CARD.y + 374)


def _paint_heading(canvas: Canvas, place: Place) -> None:
    is_small = max(sprite_image(place.icon).size) <= 32
    icon = place.icon if is_small else fitted(place.icon, 62)
    slot(canvas, (LEFT - 2, CARD.y + 16), icon, zoom=2 if is_small else 1)
    x, right = LEFT + 84, LEFT + WIDTH
    canvas.text((x, CARD.y + 34), place.name, HEADING._replace(size=24), room=right - x)
    canvas.text((x, CARD.y + 64), place.kind, NAME._replace(size=16), room=right - x - 100)
    if place.state != "open":
        style = NAME.coloured(STATE_COLOURS[place.state])
        canvas.text((right, CARD.y + 64), say(f"land.state.{place.state}"), style, "right", room=92)
    paragraph(canvas, (LEFT, CARD.y + 104), place.hint, ASIDE.coloured("soft"), WIDTH, height=36)


def _paint_section(canvas: Canvas, at: Point, width: float, key: str) -> None:
    right = canvas.text(at, say(key), SECTION, room=width) + 8
    canvas.gradient(Box(right, at[1], max(at[0] + width - right, 0), 1), "earth2", (255, 40))


def _paint_advice(canvas: Canvas, place: Place) -> None:
    _paint_section(canvas, (LEFT, CARD.y + 144), WIDTH, "land.advice")
    advice = [say_or(f"counsel.{place.boss}")]
    if later := say_or(f"counsel.{place.boss}_enraged"):
        advice.append(say("land.enraged", advice=later))
    advice += [f"{name_of(power)}: {say_or(f'champion.{power}')}" for _, power in place.champions]
    parts, y = list(filter(None, advice)), CARD.y + 170
    room = 196 - 8 * len(parts)
    for part in parts:
        share = room * len(part) / sum(map(len, parts))
        y = paragraph(canvas, (LEFT, y), part, BODY.coloured("text"), WIDTH, height=share) + 8
    if not place.cell:  # There is no way to it yet, which leaves room for its picture.
        zoom = 2 if sprite_image(place.icon).height * 2 < CARD.bottom - y - 10 else 1
        foot = CARD.centre[0], CARD.bottom - 20
        canvas.glow((foot[0], foot[1] - 36 * zoom), 56 * zoom, "dusk2", 0.4)
        canvas.sprite(place.icon, foot, zoom, (0.5, 1))


def _paint_foes(canvas: Canvas, place: Place, top: float) -> None:
    """A champion stands first, with its power for a name, and apart from others of its kind."""
    plain = Counter(place.foes) - Counter(kind for kind, _ in place.champions)
    shown = [(kind, 1, power) for kind, power in place.champions]
    shown += [(kind, count, "") for kind, count in plain.items()]
    if not shown:
        return
    _paint_section(canvas, (LEFT, top), WIDTH, "land.foes")
    pitch = min(WIDTH / len(shown), 119)
    for index, (kind, count, power) in enumerate(shown):
        x, foot = round(LEFT + (index + 0.5) * pitch), top + 78
        is_small = max(sprite_image(kind).size) <= 32
        if power:
            canvas.glow((x, foot - 28), 50, "dusk3", 0.7)
        canvas.sprite("shadow", (x, foot - 4), 2, MIDDLE)
        picture = kind if is_small else fitted(kind, 64)
        canvas.sprite(picture, (x, foot), 2 if is_small else 1, (0.5, 1))
        name = name_of(kind)
        if power:
            name = say("land.champion", champion=name_of(power), name=name)
            canvas.sprite(champion_icon(power), (x - 30, top + 24), 1, MIDDLE)
        elif count > 1:
            canvas.text((x + 22, foot - 8), f"×{count}", VALUE._replace(edge="outline"))
        style = CAPTION.coloured("gold" if power else "soft")
        paragraph(canvas, (x, foot + 12), name, style, pitch - 6, "centre", height=38)


def _paint_stakes(
    canvas: Canvas, game: CampaignGame, land: LandPicture, place: Place, top: float
) -> None:
    pitch = WIDTH / 4
    if place.prizes:
        _paint_section(canvas, (LEFT, top), 3 * pitch - 12, "land.prizes")
    for index, prize in enumerate(place.prizes):
        x = round(LEFT + (index + 0.5) * pitch)
        canvas.glow((x, top + 36), 34, strength=0.25)
        canvas.sprite(PRIZE_ICONS[prize], (x, top + 36), 1.5, MIDDLE)
        canvas.text((x, top + 72), say(f"land.prize.{prize}"), CAPTION, "centre", room=pitch - 6)
    if place.landmark and place.cell:
        hazard, x = place.landmark.hazard, round(LEFT + 3.5 * pitch)
        _paint_section(canvas, (LEFT + 3 * pitch, top), pitch, "land.hazard")
        _paint_hazard(canvas, game, land, hazard, place.cell, (x, top + 36))
        canvas.text((x, top + 72), name_of(hazard), CAPTION, "centre", room=pitch + 8)


def _paint_hazard(
    canvas: Canvas, game: CampaignGame, land: LandPicture, hazard: str, site: Cell, at: Point
) -> None:
    """A thing has a sprite. A ground is shown by a piece of the land, from the site itself."""
    if (ground := game.world.rules.grounds.get(hazard)) is None:
        canvas.sprite(hazard, at, 1.5, MIDDLE)
        return

    def cut_out() -> Image.Image:
        cells = land.land.map.cells_of(ground.glyph)
        return land.close_up(min(cells, key=partial(squared_distance, site), default=site))

    canvas.sprite(Picture("land hazard", cut_out, (land, site)), at, 1, MIDDLE)
    frame(canvas, Box(*at, 0, 0).inset(-25), "earth2")


def _paint_timing(
    canvas: Canvas, game: CampaignGame, cell: Cell, walk: Sequence[Cell] | None, top: float
) -> None:
    left = turns_left(game.world, cell)
    falls = say("land.never") if left is None else say("clock.falls_in", turns=turns(left))
    figures = [("clock.falls", say("land.fallen") if left == 0 else falls, "text")]
    if walk is None:
        figures.insert(0, ("land.way", say("land.no_way"), "bad"))
    else:
        steps = say("tip.steps", steps=len(walk))
        figures.insert(0, ("land.way", steps if walk else say("land.here"), "text"))
        if not is_in_time(game.world, walk):
            figures.append(("land.spare", say("land.too_late"), "bad"))
        elif left:
            figures.append(("land.spare", turns(left - len(walk)), "gold"))
    divider(canvas, (CARD.centre[0], top - 4), WIDTH)
    for index, (key, value, colour) in enumerate(figures):
        x, room = LEFT + (index + 0.5) * WIDTH / len(figures), WIDTH / 3 - 8
        canvas.text((x, top + 13), say(key), SECTION, "centre", room=room)
        canvas.text((x, top + 35), value, Style(19, colour, "bold"), "centre", room=room)
