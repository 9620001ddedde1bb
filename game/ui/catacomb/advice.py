"""J7: the choice that is advised this round, as a tab on its button and as a line in the log."""

from game.content.wording import Line, line, say
from game.engine.catacomb.commands import Attack, Choice, Defend
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.state import Enemy
from game.ui.catacomb import attack_advice
from game.ui.catacomb.campaign_hero import Quest
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box
from game.ui.widgets.frames import frame

TAB = Style(14, "ink", "bold", edge="none")
FIRST_DUELS = 2


def comes_unasked(game: Catacomb, quest: Quest | None) -> bool:
    """Only for a beginner: advice in every round would leave nothing to decide."""
    if quest is None:
        return False
    return quest.gentle or (not quest.seals and len(game.state.felled) < FIRST_DUELS)


def advice_for(game: Catacomb, foe: Enemy, choice: Choice) -> Line:
    """Why `choice`, which is the favoured one, is advised."""
    if isinstance(choice, Attack):
        key = "kills" if attack_advice.kills(game, foe, choice.stamina) else "lands"
        return line(f"catacomb.advice.{key}", stamina=choice.stamina)
    wait = say("catacomb.action." + ("defend" if isinstance(choice, Defend) else "rest"))
    if amounts := attack_advice.sound_attacks(game, foe):
        return line("catacomb.advice.unless", wait=wait, stamina=amounts[0])
    return line(f"catacomb.advice.{attack_advice.why_no_attack(game, foe)}", wait=wait)


@cached_paint
def paint_tab(canvas: Canvas, button: Box) -> None:
    box = Box(button.centre[0] - 48, button.y - 16, 96, 24)
    canvas.fill(box.inset(2), "good")
    frame(canvas, box, "void")
    canvas.text(box.centre, say("catacomb.advice.tab"), TAB, "centre", room=box.w - 8)
