"""The clock of the collapse (rule N3), and the hero's embers (rule N4)."""

from game.content.wording import say
from game.engine.campaign.game import CampaignGame
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box, Point
from game.ui.overworld.collapse_facts import FOG_WARNING, Clock
from game.ui.widgets.frames import MIDDLE, frame, panel
from game.ui.widgets.tooltip import Tip

HEIGHT, ROW, EMBER = 82, 23, 18
SPOT, EMBERS_SPOT = "clock", "embers"
LABEL, COUNT, WORD = Style(15, "soft"), Style(20, "text", "bold"), Style(15, "good", "bold")


def paint_clock(canvas: Canvas, box: Box, clock: Clock) -> None:
    panel(canvas, box)
    _paint_face(canvas, box, clock)


@cached_paint
def _paint_face(canvas: Canvas, box: Box, clock: Clock) -> None:
    first = Box(box.x + 12, box.y + 9, box.w - 26, ROW)
    second = first.moved(0, ROW)
    if clock.fog_in == 0 or (clock.own_fall is not None and clock.own_fall <= clock.warning):
        canvas.gradient(Box(box.x + 6, second.y, box.w - 12, ROW), "blood1", (200, 110))
    if clock.is_stopped:
        _paint_row(canvas, first, "clock_stopped", say("clock.stopped"), "", WORD)
    elif clock.next_fall is None:
        _paint_row(canvas, first, "clock_fall", say("clock.all_fallen"), "", WORD)
    else:
        style = COUNT.coloured("gold" if clock.next_fall <= clock.warning else "text")
        _paint_row(canvas, first, "clock_fall", say("clock.next"), str(clock.next_fall), style)
    _paint_own_danger(canvas, second, clock)
    _paint_bands(canvas, Box(box.x + 14, box.bottom - 19, box.w - 28, 8), clock)


def _paint_own_danger(canvas: Canvas, row: Box, clock: Clock) -> None:
    """This is the fog in an arena, and elsewhere the fall of the hero's own ground."""
    if clock.fog_in is not None:
        style = COUNT.coloured(urgency(clock.fog_in, FOG_WARNING))
        value = str(clock.fog_in or say("clock.fog_now"))
        _paint_row(canvas, row, "mark_choked", say("name.fog"), value, style)
        return
    value, style = say("clock.stands"), WORD
    if clock.own_fall is not None:
        value, style = str(clock.own_fall), COUNT.coloured(urgency(clock.own_fall, clock.warning))
    _paint_row(canvas, row, "clock_ground", say("clock.ground"), value, style)


def urgency(left: int, warning: int) -> str:
    """Name the colour of a count of turns."""
    return "bad" if left <= warning else "gold" if left <= 3 * warning else "text"


def _paint_row(canvas: Canvas, row: Box, icon: str, label: str, value: str, style: Style) -> None:
    y = row.centre[1]
    canvas.sprite(icon, (row.x + 10, y), 1, MIDDLE)
    canvas.text((row.x + 25, y), label, LABEL, room=row.w - 29 - width_of(value, style))
    canvas.text((row.right, y), value, style, "right")


def _paint_bands(canvas: Canvas, strip: Box, clock: Clock) -> None:
    """Show the land from the side, with a block for each band and one for the gate's ground."""
    pitch = strip.w / (clock.bands + 1)
    own = clock.bands if clock.own_band is None else clock.own_band
    for band in range(clock.bands + 1):
        block = Box(round(strip.x + band * pitch), strip.y, int(pitch) - 2, strip.h)
        if band < clock.fallen:
            canvas.fill(Box(block.x, block.bottom - 2, block.w, 2), "stone0")
            continue
        top, body = ("gold3", "gold0") if band == clock.bands else ("grass5", "earth2")
        if band == clock.fallen and (clock.next_fall or clock.warning + 1) <= clock.warning:
            top, body, block = "blood4", "blood2", block.moved(0, 2)
        canvas.fill(block, body)
        canvas.fill(block._replace(h=2), top)
        if band == own:
            hero = Box(round(block.centre[0]) - 2, block.y - 6, 4, 6)
            canvas.fill(hero.inset(-1), "void")
            canvas.fill(hero, "white")


def embers_box(game: CampaignGame, right: Point) -> Box:
    """`right` is the middle of its right edge. It has no width in a game without embers."""
    width = EMBER * max(game.tuning.embers or 0, game.state.embers)
    return Box(right[0] - width, right[1] - 12, width, 24)


def paint_embers(canvas: Canvas, game: CampaignGame, box: Box, is_backed: bool) -> None:
    """Outside a panel they must be backed, to show against the land."""
    if is_backed and box.w:
        canvas.fill(box.inset(-2), "ink", 244)
        frame(canvas, box.inset(-4), "earth2")
    for index in range(int(box.w // EMBER)):
        at, is_lit = (box.x + (index + 0.5) * EMBER, box.centre[1]), index < game.state.embers
        if is_lit:
            canvas.glow(at, 20, "blood3", 0.45)
        canvas.sprite("hud_ember" if is_lit else "hud_ember_spent", at, 1, MIDDLE)


def embers_tip(game: CampaignGame) -> Tip:
    return Tip(say("embers.title"), (), str(game.state.embers), say("embers.about"))
