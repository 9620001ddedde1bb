"""E2: the verdict on a run, and how its score adds up."""

from game.content.wording import name_of, say
from game.engine.catacomb.game import Catacomb
from game.ui.catacomb.board_hud import signed
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box
from game.ui.widgets.banner import paint_outcome
from game.ui.widgets.frames import MIDDLE, divider, panel
from game.ui.widgets.text import HEADING, VALUE, shortened, value_row

SCORE = Box(32, 200, 440, 380)


def paint_reckoning(canvas: Canvas, game: Catacomb, seed: str, shown: float) -> None:
    """`shown` fades the verdict in, from 0 to 1."""
    state, (x, y, width, _) = game.state, SCORE
    paint_outcome(canvas, say(f"catacomb.ending.{game.scene}"), shown, game.scene == "victory", 96)
    panel(canvas, SCORE, say("catacomb.ending.reckoning"), lit=True)
    parts = [("gold", say("figure.gold"), state.hero.gold)]
    parts += [(worn, name_of(worn), game.rules.gear[worn].value) for worn in state.hero.gear]
    parts += [("chest_closed", say("catacomb.ending.unopened"), 0)] * len(state.unopened_chests())
    pitch = min(40, 120 // len(parts))
    for index, (icon, name, value) in enumerate(parts):
        row = Box(x + 68, y + 64 + index * pitch, width - 96, pitch)
        canvas.sprite(icon, (x + 42, row.centre[1]), 1, MIDDLE)
        value_row(
            canvas, row, name, signed(value) if value else "0", "bad" if value < 0 else "text"
        )
    divider(canvas, (SCORE.centre[0], y + 192), width - 40)
    canvas.text((x + 28, y + 224), say("figure.score"), HEADING._replace(size=24))
    score = str(game.score).replace("-", "−")
    canvas.text((SCORE.right - 28, y + 224), score, Style(40, "bright", "bold"), "right")
    divider(canvas, (SCORE.centre[0], y + 256), width - 40, "stone0")
    slain, opened = len(state.felled), len(state.chests) - len(state.unopened_chests())
    facts = {
        "slain": say("catacomb.out_of", value=slain, most=slain + len(state.enemies)),
        "opened": say("catacomb.out_of", value=opened, most=len(state.chests)),
        "turns": str(state.turn),
        "seed": shortened(seed, VALUE, width - 130),
    }
    for index, (name, fact) in enumerate(facts.items()):
        row = Box(x + 28, y + 264 + index * 25, width - 56, 25)
        value_row(canvas, row, say(f"catacomb.ending.{name}"), fact)
