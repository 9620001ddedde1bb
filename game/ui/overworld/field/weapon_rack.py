"""Every weapon that the hero carries, under the minimap. A click takes one in hand."""

from functools import partial

from game.content.wording import name_of, say
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.geometry import Box
from game.ui.overworld.field.hud import weapon_facts
from game.ui.overworld.field.play import FieldPlay
from game.ui.widgets.descriptions import weapon_effects
from game.ui.widgets.frames import MIDDLE, frame
from game.ui.widgets.tooltip import Row, Tip, tooltip

PEG, IN_A_ROW = 35, 7


def rack_box(minimap: Box, count: int) -> Box:
    """One weapon is no choice, and takes no room."""
    wide, rows = min(count, IN_A_ROW) * PEG, -(-count // IN_A_ROW) * (count > 1)
    return Box(minimap.right - 2 - wide, minimap.bottom + 4, wide, rows * PEG)


def paint_rack(canvas: Canvas, play: FieldPlay, box: Box) -> None:
    for index, weapon in enumerate(play.arms if box.h else ()):
        peg = Box(box.x + index % IN_A_ROW * PEG, box.y + index // IN_A_ROW * PEG, PEG, PEG)
        pointed = canvas.spots.add(
            ("rack", weapon), peg, partial(play.hold, weapon), focusable=False
        )
        _paint_peg(canvas, peg, weapon, weapon == play.held, pointed)


@cached_paint
def _paint_peg(canvas: Canvas, peg: Box, weapon: str, held: bool, pointed: bool) -> None:
    canvas.fill(peg, "gold0" if held else "shade", 235)
    frame(canvas, peg, "gold" if held or pointed else "void")
    canvas.sprite(f"icon_{weapon}", (peg.x + PEG // 2, peg.y + PEG // 2), 1, MIDDLE)


def paint_rack_tip(canvas: Canvas, play: FieldPlay, box: Box, minimap: Box) -> None:
    match canvas.spots.hovered:
        case ("rack", str(name)):
            weapon = play.world.rules.weapons[name]
            rows = [Row(say("figure.damage"), weapon_facts(play.world, weapon))]
            tip = Tip(name_of(name), rows, remark=weapon_effects(weapon))
            tooltip(canvas, tip, box, [minimap])
