"""The small panels that stand in for the large ones during a campaign's fight.

Health and focus are at the lower left, the talismans at the lower right, and the other screens at
the upper left.
"""

from collections.abc import Container, Mapping

from game.content.wording import name_of, say
from game.engine.effects.pieces import Piece
from game.engine.overworld.world import World
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Action
from game.ui.overworld.scene.board import Figure
from game.ui.widgets.descriptions import piece_text
from game.ui.widgets.frames import MIDDLE, Trail, bar, frame, panel
from game.ui.widgets.pieces import piece_icon
from game.ui.widgets.text import VALUE
from game.ui.widgets.tooltip import Tip

WIDEST_BAR = 592  # The action bar is never wider, so the panels beside it need not move.
HEIGHT, HEALTH_WIDTH, NUMBERS, SOCKET, GEM, STRIPE = 56, 268, 92, 44, 18, 8
SCREENS = {"back": "menu", "help": "help", "log": "log", "map": "map", "pack": "hero"}
LABEL = Style(14, "dim")


def _side_room(canvas: Canvas) -> int:
    return round(canvas.width - WIDEST_BAR) // 2 - 14


def health_box(canvas: Canvas) -> Box:
    return Box(10, round(canvas.height) - HEIGHT - 8, min(_side_room(canvas), HEALTH_WIDTH), HEIGHT)


def paint_health(canvas: Canvas, world: World, shown: Figure, health: Trail, loss: int) -> None:
    """`loss` is the health that the hero is about to lose, which is striped."""
    box, hero = health_box(canvas), world.hero
    panel(canvas, box)
    gauge = Box(box.x + 13, box.y + 12, box.w - NUMBERS - 20, 16)
    bar(canvas, gauge, health.share, "health", lost=health.lost)
    left, room = gauge.right + 9, NUMBERS - 10
    right = canvas.text((left, gauge.centre[1]), str(shown.hp), VALUE, room=room // 2) + 4
    if loss:
        inner = gauge.inset(2)
        width = round(inner.w * min(loss / shown.max_hp, health.share))
        start = inner.x + round(inner.w * health.share) - width
        _paint_stripes(canvas, Box(start, inner.y, width, inner.h))
        words, style = say("float.damage", amount=loss), VALUE.coloured("bad")
    else:
        words, style = f"/ {shown.max_hp}", LABEL
    canvas.text((right, gauge.centre[1]), words, style, room=left + room + 4 - right)
    y, pitch = box.y + 41, min(GEM, gauge.w / max(hero.max_focus, 1))
    for index in range(hero.max_focus):
        gem = "board_focus" if index < hero.focus else "board_focus_empty"
        at = round(gauge.x + (index + 0.5) * pitch), y
        canvas.sprite(gem, at, 2 if pitch >= GEM * 2 / 3 else 1, MIDDLE)
    right = canvas.text((left, y), str(hero.focus), VALUE.coloured("spirit1")) + 5
    canvas.text((right, y), say("hud.focus"), LABEL, room=left + room - right)


@cached_paint
def _paint_stripes(canvas: Canvas, box: Box) -> None:
    canvas.fill(box, "blood1")
    for down in range(0, int(box.h), 2):
        for start in range(-(down % STRIPE), int(box.w), STRIPE):
            left, right = max(start, 0), min(start + STRIPE // 2, box.w)
            canvas.fill(Box(box.x + left, box.y + down, right - left, 2), "bone3")


def always_on(world: World) -> list[str]:
    """List the pieces that work by themselves: the class's passive, and then the talismans."""
    return [piece.id for piece in world.worn() if piece.aim is None]


def paint_talismans(canvas: Canvas, world: World, lit: Container[str]) -> Box:
    """The sockets of the `lit` ones show that the action pointed at would set them off."""
    pieces = always_on(world)
    if not pieces:
        return Box(round(canvas.width) - 10, round(canvas.height) - 6, 0, 0)
    pitch = min(SOCKET, (_side_room(canvas) - 16) // len(pieces))
    width = pitch * len(pieces) + 16
    box = Box(round(canvas.width) - width - 10, round(canvas.height) - HEIGHT - 8, width, HEIGHT)
    panel(canvas, box)
    for index, piece in enumerate(pieces):
        area = Box(box.x + 8 + index * pitch, box.y + 6, pitch, HEIGHT - 12)
        is_lit = canvas.spots.add(("talisman", piece), area, focusable=False) or piece in lit
        if piece in lit:
            canvas.glow(area.centre, 36, strength=0.7)
        canvas.sprite("socket_round_lit" if is_lit else "socket_round", area.centre, 1, MIDDLE)
        canvas.sprite(piece_icon(piece), area.centre, 1, MIDDLE)
    return box


def piece_tip(piece: Piece) -> Tip:
    text = "".join(span.words for span in piece_text(piece))
    return Tip(name_of(piece.id), (), say(f"card.kind.{piece.slot}"), text)


def paint_screen_buttons(canvas: Canvas, actions: Mapping[str, Action]) -> Box:
    labels = {intent: say(f"hint.{key}") for intent, key in SCREENS.items()}
    widths = {intent: round(width_of(label, LABEL)) + 14 for intent, label in labels.items()}
    box = Box(12, 8, sum(widths.values()), 24)
    canvas.fill(box.inset(2), "void", 215)
    frame(canvas, box, "void", 215)
    x = box.x
    for intent, label in labels.items():
        area = box._replace(x=x, w=widths[intent])
        is_pointed = canvas.spots.add(intent, area, actions[intent], focusable=False)
        canvas.text(
            area.centre, label, LABEL.coloured("bright" if is_pointed else "soft"), "centre"
        )
        x = area.right
    return box
