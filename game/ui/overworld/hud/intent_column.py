"""The column at the right that lists the announced attacks, in the order in which they fall."""

from collections.abc import Hashable, Sequence
from functools import partial

from PIL import Image

from game.content.wording import name_of, say
from game.engine.overworld.collapse import COLLAPSE
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import ICON_STAND_IN, sprite_image, sprite_or
from game.ui.overworld.coming_blows import ComingBlow
from game.ui.overworld.scene.figures import in_its_coat
from game.ui.widgets.frames import MIDDLE, frame, panel
from game.ui.widgets.text import brief, shortened

WIDTH, ROW, HEADING_ROOM, MARGIN, FACE, PIP_ROOM = 176, 54, 22, 8, 36, 33
ROOM_BELOW = 130  # The talismans and the pouch take this much under the column.
HEADING, ATTACK = Style(13, "soft", "title"), Style(15, "text", "bold")
DAMAGE, VICTIM, PIP = (
    Style(16, "soft", "bold"),
    Style(13, "soft"),
    Style(15, "ink", "bold", edge="none"),
)


def spot_of(blow: ComingBlow) -> Hashable:
    return "intent", (blow.maker, blow.left), blow.attack


def column_box(canvas: Canvas, blows: Sequence[ComingBlow], top: float) -> Box:
    listed = _listed(canvas, blows, top)
    headings = len({one.left == 1 for one in listed})
    rest = HEADING_ROOM if len(listed) < len(blows) else 0
    height = 2 * MARGIN + headings * HEADING_ROOM + len(listed) * ROW + rest
    return Box(round(canvas.width) - WIDTH - 12, top, WIDTH, height)


def _listed(canvas: Canvas, blows: Sequence[ComingBlow], top: float) -> Sequence[ComingBlow]:
    room = canvas.height - ROOM_BELOW - top - 2 * MARGIN - 3 * HEADING_ROOM
    return blows[: max(int(room // ROW), 1)]


def paint_column(canvas: Canvas, blows: Sequence[ComingBlow], top: float) -> None:
    if not blows:
        return
    box, listed = column_box(canvas, blows, top), _listed(canvas, blows, top)
    panel(canvas, box)
    y, heading = box.y + MARGIN, ""
    for blow in listed:
        if heading != (group := "next" if blow.left == 1 else "later"):
            heading, style = group, HEADING.coloured("bad" if blow.left == 1 else "soft")
            canvas.text((box.x + 14, y + 11), say(f"intents.{group}"), style, room=WIDTH - 28)
            y += HEADING_ROOM
        row = Box(box.x + 6, y, WIDTH - 12, ROW)
        _paint_row(canvas, row, blow, canvas.spots.add(spot_of(blow), row, focusable=False))
        y += ROW
    if rest := len(blows) - len(listed):
        canvas.text((box.centre[0], y + 9), say("result.more", count=rest), VICTIM, "centre")


@cached_paint
def _paint_row(canvas: Canvas, row: Box, blow: ComingBlow, is_pointed: bool) -> None:
    is_off, is_turned = (
        blow.fate in ("dies_first", "broken_off"),
        blow.hits_hero and not blow.damage,
    )
    hits_next = blow.hits_hero and blow.left == 1 and not is_turned
    if hits_next or blow.fate == "moved":
        canvas.gradient(row.inset(1), "blood1" if hits_next else "spirit0", (190, 70))
    if is_pointed:
        frame(canvas, row, "gold")
    face = Box(row.x + 5, row.y + 7, FACE + 4, FACE + 4)
    canvas.fill(face.inset(2), "shade")
    frame(canvas, face, "earth2")
    sprite = in_its_coat(blow.kind, blow.maker)
    picture = Picture(("face", sprite), partial(_face, sprite))
    canvas.sprite(picture, face.centre, 1, MIDDLE, alpha=110 if is_off else 255)
    left, name = face.right + 6, name_of(blow.attack)
    style, room = ATTACK.coloured("stone3" if is_off else "text"), row.right - left - 3
    name = brief(name, ATTACK.tightest, room)
    right = canvas.text((left, row.y + 13), name, style, room=room)
    pip = row.right - 17, row.y + 37
    if is_off:
        canvas.fill(Box(left - 1, row.y + 13, right - left + 2, 2), "stone4")
        canvas.text((left, pip[1]), say(f"intents.{blow.fate}"), VICTIM, room=room - 28)
        canvas.sprite("board_skull" if blow.fate == "dies_first" else "mark_dazed", pip, 1, MIDDLE)
        return
    damage, victim = str(blow.damage), _victim_words(blow, room - 28)
    damage = say("clock.deadly") if blow.attack == COLLAPSE else damage
    style = DAMAGE.coloured("bad" if blow.left == 1 else "soft")
    if is_turned:
        canvas.text((left, pip[1]), say("intents.turned"), VICTIM.coloured("good"), room=room - 28)
    elif blow.hits_hero and blow.to_ward:
        after = canvas.text((left, row.y + 30), damage, style._replace(size=14)) + 4
        canvas.text((after, row.y + 30), victim, VICTIM, room=pip[0] - 14 - after)
        words = say("intents.to_ward", damage=blow.to_ward)
        canvas.text((left, row.y + 45), words, VICTIM.coloured("gold"), room=room - 26)
    elif width_of(damage, style) + width_of(victim, VICTIM) <= room - PIP_ROOM:
        canvas.text((canvas.text((left, pip[1]), damage, style) + 4, pip[1]), victim, VICTIM)
    else:
        canvas.text((left, row.y + 30), damage, style._replace(size=14))
        canvas.text(
            (left, row.y + 45),
            shortened(victim, VICTIM.tightest, room - 28),
            VICTIM,
            room=room - 26,
        )
    canvas.sprite("board_pip_next" if blow.left == 1 else "board_pip_later", pip, 2, MIDDLE)
    canvas.text(pip, str(blow.left), PIP.coloured("ink" if blow.left == 1 else "text"), "centre")


def _victim_words(blow: ComingBlow, room: float) -> str:
    if blow.hits_hero:
        return say("intents.to_you")
    if not blow.victim:
        return ""
    words = say("intents.to", name=name_of(blow.victim))
    fits = width_of(words, VICTIM.tightest) <= room
    return words if fits else say("intents.to", name=name_of(blow.victim).split()[-1])


def _face(sprite: str) -> Image.Image:
    """Return a creature's picture, or the upper middle of it if the whole is too large."""
    art = sprite_image(sprite_or(sprite, ICON_STAND_IN))
    art = art.crop(art.getbbox())
    left = max((art.width - FACE) // 2, 0)
    return art.crop((left, 0, min(left + FACE, art.width), min(FACE, art.height)))
