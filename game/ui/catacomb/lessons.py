"""Chooses and paints the lesson that a new player needs at this moment in a catacomb."""

from game.engine.catacomb.duel import effect_of, stamina_spent
from game.engine.catacomb.enemy_movement import hunters
from game.engine.catacomb.game import Catacomb
from game.ui.catacomb.advice import Advice
from game.ui.catacomb.scene.layout import board_middle
from game.ui.graphics.canvas import Canvas
from game.ui.input.controls import key_label, keys_label
from game.ui.play.lessons import LessonPicker, paint_hint_line

# A lesson's wording names the key of each intent by these fields.
INTENTS = {"next": "next", "potion": "drink_potion", "leave": "leave_catacomb"}
INTENTS |= {action: f"duel_{action}" for action in ("attack", "defend", "rest")}


def lessons_due(game: Catacomb) -> list[str]:
    """The most urgent lesson comes first."""
    state, hero, door = game.state, game.state.hero, game.tuning.board.door
    due: dict[str, object] = {}
    if game.scene == "catacomb":
        no_chest_opened = len(state.unopened_chests()) == len(state.chests) > 0
        due = {
            "hunter": hunters(game.tuning, state) and not state.felled,
            "scale": door,
            "step": not state.turn,
            "guard": any(enemy.guards for enemy in state.enemies.values()),
            "fight": not state.felled,
            "potion": hero.potions and hero.hp < hero.max_hp / 2,
            "keeper": game.keeper,
            "treasure" if door else "chest": no_chest_opened,
            "leave" if state.filled_rooms() else "cleared": door and not game.keeper,
        }
    elif game.scene == "duel" and (foe := state.current_foe()):
        advice = Advice(game, foe)
        most, effect = stamina_spent(advice.strongest), effect_of(advice.strongest)
        can_win = 0 < most < hero.stamina and (not foe.tell or advice.good_amounts())
        due = {
            "attack": effect == "plain" and can_win and not state.last_round,
            "defend": effect == "plain" and most and most >= hero.stamina,
            "parry": effect == "parries",
            "tell": foe.tell,
            "two_tells": foe.next_tell and state.last_round,
            "opening": effect == "plain" and not most,
        }
    return [name for name, is_due in due.items() if is_due]


def paint_lesson(canvas: Canvas, lessons: LessonPicker, game: Catacomb) -> None:
    if lessons.lesson is None or lessons.lesson not in lessons_due(game):
        return
    steps = keys_label("room_north", "room_west", "room_south", "room_east")
    keys = {field: key_label(intent) for field, intent in INTENTS.items()}
    words, board = lessons.words(steps=steps, **keys), game.tuning.board
    if game.scene == "duel":
        paint_hint_line(canvas, (16, 418), words)
    else:
        top = 50 if board.door else 68  # A keeper's head rises above the first row.
        paint_hint_line(canvas, (board_middle(board.width), top), words, "centre", 660)
